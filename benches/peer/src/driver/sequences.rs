//! Periods of subtraction games against `plain_period.c`, and of octal games.

use crate::bench::Bench;
use crate::markdown::*;
use crate::process::Call;
use crate::winners::{Quoted, compare_with_quoted};

const SUBTRACTION: [(&str, f64); 6] = [
    ("ward(256)", 40.0),
    ("subtraction_period([250,1000,3001,4001])", 80.0),
    ("subtraction_period([10007,25000,35007])", 80.0),
    ("subtraction_period([21,32,70,81,102])", 15.0),
    ("mory([2,13], 13)", 10.0),
    ("mory([1,4,10], 15)", 10.0),
];

const OCTAL: [Quoted; 3] = [
    Quoted {
        label: "`octal_period` of `0.16`, `0.56` and `0.127`",
        queries: &[
            r#"octal_period("0.16")"#,
            r#"octal_period("0.56")"#,
            r#"octal_period("0.127")"#,
        ],
        answer: "[105351, 149459] [326640, 144] [46578, 4]",
        quoted: "0.2 t",
        target: 0.1,
    },
    Quoted {
        label: "`octal_period` of `0.376`",
        queries: &[r#"octal_period("0.376")"#],
        answer: "[2268248, 4]",
        quoted: "over 8 t",
        target: 2.0,
    },
    Quoted {
        label: "`octal_period` of `0.354`",
        queries: &[r#"octal_period("0.354")"#],
        answer: "[10061916, 1180]",
        quoted: "6 t",
        target: 3.0,
    },
];

pub fn print(bench: &mut Bench) {
    let note = "The baseline is `benches/peer/plain_period.c`, built with `cc -O3 -march=native`.";
    let columns = ["query", "answer", "ours", "plain C", "ratio", "target", "memory", "target"];
    let mut table = Table::new("Subtraction games", note, &columns);
    for (query, target) in SUBTRACTION {
        if !bench.wants("sequences", query) {
            continue;
        }
        // The C program reads `ward 256`.
        let typed =
            if query.starts_with("ward") { query.replace(['(', ')'], " ") } else { query.into() };
        let plain = Call::new(bench.scratch("plain_period"), &[&typed]);
        let (ours, plain) = bench.pair(query, &bench.calc(&[query]), &plain);
        let ratio = time_ratio(&plain, &ours);
        table.row(&[
            &format!("`{query}`"),
            &answer(&ours),
            &time(&ours),
            &time(&plain),
            &figure(ratio),
            &at_least(ratio, target),
            &memory(&ours),
            &at_most(ours.as_ref().map(|run| run.peak_bytes / 1e6), 50.0, " MB"),
        ]);
    }
    compare_with_quoted(bench, "octal", "Octal games", "ogsolve", &OCTAL);
}
