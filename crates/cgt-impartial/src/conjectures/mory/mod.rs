//! Mory sequences: add the period of a set to it as a move, and repeat.

pub mod theorems;

use cgt_core::{Budget, Meter, Result};

use crate::heap::{SubtractionSet, heaps};

/// The mory sequence of a set, one proved term at a time. See [`SubtractionSet::mory`].
///
/// It ends after its first error. The terms found stay in [`Mory::terms`], and [`Mory::resume`]
/// continues from them.
#[derive(Debug)]
pub struct Mory {
    set: SubtractionSet,
    terms: Vec<u64>,
    /// `None` once an error has ended the sequence.
    meter: Option<Meter>,
}

impl SubtractionSet {
    /// The mory sequence (Moriwaki, 2025): take the least period, add it to the set, and repeat.
    ///
    /// All terms share the budget, whose clock starts now. An irregular sequence soon becomes
    /// expensive, as each term costs a search of its own.
    ///
    /// ```
    /// use cgt_core::{Budget, Result};
    /// use cgt_impartial::SubtractionSet;
    ///
    /// let mory = SubtractionSet::new([2, 13])?.mory(&Budget::new());
    /// assert_eq!(mory.take(5).collect::<Result<Vec<_>>>()?, [15, 54, 56, 136, 3864]);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    pub fn mory(&self, budget: &Budget) -> Mory {
        Mory { set: self.clone(), terms: Vec::new(), meter: Some(heaps(budget)) }
    }
}

impl Mory {
    /// The terms found so far.
    pub fn terms(&self) -> &[u64] {
        &self.terms
    }

    /// Continues from the terms found, under a new budget.
    pub fn resume(&mut self, budget: &Budget) {
        self.meter = Some(heaps(budget));
    }

    fn next_term(&mut self, meter: &mut Meter) -> Result<u64> {
        meter.check()?;
        let term = self.set.period_length(meter)?;
        self.set = SubtractionSet::new(self.set.moves().iter().copied().chain([term]))?;
        self.terms.push(term);
        Ok(term)
    }
}

impl Iterator for Mory {
    type Item = Result<u64>;

    fn next(&mut self) -> Option<Result<u64>> {
        let mut meter = self.meter.take()?;
        let term = self.next_term(&mut meter);
        self.meter = term.is_ok().then_some(meter);
        let number = self.terms.len() + 1;
        Some(term.map_err(|error| error.at_place(format_args!("mory term {number}"))))
    }
}
