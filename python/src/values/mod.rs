//! Values: of short, loopy and misère games, and ordinals.

mod form;
mod game;
mod loopy;
mod operators;
mod ordinal;
mod theory;

use pyo3::prelude::*;

pub use form::Form;
pub use game::{Game, Value, as_value};
pub use loopy::LoopyGame;
pub use operators::{holds, operate};
pub use ordinal::{AnyOrdinal, Ordinal};

use crate::base::exports;

exports!(
    Game, Form, LoopyGame, Ordinal, theory::Thermograph;
    game::store_bytes, ordinal::mex, ordinal::nim_sum, ordinal::nim_product, ordinal::nim_power,
    ordinal::nim_inverse, ordinal::nim_sqrt
);
