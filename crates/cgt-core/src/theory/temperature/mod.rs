//! Stops, thermographs, cooling and heating.

mod cooling;
mod heating;
mod operator;
mod stops;
mod thermograph;
pub(super) mod thermography;
mod trajectory;

pub use stops::{AdornedStop, ConfusionInterval};
pub use thermograph::{Corner, Thermograph};
