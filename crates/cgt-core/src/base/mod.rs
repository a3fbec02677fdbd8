//! What every other module needs: errors, players, outcomes, dyadic numbers and the text cursor.

pub(crate) mod checksum;
pub(crate) mod cursor;
mod dyadic;
mod error;
pub(crate) mod latex_symbols;
mod outcome;
mod player;
mod stack;
#[doc(hidden)]
pub mod whole_number;

pub use dyadic::Dyadic;
pub use error::{Error, ErrorKind, Result};
pub use outcome::Outcome;
pub use player::{Player, Symmetry};
pub use stack::with_stack;
