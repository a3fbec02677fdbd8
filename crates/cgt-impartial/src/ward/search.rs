//! The proved period of a three-move set, with no cycle search.
//!
//! Ward's conjecture offers candidates. Each is put to the window test as the sequence grows, and
//! primes are then divided out of the one that passes. Only planes 0 and 2 are computed: by
//! Ferguson's pairing plane 1 is plane 0 moved up by `x`, and plane 3 is what remains.

use cgt_core::{Meter, Result};

use super::{Triple, WardClaim};
use crate::SubtractionSet;
use crate::simd::vectorized;
use crate::subtraction::short_moves::by_rounds;

/// A set that no candidate fits within this many words, 4 MB in all, goes to the general search.
const MOST_WORDS: usize = 1 << 18;
/// Least prime factors are tabulated up to here.
const MOST_SIEVED: usize = 1 << 16;

/// 64 heaps in plane 0 and in plane 2.
type Word = [u64; 2];

/// Proves the periods of [`Triple`]s, one after another, in buffers that it keeps.
///
/// It is many times quicker than [`SubtractionSet::period`] on small sets, and quickest when `z`
/// varies fastest. The answer does not rest on Ward's conjecture.
///
/// ```
/// use cgt_core::{Budget, Meter};
/// use cgt_impartial::{Triple, TripleSearch};
///
/// let mut meter = Meter::new(&Budget::new(), "sets");
/// assert_eq!(TripleSearch::new().period(Triple::new(121, 135, 257)?, &mut meter)?, 2);
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct TripleSearch {
    /// Zeros for the negative heaps, then the sequence.
    words: Vec<Word>,
    padding: usize,
    /// The set whose sequence is in `words`.
    previous: Option<Triple>,
    least_factors: Vec<u16>,
}

impl TripleSearch {
    /// A search with empty buffers.
    pub fn new() -> TripleSearch {
        TripleSearch::default()
    }

    /// The least period of the Grundy values. It spends `meter`, but counts no progress on it.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn period(&mut self, triple: Triple, meter: &mut Meter) -> Result<u64> {
        vectorized(
            #[inline(always)]
            || self.search(triple, meter),
        )
    }

    #[inline(always)]
    pub(super) fn search(&mut self, triple: Triple, meter: &mut Meter) -> Result<u64> {
        let candidates = match triple.ward_prediction().into_claim() {
            WardClaim::Exactly(period) => [period; 3],
            WardClaim::GcdOfSums(sums) => sums,
        };
        let window = triple.z.div_ceil(64) as usize;
        // Every window that is compared lies past the negative heaps.
        let mut length = candidates[2].div_ceil(64).min(MOST_WORDS as u64) as usize + window;
        let mut made = if length < MOST_WORDS { self.begin(triple) } else { 0 };
        while length < MOST_WORDS {
            meter.spend(1 + (length - made) as u64 / 64)?;
            if self.words.len() < self.padding + length {
                self.words.resize(self.padding + length, [0; 2]);
            }
            let words = &mut self.words[..self.padding + length];
            extend(triple, words, self.padding + made);
            self.previous = Some(triple);
            let words = &*words;
            for candidate in candidates {
                if repeats(words, window, candidate as usize) {
                    return Ok(
                        least_period(words, window, candidate as usize, &self.least_factors) as u64,
                    );
                }
            }
            (made, length) = (length, length + 4 + length / 8);
        }
        general_search(triple, meter)
    }

    /// Prepares the buffers, and tells how many words of the previous set hold for this one too.
    #[inline(always)]
    fn begin(&mut self, triple: Triple) -> usize {
        if self.padding <= triple.z as usize / 64 {
            self.make_room(triple.z as usize);
        }
        match self.previous.take() {
            Some(Triple { x, y, z }) if (x, y) == (triple.x, triple.y) => {
                z.min(triple.z) as usize / 64
            }
            _ => 0,
        }
    }

    #[cold]
    fn make_room(&mut self, z: usize) {
        self.padding = z / 32 + 1;
        self.words = vec![[0; 2]; self.padding];
        self.previous = None;
        let sieved = MOST_SIEVED.min(128 * self.padding);
        let more = (self.least_factors.len()..sieved).map(|n| least_factor(n, &[]) as u16);
        self.least_factors.extend(more);
    }
}

#[cold]
fn general_search(triple: Triple, meter: &Meter) -> Result<u64> {
    let set = SubtractionSet::new(triple.moves().map(u64::from))?;
    set.bare_period(&mut Meter::new(meter.budget(), "heaps")).map_err(|error| error.within(triple))
}

/// The 64 heaps that lie `distance` before those of word `at`.
#[inline(always)]
fn earlier(words: &[Word], at: usize, distance: usize) -> Word {
    let (pair, bits) = (&words[at - distance / 64 - 1..][..2], distance % 64);
    [0, 1].map(|plane| pair[1][plane] << bits | (pair[0][plane] >> 1) >> (63 - bits))
}

/// Computes the words from `from` on.
#[inline(always)]
fn extend(Triple { x, y, z }: Triple, words: &mut [Word], from: usize) {
    if x >= 64 {
        extend_by([x, y, z], words, from, |candidates| candidates);
    } else if y >= 64 {
        extend_by([x, y, z], words, from, |candidates| by_rounds(candidates, x, &[]));
    } else {
        let others = &[y, z][..if z < 64 { 2 } else { 1 }];
        extend_by([x, y, z], words, from, |candidates| by_rounds(candidates, x, others));
    }
}

#[inline(always)]
fn extend_by(moves: [u32; 3], words: &mut [Word], from: usize, keep: impl Fn(u64) -> u64) {
    let x = moves[0];
    for at in from..words.len() {
        words[at] = [0; 2];
        let [a, b, c] = moves.map(|mv| earlier(words, at, mv as usize));
        let zeros = keep(!(a[0] | b[0] | c[0]));
        let ones = a[0] | zeros.unbounded_shl(x);
        words[at] = [zeros, keep(!(zeros | ones | a[1] | b[1] | c[1]))];
    }
}

/// The window test: whether the last `window` words are as they were `period` heaps before.
#[inline(always)]
fn repeats(words: &[Word], window: usize, period: usize) -> bool {
    (words.len() - window..words.len()).rev().all(|at| earlier(words, at, period) == words[at])
}

/// The least period, which divides the proved one.
#[inline(always)]
fn least_period(words: &[Word], window: usize, mut period: usize, factors: &[u16]) -> usize {
    let mut untried = period;
    while untried > 1 {
        let prime = least_factor(untried, factors);
        untried /= prime;
        if repeats(words, window, period / prime) {
            period /= prime;
        }
    }
    period
}

#[inline(always)]
fn least_factor(n: usize, table: &[u16]) -> usize {
    let by_trial = || (2..=n.isqrt()).find(|&factor| n.is_multiple_of(factor)).unwrap_or(n);
    table.get(n).map_or_else(by_trial, |&factor| factor.into())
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
            for z in [y + random.u32(1..scale), x + y, y + 1, y + random.u32(1..scale)] {
                let triple = Triple::new(x, y, z).unwrap();
                let period = general_search(triple, meter);
                on_each_path(|| assert_eq!(search.period(triple, meter), period, "{triple}"));
            }
        }
    }
}
