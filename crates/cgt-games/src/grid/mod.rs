//! Games on a rectangular grid.
//!
//! To add your own, implement [`GridRules`] on a [`Bitboard`]. A [`GridGame`] is then its position.

mod amazons;
mod bitboard;
mod board;
mod board_game;
mod chomp;
mod clobber;
mod cram;
mod cutcake;
mod domineering;
mod fission;
mod fox_and_geese;
mod konane;
mod labyrinth;
mod maize;
mod maze;
mod moves;
mod nogo;
mod shapes;
mod toolkit;

pub use amazons::Amazons;
pub use bitboard::{Bitboard, Extent, Index, Planes, Transform};
pub use board::{Cell, Content, Direction, Grid};
pub use chomp::Chomp;
pub use clobber::Clobber;
pub use cram::Cram;
pub use cutcake::Cutcake;
pub use domineering::Domineering;
pub use fission::{Fission, FissionRules};
pub use fox_and_geese::FoxAndGeese;
pub use konane::Konane;
pub use maize::Maize;
pub use maze::Maze;
pub use moves::{AmazonMove, Domino, PieceMove};
pub use nogo::{NoGo, NoGoRules};
pub use shapes::shapes;
pub use toolkit::{GridGame, GridMove, GridRules};
