//! Moves, as the `Move` and `RankedMove` of Python.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use super::sum::Sum;
use super::{Position, ask, simplest};
use crate::base::rs::{self, NameMoves, Parts, Play, Ruleset, SumMove, analysis::RankedMove};
use crate::base::{Limits, Number, Object, Player, listed, make};

/// A move with its words, which are found during the call, as they may need a user's code.
pub struct Move {
    player: rs::Player,
    words: String,
    component: usize,
    after: rs::Sum,
    /// The stop that it leads to, and whether it wins.
    rank: Option<(rs::Dyadic, bool)>,
}

impl Move {
    fn new(before: &rs::Sum, player: rs::Player, mv: &SumMove) -> Move {
        let mut parts = Parts::new();
        before.play(player, mv, &mut parts);
        let (words, after) = (before.name_move(player, mv), parts.positions()[0].clone());
        Move { player, words, component: mv.component(), after, rank: None }
    }

    pub fn of(play: &Play<rs::Sum>) -> Move {
        Move::new(play.before(), play.player(), play.mv())
    }

    pub fn all(plays: Vec<Play<rs::Sum>>) -> Vec<Move> {
        plays.iter().map(Move::of).collect()
    }

    pub fn ranked(moves: Vec<RankedMove<rs::Sum>>) -> Vec<Move> {
        let rank = |mv: &RankedMove<_>| Some((mv.stop().clone(), mv.wins()));
        moves.iter().map(|mv| Move { rank: rank(mv), ..Move::of(mv.play()) }).collect()
    }

    /// A move in a `Sum` leaves a `Sum` with the same components.
    pub fn object(self, made_in: &Bound<'_, Position>) -> PyResult<Object> {
        let py = made_in.py();
        let result = match made_in.is_instance_of::<Sum>() {
            true => Sum::object(py, self.after)?,
            false => simplest(py, &self.after)?,
        };
        let (player, words, at) = (Player(self.player).object(py)?, self.words, self.component);
        match self.rank {
            None => make(py, "Move", (player, words, result, at)),
            Some((stop, wins)) => {
                make(py, "RankedMove", (player, words, result, at, Number(stop), wins))
            }
        }
    }
}

pub fn objects(made_in: &Bound<'_, Position>, moves: Vec<Move>) -> PyResult<Vec<Object>> {
    moves.into_iter().map(|mv| mv.object(made_in)).collect()
}

/// The player who moves, which may be left out in an impartial position.
pub fn mover(position: &Bound<'_, Position>, player: Option<Player>) -> PyResult<rs::Player> {
    match player {
        Some(player) => Ok(player.0),
        None if Position::sum(position)?.is_impartial() => Ok(rs::Player::Left),
        None => Err(PyTypeError::new_err("the ruleset is partizan, so pass LEFT or RIGHT")),
    }
}

#[pymethods]
impl Position {
    /// Every legal move of `player`, who may be left out if the position is impartial.
    #[pyo3(signature = (player=None, **limits))]
    fn moves(
        slf: &Bound<'_, Self>,
        player: Option<Player>,
        limits: Option<Limits>,
    ) -> PyResult<Vec<Object>> {
        let player = mover(slf, player)?;
        let moves = ask(slf, limits, |sum, budget| {
            let moves = listed(sum.moves(player), budget)?;
            listed(moves.iter().map(|mv| Move::new(sum, player, mv)), budget)
        });
        objects(slf, moves?)
    }

    /// The legal move of `player` that has these words, as in `Move.words`.
    #[pyo3(signature = (player, words, **limits))]
    fn play(
        slf: &Bound<'_, Self>,
        player: Player,
        words: &str,
        limits: Option<Limits>,
    ) -> PyResult<Object> {
        ask(slf, limits, |sum, budget| Ok(Move::of(&Play::named(sum, player.0, words, budget)?)))?
            .object(slf)
    }
}
