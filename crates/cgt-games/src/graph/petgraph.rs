//! Conversion from and to the crate `petgraph`.

use cgt_core::{Error, Result};
use petgraph::graph::{IndexType, NodeIndex, UnGraph};

use super::Graph;

/// Vertices and edges keep their indices, and weights are dropped. It fails as [`Graph::new`] does.
impl<N, E, Ix: IndexType> TryFrom<&UnGraph<N, E, Ix>> for Graph {
    type Error = Error;

    fn try_from(graph: &UnGraph<N, E, Ix>) -> Result<Graph> {
        let edges = graph.raw_edges().iter();
        Graph::new(graph.node_count(), edges.map(|e| (e.source().index(), e.target().index())))
    }
}

/// Vertices and edges keep their indices.
///
/// ```
/// use cgt_games::prelude::*;
/// use petgraph::graph::UnGraph;
///
/// let graph: Graph = "0-1 1-2 2-0 4".parse()?;
/// let theirs = UnGraph::from(&graph);
/// assert_eq!(petgraph::algo::connected_components(&theirs), 3);
/// assert_eq!(Graph::try_from(&theirs)?, graph);
/// # Ok::<(), Error>(())
/// ```
impl From<&Graph> for UnGraph<(), ()> {
    fn from(graph: &Graph) -> UnGraph<(), ()> {
        let mut converted = UnGraph::with_capacity(graph.vertices, graph.edges.len());
        (0..graph.vertices).for_each(|_| _ = converted.add_node(()));
        let ends = |(from, to)| (NodeIndex::new(from), NodeIndex::new(to));
        converted.extend_with_edges(graph.edges().map(ends));
        converted
    }
}
