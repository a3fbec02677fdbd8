//! Proves the period of a finite break code that leaves at most `k` heaps and takes at most `t`
//! tokens, where `k, t >= 1`.
//!
//! **No saltus.** If `e >= 1` and `g(n + p) = g(n)` for `e <= n < ke + (k - 1)p + t`, that holds for
//! all `n >= e`. For in any option of a larger heap, the largest part can grow or shrink by `p`.
//!
//! **With a saltus** (Austin 1976, Theorem 6.8). Let `p >= t + 2`, and let `s` be a power of two. If
//!
//! 1. `g(n + p) = g(n) + s` for `e < n < e + 7p + t`,
//! 2. `g(n) < s` for `n <= e`, and `g(n) < 2s` for `n <= e + p`, and
//! 3. either digits at an odd and an even place contain 8, and every value below `2s` is that of a
//!    nonempty heap; or some digit contains 8, and each is that of an odd and an even nonempty heap,
//!
//! then `g(n + p) = g(n) + s` for all `n > e`.

use std::fmt;
use std::str::FromStr;

use cgt_core::text::Cursor;
use cgt_core::{Error, Meter, Result};

use super::code::Code;
use crate::nimber::mex;
use crate::sequence::{Period, Repeat, read_u64, repeats};

/// The proved least preperiod and period of a sequence that may climb:
/// `g(n + period) = g(n) + saltus` for all `n >= preperiod`. It prints as
/// `[preperiod, period, saltus]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SaltusPeriod {
    period: Period,
    saltus: u64,
}

impl SaltusPeriod {
    /// The first heap from which the sequence repeats.
    pub fn preperiod(self) -> u64 {
        self.period.preperiod()
    }

    /// The length of the repeating part.
    pub fn period(self) -> u64 {
        self.period.period()
    }

    /// What the values gain in each period.
    pub fn saltus(self) -> u64 {
        self.saltus
    }

    /// The least heap in the same phase as `heap`, and by how much its value is smaller.
    pub(super) fn reduce(self, heap: u64) -> (u64, u64) {
        let least = self.period.reduce_word(heap);
        (least, (heap - least) / self.period() * self.saltus)
    }

    pub(super) fn without_saltus(self) -> Period {
        self.period
    }
}

/// With the saltus 0.
impl From<Period> for SaltusPeriod {
    fn from(period: Period) -> SaltusPeriod {
        SaltusPeriod { period, saltus: 0 }
    }
}

/// The least period that `values` prove, if any.
pub(super) fn prove(
    code: &Code,
    values: &[u32],
    meter: &mut Meter,
) -> Result<Option<SaltusPeriod>> {
    let (k, t) = (code.most_heaps().max(1), code.head.len() - 1);
    let all_occur_below = condition_3_bound(code, values);
    let all_below = |last: usize, bound| values[..=last].iter().all(|&g| u64::from(g) < bound);
    let is_proved = |&Repeat { start, period: p, saltus: s }: &Repeat| {
        let (first, end) = (start.max(1), values.len() - p);
        if s == 0 {
            return k * first + (k - 1) * p + t <= end;
        }
        let e = first - 1;
        s.is_power_of_two()
            && p >= t + 2
            && e + 7 * p + t <= end
            && 2 * s <= all_occur_below
            && all_below(e, s)
            && all_below(e + p, 2 * s)
    };
    let mut repeats = repeats(values, meter)?;
    let Some(proved) = repeats.clone().find(is_proved) else { return Ok(None) };
    // A shorter period that holds for two proved ones holds for ever (Fine and Wilf).
    let least = repeats.find(|repeat| repeat.start <= proved.start.max(1)).unwrap_or(proved);
    let period = Period::new(least.start as u64, least.period as u64);
    Ok(Some(SaltusPeriod { period, saltus: least.saltus }))
}

/// The largest `2s` that meets the third condition.
fn condition_3_bound(code: &Code, values: &[u32]) -> u64 {
    let has_eight = |parity| code.digits().skip(parity).step_by(2).any(|digit| digit.leaves(3));
    let missing = |first, step| mex(values.iter().skip(first).step_by(step).map(|&g| g.into()));
    match (has_eight(0), has_eight(1)) {
        (true, true) => missing(1, 1),
        (false, false) => 0,
        _ => missing(1, 2).min(missing(2, 2)),
    }
}

/// Reads `[preperiod, period, saltus]`. The text does not name the game, so nothing is verified.
impl FromStr for SaltusPeriod {
    type Err = Error;

    fn from_str(text: &str) -> Result<SaltusPeriod> {
        Cursor::read_all(text, |cursor| match cursor.list(&["[]"], read_u64)?[..] {
            [start, period, saltus] if period > 0 && start.checked_add(period).is_some() => {
                Ok(SaltusPeriod { period: Period::new(start, period), saltus })
            }
            [_, _, _] => Err(cursor.error("a period must be at least 1, and end below 2^64")),
            _ => Err(cursor.error("expected three numbers: a preperiod, a period and a saltus")),
        })
    }
}

impl fmt::Display for SaltusPeriod {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}, {}]", self.preperiod(), self.period(), self.saltus)
    }
}
