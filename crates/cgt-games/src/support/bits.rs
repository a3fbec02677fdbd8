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
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}
