//! The toolkit for a game on a graph: its rules, its public position, and what the solver sees.

mod bit_graph;
mod canonical;
mod game;
mod matrix;
mod piece;
mod refinement;
mod rules;
mod text;
mod vertex_set;

pub use bit_graph::BitGraph;
pub use game::GraphGame;
pub(super) use piece::{MAX_VERTICES, push_graph};
pub use rules::GraphRules;
pub use vertex_set::VertexSet;
