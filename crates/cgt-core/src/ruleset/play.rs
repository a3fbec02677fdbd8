//! A move together with the positions before and after it.

use std::sync::Arc;

use super::{Parts, Ruleset, Sum};
use crate::Player;

/// A move that [`Solver::winning_moves`](crate::Solver::winning_moves) found, and where it leads.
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
