//! The three sums of ordinals, and left subtraction. None can be larger than its operands together.

use std::cmp::Ordering;
use std::iter::{self, Sum};
use std::ops::Add;

use cgt_core::{Error, Result};
use num_bigint::BigUint;

use super::Ordinal;
use super::terms::{Terms, headed_by, sum_of};

impl Ordinal {
    /// The nim sum: coefficients of equal exponents are combined by XOR. It is the Grundy value
    /// of a sum of games with these values, and makes the ordinals a group.
    ///
    /// ```
    /// # use cgt_ordinal::Ordinal;
    /// let (a, b): (Ordinal, Ordinal) = ("w*3 + 1".parse()?, "w^2 + w + 1".parse()?);
    /// assert_eq!(a.nim_sum(&b).to_string(), "w^2 + w*2");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    #[must_use]
    pub fn nim_sum(&self, other: &Ordinal) -> Ordinal {
        self.merge(other, |a, b| a ^ b)
    }

    /// The nim sum of many ordinals, in time `O(n log n)` for `n` terms in all.
    pub fn nim_sum_of(ordinals: &[Ordinal]) -> Ordinal {
        match ordinals {
            [] => Ordinal::ZERO,
            [only] => only.clone(),
            _ => {
                let (front, back) = ordinals.split_at(ordinals.len() / 2);
                Ordinal::nim_sum_of(front).nim_sum(&Ordinal::nim_sum_of(back))
            }
        }
    }

    /// Every way to lower one of `heaps` so that their nim sum becomes `target`, as the index of
    /// the heap and its new size. There is one at least if `target` is less than their nim sum.
    ///
    /// ```
    /// # use cgt_ordinal::Ordinal;
    /// let heaps = [Ordinal::omega(), 5.into()];
    /// assert!(Ordinal::nim_moves(&heaps, &Ordinal::ZERO).eq([(0, 5.into())]));
    /// ```
    pub fn nim_moves<'a>(
        heaps: &'a [Ordinal],
        target: &Ordinal,
    ) -> impl Iterator<Item = (usize, Ordinal)> + use<'a> {
        let change = Ordinal::nim_sum_of(heaps).nim_sum(target);
        heaps.iter().enumerate().filter_map(move |(index, heap)| {
            // Bouton's rule: the heap decreases exactly if it has the highest bit of the change.
            let (degree, leading) = change.terms().next()?;
            let (_, count) = heap.terms().find(|term| term.0 == degree)?;
            count.bit(leading.bits() - 1).then(|| (index, heap.nim_sum(&change)))
        })
    }

    /// The natural (Hessenberg) sum: coefficients of equal exponents are added. It commutes.
    #[must_use]
    pub fn natural_sum(&self, other: &Ordinal) -> Ordinal {
        self.merge(other, |a, b| a + b)
    }

    /// Left subtraction: the one ordinal `rest` with `start + rest == self`.
    ///
    /// ```
    /// # use cgt_ordinal::Ordinal;
    /// let ordinal: Ordinal = "w*3 + 1".parse()?;
    /// assert_eq!(ordinal.left_sub(&"w + 5".parse()?)?.to_string(), "w*2 + 1");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// `start` is greater than `self`.
    pub fn left_sub(&self, start: &Ordinal) -> Result<Ordinal> {
        if start > self {
            return Err(Error::invalid("an ordinal cannot be subtracted from a smaller one"));
        }
        Ok(self.after(start))
    }

    /// Left subtraction, where `start <= self` is known.
    pub(super) fn after(&self, start: &Ordinal) -> Ordinal {
        let mut mine = self.terms();
        for theirs in start.terms() {
            let Some((exponent, count)) = mine.next().filter(|&term| term != theirs) else {
                continue;
            };
            // This term absorbs the rest of `start`.
            let count = if exponent == theirs.0 { count - theirs.1 } else { count.clone() };
            return headed_by((exponent.clone(), count), mine);
        }
        sum_of(mine)
    }

    fn merge(&self, other: &Ordinal, combine: impl Fn(&BigUint, &BigUint) -> BigUint) -> Ordinal {
        let (mut mine, mut theirs) = (self.terms().peekable(), other.terms().peekable());
        let merged = iter::from_fn(|| {
            let order = mine.peek().map(|term| term.0).cmp(&theirs.peek().map(|term| term.0));
            let (exponent, count) = if order.is_ge() { mine.next()? } else { theirs.next()? };
            Some(match order {
                Ordering::Equal => (exponent.clone(), combine(count, theirs.next()?.1)),
                _ => (exponent.clone(), count.clone()),
            })
        });
        merged.collect::<Terms>().sum()
    }
}

impl Add for &Ordinal {
    type Output = Ordinal;

    fn add(self, other: &Ordinal) -> Ordinal {
        match other.as_finite() {
            Some(n) => Ordinal { limit: self.limit.clone(), finite: &self.finite + n },
            None => sum_of(self.terms().chain(other.terms())),
        }
    }
}

macro_rules! add_by_reference {
    ($($left:ty, $right:ty;)*) => {$(
        impl Add<$right> for $left {
            type Output = Ordinal;

            fn add(self, other: $right) -> Ordinal {
                <&Ordinal as Add>::add(&self, &other)
            }
        }
    )*};
}
add_by_reference!(Ordinal, Ordinal; Ordinal, &Ordinal; &Ordinal, Ordinal;);

/// The ordinal sum from left to right, in linear time.
impl Sum for Ordinal {
    fn sum<I: Iterator<Item = Ordinal>>(ordinals: I) -> Ordinal {
        let mut sum = Terms::default();
        for ordinal in ordinals {
            ordinal.terms().for_each(|(e, c)| sum.push(e.clone(), c.clone()));
        }
        sum.sum()
    }
}
