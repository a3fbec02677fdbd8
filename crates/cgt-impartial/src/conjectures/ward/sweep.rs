//! Ward's conjecture on all sets up to a bound.

use std::ops::Add;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use cgt_core::{Budget, Error, Meter, Result, threads};
use num_integer::Integer;

use super::search::Batch;
use super::{Triple, TripleSearch};

/// The largest bound of a sweep: 1.7·10¹⁷ sets.
const MAX_BOUND: u32 = 1_000_000;
/// Below this bound, starting threads takes longer than the sweep.
const LEAST_PARALLEL: u32 = 48;

/// What [`ward`] found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct WardTally {
    /// How many sets there are.
    pub sets: u64,
    /// How many of them contradict the conjecture.
    pub exceptions: u64,
    /// The sum of their least periods, by which two programs can be compared.
    pub period_sum: u128,
}

impl Add for WardTally {
    type Output = WardTally;

    fn add(self, other: WardTally) -> WardTally {
        WardTally {
            sets: self.sets + other.sets,
            exceptions: self.exceptions + other.exceptions,
            period_sum: self.period_sum + other.period_sum,
        }
    }
}

/// Proves the period of every set `x < y < z <= bound`, and compares it with Ward's conjecture.
///
/// It works on `threads` threads, at most 1024. For 0 it starts as many as the current `rayon` pool
/// has, by default one for each core. The time grows as `bound⁴`.
///
/// ```
/// let tally = cgt_impartial::ward(20, 1, &cgt_core::Budget::new())?;
/// assert_eq!((tally.sets, tally.exceptions, tally.period_sum), (1140, 0, 24590));
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Errors
/// The budget is spent, or the bound is over 1,000,000.
pub fn ward(bound: u32, threads: usize, budget: &Budget) -> Result<WardTally> {
    if bound > MAX_BOUND {
        return Err(Error::too_large(format_args!(
            "the bound of a sweep may be at most {MAX_BOUND}"
        )));
    }
    let n = u64::from(bound);
    let meter =
        Meter::new(budget, "sets").with_total(n * n.saturating_sub(1) * n.saturating_sub(2) / 6);
    let next = AtomicU32::new(2);
    let take_middles = |_, meter: &mut Meter| {
        let (mut search, mut tally) = (TripleSearch::new(), WardTally::default());
        for y in std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&y| y < bound) {
            meter.check()?;
            for x in 1..y {
                tally = tally + row(x, y, bound, &mut search, meter)?;
            }
        }
        Ok(tally)
    };
    let count = match threads {
        _ if bound < LEAST_PARALLEL => 1,
        0 => threads::count_as_rayon(),
        _ => threads,
    };
    let tallies = threads::share(count.min(bound as usize), &meter, take_middles)?;
    Ok(tallies.into_iter().fold(WardTally::default(), Add::add))
}

/// The sets `{x, y, z}` with no common factor, and all their multiples up to `bound`.
///
/// Multiplying the moves multiplies the period and the prediction by the same factor.
fn row(
    x: u32,
    y: u32,
    bound: u32,
    search: &mut TripleSearch,
    meter: &mut Meter,
) -> Result<WardTally> {
    let (mut tally, common) = (WardTally::default(), x.gcd(&y));
    let mut primitive =
        (y + 1..=bound).filter(|z| common == 1 || (z % common).gcd(&common) == 1).peekable();
    while let Some(z) = primitive.next() {
        let mut batch = Batch::of(Triple { x, y, z });
        while primitive.next_if(|&z| batch.try_add(z)).is_some() {}
        for (triple, period) in batch.triples().zip(search.periods(batch, meter)?) {
            let sets = u64::from(bound / triple.z);
            let exceptions = if triple.ward_prediction().claim().allows(period) { 0 } else { sets };
            let period_sum = u128::from(period) * u128::from(sets * (sets + 1) / 2);
            tally = tally + WardTally { sets, exceptions, period_sum };
        }
    }
    meter.advance(tally.sets).map(|()| tally)
}
