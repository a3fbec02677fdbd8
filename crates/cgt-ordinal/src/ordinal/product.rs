//! Product, division and power of ordinals.

use cgt_core::{Budget, Error, Meter, Result};
use num_bigint::BigUint;
use num_traits::{One, Pow, ToPrimitive, Zero};

use super::terms::{Terms, headed_by, sum_of, too_many_terms};
use super::{Ordinal, meter};

impl Ordinal {
    /// The ordinal product: `other` copies of `self`, laid end to end. It does not commute.
    ///
    /// The cost is proportional to the size of the result.
    ///
    /// ```
    /// # use cgt_ordinal::Ordinal;
    /// let (w, two) = (Ordinal::omega(), Ordinal::from(2));
    /// assert_eq!(w.product(&two)?, &w + &w);
    /// assert_eq!(two.product(&w)?, w);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The result exceeds one of the `MAX_` constants of this type.
    pub fn product(&self, other: &Ordinal) -> Result<Ordinal> {
        self.product_within(other, &Budget::new())
    }

    /// [`Ordinal::product`] under a budget.
    ///
    /// # Errors
    /// Those of [`Ordinal::product`], or the budget is spent.
    pub fn product_within(&self, other: &Ordinal, budget: &Budget) -> Result<Ordinal> {
        self.multiply(other, &mut meter(budget))
    }

    /// The ordinal power, with `0^0 = 1`. The cost is proportional to the size of the result.
    ///
    /// ```
    /// # use cgt_ordinal::Ordinal;
    /// let power = Ordinal::from(2).pow(&"w^2 + 3".parse()?)?;
    /// assert_eq!(power.to_string(), "w^w*8");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The result exceeds one of the `MAX_` constants of this type.
    pub fn pow(&self, exponent: &Ordinal) -> Result<Ordinal> {
        self.pow_within(exponent, &Budget::new())
    }

    /// [`Ordinal::pow`] under a budget.
    ///
    /// # Errors
    /// Those of [`Ordinal::pow`], or the budget is spent.
    pub fn pow_within(&self, exponent: &Ordinal, budget: &Budget) -> Result<Ordinal> {
        self.power(exponent, &mut meter(budget))
    }

    /// The one pair `(quotient, remainder)` with `self == divisor * quotient + remainder` and
    /// `remainder < divisor`.
    ///
    /// ```
    /// # use cgt_ordinal::Ordinal;
    /// let (quotient, remainder) = "w^2 + w*7".parse::<Ordinal>()?.div_rem(&"w*2".parse()?)?;
    /// assert_eq!(format!("{quotient}, {remainder}"), "w + 3, w");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The divisor is 0.
    pub fn div_rem(&self, divisor: &Ordinal) -> Result<(Ordinal, Ordinal)> {
        let Some((degree, leading)) = divisor.terms().next() else {
            return Err(Error::invalid("an ordinal cannot be divided by 0"));
        };
        // Terms of a higher degree divide exactly, since divisor * w^e = w^(degree + e) for e > 0.
        let high = self.terms().take_while(|term| term.0 > degree);
        let mut quotient: Terms = high.map(|(e, c)| (e.after(degree), c.clone())).collect();
        let low = sum_of(self.terms().skip_while(|term| term.0 > degree));

        let first = low.terms().next().filter(|term| term.0 == degree);
        let mut copies = first.map_or(BigUint::ZERO, |(_, count)| count / leading);
        if divisor.repeated(&copies) > low {
            copies -= 1u8;
        }
        let remainder = low.after(&divisor.repeated(&copies));
        quotient.push(Ordinal::ZERO, copies);
        Ok((quotient.sum(), remainder))
    }

    /// `self * copies`: each copy absorbs all but the leading term of the one before.
    fn repeated(&self, copies: &BigUint) -> Ordinal {
        let mut terms = self.terms();
        match terms.next().filter(|_| !copies.is_zero()) {
            Some((degree, leading)) => headed_by((degree.clone(), leading * copies), terms),
            None => Ordinal::ZERO,
        }
    }

    pub(super) fn multiply(&self, other: &Ordinal, meter: &mut Meter) -> Result<Ordinal> {
        let Some((degree, leading)) = self.terms().next() else { return Ok(Ordinal::ZERO) };
        check_factors(leading, &other.finite)?;
        let mut sum = Terms::default();
        for (exponent, count) in other.infinite_terms() {
            sum.try_push(degree + exponent, count.clone(), meter)?;
        }
        sum.try_add(&self.repeated(&other.finite), meter)?;
        Ok(sum.sum())
    }

