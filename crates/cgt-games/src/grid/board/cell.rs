//! Places on a grid, what they hold, and the steps between them.

use std::fmt;
use std::ops::Neg;

use cgt_core::Player;

/// A place on a [`Grid`](super::Grid), counted from 0 at the top left. Prints as `row,col`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The number of rows above it.
    pub row: usize,
    /// The number of columns to its left.
    pub col: usize,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: usize, col: usize) -> Cell {
        Cell { row, col }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Content {
    /// Nothing, written `.`.
    Empty,
    /// The cell is out of play, written `#`.
    Blocked,
    /// A piece, written `x` for Left's and `o` for Right's.
    Piece(Player),
}

impl Content {
    pub(in crate::grid) const LEFT: Content = Content::Piece(Player::Left);
    pub(in crate::grid) const RIGHT: Content = Content::Piece(Player::Right);
    pub(in crate::grid) const ALL: [Content; 4] =
        [Content::Empty, Content::Blocked, Content::LEFT, Content::RIGHT];

    pub(in crate::grid) fn letter(self) -> char {
        match self {
            Content::Empty => '.',
            Content::Blocked => '#',
            Content::Piece(player) => player.pick('x', 'o'),
        }
    }
}

/// A step from a cell to one of its eight neighbours, or a longer leap. Its negative is the step back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Direction {
    pub(in crate::grid) down: i32,
    pub(in crate::grid) right: i32,
}

impl Direction {
    /// To the row above.
    pub const UP: Direction = Direction { down: -1, right: 0 };
    /// To the row below.
    pub const DOWN: Direction = Direction { down: 1, right: 0 };
    /// To the column on the left.
    pub const LEFT: Direction = Direction { down: 0, right: -1 };
    /// To the column on the right.
    pub const RIGHT: Direction = Direction { down: 0, right: 1 };
    /// Diagonally, up and to the left.
    pub const UP_LEFT: Direction = Direction { down: -1, right: -1 };
    /// Diagonally, up and to the right.
    pub const UP_RIGHT: Direction = Direction { down: -1, right: 1 };
    /// Diagonally, down and to the left.
    pub const DOWN_LEFT: Direction = Direction { down: 1, right: -1 };
    /// Diagonally, down and to the right.
    pub const DOWN_RIGHT: Direction = Direction { down: 1, right: 1 };
    /// The four directions of a rook.
    pub const ORTHOGONAL: [Direction; 4] = [Self::UP, Self::LEFT, Self::RIGHT, Self::DOWN];
    /// The eight directions of a queen.
    pub const ALL: [Direction; 8] = [
        Self::UP_LEFT,
        Self::UP,
        Self::UP_RIGHT,
        Self::LEFT,
        Self::RIGHT,
        Self::DOWN_LEFT,
        Self::DOWN,
        Self::DOWN_RIGHT,
    ];

    /// A leap by so many rows down and columns to the right, such as `(1, 2)` for a knight.
    ///
    /// # Panics
    /// If both are 0.
    pub const fn new(down: i8, right: i8) -> Direction {
        assert!(down != 0 || right != 0, "a direction must lead to another cell");
        Direction { down: down as i32, right: right as i32 }
    }

    /// Whether it crosses more than one column.
    #[inline(always)]
    pub(in crate::grid) const fn is_wide(self) -> bool {
        self.right.abs() > 1
    }

    /// The direction or its negative, whichever leads to a later cell.
    pub(in crate::grid) const fn forwards(self) -> Direction {
        let sign = if self.down == 0 { self.right.signum() } else { self.down.signum() };
        Direction { down: sign * self.down, right: sign * self.right }
    }

    pub(in crate::grid) const fn is_in_line_with(self, other: Direction) -> bool {
        let (this, other) = (self.forwards(), other.forwards());
        this.down == other.down && this.right == other.right
    }
}

impl Neg for Direction {
    type Output = Direction;

    #[inline]
    fn neg(self) -> Direction {
        Direction { down: -self.down, right: -self.right }
    }
}
