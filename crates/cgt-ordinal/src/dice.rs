//! Seeded random numbers and ordinals.

use cgt_core::with_stack;
use num_bigint::BigUint;
use num_traits::Zero;

use crate::Ordinal;

/// Random numbers and ordinals for [`random_option`](crate::TransfiniteRuleset::random_option).
///
/// They are biased towards small and extreme cases, where wrong formulas fail. A seed gives the same
/// choices in every run, though not in every release.
#[derive(Clone, Debug)]
pub struct Dice(fastrand::Rng);

impl Dice {
    /// A generator with this seed.
    pub fn new(seed: u64) -> Dice {
        Dice(fastrand::Rng::with_seed(seed))
    }

    /// An index into a list of this length, chosen uniformly. `None` if it is empty.
    pub fn index(&mut self, length: usize) -> Option<usize> {
        (length > 0).then(|| self.0.u64(..length as u64) as usize)
    }

    /// One of `items`, chosen uniformly. `None` if there is none.
    pub fn choose<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        self.index(items.len()).map(|index| items.swap_remove(index))
    }

    /// A whole number: mostly below 8, and occasionally over 64 bits.
    pub fn number(&mut self) -> BigUint {
        let bits = [1, 1, 2, 2, 3, 3, 8, 80][usize::from(self.0.u8(..8))];
        self.0.u128(..1 << bits).into()
    }

    /// A whole number less than `bound`, often near either end. `None` if `bound` is 0.
    pub fn number_below(&mut self, bound: &BigUint) -> Option<BigUint> {
        if bound.is_zero() {
            return None;
        }
        Some(match self.0.u8(..3) {
            0 => self.number() % bound,
            1 => bound - 1u8 - self.number() % bound,
            _ => BigUint::new((0..bound.bits() / 32 + 2).map(|_| self.0.u32(..)).collect()) % bound,
        })
    }

    /// An ordinal less than `bound`. `None` if `bound` is 0.
    pub fn ordinal_below(&mut self, bound: &Ordinal) -> Option<Ordinal> {
        let mut terms: Vec<_> = bound.terms().map(|(e, c)| (e.clone(), c.clone())).collect();
        terms.truncate(self.index(terms.len())? + 1);
        let (exponent, count) = terms.pop()?;
        // One new term on average under an infinite exponent, or the size would explode with depth.
        let most = if exponent.as_finite().is_some() { 4 } else { 2 };
        let mut lower: Vec<Ordinal> = (0..self.0.u8(..=most))
            .filter_map(|_| with_stack(|| self.ordinal_below(&exponent)))
            .collect();
        lower.sort_by(|a, b| b.cmp(a));
        terms.push((exponent, self.number_below(&count)?));
        terms.extend(lower.into_iter().map(|exponent| (exponent, self.number())));
        // Near the limits of size and depth, the new terms may not fit.
        Some(Ordinal::from_terms(terms).unwrap_or_default())
    }
}
