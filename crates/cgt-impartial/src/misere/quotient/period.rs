//! The periodicity theorem for misère quotients of octal games.
//!
//! Let no move take more than `k` tokens, and `s ≥ 1`. Suppose that, in the quotient of the heaps
//! below `2s + 2p + k`, heaps `n` and `n + p` have the same image for `s ≤ n < 2s + p + k`. Then the
//! options of each later pair `n`, `n + p` have the same images, since the larger part of a split is
//! at least `s`. So the images repeat for ever, and the quotient never grows again.

use cgt_core::{Meter, Result};

use super::engine::Element;
use crate::Period;

/// The least preperiod and period, if `images` prove them. They must be those of the present
/// quotient, as a larger quotient may separate heaps.
pub fn prove(images: &[Element], most_taken: usize, meter: &mut Meter) -> Result<Option<Period>> {
    let half = images.len().saturating_sub(most_taken) / 2;
    for period in 1..half {
        let last_break = images.iter().zip(&images[period..]).rposition(|(a, b)| a != b);
        let preperiod = last_break.map_or(0, |heap| heap + 1);
        meter.spend(1 + (images.len() - period - preperiod) as u64 / 1024)?;
        if preperiod.max(1) + period <= half {
            return Ok(Some(Period::new(preperiod as u64, period as u64)));
        }
    }
    Ok(None)
}
