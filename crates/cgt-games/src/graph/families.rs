//! More families of graphs.

use cgt_core::{Error, Result};

use super::Graph;
use super::edge_list::check_size;

impl Graph {
    /// The graph in which any two vertices are joined.
    ///
    /// # Errors
    /// It is larger than [`Graph::MAX_SIZE`].
    pub fn complete(vertices: usize) -> Result<Graph> {
        check_size(vertices.saturating_mul(vertices.saturating_sub(1)) / 2, "edges")?;
        let later = move |from| (from + 1..vertices).map(move |to| (from, to));
        Graph::new(vertices, (0..vertices).flat_map(later))
    }

    /// The graph in which each of the first `a` vertices is joined to each of the other `b`. With
    /// `a = 1` it is a star.
    ///
    /// # Errors
    /// It is larger than [`Graph::MAX_SIZE`].
    pub fn complete_bipartite(a: usize, b: usize) -> Result<Graph> {
        check_size(a.saturating_mul(b), "edges")?;
        Graph::new(a.saturating_add(b), (0..a * b).map(|edge| (edge / b, a + edge % b)))
    }

    /// The generalised Petersen graph: a cycle on `0..n`, spokes to `n..2n`, and steps of `k` among those.
    ///
    /// ```
    /// use cgt_games::prelude::*;
    ///
    /// assert_eq!(Graph::petersen(5, 2)?.to_graph6()?, "IheA@GUAo");
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// `0 < 2k < n` does not hold, or it is larger than [`Graph::MAX_SIZE`].
    pub fn petersen(n: usize, k: usize) -> Result<Graph> {
        if k == 0 || k.saturating_mul(2) >= n {
            return Err(Error::invalid(format_args!(
                "a generalised Petersen graph needs 0 < 2k < n, but n is {n} and k is {k}"
            )));
        }
        check_size(n.saturating_mul(3), "edges")?;
        let edges = |v| [(v, (v + 1) % n), (v, n + v), (n + v, n + (v + k) % n)];
        Graph::new(2 * n, (0..n).flat_map(edges))
    }
}
