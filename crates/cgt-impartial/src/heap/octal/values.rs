//! The values of an octal game, computed in order of heap size.

use cgt_core::{Error, ErrorKind, Meter, Result};

use super::colouring::Colouring;
use super::guy_smith;
use super::rules::{LEAVE_NONE, LEAVE_ONE, LEAVE_TWO, Rules};
use super::splits::{self, Splits};
use crate::sequence::{MAX_TERMS, Period};
use crate::simd::vectorized;

/// Stays consistent when a call runs out of budget, so that the next call resumes from there.
#[derive(Clone)]
pub(super) struct ValueCache {
    rules: Rules,
    /// The numbers of tokens that can be taken so as to leave no, one and two heaps.
    taken: [Vec<usize>; 3],
    values: Vec<u16>,
    period: Option<Period>,
    colouring: Option<Colouring>,
    /// The rare heaps from 1 on, with their values.
    rare: Vec<(u32, u16)>,
    /// Indexed by the total of the two parts, modulo a power of two.
    splits: Vec<Splits>,
    /// The options of the current heap, as in [`Splits::marks`]. All are below its length.
    seen: Vec<u8>,
    /// How many splits are marked one by one before the values still missing are searched for.
    depth: usize,
    /// The numbers of heaps at which to look for a period, and for a better colouring.
    next_proof: usize,
    next_colouring: usize,
}

impl ValueCache {
    pub(super) fn new(rules: Rules) -> ValueCache {
        ValueCache {
            taken: [LEAVE_NONE, LEAVE_ONE, LEAVE_TWO].map(|leave| rules.taken_to(leave)),
            values: Vec::new(),
            period: None,
            colouring: None,
            rare: Vec::new(),
            splits: vec![Splits::new(32); (rules.most_taken() + 1).next_power_of_two()],
            seen: vec![0; 32],
            depth: 16,
            next_proof: 32,
            next_colouring: 64,
            rules,
        }
    }

    pub(super) fn period(&self) -> Option<Period> {
        self.period
    }

    /// The value of a heap that is covered.
    pub(super) fn get(&self, heap: u64) -> u32 {
        let heap = self.period.map_or(heap, |period| period.reduce_word(heap));
        self.values[heap as usize].into()
    }

    /// How many heaps have a known value. With a period it is all of them, `u64::MAX`.
    pub(super) fn covered(&self) -> u64 {
        if self.period.is_some() { u64::MAX } else { self.values.len() as u64 }
    }

    /// Computes values until the first `count` heaps are known, directly or by a period.
    pub(super) fn cover(&mut self, count: u64, meter: &mut Meter) -> Result<()> {
        while self.covered() < count {
            let heaps = self.values.len();
            if heaps > MAX_TERMS {
                let cause =
                    format!("no period of {} is proved by its first {MAX_TERMS} heaps", self.rules);
                return Err(Error::new(ErrorKind::NotSettled, cause));
            } else if heaps >= self.next_proof {
                if !self.rules.splits_unequally() {
                    self.period = guy_smith::prove(&self.values, self.rules.most_taken(), meter)?;
                }
                self.next_proof = heaps + heaps / 8 + 16;
            } else if heaps >= self.next_colouring {
                self.recolour(meter)?;
                self.next_colouring = heaps + heaps / 2;
            } else {
                let end = count.min(self.next_proof as u64) as usize;
                if self.values.capacity() < end {
                    meter.reserve_for(&mut self.values, self.next_proof - heaps)?;
                }
                vectorized(
                    #[inline(always)]
                    || self.extend_to(end, meter),
                )?;
            }
        }
        Ok(())
    }

    fn recolour(&mut self, meter: &mut Meter) -> Result<()> {
        let colouring = Colouring::choose(&self.values, self.seen.len(), &self.taken[2], meter)?;
        if colouring == self.colouring {
            return Ok(());
        }
        let mut rare = Vec::new();
        for (heap, &value) in self.values.iter().enumerate() {
            meter.spend(u64::from(heap % 256 == 0))?;
            if is_rare(colouring, heap, value) {
                rare.push((heap as u32, value));
            }
        }
        (self.colouring, self.rare) = (colouring, rare);
        self.splits.iter_mut().for_each(|splits| splits.total = None);
        Ok(())
    }

