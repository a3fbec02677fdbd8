//! The kernel for small values: one string of bits, or *plane*, for each value.
//!
//! A heap is in plane `v` if it is in no lower plane and has no move into plane `v`. So a move costs
//! two shifts for 64 heaps. Each plane has a vector lane, and runs one word behind the plane below,
//! so that no lane waits for another:
//!
//! ```text
//! row t:  | plane 0, word t | plane 1, word t-1 | plane 2, word t-2 | ...
//! ```
//!
//! The highest possible value needs no plane: it has the heaps that are in no other.

use std::sync::Arc;

use super::lanes::Lanes;
use super::short_moves::ShortMoves;
use super::stream::{Halt, Kernel};
use crate::simd::vectorized;

/// A move as whole words and a shift in each direction.
pub(super) struct Shift {
    words: usize,
    up: Lanes<4>,
    down: Lanes<4>,
}

#[derive(Clone)]
pub(super) struct Planes<const L: usize> {
    shifts: Arc<[Shift]>,
    short_moves: ShortMoves,
    window: usize,
    /// The lanes in use.
    planes: usize,
    /// Whether the heaps in no plane are known to share one value.
    is_complete: bool,
    /// For each lane, the heaps of its next word that are in no lower plane.
    open: Lanes<L>,
}

impl<const L: usize> Planes<L> {
    /// The kernel for increasing `moves`. All values from `highest` on count as one.
    pub(super) fn new(moves: &[usize], highest: usize) -> Planes<L> {
        let shift = |&mv: &usize| {
            let bits = mv as u64 % 64;
            Shift { words: mv / 64, up: Lanes([bits; 4]), down: Lanes([64 - bits; 4]) }
        };
        let short: Vec<u32> =
            moves.iter().take_while(|&&mv| mv < 64).map(|&mv| mv as u32).collect();
        let planes = highest.min(L);
        Planes {
            shifts: moves.iter().map(shift).collect(),
            short_moves: ShortMoves::new(&short, planes),
            window: moves.last().map_or(0, |mv| mv.div_ceil(64)) + Self::LAG,
            planes,
            is_complete: highest <= L,
            open: Lanes::from_fn(|plane| if plane == 0 { u64::MAX } else { 0 }),
        }
    }

    /// A rough count of cycles for 64 heaps.
    pub(super) fn cost_of(moves: usize) -> usize {
        (moves + 8) * L / 2
    }

    /// Fills the rows, and returns the heaps that fell through the last lane, all in one word.
    #[inline(always)]
    fn run(&mut self, rows: &mut [Lanes<L>], from: usize) -> u64 {
        let in_use = Lanes::from_fn(|plane| if plane < self.planes { u64::MAX } else { 0 });
        let (mut open, mut fallen) = (self.open, Lanes::<L>::ZERO);
        for at in from..rows.len() {
            let mut ruled_out = Lanes::ZERO;
            for shift in &*self.shifts {
                let pair = &rows[at - shift.words - 1..][..2];
                ruled_out = ruled_out | (pair[1] << shift.up | pair[0] >> shift.down);
            }
            let kept = self.short_moves.keep(open & in_use & !ruled_out, self.planes);
            rows[at] = kept;
            let left = open & !kept;
            fallen = fallen | left;
            open = Lanes::from_fn(|plane| if plane == 0 { u64::MAX } else { left.0[plane - 1] });
        }
        self.open = open;
        fallen.0[L - 1]
    }
}

impl<const L: usize> Kernel for Planes<L> {
    type Row = Lanes<L>;
    const HEAPS: usize = 64;
    const LAG: usize = L - 1;

    fn blank(&self) -> Lanes<L> {
        Lanes::ZERO
    }

    fn window(&self) -> usize {
        self.window
    }

    fn cost(&self) -> usize {
        Self::cost_of(self.shifts.len())
    }

    fn fill(&mut self, rows: &mut [Lanes<L>], from: usize) -> Result<(), Halt> {
        let fallen = vectorized(
            #[inline(always)]
            || self.run(rows, from),
        );
        if fallen == 0 || self.is_complete { Ok(()) } else { Err(Halt::Overflow) }
    }

    fn decode(&self, rows: &[Lanes<L>], values: &mut [u32]) {
        values.fill(self.planes as u32);
        for (plane, row) in rows.iter().enumerate() {
            let mut word = row.0[plane];
            while word != 0 {
                values[word.trailing_zeros() as usize] = plane as u32;
                word &= word - 1;
            }
        }
    }

    #[inline(always)]
    fn digest(row: &Lanes<L>) -> u64 {
        row.0.iter().fold(0, |digest, word| digest ^ word)
    }

    #[inline(always)]
    fn straddle(row: &Lanes<L>, next: &Lanes<L>, offset: u32) -> Lanes<L> {
        *row >> offset | (*next << 1) << (63 - offset)
    }

    fn end_of_difference(a: &Lanes<L>, b: &Lanes<L>, index: u64) -> u64 {
        let words = (*a ^ *b).0.into_iter().zip((0..=index).rev());
        let ends =
            words.filter_map(|(bits, word)| Some(64 * word + u64::from(bits.checked_ilog2()?) + 1));
        ends.max().unwrap_or(0)
    }
}
