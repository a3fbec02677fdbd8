//! The values of an octal game, computed in order of heap size.

use cgt_core::{Error, Meter, Result, threads};

use super::colouring::Colouring;
use super::rules::Rules;
use super::scanner::Scanner;
use super::speculation::{BLOCK_SIZES, Speculation};
use crate::simd::vectorized;

/// Stays consistent when a call runs out of budget, so that the next call resumes from there.
#[derive(Clone)]
pub(super) struct Values {
    values: Vec<u16>,
    scanner: Scanner,
    colouring: Option<Colouring>,
    /// The rare heaps from 1 on, with their values.
    rare: Vec<(u32, u16)>,
}

impl Values {
    pub(super) fn new(rules: Rules) -> Values {
        Values {
            values: Vec::new(),
            scanner: Scanner::new(rules),
            colouring: None,
            rare: Vec::new(),
        }
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.scanner.rules
    }

    pub(super) fn all(&self) -> &[u16] {
        &self.values
    }

    fn last_rare(&self) -> usize {
        self.rare.last().map_or(0, |rare| rare.0 as usize)
    }

    /// How many values before it have decided each value so far, if that is under a quarter of all.
    /// No rare heap is that large. See [`super::window`].
    pub(super) fn window(&self) -> Option<usize> {
        let window = self.rules().most_taken() + self.last_rare().max(self.scanner.deepest) + 1;
        (self.colouring.is_some() && 4 * window < self.values.len()).then_some(window)
    }

    /// Chooses the colouring with the fewest rare heaps so far.
    pub(super) fn recolour(&mut self, meter: &mut Meter) -> Result<()> {
        let (width, splits) = (self.scanner.width(), &self.scanner.taken[2]);
        let colouring = Colouring::choose(&self.values, width, splits, meter)?;
        if colouring == self.colouring {
            return Ok(());
        }
        let mut rare = Vec::new();
        for (heap, &value) in self.values.iter().enumerate() {
            meter.spend(u64::from(heap % 256 == 0))?;
            if is_rare(colouring, heap, value.into()) {
                rare.push((heap as u32, value));
            }
        }
        self.scanner.deepest = self.scanner.deepest.max(self.last_rare());
        self.scanner.forget_splits();
        (self.colouring, self.rare) = (colouring, rare);
        Ok(())
    }

    /// Reserves memory for `count` values in all.
    pub(super) fn reserve(&mut self, count: usize, meter: &mut Meter) -> Result<()> {
        let additional = count - self.values.len();
        if self.values.capacity() >= count {
            Ok(())
        } else {
            meter.reserve_for(&mut self.values, additional)
        }
    }

    /// Computes the values of the heaps below `end`.
    pub(super) fn extend(&mut self, end: usize, meter: &mut Meter) -> Result<()> {
        while let Some(value) = self.extend_while_usual(end, meter)? {
            if value == self.scanner.width() {
                self.widen()?;
            }
            if is_rare(self.colouring, self.values.len(), value) {
                self.rare.push((self.values.len() as u32, value as u16));
            }
            self.values.push(value as u16);
            meter.advance(1)?;
        }
        Ok(())
    }

    /// Like [`Values::extend`], but stops before a heap that is rare or needs more width, and returns
    /// its value.
    pub(super) fn extend_while_usual(
        &mut self,
        end: usize,
        meter: &mut Meter,
    ) -> Result<Option<usize>> {
        // A rare heap wastes up to two blocks, so they are short beside the run of common heaps.
        let start = self.values.len();
        let block = ((start - self.last_rare()) / 8).min((end - start) / 16);
        if let Some(colouring) = self.colouring
            && block >= BLOCK_SIZES.start
            && let threads @ 2.. = threads::available(meter.budget())
        {
            let mut speculation = Speculation::new(&mut self.scanner, colouring, &self.rare);
            speculation.extend(
                &mut self.values,
                end,
                block.min(BLOCK_SIZES.end),
                threads,
                meter,
            )?;
        }
        vectorized(
            #[inline(always)]
            || {
                for heap in self.values.len()..end {
                    self.scanner.marks().fill(0);
                    self.scanner.mark_options(&self.values, &self.rare, meter)?;
                    let value = self.scanner.least_missing(&self.values, self.colouring, meter)?;
                    if value == self.scanner.width() || is_rare(self.colouring, heap, value) {
                        return Ok(Some(value));
                    }
                    self.values.push(value as u16);
                    meter.advance(1)?;
                }
                Ok(None)
            },
        )
    }

