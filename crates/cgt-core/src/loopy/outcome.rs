//! The nine outcome classes.

use std::fmt;

use crate::typeset::Latex;
use crate::{Outcome, Player};

/// Who wins a game that can be drawn, with best play. It prints as CGSuite spells it.
///
/// | | Right starts: Left wins | draw | Right wins |
/// | --- | --- | --- | --- |
/// | **Left starts: Left wins** | `L` | `NHat` | `N` |
/// | **draw** | `PHat` | `D` | `NCheck` |
/// | **Right wins** | `P` | `PCheck` | `R` |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum LoopyOutcome {
    /// Left wins, whoever starts.
    Left,
    /// Left wins if she starts, and Right draws if he does.
    NextHat,
    /// The next player, who starts, wins.
    Next,
    /// Left wins if Right starts, and draws if she does.
    PreviousHat,
    /// It is a draw, whoever starts.
    Draw,
    /// Right wins if he starts, and Left draws if she does.
    NextCheck,
    /// The previous player, who does not start, wins.
    Previous,
    /// Right wins if Left starts, and draws if he does.
    PreviousCheck,
    /// Right wins, whoever starts.
    Right,
}

/// The results in the order of the table's rows and columns.
const WINNERS: [Option<Player>; 3] = [Some(Player::Left), None, Some(Player::Right)];

impl LoopyOutcome {
    /// All nine, as the table reads row by row.
    pub const ALL: [LoopyOutcome; 9] = {
        use LoopyOutcome::*;
        [Left, NextHat, Next, PreviousHat, Draw, NextCheck, Previous, PreviousCheck, Right]
    };

    /// The outcome with these winners when Left starts and when Right does. `None` is a draw.
    pub fn from_winners(left_starts: Option<Player>, right_starts: Option<Player>) -> LoopyOutcome {
        let index = |winner: Option<Player>| winner.map_or(1, |winner| winner.pick(0, 2));
        LoopyOutcome::ALL[3 * index(left_starts) + index(right_starts)]
    }

    /// The winner when `first` starts, or `None` for a draw.
    ///
    /// ```
    /// # use cgt_core::{Player, loopy::LoopyOutcome};
    /// assert_eq!(LoopyOutcome::NextHat.winner(Player::Left), Some(Player::Left));
    /// assert_eq!(LoopyOutcome::NextHat.winner(Player::Right), None);
    /// ```
    pub fn winner(self, first: Player) -> Option<Player> {
        WINNERS[first.pick(self as usize / 3, self as usize % 3)]
    }

    /// The same outcome among the four of short games, unless a start leads to a draw.
    pub fn as_outcome(self) -> Option<Outcome> {
        let wins = |first| Some(self.winner(first)? == first);
        Some(Outcome::from_first_moves(wins(Player::Left)?, wins(Player::Right)?))
    }
}

impl From<Outcome> for LoopyOutcome {
    fn from(outcome: Outcome) -> LoopyOutcome {
        let [left, right] = Player::BOTH.map(|first| Some(outcome.winner(first)));
        LoopyOutcome::from_winners(left, right)
    }
}

impl fmt::Display for LoopyOutcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["L", "NHat", "N", "PHat", "D", "NCheck", "P", "PCheck", "R"][*self as usize])
    }
}

/// `\mathcal{D}`, `\hat{\mathcal{N}}` and their kin.
impl Latex for LoopyOutcome {
    fn to_latex(&self) -> String {
        let name = self.to_string();
        match name.split_at(1) {
            (letter, "") => format!(r"\mathcal{{{letter}}}"),
            (letter, accent) => format!(r"\{}{{\mathcal{{{letter}}}}}", accent.to_lowercase()),
        }
    }
}
