//! The value of a lone head under a turning code, with no move listed.
//!
//! Where a move picks coins freely, only the nim sums of the picks matter. So the sums of `j` coins
//! are kept as a set for each `j`, and each new coin extends those.

use cgt_core::{Error, Meter, Result};

use super::code::Code;
use crate::nimber::NimberSet;
use crate::sequence::Terms;

/// A set of such values takes 32 MB, and there is one for each number of coins.
const MAX_VALUE_BITS: u32 = 28;

#[derive(Clone, Default)]
pub(super) struct Table {
    /// From place 1.
    pub(super) values: Vec<u32>,
    /// For a code that picks freely from the whole row: the sums of the coins so far, and those of
    /// them that a move may turn beside its last coin.
    running: Option<(Sums, NimberSet)>,
}

impl Terms for Table {
    fn count(&self) -> usize {
        self.values.len()
    }
}

impl Table {
    pub(super) fn extend(&mut self, code: &Code, count: usize, meter: &mut Meter) -> Result<()> {
        while self.values.len() < count {
            meter.advance(1)?;
            let last = self.values.len() + 1;
            let value = match code.largest_step() {
                _ if last == 1 => code.allows_alone(1).into(),
                Some(largest) => self.equally_spaced(code, largest, meter)?.mex()?,
                None if code.is_symmetric => self.symmetric(code, meter)?.mex()?,
                None => self.free(code, meter)?,
            };
            if value >> MAX_VALUE_BITS != 0 {
                return Err(Error::too_large(format_args!(
                    "under the code {code}, the value of place {last} reaches 2^{MAX_VALUE_BITS}"
                )));
            }
            self.values.push(value);
        }
        Ok(())
    }

    fn value(&self, place: usize) -> u32 {
        self.values[place - 1]
    }

    /// The value of turning the next coin alone, if that is allowed.
    fn alone(&self, code: &Code, meter: &mut Meter) -> Result<NimberSet> {
        let mut options = NimberSet::default();
        if code.allows_alone(self.values.len() + 1) {
            options.insert(0, meter)?;
        }
        Ok(options)
    }

    fn equally_spaced(&self, code: &Code, largest: usize, meter: &mut Meter) -> Result<NimberSet> {
        let (last, mut options) = (self.values.len() + 1, self.alone(code, meter)?);
        let starts = code.starts(last);
        for step in 1..=largest.min((last - starts.start) / code.least.saturating_sub(1).max(1)) {
            let earlier = (starts.start..last + 1).rev().step_by(step).skip(1).take(code.most - 1);
            meter.spend(1 + earlier.len() as u64 / 256)?;
            let mut sum = 0;
            for (count, place) in (2..).zip(earlier) {
                sum ^= self.value(place);
                if count >= code.least && place < starts.end {
                    options.insert(sum, meter)?;
                }
            }
        }
        Ok(options)
    }

    /// A symmetric set is its two ends, perhaps its middle, and any of the pairs in between.
    fn symmetric(&self, code: &Code, meter: &mut Meter) -> Result<NimberSet> {
        let (last, mut options) = (self.values.len() + 1, self.alone(code, meter)?);
        let Some(most) = code.most.checked_sub(2) else { return Ok(options) };
        for first in code.starts(last) {
            let span = last - first;
            let mut sums =
                Sums::new(code.least.saturating_sub(2).div_ceil(2), most / 2, last, meter)?;
            for offset in 1..if most < 2 { 0 } else { span.div_ceil(2) } {
                sums.add(self.value(first + offset) ^ self.value(last - offset), meter)?;
            }
            let middle = (span % 2 == 0).then(|| (3, self.value(first + span / 2)));
            for (fixed, value) in std::iter::once((2, 0)).chain(middle) {
                for (pairs, layer) in sums.layers.iter().enumerate() {
                    if (code.least..=code.most).contains(&(fixed + 2 * pairs)) {
                        options.insert_shifted(layer, self.value(first) ^ value, meter)?;
                    }
                }
            }
        }
        Ok(options)
    }

    fn free(&mut self, code: &Code, meter: &mut Meter) -> Result<u32> {
        let (last, fixed) = (self.values.len() + 1, 1 + usize::from(code.includes_first));
        let start = code.window_start(last);
        if code.most < fixed || code.includes_first && start > 1 {
            return Ok(0);
        }
        // Taken out, so that an error leaves no sums half updated.
        let running = self.running.take().filter(|_| start == 1);
        let new = if running.is_some() { last - 1 } else { start.max(fixed) }..last;
        let least = code.least.saturating_sub(fixed);
        let bound = code.width.min(super::TurningGame::MAX_PLACES);
        let (mut sums, mut options) = match running {
            Some(running) => running,
            None => (Sums::new(least, code.most - fixed, bound, meter)?, NimberSet::default()),
        };
        new.into_iter().try_for_each(|place| sums.add(self.value(place), meter))?;
        let shift = if code.includes_first { self.value(1) } else { 0 };
        for layer in sums.layers.iter().skip(least) {
            options.insert_shifted(layer, shift, meter)?;
        }
        let value = options.mex();
        self.running = Some((sums, options));
        value
    }
}

/// The nim sums of the subsets of some values, by the size of the subset.
#[derive(Clone)]
struct Sums {
    layers: Vec<NimberSet>,
    top: usize,
    /// Whether layer `top` has the sums of all larger subsets too.
    is_open: bool,
}

impl Sums {
    /// For subsets of `least..=most` out of at most `bound` values.
    fn new(least: usize, most: usize, bound: usize, meter: &mut Meter) -> Result<Sums> {
        let (mut empty, is_open) = (NimberSet::default(), most >= bound);
        empty.insert(0, meter)?;
        Ok(Sums { layers: vec![empty], top: if is_open { least } else { most }, is_open })
    }

    fn add(&mut self, value: u32, meter: &mut Meter) -> Result<()> {
        if self.layers.len() <= self.top {
            self.layers.push(NimberSet::default());
        } else if self.is_open {
            let mut shifted = NimberSet::default();
            shifted.insert_shifted(&self.layers[self.top], value, meter)?;
            self.layers[self.top].insert_shifted(&shifted, 0, meter)?;
        }
        for size in (1..self.layers.len()).rev() {
            let (smaller, rest) = self.layers.split_at_mut(size);
            rest[0].insert_shifted(&smaller[size - 1], value, meter)?;
        }
        Ok(())
    }
}
