//! Misère quotients, against the quoted times of MisereSolver.

use crate::bench::Bench;
use crate::quoted::{Quoted, QuotedRow};

const ROWS: [QuotedRow; 5] = [
    ("misere_quotient(\"0.16\", 17)", "[434, 65]", "MisereSolver", 0.28),
    ("misere_quotient(\"0.26\", 45)", "[242, 56]", "MisereSolver", 1.6),
    ("misere_quotient(\"0.07\", 33)", "[638, 109]", "MisereSolver", 3.0),
    ("misere_period(\"0.644\")", "[3256, 442, 172, 7]", "MisereSolver", 8.4),
    ("misere_quotient(\"0.35\", 19)", "[2194, 459]", "MisereSolver", 17.5),
];

pub fn print(bench: &mut Bench) {
    let (name, title) = ("quotients", "Misère quotients");
    Quoted { name, title, rows: &ROWS, least: 20.0, mean: 100.0, megabytes: 200.0 }.print(bench);
}
