//! Games on a rectangular grid.

// Each public position wraps a `Grid`. Its rules and shortcuts are written once, for a private
// `Region` that is generic over the bitboard, and `split` picks the smallest bitboard that fits.

mod amazons;
mod bitboard;
mod board;
mod board_game;
mod clobber;
mod cram;
mod cutcake;
mod domineering;
mod konane;
mod labyrinth;
mod maize;
mod maze;
mod moves;

pub use amazons::Amazons;
pub use board::{Cell, Content, Direction, Grid};
pub use clobber::Clobber;
pub use cram::Cram;
pub use cutcake::Cutcake;
pub use domineering::Domineering;
pub use konane::Konane;
pub use maize::Maize;
pub use maze::Maze;
pub use moves::{AmazonMove, Domino, PieceMove};