    #[cold]
    fn widen(&mut self) -> Result<()> {
        if self.scanner.width() > u16::MAX.into() {
            let heap = self.values.len();
            return Err(Error::too_large(format_args!(
                "the value of heap {heap} is over {}, the most that is held",
                u16::MAX
            )));
        }
        self.scanner.double_width();
        Ok(())
    }

    /// A copy with only the first and the last `length` values, or one more. That keeps the parity
    /// of each heap, which the colouring may use. Only the splits that they show are then tried.
    pub(super) fn ends(&self, length: usize, meter: &mut Meter) -> Result<Values> {
        let last = &self.values[length + ((self.values.len() - 2 * length) & !1)..];
        let mut values = Vec::new();
        meter.reserve_for(&mut values, length + last.len())?;
        values.extend(self.values[..length].iter().chain(last));
        let mut scanner = self.scanner.clone();
        scanner.forget_splits();
        scanner.reach = length - self.rules().most_taken() - 1;
        Ok(Values { values, scanner, colouring: self.colouring, rare: self.rare.clone() })
    }
}

#[inline(always)]
fn is_rare(colouring: Option<Colouring>, heap: usize, value: usize) -> bool {
    heap > 0 && colouring.is_some_and(|colouring| !colouring.is_common(heap, value))
}

#[cfg(test)]
mod tests {
    use cgt_core::Budget;
    use cgt_core::text::Cursor;

    use super::super::rules::{LEAVE_NONE, LEAVE_ONE, LEAVE_TWO};
    use super::*;
    use crate::heap::OctalGame;
    use crate::nimber::mex;
    use crate::simd::on_each_path;

    fn plain_values(rules: &Rules, count: usize) -> Vec<u32> {
        let mut values: Vec<u32> = Vec::new();
        for heap in 0..count {
            let mut options = Vec::new();
            for (taken, digit) in rules.digits().filter(|entry| entry.0 <= heap) {
                let left = heap - taken;
                if digit & if left == 0 { LEAVE_NONE } else { LEAVE_ONE } != 0 {
                    options.push(values[left]);
                }
                let parts =
                    (1..=left / 2).filter(|part| 2 * part != left || !rules.splits_unequally());
                if digit & LEAVE_TWO != 0 {
                    options.extend(parts.map(|part| values[part] ^ values[left - part]));
                }
            }
            values.push(mex(options.into_iter().map(u64::from)) as u32);
        }
        values
    }

    fn check(code: &str, count: usize) {
        let expected = plain_values(&Rules::read(&mut Cursor::new(code)).unwrap(), count);
        on_each_path(|| {
            let values = code.parse::<OctalGame>().unwrap().values(count, &Budget::new());
            assert!(values.unwrap() == expected, "{code}");
        });
    }

    #[test]
    fn every_code_of_three_digits_has_the_values_of_the_definition() {
        (0..1024).for_each(|code| check(&format!("{}.{:03o}", code / 512 * 4, code % 512), 300));
    }

    #[test]
    fn so_have_games_with_a_sparse_space_and_long_codes() {
        for code in [
            "grundy", "0.16", "0.56", "0.127", "0.354", "0.376", "0.104", "0.106", "0.007",
            "0.524", "4.045",
        ] {
            check(code, if code == "grundy" { 12_000 } else { 4000 });
        }
        check(&format!("0.{}", "7".repeat(40)), 500);
        check(&format!("0.{}4", "0".repeat(70)), 1500);
    }

    #[test]
    fn several_threads_give_the_values_of_one() {
        // In these ranges, rare heaps and wider values turn up among the guesses.
        for code in ["grundy", "0.6", "0.16", "0.56", "0.127", "0.354", "0.376", "0.104", "0.644"] {
            let values = |threads| {
                let game: OctalGame = code.parse().unwrap();
                game.values(22_000, &Budget::new().threads(threads)).unwrap()
            };
            assert!(values(1) == values(3), "{code}");
        }
    }
}
