//! Finding a quasi-arithmetic pattern, and proving it from finitely many terms.
//!
//! Replace the period `p` by `lcm(p, step)`, and let *row* `k` be the heaps `N + kp + i`, `i < p`. Put
//!
//! - `e = ceil(T/p) + 1`, where `T` is the largest finite move or start;
//! - `V`, the largest value below heap `N + p`, and `Q`, the largest increment;
//! - `L`, the lcm of the increments that are not 0, and `t = L / gcd` of them;
//! - `K = ceil((V + eQ + L + 1) / D)`, where `D` is the least gap among 0 and the increments.
//!
//! If all increments are 0, put `K = e` and `t = 1`. A pattern that holds in `K + t` rows holds in all.
//!
//! This is in the manner of Siegel's theorem on all-but games. Far moves depend only on their residue,
//! so the options in row `k` are a fixed set, whole columns up to row `k - e`, and a fixed shape in the
//! last `e` rows, where a column of slope `s` has values in the interval `(k - e)s ..= ks + V`. From row `K`
//! on the intervals are `L` apart. Between and within them, steeper columns give whole residue classes, of
//! period `L`. Going `t` rows on moves each interval by a multiple of `L`, and with it the mex.

use std::collections::BTreeSet;

use cgt_core::{Meter, Result};
use num_integer::Integer;

use super::PeriodicSet;
use crate::sequence::{Sequence, rolling_hash};

/// From `preperiod` on, the computed values rise by the same amounts with every period.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    pub(super) preperiod: usize,
    pub(super) period: usize,
}

impl Pattern {
    /// The least period for which the second difference vanishes on the later half of `values`.
    ///
    /// All periods of a sequence are multiples of its least one and share a preperiod. So one that is
    /// found here, and proved, is the least.
    pub(super) fn find(values: &[u32], meter: &mut Meter) -> Result<Option<Pattern>> {
        let half = values.len() / 2;
        let later = &values[half..];
        let (mut hashes, mut sum) = (vec![0], 0);
        let prefixes = later.iter().map(|&value| {
            sum = rolling_hash::append(sum, value.into());
            sum
        });
        meter.extend(&mut hashes, prefixes)?;

        // The hash is linear, so that of the second difference takes constant time for each period.
        let longest = later.len() / 3;
        let (mut weight, step) =
            (rolling_hash::weight(later.len() - 2 * longest), rolling_hash::weight(2));
        let mut periods = Vec::new();
        for period in (1..=longest).rev() {
            meter.spend(1)?;
            let length = later.len() - 2 * period;
            let run =
                |from: usize| hashes[from + length].wrapping_sub(hashes[from].wrapping_mul(weight));
            if run(0).wrapping_add(run(2 * period)) == run(period).wrapping_mul(2) {
                periods.push(period as u32);
            }
            weight = weight.wrapping_mul(step);
        }
        for period in periods.into_iter().rev().map(|period| period as usize) {
            meter.check()?;
            let breaks = |&heap: &usize| {
                let [a, b, c] = [0, 1, 2].map(|repeats| values[heap + repeats * period]);
                b < a || a + c != 2 * b
            };
            let preperiod = (0..values.len() - 2 * period).rfind(breaks).map_or(0, |heap| heap + 1);
            if preperiod <= half {
                return Ok(Some(Pattern { preperiod, period }));
            }
        }
        Ok(None)
    }

    /// Whether there are as many `values` as the proof needs.
    pub(super) fn is_proved(self, values: &[u32], set: &PeriodicSet) -> bool {
        self.heaps_needed(values, set).is_some_and(|needed| needed <= values.len() as u128)
    }

    /// `N + (K + t)p`, or `None` if it overflows or needs values not yet computed.
    fn heaps_needed(self, values: &[u32], set: &PeriodicSet) -> Option<u128> {
        let period = (self.period as u128).lcm(&set.step.into());
        let first_row = values.get(..usize::try_from(self.preperiod as u128 + period).ok()?)?;
        let repeats = period / self.period as u128;
        let mut slopes = BTreeSet::new();
        slopes.extend(self.increments(values).filter(|&q| q > 0).map(|q| u128::from(q) * repeats));

        let longest =
            set.finite.moves().last().max(set.starts.moves().last()).copied().unwrap_or(0);
        let e = u128::from(longest).div_ceil(period) + 1;
        let rows = match slopes.last() {
            None => e + 1,
            Some(steepest) => {
                let highest = u128::from(*first_row.iter().max()?);
                let lcm =
                    slopes.iter().try_fold(1u128, |lcm, q| (lcm / lcm.gcd(q)).checked_mul(*q))?;
                let gcd = slopes.iter().fold(0, |gcd, q| q.gcd(&gcd));
                let gap = slopes
                    .iter()
                    .zip([&0].into_iter().chain(&slopes))
                    .map(|(q, below)| q - below)
                    .min()?;
                let spread =
                    e.checked_mul(*steepest)?.checked_add(lcm)?.checked_add(highest + 1)?;
                spread.div_ceil(gap).checked_add(lcm / gcd)?
            }
        };
        rows.checked_mul(period)?.checked_add(self.preperiod as u128)
    }

    fn increments(self, values: &[u32]) -> impl ExactSizeIterator<Item = u64> {
        (self.preperiod..self.preperiod + self.period)
            .map(move |heap| u64::from(values[heap + self.period] - values[heap]))
    }

    pub(super) fn sequence(self, values: &[u32], meter: &mut Meter) -> Result<Sequence> {
        let terms = values[..self.preperiod + self.period].iter().map(|&value| value.into());
        let (terms, increments) = (meter.collect(terms)?, meter.collect(self.increments(values))?);
        Ok(Sequence::from_parts(self.preperiod, terms, increments))
    }
}
