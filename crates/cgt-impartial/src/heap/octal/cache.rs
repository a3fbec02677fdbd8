//! The values of the first heaps of an octal game, and of all heaps once they prove a period.

use cgt_core::{Error, ErrorKind, Meter, Result};

use super::recurrence::least_period;
use super::rules::Rules;
use super::values::Values;
use crate::sequence::{MAX_TERMS, Period};

#[derive(Clone)]
pub(super) struct ValueCache {
    values: Values,
    period: Option<Period>,
    /// The numbers of heaps at which to look for a period, and for a better colouring.
    next_proof: usize,
    next_colouring: usize,
}

impl ValueCache {
    pub(super) fn new(rules: Rules) -> ValueCache {
        ValueCache { values: Values::new(rules), period: None, next_proof: 32, next_colouring: 64 }
    }

    pub(super) fn values(&self) -> &Values {
        &self.values
    }

    pub(super) fn period(&self) -> Option<Period> {
        self.period
    }

    /// The value of a heap that is covered.
    pub(super) fn get(&self, heap: u64) -> u32 {
        let heap = self.period.map_or(heap, |period| period.reduce_word(heap));
        self.values.all()[heap as usize].into()
    }

    /// How many heaps have a known value. With a period it is all of them, `u64::MAX`.
    pub(super) fn covered(&self) -> u64 {
        if self.period.is_some() { u64::MAX } else { self.values.all().len() as u64 }
    }

    /// Computes values until the first `count` heaps are known, directly or by a period.
    pub(super) fn cover(&mut self, count: u64, meter: &mut Meter) -> Result<()> {
        while self.covered() < count {
            let (heaps, rules) = (self.values.all().len(), self.values.rules());
            if heaps > MAX_TERMS {
                let cause =
                    format!("no period of {rules} is proved by its first {MAX_TERMS} heaps");
                return Err(Error::new(ErrorKind::NotSettled, cause));
            } else if heaps >= self.next_proof {
                if !rules.splits_unequally() {
                    self.period = self.prove(meter)?;
                }
                self.next_proof = heaps + heaps / 8 + 16;
            } else if heaps >= self.next_colouring {
                // A colouring with no rare heap in the last three quarters will not be bettered.
                if self.values.window().is_none() {
                    self.values.recolour(meter)?;
                }
                self.next_colouring = heaps + heaps / 2;
            } else {
                self.values.reserve(self.next_proof, meter)?;
                self.values.extend(count.min(self.next_proof as u64) as usize, meter)?;
            }
        }
        Ok(())
    }

    /// Guy and Smith: if no move takes more than `t` tokens, `N >= 1`, and `g(n + p) = g(n)` for
    /// `N <= n < 2N + p + t`, then that holds for all `n >= N`. So it is enough that the last
    /// `(heaps + t) / 2` values recur. With few rare heaps, so is a short [window](super::window).
    fn prove(&self, meter: &mut Meter) -> Result<Option<Period>> {
        let all = self.values.all();
        let (length, earliest) = match self.values.window() {
            Some(window) => (window, window),
            None => ((all.len() + self.values.rules().most_taken()).div_ceil(2), 1),
        };
        least_period(all, length, earliest, meter)
    }
}
