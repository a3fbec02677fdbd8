//! Values on several threads, by Grossman's method.
//!
//! One thread guesses a block of values, on the assumption that each is common. That takes only the
//! rare heaps. Meanwhile the others check the block before it: each smaller rare value must be an
//! option. Those searches are most of the work, and are independent once the values are guessed.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use cgt_core::{Meter, Result, threads};

use super::colouring::Colouring;
use super::scanner::Scanner;
use crate::simd::vectorized;

/// A block must take several times as long as a thread needs to start.
pub(super) const BLOCK_SIZES: Range<usize> = if cfg!(test) { 32..512 } else { 512..32768 };
/// The heaps that a thread checks at a time.
const CHUNK: usize = BLOCK_SIZES.start / 4;
/// Guessing is a third of the work or more, and is not shared.
const MAX_THREADS: usize = 4;

type Common = [Vec<u8>; 2];

pub(super) struct Speculation<'a> {
    scanner: &'a mut Scanner,
    colouring: Colouring,
    rare: &'a [(u32, u16)],
}

/// What one thread did in a round.
struct Work {
    guessed: Vec<u16>,
    first_wrong: usize,
    /// As in its [`Scanner`].
    depth: usize,
    deepest: usize,
}

impl<'a> Speculation<'a> {
    pub(super) fn new(
        scanner: &'a mut Scanner,
        colouring: Colouring,
        rare: &'a [(u32, u16)],
    ) -> Speculation<'a> {
        Speculation { scanner, colouring, rare }
    }

    /// The marks of the common values, for an even heap and for an odd one.
    fn common(&self) -> Common {
        let mark = |heap, value| if self.colouring.is_common(heap, value) { u8::MAX } else { 0 };
        [0, 1].map(|heap| (0..self.scanner.width()).map(|value| mark(heap, value)).collect())
    }

    /// Extends `values` to `end`, or to just before a heap that is rare or needs more width.
    /// Also after an error, all `values` are checked.
    pub(super) fn extend(
        &mut self,
        values: &mut Vec<u16>,
        end: usize,
        block: usize,
        threads: usize,
        meter: &Meter,
    ) -> Result<()> {
        let (mut checked, mut count) = (values.len(), block.min(end - values.len()));
        while checked < values.len() + count {
            let round = self.round(values, checked, count, threads.min(MAX_THREADS), meter);
            let round = round.inspect_err(|_| values.truncate(checked))?;
            checked = round.iter().fold(values.len(), |first, work| first.min(work.first_wrong));
            for work in &round {
                self.scanner.deepest = self.scanner.deepest.max(work.deepest);
                self.scanner.depth = work.depth;
            }
            if checked < values.len() {
                values.truncate(checked);
                break;
            }
            values.extend(round.iter().flat_map(|work| &work.guessed));
            let is_stuck = values.len() < checked + count;
            count = if is_stuck { 0 } else { block.min(end - values.len()) };
        }
        Ok(())
    }

    /// Checks the `values` from `checked` on, and guesses `count` more.
    fn round(
        &self,
        values: &[u16],
        checked: usize,
        count: usize,
        threads: usize,
        meter: &Meter,
    ) -> Result<Vec<Work>> {
        let next = AtomicUsize::new(checked);
        threads::share(threads, meter, |index, meter| {
            let guessed = if index == 0 { self.guess(values, count, meter)? } else { Vec::new() };
            // Each thread allocates and frees its own buffers. If they share a cache line with
            // another thread's, two threads are no faster than one.
            let common = self.common();
            let (mut checker, mut first_wrong) = (self.scanner.clone(), usize::MAX);
            while first_wrong == usize::MAX {
                let start = next.fetch_add(CHUNK, Relaxed);
                if start >= values.len() {
                    break;
                }
                let chunk = &values[..values.len().min(start + CHUNK)];
                first_wrong =
                    self.check(&mut checker, &common, chunk, start, meter)?.unwrap_or(usize::MAX);
            }
            Ok(Work { guessed, first_wrong, depth: checker.depth, deepest: checker.deepest })
        })
    }

    /// For the next `count` heaps, the least common value that is not an option. It stops at a heap
    /// that has none within the width.
    fn guess(&self, values: &[u16], count: usize, meter: &mut Meter) -> Result<Vec<u16>> {
        let (mut scanner, common) = (self.scanner.clone(), self.common());
        scanner.forget_splits();
        scanner.depth = 0;
        // The copy starts at an even heap, so that the colouring applies to its indices.
        let needed =
            self.rare.last().map_or(0, |rare| rare.0 as usize) + scanner.rules.most_taken();
        let known = &values[values.len().saturating_sub(needed + 1) & !1..];
        let mut recent = [known, &vec![0; count]].concat();
        vectorized(
            #[inline(always)]
            || {
                for heap in known.len()..recent.len() {
                    let common = &common[heap % 2];
                    scanner.marks().iter_mut().zip(common).for_each(|(mark, is)| *mark = !is);
                    scanner.mark_options(&recent[..heap], self.rare, meter)?;
                    let value = scanner.next_unmarked(0);
                    if value == scanner.width() {
                        recent.truncate(heap);
                        break;
                    }
                    recent[heap] = value as u16;
                }
                Ok(recent.split_off(known.len()))
            },
        )
    }

    /// The first heap from `start` on that lacks a rare value below its guess.
    fn check(
        &self,
        scanner: &mut Scanner,
        common: &Common,
        values: &[u16],
        start: usize,
        meter: &mut Meter,
    ) -> Result<Option<usize>> {
        vectorized(
            #[inline(always)]
            || {
                for heap in start..values.len() {
                    let (below, guess) = (&values[..heap], usize::from(values[heap]));
                    scanner.marks().copy_from_slice(&common[heap % 2]);
                    scanner.marks()[guess] = 0;
                    scanner.mark_options(below, &[], meter)?;
                    if scanner.least_missing(below, Some(self.colouring), meter)? != guess {
                        return Ok(Some(heap));
                    }
                    meter.advance(1)?;
                }
                Ok(None)
            },
        )
    }
}
