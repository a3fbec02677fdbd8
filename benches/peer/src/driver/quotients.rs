//! Misère quotients, against the quoted times of MisereSolver.

use crate::bench::Bench;
use crate::markdown::*;
use crate::values;

/// Each query, its answer, and the time of MisereSolver in units of t.
const ROWS: [(&str, &str, f64); 5] = [
    ("misere_quotient(\"0.16\", 17)", "[434, 65]", 0.28),
    ("misere_quotient(\"0.26\", 45)", "[242, 56]", 1.6),
    ("misere_quotient(\"0.07\", 33)", "[638, 109]", 3.0),
    ("misere_period(\"0.644\")", "[3256, 442, 172, 7]", 8.4),
    ("misere_quotient(\"0.35\", 19)", "[2194, 459]", 17.5),
];

pub fn print(bench: &mut Bench) {
    let rows: Vec<_> = ROWS.iter().filter(|row| bench.wants("quotients", row.0)).collect();
    if rows.is_empty() {
        return;
    }
    let t = values::unit(bench);
    let note = format!(
        "The times of MisereSolver are quoted in the unit t, which was {}, and were not measured.",
        time(&t)
    );
    let columns = ["query", "answer", "ours", "MisereSolver (quoted)", "ratio", "target", "memory"];
    let (mut table, mut product) = (Table::new("Misère quotients", &note, &columns), Some(1.0));
    for &&(query, expected, quoted) in &rows {
        let ours = bench.time(query, &bench.calc(&[query]));
        let ours = bench.checked(query, ours, Some(expected));
        let ratio = time_ratio(&t, &ours).map(|ratio| ratio * quoted);
        product = product.zip(ratio).map(|(product, ratio)| product * ratio);
        table.row(&[
            &format!("`{query}`"),
            &answer(&ours),
            &time(&ours),
            &format!("{quoted} t"),
            &figure(ratio),
            &at_least(ratio, 20.0),
            &memory(&ours),
        ]);
    }
    let mean = product.map(|product| product.powf(1.0 / rows.len() as f64));
    table.row(&["**geometric mean**", "", "", "", &figure(mean), &at_least(mean, 100.0), ""]);
}
