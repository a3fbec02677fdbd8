//! From a move to the state that the opponent faces.

use std::any::Any;
use std::ops::ControlFlow;

use super::Searcher;
use crate::ruleset::{AnyPosition, Term};
use crate::solver::Worker;
use crate::solver::state::{Part, State};
use crate::{Player, Result, Ruleset};

/// The state that the opponent faces after a move, negated so that Left is to move again.
pub(super) struct Reply<P> {
    pub(super) state: State<P>,
    /// Terms of other types, which are to be added to the state.
    pub(super) others: Vec<Term>,
    /// The hash of the state, if it is simplified and belongs in this searcher's tables.
    pub(super) hash: Option<u64>,
}

impl<P: Ruleset> Searcher<P> {
    /// As `push_reply`, for the move at `index`, which may have passed `drop_refuted`.
    #[inline(never)]
    pub(super) fn push_reply_to(
        &mut self,
        index: usize,
        state: &State<P>,
        has_passed: bool,
        worker: &mut Worker,
    ) -> Result<bool> {
        let (moved, mv) = self.moves[index].clone();
        let (reply, others) = self.reply(state, moved, &mv, worker)?;
        // Bounds seldom show that a poor move wins, or more than before unless something split off.
        let has_split = reply.parts.len() != state.parts.len() || reply.value != -state.value;
        let bounded = match (has_passed, has_split) {
            (false, _) => &Player::BOTH[..],
            (true, true) => &[Player::Left],
            (true, false) => &[],
        };
        self.push_reply(reply, others, bounded, worker)
    }

    /// Pushes a reply, unless it is settled with no search. Returns whether it is settled as lost.
    #[inline(always)]
    pub(super) fn push_reply(
        &mut self,
        mut state: State<P>,
        others: Vec<Term>,
        bounded: &[Player],
        worker: &mut Worker,
    ) -> Result<bool> {
        let mut hash = None;
        let boxed = (&state as &dyn Any).downcast_ref::<State<AnyPosition>>();
        if others.is_empty() && !boxed.is_some_and(State::is_of_one_type) {
            match self.settle(&mut state, bounded, worker)? {
                ControlFlow::Break(wins) => return Ok(!wins),
                ControlFlow::Continue(located) => hash = Some(located),
            }
        }
        self.replies.push(Reply { state, others, hash });
        Ok(false)
    }

    /// The state that Right faces after Left's move in the part at `moved`, and any terms of other types.
    #[inline(never)]
    pub(in crate::solver) fn reply(
        &mut self,
        state: &State<P>,
        moved: usize,
        mv: &P::Move,
        worker: &mut Worker,
    ) -> Result<(State<P>, Vec<Term>)> {
        worker.spend_move::<P>()?;
        let part = &state.parts[moved];
        part.position.play(part.left(), mv, &mut self.played);
        let left = part.left().opponent();
        while let Some(position) = self.played.positions.pop() {
            position.split(&mut self.split);
        }
        let mut reply = state.negated_without(moved);
        while let Some(mut position) = self.split.positions.pop() {
            let viewer = left.under(position.normalize());
            match position.closed_form(worker.meter())? {
                Some(value) => {
                    reply.value = worker.engine.add(reply.value, value.seen_by(viewer))?
                }
                None => reply.add(Part::new(position, viewer)),
            }
        }
        let mut others = Vec::new();
        for sum in [&mut self.played.others, &mut self.split.others] {
            if !sum.is_empty() {
                worker.separate_values(sum, left, &mut reply.value, &mut others)?;
            }
        }
        Ok((reply, others))
    }

    #[inline]
    pub(super) fn opponent_wins(
        &mut self,
        reply: &Reply<P>,
        may_defer: bool,
        worker: &mut Worker,
    ) -> Result<Option<bool>> {
        match reply.hash {
            Some(hash) => self.enter(&reply.state, hash, may_defer, worker),
            None => self.wins_with_other_types(reply, may_defer, worker),
        }
    }

    /// Hands a reply to the searcher for the types that it now has.
    #[cold]
    fn wins_with_other_types(
        &mut self,
        Reply { state, others, .. }: &Reply<P>,
        may_defer: bool,
        worker: &mut Worker,
    ) -> Result<Option<bool>> {
        if others.is_empty() {
            return match worker.search_if_boxed(state) {
                Some(wins) => wins.map(Some),
                None => self.wins_unless_busy(state.clone(), may_defer, worker),
            };
        }
        let mut mixed = State::new(state.value);
        state.parts.iter().for_each(|part| mixed.add(erased(part)));
        worker.search_beside(mixed, others.clone()).map(Some)
    }
}

impl Worker {
    /// Uses the monomorphised search, if `state` has boxed parts that are all of one type.
    pub(in crate::solver) fn search_if_boxed(&mut self, state: &dyn Any) -> Option<Result<bool>> {
        self.search_unboxed(state.downcast_ref()?)
    }
}

fn erased<P: Ruleset>(part: &Part<P>) -> Part<AnyPosition> {
    match (part as &dyn Any).downcast_ref::<Part<AnyPosition>>() {
        Some(part) => part.clone(),
        None => Part::new(AnyPosition::new(part.position.clone()), part.left()),
    }
}
