//! Coin-turning games, on a row or on a grid.
//!
//! A [`TurningGame`] holds the rules, from a code or a function. [`CoinRow`] plays it on a row of
//! coins, and [`Tartan`] plays the product of two on a grid.

mod faces;
mod row;
mod tartan;

pub use cgt_impartial::coins::TurningGame;
pub use row::CoinRow;
pub use tartan::{Tartan, TartanMove};
