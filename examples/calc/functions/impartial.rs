//! Impartial games and their sequences.

use crate::language::Function;

pub const FUNCTIONS: &[Function] = &[];
