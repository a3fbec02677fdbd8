//! The board of Maize and Maze: one token among blocked cells and walls.

mod layout;
mod text;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::{Error, Game, Player, Result};

use super::board::Wall;
use super::{Cell, Content, Grid, PieceMove};
use layout::Layout;

/// A token in a layout that all followers share, so that a move takes constant time.
#[derive(Clone)]
pub(super) struct Labyrinth {
    layout: Arc<Layout>,
    token: Cell,
}

const ALLOWED: [Content; 3] = [Content::Empty, Content::Blocked, Content::LEFT];

impl Labyrinth {
    pub(super) fn new(mut grid: Grid, walls: impl IntoIterator<Item = Wall>) -> Result<Labyrinth> {
        grid.check(&ALLOWED)?;
        let token = match grid.cells_with(Content::LEFT).take(2).collect::<Vec<_>>()[..] {
            [token] => token,
            [one, other] => {
                return Err(Error::invalid(format_args!(
                    "expected one token `x`, found them at {one} and {other}"
                )));
            }
            _ => return Err(Error::invalid("expected one token `x`, found none")),
        };
        grid.replace(token, Content::Empty);
        Ok(Labyrinth { layout: Arc::new(Layout::new(grid, walls)?), token })
    }

    pub(super) fn grid(&self) -> Grid {
        let mut grid = self.layout.grid.clone();
        grid.replace(self.token, Content::LEFT);
        grid
    }

    pub(super) fn walls(&self) -> &[Wall] {
        &self.layout.walls
    }

    /// The moves of `player` by up to `farthest` cells, nearest first.
    pub(super) fn moves(
        &self,
        player: Player,
        farthest: usize,
    ) -> impl Iterator<Item = PieceMove> + use<> {
        let from @ Cell { row, col } = self.token;
        let distance = self.layout.reach(from).map_or(0, |reach| reach.distance(player) as usize);
        (1..=distance.min(farthest)).map(move |far| {
            PieceMove::new([
                from,
                player.pick(Cell::new(row + far, col), Cell::new(row, col + far)),
            ])
        })
    }

    pub(super) fn after(&self, mv: &PieceMove) -> Labyrinth {
        Labyrinth { layout: Arc::clone(&self.layout), token: mv.to() }
    }

    /// In an open rectangle neither player's moves affect the other's, so the game is a sum of two
    /// integers.
    pub(super) fn value_in_the_open(&self) -> Option<Game> {
        let reach = self.layout.reach(self.token).filter(|reach| reach.is_open)?;
        Some(Game::from(
            i64::from(reach.distance(Player::Left)) - i64::from(reach.distance(Player::Right)),
        ))
    }
}

impl PartialEq for Labyrinth {
    fn eq(&self, other: &Labyrinth) -> bool {
        self.token == other.token && self.layout == other.layout
    }
}

impl Eq for Labyrinth {}

impl Hash for Labyrinth {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.layout.fingerprint, self.token).hash(state);
    }
}

/// Makes a ruleset of `$name(Labyrinth)`, in which a move goes at most `$farthest` cells.
macro_rules! labyrinth_game {
    ($name:ident, farthest: $farthest:expr) => {
        impl $name {
            /// The position on `grid`, whose one piece of Left's is the token, with a wall between
            /// each pair of cells in `walls`.
            ///
            /// # Errors
            /// The grid has another piece or none, or a pair is not two adjacent cells of the grid.
            pub fn new(grid: Grid, walls: impl IntoIterator<Item = (Cell, Cell)>) -> Result<$name> {
                Labyrinth::new(grid, walls).map($name)
            }

            /// The board with the token.
            pub fn grid(&self) -> Grid {
                self.0.grid()
            }

            /// The walls in order, each as the upper or left cell and then the other.
            pub fn walls(&self) -> impl Iterator<Item = (Cell, Cell)> {
                self.0.walls().iter().copied()
            }
        }

        impl Ruleset for $name {
            type Move = PieceMove;

            $crate::support::public_ruleset!(Self);

            fn moves(&self, player: Player) -> impl Iterator<Item = PieceMove> {
                self.0.moves(player, $farthest)
            }

            fn play(&self, _: Player, mv: &PieceMove, parts: &mut Parts<$name>) {
                parts.push($name(self.0.after(mv)));
            }

            fn closed_form(&self, _: &mut Meter) -> Result<Option<Game>> {
                Ok(self.0.value_in_the_open())
            }

            /// There is only one follower for each cell.
            fn is_small(&self) -> bool {
                true
            }
        }

        impl std::str::FromStr for $name {
            type Err = cgt_core::Error;

            fn from_str(text: &str) -> Result<$name> {
                text.parse().map($name)
            }
        }

        $crate::grid::board_game::present_as_board!($name);
    };
}
pub(super) use labyrinth_game;
