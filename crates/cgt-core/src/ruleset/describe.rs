//! Optional traits that present a ruleset to people.

use std::fmt;

use crate::{Game, Play, Player, Ruleset};

/// A ruleset whose moves can be put into words. With it and `Display`, a [`Play`] prints.
///
/// ```
/// use cgt_core::{Game, NameMoves, Player};
///
/// assert_eq!(Game::UP.name_move(Player::Right, &Game::STAR), "move to *");
/// ```
pub trait NameMoves: Ruleset {
    /// One of `player`'s moves in this position, as an instruction such as "cut the edge 0-1".
    fn name_move(&self, player: Player, mv: &Self::Move) -> String;
}

impl NameMoves for Game {
    fn name_move(&self, _: Player, option: &Game) -> String {
        format!("move to {option}")
    }
}

/// The player, the move in words, and what it leaves: `Left: cut the edge 1-2, leaving L`.
impl<P: NameMoves + fmt::Display> fmt::Display for Play<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.before().name_move(self.player(), self.mv());
        let (positions, others) = (self.after().positions(), self.after().others());
        let mut left: Vec<String> = positions.iter().map(P::to_string).collect();
        left.retain(|text| !text.is_empty());
        if !others.is_empty() {
            left.push(format!("{others:?}"));
        }
        let left = if left.is_empty() { "nothing".into() } else { left.join(" + ") };
        write!(f, "{}: {name}, leaving {left}", self.player())
    }
}
