//! The moves of the heaps whose quotient is sought.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

/// The options of one heap, which are sums of smaller heaps.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub sums: Vec<SmallVec<[usize; 2]>>,
    /// Totals that may be left as two heaps. Kept apart, as the heaps of an octal game share them.
    pub splits: Vec<Splits>,
}

/// All the ways to make two heaps of `total` tokens, the smaller with at most `last`. In one game,
/// `total` determines `last`.
#[derive(Clone, Copy, Debug)]
pub struct Splits {
    pub total: usize,
    pub last: usize,
}

impl Splits {
    pub fn smaller_parts(self) -> RangeInclusive<usize> {
        1..=self.last
    }
}

impl Options {
    pub fn is_empty(&self) -> bool {
        self.sums.is_empty() && self.splits.iter().all(|splits| splits.last == 0)
    }

    pub fn for_each(&self, mut visit: impl FnMut(&[usize])) {
        self.sums.iter().for_each(|sum| visit(sum));
        for splits in &self.splits {
            splits.smaller_parts().for_each(|part| visit(&[part, splits.total - part]));
        }
    }
}
