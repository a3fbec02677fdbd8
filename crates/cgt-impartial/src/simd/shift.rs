//! Shifting a bit string of many words by any distance.

use super::{Quad, Vector};

/// A distance for each lane, as a shared count of whole words and a shift in each direction.
#[derive(Clone, Copy)]
pub(crate) struct Shift {
    pub(crate) words: usize,
    up: Quad,
    down: Quad,
}

impl Shift {
    #[inline(always)]
    pub(crate) fn new(distance: u64) -> Shift {
        Shift::by_lane([distance; 4])
    }

    /// Each distance must lie in the word of the first, or at the start of the next word.
    #[inline(always)]
    pub(crate) fn by_lane([a, b, c, d]: [u64; 4]) -> Shift {
        let (low, high) = (a / 64 * 64, a / 64 * 64 + 64);
        let (up, down) = (
            Quad([a - low, b - low, c - low, d - low]),
            Quad([high - a, high - b, high - c, high - d]),
        );
        Shift { words: usize::try_from(a / 64).unwrap_or(usize::MAX), up, down }
    }

    #[inline(always)]
    pub(crate) fn distance(&self, lane: usize) -> usize {
        64 * self.words + self.up.0[lane] as usize
    }

    /// One word of the result, from the source word `near`, `words` earlier, and `far`, just before it.
    #[inline(always)]
    pub(crate) fn join<V: Vector>(&self, near: V, far: V) -> V {
        near.up(V::load(&self.up)).or(self.carry(far))
    }

    /// The bits of that word that come from `far`.
    #[inline(always)]
    pub(crate) fn carry<V: Vector>(&self, far: V) -> V {
        far.down(V::load(&self.down))
    }
}
