//! Games on a graph, and a toolkit for your own: see [`GraphRules`].

mod colouring;
mod digraph;
mod edge_list;
mod families;
mod graph6;
mod hackenbush;
mod kayles;
#[cfg(feature = "petgraph")]
mod petgraph;
mod picture;
mod toolkit;

pub use colouring::{Col, Snort};
pub use digraph::Digraph;
pub use edge_list::Graph;
pub use hackenbush::Hackenbush;
pub use kayles::{ArcKayles, ArcKaylesRules, NodeKayles, NodeKaylesRules};
pub use toolkit::{BitGraph, GraphGame, GraphRules, VertexSet};

pub use crate::support::Colour;
