//! Games on a row of cells, dominoes or bumps.

mod backsliding;
mod roll_the_lawn;
mod toads_and_frogs;
mod toppling_dominoes;

pub use backsliding::BackslidingToadsAndFrogs;
pub use roll_the_lawn::RollTheLawn;
pub use toads_and_frogs::ToadsAndFrogs;
pub use toppling_dominoes::{Topple, TopplingDominoes};
