//! Sequences of whole numbers that end, repeat, or repeat with increments.

mod cache;
mod chart;
mod period;
mod prediction;
mod repeats;
#[doc(hidden)]
pub mod rolling_hash;
mod text;

pub(crate) use cache::{Cache, Terms};
use cgt_core::{Budget, Error, Meter, Result};
pub use period::Period;
pub use prediction::Prediction;
pub(crate) use repeats::{Repeat, repeats};
pub(crate) use text::read_u64;

/// The most terms of one sequence that are held in memory.
pub(crate) const MAX_TERMS: usize = 2_000_000_000;

/// Rejects a count over [`MAX_TERMS`].
pub(crate) fn check_terms(count: impl TryInto<usize>) -> Result<usize> {
    count.try_into().ok().filter(|&count| count <= MAX_TERMS).ok_or_else(|| {
        Error::too_large(format_args!("at most {MAX_TERMS} terms of a sequence can be held"))
    })
}

/// A *head* of terms, then a *cycle* that repeats for ever. Each repetition adds to each of its
/// terms that term's *increment*. With an empty cycle the sequence is finite.
///
/// It prints and parses as the head, the cycle in brackets, and the increments unless all are 0.
/// `==` means the same head, cycle and increments.
///
/// | text | terms |
/// | --- | --- |
/// | `5, [1, 0]` | 5, 1, 0, 1, 0, … |
/// | `[3, 4](+10)` | 3, 4, 13, 14, 23, … |
/// | `[0, 1](+0, +2)` | 0, 1, 0, 3, 0, 5, … |
///
/// ```
/// let sequence: cgt_impartial::Sequence = "2, [16, 17, 30](+15)".parse()?;
/// assert!(sequence.terms().take(5).eq([2, 16, 17, 30, 31]));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sequence {
    /// The head, then the cycle.
    terms: Vec<u64>,
    head: usize,
    /// A single entry if all are equal; none if the cycle is empty.
    increments: Vec<u64>,
}

impl Sequence {
    /// The sequence of these parts. Give one increment for all of the cycle, or one for each term.
    ///
    /// # Errors
    /// The number of increments is neither 1 nor the length of the cycle.
    pub fn new(head: Vec<u64>, cycle: Vec<u64>, increments: Vec<u64>) -> Result<Sequence> {
        if increments.len() != 1 && increments.len() != cycle.len() {
            let (terms, given) = (cycle.len(), increments.len());
            return Err(Error::invalid(format_args!(
                "a cycle of {terms} terms needs one increment or {terms}, not {given}"
            )));
        }
        let (preperiod, mut terms) = (head.len(), head);
        terms.extend(cycle);
        Ok(Sequence::from_parts(preperiod, terms, increments))
    }

    pub(crate) fn from_parts(head: usize, terms: Vec<u64>, mut increments: Vec<u64>) -> Sequence {
        if increments.iter().all(|increment| *increment == increments[0]) {
            increments.truncate(usize::from(head < terms.len()));
        }
        Sequence { terms, head, increments }
    }

    /// The Grundy sequence with this period, whose first terms `values` lists.
    pub(crate) fn periodic(
        period: Period,
        values: impl FnOnce(usize) -> Result<Vec<u32>>,
        budget: &Budget,
    ) -> Result<Sequence> {
        let values = values(check_terms(period.preperiod() + period.period())?)?;
        let terms = Meter::new(budget, "terms").collect(values.into_iter().map(u64::from))?;
        Ok(Sequence::from_parts(period.preperiod() as usize, terms, vec![0]))
    }

    /// The terms before the cycle. Their number is the preperiod.
    pub fn head(&self) -> &[u64] {
        &self.terms[..self.head]
    }

    /// The terms of the cycle, as they first occur. Their number is the period.
    pub fn cycle(&self) -> &[u64] {
        &self.terms[self.head..]
    }

    /// What each term of the cycle gains on every repetition.
    pub fn increments(&self) -> impl ExactSizeIterator<Item = u64> {
        (0..self.cycle().len()).map(|at| self.increments[at % self.increments.len()])
    }

    /// The increment that all terms share, if they do: 0 for a periodic sequence, more for an
    /// arithmetic one.
    pub fn common_increment(&self) -> Option<u64> {
        (self.increments.len() == 1).then(|| self.increments[0])
    }

    /// Term `index`, counted from 0, unless the sequence has ended or the term overflows `u64`.
    pub fn get(&self, index: u64) -> Option<u64> {
        let Some(past) = index.checked_sub(self.head as u64) else {
            return Some(self.terms[index as usize]);
        };
        let repeats = past.checked_div(self.cycle().len() as u64)?;
        let at = (past % self.cycle().len() as u64) as usize;
        self.increments[at % self.increments.len()]
            .checked_mul(repeats)?
            .checked_add(self.cycle()[at])
    }

    /// All terms, until [`Sequence::get`] returns `None`.
    pub fn terms(&self) -> impl Iterator<Item = u64> {
        (0..).map_while(|index| self.get(index))
    }
}

/// A finite sequence.
impl FromIterator<u64> for Sequence {
    fn from_iter<I: IntoIterator<Item = u64>>(terms: I) -> Sequence {
        let terms = Vec::from_iter(terms);
        Sequence::from_parts(terms.len(), terms, Vec::new())
    }
}
