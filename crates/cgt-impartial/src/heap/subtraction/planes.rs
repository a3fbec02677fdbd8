//! The kernel for small values: one string of bits, or *plane*, for each value.
//!
//! A heap is in plane `v` if it is in no lower plane and has no move into plane `v`. So a move costs
//! two shifts for 64 heaps. Each plane has a SIMD lane, and runs one word behind the plane below,
//! so that no lane waits for another:
//!
//! ```text
//! row t:  | plane 0, word t | plane 1, word t-1 | plane 2, word t-2 | ...
//! ```
//!
//! The highest possible value needs no plane: it has the heaps that are in no other.

use std::array::from_fn;
use std::sync::Arc;

use super::short_moves::ShortMoves;
use super::stream::{Halt, Kernel};
use crate::simd::{Quad, Shift, Vector, Vectorized, dispatch};

/// Building the lookup table for short moves pays off after about this many rows.
const ROWS_WITHOUT_TABLE: usize = 128;

/// `4 * N` planes.
#[derive(Clone)]
pub(super) struct Planes<const N: usize> {
    shifts: Arc<[Shift]>,
    short: Arc<[u32]>,
    short_moves: ShortMoves,
    /// How many rows have been computed.
    rows_filled: usize,
    window: usize,
    /// The lanes in use.
    planes: usize,
    /// Whether the heaps in no plane are known to share one value.
    is_complete: bool,
    /// For each lane, the heaps of its next word that are in no lower plane.
    open: [Quad; N],
}

/// All ones in the first `count` lanes.
fn first_lanes<const N: usize>(count: usize) -> [Quad; N] {
    from_fn(|quad| Quad(from_fn(|lane| if 4 * quad + lane < count { u64::MAX } else { 0 })))
}

fn words<const N: usize>(row: &[Quad; N]) -> impl Iterator<Item = u64> {
    row.iter().flat_map(|quad| quad.0)
}

impl<const N: usize> Planes<N> {
    /// The kernel for increasing `moves`. Values are capped at `highest`.
    pub(super) fn new(moves: &[usize], highest: usize) -> Planes<N> {
        let short: Arc<[u32]> =
            moves.iter().take_while(|&&mv| mv < 64).map(|&mv| mv as u32).collect();
        let planes = highest.min(4 * N);
        Planes {
            shifts: moves.iter().map(|&mv| Shift::new(mv as u64)).collect(),
            short_moves: ShortMoves::new(&short, planes, false),
            short,
            rows_filled: 0,
            window: moves.last().map_or(0, |mv| mv.div_ceil(64)) + Self::LAG,
            planes,
            is_complete: highest <= 4 * N,
            open: first_lanes(1),
        }
    }

    /// The estimated CPU cycles for 64 heaps.
    pub(super) fn cost_of(moves: usize) -> usize {
        2 * N * (moves + 8)
    }
}

/// Fills rows. The output is non-zero if some heap is in none of the planes.
struct Fill<'a, const N: usize> {
    kernel: &'a mut Planes<N>,
    rows: &'a mut [[Quad; N]],
    from: usize,
}

impl<const N: usize> Vectorized for Fill<'_, N> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Vector>(self) -> u64 {
        let shifts = Arc::clone(&self.kernel.shifts);
        // A few moves stay in registers, if their number is known to the compiler.
        match shifts.split_at(self.kernel.short.len()) {
            ([], &[a, b, c]) if N == 1 => self.by::<V>(&[], &[a, b, c]),
            ([], &[a, b, c, d]) if N == 1 => self.by::<V>(&[], &[a, b, c, d]),
            (short, long) => self.by::<V>(short, long),
        }
    }
}

