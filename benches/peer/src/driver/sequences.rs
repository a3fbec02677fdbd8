//! Periods of subtraction games against `plain_period.c`, and of octal games.

use crate::bench::Bench;
use crate::markdown::*;
use crate::process::Call;
use crate::quoted::{Timed, print_timed};

const SUBTRACTION: [(&str, f64); 6] = [
    ("ward(256)", 40.0),
    ("subtraction_period([250,1000,3001,4001])", 80.0),
    ("subtraction_period([10007,25000,35007])", 80.0),
    ("subtraction_period([21,32,70,81,102])", 15.0),
    ("mory([2,13], 13)", 9.0),
    ("mory([1,4,10], 15)", 9.0),
];

/// Codes for one process, their periods, the quoted time of ogsolve, and the target in t.
const OCTAL: [(&[&str], &str, &str, f64); 3] = [
    (&["0.16", "0.56", "0.127"], "[105351, 149459] [326640, 144] [46578, 4]", "0.2 t", 0.1),
    (&["0.376"], "[2268248, 4]", "over 8 t", 2.0),
    (&["0.354"], "[10061916, 1180]", "6 t", 3.0),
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
    print_octal(bench);
}

fn print_octal(bench: &mut Bench) {
    let rows = OCTAL.map(|(codes, answer, quoted, target)| {
        let queries: Vec<_> = codes.iter().map(|code| format!("octal_period({code:?})")).collect();
        Timed {
            label: format!("`octal_period` of {} (ogsolve: {quoted})", codes.join(", ")),
            call: bench.calc(&queries.iter().map(String::as_str).collect::<Vec<_>>()),
            answer: Some(answer.into()),
            target,
        }
    });
    print_timed(bench, "octal", "Octal games", "The times of ogsolve are quoted.", rows.into());
}
