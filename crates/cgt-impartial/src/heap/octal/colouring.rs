//! The sparse space: a parity under which nearly all heaps are odd, or *common*.
//!
//! A split into two common heaps has an even value. So every odd option has a *rare* part, and the
//! few rare heaps give them all (*Winning Ways*; Gangolli and Plambeck). The choice of the parity
//! affects only the speed.

use cgt_core::{Meter, Result};

/// If over one heap in this many is rare, a SIMD scan of all splits beats the list of rare heaps.
const SPARSENESS: i64 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Colouring {
    mask: usize,
    /// If the size of the heap counts too: the parity of the tokens that every split takes.
    taken: Option<usize>,
}

impl Colouring {
    /// The colouring with the fewest rare heaps, if they are few. All `values` are below `width`,
    /// and `splits` are the numbers of tokens that a split can take.
    pub(super) fn choose(
        values: &[u16],
        width: usize,
        splits: &[usize],
        meter: &mut Meter,
    ) -> Result<Option<Colouring>> {
        let Some(parity) = splits.first().map(|taken| taken % 2) else { return Ok(None) };
        let mut bias = vec![0i64; 2 * width];
        for (heap, &value) in values.iter().enumerate() {
            meter.spend(u64::from(heap % 256 == 0))?;
            bias[(heap + parity) % 2 * width + usize::from(value)] += 1;
        }
        // The Walsh-Hadamard transform gives, for every mask, the number of even heaps minus the odd.
        for half in (0..=width.ilog2()).map(|bit| 1 << bit) {
            for (low, high) in bias.chunks_mut(2 * half).map(|block| block.split_at_mut(half)) {
                low.iter_mut().zip(high).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
            }
        }
        let size_may_count = splits.iter().all(|taken| taken % 2 == parity);
        let masks = 0..if size_may_count { 2 * width } else { width };
        let heaps = values.len() as i64;
        let best = masks
            .min_by_key(|&mask| bias[mask])
            .filter(|&mask| (heaps + bias[mask]) / 2 * SPARSENESS < heaps);
        Ok(best
            .map(|best| Colouring { mask: best % width, taken: (best >= width).then_some(parity) }))
    }

    /// Whether `heap` is common if it has this value. Then every split to that value has a rare part.
    #[inline(always)]
    pub(super) fn is_common(self, heap: usize, value: usize) -> bool {
        let size = self.taken.map_or(0, |taken| heap + taken);
        ((value & self.mask).count_ones() as usize + size) % 2 == 1
    }
}
