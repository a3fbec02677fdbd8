//! The rows of the table of growth that read and print LaTeX.

use std::io::{self, Write};

use crate::growth::Row;

pub const GROWTH: [Row; 2] = [
    ("reading LaTeX, by the leaves of the value", 20_000, "false", |out, n| {
        call(out, "is_number", n)
    }),
    ("reading LaTeX and printing it with `latex`", 20_000, r#""\{"#, |out, n| {
        call(out, "latex", n)
    }),
];

fn call(out: &mut dyn Write, function: &str, leaves: u64) -> io::Result<()> {
    write!(out, "{function}($")?;
    hot_tree(out, 0, leaves)?;
    write!(out, "$)")
}

/// A canonical form whose leaves have a fraction, an arrow and a star each.
fn hot_tree(out: &mut dyn Write, least: u64, leaves: u64) -> io::Result<()> {
    if leaves == 1 {
        return write!(out, r"\frac{{{}}}{{2}}{{\uparrow}}\ast", 2 * least + 1);
    }
    write!(out, r"\left\{{")?;
    hot_tree(out, least + leaves / 2, leaves - leaves / 2)?;
    write!(out, r" \mid ")?;
    hot_tree(out, least, leaves / 2)?;
    write!(out, r"\right\}}")
}