    /// By `base^(limit + n) = base^limit * base^n`, where `base^limit` is a power of `w`.
    pub(super) fn power(&self, exponent: &Ordinal, meter: &mut Meter) -> Result<Ordinal> {
        if exponent.is_zero() || self.is_one() {
            return Ok(1u8.into());
        }
        let limit = Ordinal { limit: exponent.limit.clone(), finite: BigUint::ZERO };
        let (degree, rest) = match self.infinite_terms() {
            [] if self.is_zero() => return Ok(Ordinal::ZERO),
            // k^w = w, so k^(w * q) = w^q.
            [] => {
                let rest = whole_power(&self.finite, &exponent.finite)?;
                meter.spend(rest.bits() / 64)?;
                (limit.div_rem(&Ordinal::omega())?.0, rest.into())
            }
            // Plain `w`: the exponent is shared, not copied.
            [(degree, count)] if degree.is_one() && count.is_one() && self.finite.is_zero() => {
                return omega_to(exponent.clone(), meter);
            }
            [(degree, _), ..] => {
                (degree.multiply(&limit, meter)?, self.finite_power(&exponent.finite, meter)?)
            }
        };
        if degree.is_zero() { Ok(rest) } else { omega_to(degree, meter)?.multiply(&rest, meter) }
    }

    /// `self^n` for an infinite `self = L + m`, where the limit `L` has the degree `d`. By
    /// induction it is `w^(d*(n-1)) * L + w^(d*(n-2)) * L*m + … + L*m + m`.
    fn finite_power(&self, n: &BigUint, meter: &mut Meter) -> Result<Ordinal> {
        let ([(degree, leading), ..], false) = (self.infinite_terms(), n.is_zero()) else {
            return Ok(1u8.into());
        };
        let limit = Ordinal { limit: self.limit.clone(), finite: BigUint::ZERO };
        let mut sum = Terms::default();
        let mut push_block = |copies: BigUint, block: &Ordinal| {
            let shift = degree.repeated(&copies);
            block.terms().try_for_each(|(e, c)| sum.try_push(&shift + e, c.clone(), meter))
        };
        degree.terms().take(1).try_for_each(|(_, count)| check_factors(count, n))?;
        push_block(n - 1u8, &limit)?;
        if !self.finite.is_zero() && !n.is_one() {
            // An infinite term has the size 2 at least.
            let most = Ordinal::MAX_SIZE / 2 / self.infinite_terms().len() as u64;
            let n = n.to_u64().filter(|&n| n <= most).ok_or_else(too_many_terms)?;
            check_factors(leading, &self.finite)?;
            let block = limit.repeated(&self.finite);
            (0..n - 1).rev().try_for_each(|copies| push_block(copies.into(), &block))?;
        }
        sum.try_push(Ordinal::ZERO, self.finite.clone(), meter)?;
        Ok(sum.sum())
    }
}

fn omega_to(exponent: Ordinal, meter: &mut Meter) -> Result<Ordinal> {
    let mut power = Terms::default();
    power.try_push(exponent, BigUint::one(), meter)?;
    Ok(power.sum())
}

/// `base^n` for `base >= 2`.
fn whole_power(base: &BigUint, n: &BigUint) -> Result<BigUint> {
    if n.is_one() {
        return Ok(base.clone());
    }
    // The estimate is at least half of the true length, which bounds the work before an error.
    check_bits(n.to_u64().map_or(u64::MAX, |n| n.saturating_mul(base.bits() - 1)))?;
    let power = Pow::pow(base, n);
    check_bits(power.bits()).map(|()| power)
}

fn check_factors(a: &BigUint, b: &BigUint) -> Result<()> {
    if a.bits().min(b.bits()) <= 1 { Ok(()) } else { check_bits(a.bits() + b.bits() - 1) }
}

fn check_bits(bits: u64) -> Result<()> {
    if bits <= Ordinal::MAX_PRODUCT_BITS {
        return Ok(());
    }
    Err(Error::too_large(format_args!(
        "the ordinal is too large to hold: a coefficient would have more than {} bits",
        Ordinal::MAX_PRODUCT_BITS
    )))
}
