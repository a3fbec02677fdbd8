//! Misère play against plain recursion.

mod plain;
mod sample;
mod solver;
mod text;
mod values;
