//! The calculator from end to end, and through it the whole library.

mod cases;
mod command_line;
mod language;
mod loopy;
mod typed;
