//! The classes of games that may be added in a comparison.

use std::fmt;
use std::str::FromStr;

use super::GameTree;
use crate::base::cursor::Cursor;
use crate::{Budget, Error, Player, Result};

/// The games `X` that decide a comparison: `G >= H` if, under misère play, Left does at least as
/// well in every `G + X` as in `H + X`. A smaller universe makes more games equal.
///
/// It parses and prints as `dicot`, `dead-ending` or `all`. Impartial games have a theory and a
/// type of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Universe {
    /// In every follower both players can move, or neither can. An example is Clobber.
    Dicot,
    /// A player who has no move never gets one again. Examples are Domineering and Hackenbush.
    DeadEnding,
    /// All short games.
    All,
}

impl Universe {
    /// Whether `tree` is a game of this universe. One with a tombstone never is.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn contains(self, tree: &GameTree, budget: &Budget) -> Result<bool> {
        let keeps_rule = |g: &GameTree| Player::BOTH.into_iter().all(|p| self.allows(g, p));
        Ok(!tree.holds_tombstone() && tree.followers(budget)?.iter().all(keeps_rule))
    }

    /// Whether the root of `g` keeps the rule on positions in which `player` has no move.
    pub(super) fn allows(self, g: &GameTree, player: Player) -> bool {
        let others = g.options(player.opponent());
        !g.is_end(player)
            || match self {
                Universe::Dicot => others.is_empty(),
                Universe::DeadEnding => others.iter().all(|option| option.is_end(player)),
                Universe::All => true,
            }
    }
}

impl fmt::Display for Universe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Universe::Dicot => "dicot",
            Universe::DeadEnding => "dead-ending",
            Universe::All => "all",
        })
    }
}

/// Ignores case, spaces, hyphens and underscores.
impl FromStr for Universe {
    type Err = Error;

    fn from_str(text: &str) -> Result<Universe> {
        let name = Cursor::new(text).take_while(|_| true).to_lowercase();
        match name.replace([' ', '-', '_'], "").as_str() {
            "dicot" | "dicots" | "dicotic" => Ok(Universe::Dicot),
            "deadending" => Ok(Universe::DeadEnding),
            "all" => Ok(Universe::All),
            _ => Err(Error::invalid(format_args!(
                "`{name:.40}` is not a universe of partizan games: `dicot`, `dead-ending` or `all`"
            ))),
        }
    }
}

crate::serde_as_text!(Universe);
