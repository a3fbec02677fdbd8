//! The method for long moves: step from one run of equal values to the next.
//!
//! A value can change only one move after an earlier change. So the cost is proportional to the
//! number of runs, however long they are. If they turn out short, the kernels take over.

use std::collections::VecDeque;

use cgt_core::Meter;

use super::stream::Halt;

/// Runs must average this many heaps, times the square of the number of moves, to beat the planes.
const LEAST_RUN: u64 = 40;
/// The sentinel value of a negative heap. The values of at most 32 moves never reach it.
const NO_HEAP: u32 = 63;
/// No sum of a heap and a move below this overflows.
const MAX_HEAP: u64 = 1 << 62;

#[derive(Clone)]
pub(super) struct Runs<'a> {
    moves: &'a [u64],
    highest: u32,
    /// The first heap and the value of each run that starts within the longest move of the last.
    window: VecDeque<(u64, u32)>,
    /// The sum of those first heaps, modulo 2⁶⁴.
    starts: u64,
    /// How many runs have left the window.
    dropped: u64,
    /// For each move, the index of the next run that it will reach, and the value that it reaches now.
    reached: Vec<(u64, u32)>,
    /// The length that the runs must average.
    least_run: u64,
}

impl<'a> Runs<'a> {
    /// The first run, if the increasing `moves` are long enough. Values are capped at `highest`.
    pub(super) fn new(moves: &'a [u64], highest: usize) -> Option<Runs<'a>> {
        let least_run = LEAST_RUN * (moves.len() as u64).pow(2);
        let is_suited =
            moves.len() <= 32 && moves[0] > least_run && moves[moves.len() - 1] < MAX_HEAP;
        is_suited.then(|| Runs {
            moves,
            highest: highest as u32,
            window: [(0, 0)].into(),
            starts: 0,
            dropped: 0,
            reached: vec![(0, NO_HEAP); moves.len()],
            least_run,
        })
    }

    /// The same, for runs of any length.
    #[cfg(test)]
    pub(super) fn of_any_length(moves: &'a [u64], highest: usize) -> Runs<'a> {
        let reached = vec![(0, NO_HEAP); moves.len()];
        Runs { moves, reached, least_run: 0, ..Runs::new(&[MAX_HEAP - 1], highest).unwrap() }
    }

    /// The first heap and the value of the last run, whose end is not yet known.
    fn last(&self) -> (u64, u32) {
        self.window[self.window.len() - 1]
    }

    /// Finds the start of the next run, and returns the value of the one that it ends.
    fn advance(&mut self, meter: &mut Meter) -> Result<u32, Halt> {
        let (start, ended) = self.last();
        let (heap, value) = loop {
            let change = |next: u64, mv: u64| {
                self.window
                    .get((next - self.dropped) as usize)
                    .map_or((u64::MAX, NO_HEAP), |run| (run.0 + mv, run.1))
            };
            // Some move has yet to reach the last run, or that run's value would be its own option.
            let changes =
                self.reached.iter().zip(self.moves).map(|(reached, &mv)| change(reached.0, mv).0);
            let (heap, mut options) = (changes.fold(u64::MAX, u64::min), 0u64);
            for (reached, &mv) in self.reached.iter_mut().zip(self.moves) {
                let (at, value) = change(reached.0, mv);
                *reached = if at == heap { (reached.0 + 1, value) } else { *reached };
                options |= 1 << reached.1;
            }
            let value = options.trailing_ones().min(self.highest);
            if value != ended {
                break (heap, value);
            }
        };
        self.window.push_back((heap, value));
        self.starts = self.starts.wrapping_add(heap);
        while self.dropped < self.reached[self.moves.len() - 1].0 {
            self.starts = self.starts.wrapping_sub(self.window.pop_front().map_or(0, |run| run.0));
            self.dropped += 1;
        }
        if heap >= MAX_HEAP
            || (self.dropped + self.window.len() as u64) * self.least_run
                > heap + 64 * self.least_run
        {
            return Err(Halt::Unsuited);
        }
        meter.advance(heap - start)?;
        Ok(ended)
    }

    /// The values of `heaps`, which must not decrease.
    pub(super) fn values(
        mut self,
        heaps: impl ExactSizeIterator<Item = u64>,
        meter: &mut Meter,
    ) -> Result<Vec<u32>, Halt> {
        let (mut values, mut value) = (Vec::new(), 0);
        meter.reserve_for(&mut values, heaps.len())?;
        for heap in heaps {
            while self.last().0 <= heap {
                value = self.advance(meter)?;
            }
            meter.spend(1)?;
            values.push(value);
        }
        Ok(values)
    }

    /// The least period, by Brent's cycle detection on run starts, unless it passes `last_heap`.
    pub(super) fn period(mut self, last_heap: u64, meter: &mut Meter) -> Result<Option<u64>, Halt> {
        for doublings in 0..u64::BITS {
            meter.reserve(16 * self.window.len() as u64)?;
            let saved = self.clone();
            for _ in 0..1u64 << doublings {
                self.advance(meter)?;
                if self.has_window_of(&saved) {
                    return Ok(Some(self.last().0 - saved.last().0));
                }
            }
            if self.last().0 > last_heap {
                break;
            }
        }
        Ok(None)
    }

    /// Whether the windows are equal. The longest move reaches the run just before the window.
    fn has_window_of(&self, earlier: &Runs) -> bool {
        let (distance, runs) = (self.last().0 - earlier.last().0, self.window.len());
        runs == earlier.window.len()
            && self.starts.wrapping_sub(earlier.starts) == distance.wrapping_mul(runs as u64)
            && self.reached[self.moves.len() - 1].1 == earlier.reached[self.moves.len() - 1].1
            && self.window.iter().zip(&earlier.window).all(|(a, b)| *a == (b.0 + distance, b.1))
    }

    /// One more than the last heap that differs from the one `period` later.
    pub(super) fn preperiod(self, period: u64, meter: &mut Meter) -> Result<u64, Halt> {
        let longest = self.moves[self.moves.len() - 1];
        let mut streams = [(self.clone(), 0, 0), (self, period, 0)];
        let (mut heap, mut preperiod) = (0, 0);
        while heap < preperiod + longest {
            let mut end = u64::MAX;
            for (runs, lead, value) in &mut streams {
                while runs.last().0 <= heap + *lead {
                    *value = runs.advance(meter)?;
                }
                end = end.min(runs.last().0 - *lead);
            }
            preperiod = if streams[0].2 == streams[1].2 { preperiod } else { end };
            heap = end;
        }
        Ok(preperiod)
    }
}
