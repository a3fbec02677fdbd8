//! Loopy games against the definitions, on seeded random graphs.

mod plain;
mod play;
mod text;
mod values;
