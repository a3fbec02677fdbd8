//! Misère quotients, against the quoted times of MisereSolver.

use crate::bench::Bench;
use crate::quoted::Quoted;

/// Each query, its answer, and the time of MisereSolver in units of t.
const ROWS: [(&str, &str, f64); 5] = [
    ("misere_quotient(\"0.16\", 17)", "[434, 65]", 0.28),
    ("misere_quotient(\"0.26\", 45)", "[242, 56]", 1.6),
    ("misere_quotient(\"0.07\", 33)", "[638, 109]", 3.0),
    ("misere_period(\"0.644\")", "[3256, 442, 172, 7]", 8.4),
    ("misere_quotient(\"0.35\", 19)", "[2194, 459]", 17.5),
];

pub fn print(bench: &mut Bench) {
    let title = "Misère quotients";
    Quoted { name: "quotients", title, peer: "MisereSolver", rows: &ROWS, target: 100.0 }
        .print(bench);
}
