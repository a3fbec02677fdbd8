//! The games on a grid.

mod grid;
mod hooks;
mod plain;
mod random;
mod rules;
#[cfg(feature = "serde")]
mod saving;
mod search;
mod text;
mod toolkit;

use std::fmt::Display;
use std::str::FromStr;

use cgt_games::prelude::*;

trait Board: Ruleset + Display + FromStr<Err = Error> {}

impl<P: Ruleset + Display + FromStr<Err = Error>> Board for P {}

fn read<P: FromStr<Err = Error>>(text: &str) -> P {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn solver() -> Solver {
    Solver::builder().threads(1).build()
}
