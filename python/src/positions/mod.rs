//! Positions, which are all a `Sum` of the library, and the questions about them.

mod loopy;
mod misere;
mod moves;
mod normal;
mod position;
mod quotient;
mod sum;
mod user;

use pyo3::prelude::*;

pub use position::{Position, Summand, ask, solve, solve_misere};
pub use sum::{parts, simplest};

use crate::base::exports;

exports!(
    Position, sum::Sum, user::Ruleset, user::ImpartialRuleset, normal::Solver, misere::MisereValue,
    quotient::Quotient;
    quotient::misere_quotient
);
