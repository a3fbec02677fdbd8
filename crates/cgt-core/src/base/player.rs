//! The two players, and the symmetry that swaps them.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::base::cursor::Cursor;

/// Left, who likes positive values, or Right, who likes negative ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Player {
    /// Plays blue, black and vertical.
    Left,
    /// Plays red, white and horizontal.
    Right,
}

impl Player {
    /// Left, then Right.
    pub const BOTH: [Player; 2] = [Player::Left, Player::Right];

    /// The other player.
    #[inline]
    pub const fn opponent(self) -> Player {
        match self {
            Player::Left => Player::Right,
            Player::Right => Player::Left,
        }
    }

    /// `left` for Left and `right` for Right, so that a rule is written once for both.
    ///
    /// ```
    /// # use cgt_core::Player;
    /// assert_eq!(Player::Right.pick('x', 'o'), 'o');
    /// ```
    #[inline]
    pub fn pick<T>(self, left: T, right: T) -> T {
        match self {
            Player::Left => left,
            Player::Right => right,
        }
    }

    /// This player's role once the game is turned so that `viewer` plays Left.
    #[inline]
    pub(crate) fn seen_by(self, viewer: Player) -> Player {
        if self == viewer { Player::Left } else { Player::Right }
    }

    /// This player's role in a position that was normalized by `symmetry`.
    #[inline]
    pub(crate) fn under(self, symmetry: Symmetry) -> Player {
        if symmetry == Symmetry::Same { self } else { self.opponent() }
    }
}

/// How the value of a normalized position relates to that of the original.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// They are equal.
    Same,
    /// It is the negative: the players have changed roles.
    Negative,
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.pick("Left", "Right"))
    }
}

/// Reads `L`, `R`, `Left` or `Right`, in either case.
impl FromStr for Player {
    type Err = Error;

    fn from_str(text: &str) -> Result<Player, Error> {
        let mut cursor = Cursor::new(text);
        cursor.skip_spaces();
        let start = cursor.clone();
        let player = match cursor.take_while(char::is_alphabetic).to_lowercase().as_str() {
            "l" | "left" => Player::Left,
            "r" | "right" => Player::Right,
            _ => return Err(start.expected("a player, `L` or `R`")),
        };
        cursor.expect_end()?;
        Ok(player)
    }
}
