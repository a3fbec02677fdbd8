//! Stops, temperature, infinitesimals and pictures.

use crate::language::Function;

pub const FUNCTIONS: &[Function] = &[];
