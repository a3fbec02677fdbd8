//! A sliding window over the values of a subtraction game, whatever kernel computes them.

use cgt_core::{Error, Meter};

/// The most rows in one chunk, so that it stays in the L1 cache.
const MOST_ROWS: usize = 256;
/// The most CPU cycles for one chunk, so that the budget is checked often.
const MOST_CYCLES: usize = 1 << 18;

/// Spare capacity makes moving the history rarer. Past this size, it is half of the history.
const SPARE_BYTES: usize = 4 << 20;

/// Why a stream ended.
pub(super) enum Halt {
    /// The values are too large for this method, or their runs too short.
    Unsuited,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Halt {
        Halt::Failed(error)
    }
}

/// One way to run the recurrence. It writes rows, and the values of the heaps from `HEAPS * t` on
/// lie in the rows `t..=t + LAG`.
pub(super) trait Kernel: Clone {
    type Row: Copy + Eq;
    /// The number of heaps in a row.
    const HEAPS: usize;
    const LAG: usize;

    /// The row that stands for negative heaps.
    fn blank(&self) -> Self::Row;

    /// The number of rows that determine all later ones: they span the values of `max S` heaps.
    fn window(&self) -> usize;

    /// The estimated CPU cycles for one row.
    fn cost(&self) -> usize;

    /// Fills the blank rows from index `from` on, where `from > window()`.
    fn fill(&mut self, rows: &mut [Self::Row], from: usize) -> Result<(), Halt>;

    /// The values of the heaps that start in the first of `LAG + 1` rows.
    fn decode(&self, rows: &[Self::Row], values: &mut [u32]);

    /// A row folded into a word. If `HEAPS > 1`, bit `i` depends only on the row's bits at offset `i`.
    fn digest(row: &Self::Row) -> u64;

    /// The row that starts `offset < HEAPS` heaps into `row`.
    fn shifted_row(row: &Self::Row, next: &Self::Row, offset: u32) -> Self::Row;

    /// One more than the last heap on which two versions of row `index` differ, or 0.
    fn end_of_difference(a: &Self::Row, b: &Self::Row, index: u64) -> u64;
}

/// A kernel with its latest rows: always a window and one more.
pub(super) struct Stream<K: Kernel> {
    kernel: K,
    rows: Vec<K::Row>,
    /// How many rows have been computed since heap 0.
    end: u64,
}

impl<K: Kernel> Stream<K> {
    /// The stream before heap 0.
    pub(super) fn new(kernel: &K, meter: &mut Meter) -> Result<Stream<K>, Halt> {
        let rows = meter.collect(std::iter::repeat_n(kernel.blank(), kernel.window() + 1))?;
        Ok(Stream { kernel: kernel.clone(), rows, end: 0 })
    }

    /// A copy that can resume from here.
    pub(super) fn snapshot(&self, meter: &mut Meter) -> Result<Stream<K>, Halt> {
        let rows = meter.collect(self.history().iter().copied())?;
        Ok(Stream { kernel: self.kernel.clone(), rows, end: self.end })
    }

    pub(super) fn end(&self) -> u64 {
        self.end
    }

    /// The last window and one more row.
    pub(super) fn history(&self) -> &[K::Row] {
        self.last(self.kernel.window() + 1)
    }

    /// The last `count` rows, of the latest chunk and the history before it.
    pub(super) fn last(&self, count: usize) -> &[K::Row] {
        &self.rows[self.rows.len() - count..]
    }

    /// Computes one chunk of at most `wanted > 0` rows, and returns its length.
    pub(super) fn advance(&mut self, wanted: u64, meter: &mut Meter) -> Result<usize, Halt> {
        let (history, cost) = (self.kernel.window() + 1, self.kernel.cost());
        let count = wanted.min((MOST_CYCLES / cost).clamp(1, MOST_ROWS) as u64) as usize;
        let capacity = history
            + (2 * history).clamp(MOST_ROWS, SPARE_BYTES / size_of::<K::Row>()).max(history / 2);
        if self.rows.len() + count > capacity {
            self.rows.drain(..self.rows.len() - history);
        }
        let from = self.rows.len();
        if self.rows.capacity() < capacity {
            meter.reserve_for(&mut self.rows, capacity - from)?;
        }
        self.rows.resize(from + count, self.kernel.blank());
        self.kernel.fill(&mut self.rows, from)?;
        self.end += count as u64;
        meter.advance((count * K::HEAPS) as u64)?;
        meter.spend((count * cost / 1024) as u64)?;
        Ok(count)
    }

    /// Advances until `end` rows have been computed.
    pub(super) fn seek(&mut self, end: u64, meter: &mut Meter) -> Result<(), Halt> {
        while self.end < end {
            self.advance(end - self.end, meter)?;
        }
        Ok(())
    }

    /// The values of `heaps`, which must not decrease.
    pub(super) fn values(
        mut self,
        heaps: impl ExactSizeIterator<Item = u64>,
        meter: &mut Meter,
    ) -> Result<Vec<u32>, Halt> {
        let (mut values, mut decoded) = (Vec::new(), vec![0; K::HEAPS]);
        meter.reserve_for(&mut values, heaps.len())?;
        for heap in heaps {
            let end = heap / K::HEAPS as u64 + K::LAG as u64 + 1;
            if self.end < end {
                self.seek(end, meter)?;
                self.kernel.decode(self.last(K::LAG + 1), &mut decoded);
            }
            values.push(decoded[(heap % K::HEAPS as u64) as usize]);
            if values.len() % (1 << 16) == 0 {
                meter.check()?;
            }
        }
        Ok(values)
    }
}
