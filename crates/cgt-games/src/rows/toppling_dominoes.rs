//! Toppling Dominoes.

use std::fmt;
use std::str::FromStr;

use cgt_core::picture::{Anchor, Rgb, Scene};
use cgt_core::text::Cursor;
use cgt_core::{
    Draw, Error, Game, Meter, NameMoves, Outcome, Parts, Player, Result, Ruleset, Symmetry,
};
use smallvec::SmallVec;

use crate::support::Colour;
use crate::support::drawing::{MAX_DRAWN, cut_note, outlined, rgb, text_picture, with_note};
use crate::support::notation::{Letter, by_text, read_row, row_text};

/// A row of dominoes. A player topples one of their own colour or a green one, to either side, and
/// it takes all dominoes on that side with it.
///
/// It is written in the letters of [`Colour`]. A row of `n` dominoes has at most `n²` followers.
///
/// ```
/// use cgt_games::prelude::*;
///
/// let row: TopplingDominoes = "LRRLRRL".parse()?;
/// assert_eq!(row.value()?.to_string(), "Tiny(1/2)");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TopplingDominoes {
    row: SmallVec<[Colour; 24]>,
}

/// A move in [`TopplingDominoes`], with the index of the domino that is pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topple {
    /// It falls with all dominoes before it.
    Leftwards(usize),
    /// It falls with all dominoes after it.
    Rightwards(usize),
}

impl TopplingDominoes {
    /// The row of these dominoes, from left to right.
    pub fn new(dominoes: impl IntoIterator<Item = Colour>) -> TopplingDominoes {
        TopplingDominoes { row: dominoes.into_iter().collect() }
    }

    /// The dominoes, from left to right.
    pub fn dominoes(&self) -> &[Colour] {
        &self.row
    }
}

impl Ruleset for TopplingDominoes {
    type Move = Topple;

    crate::support::public_ruleset!(Self);

    fn moves(&self, player: Player) -> impl Iterator<Item = Topple> {
        let pushable = (0..self.row.len()).filter(move |&at| self.row[at].is_open_to(player));
        pushable.flat_map(|at| [Topple::Leftwards(at), Topple::Rightwards(at)])
    }

    fn play(&self, _: Player, &topple: &Topple, parts: &mut Parts<TopplingDominoes>) {
        let standing = match topple {
            Topple::Leftwards(at) => &self.row[at + 1..],
            Topple::Rightwards(at) => &self.row[..at],
        };
        parts.push(TopplingDominoes { row: SmallVec::from_slice(standing) });
    }

    /// The row read backwards is the same game, and with the colours swapped it is the negative.
    fn normalize_tree(&mut self) -> Symmetry {
        if self.row.iter().rev().lt(self.row.iter()) {
            self.row.reverse();
        }
        let negated = || self.row.iter().map(|&colour| -colour);
        let is_backwards = negated().rev().lt(negated());
        let is_less = if is_backwards {
            negated().rev().lt(self.row.iter().copied())
        } else {
            negated().lt(self.row.iter().copied())
        };
        if !is_less {
            return Symmetry::Same;
        }
        self.row.iter_mut().for_each(|colour| *colour = -*colour);
        if is_backwards {
            self.row.reverse();
        }
        Symmetry::Negative
    }

    /// A row of one colour is a heap.
    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
        meter.spend(self.row.len() as u64 / 256)?;
        let Some(&first) = self.row.first() else { return Ok(Some(Game::ZERO)) };
        Ok(self.row.iter().all(|&colour| colour == first).then(|| first.heap(self.row.len())))
    }

    /// A player who can topple an end domino clears the row and wins. Any other move leaves the
    /// opponent such an end.
    fn known_outcome(&self, _: &mut Meter) -> Result<Option<Outcome>> {
        let clears = |player| {
            self.row.first().into_iter().chain(self.row.last()).any(|end| end.is_open_to(player))
        };
        Ok(Some(Outcome::from_first_moves(clears(Player::Left), clears(Player::Right))))
    }

    /// One more of a player's own dominoes at the end of a row never hurts them, by the mirror
    /// strategy. So they spare their domino if they can topple the next one instead.
    fn sensible_moves(&self, player: Player) -> impl Iterator<Item = Topple> {
        self.moves(player).filter(move |&topple| {
            let (at, next) = match topple {
                Topple::Leftwards(at) => (at, at.wrapping_sub(1)),
                Topple::Rightwards(at) => (at, at + 1),
            };
            self.row[at] != player.into()
                || !self.row.get(next).is_some_and(|next| next.is_open_to(player))
        })
    }

    /// Followers are few, so values are cheaper than a search over their sums.
    fn is_small(&self) -> bool {
        self.row.len() <= self.row.inline_size()
    }
}

impl NameMoves for TopplingDominoes {
    fn name_move(&self, _: Player, topple: &Topple) -> String {
        match topple {
            Topple::Leftwards(at) => format!("topple domino {at} leftwards"),
            Topple::Rightwards(at) => format!("topple domino {at} rightwards"),
        }
    }
}

impl Draw for TopplingDominoes {
    fn to_text(&self) -> String {
        let dominoes =
            self.row.iter().take(MAX_DRAWN).map(|colour| format!("[{}]", colour.letter()));
        text_picture([dominoes.collect()], cut_note(self.row.len(), "dominoes"))
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new();
        for (at, &colour) in self.row.iter().take(MAX_DRAWN).enumerate() {
            let x = 28.0 * at as f64;
            scene.rectangle((x - 7.0, -60.0), (x + 7.0, 0.0), outlined(rgb(colour)));
            scene.text((x, 14.0), Anchor::Middle, &row_text([colour]), Rgb::BLACK);
        }
        with_note(scene, cut_note(self.row.len(), "dominoes"))
    }
}

impl FromStr for TopplingDominoes {
    type Err = Error;

    fn from_str(text: &str) -> Result<TopplingDominoes> {
        read_row(&mut Cursor::new(text), "domino", None).map(TopplingDominoes::new)
    }
}

impl fmt::Display for TopplingDominoes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&row_text(self.row.iter().copied()))
    }
}

by_text!(TopplingDominoes);
