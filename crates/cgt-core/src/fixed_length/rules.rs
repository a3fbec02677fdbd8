//! What a game of a fixed length is.

use std::fmt;

/// The rules of a game of a fixed length. A *play* is the list of the moves made so far; the first
/// player makes those at even indices.
///
/// Every method must depend on its arguments alone. It is asked only about plays that are legal,
/// and that did not end before their last move. See the [module](super) for an example.
pub trait FixedLengthGame {
    /// One move.
    type Move: Clone + PartialEq + fmt::Debug;

    /// The number of moves in a finished play. It may be odd, or 0.
    fn length(&self) -> usize;

    /// The legal moves after an unfinished play. A player who has none loses.
    ///
    /// The solvers keep no list of moves: they fetch each with [`Iterator::nth`].
    fn moves(&self, play: &[Self::Move]) -> impl Iterator<Item = Self::Move>;

    /// Who has won a play of the full length.
    fn winner(&self, play: &[Self::Move]) -> Winner;

    /// Who has won a play that ends here, short of the full length. By default none does.
    fn early_winner(&self, _play: &[Self::Move]) -> Option<Winner> {
        None
    }

    /// The moves that the solvers try, in this order: some of [`moves`](Self::moves), with a best
    /// one among them. By default, all.
    fn sensible_moves(&self, play: &[Self::Move]) -> impl Iterator<Item = Self::Move> {
        self.moves(play)
    }
}

/// The result of a game of a fixed length. Prints as `first`, `second` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Winner {
    /// The player who made the first move of the play wins.
    First,
    /// The other player wins.
    Second,
    /// Neither wins.
    Draw,
}

impl Winner {
    /// The first player if `condition` holds, and otherwise the second.
    pub const fn first_if(condition: bool) -> Winner {
        if condition { Winner::First } else { Winner::Second }
    }

    /// A win for the player whose turn it is after `moves_made` moves.
    pub const fn to_move(moves_made: usize) -> Winner {
        Winner::first_if(moves_made.is_multiple_of(2))
    }

    /// Whether the player whose turn it is after `moves_made` moves prefers this to `other`.
    pub(super) fn improves_on(self, other: Winner, moves_made: usize) -> bool {
        self != other && (self == Winner::to_move(moves_made) || other == Winner::loss(moves_made))
    }

    /// A loss for the player whose turn it is after `moves_made` moves.
    pub(super) const fn loss(moves_made: usize) -> Winner {
        Winner::to_move(moves_made + 1)
    }
}

impl fmt::Display for Winner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Winner::First => "first",
            Winner::Second => "second",
            Winner::Draw => "draw",
        })
    }
}
