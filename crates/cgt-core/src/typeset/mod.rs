//! Values for a paper: LaTeX, and tables as LaTeX, Markdown or CSV.
//!
//! ```
//! use cgt_core::Game;
//! use cgt_core::typeset::Latex;
//!
//! let g: Game = "{1/2|v*}".parse()?;
//! assert_eq!(g.to_latex(), r"\{\frac{1}{2}\mid{\downarrow}{\ast}\}");
//! assert_eq!(g.to_latex().parse(), Ok(g));
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod math;
mod table;
mod text;

use std::fmt::Display;

pub use math::notation_to_latex;
pub use table::{Entry, ValueTable};
pub use text::text_to_latex;
pub(crate) use text::typewriter_to_latex;

use crate::{BigInt, BigUint, Dyadic, Outcome};

/// A value that can be set in LaTeX's math mode, with the symbols of the textbooks.
///
/// The text has no `$` around it, and needs no package. That of a game, a form, a game tree, a
/// nimber or an ordinal can be parsed again.
pub trait Latex: Display {
    /// The LaTeX source. The default is [`notation_to_latex`] of the printed text.
    fn to_latex(&self) -> String {
        notation_to_latex(&self.to_string())
    }
}

impl<T: Latex + ?Sized> Latex for &T {
    fn to_latex(&self) -> String {
        T::to_latex(self)
    }
}

impl Latex for Dyadic {}
impl Latex for BigInt {}
impl Latex for BigUint {}

/// `\mathcal{N}` and its kin.
impl Latex for Outcome {
    fn to_latex(&self) -> String {
        format!(r"\mathcal{{{self}}}")
    }
}
