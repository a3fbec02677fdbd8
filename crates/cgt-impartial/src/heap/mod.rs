//! Games on heaps of tokens, and the proved periods of their Grundy values.

mod function;
mod infinite;
mod octal;
mod subtraction;
mod take_break;
mod two_heaps;

use cgt_core::{Budget, Error, Meter};
pub(crate) use function::infallible;
pub use function::{HeapGame, HeapOptions};
pub use infinite::{Behaviour, PeriodicSet};
pub use octal::{OctalGame, OctalMove};
pub use subtraction::SubtractionSet;
pub(crate) use subtraction::short_moves::by_rounds;
pub use take_break::{BreakGame, SaltusPeriod};
pub use two_heaps::{TwoHeapOptions, TwoHeapTable};

/// A meter that reports its progress in heaps.
pub(crate) fn heaps(budget: &Budget) -> Meter {
    Meter::new(budget, "heaps")
}

pub(crate) fn unproved(error: Error) -> Error {
    if error.is_budget_spent() { error.with_note("no period is proved yet") } else { error }
}
