//! The search for who wins: depth first, and stopping at the first winning move.
//!
//! It looks up the states after all moves before it enters any, since one may be known to be lost
//! (the enhanced transposition cutoff). Where bounds settle most states, that costs more than it
//! saves as long as the best move wins. There the best move is searched first, by itself.

use std::any::Any;
use std::cmp::Reverse;

use super::Worker;
use super::impartial::Regions;
use super::results::Results;
use super::shortcuts::BoundRecord;
use super::state::{Part, State};
use super::tables::Tables;
use super::values::Enumerator;
use super::worker::Algorithm;
use crate::ruleset::{AnyPosition, Term};
use crate::table::Entry;
use crate::{Parts, Player, Result, Ruleset};

/// Moves are ranked in batches of this size, so that a position may have any number.
pub(super) const BATCH: usize = 512;

/// The rank of a move and its index in the list. It is not generic, so the sort is compiled once.
pub(super) type RankedMove = (Reverse<i32>, usize);

/// The state that the opponent faces after a move, negated so that Left is to move again.
struct Reply<P> {
    state: State<P>,
    /// Terms of other types, which are to be added to the state.
    others: Vec<Term>,
    /// The hash of the state, if it is simplified and belongs in this searcher's tables.
    hash: Option<u64>,
}

/// Its stacks hold the moves and replies of all states in progress, innermost last.
pub(super) struct Searcher<P: Ruleset> {
    results: Results<P>,
    pub(super) enumerator: Enumerator<P>,
    pub(super) regions: Regions<P>,
    pub(super) bounds: BoundRecord,
    pub(super) played: Parts<P>,
    split: Parts<P>,
    /// Each move with the index of its part.
    moves: Vec<(usize, P::Move)>,
    ranked: Vec<RankedMove>,
    replies: Vec<Reply<P>>,
}

impl<P: Ruleset> Algorithm for Searcher<P> {
    fn new(tables: &Tables) -> Result<Searcher<P>> {
        Ok(Searcher {
            results: Results::new(tables)?,
            enumerator: Enumerator::new(tables)?,
            regions: Regions::new(tables)?,
            bounds: BoundRecord::default(),
            played: Parts::new(),
            split: Parts::new(),
            moves: Vec::new(),
            ranked: Vec::new(),
            replies: Vec::new(),
        })
    }
}

impl<P: Ruleset> Searcher<P> {
    /// Whether Left wins `state` moving first.
    pub(super) fn wins(&mut self, state: State<P>, worker: &mut Worker) -> Result<bool> {
        Ok(self.wins_unless_busy(state, false, worker)? == Some(true))
    }

    /// As `wins`, but if `may_defer`, gives `None` for a state that another thread is working on.
    #[inline(never)]
    pub(super) fn wins_unless_busy(
        &mut self,
        mut state: State<P>,
        may_defer: bool,
        worker: &mut Worker,
    ) -> Result<Option<bool>> {
        match self.settle(&mut state, worker)? {
            None => self.enter(&state, self.results.locate(&state), may_defer, worker),
            settled => Ok(settled),
        }
    }

    /// As `wins_unless_busy`, for a state that `settle` has left open.
    #[inline(never)]
    fn enter(
        &mut self,
        state: &State<P>,
        hash: u64,
        may_defer: bool,
        worker: &mut Worker,
    ) -> Result<Option<bool>> {
        if let Some((region, heap)) = state.as_region_and_heap() {
            return Ok(self.has_nimber(region, heap, may_defer, worker)?.map(|has| !has));
        }
        match self.results.get(hash, state) {
            Entry::Known(wins) => return Ok(Some(wins)),
            Entry::Pending if may_defer => return Ok(None),
            _ if worker.is_shared => self.results.mark_pending(hash, state, worker.meter())?,
            _ => {}
        }
        let (wins, cost) = worker.visit(state, |worker| self.by_moves(state, hash, worker))?;
        self.results.insert(hash, state, wins, cost, worker.meter())?;
        Ok(Some(wins))
    }

    /// Whether Left has a winning move in `state`.
    pub(super) fn has_winning_move(
        &mut self,
        state: &State<P>,
        worker: &mut Worker,
    ) -> Result<bool> {
        self.by_moves(state, self.results.locate(state), worker)
    }

