//! The proved period of a three-move set, with no cycle search.
//!
//! Ward's conjecture gives candidate periods. As the sequence grows, each is tested for a recurring
//! window. Primes are then divided out of the one that passes, to find the least period.

use std::fmt;

use cgt_core::{Meter, Result};
use smallvec::SmallVec;

use super::planes::{self, Word};
use super::{Triple, WardClaim};
use crate::heap::SubtractionSet;
use crate::simd::{Quad, Shift, Vector, Vectorized, dispatch};

/// A set that no candidate fits within this many words, 4 MB in all, goes to the general search.
const MOST_WORDS: usize = 1 << 16;
/// No number below this has more than five prime factors.
const MOST_TABULATED: usize = 30_030;

/// Sets that are computed together, one in each SIMD lane. Unused lanes repeat the last set.
#[derive(Clone, Copy)]
pub(super) struct Batch {
    first: Triple,
    z: [u32; 4],
    count: usize,
}

impl Batch {
    #[inline(always)]
    pub(super) fn of(first: Triple) -> Batch {
        Batch { first, z: [first.z; 4], count: 1 }
    }

    /// Adds the set with this larger `z`, if each of its moves and sums is in the same word as the first set's.
    #[inline(always)]
    pub(super) fn try_add(&mut self, z: u32) -> bool {
        let Triple { x, y, z: first } = self.first;
        let slack = 64 - (first % 64).max((first + x) % 64).max((first + y) % 64);
        let fits =
            self.count < 4 && z - first <= slack && first >= 64 && first != x + y && z != x + y;
        if fits {
            for lane in 1..4 {
                self.z[lane] = if lane < self.count { self.z[lane] } else { z };
            }
            self.count += 1;
        }
        fits
    }

    #[inline(always)]
    pub(super) fn triples(&self) -> impl Iterator<Item = Triple> {
        self.z[..self.count].iter().map(|&z| Triple { z, ..self.first })
    }

    /// `z + more` in each lane.
    #[inline(always)]
    fn shift(&self, more: u32) -> Shift {
        let distance = |lane: usize| u64::from(self.z[lane] + more);
        Shift::by_lane([distance(0), distance(1), distance(2), distance(3)])
    }
}

/// Proves the periods of [`Triple`]s, one after another, reusing its buffers.
///
/// It is many times quicker than [`SubtractionSet::period`] on small sets, and quickest when `z`
/// varies fastest. The answer does not depend on Ward's conjecture.
///
/// ```
/// use cgt_core::{Budget, Meter};
/// use cgt_impartial::{Triple, TripleSearch};
///
/// let mut meter = Meter::new(&Budget::new(), "sets");
/// assert_eq!(TripleSearch::new().period(Triple::new(121, 135, 257)?, &mut meter)?, 2);
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct TripleSearch {
    /// Zeros for the negative heaps, then the sequences.
    words: Vec<Word>,
    padding: usize,
    /// The sets whose sequences are in `words`, with their periods.
    latest: Option<(Batch, [u64; 4])>,
    /// For each `n`, the quotients by its prime factors. Unused entries repeat the last.
    quotients: Vec<[u16; 5]>,
}

impl TripleSearch {
    /// A search with empty buffers.
    pub fn new() -> TripleSearch {
        TripleSearch::default()
    }

    /// The least period of the Grundy values. It charges `meter`, but reports no progress.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn period(&mut self, triple: Triple, meter: &mut Meter) -> Result<u64> {
        let mut batch = Batch::of(triple);
        if let Some((latest, periods)) = &self.latest {
            if let Some(lane) = latest.triples().position(|known| known == triple) {
                return meter.spend(1).map(|()| periods[lane]);
            }
            // A caller that iterates over z will ask for the next sets, so fill the unused lanes.
            let is_iterating = (latest.first.x, latest.first.y) == (triple.x, triple.y);
            while is_iterating && batch.try_add(batch.z[3] + 1) {}
        }
        Ok(self.periods(batch, meter)?[0])
    }

    #[inline]
    pub(super) fn periods(&mut self, batch: Batch, meter: &mut Meter) -> Result<[u64; 4]> {
        dispatch(BatchSearch { buffers: self, batch, meter })
    }

    /// Prepares the buffers, and returns how many of the computed words are valid for these sets too.
    #[inline(always)]
    fn begin(&mut self, batch: &Batch) -> usize {
        if self.padding <= batch.z[3] as usize / 64 {
            self.grow_buffers(batch.z[3] as usize);
        }
        match self.latest.take().map(|latest| latest.0.first) {
            Some(Triple { x, y, z }) if (x, y) == (batch.first.x, batch.first.y) => {
                z.min(batch.first.z) as usize / 64
            }
            _ => 0,
        }
    }

    #[cold]
    fn grow_buffers(&mut self, z: usize) {
        self.padding = z / 32 + 1;
        self.words = vec![[Quad([0; 4]); 2]; self.padding];
        self.latest = None;
        for n in self.quotients.len()..MOST_TABULATED.min(128 * self.padding) {
            let found = quotients(n);
            self.quotients.push(std::array::from_fn(|at| {
                *found.get(at).or(found.last()).unwrap_or(&0) as u16
            }));
        }
    }
}

