//! Who wins, and the way to compare with a figure that is quoted in units of t.

use crate::bench::Bench;
use crate::markdown::*;
use crate::values;

/// Queries for one process, against a program that is not run here.
pub struct Quoted<'a> {
    pub label: &'a str,
    pub queries: &'a [&'a str],
    /// The known answers, joined by spaces.
    pub answer: &'a str,
    pub quoted: &'a str,
    pub target: f64,
}

/// Each query, its answer, the solver written for that game, and its time in t.
const ROWS: [(&str, &str, &str, f64); 9] = [
    ("outcome(domineering(8,8))", "N", "Obsequi", 0.30),
    ("outcome(domineering(6,9))", "L", "Obsequi", 0.16),
    ("outcome(domineering(4,13))", "P", "Obsequi", 0.42),
    ("outcome(domineering(7,9))", "R", "Obsequi", 0.60),
    ("cram(5,7)", "*", "igs", 0.22),
    ("cram(3,15)", "*", "igs", 0.30),
    ("cram(5,8)", "*", "igs", 1.0),
    ("outcome(clobber(\"(xo)22\"))", "N", "SEGClobber", 0.055),
    ("outcome(clobber(\"(xo)28\"))", "N", "SEGClobber", 0.60),
];

pub fn print(bench: &mut Bench) {
    let rows: Vec<_> = ROWS.iter().filter(|row| bench.wants("winners", row.0)).collect();
    if rows.is_empty() {
        return;
    }
    let calls: Vec<_> =
        rows.iter().map(|row| (row.0, bench.calc(&[&written_out(row.0)]))).collect();
    let (t, runs) = values::beside_unit(bench, &calls);
    let note = format!(
        "The other solvers were not run. Their times are quoted in the unit t, the peer's time for \
         `domineering(5,5)`: {}. `(xo)22` stands for 22 times `xo`.",
        time(&t)
    );
    let columns = ["query", "answer", "ours", "quoted", "ratio", "target", "memory", "target"];
    let (mut table, mut product) = (Table::new("Who wins", &note, &columns), Some(1.0));
    for (&&(query, expected, rival, quoted), ours) in rows.iter().zip(runs) {
        let ours = bench.checked(query, ours, Some(expected));
        let ratio = time_ratio(&t, &ours).map(|ratio| ratio * quoted);
        product = product.zip(ratio).map(|(product, ratio)| product * ratio);
        table.row(&[
            &format!("`{query}`"),
            &answer(&ours),
            &time(&ours),
            &format!("{rival}, {quoted} t"),
            &figure(ratio),
            &at_least(ratio, 1.0),
            &memory(&ours),
            &at_most(ours.as_ref().map(|run| run.peak_bytes / 1e6), 100.0, " MB"),
        ]);
    }
    let mean = product.map(|product| product.powf(1.0 / rows.len() as f64));
    table.row(&["**geometric mean**", "", "", "", &figure(mean), &at_least(mean, 2.0), "", ""]);
}

/// The query, with `(xo)n` replaced by `n` times `xo`.
fn written_out(query: &str) -> String {
    let pairs = query.split_once("(xo)").and_then(|(start, rest)| {
        let (count, end) = rest.split_once('"')?;
        Some(format!("{start}{}\"{end}", "xo".repeat(count.parse().ok()?)))
    });
    pairs.unwrap_or_else(|| query.into())
}

pub fn compare_with_quoted(
    bench: &mut Bench,
    name: &str,
    title: &str,
    rival: &str,
    rows: &[Quoted],
) {
    let rows: Vec<&Quoted> = rows.iter().filter(|row| bench.wants(name, row.label)).collect();
    if rows.is_empty() {
        return;
    }
    let calls: Vec<_> = rows.iter().map(|row| (row.label, bench.calc(row.queries))).collect();
    let (t, runs) = values::beside_unit(bench, &calls);
    let note = format!(
        "The unit t is the peer's time for `domineering(5,5)`: {}. The figures for {rival} are \
         quoted in that unit, and were not measured in this run.",
        time(&t)
    );
    let rival = format!("{rival} (quoted)");
    let columns = ["query", "answer", "ours", "ours in t", &rival, "target", "memory"];
    let mut table = Table::new(title, &note, &columns);
    for (row, ours) in rows.into_iter().zip(runs) {
        let ours = bench.checked(row.label, ours, Some(row.answer));
        let in_t = time_ratio(&ours, &t);
        table.row(&[
            row.label,
            &answer(&ours),
            &time(&ours),
            &figure(in_t),
            row.quoted,
            &at_most(in_t, row.target, " t"),
            &memory(&ours),
        ]);
    }
}
