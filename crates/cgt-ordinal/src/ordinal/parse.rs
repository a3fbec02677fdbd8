//! Reading ordinals.
//!
//! ```text
//! sum     = product ("+" product)*
//! product = power (("*" | "·" | "\cdot" | …) power)*
//! power   = atom ("^" atom)* raised-digits?          grouped to the right
//! atom    = whole number | "w" | "ω" | "\omega" | "(" sum ")" | "{" sum "}" | …
//! ```

use std::str::FromStr;
use std::sync::LazyLock;

use cgt_core::text::{Cursor, MAX_DIGITS};
use cgt_core::{Budget, Error, Meter, Result, with_stack};
use num_bigint::BigUint;

use super::print::SUPERSCRIPTS;
use super::terms::Terms;
use super::{Ordinal, meter};

const OMEGAS: [&str; 5] = ["w", "ω", "𝜔", r"\omega", "omega"];
const TIMES: [&str; 7] = ["*", "·", "⋅", "∙", "×", r"\cdot", r"\times"];
const BRACKETS: [(&str, &str); 4] = [("(", ")"), ("{", "}"), (r"\left(", r"\right)"), ("$", "$")];

impl Ordinal {
    /// Reads an ordinal that is part of a longer text, and leaves the cursor after it.
    ///
    /// The notation is that of [`Ordinal::from_str`]. Powers can make a short text costly, hence
    /// the budget.
    ///
    /// # Errors
    /// Those of [`Ordinal::from_str`], or the budget is spent.
    pub fn read(cursor: &mut Cursor<'_>, budget: &Budget) -> Result<Ordinal> {
        cursor.skip_spaces();
        let column = cursor.column();
        let ordinal = Reader { meter: meter(budget), omega: Ordinal::omega() }.sum(cursor)?;
        ordinal.check_digits().map_err(|error| error.at_column(column))?;
        Ok(ordinal)
    }

    /// Refuses an ordinal with a coefficient that has too many digits to be typed.
    pub(super) fn check_digits(&self) -> Result<()> {
        if self.reads_back() {
            return Ok(());
        }
        Err(Error::too_large(format_args!("a coefficient may have at most {MAX_DIGITS} digits")))
    }

    fn reads_back(&self) -> bool {
        static BOUND: LazyLock<BigUint> =
            LazyLock::new(|| BigUint::from(10u8).pow(MAX_DIGITS as u32));
        let is_short = |n: &BigUint| n.bits() <= 3 * MAX_DIGITS as u64 || *n < *BOUND;
        self.terms().all(|(exponent, n)| is_short(n) && with_stack(|| exponent.reads_back()))
    }
}

/// Reads any expression in whole numbers, `w`, `+`, `*`, `^` and brackets, and evaluates it.
/// Unicode (`ω²·3`) and LaTeX (`\omega^{2} \cdot 3`) are read too.
///
/// # Errors
/// The text is no such expression, or it or its value passes a limit. The error names the column.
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
        if let Some(raised) = raised_number(cursor)? {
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
            let number = cursor.whole_number()?;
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

fn raised_number(cursor: &mut Cursor<'_>) -> Result<Option<BigUint>> {
    let start = cursor.clone();
    let raised = cursor.take_while(|c| SUPERSCRIPTS.contains(&c));
    let digit = |c| SUPERSCRIPTS.iter().position(|&s| s == c).map(|d| d as u8);
    let digits: Vec<u8> = raised.chars().filter_map(digit).collect();
    match digits.len() {
        0 => Ok(None),
        1..=MAX_DIGITS => Ok(BigUint::from_radix_be(&digits, 10)),
        _ => Err(start.error(format_args!("an exponent may have at most {MAX_DIGITS} digits"))),
    }
}
