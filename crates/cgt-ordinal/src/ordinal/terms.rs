//! Adding up terms from left to right, which is how every ordinal is made.

use std::cmp::Ordering;

use cgt_core::{Error, Meter, Result};
use num_bigint::BigUint;
use num_traits::Zero;

use super::Ordinal;
use super::limit::{Limit, Term, depth_of_power, size_of_term};

/// A running sum in Cantor normal form. A term is absorbed at most once, so `n` terms cost `O(n)`
/// comparisons.
#[derive(Default)]
pub(super) struct Terms {
    terms: Vec<Term>,
    size: u64,
}

impl Terms {
    /// Adds `w^exponent * coefficient` on the right.
    pub(super) fn push(&mut self, exponent: Ordinal, mut coefficient: BigUint) {
        if coefficient.is_zero() {
            return;
        }
        while let Some(last) = self.terms.last() {
            match last.0.cmp(&exponent) {
                Ordering::Greater => break,
                Ordering::Equal => coefficient += &last.1,
                Ordering::Less => {}
            }
            self.size -= size_of_term(last);
            self.terms.pop();
        }
        let term = (exponent, coefficient);
        self.size += size_of_term(&term);
        self.terms.push(term);
    }

    /// Like [`Terms::push`], within the limits of depth and size and the meter's budget.
    pub(super) fn try_push(
        &mut self,
        exponent: Ordinal,
        coefficient: BigUint,
        meter: &mut Meter,
    ) -> Result<()> {
        if !coefficient.is_zero() && depth_of_power(&exponent) > Ordinal::MAX_DEPTH {
            return Err(Error::too_large(format_args!(
                "the exponents of an ordinal may be nested at most {} deep",
                Ordinal::MAX_DEPTH
            )));
        }
        meter.advance(1)?;
        meter.spend(exponent.size() + coefficient.bits() / 64)?;
        meter.reserve_amortized(&mut self.terms, 1)?;
        self.push(exponent, coefficient);
        if self.size > Ordinal::MAX_SIZE { Err(too_many_terms()) } else { Ok(()) }
    }

    /// Adds a whole ordinal on the right, as [`Terms::try_push`] adds one term.
    pub(super) fn try_add(&mut self, ordinal: &Ordinal, meter: &mut Meter) -> Result<()> {
        ordinal.terms().try_for_each(|(e, c)| self.try_push(e.clone(), c.clone(), meter))
    }

    pub(super) fn sum(mut self) -> Ordinal {
        let finite = self.terms.pop_if(|(exponent, _)| exponent.is_zero());
        Ordinal { limit: Limit::new(self.terms), finite: finite.unwrap_or_default().1 }
    }
}

impl FromIterator<Term> for Terms {
    fn from_iter<I: IntoIterator<Item = Term>>(terms: I) -> Terms {
        let mut sum = Terms::default();
        terms.into_iter().for_each(|(exponent, coefficient)| sum.push(exponent, coefficient));
        sum
    }
}

/// The sum of terms borrowed from other ordinals, so no deeper than they are.
pub(super) fn sum_of<'a>(terms: impl Iterator<Item = (&'a Ordinal, &'a BigUint)>) -> Ordinal {
    headed_by(Term::default(), terms)
}

/// Like [`sum_of`], with a new term in front.
pub(super) fn headed_by<'a>(
    head: Term,
    rest: impl Iterator<Item = (&'a Ordinal, &'a BigUint)>,
) -> Ordinal {
    let rest = rest.map(|(e, c)| (e.clone(), c.clone()));
    std::iter::once(head).chain(rest).collect::<Terms>().sum()
}

pub(super) fn too_many_terms() -> Error {
    Error::too_large(format_args!(
        "the ordinal is too large to hold: it has more than {} terms, \
         counting those in exponents and one for every 64 bits of a coefficient",
        Ordinal::MAX_SIZE
    ))
}
