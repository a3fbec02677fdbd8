//! Maize: Left moves a token down one cell, and Right moves it right one cell.

use cgt_core::{Game, Meter, Parts, Player, Result, Ruleset};

use super::labyrinth::{Labyrinth, labyrinth_game};
use super::{Cell, Grid, PieceMove};

/// A position of Maize. Left moves the token one cell down, and Right one cell to the right, never
/// onto a blocked cell or through a wall.
///
/// The text is that of a [`Grid`] with one `x`, the token. Any walls follow a semicolon, each as the
/// two cells that it separates: `row,col-row,col`, counted from 0.
///
/// ```
/// use cgt_games::prelude::*;
///
/// let board: Maize = "x..|...|...; 0,1-0,2 1,0-1,1".parse()?;
/// assert_eq!(board.value()?.to_string(), "1/2");
/// # Ok::<(), Error>(())
/// ```
///
/// The solver visits each cell at most once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maize(Labyrinth);

labyrinth_game!(Maize, farthest: 1);