    #[inline(always)]
    fn extend_to(&mut self, end: usize, meter: &mut Meter) -> Result<()> {
        for heap in self.values.len()..end {
            self.mark_options(heap, meter)?;
            let value = self.least_missing(heap, meter)?;
            if value == self.seen.len() {
                self.widen()?;
            }
            self.values.push(value as u16);
            if is_rare(self.colouring, heap, value as u16) {
                self.rare.push((heap as u32, value as u16));
            }
            meter.advance(1)?;
        }
        Ok(())
    }

    #[cold]
    fn widen(&mut self) -> Result<()> {
        if self.seen.len() > u16::MAX.into() {
            let heap = self.values.len();
            return Err(Error::too_large(format_args!(
                "the value of heap {heap} is over {}, the most that is held",
                u16::MAX
            )));
        }
        self.seen = vec![0; 2 * self.seen.len()];
        self.splits.fill(Splits::new(self.seen.len()));
        Ok(())
    }

    /// Marks all options, except some splits into two common heaps.
    #[inline(always)]
    fn mark_options(&mut self, heap: usize, meter: &mut Meter) -> Result<()> {
        let [to_none, to_one, to_two] = &self.taken;
        self.seen.fill(0);
        for total in to_two.iter().map_while(|&taken| heap.checked_sub(taken)) {
            let slot = total & (self.splits.len() - 1);
            let splits = &mut self.splits[slot];
            if splits.total != Some(total) {
                let depth = self.depth.min(self.rules.last_split(total as u64) as usize);
                meter.spend((self.rare.len() + depth) as u64 / 1024)?;
                splits.mark(
                    &self.values[..total],
                    &self.rare,
                    depth,
                    !self.rules.splits_unequally(),
                );
            }
            self.seen.iter_mut().zip(&splits.marks).for_each(|(seen, mark)| *seen |= mark);
        }
        for taken in to_one.iter().take_while(|&&taken| taken < heap) {
            self.seen[usize::from(self.values[heap - taken])] = u8::MAX;
        }
        if heap <= self.rules.most_taken() && to_none.contains(&heap) {
            self.seen[0] = u8::MAX;
        }
        meter.spend((to_one.len() + to_two.len() * self.seen.len() / 32) as u64 / 256)
    }

    /// The mex. A value that is not marked is searched for, unless only a rare heap could give it.
    #[inline(always)]
    fn least_missing(&mut self, heap: usize, meter: &mut Meter) -> Result<usize> {
        let (mut value, mut cycles) = (0, 0);
        'values: loop {
            value = next_unmarked(&self.seen, value);
            if value == self.seen.len()
                || self.colouring.is_some_and(|colouring| colouring.is_common(heap, value))
            {
                break;
            }
            for total in self.taken[2].iter().map_while(|&taken| heap.checked_sub(taken)) {
                let last = self.rules.last_split(total as u64) as usize;
                let found = splits::search(&self.values[..total], last, value as u16);
                meter.spend(1 + found.unwrap_or(last) as u64 / 4096)?;
                if let Some(tried) = found {
                    let slot = total & (self.splits.len() - 1);
                    self.splits[slot].marks[value] = u8::MAX;
                    self.seen[value] = u8::MAX;
                    cycles += 32 + tried / 16;
                    continue 'values;
                }
            }
            break;
        }
        // Marking costs a cycle for each split. Keep it in balance with the searches that it saves.
        let step = self.depth / 32 + 1;
        self.depth = if cycles > self.depth {
            heap.min(self.depth + step)
        } else {
            self.depth.saturating_sub(step)
        };
        Ok(value)
    }
}

#[inline(always)]
fn is_rare(colouring: Option<Colouring>, heap: usize, value: u16) -> bool {
    heap > 0 && colouring.is_some_and(|colouring| !colouring.is_common(heap, value.into()))
}

/// The first value that is not marked, where all below `from` are.
#[inline(always)]
fn next_unmarked(marks: &[u8], from: usize) -> usize {
    for (at, word) in marks.as_chunks().0.iter().enumerate().skip(from / 8) {
        let marked = u64::from_le_bytes(*word).trailing_ones() as usize / 8;
        if marked < 8 {
            return 8 * at + marked;
        }
    }
    marks.len()
}

#[cfg(test)]
mod tests {
    use cgt_core::Budget;
    use cgt_core::text::Cursor;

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
}
