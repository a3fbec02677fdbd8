//! Reading ordinals.
//!
//! ```text
//! sum     = product ("+" product)*
//! product = power (("*" | "·" | "\cdot" | …) power)*
//! power   = atom ("^" atom)* raised-digits?          grouped to the right
//! atom    = whole number | "w" | "ω" | "\omega" | "(" sum ")" | "{" sum "}" | …
//! ```

use std::str::FromStr;

use cgt_core::text::Cursor;
use cgt_core::{Budget, Error, Meter, Result};
use num_bigint::BigUint;

use super::print::SUPERSCRIPTS;
use super::terms::Terms;
use super::{Ordinal, meter};

const OMEGAS: [&str; 5] = ["w", "ω", "𝜔", r"\omega", "omega"];
const TIMES: [&str; 7] = ["*", "·", "⋅", "∙", "×", r"\cdot", r"\times"];
const BRACKETS: [(&str, &str); 6] =
    [("(", ")"), ("{", "}"), (r"\left(", r"\right)"), ("$", "$"), (r"\(", r"\)"), (r"\[", r"\]")];

impl Ordinal {
    /// Reads an ordinal that is part of a longer text, and leaves the cursor after it.
    ///
    /// The notation is that of [`Ordinal::from_str`]. Powers can make a short text costly, hence
    /// the budget.
    ///
    /// # Errors
    /// Those of [`Ordinal::from_str`], or the budget is spent.
    pub fn read(cursor: &mut Cursor<'_>, budget: &Budget) -> Result<Ordinal> {
        Reader { meter: meter(budget), omega: Ordinal::omega() }.sum(cursor)
    }
}

/// Reads any expression in whole numbers, `w`, `+`, `*`, `^` and brackets, and evaluates it.
/// Unicode (`ω²·3`) and LaTeX (`\omega^{2} \cdot 3`) are read too.
///
/// # Errors
/// The text is no such expression, or it or its value exceeds a limit. The error names the column.
impl FromStr for Ordinal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Ordinal> {
        let mut cursor = Cursor::new(text);
        let ordinal = Ordinal::read(&mut cursor, &Budget::new())?;
        if !cursor.at_end() {
            return Err(cursor.expected("`+`, `*`, `^` or the end of the ordinal"));
        }
        Ok(ordinal)
    }
}

struct Reader {
    meter: Meter,
    omega: Ordinal,
}

impl Reader {
    fn sum(&mut self, cursor: &mut Cursor<'_>) -> Result<Ordinal> {
        let mut summand = self.product(cursor)?;
        if !cursor.clone().eat("+") {
            return Ok(summand);
        }
        let mut sum = Terms::default();
        loop {
            sum.try_add(&summand, &mut self.meter).map_err(|e| e.at_column(cursor.column()))?;
            if !cursor.eat("+") {
                return Ok(sum.sum());
            }
            summand = self.product(cursor)?;
        }
    }

    fn product(&mut self, cursor: &mut Cursor<'_>) -> Result<Ordinal> {
        let mut product = self.power(cursor)?;
        while TIMES.iter().any(|sign| cursor.eat(sign)) {
            let column = cursor.column() - 1;
            let factor = self.power(cursor)?;
            product =
                product.multiply(&factor, &mut self.meter).map_err(|e| e.at_column(column))?;
        }
        Ok(product)
    }

    fn power(&mut self, cursor: &mut Cursor<'_>) -> Result<Ordinal> {
        let mut bases = Vec::new();
        let mut top = self.atom(cursor)?;
        while cursor.eat("^") {
            bases.push((top, cursor.column() - 1));
            top = self.atom(cursor)?;
        }
        let column = cursor.column();
        if let Some(raised) = raised_number(cursor, &mut self.meter)? {
            bases.push((std::mem::replace(&mut top, raised.into()), column));
        }
        bases.into_iter().try_rfold(top, |exponent, (base, column)| {
            base.power(&exponent, &mut self.meter).map_err(|e| e.at_column(column))
        })
    }

    fn atom(&mut self, cursor: &mut Cursor<'_>) -> Result<Ordinal> {
        self.meter.spend(1)?;
        cursor.skip_spaces();
        if cursor.peek().is_some_and(|c| c.is_ascii_digit()) {
            let number = cursor.whole_number_within(&mut self.meter)?;
            self.meter.spend(number.bits() / 64)?;
            return Ok(number.into());
        }
        if OMEGAS.iter().any(|omega| cursor.eat_here(omega)) {
            return Ok(self.omega.clone());
        }
        let Some((_, close)) = BRACKETS.iter().find(|(open, _)| cursor.eat_here(open)) else {
            return Err(cursor.expected("a whole number, `w` or `(`"));
        };
        let inner = cursor.nested(|cursor| self.sum(cursor))?;
        cursor.expect(close).map(|()| inner)
    }
}

fn raised_number(cursor: &mut Cursor<'_>, meter: &mut Meter) -> Result<Option<BigUint>> {
    let raised = cursor.take_while(|c| SUPERSCRIPTS.contains(&c));
    if raised.is_empty() {
        return Ok(None);
    }
    let lowered = |c| SUPERSCRIPTS.iter().zip('0'..='9').find(|(s, _)| **s == c).map(|(_, d)| d);
    let digits: String = raised.chars().filter_map(lowered).collect();
    Cursor::new(&digits).whole_number_within(meter).map(Some)
}
