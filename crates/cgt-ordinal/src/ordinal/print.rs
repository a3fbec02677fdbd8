//! Printing ordinals in ASCII, Unicode and LaTeX.

use std::fmt::{self, Write};

use cgt_core::typeset::Latex;
use cgt_core::{Budget, Meter, Result, with_stack};
use num_traits::One;

use super::Ordinal;

pub(super) const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

#[derive(Clone, Copy)]
enum Style {
    Ascii,
    Unicode,
    Latex,
}

impl Ordinal {
    /// What [`Display`](fmt::Display) prints, under a budget: to write out many huge coefficients
    /// takes far longer than to compute them.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn to_string_within(&self, budget: &Budget) -> Result<String> {
        let mut out = Metered { text: Ok(Vec::new()), meter: Meter::new(budget, "characters") };
        // Only the writer can fail, and it stores its error in `text`.
        let _ = write!(out, "{self}");
        out.text.map(|text| String::from_utf8(text).expect("only text was written"))
    }

    /// The Cantor normal form with `ω`, `·` and raised digits. It can be parsed again.
    ///
    /// ```
    /// # use cgt_ordinal::Ordinal;
    /// let ordinal: Ordinal = "w^(w + 1) + w^2*3".parse()?;
    /// assert_eq!(ordinal.to_unicode(), "ω^(ω + 1) + ω²·3");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    pub fn to_unicode(&self) -> String {
        Styled(self, Style::Unicode).to_string()
    }

    /// The Cantor normal form for LaTeX's math mode. It can be parsed again.
    ///
    /// ```
    /// # use cgt_ordinal::Ordinal;
    /// let ordinal: Ordinal = "w^(w + 1) + w*3".parse()?;
    /// assert_eq!(ordinal.to_latex(), r"\omega^{\omega + 1} + \omega \cdot 3");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    pub fn to_latex(&self) -> String {
        Styled(self, Style::Latex).to_string()
    }
}

impl Latex for Ordinal {
    fn to_latex(&self) -> String {
        Ordinal::to_latex(self)
    }
}

/// Text that is written until the budget is spent.
struct Metered {
    text: Result<Vec<u8>>,
    meter: Meter,
}

impl Write for Metered {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        let text = self.text.as_mut().map_err(|_| fmt::Error)?;
        let reserved = self.meter.reserve_amortized(text, piece.len());
        if let Err(error) = reserved.and_then(|()| self.meter.advance(piece.len() as u64)) {
            self.text = Err(error);
            return Err(fmt::Error);
        }
        text.extend_from_slice(piece.as_bytes());
        Ok(())
    }
}

struct Styled<'a>(&'a Ordinal, Style);

impl fmt::Display for Styled<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Styled(ordinal, style) = *self;
        let (omega, times) = match style {
            Style::Ascii => ("w", "*"),
            Style::Unicode => ("ω", "·"),
            Style::Latex => (r"\omega", r" \cdot "),
        };
        for (index, (exponent, count)) in ordinal.infinite_terms().iter().enumerate() {
            write!(f, "{}{omega}", if index > 0 { " + " } else { "" })?;
            with_stack(|| write_exponent(f, exponent, style))?;
            if !count.is_one() {
                write!(f, "{times}{count}")?;
            }
        }
        match ordinal.as_finite() {
            Some(n) => write!(f, "{n}"),
            None if ordinal.is_limit() => Ok(()),
            None => write!(f, " + {}", ordinal.finite),
        }
    }
}

fn write_exponent(f: &mut fmt::Formatter<'_>, exponent: &Ordinal, style: Style) -> fmt::Result {
    let styled = Styled(exponent, style);
    match (style, exponent.as_finite()) {
        _ if exponent.is_one() => Ok(()),
        (Style::Latex, _) => write!(f, "^{{{styled}}}"),
        (Style::Unicode, Some(n)) => {
            n.to_radix_be(10).into_iter().try_for_each(|d| f.write_char(SUPERSCRIPTS[d as usize]))
        }
        (_, None) if *exponent != Ordinal::omega() => write!(f, "^({styled})"),
        _ => write!(f, "^{styled}"),
    }
}

/// The Cantor normal form in ASCII: `w^(w + 1)*2 + w^w + 5`. It can be parsed again.
impl fmt::Display for Ordinal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let styled = Styled(self, Style::Ascii);
        if f.width().is_some() { f.pad(&styled.to_string()) } else { styled.fmt(f) }
    }
}

impl fmt::Debug for Ordinal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
