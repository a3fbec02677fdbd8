//! The search for who wins: depth first, and stopping at the first winning move.
//!
//! It looks up the states after all moves before it enters any, since one may be known to be lost
//! (the enhanced transposition cutoff). Where bounds settle most states, that costs more than it
//! saves as long as the best move wins. There the best move is searched first, by itself, and the
//! others meet the bounds before they are sorted, split or normalized.

mod reply;

use std::cmp::Reverse;
use std::ops::ControlFlow;

use reply::Reply;

use super::Worker;
use super::impartial::Regions;
use super::results::Results;
use super::shortcuts::BoundRecord;
use super::state::State;
use super::tables::Tables;
use super::values::Enumerator;
use super::worker::Algorithm;
use crate::table::Entry;
use crate::{Parts, Player, Result, Ruleset};

/// Moves are ranked in batches of this size, so that a position may have any number.
pub(super) const BATCH: usize = 512;

/// The rank of a move and its index in the list. It is not generic, so the sort is compiled once.
pub(super) type RankedMove = (Reverse<i32>, usize);

/// Its stacks hold the moves and replies of all states in progress, innermost last.
pub(super) struct Searcher<P: Ruleset> {
    pub(super) results: Results<P>,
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
        match self.settle(&mut state, &Player::BOTH, worker)? {
            ControlFlow::Continue(hash) => self.enter(&state, hash, may_defer, worker),
            ControlFlow::Break(wins) => Ok(Some(wins)),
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
        // Children that are only looked up are no progress, so the schedule counts none of them.
        state.parts.iter().for_each(|part| worker.met.add(part.unsigned_hash()));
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
        let relies_on_bounds = self.bounds.is_good();
        if relies_on_bounds && move_best_to_front(&mut self.ranked[start..]) {
            if self.push_reply_to(self.ranked[start].1, state, false, worker)? {
                return Ok(Some(true));
            }
            if self.replies.len() > first_reply
                && let Some(reply) = self.replies.pop()
                && self.opponent_wins(&reply, false, worker)? == Some(false)
            {
                return Ok(Some(true));
            }
            start += 1;
            self.drop_refuted(start, state, worker)?;
        }
        self.ranked[start..].sort_unstable();
        for at in start..self.ranked.len() {
            if self.push_reply_to(self.ranked[at].1, state, relies_on_bounds, worker)? {
                return Ok(Some(true));
            }
        }
        if is_last_batch {
            // Even a number's option must be tried, as the parts may add up to a number too.
            for option in state.value.raw_options(Player::Left) {
                let reply = State { value: -option, ..state.negated_without(usize::MAX) };
                if self.push_reply(reply, Vec::new(), &Player::BOTH, worker)? {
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

    /// Drops the ranked moves from `start` on that bounds show to lose.
    #[inline(never)]
    fn drop_refuted(&mut self, start: usize, state: &State<P>, worker: &mut Worker) -> Result<()> {
        let mut kept = start;
        for at in start..self.ranked.len() {
            worker.spend_move::<P>()?;
            let (moved, ref mv) = self.moves[self.ranked[at].1];
            let part = &state.parts[moved];
            part.position.play(part.left(), mv, &mut self.played);
            self.ranked[kept] = self.ranked[at];
            kept += usize::from(!self.refutes_played(state, moved, worker)?);
        }
        self.ranked.truncate(kept);
        Ok(())
    }
}

/// Returns whether there is a move.
#[inline]
fn move_best_to_front(moves: &mut [RankedMove]) -> bool {
    let best = moves.iter().enumerate().min_by_key(|(_, (rank, _))| *rank).map(|(at, _)| at);
    best.map(|at| moves.swap(0, at)).is_some()
}
