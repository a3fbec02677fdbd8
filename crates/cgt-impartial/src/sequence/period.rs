//! Periods that have been proved.

use std::fmt;
use std::str::FromStr;

use cgt_core::text::Cursor;
use cgt_core::{Error, Result};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::read_u64;

/// The proved least preperiod and period of a sequence: `g(n + period) = g(n)` for all
/// `n >= preperiod`. It prints as `[preperiod, period]`.
///
/// What is only observed or conjectured is a [`Prediction`](crate::Prediction).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Period {
    preperiod: u64,
    period: u64,
}

impl Period {
    /// For the other crates of this library, which have proved the period. Not part of the API.
    #[doc(hidden)]
    pub fn new(preperiod: u64, period: u64) -> Period {
        debug_assert!(period > 0);
        Period { preperiod, period }
    }

    /// The first heap from which the sequence repeats.
    pub fn preperiod(self) -> u64 {
        self.preperiod
    }

    /// The length of the repeating part.
    pub fn period(self) -> u64 {
        self.period
    }

    /// The period of the sequence in which each term is repeated `factor` times.
    pub(crate) fn scaled(self, factor: u64) -> Result<Period> {
        match self.preperiod.checked_add(self.period).and_then(|end| end.checked_mul(factor)) {
            Some(_) => Ok(Period::new(self.preperiod * factor, self.period * factor)),
            None => Err(Error::too_large(format_args!(
                "the period is {factor} times {self}, which passes 2^64; divide the moves by {factor}"
            ))),
        }
    }

    /// The least heap that has the same value as `heap` by this period.
    pub(crate) fn reduce(self, heap: &BigUint) -> u64 {
        let phase =
            || ((heap - self.preperiod) % self.period).iter_u64_digits().next().unwrap_or(0);
        heap.to_u64().map_or_else(|| self.preperiod + phase(), |heap| self.reduce_word(heap))
    }

    pub(crate) fn reduce_word(self, heap: u64) -> u64 {
        heap.checked_sub(self.preperiod).map_or(heap, |past| self.preperiod + past % self.period)
    }
}

/// Reads `[preperiod, period]`. The text does not name the game, so the period is not verified.
impl FromStr for Period {
    type Err = Error;

    fn from_str(text: &str) -> Result<Period> {
        Cursor::read_all(text, |cursor| {
            let preperiod = cursor.expect("[").and_then(|()| read_u64(cursor))?;
            let period = cursor.expect(",").and_then(|()| read_u64(cursor))?;
            if period == 0 || preperiod.checked_add(period).is_none() {
                return Err(cursor.error("a period must be at least 1, and end below 2^64"));
            }
            cursor.expect("]").map(|()| Period::new(preperiod, period))
        })
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.preperiod, self.period)
    }
}
