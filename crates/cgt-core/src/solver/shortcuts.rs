//! What the search does to a state before it tries any move: it simplifies, and applies bounds.

use std::any::Any;
use std::ops::ControlFlow::{self, Break, Continue};

use super::Worker;
use super::root::is_too_large_to_search;
use super::schedule::Method;
use super::search::Searcher;
use super::state::State;
use crate::ruleset::AnyPosition;
use crate::table::hash;
use crate::value::store::{Offset, Shape};
use crate::{Game, Parts, Player, Result, Ruleset};

/// Two values are added only if their heights total at most this, or one is a number plus ups plus
/// a nimber. A larger sum costs more to find than its terms cost to search: with no limit, the
/// value of 6 by 6 Domineering takes twenty times as long.
const MAX_CARRIED_HEIGHT: u32 = 10;

/// Whether bounds have lately settled more than a quarter of the states that they were tried on.
#[derive(Default)]
pub(super) struct BoundRecord(i32);

impl BoundRecord {
    #[inline]
    fn record(&mut self, has_settled: bool) {
        self.0 = (self.0 + if has_settled { 3 } else { -1 }).clamp(-1000, 1000);
    }

    #[inline]
    pub(super) fn is_good(&self) -> bool {
        self.0 > 0
    }
}

impl<P: Ruleset> Searcher<P> {
    /// Simplifies `state`, and gives its result if that follows with no move tried, or else its hash.
    /// It tries the bounds in favour of the `bounded` players.
    #[inline(never)]
    pub(super) fn settle(
        &mut self,
        state: &mut State<P>,
        bounded: &[Player],
        worker: &mut Worker,
    ) -> Result<ControlFlow<bool, u64>> {
        if let Some(last) = self.replace_by_values(state, worker)? {
            return Ok(Break(!worker.engine.le(last, -state.value)?));
        }
        if state.parts.is_empty() {
            return Ok(Break(state.value.left_wins_first()));
        }
        if let [part] = &state.parts[..]
            && state.value == Game::ZERO
            && let Some(outcome) = part.position.known_outcome(worker.meter())?
        {
            return Ok(Break(outcome.winner(part.left()) == part.left()));
        }
        // This prefetches the slot, which arrives while the bounds are found.
        let hash = self.results.locate(state);
        // Most states follow a poor move, so the bound in Left's favour is tried first.
        for &player in bounded {
            let parts = state.parts.iter().map(|part| (&part.position, part.left()));
            if wins_by_bound(player, parts, state.value, worker)? {
                self.bounds.record(true);
                return Ok(Break(player == Player::Left));
            }
        }
        self.bounds.record(false);
        if !is_too_large_to_search(state.value) {
            return Ok(Continue(hash));
        }
        let mut total = Game::ZERO;
        for part in &state.parts {
            let value = self.value(&part.position, worker)?;
            total = worker.engine.add(total, value.seen_by(part.left()))?;
        }
        Ok(Break(!worker.engine.le(total, -state.value)?))
    }

    /// Whether bounds show that the move just played, in the part at `moved`, loses. What it left
    /// is discarded, and is not split or normalized, which would cost more than the bounds do.
    #[inline(always)]
    pub(super) fn refutes_played(
        &mut self,
        state: &State<P>,
        moved: usize,
        worker: &mut Worker,
    ) -> Result<bool> {
        let ([played], true) = (self.played.positions(), self.played.others.is_empty()) else {
            self.played = Parts::new();
            return Ok(false);
        };
        let parts = state.parts.iter().enumerate().map(|(at, part)| {
            (if at == moved { played } else { &part.position }, part.left().opponent())
        });
        let is_refuted = wins_by_bound(Player::Left, parts, -state.value, worker)?;
        self.played.positions.pop();
        if is_refuted {
            self.bounds.record(true);
        }
        Ok(is_refuted)
    }

    /// Replaces small parts by their values, and all impartial parts but one by their nimbers.
    /// The value of the last part is returned instead, since to compare is cheaper than to add.
    #[inline]
    fn replace_by_values(
        &mut self,
        state: &mut State<P>,
        worker: &mut Worker,
    ) -> Result<Option<Game>> {
        // A search for the winner does not evaluate its only part: that is the work it is meant
        // to save. A search for a value does, as it meets the part again beside other guesses.
        let wants_values = worker.method == Method::Search;
        let mut at = state.parts.len();
        while at > 0 && !state.value.shape.has_lazy_follower() {
            at -= 1;
            let part = &state.parts[at];
            let value = match (part.position.is_small(), wants_values) {
                (true, _) if wants_values || state.parts.len() > 1 => {
                    Some(self.value(&part.position, worker)?)
                }
                (false, false) => None,
                _ => self.enumerator.known(&part.position, hash(&part.position)),
            };
            match value.map(|value| value.seen_by(part.left())) {
                Some(value) if state.parts.len() == 1 => return Ok(Some(value)),
                Some(value) if is_cheap_to_add(state.value, value) => {
                    state.value = worker.engine.add(state.value, value)?;
                    state.parts.remove(at);
                }
                _ => {}
            }
        }
        while let Some(at) = lesser_impartial(state) {
            let nimber = self.nimber(&state.parts.remove(at).position, worker)?;
            state.value = worker.engine.add(state.value, nimber)?;
        }
        Ok(None)
    }

    /// The value of a normalized position.
    #[inline(never)]
    pub(super) fn value(&mut self, position: &P, worker: &mut Worker) -> Result<Game> {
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
}

#[inline]
fn is_cheap_to_add(g: Game, h: Game) -> bool {
    let (g, h) = (g.height(), h.height());
    g == 0 || h == 0 || g + h <= MAX_CARRIED_HEIGHT
}

/// Whether `player` wins `parts + value`, with Left to move, even if each part is only worth the
/// bound that `player` is sure of. Each part comes with the player in it whose moves Left has.
#[inline(always)]
fn wins_by_bound<'a, P: Ruleset>(
    player: Player,
    parts: impl Iterator<Item = (&'a P, Player)>,
    value: Game,
    worker: &mut Worker,
) -> Result<bool> {
    let mut total = Game::ZERO;
    for (position, left) in parts {
        let lead =
            rough_lead(value.seen_by(player)).saturating_add(rough_lead(total.seen_by(player)));
        let Some(bound) = position.bound_beside(player.seen_by(left), left, lead) else {
            return Ok(false);
        };
        let bound = bound.seen_by(left);
        total = total.quick_add(bound).map_or_else(|| worker.engine.add(total, bound), Ok)?;
    }
    let is_lost = total.quick_le(-value).map_or_else(|| worker.engine.le(total, -value), Ok)?;
    Ok(is_lost == (player == Player::Right))
}

/// About how many moves `value` is worth to Left. It errs low, so that bounds are refined enough.
#[inline(always)]
fn rough_lead(value: Game) -> i32 {
    let word = value.offset.as_inline().unwrap_or(0);
    (word - i32::from(value.shape != Shape::ZERO)) >> Offset::PLACES
}

/// Of the first two impartial parts, the smaller.
#[inline]
fn lesser_impartial<P: Ruleset>(state: &State<P>) -> Option<usize> {
    let mut impartial =
        state.parts.iter().enumerate().filter(|(_, part)| part.position.is_impartial());
    let pair = [impartial.next()?, impartial.next()?];
    pair.into_iter().min_by_key(|(_, part)| part.position.search_size()).map(|(at, _)| at)
}
