//! Subtraction games with infinitely many moves.

mod pattern;
mod values;

use std::fmt;
use std::str::FromStr;

use cgt_core::{Budget, Error, ErrorKind, Result};
use pattern::Pattern;
use values::Values;

use crate::heap::{SubtractionSet, heaps, unproved};
use crate::sequence::{Prediction, Sequence, check_terms};

/// The subtraction game whose moves are `finite ∪ (starts + step·{0, 1, 2, …})`.
///
/// It prints and parses as a [`Sequence`] of its moves: `1, 3, 4, [6](+4)`.
///
/// ```
/// use cgt_core::Budget;
/// use cgt_impartial::PeriodicSet;
///
/// let set: PeriodicSet = "1, 4, [6, 7](+4)".parse()?;
/// let sequence = set.behaviour(1 << 20, &Budget::new())?.into_proved()?;
/// assert_eq!(sequence.to_string(), "[0, 1, 0, 1, 2, 0, 1](+2)");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PeriodicSet {
    finite: SubtractionSet,
    starts: SubtractionSet,
    step: u64,
}

/// What [`PeriodicSet::behaviour`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Behaviour {
    /// All Grundy values, with the least preperiod and period.
    Proved(Sequence),
    /// Nothing is proved. That a pattern always appears is Moriwaki's conjecture.
    #[non_exhaustive]
    NotSettled {
        /// How many heaps were computed.
        heaps: usize,
        /// The pattern of the later half of them, if there is one.
        candidate: Option<Prediction<Sequence>>,
    },
}

impl Behaviour {
    /// The proved sequence.
    ///
    /// # Errors
    /// There is none. The error describes the candidate.
    pub fn into_proved(self) -> Result<Sequence> {
        let (heaps, candidate) = match self {
            Behaviour::Proved(sequence) => return Ok(sequence),
            Behaviour::NotSettled { heaps, candidate } => (heaps, candidate),
        };
        let error =
            Error::new(ErrorKind::NotSettled, format_args!("not settled after {heaps} heaps"));
        Err(match candidate.as_ref().map(Prediction::claim) {
            Some(best) => error.with_note(describe(best.head().len(), best.cycle().len())),
            None => error.with_note("no pattern appears"),
        })
    }
}

fn describe(preperiod: usize, period: usize) -> String {
    format!("the best candidate has preperiod {preperiod} and period {period}")
}

impl PeriodicSet {
    /// The set of the `finite` moves, and of the `starts` plus any multiple of `step`.
    ///
    /// # Errors
    /// `step` is 0.
    pub fn new(finite: SubtractionSet, starts: SubtractionSet, step: u64) -> Result<PeriodicSet> {
        if step == 0 {
            return Err(Error::invalid("the step must be at least 1, not 0"));
        }
        Ok(PeriodicSet { step: if starts.moves().is_empty() { 1 } else { step }, finite, starts })
    }

    /// The moves of `set` and all terms of `more`, such as its predicted mory sequence.
    ///
    /// # Errors
    /// A term is 0, or the increments of `more` differ.
    pub fn joined(set: &SubtractionSet, more: &Sequence) -> Result<PeriodicSet> {
        let step = more.common_increment().or(more.cycle().is_empty().then_some(1));
        let step =
            step.ok_or_else(|| Error::invalid("the moves that repeat must share one increment"))?;
        let finite = SubtractionSet::new(set.moves().iter().chain(more.head()).copied())?;
        PeriodicSet::new(finite, SubtractionSet::new(more.cycle().iter().copied())?, step)
    }

    /// The Grundy values of the first `count` heaps, in time about `count · (|finite| + |starts|)`.
    ///
    /// # Errors
    /// The budget is spent, or `count` is over 2·10⁹.
    pub fn values(&self, count: usize, budget: &Budget) -> Result<Vec<u32>> {
        let mut values = Values::new(self);
        values.extend_to(count, &mut heaps(budget))?;
        Ok(values.into_vec())
    }

    /// Proves, from at most `most_heaps` values, that they are periodic, arithmetic or
    /// quasi-arithmetic: `g(n + p) = g(n) + q[(n - N) mod p]` for all `n >= N`.
    ///
    /// It takes about eight bytes a heap. Most small sets need fewer than a million.
    ///
    /// # Errors
    /// As [`PeriodicSet::values`]. Reaching `most_heaps` gives [`Behaviour::NotSettled`].
    pub fn behaviour(&self, most_heaps: usize, budget: &Budget) -> Result<Behaviour> {
        let (meter, mut values) = (&mut heaps(budget), Values::new(self));
        let (mut count, mut candidate) = (check_terms(most_heaps)?.min(64), None);
        loop {
            let search = values
                .extend_to(count, meter)
                .and_then(|()| Pattern::find(values.as_slice(), meter));
            candidate = search.map_err(unproved).map_err(|error| match candidate {
                Some(Pattern { preperiod, period }) => error.with_note(describe(preperiod, period)),
                None => error,
            })?;
            let values = values.as_slice();
            if let Some(pattern) = candidate.filter(|pattern| pattern.is_proved(values, self)) {
                return Ok(Behaviour::Proved(pattern.sequence(values, meter)?));
            }
            if count == most_heaps {
                let sequence =
                    candidate.map(|pattern| pattern.sequence(values, meter)).transpose()?;
                let candidate = sequence.map(|sequence| Prediction::new(sequence, "observation"));
                return Ok(Behaviour::NotSettled { heaps: count, candidate });
            }
            count = most_heaps.min(2 * count);
        }
    }
}

impl FromStr for PeriodicSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<PeriodicSet> {
        PeriodicSet::joined(&SubtractionSet::new([])?, &text.parse()?)
    }
}

impl fmt::Display for PeriodicSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (finite, starts) = (self.finite.moves(), self.starts.moves());
        Sequence::from_parts(finite.len(), [finite, starts].concat(), vec![self.step]).fmt(f)
    }
}
