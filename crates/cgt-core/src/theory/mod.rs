//! The theory of values: temperature, infinitesimals, and other operations on them.

mod born_by;
mod infinitesimal;
mod ordinal_sum;
mod sum_outcomes;
mod temperature;

pub use infinitesimal::Uptimal;
pub(crate) use temperature::thermography::Thermography;
pub use temperature::{AdornedStop, ConfusionInterval, Corner, Thermograph};