impl fmt::Debug for TripleSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TripleSearch").finish_non_exhaustive()
    }
}

struct BatchSearch<'a> {
    buffers: &'a mut TripleSearch,
    batch: Batch,
    meter: &'a mut Meter,
}

impl Vectorized for BatchSearch<'_> {
    type Output = Result<[u64; 4]>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Result<[u64; 4]> {
        let BatchSearch { buffers, batch, meter } = self;
        let Triple { x, y, z } = batch.first;
        let moves = [Shift::new(x.into()), Shift::new(y.into()), batch.shift(0)];
        let short = &[x, y, z][..usize::from(x < 64) + usize::from(y < 64) + usize::from(z < 64)];
        let candidates = match batch.first.ward_prediction().into_claim() {
            WardClaim::Exactly(period) => [Shift::new(period); 3],
            WardClaim::GcdOfSums(sums) => [Shift::new(sums[0]), batch.shift(x), batch.shift(y)],
        };
        let window = batch.z[3].div_ceil(64) as usize;
        // Every window that is compared lies past the negative heaps.
        let mut length = candidates[2].words.min(MOST_WORDS) + 1 + window;
        let fits_buffer = length < MOST_WORDS;
        let mut made = if fits_buffer { buffers.begin(&batch) } else { 0 };
        let (mut pending, mut passed) = (0b1111, [0; 3]);
        while pending != 0 && length < MOST_WORDS {
            meter.spend(1 + (length - made) as u64 / 64)?;
            if buffers.words.len() < buffers.padding + length {
                buffers.words.resize(buffers.padding + length, [Quad([0; 4]); 2]);
            }
            let words = &mut buffers.words[..buffers.padding + length];
            planes::extend::<V>(words, buffers.padding + made, &moves, short);
            for (candidate, passed) in candidates.iter().zip(&mut passed) {
                *passed |= planes::repeating::<V>(words, window, candidate, pending);
                pending &= !*passed;
            }
            (made, length) = (length, length + 6 + length / 8);
        }

        let mut periods = [0; 4];
        for (lane, triple) in batch.triples().enumerate() {
            periods[lane] = if pending >> lane & 1 == 1 {
                general_search(triple, meter)?
            } else {
                let candidate =
                    &candidates[((passed[1] >> lane & 1) + 2 * (passed[2] >> lane & 1)) as usize];
                let words = &buffers.words[..buffers.padding + made];
                least_period::<V>(words, window, lane, candidate.distance(lane), &buffers.quotients)
                    as u64
            };
        }
        buffers.latest = fits_buffer.then_some((batch, periods));
        Ok(periods)
    }
}

#[cold]
fn general_search(triple: Triple, meter: &Meter) -> Result<u64> {
    let set = SubtractionSet::new(triple.moves().map(u64::from))?;
    set.period_length(&mut Meter::new(meter.budget(), "heaps"))
        .map_err(|error| error.at_place(triple))
}

/// The least period in a lane, which divides the proved one.
#[inline(always)]
fn least_period<V: Vector>(
    words: &[Word],
    window: usize,
    lane: usize,
    mut period: usize,
    table: &[[u16; 5]],
) -> usize {
    'shorter: loop {
        let mut divisors = SmallVec::new();
        if let Some(quotients) = table.get(period) {
            let mut hits = 0u32;
            for (at, &quotient) in quotients.iter().enumerate() {
                hits |= u32::from(planes::may_repeat(words, lane, quotient.into())) << at;
            }
            if hits == 0 {
                return period;
            }
            divisors.extend(
                (0..5).filter(|at| hits >> at & 1 == 1).map(|at| usize::from(quotients[at])),
            );
        } else {
            divisors = quotients(period);
        }
        for &shorter in &divisors {
            if planes::repeating::<V>(words, window, &Shift::new(shorter as u64), 1 << lane) != 0 {
                period = shorter;
                continue 'shorter;
            }
        }
        return period;
    }
}

/// `n / q` for each prime factor `q` of `n`.
fn quotients(n: usize) -> SmallVec<[usize; 8]> {
    let (mut found, mut rest, mut factor) = (SmallVec::new(), n, 2);
    while rest > 1 {
        factor = if factor * factor > rest { rest } else { factor };
        if rest % factor == 0 {
            found.push(n / factor);
        }
        while rest % factor == 0 {
            rest /= factor;
        }
        factor += 1;
    }
    found
}

#[cfg(test)]
mod tests {
    use cgt_core::Budget;

    use super::*;
    use crate::simd::on_each_path;

    #[test]
    fn candidates_give_the_period_of_the_general_search() {
        let (mut search, mut random) = (TripleSearch::new(), fastrand::Rng::with_seed(3));
        let meter = &mut Meter::new(&Budget::new(), "sets");
        for _ in 0..500 {
            let scale = random.choice([10, 70, 140, 400]).unwrap();
            let x = random.u32(1..scale);
            let y = x + random.u32(1..scale);
            for z in [y + random.u32(1..scale), x + y].into_iter().chain(y + 1..y + 7) {
                let triple = Triple::new(x, y, z).unwrap();
                let period = general_search(triple, meter);
                on_each_path(|| assert_eq!(search.period(triple, meter), period, "{triple}"));
            }
        }
    }
}
