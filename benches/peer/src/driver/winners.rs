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

pub fn print(bench: &mut Bench) {
    let clobber = format!("outcome(clobber(\"{}\"))", "xo".repeat(18));
    let rows = [
        Quoted {
            label: "`outcome(domineering(6,6))`",
            queries: &["outcome(domineering(6,6))"],
            answer: "N",
            quoted: "2 t",
            target: 0.02,
        },
        Quoted {
            label: "`outcome(domineering(8,8))`",
            queries: &["outcome(domineering(8,8))"],
            answer: "N",
            quoted: "not tried",
            target: 2.0,
        },
        Quoted {
            label: "`outcome(clobber(\"xoxo…\"))`, 18 pairs",
            queries: &[&clobber],
            answer: "N",
            quoted: "0.8 t",
            target: 0.08,
        },
        Quoted {
            label: "`outcome(cram(5,5))`",
            queries: &["outcome(cram(5,5))"],
            answer: "P",
            quoted: "0.12 t",
            target: 0.012,
        },
    ];
    compare_with_quoted(bench, "winners", "Who wins", "MCGS 1.5", &rows);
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
    let t = values::unit(bench);
    let note = format!(
        "The unit t is the peer's time for `domineering(5,5)`: {}. The figures for {rival} are \
         quoted in that unit, and were not measured in this run.",
        time(&t)
    );
    let rival = format!("{rival} (quoted)");
    let columns = ["query", "answer", "ours", "ours in t", &rival, "target", "memory"];
    let mut table = Table::new(title, &note, &columns);
    for row in rows {
        let ours = bench.time(row.label, &bench.calc(row.queries));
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
