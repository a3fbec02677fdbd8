//! Games on heaps.

mod cutthroat_stars;
mod nim;
mod octal;
mod partizan_subtraction;
mod sizes;
mod subtraction;
mod wythoff;

pub use cutthroat_stars::{CutthroatStars, StarMove};
pub use nim::{Nim, NimMove};
pub use octal::{DawsonsChess, GrundysGame, Kayles, OctalHeap};
pub use partizan_subtraction::{PartizanPeriod, PartizanSubtraction};
pub use subtraction::SubtractionHeap;
pub use wythoff::{Wythoff, WythoffMove};
