//! The Grundy values of a break code, with no triple of heaps listed.
//!
//! Let `X(m)` be the set of the values of two unequal heaps that total `m`. Equal heaps add only the
//! value 0. The values of three heaps are then the union of `g(a) + X(m - a)` over `a <= m/3`. If
//! all three must differ, the one pair that contains `a` is taken out of `X(m - a)`; that removes
//! its value unless a second pair has it too.
//!
//! The union is formed 64 values at a time, and stops when all 64 are found. A value that few
//! triples have still needs most `a`, so the time is cubic where the values climb.

use cgt_core::{Meter, Result};

use super::code::{Code, Digit};
use super::period::{SaltusPeriod, prove};
use crate::nimber::{NimberSet, single_word};
use crate::sequence::Terms;

/// The values of two unequal heaps with one total.
#[derive(Clone, Default)]
struct Pairs {
    once: NimberSet,
    /// Those of two pairs or more. It is kept only for codes that need it.
    twice: NimberSet,
}

#[derive(Clone, Default)]
pub(super) struct Table {
    pub(super) values: Vec<u32>,
    pub(super) period: Option<SaltusPeriod>,
    /// All values or-ed together, which bounds their nim sums.
    bits: u32,
    /// By total.
    pairs: Vec<Pairs>,
    /// The values that the repeating digits reach, by heap modulo their number. A heap has all such
    /// options of the heap one cycle smaller.
    repeated: Vec<NimberSet>,
    /// The number of values at the last attempt to prove a period.
    attempted: usize,
}

impl Terms for Table {
    fn count(&self) -> usize {
        self.values.len()
    }
}

impl Table {
    /// Whether the values of the first `count` heaps are known.
    pub(super) fn covers(&self, count: usize) -> bool {
        self.period.is_some() || self.values.len() >= count
    }

    /// The value of a heap that is covered, and below 2⁶³ if the saltus is 0 or 2³² if not.
    pub(super) fn value(&self, heap: u64) -> u64 {
        let (heap, gain) = self.period.map_or((heap, 0), |period| period.reduce(heap));
        u64::from(self.values[heap as usize]) + gain
    }

    /// Computes values until it covers `count` heaps.
    pub(super) fn extend(&mut self, code: &Code, count: usize, meter: &mut Meter) -> Result<()> {
        let (most_heaps, is_plain) = (code.most_heaps(), code.is_plain());
        let needs_twice = code.digits().any(|digit| digit.is_unequal && digit.leaves(3));
        let reach = code.digits().count();
        self.repeated.resize(code.cycle.len().max(1), NimberSet::default());
        while !self.covers(count) {
            meter.advance(1)?;
            let heap = self.values.len();
            if most_heaps >= 2 && self.pairs.len() == heap {
                meter.spend(heap as u64 / 256)?;
                self.pairs.push(self.pairs_of(heap, needs_twice));
                if most_heaps == 2 && heap >= reach {
                    self.pairs[heap - reach] = Pairs::default();
                }
            }
            let phase = heap % self.repeated.len();
            let mut repeated = std::mem::take(&mut self.repeated[phase]);
            let value = self.next_value(code, &mut repeated, meter);
            self.repeated[phase] = repeated;
            let value = value?;
            self.values.push(value);
            self.bits |= value;
            // An attempt takes linear time, so they are spaced geometrically.
            if is_plain && heap >= self.attempted + self.attempted / 16 {
                self.period = prove(code, &self.values, meter)?;
                self.attempted = heap;
            }
        }
        if self.period.is_some() {
            self.pairs = Vec::new();
        }
        Ok(())
    }

    fn pairs_of(&self, total: usize, needs_twice: bool) -> Pairs {
        let mut counts = vec![0u8; (self.bits as usize + 1).next_power_of_two()];
        let parts = self.values.get(1..total).unwrap_or_default();
        for (small, large) in parts[..parts.len() / 2].iter().zip(parts.iter().rev()) {
            let count = &mut counts[(small ^ large) as usize];
            *count = count.saturating_add(1);
        }
        let at_least = |least| NimberSet::from_flags(&counts, |&count| count >= least);
        Pairs {
            once: at_least(1),
            twice: if needs_twice { at_least(2) } else { NimberSet::default() },
        }
    }

    fn next_value(&self, code: &Code, repeated: &mut NimberSet, meter: &mut Meter) -> Result<u32> {
        let lefts = (0..=self.values.len()).rev();
        for (&digit, left) in code.cycle.iter().zip(lefts.clone().skip(code.head.len())) {
            if digit.leaves(2) || digit.leaves(3) {
                for index in 0..=(self.bits as usize + 1).next_power_of_two().saturating_sub(1) / 64
                {
                    let word = self.word(digit, left, index, repeated.word(index), meter)?;
                    repeated.insert_word(index, word, meter)?;
                }
            } else if let Some(value) = self.unsplit(digit, left) {
                repeated.insert(value, meter)?;
            }
        }
        repeated.mex_with(|index| {
            let mut moves = code.head.iter().zip(lefts.clone());
            moves.try_fold(0, |word, (&digit, left)| self.word(digit, left, index, word, meter))
        })
    }

    /// The value of leaving `left` tokens in no heap or one, if `digit` allows it.
    fn unsplit(&self, digit: Digit, left: usize) -> Option<u32> {
        digit.leaves(left.min(1)).then(|| if left == 0 { 0 } else { self.values[left] })
    }

    /// `word`, with word `index` of the values of the ways in which `digit` leaves `left` tokens.
    fn word(
        &self,
        digit: Digit,
        left: usize,
        index: usize,
        mut word: u64,
        meter: &mut Meter,
    ) -> Result<u64> {
        let pairs = |total: usize, shift: u32| {
            let has_halves = !digit.is_unequal && total > 0 && total.is_multiple_of(2);
            let halves = if has_halves { single_word(index, shift) } else { 0 };
            self.pairs[total].once.shifted_word(index, shift) | halves
        };
        word |= self.unsplit(digit, left).map_or(0, |value| single_word(index, value));
        if digit.leaves(2) {
            word |= pairs(left, 0);
        }
        for small in 1..=if digit.leaves(3) { left / 3 } else { 0 } {
            if word == u64::MAX {
                break;
            }
            if small % 64 == 1 {
                meter.spend(1)?;
            }
            let mut found = pairs(left - small, self.values[small]);
            if digit.is_unequal && left != 3 * small {
                let third = self.values[left - 2 * small];
                if !self.pairs[left - small].twice.contains(self.values[small] ^ third) {
                    found &= !single_word(index, third);
                }
            }
            word |= found;
        }
        Ok(word)
    }
}
