//! The moves of a break code. A move is the ascending list of the heaps that it leaves.

use cgt_core::{Meter, Result};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::code::{Code, Digit};
use super::values::Table;

type Moves = Box<dyn Iterator<Item = Vec<BigUint>>>;

/// All moves on `heap`, lazily.
pub(super) fn all(code: &Code, heap: BigUint) -> impl Iterator<Item = Vec<BigUint>> {
    // A cycle that only takes whole heaps is not searched, as the heap may be of any size.
    let (cycle, whole) = match code.cycle.iter().any(|digit| digit.heap_counts().any(|k| k > 0)) {
        true => (&code.cycle[..], None),
        false => (&[][..], (heap >= code.head.len().into()).then(|| digit(code, &heap))),
    };
    let lefts = std::iter::successors(Some(heap), |left| (!left.is_zero()).then(|| left - 1u8));
    let digits = code.head.iter().chain(cycle.iter().cycle()).copied();
    digits.zip(lefts).chain(whole.map(|digit| (digit, BigUint::ZERO))).flat_map(|(digit, left)| {
        let gap = usize::from(digit.is_unequal);
        digit.heap_counts().flat_map(move |heaps| splits(left.clone(), heaps, 1u8.into(), gap))
    })
}

/// The ways to write `total` as `heaps` parts of at least `least`, which ascend by `gap` or more.
fn splits(total: BigUint, heaps: usize, least: BigUint, gap: usize) -> Moves {
    match heaps {
        0 => Box::new(total.is_zero().then(Vec::new).into_iter()),
        1 => Box::new((total >= least).then(|| vec![total]).into_iter()),
        _ => {
            let largest = &total / heaps;
            let firsts = std::iter::successors(Some(least), |first| Some(first + 1u8));
            Box::new(firsts.take_while(move |first| *first <= largest).flat_map(move |first| {
                let rests = splits(&total - &first, heaps - 1, &first + gap, gap);
                rests.map(move |rest| std::iter::once(first.clone()).chain(rest).collect())
            }))
        }
    }
}

pub(super) fn is_legal(code: &Code, heap: &BigUint, left: &[BigUint]) -> bool {
    let total: BigUint = left.iter().sum();
    if total > *heap || left.len() > 3 || left.first().is_some_and(Zero::is_zero) {
        return false;
    }
    let digit = digit(code, &(heap - total));
    digit.leaves(left.len()) && left.is_sorted_by(|a, b| a < b || a == b && !digit.is_unequal)
}

fn digit(code: &Code, taken: &BigUint) -> Digit {
    let past_head = || (taken - code.head.len()) % code.cycle.len().max(1) + code.head.len();
    taken.to_usize().or_else(|| past_head().to_usize()).map(|at| code.digit(at)).unwrap_or_default()
}

/// A search for the first `most` moves to one value, in the order of [`all`].
pub(super) struct Search<'a> {
    pub(super) table: &'a Table,
    pub(super) most: usize,
    pub(super) meter: &'a mut Meter,
    pub(super) found: Vec<Vec<u64>>,
}

impl Search<'_> {
    pub(super) fn run(&mut self, code: &Code, heap: u64, target: u64) -> Result<()> {
        let digits = code.head.iter().chain(code.cycle.iter().cycle());
        for (digit, left) in digits.zip((0..=heap).rev()) {
            self.meter.spend(1)?;
            for heaps in digit.heap_counts() {
                self.split(left, heaps, digit.is_unequal.into(), target, &mut Vec::new())?;
            }
        }
        Ok(())
    }

    /// Continues the list `chosen` by `heaps` more, which total `total` and have the value `target`.
    fn split(
        &mut self,
        total: u64,
        heaps: usize,
        gap: u64,
        target: u64,
        chosen: &mut Vec<u64>,
    ) -> Result<()> {
        let least = chosen.last().map_or(1, |last| last + gap);
        if heaps == 0 {
            if total == 0 && target == 0 && self.found.len() < self.most {
                self.found.push(chosen.clone());
            }
            return Ok(());
        }
        let period = self.table.period.filter(|period| period.saltus() == 0);
        let mut latest = least;
        for part in (if heaps == 1 { total.max(least) } else { least })..=total / heaps as u64 {
            self.meter.spend(1)?;
            // Moving a period of tokens to the largest heap keeps the value. So if a whole period of
            // sizes misses the target, so do all later ones.
            let is_exhausted = period
                .is_some_and(|period| part > latest.max(period.preperiod()) + period.period());
            let count = self.found.len();
            if count == self.most || heaps > 1 && is_exhausted {
                break;
            }
            chosen.push(part);
            self.split(total - part, heaps - 1, gap, target ^ self.table.value(part), chosen)?;
            chosen.pop();
            if self.found.len() > count {
                latest = part;
            }
        }
        Ok(())
    }
}
