//! The search for the least period and preperiod.
//!
//! The last `max S` values decide all later ones. So a window that recurs proves a period, and
//! the distance to its first recurrence is the least one.

use cgt_core::Meter;

use super::checkpoints::{Checkpoints, Match};
use super::stream::{Halt, Kernel, Stream};

/// Checkpoints take about this much memory, unless four windows are larger.
const SAVED_BYTES: usize = 24 << 20;

/// A proved least period, with what is needed to find the preperiod.
pub(super) struct Cycle<K: Kernel> {
    kernel: K,
    /// Points to restart from, oldest first.
    saved: Vec<Stream<K>>,
    found: Match,
}

impl<K: Kernel> Cycle<K> {
    /// Runs until a window recurs, or gives up some time after `last_heap`.
    pub(super) fn find(
        kernel: K,
        last_heap: u64,
        meter: &mut Meter,
    ) -> Result<Option<Cycle<K>>, Halt> {
        let window = kernel.window();
        // Each checkpoint is 1/6 further than the last, so a long preperiod is overshot by 1/12 on
        // average. The oldest of 20 is at 1/18 of the distance, which bounds a long period's overhead.
        let most_saved = (SAVED_BYTES / size_of::<K::Row>() / window).clamp(4, 20);
        let spacing = (most_saved as u64 / 3).max(2);
        let mut checkpoints = Checkpoints::new(window, most_saved);
        let mut live = Stream::new(&kernel, meter)?;
        // No checkpoint may include a negative heap, where the recurrence does not hold.
        live.seek((window + 1 + K::LAG) as u64, meter)?;
        while live.end() <= last_heap / K::HEAPS as u64 {
            let mut found = checkpoints.save(&live, meter)?;
            let next = live.end() + (live.end() / spacing).max(2 * window as u64 + 16);
            while found.is_none() && live.end() < next {
                let count = live.advance(next - live.end(), meter)?;
                found = checkpoints.find_match(&live, count, meter)?;
            }
            if let Some(found) = found {
                return Ok(Some(Cycle { kernel, saved: checkpoints.into_streams(), found }));
            }
        }
        Ok(None)
    }

    pub(super) fn period(&self) -> u64 {
        self.found.period
    }

    /// One more than the last heap that differs from the one a period later.
    pub(super) fn preperiod(&self, meter: &mut Meter) -> Result<u64, Halt> {
        for origin in self.saved[..self.found.checkpoint].iter().rev().map(Stream::end) {
            // A restart from a checkpoint compares all planes only for the heaps past its end.
            let preperiod = self.last_difference(origin, meter)?;
            if preperiod > origin * K::HEAPS as u64 {
                return Ok(preperiod);
            }
        }
        self.last_difference(0, meter)
    }

    /// Runs two streams a period apart from row `origin`, until they agree on a whole window.
    fn last_difference(&self, origin: u64, meter: &mut Meter) -> Result<u64, Halt> {
        let (rows, offset) = (self.period() / K::HEAPS as u64, self.period() % K::HEAPS as u64);
        let mut ahead = self.stream_at(origin + rows + 1, meter)?;
        let mut behind = self.stream_at(origin, meter)?;
        let (mut agree_from, mut preperiod) = (origin, 0);
        let window = self.kernel.window() as u64;
        while behind.end() < agree_from + window {
            let first = behind.end();
            let count = behind.advance(window.max((first - origin) / 2), meter)?;
            ahead.seek(ahead.end() + count as u64, meter)?;
            let pairs = behind.last(count).iter().zip(ahead.last(count + 1).windows(2));
            // A difference this many rows before the last one is at a lower heap in every plane.
            let mut lowest = 0;
            for (at, (row, later)) in pairs.enumerate().rev() {
                if at < lowest {
                    break;
                }
                let later = K::shifted_row(&later[0], &later[1], offset as u32);
                if *row != later {
                    let index = first + at as u64;
                    agree_from = agree_from.max(index + 1);
                    preperiod = preperiod.max(K::end_of_difference(row, &later, index));
                    lowest = lowest.max(at.saturating_sub(K::LAG));
                }
            }
        }
        Ok(preperiod)
    }

    fn stream_at(&self, end: u64, meter: &mut Meter) -> Result<Stream<K>, Halt> {
        let mut stream = match self.saved.iter().rfind(|stream| stream.end() <= end) {
            Some(stream) => stream.snapshot(meter)?,
            None => Stream::new(&self.kernel, meter)?,
        };
        stream.seek(end, meter).map(|()| stream)
    }
}
