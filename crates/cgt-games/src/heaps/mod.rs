//! Games on heaps.

mod cutthroat_stars;
mod function;
mod nim;
mod octal;
mod partizan_subtraction;
mod sizes;
mod subtraction;
mod take_break;
mod wythoff;

pub use cutthroat_stars::{CutthroatStars, StarMove};
pub use function::Heap;
pub use nim::{Nim, NimMove};
pub use octal::{DawsonsChess, GrundysGame, Kayles, OctalHeap};
pub use partizan_subtraction::{PartizanPeriod, PartizanSubtraction};
pub(crate) use sizes::outcome_and_value;
pub use subtraction::SubtractionHeap;
pub use take_break::BreakHeap;
pub use wythoff::{Wythoff, WythoffMove};
