//! Partizan games on rows, heaps and graphs.

use crate::language::Function;

pub const FUNCTIONS: &[Function] = &[];