impl<const N: usize> Fill<'_, N> {
    #[inline(always)]
    fn by<V: Vector>(self, short: &[Shift], long: &[Shift]) -> u64 {
        let Fill { kernel, rows, from } = self;
        let (in_use, mut open) = (first_lanes::<N>(kernel.planes), [V::splat(0); N]);
        for (lanes, saved) in open.iter_mut().zip(&kernel.open) {
            *lanes = V::load(saved);
        }
        let mut unassigned = V::splat(0);
        for at in from..rows.len() {
            let mut kept = open;
            for quad in 0..N {
                kept[quad] = open[quad].and(V::load(&in_use[quad]));
            }
            // The highest values are rare, so their planes usually have no candidates.
            let earlier = &rows[..at];
            match N > 2 && kept[N - 1].zero_lanes() == 0b1111 {
                true => rule_out(&mut kept[..N - 1], earlier, short, long, &kernel.short_moves),
                false => rule_out(&mut kept, earlier, short, long, &kernel.short_moves),
            }
            let mut below = V::splat(u64::MAX);
            for quad in 0..N {
                rows[at][quad] = kept[quad].store();
                let left = open[quad].without(kept[quad]);
                (open[quad], below) = (left.after(below), left);
            }
            unassigned = unassigned.or(below);
        }
        for (saved, lanes) in kernel.open.iter_mut().zip(open) {
            *saved = lanes.store();
        }
        unassigned.store().0[3]
    }
}

/// Clears in `row`, a prefix of the row after `rows`, each heap with a move into its own plane.
#[inline(always)]
fn rule_out<V: Vector, const N: usize>(
    row: &mut [V],
    rows: &[[Quad; N]],
    short: &[Shift],
    long: &[Shift],
    within_word: &ShortMoves,
) {
    let at = rows.len();
    // The shortest moves come last, as they depend on the latest row.
    for shift in long.iter().rev() {
        let (near, far) = (&rows[at - shift.words], &rows[at - shift.words - 1]);
        for (quad, lanes) in row.iter_mut().enumerate() {
            *lanes = lanes.without(shift.join(V::load(&near[quad]), V::load(&far[quad])));
        }
    }
    for shift in short {
        for (lanes, last) in row.iter_mut().zip(&rows[at - 1]) {
            *lanes = lanes.without(shift.carry(V::load(last)));
        }
    }
    if !short.is_empty() {
        within_word.keep(row);
    }
}

impl<const N: usize> Kernel for Planes<N> {
    type Row = [Quad; N];
    const HEAPS: usize = 64;
    const LAG: usize = 4 * N - 1;

    fn blank(&self) -> [Quad; N] {
        [Quad::splat(0); N]
    }

    fn window(&self) -> usize {
        self.window
    }

    fn cost(&self) -> usize {
        Self::cost_of(self.shifts.len())
    }

    fn fill(&mut self, rows: &mut [[Quad; N]], from: usize) -> Result<(), Halt> {
        let had_no_table = self.rows_filled < ROWS_WITHOUT_TABLE;
        self.rows_filled = self.rows_filled.saturating_add(rows.len() - from);
        if had_no_table && self.rows_filled >= ROWS_WITHOUT_TABLE {
            self.short_moves = ShortMoves::new(&self.short, self.planes, true);
        }
        let unassigned = dispatch(Fill { kernel: self, rows, from });
        if unassigned == 0 || self.is_complete { Ok(()) } else { Err(Halt::Unsuited) }
    }

    fn decode(&self, rows: &[[Quad; N]], values: &mut [u32]) {
        values.fill(self.planes as u32);
        for (plane, row) in rows.iter().enumerate() {
            let mut word = row[plane / 4].0[plane % 4];
            while word != 0 {
                values[word.trailing_zeros() as usize] = plane as u32;
                word &= word - 1;
            }
        }
    }

    #[inline(always)]
    fn digest(row: &[Quad; N]) -> u64 {
        let Quad([a, b, c, d]) = row.iter().fold(Quad::splat(0), |sum, quad| sum.xor(*quad));
        a ^ b ^ c ^ d
    }

    #[inline(always)]
    fn shifted_row(row: &[Quad; N], next: &[Quad; N], offset: u32) -> [Quad; N] {
        let join = |low: u64, high: u64| low >> offset | (high << 1) << (63 - offset);
        from_fn(|quad| Quad(from_fn(|lane| join(row[quad].0[lane], next[quad].0[lane]))))
    }

    fn end_of_difference(a: &[Quad; N], b: &[Quad; N], index: u64) -> u64 {
        let differences = words(a).zip(words(b)).map(|(a, b)| a ^ b).zip((0..=index).rev());
        let ends = differences
            .filter_map(|(bits, word)| Some(64 * word + u64::from(bits.checked_ilog2()?) + 1));
        ends.max().unwrap_or(0)
    }
}
