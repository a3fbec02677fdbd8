//! How positions and moves are shown to people: text, pictures and the names of moves.

use std::fmt::{self, Debug, Display};

use super::{Play, Ruleset};
use crate::{Draw, Player};

/// A ruleset whose moves can be put into words. With it and `Display`, a [`Play`] prints.
///
/// ```
/// use cgt_core::{Game, NameMoves, Player};
///
/// assert_eq!(Game::UP.name_move(Player::Right, &Game::STAR), "move to *");
/// ```
pub trait NameMoves: Ruleset {
    /// One of `player`'s moves in this position, as an instruction such as "cut the edge 0-1".
    ///
    /// # Panics
    /// It may, if the move is not legal.
    fn name_move(&self, player: Player, mv: &Self::Move) -> String;
}

/// The text, picture and move names that a `P` keeps inside a [`Sum`](crate::Sum).
///
/// A sum erases the types of its components, so it cannot see which traits they implement.
/// [`Ruleset::presentation`] tells it.
#[derive(Debug)]
#[must_use]
pub struct Presentation<P: Ruleset> {
    pub(super) text: fn(&P, &mut fmt::Formatter<'_>) -> fmt::Result,
    pub(super) move_name: fn(&P, Player, &P::Move) -> String,
    pub(super) picture: fn(&P) -> Option<&dyn Draw>,
    pub(super) regions: Option<fn(&P) -> Vec<P>>,
}

impl<P: Ruleset> Presentation<P> {
    /// Positions and moves print by `Debug`, and the picture is the text.
    pub fn debug() -> Presentation<P> {
        Presentation {
            text: Debug::fmt,
            move_name: |_, _, mv| format!("play {mv:?}"),
            picture: |_| None,
            regions: None,
        }
    }

    /// Uses `Display`, [`NameMoves`] and [`Draw`].
    pub fn full() -> Presentation<P>
    where
        P: Display + NameMoves + Draw,
    {
        Presentation::debug().with_text().with_move_names().with_picture()
    }

    /// Prints positions by `Display`.
    pub fn with_text(self) -> Presentation<P>
    where
        P: Display,
    {
        Presentation { text: Display::fmt, ..self }
    }

    /// Names moves by [`NameMoves`].
    pub fn with_move_names(self) -> Presentation<P>
    where
        P: NameMoves,
    {
        Presentation { move_name: P::name_move, ..self }
    }

    /// Draws positions by [`Draw`].
    pub fn with_picture(self) -> Presentation<P>
    where
        P: Draw,
    {
        Presentation { picture: |position| Some(position), ..self }
    }

    /// Gives the regions that [`Solver::regions`](crate::Solver::regions) lists, whose values must add
    /// up to that of the position. It is for a ruleset whose [`split`](Ruleset::split), the default,
    /// leaves parts that a player would not recognise.
    pub fn with_regions(self, regions: fn(&P) -> Vec<P>) -> Presentation<P> {
        Presentation { regions: Some(regions), ..self }
    }
}

/// The player, the move in words, and what it leaves: `Left: cut the edge 1-2, leaving L`.
impl<P: NameMoves + Display> Display for Play<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.before().name_move(self.player(), self.mv());
        let (positions, others) = (self.after().positions(), self.after().others());
        let mut left: Vec<String> = positions.iter().map(P::to_string).collect();
        left.retain(|text| !text.is_empty());
        if !others.is_empty() {
            left.push(others.to_string());
        }
        let left = if left.is_empty() { "nothing".into() } else { left.join(" + ") };
        write!(f, "{}: {name}, leaving {left}", self.player())
    }
}
