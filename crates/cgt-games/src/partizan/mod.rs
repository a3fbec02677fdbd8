//! Partizan games on rows, heaps and graphs.

mod bits;
mod colour;
mod colouring;
mod cutcake;
mod graph;
mod hackenbush;
pub(crate) mod notation;
mod roll_the_lawn;
pub(crate) mod sketch;
mod subtraction;
mod toads_and_frogs;
mod toppling_dominoes;

pub use colour::Colour;
pub use colouring::{Col, Snort};
pub use cutcake::Cutcake;
pub use graph::Graph;
pub use hackenbush::Hackenbush;
pub use roll_the_lawn::RollTheLawn;
pub use subtraction::{PartizanPeriod, PartizanSubtraction};
pub use toads_and_frogs::ToadsAndFrogs;
pub use toppling_dominoes::{Topple, TopplingDominoes};
