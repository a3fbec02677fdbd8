//! Arithmetic in the tower of fields, one generator at a time.
//!
//! The elements below a generator `x` of the prime `p` are a field, over which `x` has the minimal
//! polynomial `x^p + b`. Here `b` is the previous generator of `p`, or `alpha(p)` for its first.

use std::collections::BTreeMap;

use cgt_core::{Meter, Result, with_stack};
use cgt_impartial::nim_field as finite;
use num_bigint::BigUint;

use super::element::{Element, Generator};

/// One computation, with the constants that it has needed so far.
pub(super) struct Field {
    pub(super) meter: Meter,
    /// For each generator, `b`, and its inverse.
    powers: BTreeMap<Generator, Element>,
    inverse_powers: BTreeMap<Generator, Element>,
}

/// A polynomial in one generator, of any degree, with its terms by exponent and none of them 0.
type Polynomial = BTreeMap<usize, Element>;

fn add_term(polynomial: &mut Polynomial, exponent: usize, coefficient: &Element) {
    let sum = polynomial.get(&exponent).unwrap_or(&Element::ZERO).plus(coefficient);
    if sum.is_zero() {
        polynomial.remove(&exponent)
    } else {
        polynomial.insert(exponent, sum)
    };
}

impl Field {
    pub(super) fn new(meter: Meter) -> Field {
        Field { meter, powers: BTreeMap::new(), inverse_powers: BTreeMap::new() }
    }

    pub(super) fn product(&mut self, a: &Element, b: &Element) -> Result<Element> {
        self.meter.advance(1)?;
        let x = match (a, b) {
            (Element::Word(a), Element::Word(b)) => {
                return Ok(Element::Word(finite::word_product(*a, *b)));
            }
            (Element::Word(1), only) | (only, Element::Word(1)) => return Ok(only.clone()),
            _ => a.generator().max(b.generator()),
        };
        let Some(x) = x else {
            return finite::product(&a.finite(), &b.finite(), &mut self.meter).map(Element::from);
        };
        let mut product = Polynomial::new();
        for (i, a) in a.terms_in(x) {
            for (j, b) in b.terms_in(x) {
                add_term(&mut product, i + j, &with_stack(|| self.product(a, b))?);
            }
        }
        self.reduce(x, product)
    }

    /// In characteristic 2, the square of a sum is the sum of the squares.
    pub(super) fn square(&mut self, a: &Element) -> Result<Element> {
        let Some(x) = a.generator() else { return self.product(a, a) };
        let squares = a.terms_in(x).map(|(i, a)| Ok((2 * i, with_stack(|| self.square(a))?)));
        let squares = squares.collect::<Result<_>>()?;
        self.reduce(x, squares)
    }

    pub(super) fn power(&mut self, base: &Element, exponent: &BigUint) -> Result<Element> {
        if base.generator().is_none() {
            return finite::power(&base.finite(), exponent, &mut self.meter).map(Element::from);
        }
        (0..exponent.bits()).rev().try_fold(Element::ONE, |power, bit| {
            let square = self.square(&power)?;
            if exponent.bit(bit) { self.product(&square, base) } else { Ok(square) }
        })
    }

    /// Term by term. An odd power `x^i` is `x^(i + p) / b`, whose exponent is even.
    pub(super) fn sqrt(&mut self, a: &Element) -> Result<Element> {
        let Some(x) = a.generator() else {
            return finite::sqrt(&a.finite(), &mut self.meter).map(Element::from);
        };
        let mut root = Polynomial::new();
        for (i, a) in a.terms_in(x) {
            let (i, a) = match i % 2 {
                0 => (i, a.clone()),
                _ => (i + x.prime, self.inverse_power(x).and_then(|b| self.product(a, &b))?),
            };
            root.insert(i / 2, with_stack(|| self.sqrt(&a))?);
        }
        Ok(Element::polynomial(x, root))
    }

    /// By Euclid's algorithm on `a` and the minimal polynomial. Remainders are scaled rather than
    /// divided, so it needs only one inverse in the field below.
    pub(super) fn inverse(&mut self, a: &Element) -> Result<Element> {
        let Some(x) = a.generator() else {
            return finite::inverse(&a.finite(), &mut self.meter).map(Element::from);
        };
        // Each pair is `[r, t]` with `r = t * a` in the field.
        let minimal = Polynomial::from([(0, self.pth_power(x)?), (x.prime, Element::ONE)]);
        let terms = a.terms_in(x).map(|(i, a)| (i, a.clone())).collect();
        let mut larger = [minimal, Polynomial::new()];
        let mut smaller = [terms, Polynomial::from([(0, Element::ONE)])];
        let leading = |[r, _]: &[Polynomial; 2]| {
            let (degree, term) = r.last_key_value().expect("the minimal polynomial is irreducible");
            (*degree, term.clone())
        };
        loop {
            let ((high, high_term), (low, low_term)) = (leading(&larger), leading(&smaller));
            if high < low {
                std::mem::swap(&mut larger, &mut smaller);
            } else if low == 0 {
                let [_, t] = smaller;
                let scale = with_stack(|| self.inverse(&low_term))?;
                return self.product(&Element::polynomial(x, t), &scale);
            } else {
                for (target, source) in larger.iter_mut().zip(&smaller) {
                    for term in target.values_mut() {
                        *term = self.product(term, &low_term)?;
                    }
                    for (i, term) in source {
                        add_term(target, i + high - low, &self.product(term, &high_term)?);
                    }
                }
            }
        }
    }

    /// The element that is a polynomial in `x` of degree below `2p`.
    fn reduce(&mut self, x: Generator, mut polynomial: Polynomial) -> Result<Element> {
        for (i, term) in polynomial.split_off(&x.prime) {
            let b = self.pth_power(x)?;
            add_term(&mut polynomial, i - x.prime, &with_stack(|| self.product(&term, &b))?);
        }
        Ok(Element::polynomial(x, polynomial))
    }

    fn pth_power(&mut self, x: Generator) -> Result<Element> {
        if !self.powers.contains_key(&x) {
            let power = match x.level.checked_sub(1) {
                Some(level) => Generator { level, ..x }.into(),
                None => self.alpha(x.prime)?,
            };
            self.powers.insert(x, power);
        }
        Ok(self.powers[&x].clone())
    }

    fn inverse_power(&mut self, x: Generator) -> Result<Element> {
        if !self.inverse_powers.contains_key(&x) {
            let inverse = self.pth_power(x).and_then(|b| self.inverse(&b))?;
            self.inverse_powers.insert(x, inverse);
        }
        Ok(self.inverse_powers[&x].clone())
    }
}
