//! Machine words as bit sets.

use std::fmt::Debug;
use std::hash::Hash;

use num_traits::AsPrimitive;

/// The storage type of a bit set. Computation is done on `u64`.
pub(crate) trait Word:
    Copy + Default + Eq + Hash + Debug + Into<u64> + Send + Sync + 'static
{
    fn narrow(set: u64) -> Self;
}

impl<W: Copy + Default + Eq + Hash + Debug + Into<u64> + Send + Sync + 'static> Word for W
where
    u64: AsPrimitive<W>,
{
    #[inline]
    fn narrow(set: u64) -> W {
        set.as_()
    }
}

/// The indices of the set bits, lowest first.
#[inline]
pub(crate) fn ones(word: u64) -> impl Iterator<Item = usize> + Clone {
    Ones(word)
}

/// It knows its length, so that moves can be counted without being listed.
#[derive(Clone)]
struct Ones(u64);

impl Iterator for Ones {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}
