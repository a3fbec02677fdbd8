//! The kernel for large values: it counts the options of each value.
//!
//! From one heap to the next, a run of consecutive moves gains one option and loses one, so the cost
//! is proportional to the number of runs.

use std::sync::Arc;

use super::stream::{Halt, Kernel};

#[derive(Clone)]
pub(super) struct Counts {
    /// The first move of each run, and one more than its last.
    runs: Arc<[(usize, usize)]>,
    /// Values are capped at this.
    highest: u32,
    /// For each value, how many options of the last heap have it. The last entry counts negative heaps.
    counts: Vec<u32>,
    /// One bit for each count that is not zero.
    present: Vec<u64>,
    /// No value is missing in the words of `present` before this one.
    first_gap: usize,
}

impl Counts {
    /// The kernel for increasing `moves`.
    pub(super) fn new(moves: &[usize], highest: usize) -> Counts {
        let mut counts = vec![0; highest + 2];
        counts[highest + 1] = moves.len() as u32;
        Counts {
            runs: runs(moves).map(|run| (run[0], run[0] + run.len())).collect(),
            highest: highest as u32,
            present: vec![0; counts.len() / 64 + 1],
            counts,
            first_gap: 0,
        }
    }

    /// The estimated CPU cycles for one heap.
    pub(super) fn cost_of(moves: &[usize]) -> usize {
        8 * runs(moves).count() + 8
    }
}

fn runs(moves: &[usize]) -> impl Iterator<Item = &[usize]> {
    moves.chunk_by(|a, b| a + 1 == *b)
}

impl Kernel for Counts {
    type Row = u32;
    const HEAPS: usize = 1;
    const LAG: usize = 0;

    fn blank(&self) -> u32 {
        self.highest + 1
    }

    fn window(&self) -> usize {
        self.runs.last().map_or(0, |run| run.1 - 1)
    }

    fn cost(&self) -> usize {
        8 * self.runs.len() + self.present.len()
    }

    fn fill(&mut self, rows: &mut [u32], from: usize) -> Result<(), Halt> {
        for heap in from..rows.len() {
            for &(first, end) in &*self.runs {
                let (gained, lost) = (rows[heap - first] as usize, rows[heap - end] as usize);
                self.counts[gained] += 1;
                self.present[gained / 64] |= 1 << (gained % 64);
                self.counts[lost] -= 1;
                let is_gone = self.counts[lost] == 0;
                self.present[lost / 64] &= !(u64::from(is_gone) << (lost % 64));
                self.first_gap = self.first_gap.min(if is_gone { lost / 64 } else { usize::MAX });
            }
            while self.present[self.first_gap] == u64::MAX {
                self.first_gap += 1;
            }
            let mex = 64 * self.first_gap as u32 + self.present[self.first_gap].trailing_ones();
            rows[heap] = mex.min(self.highest);
        }
        Ok(())
    }

    fn decode(&self, rows: &[u32], values: &mut [u32]) {
        values.copy_from_slice(rows);
    }

    #[inline(always)]
    fn digest(row: &u32) -> u64 {
        (*row).into()
    }

    #[inline(always)]
    fn shifted_row(row: &u32, _: &u32, _: u32) -> u32 {
        *row
    }

    fn end_of_difference(a: &u32, b: &u32, index: u64) -> u64 {
        if a == b { 0 } else { index + 1 }
    }
}
