//! Graphs, and their exchange with networkx.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::text_alone_or;
use crate::base::text::textual;
use crate::base::{List, Natural, OrRaise, for_each, naturals, rs, run};

/// An undirected graph on the vertices 0 to n - 1, with no loops. A repeated edge counts once.
///
/// `Graph(4, [(0, 1), (1, 2)])` has these edges, `Graph("0-1 1-2")` reads them, and a graph of
/// networkx is converted.
#[pyclass(frozen, eq, hash, module = "cgt_games")]
#[derive(PartialEq, Hash)]
pub struct Graph(pub rs::Graph);

fn edge(ends: &Bound<'_, PyAny>) -> PyResult<(usize, usize)> {
    match naturals(ends)?[..] {
        [from, to] => Ok((from, to)),
        _ => Err(PyValueError::new_err("an edge is a pair of vertices")),
    }
}

/// The edges are sorted, so that `==` does not depend on their order.
pub(super) fn made(make: impl FnOnce() -> rs::Result<rs::Graph> + Send) -> PyResult<Graph> {
    run(None, |_| make()?.simple()).map(Graph)
}

#[pymethods]
impl Graph {
    #[new]
    #[pyo3(signature = (vertices, edges=None))]
    fn new(vertices: &Bound<'_, PyAny>, edges: Option<List<Bound<'_, PyAny>>>) -> PyResult<Graph> {
        if edges.is_none() && vertices.hasattr("is_directed")? {
            return Graph::from_networkx(vertices);
        }
        let graph = text_alone_or(vertices, edges.is_some(), |count| {
            let edges = edges.iter().flat_map(|list| &list.0).map(edge);
            let edges = edges.collect::<PyResult<Vec<_>>>()?;
            rs::Graph::new(count.extract::<Natural>()?.0, edges).or_raise()
        })?;
        made(|| Ok(graph))
    }

    /// Converts an undirected graph of networkx. Its nodes are numbered in the order of `graph.nodes`.
    #[staticmethod]
    fn from_networkx(graph: &Bound<'_, PyAny>) -> PyResult<Graph> {
        if graph.call_method0("is_directed")?.is_truthy()? {
            return Err(PyTypeError::new_err("expected an undirected graph; see `to_undirected`"));
        }
        let (numbers, mut edges) = (PyDict::new(graph.py()), Vec::new());
        for_each(graph, |node| numbers.set_item(node, numbers.len()))?;
        for_each(&graph.call_method0("edges")?, |edge| {
            let end = |index| numbers.as_any().get_item(edge.get_item(index)?)?.extract::<usize>();
            edges.push((end(0)?, end(1)?));
            Ok(())
        })?;
        let count = numbers.len();
        made(|| rs::Graph::new(count, edges))
    }

    /// The graph as a `networkx.Graph`.
    fn to_networkx<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let graph = py.import("networkx")?.call_method1("empty_graph", (self.vertex_count(),))?;
        graph.call_method1("add_edges_from", (self.edges(),))?;
        Ok(graph)
    }

    /// Reads the graph6 format of nauty.
    #[staticmethod]
    fn from_graph6(text: &str) -> PyResult<Graph> {
        made(|| rs::Graph::from_graph6(text))
    }

    /// The graph in the graph6 format of nauty.
    fn to_graph6(&self) -> PyResult<String> {
        run(None, |_| self.0.to_graph6())
    }

    /// The path on `n` vertices.
    #[staticmethod]
    fn path(n: Natural) -> PyResult<Graph> {
        made(|| rs::Graph::path(n.0))
    }

    /// The cycle on `n` vertices, at least 3.
    #[staticmethod]
    fn cycle(n: Natural) -> PyResult<Graph> {
        match n.0 {
            ..3 => Err(PyValueError::new_err("a cycle has at least 3 vertices")),
            n => made(|| rs::Graph::cycle(n)),
        }
    }

    /// The cells of a board, numbered row by row.
    #[staticmethod]
    fn grid(rows: Natural, cols: Natural) -> PyResult<Graph> {
        made(|| rs::Graph::grid(rows.0, cols.0))
    }

    /// `n` vertices, any two of them joined.
    #[staticmethod]
    fn complete(n: Natural) -> PyResult<Graph> {
        made(|| rs::Graph::complete(n.0))
    }

    /// `a` vertices, each joined to each of `b` more.
    #[staticmethod]
    fn complete_bipartite(a: Natural, b: Natural) -> PyResult<Graph> {
        made(|| rs::Graph::complete_bipartite(a.0, b.0))
    }

    /// A cycle of `n`, with spokes to `n` more vertices that are joined in steps of `k`.
    #[staticmethod]
    fn petersen(n: Natural, k: Natural) -> PyResult<Graph> {
        made(|| rs::Graph::petersen(n.0, k.0))
    }

    /// The number of vertices.
    #[getter]
    fn vertex_count(&self) -> usize {
        self.0.vertex_count()
    }

    /// The edges, as pairs of vertices.
    #[getter]
    fn edges(&self) -> Vec<(usize, usize)> {
        self.0.edges().collect()
    }
}

textual!(Graph);
