//! Long sums, large nimbers and comparisons: questions that must not add up their terms.

use crate::bench::Bench;
use crate::quoted::{Timed, print_timed};

/// Lines of `query<TAB>answer<TAB>topic`.
const CASES: &str = include_str!("../../../../crates/cgt-games/tests/cases/sums.tsv");
/// The time that each row may take, in t.
const TARGET: f64 = 0.1;

struct Row {
    label: String,
    queries: Vec<String>,
    /// The known answers, joined by spaces.
    answer: Option<String>,
}

/// One row for each topic of the test cases, with all its queries in one process.
fn cases() -> Vec<Row> {
    let cases: Vec<Vec<&str>> = CASES
        .lines()
        .map(|line| line.split('\t').collect())
        .filter(|case: &Vec<_>| case.len() == 3)
        .collect();
    let row = |cases: &[Vec<&str>]| Row {
        label: format!("{}, {} queries", cases[0][2], cases.len()),
        queries: cases.iter().map(|case| case[0].into()).collect(),
        answer: Some(cases.iter().map(|case| case[1]).collect::<Vec<_>>().join(" ")),
    };
    cases.chunk_by(|a, b| a[2] == b[2]).map(row).collect()
}

/// Rows on terms from a fixed sequence of random numbers.
fn generated() -> Vec<Row> {
    let mut state = 1u64;
    let mut below = |bound: u64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        ((state >> 33) % bound) as i64
    };
    let hot = |_| {
        let [a, b, c, d] = [(); 4].map(|()| 1 + below(15));
        format!("{{{}|{}||{}|{}}}", a + b, a, -c, -c - d)
    };
    let hot: Vec<String> = (0..20).map(hot).collect();
    let board = |_| {
        let mut row = || (0..4).map(|_| if below(5) == 0 { '#' } else { '.' }).collect::<String>();
        format!("domineering(\"{}\")", [row(), row(), row(), row()].join("|"))
    };
    let boards: Vec<String> = (0..20).map(board).collect();
    let row = |label: &str, query| Row { label: label.into(), queries: vec![query], answer: None };
    vec![
        row("`move_stops` of 20 two-level", format!("move_stops([{}], \"L\")", hot.join(", "))),
        row("`left_stop` of 20 boards, 4 by 4", format!("left_stop({})", boards.join(" + "))),
    ]
}

pub fn print(bench: &mut Bench) {
    let rows = cases().into_iter().chain(generated()).map(|Row { label, queries, answer }| {
        let call = bench.calc(&queries.iter().map(String::as_str).collect::<Vec<_>>());
        Timed { label, call, answer, target: TARGET }
    });
    let rows = rows.collect();
    let note = "A row of several queries is a topic of the test cases `sums.tsv`, in one process.";
    print_timed(bench, "sums", "Long sums", note, rows);
}
