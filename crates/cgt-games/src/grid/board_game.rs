//! What the public positions share: text, pictures, and the conversion to bitboard regions.

/// Prints, draws and saves a ruleset as the board that it wraps, and names its moves.
macro_rules! present_as_board {
    ($name:ident) => {
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.0, f)
            }
        }

        impl cgt_core::Draw for $name {
            fn to_text(&self) -> String {
                cgt_core::Draw::to_text(&self.0)
            }

            fn scene(&self) -> cgt_core::picture::Scene {
                cgt_core::Draw::scene(&self.0)
            }
        }

        impl cgt_core::NameMoves for $name {
            fn name_move(&self, _: Player, mv: &Self::Move) -> String {
                mv.to_string()
            }
        }

        cgt_core::serde_as_text!($name);
    };
}

/// Makes a ruleset of `$name(Grid)`, whose cells hold what is `allowed`.
///
/// The rules are the `GridRules` called `Rules` that are in scope, on these `planes` of the grid.
/// Their moves are arrays of cells. `regions` gives those that an analysis shows.
macro_rules! board_game {
    ($name:ident, move: $mv:ident, allowed: $allowed:expr, planes: $planes:expr $(, regions: $regions:expr)?) => {
        impl $name {
            /// The board.
            pub fn grid(&self) -> &Grid {
                &self.0
            }

            fn planes(&self) -> <Rules as GridRules>::Planes<$crate::grid::bitboard::BitVec> {
                $planes.map(|content| self.0.plane(content))
            }
        }

        impl cgt_core::Ruleset for $name {
            type Move = $mv;

            $crate::support::public_ruleset!(Self $(, $regions)?);

            fn moves(&self, player: Player) -> impl Iterator<Item = $mv> {
                Rules::moves(self.planes(), player)
                    .map(|mv| $mv::new(mv.map(|index| self.0.cell(index))))
            }

            fn play(&self, player: Player, mv: &$mv, parts: &mut cgt_core::Parts<$name>) {
                let after =
                    Rules::play(self.planes(), player, mv.cells().map(|cell| self.0.index(cell)));
                parts.push($name(self.0.with_planes($planes, after)));
            }

            fn split_tree(self, parts: &mut cgt_core::Parts<$name>) {
                $crate::grid::toolkit::Region::<Rules, _>(self.planes()).push_among(parts);
            }

            fn is_impartial(&self) -> bool {
                Rules::IS_IMPARTIAL
            }
        }

        /// Fails, naming the cell, if the grid holds something that this game has no rule for.
        impl TryFrom<Grid> for $name {
            type Error = cgt_core::Error;

            fn try_from(grid: Grid) -> Result<$name> {
                grid.check(&$allowed).map(|()| $name(grid))
            }
        }

        /// Reads the text of a [`Grid`].
        impl std::str::FromStr for $name {
            type Err = cgt_core::Error;

            fn from_str(text: &str) -> Result<$name> {
                $crate::grid::board::read_grid(text, &$allowed).map($name)
            }
        }

        $crate::grid::board_game::present_as_board!($name);
    };
}

/// Gives a game of dominoes its constructors.
macro_rules! domino_board {
    ($name:ident) => {
        impl $name {
            /// The empty board of this size.
            ///
            /// # Errors
            /// It would have more than [`Grid::MAX_CELLS`].
            pub fn new(rows: usize, cols: usize) -> Result<$name> {
                Grid::new(rows, cols).map($name)
            }

            /// The board of this size on which `is_blocked` says which cells are out of play.
            ///
            /// ```
            /// # use cgt_games::prelude::*;
            /// let mask = 0b000_100;
            #[doc = concat!("let board = ", stringify!($name), "::from_fn(2, 3, |cell| mask >> (3 * cell.row + cell.col) & 1 == 1)?;")]
            /// assert_eq!(board.to_string(), "..#|...");
            /// # Ok::<(), Error>(())
            /// ```
            ///
            /// # Errors
            /// It would have more than [`Grid::MAX_CELLS`].
            pub fn from_fn(rows: usize, cols: usize, mut is_blocked: impl FnMut($crate::Cell) -> bool) -> Result<$name> {
                let content = |cell| if is_blocked(cell) { Content::Blocked } else { Content::Empty };
                Grid::from_fn(rows, cols, content).map($name)
            }
        }
    };
}

pub(super) use {board_game, domino_board, present_as_board};
