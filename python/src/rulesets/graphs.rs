//! Games on a graph.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::graph::{Graph, made};
use super::{New, ruleset};
use crate::base::rs::{self, Colour};
use crate::base::{Like, List, Natural, OrRaise, Player, argument, parse, text_or};

/// A ruleset on the vertices of a graph. The closure makes a position from a graph, and from a
/// position with no edges that holds the letters of the vertices.
macro_rules! vertex_game {
    ($(#[$doc:meta])* $class:ident($inner:ty), $lettered:expr) => {
        ruleset!($(#[$doc])* $class($inner));

        #[pymethods]
        impl $class {
            #[new]
            #[pyo3(signature = (graph, vertices=None))]
            fn new(graph: &Bound<'_, PyAny>, vertices: Option<&str>) -> New<Self> {
                super::text_alone_or(graph, vertices.is_some(), |graph| {
                    let graph = graph.extract::<Like<Graph>>()?.0;
                    let lettered: fn(&rs::Graph, $inner) -> rs::Result<$inner> = $lettered;
                    match vertices {
                        Some(letters) => lettered(&graph.get().0, parse(&format!("{letters};"))?),
                        None => <$inner>::new(&graph.get().0),
                    }
                    .or_raise()
                })
                .map(Self::of)
            }

            /// The graph that is played on.
            #[getter]
            fn graph(&self) -> PyResult<Graph> {
                made(|| Ok(self.0.graph().clone()))
            }
        }
    };
}

vertex_game! {
    /// Colour a vertex, but not next to your own colour: `Col(Graph.cycle(5))`.
    ///
    /// `vertices` has a letter for each vertex: `.`, the colours `L` and `R`, or the tints `<` and `>`,
    /// which keep it for Left and for Right.
    Col(rs::Col),
    |graph, bare| rs::Col::with_colours(graph, bare.colours())?.with_tints(bare.tints())
}
vertex_game! {
    /// Colour a vertex, but not next to the other player's colour. The arguments are those of `Col`.
    Snort(rs::Snort),
    |graph, bare| rs::Snort::with_colours(graph, bare.colours())?.with_tints(bare.tints())
}
vertex_game! {
    /// Remove a vertex and all its neighbours. In `vertices`, `#` is one that has been removed.
    NodeKayles(rs::graph::NodeKayles),
    |graph, bare| rs::graph::NodeKayles::with_letters(graph, bare.letters().chars())
}
vertex_game! {
    /// Remove both ends of an edge. In `vertices`, `#` is one that has been removed.
    ArcKayles(rs::graph::ArcKayles),
    |graph, bare| rs::graph::ArcKayles::with_letters(graph, bare.letters().chars())
}

/// `(from, to)` for either player, or `(from, to, owner)`, where the owner may be `None` or `"E"`.
struct Edge(u32, u32, Colour);

argument!(Edge, |object| {
    let items = object.extract::<List<Bound<'_, PyAny>>>()?.0;
    let colour = match &items[..] {
        [_, _] => Colour::Green,
        [_, _, owner] if owner.is_none() || owner.cast::<PyString>().is_ok_and(|s| s == "E") => {
            Colour::Green
        }
        [_, _, owner] => owner.extract::<Player>()?.0.into(),
        _ => return Err(PyValueError::new_err("an edge is (from, to) or (from, to, owner)")),
    };
    Ok(Edge(items[0].extract::<Natural<u32>>()?.0, items[1].extract::<Natural<u32>>()?.0, colour))
});

ruleset! {
    /// Cut an edge of your colour, and all that no longer reaches the ground falls.
    ///
    /// `Hackenbush("LRRL")` is a stalk, with `E` for either player's edge. The ground is vertex 0 in
    /// `Hackenbush("0-1:L 1-2:E")` and in `Hackenbush([(0, 1, LEFT), (1, 2)])`.
    Hackenbush(rs::Hackenbush)
}

#[pymethods]
impl Hackenbush {
    #[new]
    fn new(edges: &Bound<'_, PyAny>) -> New<Self> {
        text_or(edges, |edges| {
            let edges = edges.extract::<List<Edge>>()?.0;
            let last = edges.iter().map(|edge| edge.0.max(edge.1) as usize).max().unwrap_or(0);
            let ends = edges.iter().map(|edge| (edge.0 as usize, edge.1 as usize));
            let graph = rs::Graph::new(last + 1, ends).or_raise()?;
            rs::Hackenbush::new(&graph, edges.iter().map(|edge| edge.2)).or_raise()
        })
        .map(Self::of)
    }
}

ruleset! {
    /// A token moves along an arrow, which may be one player's. It is loopy if there is a cycle.
    ///
    /// `Digraph("0>1 1>0:L", token=1)`, or `Digraph([(0, 1), (1, 0, LEFT)], token=1)`. For a directed
    /// graph of networkx whose nodes are whole numbers, pass `graph.edges()`.
    Digraph(rs::loopy::Digraph)
}

#[pymethods]
impl Digraph {
    #[new]
    #[pyo3(signature = (arrows, token=None))]
    fn new(arrows: &Bound<'_, PyAny>, token: Option<Natural<u32>>) -> New<Self> {
        let graph = text_or(arrows, |arrows| {
            let arrows = arrows.extract::<List<Edge>>()?.map(|edge| (edge.0, edge.1, edge.2));
            rs::loopy::Digraph::new(arrows).or_raise()
        })?;
        Ok(Self::of(graph.with_token(token.map_or(graph.token(), |vertex| vertex.0))))
    }

    /// The vertex that the token is on.
    #[getter]
    fn token(&self) -> u32 {
        self.0.token()
    }
}
