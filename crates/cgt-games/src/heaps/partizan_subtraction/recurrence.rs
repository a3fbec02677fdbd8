//! Sequences in which each term follows from those a move away, and their periods.
//!
//! The last `m` terms, for the largest move `m`, decide all later ones. So when such a window
//! comes again the sequence is periodic from there on: that is the proof of every period here.

use std::hash::{BuildHasher, Hash};

use cgt_core::{BigUint, Meter, Result};
use hashbrown::DefaultHashBuilder;

/// What a heap has, given what its options have.
pub(super) trait Term: Copy + Eq + Hash {
    fn from_options<I: Iterator<Item = Self>>(left: I, right: I, meter: &mut Meter)
    -> Result<Self>;
}

/// The base of the windows' rolling hash, which only spares comparisons.
const BASE: u64 = 0x9e37_79b9_7f4a_7c15;

/// The terms of heaps 0, 1, 2, …, of which only the last window is kept.
#[derive(Clone)]
pub(super) struct Run<'a, T> {
    sets: &'a [Vec<usize>; 2],
    /// The heap whose term comes next.
    pub(super) heap: u64,
    /// A ring whose oldest term is at `oldest`. `None` stands for a heap below 0.
    window: Vec<Option<T>>,
    oldest: usize,
    hasher: DefaultHashBuilder,
    print: u64,
    /// `BASE` to the length of the window.
    weight: u64,
}

impl<'a, T: Term> Run<'a, T> {
    pub(super) fn new(sets: &'a [Vec<usize>; 2], meter: &Meter) -> Result<Run<'a, T>> {
        let largest = sets.iter().flatten().copied().max().unwrap_or(1);
        // A search for a period holds three windows.
        meter.reserve(3 * (largest * size_of::<Option<T>>()) as u64)?;
        let (window, weight) = (vec![None; largest], BASE.wrapping_pow(largest as u32));
        Ok(Run {
            sets,
            heap: 0,
            window,
            oldest: 0,
            hasher: DefaultHashBuilder::default(),
            print: 0,
            weight,
        })
    }

    /// The term `distance` heaps before the next.
    fn back(&self, distance: usize) -> Option<T> {
        self.window[self
            .oldest
            .checked_sub(distance)
            .unwrap_or_else(|| self.oldest + self.window.len() - distance)]
    }

    pub(super) fn next(&mut self, meter: &mut Meter) -> Result<T> {
        meter.advance(1)?;
        meter.spend((self.sets[0].len() + self.sets[1].len()) as u64 / 16)?;
        let [left, right] =
            self.sets.each_ref().map(|set| set.iter().filter_map(|&taken| self.back(taken)));
        let term = T::from_options(left, right, meter)?;
        let gone =
            self.window[self.oldest].replace(term).map_or(0, |gone| self.hasher.hash_one(gone));
        self.print = self
            .print
            .wrapping_mul(BASE)
            .wrapping_add(self.hasher.hash_one(term))
            .wrapping_sub(gone.wrapping_mul(self.weight));
        self.oldest = if self.oldest + 1 == self.window.len() { 0 } else { self.oldest + 1 };
        self.heap += 1;
        Ok(term)
    }

    pub(super) fn skip(&mut self, count: u64, meter: &mut Meter) -> Result<()> {
        (0..count).try_for_each(|_| self.next(meter).map(drop))
    }

    fn has_window_of(&self, other: &Run<T>) -> bool {
        self.print == other.print
            && (1..=self.window.len()).all(|distance| self.back(distance) == other.back(distance))
    }

    /// Runs until a window comes again, by Brent's method, and returns the least period. It gives
    /// `None` on reaching the heap `end`. `review` sees the last term each time the run has doubled.
    pub(super) fn find_period(
        &mut self,
        end: u64,
        meter: &mut Meter,
        mut review: impl FnMut(u64, T, &Meter) -> Result<()>,
    ) -> Result<Option<u64>> {
        let mut mark = self.clone();
        while self.heap < end {
            let term = self.next(meter)?;
            if self.has_window_of(&mark) {
                return Ok(Some(self.heap - mark.heap));
            }
            if self.heap > 2 * mark.heap {
                review(self.heap, term, meter)?;
                mark = self.clone();
            }
        }
        Ok(None)
    }

    /// The term of `heap`, by way of the period if that shows first.
    pub(super) fn term_of(
        mut self,
        heap: &BigUint,
        meter: &mut Meter,
        review: impl FnMut(u64, T, &Meter) -> Result<()>,
    ) -> Result<T> {
        if let Some(period) =
            self.find_period(heap.try_into().unwrap_or(u64::MAX), meter, review)?
        {
            let rest = (heap - self.heap) % period;
            self.skip(rest.iter_u64_digits().sum(), meter)?;
        }
        self.next(meter)
    }
}
