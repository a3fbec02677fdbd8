//! The start of a search, and the switch between boxed and monomorphised positions.

use super::Worker;
use super::search::Searcher;
use super::state::{Part, State};
use super::values::Unsplit;
use crate::ruleset::{AnyPosition, Term};
use crate::{Game, Parts, Player, Result, Ruleset, Sum};

/// A value with more ups or a larger nimber is handled by comparison, and its moves are not searched.
const MAX_SEARCHED: u64 = 256;

/// Whether `value` has too many followers to be searched.
pub(super) fn is_too_large_to_search(value: Game) -> bool {
    let fits = |(ups, nimber): (i64, u32)| ups.unsigned_abs().max(nimber.into()) <= MAX_SEARCHED;
    value.shape.has_lazy_follower() && !value.shape.small_up_star().is_some_and(fits)
}

/// A sum after the hooks: normalized pieces, and values.
#[derive(Default)]
struct Reduced {
    parts: Vec<Part<AnyPosition>>,
    values: Vec<Game>,
}

impl Worker {
    /// Whether `first` wins `sum` moving first.
    pub(super) fn wins(&mut self, sum: &Sum, first: Player) -> Result<bool> {
        if let Some(outcome) = sum.known_outcome(self.meter())? {
            return Ok(outcome.winner(first) == first);
        }
        let mut reduced = Reduced::default();
        sum.terms().try_for_each(|term| self.reduce(term.clone().seen_by(first), &mut reduced))?;
        let Reduced { parts, mut values } = reduced;

        // A sum can be far larger than its terms, so if there is nothing to search, the largest
        // term is compared with the others and not added to them.
        values.sort_by_key(|value| (value.shape.has_lazy_follower(), value.shape.height()));
        let too_large = values.iter().position(|&value| is_too_large_to_search(value));
        let apart = too_large.or(values.len().checked_sub(1).filter(|_| parts.is_empty()));
        let (plain, rest) = values.split_at(apart.unwrap_or(values.len()));
        let [plain, rest] = [plain, rest].map(|values| values.iter().copied().map(Term::Value));
        let mut state = State::new(self.value_of_terms(plain)?);
        parts.into_iter().for_each(|part| state.add(part));
        if apart.is_none() {
            return self.search(state);
        }
        let terms =
            state.parts.iter().map(|part| Term::Position(part.position.clone(), part.left()));
        let total = self.value_of_terms(terms.chain([Term::Value(state.value)]))?;
        let rest = self.value_of_terms(rest)?;
        Ok(!self.engine.le(total, -rest)?)
    }

    /// Splits and normalizes `term`, and whatever other types it splits into.
    fn reduce(&mut self, term: Term, reduced: &mut Reduced) -> Result<()> {
        let (unsplit, left) = match term {
            Term::Position(position, left) => (Unsplit(position), left),
            Term::Value(value) => {
                reduced.values.push(value);
                return Ok(());
            }
        };
        let split = |worker: &mut Worker| {
            let mut parts = Parts::new();
            unsplit.0.clone().split(&mut parts);
            for mut piece in parts.positions {
                worker.spend_move::<AnyPosition>()?;
                let viewer = left.under(piece.normalize());
                match piece.closed_form(worker.meter())? {
                    Some(value) => reduced.values.push(value.seen_by(viewer)),
                    None => reduced.parts.push(Part::new(piece, viewer)),
                }
            }
            parts.others.drain().try_for_each(|term| worker.reduce(term.seen_by(left), reduced))
        };
        self.visit(&unsplit, split).map(drop)
    }

    fn search(&mut self, state: State<AnyPosition>) -> Result<bool> {
        self.search_unboxed(&state).unwrap_or_else(|| {
            self.with(|searcher: &mut Searcher<AnyPosition>, worker| searcher.wins(state, worker))
        })
    }

    /// Uses the monomorphised search, which is much faster, if all parts have one type.
    pub(super) fn search_unboxed(&mut self, state: &State<AnyPosition>) -> Option<Result<bool>> {
        let (first, rest) = state.parts.split_first()?;
        let is_uniform = rest.iter().all(|part| part.position.kind() == first.position.kind());
        is_uniform.then(|| first.position.unboxed().search(&state.parts, state.value, self))?
    }

    /// Searches `state`, with `terms` added to it.
    pub(super) fn search_beside(
        &mut self,
        mut state: State<AnyPosition>,
        terms: Vec<Term>,
    ) -> Result<bool> {
        let mut reduced = Reduced::default();
        terms.into_iter().try_for_each(|term| self.reduce(term, &mut reduced))?;
        reduced.parts.into_iter().for_each(|part| state.add(part));
        state.value =
            self.value_of_terms(reduced.values.into_iter().chain([state.value]).map(Term::Value))?;
        self.search(state)
    }

    /// Searches `parts + value`, where every part is a `P`.
    pub(crate) fn search_as<P: Ruleset>(
        &mut self,
        parts: &[Part<AnyPosition>],
        value: Game,
    ) -> Result<bool> {
        let mut state = State::new(value);
        for part in parts {
            let position = part.position.get::<P>().expect("the caller has compared the types");
            state.add(Part::new(position.clone(), part.left()));
        }
        self.with(|searcher: &mut Searcher<P>, worker| searcher.wins(state, worker))
    }
}
