//! Games on a graph.

mod colouring;
mod digraph;
mod edge_list;
mod hackenbush;

pub use colouring::{Col, Snort};
pub use digraph::Digraph;
pub use edge_list::Graph;
pub use hackenbush::Hackenbush;

pub use crate::support::Colour;
