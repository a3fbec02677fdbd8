//! How time and memory grow with the input.

use std::fs::File;
use std::io::{self, BufWriter, Write};

use crate::Result;
use crate::bench::Bench;
use crate::markdown::*;
use crate::process::{Call, Run};

/// Ten times, and a logarithm more.
const MOST_GROWTH: f64 = 15.0;

/// Writes a query of a given size. It is streamed, to keep this process small.
type Query = fn(&mut dyn Write, u64) -> io::Result<()>;

/// The label, the smaller size, how the answer begins at any size, and the query.
pub type Row = (&'static str, u64, &'static str, Query);

const ROWS: [Row; 8] = [
    ("reading and printing a value, by its leaves", 20_000, "{", |out, n| hot_tree(out, 0, n)),
    ("a `hackenbush` stalk, by its edges", 200_000, "true", |out, n| {
        write!(out, "is_number(hackenbush(\"")?;
        (0..n).try_for_each(|edge| write!(out, "{}", colour(edge)))?;
        write!(out, "\"))")
    }),
    ("a binary `hackenbush` tree, by its edges", 50_000, "true", |out, n| {
        write!(out, "is_number(hackenbush(\"")?;
        (1..=n).try_for_each(|top| write!(out, " {}-{top}:{}", top / 2, colour(top)))?;
        write!(out, "\"))")
    }),
    ("`subtraction_values([2,4,7], n)`", 300_000, "[0, 0, 1, 1, 2, 2, 0, 3, 1, 0, 2,", |out, n| {
        write!(out, "subtraction_values([2,4,7], {n})")
    }),
    ("`periodic_set_values([1], [4,9], 12, n)`", 100_000, "[0, 1, 0, 1, 2, 0,", |out, n| {
        write!(out, "periodic_set_values([1], [4,9], 12, {n})")
    }),
    ("`ordinal_add`, by terms", 50_000, "w^", |out, n| ordinals(out, "ordinal_add", n, n / 2)),
    ("`nim_sum` of ordinals, by terms", 50_000, "w^", |out, n| ordinals(out, "nim_sum", n, n / 2)),
    ("`ordinal_compare`, by terms", 50_000, "=", |out, n| ordinals(out, "ordinal_compare", n, n)),
];

/// A canonical form: every number on Left's side is greater than every one on Right's.
fn hot_tree(out: &mut dyn Write, least: u64, leaves: u64) -> io::Result<()> {
    if leaves == 1 {
        return write!(out, "{least}");
    }
    write!(out, "{{")?;
    hot_tree(out, least + leaves / 2, leaves - leaves / 2)?;
    write!(out, "|")?;
    hot_tree(out, least, leaves / 2)?;
    write!(out, "}}")
}

/// The Thue-Morse sequence, which has no period.
fn colour(edge: u64) -> char {
    if edge.count_ones().is_multiple_of(2) { 'L' } else { 'R' }
}

fn ordinals(out: &mut dyn Write, function: &str, first: u64, second: u64) -> io::Result<()> {
    for (before, terms) in [(format!("{function}("), first), (", ".into(), second)] {
        write!(out, "{before}\"")?;
        (1..terms).rev().try_for_each(|power| write!(out, "w^{power}*{} + ", power % 7 + 1))?;
        write!(out, "1\"")?;
    }
    write!(out, ")")
}

pub fn print(bench: &mut Bench) -> Result<()> {
    let note = "Each query at the size n and at 10 n. The times include reading and printing.";
    let columns =
        ["work", "n", "time", "at 10 n", "ratio", "target", "memory", "at 10 n", "ratio", "target"];
    let mut table = Table::new("Growth", note, &columns);
    let rows = ROWS.into_iter().chain(crate::loopy::GROWTH).chain(crate::latex::GROWTH);
    for (label, size, beginning, query) in rows {
        if !bench.wants("growth", label) {
            continue;
        }
        let call = |size: u64| -> Result<Call> {
            let path = bench.scratch(&format!("query-{size}"));
            let mut file = BufWriter::new(File::create(&path)?);
            query(&mut file, size)?;
            writeln!(file)?;
            file.flush()?;
            Ok(Call { input: Some(path), ..bench.calc(&[]) })
        };
        let calls = [call(size)?, call(10 * size)?];
        let runs = bench.time_in_turn(label, calls.each_ref()).map(|mut run| {
            if let Some(Run { answer, .. }) = &mut run {
                *answer = answer.chars().take(beginning.len()).collect();
            }
            bench.checked(label, run, Some(beginning))
        });
        print_row(&mut table, label, size, runs, MOST_GROWTH);
    }
    let label = "a `HeapGame` with three moves, by its heaps";
    if bench.wants("growth", label) {
        let call = |n| bench.example("own_ruleset", &["heap", "three-moves", "function", n]);
        let [small, large] =
            bench.time_in_turn(label, ["1000000", "10000000"].map(call).each_ref());
        let runs = [(small, "2 1000002"), (large, "2 10000002")];
        let runs = runs.map(|(run, answer)| bench.checked(label, run, Some(answer)));
        print_row(&mut table, label, 1_000_000, runs, MOST_GROWTH);
    }
    let label = "a game of a fixed length, by the plays visited";
    if bench.wants("growth", label) {
        let calls = ["6", "7"].map(|n| bench.example("own_ruleset", &["digits", n]));
        let runs = bench.time_in_turn(label, calls.each_ref());
        let runs = runs.map(|run| bench.checked(label, run, Some("draw")));
        // One line of play is held, so memory must not grow at all, but for noise.
        print_row(&mut table, label, 1_000_000, runs, 1.2);
    }
    Ok(())
}

fn print_row(table: &mut Table, label: &str, size: u64, runs: [Option<Run>; 2], most_memory: f64) {
    let [small, large] = &runs;
    let (slower, larger) = (time_ratio(large, small), memory_ratio(large, small));
    table.row(&[
        label,
        &size.to_string(),
        &time(small),
        &time(large),
        &figure(slower),
        &at_most(slower, MOST_GROWTH, ""),
        &memory(small),
        &memory(large),
        &figure(larger),
        &at_most(larger, most_memory, ""),
    ]);
}
