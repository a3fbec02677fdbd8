//! Loopy values against the quoted times of CGSuite, and how outcomes grow with a graph.

use std::io::{self, Write};

use crate::bench::Bench;
use crate::growth::Row;
use crate::quoted::{Quoted, QuotedRow};

const ROWS: [QuotedRow; 4] = [
    ("backsliding_toads_and_frogs(\"TT.....FF\")", "*", "CGSuite 2.2", 0.22),
    ("backsliding_toads_and_frogs(\"TTTTT...FFFFF\")", "dud", "CGSuite 2.2", 6.1),
    (
        "fox_and_geese(\".x.x.x.x|........|........|........|........|....o...\")",
        "2over",
        "CGSuite 2.2",
        3.4,
    ),
    (
        "fox_and_geese(\".x.x.x.x|........|........|........|........|........|........|....o...\")",
        "2over",
        "CGSuite 2.2",
        12.0,
    ),
];

/// Rows of the table "Growth".
pub const GROWTH: [Row; 2] = [
    ("the outcome of a `digraph` cycle, by its edges", 100_000, "P", |out, n| {
        cycle(out, "outcome", n)
    }),
    ("the Smith value of a `digraph` cycle, by its edges", 100_000, "0", |out, n| {
        cycle(out, "smith_value", n)
    }),
];

/// A cycle of even length with one exit. The token starts furthest from it, so all is labelled.
fn cycle(out: &mut dyn Write, function: &str, length: u64) -> io::Result<()> {
    write!(out, "{function}(digraph(\"0>{length}")?;
    (0..length).try_for_each(|at| write!(out, " {at}>{}", (at + 1) % length))?;
    write!(out, "\", 1))")
}

pub fn print(bench: &mut Bench) {
    let (name, title) = ("loopy", "Loopy values");
    Quoted { name, title, rows: &ROWS, least: 20.0, mean: 50.0, megabytes: 200.0 }.print(bench);
}
