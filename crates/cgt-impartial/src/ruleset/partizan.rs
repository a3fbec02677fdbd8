//! An impartial position as a partizan one.

use std::fmt;
use std::str::FromStr;

use cgt_core::{
    Draw, Game, Meter, NameMoves, Outcome, Parts, Player, Presentation, Result, Ruleset, Symmetry,
};

use crate::nimber::Nimber;
use crate::ruleset::{ImpartialRuleset, NameImpartialMoves};

/// Makes an impartial position a [`Ruleset`], in which Left and Right have the same moves.
///
/// It can then be a component of a [`Sum`](cgt_core::Sum) with any other game, and its value is a [`Game`].
/// It parses, prints and draws as the position does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Partizan<P>(pub P);

impl<P: ImpartialRuleset> Ruleset for Partizan<P> {
    type Move = P::Move;
    const IS_SPECIALIZED: bool = P::IS_SPECIALIZED;

    #[inline]
    fn moves(&self, _: Player) -> impl Iterator<Item = P::Move> {
        self.0.moves()
    }

    #[inline]
    fn play(&self, _: Player, mv: &P::Move, parts: &mut Parts<Self>) {
        parts.wrapped(Partizan, |parts| self.0.play(mv, parts));
    }

    fn presentation() -> Presentation<Self> {
        P::presentation()
    }

    fn allows_move(&self, _: Player, mv: &P::Move, meter: &mut Meter) -> Result<bool> {
        self.0.allows_move(mv, meter)
    }

    #[inline]
    fn split_tree(self, parts: &mut Parts<Self>) {
        parts.wrapped(Partizan, |parts| self.0.split_tree(parts));
    }

    #[inline]
    fn normalize_tree(&mut self) -> Symmetry {
        self.0.normalize_tree();
        Symmetry::Same
    }

    #[inline]
    fn split(self, parts: &mut Parts<Self>) {
        parts.wrapped(Partizan, |parts| self.0.split(parts));
    }

    #[inline]
    fn normalize(&mut self) -> Symmetry {
        self.0.normalize();
        Symmetry::Same
    }

    #[inline]
    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
        Ok(self.0.closed_form(meter)?.map(Game::from))
    }

    #[inline]
    fn known_outcome(&self, meter: &mut Meter) -> Result<Option<Outcome>> {
        Ok(self.0.is_p_position(meter)?.map(|lost| Outcome::from_first_moves(!lost, !lost)))
    }

    #[inline]
    fn is_impartial(&self) -> bool {
        true
    }

    #[inline]
    fn rank(&self, _: Player, mv: &P::Move) -> i32 {
        self.0.rank(mv)
    }

    #[inline]
    fn is_small(&self) -> bool {
        self.0.is_small()
    }

    fn moves_to(&self, _: Player, target: Game, meter: &mut Meter) -> Result<Option<Vec<P::Move>>> {
        match Nimber::try_from(target) {
            Ok(target) => self.0.moves_to(&target, meter),
            Err(_) => Ok(Some(Vec::new())),
        }
    }
}

impl<P: NameImpartialMoves> NameMoves for Partizan<P> {
    fn name_move(&self, _: Player, mv: &P::Move) -> String {
        self.0.name_move(mv)
    }
}

impl<P: Draw> Draw for Partizan<P> {
    fn to_text(&self) -> String {
        self.0.to_text()
    }

    fn to_svg(&self) -> String {
        self.0.to_svg()
    }

    fn to_tikz(&self) -> String {
        self.0.to_tikz()
    }

    fn scene(&self) -> cgt_core::picture::Scene {
        self.0.scene()
    }
}

impl<P: fmt::Display> fmt::Display for Partizan<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<P: FromStr> FromStr for Partizan<P> {
    type Err = P::Err;

    fn from_str(text: &str) -> Result<Partizan<P>, P::Err> {
        text.parse().map(Partizan)
    }
}
