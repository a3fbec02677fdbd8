//! Sets of elements of a monoid.

use smallvec::{SmallVec, smallvec};

/// A bit set. Sets that are combined must have the same capacity.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bits(pub SmallVec<[u64; 4]>);

impl Bits {
    pub fn empty(capacity: usize) -> Bits {
        Bits(smallvec![0; capacity.div_ceil(64)])
    }

    /// The set of the indices of those `items` that pass the test.
    pub fn select<T: Copy>(items: &[T], test: impl Fn(T) -> bool) -> Bits {
        let word = |chunk: &[T]| chunk.iter().rfold(0, |word, &x| word * 2 + u64::from(test(x)));
        Bits(items.chunks(64).map(word).collect())
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    pub fn union_with(&mut self, other: &Bits) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }

    pub fn remove_all(&mut self, other: &Bits) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= !other);
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// The least member of both sets.
    pub fn least_common(&self, other: &Bits) -> Option<usize> {
        let common = self.0.iter().zip(&other.0).map(|(word, other)| word & other);
        common.enumerate().find_map(|(at, word)| ones(at, word).next())
    }
}

/// The members of a set that lie in `word`, which is its word number `at`.
#[inline]
pub fn ones(at: usize, mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(at * 64 + bit as usize)
    })
}
