//! The ordinals below `w^(w^w)` under nim arithmetic: the algebraic closure of the field `{0, 1}`
//! (Conway, *On Numbers and Games*, chapter 6).

mod alpha;
mod arithmetic;
mod element;

use arithmetic::Field;
use cgt_core::{Budget, Meter, Result, whole_number};
use element::Element;
use num_bigint::BigUint;

use crate::Ordinal;

impl Ordinal {
    /// The nim product. With [`Ordinal::nim_sum`], it makes the ordinals below `w^(w^w)` an
    /// algebraically closed field.
    ///
    /// ```
    /// # use cgt_core::Budget;
    /// # use cgt_ordinal::Ordinal;
    /// let (w, budget) = (Ordinal::omega(), Budget::new());
    /// assert_eq!(w.nim_product(&"w^2".parse()?, &budget)?, 2.into());
    /// assert_eq!(w.nim_inverse(&budget)?.to_string(), "w^2*3");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Cost
    /// About the product of the numbers of terms. The powers of `w^(w^k)` reduce by a constant of the
    /// `k`th odd prime, which is computed on first use: at once up to `k = 12`, and then steeply
    /// slower for some `k`.
    ///
    /// # Errors
    /// The budget is spent, or a factor is not below `w^(w^w)`. A factor must also be below
    /// `w^(w^1000)`, and use at most 1,000 generators: one for each digit, in the base of the `k`th odd
    /// prime, of the largest coefficient of each `w^k` in its exponents.
    pub fn nim_product(&self, other: &Ordinal, budget: &Budget) -> Result<Ordinal> {
        self.in_field(budget, |field, a| {
            let b = Element::from_ordinal(other, &mut field.meter)?;
            field.product(a, &b)
        })
    }

    /// The nim product of `exponent` copies, by repeated squaring. The power 0 is 1.
    ///
    /// # Errors
    /// `exponent` is negative, or as [`Ordinal::nim_product`].
    pub fn nim_power(&self, exponent: impl TryInto<BigUint>, budget: &Budget) -> Result<Ordinal> {
        let exponent = whole_number::checked(exponent, "an exponent")?;
        self.in_field(budget, |field, base| field.power(base, &exponent))
    }

    /// The ordinal whose nim product with this is 1. It can have as many terms as the least field
    /// that contains this has dimensions.
    ///
    /// # Errors
    /// This is 0, or as [`Ordinal::nim_product`].
    pub fn nim_inverse(&self, budget: &Budget) -> Result<Ordinal> {
        self.in_field(budget, Field::inverse)
    }

    /// The one ordinal whose nim product with itself is this.
    ///
    /// # Errors
    /// As [`Ordinal::nim_product`].
    pub fn nim_sqrt(&self, budget: &Budget) -> Result<Ordinal> {
        self.in_field(budget, Field::sqrt)
    }

    fn in_field(
        &self,
        budget: &Budget,
        operation: impl FnOnce(&mut Field, &Element) -> Result<Element>,
    ) -> Result<Ordinal> {
        let field = &mut Field::new(Meter::new(budget, "products"));
        let operand = Element::from_ordinal(self, &mut field.meter)?;
        operation(field, &operand)?.to_ordinal(&mut field.meter)
    }
}
