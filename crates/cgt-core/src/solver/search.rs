//! The search for who wins: depth first, and stopping at the first winning move.

use std::any::Any;
use std::cmp::Reverse;

use super::Worker;
use super::root::is_too_large_to_search;
use super::schedule::Method;
use super::state::{Part, State};
use super::tables::Tables;
use super::values::Enumerator;
use super::worker::Algorithm;
use crate::ruleset::{AnyPosition, Term};
use crate::table::{Entry, Table, hash};
use crate::{Game, Parts, Player, Result, Ruleset};

/// Moves are ranked in batches of this size, so that a position may have any number.
const BATCH: usize = 512;

/// The rank of a move and its index in the list. It is not generic, so the sort is compiled once.
pub(super) type RankedMove = (Reverse<i32>, usize);

pub(super) struct Searcher<P: Ruleset> {
    table: Table<State<P>, bool>,
    pub(super) enumerator: Enumerator<P>,
    played: Parts<P>,
    split: Parts<P>,
    /// The moves of all states in progress, each with the index of its part, and the order to try them in.
    moves: Vec<(usize, P::Move)>,
    ranked: Vec<RankedMove>,
}

impl<P: Ruleset> Algorithm for Searcher<P> {
    fn new(tables: &Tables) -> Result<Searcher<P>> {
        let (table, enumerator) = (tables.view()?, Enumerator::new(tables)?);
        Ok(Searcher {
            table,
            enumerator,
            played: Parts::new(),
            split: Parts::new(),
            moves: Vec::new(),
            ranked: Vec::new(),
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
        self.replace_by_values(&mut state, worker)?;
        if let Some(wins) = self.without_search(&state, worker)? {
            return Ok(Some(wins));
        }
        let hash = hash(&state);
        match self.table.get(hash, &state) {
            Entry::Known(wins) => return Ok(Some(wins)),
            Entry::Pending if may_defer => return Ok(None),
            _ if worker.is_shared => self.table.mark_pending(hash, &state, worker.meter())?,
            _ => {}
        }
        let (wins, cost) = worker.visit(&state, |worker| self.by_moves(&state, hash, worker))?;
        self.table.insert(hash, &state, wins, cost, worker.meter())?;
        Ok(Some(wins))
    }

    /// Replaces small parts by their values, and all impartial parts but one by their nimbers.
    #[inline]
    fn replace_by_values(&mut self, state: &mut State<P>, worker: &mut Worker) -> Result<()> {
        let mut at = state.parts.len();
        while at > 0 && !state.value.shape.has_lazy_follower() {
            at -= 1;
            let part = &state.parts[at];
            // A search for the winner does not evaluate its only part: that is the work it is meant
            // to save. A search for a value does, as it meets the part again beside other guesses.
            let wants_values = worker.method == Method::Search;
            let value = match (part.position.is_small(), wants_values) {
                (true, _) if wants_values || state.parts.len() > 1 => {
                    Some(self.value(&part.position, worker)?)
                }
                (false, false) => None,
                _ => self.enumerator.known(&part.position, hash(&part.position)),
            };
            if let Some(value) = value {
                state.value = worker.engine.add(state.value, value.seen_by(part.left()))?;
                state.parts.remove(at);
            }
        }
        while let Some(at) = lesser_impartial(state) {
            let nimber = self.nimber(state.parts.remove(at), worker)?;
            state.value = worker.engine.add(state.value, nimber)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn value(&mut self, position: &P, worker: &mut Worker) -> Result<Game> {
        if let Some(value) = (position as &dyn Any)
            .downcast_ref()
            .and_then(|any: &AnyPosition| any.unboxed().evaluate(worker))
        {
            return value;
        }
        let hash = hash(position);
        self.enumerator
            .known(position, hash)
            .map_or_else(|| self.enumerator.solve(position, hash, worker), Ok)
    }

    /// The one `*n` for which `part + *n` is lost: far cheaper than a mex (Lemoine and Viennot).
    #[inline(never)]
    pub(super) fn nimber(&mut self, part: Part<P>, worker: &mut Worker) -> Result<Game> {
        for heap in 0..32u8 {
            let mut state =
                State::new(Game::from_shape(crate::value::store::Shape::up_star(0, heap.into())?));
            let nimber = state.value;
            state.add(part.clone());
            if !self.wins(state, worker)? {
                return Ok(nimber);
            }
        }
        self.value(&part.position, worker)
    }

    /// The result, if it follows with no move tried.
    #[inline]
    fn without_search(&mut self, state: &State<P>, worker: &mut Worker) -> Result<Option<bool>> {
        if state.parts.is_empty() {
            return Ok(Some(state.value.left_wins_first()));
        }
        if let [part] = &state.parts[..]
            && state.value == Game::ZERO
            && let Some(outcome) = part.position.known_outcome(worker.meter())?
        {
            return Ok(Some(outcome.winner(part.left()) == part.left()));
        }
        // Left wins if she wins the lower bound, and loses if she loses the upper bound.
        // Most states follow a poor move, so the lower bound is tried first.
        'players: for player in Player::BOTH {
            let mut total = Game::ZERO;
            for part in &state.parts {
                let Some(bound) = part.position.bound(player.seen_by(part.left())) else {
                    continue 'players;
                };
                total = worker.engine.add(total, bound.seen_by(part.left()))?;
            }
            let wins = !worker.engine.le(total, -state.value)?;
            if wins == (player == Player::Left) {
                return Ok(Some(wins));
            }
        }
        if !is_too_large_to_search(state.value) {
            return Ok(None);
        }
        let mut total = Game::ZERO;
        for part in &state.parts {
            let value = self.value(&part.position, worker)?;
            total = worker.engine.add(total, value.seen_by(part.left()))?;
        }
        Ok(Some(!worker.engine.le(total, -state.value)?))
    }

    #[inline(never)]
    fn by_moves(&mut self, state: &State<P>, hash: u64, worker: &mut Worker) -> Result<bool> {
        let (start, first_ranked) = (self.moves.len(), self.ranked.len());
        let mut wins = None;
        'parts: for (at, part) in state.parts.iter().enumerate() {
            if at > 0 && state.parts[at - 1] == *part {
                continue;
            }
            // A local copy lets the compiler hoist the work common to all ranks out of the loop.
            let (position, mover) = (part.position.clone(), part.left());
            for mv in position.sensible_moves(mover) {
                worker.spend_move::<P>()?;
                let rank = position.rank(mover, &mv);
                self.ranked.push((Reverse(rank), self.moves.len()));
                self.moves.push((at, mv));
                if self.moves.len() - start == BATCH {
                    wins = self.try_moves(first_ranked, state, hash, worker)?;
                    self.moves.truncate(start);
                    if wins.is_some() {
                        break 'parts;
                    }
                }
            }
        }
        if wins.is_none() {
            wins = self.try_moves(first_ranked, state, hash, worker)?;
        }
        self.moves.truncate(start);
        self.ranked.truncate(first_ranked);
        if let Some(wins) = wins {
            return Ok(wins);
        }
        // Even a number's option must be tried, as the parts may add up to a number too.
        for option in state.value.raw_options(Player::Left) {
            let reply = State { value: -option, ..state.negated_without(usize::MAX) };
            if !self.wins(reply, worker)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Tries the ranked moves from `start` on, best first. Gives the result of `state` if that settles it.
    #[inline(never)]
    fn try_moves(
        &mut self,
        start: usize,
        state: &State<P>,
        hash: u64,
        worker: &mut Worker,
    ) -> Result<Option<bool>> {
        self.ranked[start..].sort_unstable();
        let listed = self.ranked.len();
        let mut next = start;
        while let Some(&ranked) = self.ranked.get(next) {
            let (part, mv) = self.moves[ranked.1].clone();
            // The best move most often wins, so no thread defers it.
            let may_defer = worker.is_shared && start < next && next < listed;
            match self.opponent_wins(state, part, &mv, may_defer, worker)? {
                Some(false) => return Ok(Some(true)),
                Some(true) => {}
                None => self.ranked.push(ranked),
            }
            if worker.is_shared
                && let Entry::Known(wins) = self.table.get(hash, state)
            {
                return Ok(Some(wins));
            }
            next += 1;
        }
        self.ranked.truncate(start);
        Ok(None)
    }

    /// The state that Right faces after Left's move in the part at `moved`, and any terms of other types.
    #[inline(never)]
    pub(super) fn reply(
        &mut self,
        state: &State<P>,
        moved: usize,
        mv: &P::Move,
        worker: &mut Worker,
    ) -> Result<(State<P>, Vec<Term>)> {
        worker.spend_move::<P>()?;
        let part = &state.parts[moved];
        let left = part.left().opponent();
        part.position.play(part.left(), mv, &mut self.played);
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

    /// Whether Right wins after Left's move in the part at `moved`.
    #[inline]
    fn opponent_wins(
        &mut self,
        state: &State<P>,
        moved: usize,
        mv: &P::Move,
        may_defer: bool,
        worker: &mut Worker,
    ) -> Result<Option<bool>> {
        let (reply, others) = self.reply(state, moved, mv, worker)?;
        if others.is_empty() {
            // The parts of a mixed state may now be of one type.
            let mixed = (&reply as &dyn Any).downcast_ref();
            if let Some(wins) = mixed.and_then(|state| worker.search_unboxed(state)) {
                return wins.map(Some);
            }
            return self.wins_unless_busy(reply, may_defer, worker);
        }
        let mut mixed = State::new(reply.value);
        reply.parts.iter().for_each(|part| mixed.add(erased(part)));
        worker.search_beside(mixed, others).map(Some)
    }
}

fn erased<P: Ruleset>(part: &Part<P>) -> Part<AnyPosition> {
    match (part as &dyn Any).downcast_ref::<Part<AnyPosition>>() {
        Some(part) => part.clone(),
        None => Part::new(AnyPosition::new(part.position.clone()), part.left()),
    }
}

/// Of the first two impartial parts, the one with fewer moves.
#[inline]
fn lesser_impartial<P: Ruleset>(state: &State<P>) -> Option<usize> {
    let mut impartial =
        state.parts.iter().enumerate().filter(|(_, part)| part.position.is_impartial());
    let pair = [impartial.next()?, impartial.next()?];
    let moves = |part: &Part<P>| part.position.moves(Player::Left).take(BATCH).count();
    pair.into_iter().min_by_key(|(_, part)| moves(part)).map(|(at, _)| at)
}
