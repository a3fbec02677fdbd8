//! Games on a rectangular grid.
//!
//! To add your own, implement [`GridRules`] on a [`Bitboard`]. A [`GridGame`] is then its position.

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
mod toolkit;

pub use amazons::Amazons;
pub use bitboard::{Bitboard, Extent, Index, Planes, Transform};
pub use board::{Cell, Content, Direction, Grid};
pub use clobber::Clobber;
pub use cram::Cram;
pub use cutcake::Cutcake;
pub use domineering::Domineering;
pub use konane::Konane;
pub use maize::Maize;
pub use maze::Maze;
pub use moves::{AmazonMove, Domino, PieceMove};
pub use toolkit::{GridGame, GridMove, GridRules};
