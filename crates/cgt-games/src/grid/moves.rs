//! The moves of the games on a grid.

use std::fmt;

use super::Cell;

/// Defines a move that consists of a few cells.
macro_rules! board_move {
    ($(#[$doc:meta])* $name:ident[$count:literal], $words:literal, $($(#[$cell_doc:meta])* $cell:ident),*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name {
            $($cell: Cell),*
        }

        impl $name {
            $(
                $(#[$cell_doc])*
                pub fn $cell(&self) -> Cell {
                    self.$cell
                }
            )*

            pub(super) fn new([$($cell),*]: [Cell; $count]) -> $name {
                $name { $($cell),* }
            }

            pub(super) fn cells(&self) -> [Cell; $count] {
                [$(self.$cell),*]
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, $words, $(self.$cell),*)
            }
        }
    };
}

board_move! {
    /// A move in [`Domineering`](crate::Domineering) or [`Cram`](crate::Cram).
    Domino[2], "cover {} and {}",
    /// The upper or the left cell that it covers.
    first,
    /// The lower or the right cell.
    second
}

board_move! {
    /// A move in [`Clobber`](crate::Clobber), [`Konane`](crate::Konane), [`Maize`](crate::Maize) or
    /// [`Maze`](crate::Maze).
    PieceMove[2], "move {} to {}",
    /// Where the piece starts.
    from,
    /// Where it ends.
    to
}

board_move! {
    /// A move in [`Amazons`](crate::Amazons).
    AmazonMove[3], "move {} to {} and shoot {}",
    /// Where the amazon starts.
    from,
    /// Where she ends.
    to,
    /// The cell that her arrow blocks.
    arrow
}
