//! The values of an infinite set, in near-linear time.
//!
//! The moves along the progressions from heap `n` are those from heap `n - step` and one more for
//! each start. So one growing set of values for each residue holds them all.

use cgt_core::{Meter, Result};
use smallvec::SmallVec;

use super::PeriodicSet;
use crate::sequence::check_terms;

pub(super) struct Values<'a> {
    set: &'a PeriodicSet,
    values: Vec<u32>,
    /// Indexed by the heap modulo the step.
    reached: Vec<GrowingSet>,
    /// For each value, one more than the last heap from which a finite move reached it.
    stamps: Vec<u32>,
}

impl Values<'_> {
    pub(super) fn new(set: &PeriodicSet) -> Values<'_> {
        Values { set, values: Vec::new(), reached: Vec::new(), stamps: vec![0] }
    }

    pub(super) fn as_slice(&self) -> &[u32] {
        &self.values
    }

    pub(super) fn into_vec(self) -> Vec<u32> {
        self.values
    }

    pub(super) fn extend_to(&mut self, count: usize, meter: &mut Meter) -> Result<()> {
        let (first, step) = (self.values.len(), self.set.step);
        meter.reserve_for(&mut self.values, check_terms(count)? - first)?;
        let residues = step.min(count as u64) as usize - self.reached.len();
        meter.extend(&mut self.reached, std::iter::repeat_n(GrowingSet::default(), residues))?;

        let (finite, starts) = (self.set.finite.moves(), self.set.starts.moves());
        let cycle = (0..self.reached.len()).cycle().skip((first as u64 % step) as usize);
        for (heap, residue) in (first..count).zip(cycle) {
            let options = |moves: &'_ [u64], at: usize| {
                Some(self.values[(heap as u64).checked_sub(*moves.get(at)?)? as usize] as usize)
            };
            let (reached, stamp) = (&mut self.reached[residue], heap as u32 + 1);
            (0..).map_while(|at| options(starts, at)).for_each(|value| reached.insert(value));
            (0..).map_while(|at| options(finite, at)).for_each(|value| self.stamps[value] = stamp);
            let mut value = reached.next_absent(0);
            while self.stamps[value] == stamp {
                value = reached.next_absent(value + 1);
            }
            if value + 1 == self.stamps.len() {
                self.stamps.push(0);
            }
            self.values.push(value as u32);
            meter.advance(1)?;
            meter.spend((finite.len() + starts.len()) as u64 / 256)?;
        }
        Ok(())
    }
}

/// A bit set, with path compression to skip the words that are full.
#[derive(Clone, Default)]
struct GrowingSet(SmallVec<[SetWord; 1]>);

#[derive(Clone, Copy, Default)]
struct SetWord {
    bits: u64,
    /// If this word is full, how many of the following words are known to be full.
    full_after: u32,
}

impl GrowingSet {
    fn insert(&mut self, value: usize) {
        if self.0.len() <= value / 64 {
            self.0.resize(value / 64 + 1, SetWord::default());
        }
        self.0[value / 64].bits |= 1 << (value % 64);
    }

    /// The least value from `from` on that is not in the set.
    fn next_absent(&mut self, from: usize) -> usize {
        let words = &mut self.0[..];
        let bits = |words: &[SetWord], at: usize| words.get(at).map_or(0, |word| word.bits);
        let first = bits(words, from / 64) | !(u64::MAX << (from % 64));
        if first != u64::MAX {
            return from / 64 * 64 + first.trailing_ones() as usize;
        }
        let mut at = from / 64 + 1;
        while bits(words, at) == u64::MAX {
            let next = at + 1 + words[at].full_after as usize;
            if bits(words, next) == u64::MAX {
                words[at].full_after += 1 + words[next].full_after;
            }
            at += 1 + words[at].full_after as usize;
        }
        64 * at + bits(words, at).trailing_ones() as usize
    }
}
