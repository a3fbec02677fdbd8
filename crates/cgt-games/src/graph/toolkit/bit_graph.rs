//! The graph as the rules of a game see it.

use super::VertexSet;

pub trait Sealed {}

/// A simple graph with a letter on each vertex, as [`GraphRules`](super::GraphRules) read and change it.
///
/// The toolkit picks the width of its bit sets, so rules are generic in it. A vertex keeps its number
/// when others are deleted.
///
/// # Panics
/// A method panics if it is given a letter that is not among the [`LETTERS`](super::GraphRules::LETTERS),
/// and may panic if it is given a number that was never a vertex.
pub trait BitGraph: Clone + Sealed {
    /// The vertices that have not been deleted.
    fn vertices(&self) -> VertexSet;

    /// The vertices that an edge joins to `vertex`.
    fn neighbours(&self, vertex: usize) -> VertexSet;

    /// Each edge once, with its lesser end first.
    fn edges(&self) -> impl Iterator<Item = [usize; 2]>;

    /// The vertices that have this letter.
    fn marked(&self, letter: char) -> VertexSet;

    /// The letter of `vertex`, or `#` if it has been deleted.
    fn letter(&self, vertex: usize) -> char;

    /// Gives this letter to one vertex, or to an array or a set of them.
    fn mark(&mut self, vertices: impl Into<VertexSet>, letter: char);

    /// Deletes one vertex, or an array or a set of them, with their edges.
    fn delete(&mut self, vertices: impl Into<VertexSet>);

    /// Deletes the edge between two vertices, or all edges between two sets.
    fn delete_edges(&mut self, from: impl Into<VertexSet>, to: impl Into<VertexSet>);
}
