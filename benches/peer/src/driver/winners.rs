//! Who wins, against the quoted times of solvers that are written for one game.

use crate::bench::Bench;
use crate::quoted::{Quoted, QuotedRow};

const ROWS: [QuotedRow; 9] = [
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
    let (name, title) = ("winners", "Who wins");
    Quoted { name, title, rows: &ROWS, least: 1.0, mean: 2.0, megabytes: 100.0 }.print(bench);
}
