//! Games on a row of cells, dominoes or bumps.

mod roll_the_lawn;
mod toads_and_frogs;
mod toppling_dominoes;

pub use roll_the_lawn::RollTheLawn;
pub use toads_and_frogs::ToadsAndFrogs;
pub use toppling_dominoes::{Topple, TopplingDominoes};
