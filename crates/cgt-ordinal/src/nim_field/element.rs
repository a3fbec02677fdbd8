//! An ordinal below `w^(w^w)` as a polynomial in the generators of the field.
//!
//! Let `p` be the `k`th odd prime, counted from 0. The generator `x(p, i)` is the ordinal
//! `w^(w^k * p^i)`. Write each coefficient of a term's exponent in base `p`: the term is then its
//! finite coefficient times a product of powers, each below `p`, of generators.

use std::collections::BTreeMap;
use std::sync::Arc;

use cgt_core::{Error, Meter, Result, with_stack};
use num_bigint::BigUint;
use num_traits::{Pow, ToPrimitive, Zero};

use crate::Ordinal;

/// The most odd primes, and the most generators up to the highest of each prime that an operand
/// uses. The latter bounds how deep polynomials nest.
const MAX_PRIMES: usize = 1000;
const MAX_GENERATORS: usize = 1000;

/// `x(prime, level)`. The order is that of the ordinals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Generator {
    pub(super) prime: usize,
    pub(super) level: usize,
}

/// Each element has one form, so `==` is equality in the field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Element {
    Word(u64),
    /// A whole number of more than 64 bits.
    Big(Arc<BigUint>),
    /// Of degree at least 1 and below the generator's prime.
    Polynomial(Generator, Arc<[Term]>),
}

/// An exponent and its coefficient, which is not 0 and has only smaller generators. In a list, the
/// exponents ascend.
pub(super) type Term = (usize, Element);

pub(super) fn odd_primes() -> impl Iterator<Item = usize> {
    let is_prime = |n: &usize| (3..=n.isqrt()).all(|divisor| !n.is_multiple_of(divisor));
    (3..).step_by(2).filter(is_prime)
}

impl Element {
    pub(super) const ZERO: Element = Element::Word(0);
    pub(super) const ONE: Element = Element::Word(1);

    /// The sum of these terms in `x`, whose exponents ascend.
    pub(super) fn polynomial(x: Generator, terms: impl IntoIterator<Item = Term>) -> Element {
        let mut terms: Vec<Term> = terms.into_iter().filter(|term| !term.1.is_zero()).collect();
        match terms[..] {
            [] | [(0, _)] => terms.pop().map_or(Element::ZERO, |constant| constant.1),
            _ => Element::Polynomial(x, terms.into()),
        }
    }

    pub(super) fn is_zero(&self) -> bool {
        matches!(self, Element::Word(0))
    }

    /// The largest generator in it.
    pub(super) fn generator(&self) -> Option<Generator> {
        if let Element::Polynomial(x, _) = self { Some(*x) } else { None }
    }

    /// Its terms as a polynomial in `x`, which is at least its own generator.
    pub(super) fn terms_in(&self, x: Generator) -> impl Iterator<Item = (usize, &Element)> + Clone {
        let (terms, constant) = match self {
            Element::Polynomial(own, terms) if *own == x => (&terms[..], None),
            _ => (&[][..], (!self.is_zero()).then_some((0, self))),
        };
        terms.iter().map(|(exponent, coefficient)| (*exponent, coefficient)).chain(constant)
    }

    /// The whole number that it is, or 0 if it has a generator.
    pub(super) fn finite(&self) -> BigUint {
        match self {
            Element::Word(word) => (*word).into(),
            Element::Big(big) => BigUint::clone(big),
            Element::Polynomial(..) => BigUint::ZERO,
        }
    }

    /// The nim sum.
    pub(super) fn plus(&self, other: &Element) -> Element {
        let x = match (self, other) {
            (Element::Word(a), Element::Word(b)) => return Element::Word(a ^ b),
            (Element::Word(0), only) | (only, Element::Word(0)) => return only.clone(),
            _ => self.generator().max(other.generator()),
        };
        let Some(x) = x else { return (self.finite() ^ other.finite()).into() };
        let mut terms: Vec<_> = self.terms_in(x).chain(other.terms_in(x)).collect();
        terms.sort_by_key(|term| term.0);
        let sum = |like: &[(usize, &Element)]| {
            (like[0].0, like.iter().fold(Element::ZERO, |sum, term| sum.plus(term.1)))
        };
        with_stack(|| Element::polynomial(x, terms.chunk_by(|a, b| a.0 == b.0).map(sum)))
    }

