//! The four outcome classes.

use std::fmt;

use crate::Player;

/// Who wins a game that cannot be drawn, with best play. Prints as `L`, `R`, `N` or `P`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    /// Left wins, whoever starts.
    Left,
    /// Right wins, whoever starts.
    Right,
    /// The next player, who starts, wins.
    Next,
    /// The previous player, who does not start, wins.
    Previous,
}

impl Outcome {
    /// The outcome in which each player wins, or does not, when moving first.
    pub const fn from_first_moves(left_wins: bool, right_wins: bool) -> Outcome {
        match (left_wins, right_wins) {
            (true, false) => Outcome::Left,
            (false, true) => Outcome::Right,
            (true, true) => Outcome::Next,
            (false, false) => Outcome::Previous,
        }
    }

    /// The winner when `first` starts.
    ///
    /// ```
    /// # use cgt_core::{Outcome, Player};
    /// assert_eq!(Outcome::Previous.winner(Player::Left), Player::Right);
    /// ```
    pub const fn winner(self, first: Player) -> Player {
        match self {
            Outcome::Left => Player::Left,
            Outcome::Right => Player::Right,
            Outcome::Next => first,
            Outcome::Previous => first.opponent(),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Outcome::Left => "L",
            Outcome::Right => "R",
            Outcome::Next => "N",
            Outcome::Previous => "P",
        })
    }
}
