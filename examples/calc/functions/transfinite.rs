//! Ordinals, transfinite games and games of a fixed length.

use crate::language::Function;

pub const FUNCTIONS: &[Function] = &[];
