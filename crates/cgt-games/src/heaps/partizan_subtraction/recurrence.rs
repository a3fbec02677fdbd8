//! Sequences in which each term depends on those one move away, and their periods.
//!
//! The last `m` terms, for the largest move `m`, decide all later ones. So when such a window
//! recurs, the sequence is periodic from there on: that is the proof of every period here.

use std::hash::{BuildHasher, Hash};

use cgt_core::{BigUint, Meter, Result};
use cgt_impartial::rolling_hash;
use hashbrown::DefaultHashBuilder;

/// Left's moves and Right's.
pub(super) type Sets = [Vec<usize>; 2];

/// The outcome or the value of a heap, which is computed from those of its options.
pub(super) trait Term: Copy + Eq + Hash {
    fn from_options<I: Iterator<Item = Self>>(options: [I; 2], meter: &mut Meter) -> Result<Self>;
}

/// The terms of heaps 0, 1, 2, …, of which only the last window is kept.
#[derive(Clone)]
pub(super) struct Window<'a, T> {
    sets: &'a Sets,
    /// The heap whose term comes next.
    pub(super) heap: u64,
    /// A ring buffer whose oldest term is at `oldest`. `None` stands for a heap below 0.
    terms: Vec<Option<T>>,
    oldest: usize,
    hasher: DefaultHashBuilder,
    /// The rolling hash of the window, and the weight of its length.
    hash: u64,
    weight: u64,
}

impl<'a, T: Term> Window<'a, T> {
    pub(super) fn new(sets: &'a Sets, meter: &Meter) -> Result<Window<'a, T>> {
        let largest = sets.iter().flatten().copied().max().unwrap_or(1);
        // A search for a period holds three windows.
        meter.reserve(3 * (largest * size_of::<Option<T>>()) as u64)?;
        let (terms, weight) = (vec![None; largest], rolling_hash::weight(largest));
        let hasher = DefaultHashBuilder::default();
        Ok(Window { sets, heap: 0, terms, oldest: 0, hasher, hash: 0, weight })
    }

    /// The term `distance` heaps before the next.
    fn back(&self, distance: usize) -> Option<T> {
        let wrapped = || self.oldest + self.terms.len() - distance;
        self.terms[self.oldest.checked_sub(distance).unwrap_or_else(wrapped)]
    }

    pub(super) fn next(&mut self, meter: &mut Meter) -> Result<T> {
        meter.advance(1)?;
        meter.spend((self.sets[0].len() + self.sets[1].len()) as u64 / 16)?;
        let options = self.sets.each_ref().map(|set| set.iter().filter_map(|&mv| self.back(mv)));
        let term = T::from_options(options, meter)?;
        let leaving = self.terms[self.oldest]
            .replace(term)
            .map_or(0, |leaving| self.hasher.hash_one(leaving));
        self.hash = rolling_hash::roll(self.hash, self.hasher.hash_one(term), leaving, self.weight);
        self.oldest = if self.oldest + 1 == self.terms.len() { 0 } else { self.oldest + 1 };
        self.heap += 1;
        Ok(term)
    }

    pub(super) fn skip(&mut self, count: u64, meter: &mut Meter) -> Result<()> {
        (0..count).try_for_each(|_| self.next(meter).map(drop))
    }

    fn has_terms_of(&self, other: &Window<T>) -> bool {
        self.hash == other.hash
            && (1..=self.terms.len()).all(|distance| self.back(distance) == other.back(distance))
    }

    /// The least period, by Brent's cycle detection on windows. It returns
    /// `None` on reaching the heap `end`. `review` gets the last term each time the heap has doubled.
    pub(super) fn find_period(
        &mut self,
        end: u64,
        meter: &mut Meter,
        mut review: impl FnMut(u64, T, &Meter) -> Result<()>,
    ) -> Result<Option<u64>> {
        let mut saved = self.clone();
        while self.heap < end {
            let term = self.next(meter)?;
            if self.has_terms_of(&saved) {
                return Ok(Some(self.heap - saved.heap));
            }
            if self.heap > 2 * saved.heap {
                review(self.heap, term, meter)?;
                saved = self.clone();
            }
        }
        Ok(None)
    }

    /// The term of `heap`, using the period if that is found first.
    pub(super) fn term_of(
        mut self,
        heap: &BigUint,
        meter: &mut Meter,
        review: impl FnMut(u64, T, &Meter) -> Result<()>,
    ) -> Result<T> {
        let end = heap.try_into().unwrap_or(u64::MAX);
        if let Some(period) = self.find_period(end, meter, review)? {
            let rest = (heap - self.heap) % period;
            self.skip(rest.iter_u64_digits().sum(), meter)?;
        }
        self.next(meter)
    }
}
