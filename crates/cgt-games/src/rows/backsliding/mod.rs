//! Backsliding Toads and Frogs (Siegel, "Backsliding Toads and Frogs", 2009).
//!
//! The deadlocks and finished pieces of the ordinary game do not carry over, since a blocked piece
//! may step back.

mod bitboard;

use std::fmt;
use std::str::FromStr;

use bitboard::Strip;
use cgt_core::picture::Scene;
use cgt_core::{Draw, Error, Game, Meter, NameMoves, Parts, Player, Result, Ruleset};

use super::ToadsAndFrogs;
use crate::support::notation::by_text;

/// [`ToadsAndFrogs`] in which a piece may also step one cell backwards, though never jump backwards.
///
/// It is written as that game is. A move is the index of the cell that a piece leaves, and of the one
/// that it reaches. The game is loopy, so ask a [`LoopySolver`](crate::loopy::LoopySolver).
///
/// ```
/// use cgt_games::loopy::{BackslidingToadsAndFrogs, LoopySolver};
///
/// let strip: BackslidingToadsAndFrogs = "T.TT.FFF".parse()?;
/// assert_eq!(LoopySolver::new().value(&strip)?.to_string(), "on & 1/2");
/// # Ok::<(), cgt_games::Error>(())
/// ```
///
/// # Cost
/// Nearly every placing of the pieces is listed.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BackslidingToadsAndFrogs {
    cells: Vec<Option<Player>>,
}

impl BackslidingToadsAndFrogs {
    /// The strip of these cells, from left to right. Each is empty or holds a player's piece.
    pub fn new(cells: impl IntoIterator<Item = Option<Player>>) -> BackslidingToadsAndFrogs {
        BackslidingToadsAndFrogs { cells: cells.into_iter().collect() }
    }

    /// The cells, from left to right.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Option<Player>> {
        self.cells.iter().copied()
    }

    fn ordinary(&self) -> ToadsAndFrogs {
        ToadsAndFrogs::new(self.cells())
    }
}

impl Ruleset for BackslidingToadsAndFrogs {
    type Move = (usize, usize);

    crate::support::public_ruleset!(Self);

    fn moves(&self, player: Player) -> impl Iterator<Item = (usize, usize)> {
        let moves_from = move |from: usize| {
            let ahead = |cells: isize| from.wrapping_add_signed(player.pick(cells, -cells));
            let is_jump = self.cells.get(ahead(1)) == Some(&Some(player.opponent()));
            [(from, ahead(1 + isize::from(is_jump))), (from, ahead(-1))]
        };
        let pieces = (0..self.cells.len()).filter(move |&at| self.cells[at] == Some(player));
        pieces.flat_map(moves_from).filter(|&(_, to)| self.cells.get(to) == Some(&None))
    }

    fn play(&self, _: Player, &(from, to): &(usize, usize), parts: &mut Parts<Self>) {
        let mut strip = self.clone();
        strip.cells.swap(from, to);
        parts.push(strip);
    }

    fn split_tree(self, parts: &mut Parts<Self>) {
        match Strip::new(&self.cells) {
            Some(strip) => parts.push_other(strip),
            None => parts.push(self),
        }
    }

    fn split(self, parts: &mut Parts<Self>) {
        parts.push(self);
    }

    fn closed_form(&self, _: &mut Meter) -> Result<Option<Game>> {
        Err(Error::loopy("a position of Backsliding Toads and Frogs"))
    }
}

impl NameMoves for BackslidingToadsAndFrogs {
    fn name_move(&self, player: Player, &(from, to): &(usize, usize)) -> String {
        let verb = match from.abs_diff(to) {
            2 => "jump",
            _ if (from < to) == (player == Player::Left) => "step",
            _ => "step back",
        };
        format!("{verb} with the {} in cell {from}", player.pick("toad", "frog"))
    }
}

impl Draw for BackslidingToadsAndFrogs {
    fn to_text(&self) -> String {
        self.ordinary().to_text()
    }

    fn scene(&self) -> Scene {
        self.ordinary().scene()
    }
}

impl FromStr for BackslidingToadsAndFrogs {
    type Err = Error;

    fn from_str(text: &str) -> Result<BackslidingToadsAndFrogs> {
        Ok(BackslidingToadsAndFrogs::new(text.parse::<ToadsAndFrogs>()?.cells()))
    }
}

impl fmt::Display for BackslidingToadsAndFrogs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ordinary().fmt(f)
    }
}

by_text!(BackslidingToadsAndFrogs);
