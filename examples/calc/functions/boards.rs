//! Games on boards.

use crate::language::Function;

pub const FUNCTIONS: &[Function] = &[];
