//! The theory of values: literal forms, temperature, and infinitesimals.

mod atomic_weight;
mod born_by;
mod cooling;
mod followers;
mod form;
mod heating;
mod ordinal_sum;
mod reduced;
mod scale;
mod stops;
mod sum_outcomes;
mod tax;
mod thermograph;
mod thermography;
mod trajectory;
mod uptimal;

pub use form::{Explanation, Form, Removal, RemovalReason, Simplification};
pub use stops::{AdornedStop, ConfusionInterval};
pub use thermograph::{Corner, Thermograph};
pub use uptimal::Uptimal;
