//! Maze: Left moves a token down any distance, and Right moves it right any distance.

use cgt_core::{Game, Meter, Parts, Player, Result, Ruleset};

use super::labyrinth::{Labyrinth, labyrinth_game};
use super::{Cell, Grid, PieceMove};

/// A position of Maze. Left moves the token down and Right moves it to the right, by any number of
/// cells, never onto or over a blocked cell or through a wall.
///
/// The text is as for [`Maize`](crate::Maize).
///
/// ```
/// use cgt_games::prelude::*;
///
/// let board: Maze = "x...|.#.#|....|.#.#".parse()?;
/// assert_eq!(board.value()?.to_string(), "+-1");
/// # Ok::<(), Error>(())
/// ```
///
/// The solver visits each cell at most once, and tries every move from it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze(Labyrinth);

labyrinth_game!(Maze, farthest: usize::MAX);
