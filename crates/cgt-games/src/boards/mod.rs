//! Games on a rectangular grid.
//!
//! Each public position wraps a [`Grid`]. Its rules and shortcuts are written once, for a private
//! `Region` over any tier of [`cells`], and splitting hands the solver the smallest tier that fits.

mod board_game;
mod cells;
mod domineering;
mod grid;
mod moves;

pub use domineering::Domineering;
pub use grid::{Cell, Content, Direction, Grid};
pub use moves::{AmazonMove, Domino, PieceMove};

#[inline(always)]
fn knob(_: usize, default: i32) -> i32 {
    default
}
