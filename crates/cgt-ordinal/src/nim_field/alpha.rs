//! `alpha(p)`, the least ordinal with no `p`th root below the first generator of the odd prime `p`.
//!
//! Lenstra's rule (*On the algebraic closure of two*, 1977). An element's *degree* is the number of
//! squarings that return to it. `K(m)` is the least element whose degree is a multiple of `m`. Let `f`
//! be the order of 2 modulo `p`. Then `alpha(p)` is the first `y`, from `K(f)` on, whose degree `d` is
//! a multiple of `f` and for which `y^((2^d - 1)/p)` is not 1.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use cgt_core::Result;
use num_bigint::BigUint;

use super::arithmetic::Field;
use super::element::{Element, Generator};
use crate::Ordinal;

/// Those found so far in this process, as one can take seconds.
static KNOWN: Mutex<BTreeMap<usize, Element>> = Mutex::new(BTreeMap::new());

impl Field {
    pub(super) fn alpha(&mut self, p: usize) -> Result<Element> {
        let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(alpha) = known().get(&p) {
            return Ok(alpha.clone());
        }
        let alpha = self.find_alpha(p)?;
        known().insert(p, alpha.clone());
        Ok(alpha)
    }

    fn find_alpha(&mut self, p: usize) -> Result<Element> {
        let powers_of_two = std::iter::successors(Some(2), |power| Some(2 * power % p));
        let f = 1 + powers_of_two.take_while(|&power| power != 1).count();
        let mut ordinal = self.kappa(f)?.to_ordinal(&mut self.meter)?;
        loop {
            let y = Element::from_ordinal(&ordinal, &mut self.meter)?;
            let degree = self.degree(&y)?;
            let units = (BigUint::from(1u8) << degree) - 1u8;
            if degree % f == 0 && self.power(&y, &(units / p))? != Element::ONE {
                return Ok(y);
            }
            ordinal = ordinal + Ordinal::from(1u8);
        }
    }

    /// `K(m)`, from the powers of the primes in `m`, the largest prime first.
    fn kappa(&mut self, m: usize) -> Result<Element> {
        let Some(prime) = (2..=m).find(|&divisor| m.is_multiple_of(divisor)) else {
            return Ok(Element::ZERO);
        };
        let level = (2..).take_while(|&n| m.is_multiple_of(prime.pow(n))).count();
        let q = prime.pow(level as u32 + 1);
        let rest = self.kappa(m / q)?;
        if self.degree(&rest)? % q == 0 {
            return Ok(rest);
        }
        Ok(rest.plus(&match prime {
            2 => (BigUint::from(1u8) << (1usize << level)).into(),
            _ => Generator { prime, level }.into(),
        }))
    }

    fn degree(&mut self, y: &Element) -> Result<usize> {
        let (mut image, mut degree) = (self.square(y)?, 1);
        while image != *y {
            (image, degree) = (self.square(&image)?, degree + 1);
        }
        Ok(degree)
    }
}
