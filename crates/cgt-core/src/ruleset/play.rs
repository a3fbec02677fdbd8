//! A move together with the positions before and after it.

use std::fmt::Debug;
use std::sync::Arc;

use super::{NameMoves, Parts, Ruleset, Sum};
use crate::{Budget, Error, Meter, Player, Result};

/// A legal move, and where it leads. [`Solver::winning_moves`](crate::Solver::winning_moves) returns these.
#[derive(Clone, Debug)]
pub struct Play<P: Ruleset> {
    /// Shared by all plays from one position, which may be large.
    before: Arc<P>,
    player: Player,
    mv: P::Move,
    after: Parts<P>,
}

impl<P: Ruleset> Play<P> {
    pub(crate) fn new(before: impl Into<Arc<P>>, player: Player, mv: P::Move) -> Play<P> {
        let (before, mut after) = (before.into(), Parts::new());
        before.play(player, &mv, &mut after);
        Play { before, player, mv, after }
    }

    /// Plays a move that may be illegal, such as one from a user. See [`Ruleset::allows_move`].
    ///
    /// ```
    /// use cgt_core::{Budget, Game, Play, Player};
    ///
    /// let play = |option| Play::checked(&Game::UP, Player::Right, option, &Budget::new());
    /// assert_eq!(play(Game::STAR)?.after().positions(), [Game::STAR]);
    /// assert_eq!(play(Game::ONE).unwrap_err().to_string(), "1 is not a legal move for Right");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The move is illegal, or the budget is spent.
    pub fn checked(position: &P, player: Player, mv: P::Move, budget: &Budget) -> Result<Play<P>> {
        if !position.allows_move(player, &mv, &mut Meter::new(budget, "moves"))? {
            return Err(Error::invalid(format_args!("{mv:?} is not a legal move for {player}")));
        }
        Ok(Play::new(position.clone(), player, mv))
    }

    /// Plays the move that [`NameMoves`] calls `name`, ignoring case and extra white space.
    ///
    /// # Errors
    /// No legal move has that name, or the budget is spent.
    ///
    /// # Cost
    /// It lists the moves up to that one. Where they are too many, use [`Play::checked`].
    pub fn named(position: &P, player: Player, name: &str, budget: &Budget) -> Result<Play<P>>
    where
        P: NameMoves,
    {
        let plain = |name: &str| name.split_whitespace().collect::<Vec<_>>().join(" ");
        let (name, mut meter) = (plain(name), Meter::new(budget, "moves"));
        let is_it =
            |mv: &P::Move| plain(&position.name_move(player, mv)).eq_ignore_ascii_case(&name);
        let mv = find(position.moves(player), is_it, &mut meter)?.ok_or_else(|| {
            Error::invalid(format_args!("`{name:.100}` is not a legal move for {player}"))
        })?;
        Ok(Play::new(position.clone(), player, mv))
    }

    /// Who moves.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The move.
    pub fn mv(&self) -> &P::Move {
        &self.mv
    }

    /// The position that the move is made in.
    pub fn before(&self) -> &P {
        &self.before
    }

    /// What is left after the move.
    pub fn after(&self) -> &Parts<P> {
        &self.after
    }

    /// What is left after the move, as one position for the solver.
    pub fn to_sum(&self) -> Sum {
        self.after.clone().into_sum()
    }
}

/// Whether one of `moves` has the `Debug` text of `mv`. A move need not implement `PartialEq`.
#[doc(hidden)]
pub fn is_listed<M: Debug>(
    moves: impl Iterator<Item = M>,
    mv: &M,
    meter: &mut Meter,
) -> Result<bool> {
    let text = format!("{mv:?}");
    Ok(find(moves, |other| format!("{other:?}") == text, meter)?.is_some())
}

pub(super) fn find<M>(
    moves: impl Iterator<Item = M>,
    is_it: impl Fn(&M) -> bool,
    meter: &mut Meter,
) -> Result<Option<M>> {
    for mv in moves {
        meter.advance(1)?;
        if is_it(&mv) {
            return Ok(Some(mv));
        }
    }
    Ok(None)
}