    #[inline(never)]
    fn by_moves(&mut self, state: &State<P>, hash: u64, worker: &mut Worker) -> Result<bool> {
        let (first_move, first_ranked) = (self.moves.len(), self.ranked.len());
        let first_reply = self.replies.len();
        let wins = 'search: {
            for (at, part) in state.parts.iter().enumerate() {
                if at > 0 && state.parts[at - 1] == *part {
                    continue;
                }
                // A local copy lets the compiler hoist the work common to all ranks out of the loop.
                let (position, mover) = (part.position.clone(), part.left());
                let rank = position.ranker(mover);
                for mv in position.sensible_moves(mover) {
                    worker.spend_move::<P>()?;
                    self.ranked.push((Reverse(rank(&mv)), self.moves.len()));
                    self.moves.push((at, mv));
                    if self.moves.len() - first_move == BATCH {
                        if let Some(wins) =
                            self.try_moves(first_ranked, false, state, hash, worker)?
                        {
                            break 'search wins;
                        }
                        self.moves.truncate(first_move);
                        self.ranked.truncate(first_ranked);
                        self.replies.truncate(first_reply);
                    }
                }
            }
            self.try_moves(first_ranked, true, state, hash, worker)? == Some(true)
        };
        self.moves.truncate(first_move);
        self.ranked.truncate(first_ranked);
        self.replies.truncate(first_reply);
        Ok(wins)
    }

    /// Tries the ranked moves from `start` on, best first, and after the last batch the moves in the
    /// value. Gives the result of `state` if that settles it.
    #[inline(never)]
    fn try_moves(
        &mut self,
        mut start: usize,
        is_last_batch: bool,
        state: &State<P>,
        hash: u64,
        worker: &mut Worker,
    ) -> Result<Option<bool>> {
        let first_reply = self.replies.len();
        if self.bounds.is_good() && move_best_to_front(&mut self.ranked[start..]) {
            if self.push_reply_to(self.ranked[start].1, state, worker)? {
                return Ok(Some(true));
            }
            if self.replies.len() > first_reply
                && let Some(reply) = self.replies.pop()
                && self.opponent_wins(&reply, false, worker)? == Some(false)
            {
                return Ok(Some(true));
            }
            start += 1;
        }
        self.ranked[start..].sort_unstable();
        for at in start..self.ranked.len() {
            if self.push_reply_to(self.ranked[at].1, state, worker)? {
                return Ok(Some(true));
            }
        }
        if is_last_batch {
            // Even a number's option must be tried, as the parts may add up to a number too.
            for option in state.value.raw_options(Player::Left) {
                let reply = State { value: -option, ..state.negated_without(usize::MAX) };
                if self.push_reply(reply, Vec::new(), worker)? {
                    return Ok(Some(true));
                }
            }
        }
        let is_lost = |reply: &Reply<P>| {
            reply
                .hash
                .is_some_and(|hash| self.results.get(hash, &reply.state) == Entry::Known(false))
        };
        if self.replies[first_reply..].iter().any(is_lost) {
            return Ok(Some(true));
        }
        self.search_replies(first_reply, state, hash, worker)
    }

    /// Searches the replies from `start` on, in order. Gives the result of `state` if that settles it.
    #[inline]
    fn search_replies(
        &mut self,
        start: usize,
        state: &State<P>,
        hash: u64,
        worker: &mut Worker,
    ) -> Result<Option<bool>> {
        let listed = self.replies.len();
        let mut next = start;
        while let Some(slot) = self.replies.get_mut(next) {
            let taken = Reply { state: State::new(state.value), others: Vec::new(), hash: None };
            let reply = std::mem::replace(slot, taken);
            // The best move most often wins, so no thread defers it.
            let may_defer =
                worker.is_shared && (start < next || self.bounds.is_good()) && next < listed;
            match self.opponent_wins(&reply, may_defer, worker)? {
                Some(false) => return Ok(Some(true)),
                Some(true) => {}
                None => self.replies.push(reply),
            }
            if worker.is_shared
                && let Entry::Known(wins) = self.results.get(hash, state)
            {
                return Ok(Some(wins));
            }
            next += 1;
        }
        Ok(None)
    }

    /// As `push_reply`, for the move at `index`.
    #[inline(never)]
    fn push_reply_to(
        &mut self,
        index: usize,
        state: &State<P>,
        worker: &mut Worker,
    ) -> Result<bool> {
        worker.spend_move::<P>()?;
        let (moved, ref mv) = self.moves[index];
        let part = &state.parts[moved];
        part.position.play(part.left(), mv, &mut self.played);
        if self.bounds.is_good() && self.is_refuted_by_bound(state, moved, worker)? {
            self.played.positions.clear();
            return Ok(false);
        }
        let (reply, others) = self.reply_to_played(state, moved, worker)?;
        self.push_reply(reply, others, worker)
    }

    /// Pushes a reply, unless it is settled with no search. Returns whether it is settled as lost.
    #[inline]
    fn push_reply(
        &mut self,
        mut state: State<P>,
        others: Vec<Term>,
        worker: &mut Worker,
    ) -> Result<bool> {
        let mut hash = None;
        let boxed = (&state as &dyn Any).downcast_ref::<State<AnyPosition>>();
        if others.is_empty() && !boxed.is_some_and(State::is_of_one_type) {
            if let Some(wins) = self.settle(&mut state, worker)? {
                return Ok(!wins);
            }
            hash = Some(self.results.locate(&state));
        }
        self.replies.push(Reply { state, others, hash });
        Ok(false)
    }

    /// The state that Right faces after Left's move in the part at `moved`, and any terms of other types.
    #[inline]
    pub(super) fn reply(
        &mut self,
        state: &State<P>,
        moved: usize,
        mv: &P::Move,
        worker: &mut Worker,
    ) -> Result<(State<P>, Vec<Term>)> {
        worker.spend_move::<P>()?;
        let part = &state.parts[moved];
        part.position.play(part.left(), mv, &mut self.played);
        self.reply_to_played(state, moved, worker)
    }

    /// As `reply`, for the move just played.
    #[inline(never)]
    fn reply_to_played(
        &mut self,
        state: &State<P>,
        moved: usize,
        worker: &mut Worker,
    ) -> Result<(State<P>, Vec<Term>)> {
        let left = state.parts[moved].left().opponent();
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
                None => {
                    let part = Part::new(position, viewer);
                    worker.met.add(part.unsigned_hash());
                    reply.add(part);
                }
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
    fn opponent_wins(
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
    pub(super) fn search_if_boxed(&mut self, state: &dyn Any) -> Option<Result<bool>> {
        self.search_unboxed(state.downcast_ref()?)
    }
}

/// Returns whether there is a move.
#[inline]
fn move_best_to_front(moves: &mut [RankedMove]) -> bool {
    let best = moves.iter().enumerate().min_by_key(|(_, (rank, _))| *rank).map(|(at, _)| at);
    best.map(|at| moves.swap(0, at)).is_some()
}

fn erased<P: Ruleset>(part: &Part<P>) -> Part<AnyPosition> {
    match (part as &dyn Any).downcast_ref::<Part<AnyPosition>>() {
        Some(part) => part.clone(),
        None => Part::new(AnyPosition::new(part.position.clone()), part.left()),
    }
}
