//! The start of a search, and the switch between boxed and monomorphised positions.

use std::ops::ControlFlow;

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
#[derive(Clone, Default)]
pub(super) struct Reduced {
    pub(super) parts: Vec<Part<AnyPosition>>,
    pub(super) values: Vec<Game>,
}

impl Worker {
    /// Whether `first` wins `sum` moving first. A long sum is returned instead, as `first` sees it.
    pub(super) fn wins_unless_long(
        &mut self,
        sum: &Sum,
        first: Player,
    ) -> Result<ControlFlow<bool, Reduced>> {
        if let Some(outcome) = sum.known_outcome(self.meter())? {
            return Ok(ControlFlow::Break(outcome.winner(first) == first));
        }
        let reduced = self.reduce_all(sum.terms().map(|term| term.clone().seen_by(first)))?;
        if reduced.is_long() {
            return Ok(ControlFlow::Continue(reduced));
        }
        self.left_wins_reduced(reduced).map(ControlFlow::Break)
    }

    /// Whether Left wins `sum` moving first.
    pub(super) fn left_wins_reduced(&mut self, sum: Reduced) -> Result<bool> {
        let Reduced { parts, mut values } = sum;
        if parts.is_empty() || values.iter().any(|&value| is_too_large_to_search(value)) {
            for part in parts {
                let term = Term::Position(part.position.clone(), part.left());
                values.push(self.value_of_terms([term].into_iter())?);
            }
            return self.left_wins_values(&values);
        }
        values.sort_by_key(|value| (value.shape.has_lazy_follower(), value.shape.height()));
        let mut state = State::new(self.value_of_terms(values.into_iter().map(Term::Value))?);
        parts.into_iter().for_each(|part| state.add(part));
        self.search(state)
    }

    /// Splits and normalizes `terms`, and cancels parts against their negatives.
    pub(super) fn reduce_all(&mut self, terms: impl IntoIterator<Item = Term>) -> Result<Reduced> {
        let mut reduced = Reduced::default();
        terms.into_iter().try_for_each(|term| self.reduce(term, &mut reduced))?;
        let mut state = State::new(Game::ZERO);
        for part in reduced.parts {
            self.meter().spend(state.parts.len() as u64)?;
            state.add(part);
        }
        Ok(Reduced { parts: state.parts.into_vec(), ..reduced })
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