    pub(super) fn from_ordinal(ordinal: &Ordinal, meter: &mut Meter) -> Result<Element> {
        let (mut primes, mut more_primes) = (Vec::new(), odd_primes());
        let (mut levels, mut monomials) = (BTreeMap::new(), Vec::new());
        for (exponent, coefficient) in ordinal.terms().rev() {
            let mut powers = Vec::new();
            for (index, count) in exponent.terms().rev() {
                meter.spend(1)?;
                let index = prime_index(index)?;
                primes.extend(more_primes.by_ref().take((index + 1).saturating_sub(primes.len())));
                let (prime, mut rest, mut level) = (primes[index], count.clone(), 0);
                while !rest.is_zero() && level <= MAX_GENERATORS {
                    let digit = (&rest % prime).to_usize().unwrap_or(0);
                    powers.extend((digit > 0).then_some((Generator { prime, level }, digit)));
                    (rest, level) = (rest / prime, level + 1);
                }
                levels.entry(prime).and_modify(|most| *most = level.max(*most)).or_insert(level);
            }
            if levels.values().sum::<usize>() > MAX_GENERATORS {
                return Err(Error::too_large(format_args!(
                    "nim arithmetic takes ordinals of at most {MAX_GENERATORS} generators: one for \
                     each digit, in its prime's base, of the largest coefficient of each w^k in an exponent"
                )));
            }
            monomials.push((powers, coefficient));
        }
        Ok(nest(&mut monomials))
    }

    pub(super) fn to_ordinal(&self, meter: &mut Meter) -> Result<Ordinal> {
        let mut terms = Vec::new();
        let largest = self.generator().map_or(0, |x| x.prime);
        let primes = Vec::from_iter(odd_primes().take_while(|&prime| prime <= largest));
        self.list_terms(&Ordinal::ZERO, &primes, &mut terms, meter)?;
        Ordinal::from_terms(terms)
    }

    /// Appends its terms in descending order, each multiplied by `w^exponent`.
    fn list_terms(
        &self,
        exponent: &Ordinal,
        primes: &[usize],
        listed: &mut Vec<(Ordinal, BigUint)>,
        meter: &mut Meter,
    ) -> Result<()> {
        meter.spend(1)?;
        let Element::Polynomial(x, terms) = self else {
            listed.push((exponent.clone(), self.finite()));
            return Ok(());
        };
        let index = primes.partition_point(|&prime| prime < x.prime);
        let unit = Pow::pow(BigUint::from(x.prime), x.level);
        terms.iter().rev().try_for_each(|(power, coefficient)| {
            let exponent = exponent + &Ordinal::from_terms([(index, &unit * power)])?;
            with_stack(|| coefficient.list_terms(&exponent, primes, listed, meter))
        })
    }
}

/// The `k` of an exponent's term `w^k`.
fn prime_index(k: &Ordinal) -> Result<usize> {
    let Some(k) = k.as_finite() else {
        return Err(Error::invalid("nim arithmetic takes only ordinals below w^(w^w)"));
    };
    k.to_usize().filter(|&k| k < MAX_PRIMES).ok_or_else(|| {
        Error::too_large(format_args!(
            "nim arithmetic takes only ordinals below w^(w^{MAX_PRIMES})"
        ))
    })
}

/// The sum of monomials in ascending order, each with its powers by ascending generator.
fn nest(monomials: &mut [(Vec<(Generator, usize)>, &BigUint)]) -> Element {
    let Some((powers, coefficient)) = monomials.last() else { return Element::ZERO };
    let Some(&(x, _)) = powers.last() else { return BigUint::clone(coefficient).into() };
    let exponent = |powers: &[(Generator, usize)]| {
        powers.last().filter(|power| power.0 == x).map_or(0, |power| power.1)
    };
    let terms = monomials.chunk_by_mut(|a, b| exponent(&a.0) == exponent(&b.0)).map(|like| {
        let exponent = exponent(&like[0].0);
        like.iter_mut().for_each(|(powers, _)| _ = powers.pop_if(|power| power.0 == x));
        (exponent, nest(like))
    });
    with_stack(|| Element::polynomial(x, terms))
}

impl From<BigUint> for Element {
    fn from(n: BigUint) -> Element {
        n.to_u64().map_or_else(|| Element::Big(n.into()), Element::Word)
    }
}

impl From<Generator> for Element {
    fn from(x: Generator) -> Element {
        Element::polynomial(x, [(1, Element::ONE)])
    }
}
