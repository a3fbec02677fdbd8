//! The mex of one heap, from the values of the smaller heaps.

use cgt_core::{Meter, Result};

use super::colouring::Colouring;
use super::rules::{LEAVE_NONE, LEAVE_ONE, LEAVE_TWO, Rules};
use super::splits::{self, Splits};

#[derive(Clone)]
pub(super) struct Scanner {
    pub(super) rules: Rules,
    /// The numbers of tokens that can be taken so as to leave no, one and two heaps.
    pub(super) taken: [Vec<usize>; 3],
    /// Indexed by the total of the two parts, modulo a power of two.
    splits: Vec<Splits>,
    /// The options of the current heap, as in [`Splits::marks`]. All are below its length.
    seen: Vec<u8>,
    /// How many splits are marked one by one before the values still missing are searched for.
    pub(super) depth: usize,
    /// A bound on the smaller part of every split that has been marked or found by a search.
    pub(super) deepest: usize,
    /// The largest smaller part that may be tried.
    pub(super) reach: usize,
}

impl Scanner {
    pub(super) fn new(rules: Rules) -> Scanner {
        Scanner {
            taken: [LEAVE_NONE, LEAVE_ONE, LEAVE_TWO].map(|leave| rules.taken_to(leave)),
            splits: vec![Splits::new(32); (rules.most_taken() + 1).next_power_of_two()],
            seen: vec![0; 32],
            depth: 16,
            deepest: 0,
            reach: usize::MAX,
            rules,
        }
    }

    /// A power of two above every value so far.
    #[inline(always)]
    pub(super) fn width(&self) -> usize {
        self.seen.len()
    }

    pub(super) fn double_width(&mut self) {
        self.seen = vec![0; 2 * self.seen.len()];
        self.splits.fill(Splits::new(self.seen.len()));
    }

    /// Call this when the values have moved, or the rare heaps are others.
    pub(super) fn forget_splits(&mut self) {
        self.splits.iter_mut().for_each(|splits| splits.total = None);
    }

    /// The marks, to be set before [`Scanner::mark_options`] adds to them.
    #[inline(always)]
    pub(super) fn marks(&mut self) -> &mut [u8] {
        &mut self.seen
    }

    /// Marks the options of the heap after `values`, except some splits with no `rare` part.
    #[inline(always)]
    pub(super) fn mark_options(
        &mut self,
        values: &[u16],
        rare: &[(u32, u16)],
        meter: &mut Meter,
    ) -> Result<()> {
        let ([to_none, to_one, to_two], heap) = (&self.taken, values.len());
        for total in to_two.iter().map_while(|&taken| heap.checked_sub(taken)) {
            let slot = total & (self.splits.len() - 1);
            if self.splits[slot].total != Some(total) {
                let depth = self.depth.min(self.last_split(total));
                self.deepest = self.deepest.max(depth);
                meter.spend((rare.len() + depth) as u64 / 1024)?;
                self.splits[slot].mark(
                    &values[..total],
                    rare,
                    depth,
                    !self.rules.splits_unequally(),
                );
            }
            let marks = &self.splits[slot].marks;
            self.seen.iter_mut().zip(marks).for_each(|(seen, mark)| *seen |= mark);
        }
        for taken in to_one.iter().take_while(|&&taken| taken < heap) {
            self.seen[usize::from(values[heap - taken])] = u8::MAX;
        }
        if heap <= self.rules.most_taken() && to_none.contains(&heap) {
            self.seen[0] = u8::MAX;
        }
        meter.spend((to_one.len() + to_two.len() * self.seen.len() / 32) as u64 / 256)
    }

    /// The mex. A value that is not marked is searched for, unless only a rare heap could give it.
    #[inline(always)]
    pub(super) fn least_missing(
        &mut self,
        values: &[u16],
        colouring: Option<Colouring>,
        meter: &mut Meter,
    ) -> Result<usize> {
        let (heap, mut value, mut cycles) = (values.len(), 0, 0);
        'values: loop {
            value = self.next_unmarked(value);
            if value == self.seen.len()
                || colouring.is_some_and(|colouring| colouring.is_common(heap, value))
            {
                break;
            }
            for total in self.taken[2].iter().map_while(|&taken| heap.checked_sub(taken)) {
                let last = self.last_split(total);
                let found = splits::search(&values[..total], last, value as u16);
                meter.spend(1 + found.unwrap_or(last) as u64 / 4096)?;
                if let Some(tried) = found {
                    let slot = total & (self.splits.len() - 1);
                    self.splits[slot].marks[value] = u8::MAX;
                    self.seen[value] = u8::MAX;
                    self.deepest = self.deepest.max(tried);
                    cycles += 30 + tried / 16;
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

    /// The first value that is not marked, where all below `from` are.
    #[inline(always)]
    pub(super) fn next_unmarked(&self, from: usize) -> usize {
        for (at, word) in self.seen.as_chunks().0.iter().enumerate().skip(from / 8) {
            let marked = u64::from_le_bytes(*word).trailing_ones() as usize / 8;
            if marked < 8 {
                return 8 * at + marked;
            }
        }
        self.seen.len()
    }

    #[inline(always)]
    fn last_split(&self, total: usize) -> usize {
        (self.rules.last_split(total as u64) as usize).min(self.reach)
    }
}
