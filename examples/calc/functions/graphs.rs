//! Graphs, and the games that are played on their vertices.

use std::fmt::{Display, Write};
use std::rc::Rc;

use cgt_games::graph::{
    ArcKayles, ArcKaylesRules, GraphGame, GraphRules, NodeKayles, NodeKaylesRules,
};
use cgt_games::{Col, Error, Graph, Meter, Result, Ruleset, Snort, Sum};

use crate::language::{Call, Function, Value};

/// Col or Snort, from the letters of the vertices and a graph.
macro_rules! coloured {
    ($game:ident) => {
        |call| {
            // The vertices alone are a position with no edges.
            let bare = call.read(0, |text: String| format!("{text};").parse::<$game>())?;
            let game = on_edges(call, |graph| $game::with_colours(graph, bare.colours()))?;
            Ok(Value::position(game.with_tints(bare.tints())?))
        }
    };
}

pub const FUNCTIONS: &[Function] = &[
    Function {
        usage: "graph(n, edges)",
        about: "a graph without loops on the vertices 0 to n - 1",
        example: r#"graph(4, "1-2 1-0")"#,
        run: |call| {
            let count: usize = call.get(0)?;
            call.read(1, |edges: String| {
                let given: Graph = edges.parse()?;
                let graph = Graph::new(count, given.edges())?;
                if given.vertex_count() > count {
                    let last = given.vertex_count() - 1;
                    return Err(Error::invalid(format_args!("there is no vertex {last}")));
                }
                simple(Ok(graph))
            })
        },
    },
    Function {
        usage: "graph6(text)",
        about: "a graph in the graph6 format of nauty",
        example: r#"graph6("Ch")"#,
        run: |call| call.read(0, |text: String| simple(Graph::from_graph6(&text))),
    },
    Function {
        usage: "to_graph6(graph)",
        about: "the graph as text in that format",
        example: "to_graph6(petersen_graph(5, 2))",
        run: |call| Ok(Value::Text(on_graph(call, Graph::to_graph6)?.into())),
    },
    Function {
        usage: "path_graph(n)",
        about: "the path on n vertices",
        example: "path_graph(4)",
        run: |call| simple(Graph::path(sized(call, call.get(0)?, 1)?)),
    },
    Function {
        usage: "cycle_graph(n)",
        about: "the cycle on n vertices, at least 3",
        example: "cycle_graph(4)",
        run: |call| {
            call.read(0, |count: usize| match count {
                ..3 => Err(Error::invalid("a cycle has at least 3 vertices")),
                _ => simple(Graph::cycle(sized(call, count, 1)?)),
            })
        },
    },
    Function {
        usage: "complete_graph(n)",
        about: "n vertices, any two of them joined",
        example: "complete_graph(4)",
        run: |call| {
            let count: usize = call.get(0)?;
            simple(Graph::complete(sized(call, count, count / 2)?))
        },
    },
    Function {
        usage: "grid_graph(rows, cols)",
        about: "the cells of a board, numbered row by row",
        example: "grid_graph(2, 3)",
        run: |call| {
            let (rows, cols): (usize, usize) = (call.get(0)?, call.get(1)?);
            simple(Graph::grid(sized(call, rows, cols.saturating_mul(2))?, cols))
        },
    },
    Function {
        usage: "petersen_graph(n, k)",
        about: "a cycle of n, with spokes to n more vertices that are joined in steps of k",
        example: "petersen_graph(3, 1)",
        run: |call| simple(Graph::petersen(sized(call, call.get(0)?, 3)?, call.get(1)?)),
    },
    Function {
        usage: "col(graph)",
        about: "colour a vertex, but not next to your own colour",
        example: "col(cycle_graph(5))",
        run: |call| on_graph(call, Col::new).map(Value::position),
    },
    Function {
        usage: "col(vertices, edges)",
        about: "the same with the colours L and R, and the tints < and > that keep a vertex for one",
        example: r#"col("L..R", "0-1 1-2 2-3")"#,
        run: coloured!(Col),
    },
    Function {
        usage: "snort(graph)",
        about: "colour a vertex, but not next to the other's colour",
        example: "snort(path_graph(4))",
        run: |call| on_graph(call, Snort::new).map(Value::position),
    },
    Function {
        usage: "snort(vertices, edges)",
        about: "the same with colours and tints; the edges are text or a graph",
        example: r#"snort("<...<", path_graph(5))"#,
        run: coloured!(Snort),
    },
    Function {
        usage: "node_kayles(graph)",
        about: "remove a vertex and all its neighbours",
        example: "node_kayles(grid_graph(3, 5))",
        run: |call| on_graph(call, NodeKayles::new).map(Value::position),
    },
    Function {
        usage: "node_kayles(vertices, edges)",
        about: "the same with # for a vertex that has been removed",
        example: r#"node_kayles(".#..", "0-2 2-3")"#,
        run: lettered::<NodeKaylesRules>,
    },
    Function {
        usage: "arc_kayles(graph)",
        about: "remove both ends of an edge",
        example: "arc_kayles(path_graph(4))",
        run: |call| on_graph(call, ArcKayles::new).map(Value::position),
    },
    Function {
        usage: "arc_kayles(vertices, edges)",
        about: "the same with # for a vertex that has been removed",
        example: r#"arc_kayles(".#..", "0-2 2-3")"#,
        run: lettered::<ArcKaylesRules>,
    },
];

fn simple(graph: Result<Graph>) -> Result<Value> {
    Ok(Value::Graph(graph?.simple()?.into()))
}

/// Gives `count` back if the memory limit allows so many `edges_each`, twice while they are sorted.
fn sized(call: &Call<'_>, count: usize, edges_each: usize) -> Result<usize> {
    let edges = count.saturating_mul(edges_each);
    // A graph that is too large is refused before anything is allocated.
    let bytes = if edges <= 2 * Graph::MAX_SIZE { 16 * edges as u64 } else { 0 };
    Meter::new(call.budget(), "edges").reserve(bytes).map(|()| count)
}

fn on_graph<T>(call: &Call<'_>, make: fn(&Graph) -> Result<T>) -> Result<T> {
    call.read(0, |graph: Rc<Graph>| make(&graph))
}

/// The second argument is a graph, or its edges as text.
fn on_edges<T>(call: &Call<'_>, make: impl FnOnce(&Graph) -> Result<T>) -> Result<T> {
    call.read(1, |edges: Value| match edges {
        Value::Graph(graph) => make(&graph),
        Value::Text(text) => make(&text.parse()?),
        _ => Err(Error::invalid(format_args!(
            "expected a graph or text in quotes, found {}",
            edges.describe()
        ))),
    })
}

fn lettered<R: GraphRules>(call: &Call<'_>) -> Result<Value> {
    let bare = call.read(0, |text: String| format!("{text};").parse::<GraphGame<R>>())?;
    let letters = bare.letters();
    let game = on_edges(call, |graph| {
        let graph = Graph::new(graph.vertex_count().max(letters.len()), graph.edges())?;
        GraphGame::<R>::with_letters(&graph, letters.chars())
    });
    game.map(Value::position)
}

/// The call that makes a graph.
pub fn call_of_graph(graph: &Graph, meter: &mut Meter) -> Result<String> {
    let digits = graph.vertex_count().to_string().len();
    meter.reserve((graph.edges().len() * (2 * digits + 2)) as u64)?;
    let mut text = format!("graph({}, \"", graph.vertex_count());
    for (at, (from, to)) in graph.edges().enumerate() {
        meter.spend(1)?;
        let _ = write!(text, "{}{from}-{to}", if at == 0 { "" } else { " " });
    }
    Ok(text + "\")")
}

/// The call that makes the one position in `part`.
pub fn call_of(part: &Sum) -> Option<String> {
    fn call<P: Ruleset + Display>(name: &str, part: &Sum) -> Option<String> {
        let text = part.get::<P>(0)?.to_string();
        let (letters, edges) = text.split_once("; ").unwrap_or((&text, ""));
        Some(format!("{name}(\"{letters}\", \"{edges}\")"))
    }
    (call::<Col>("col", part).or_else(|| call::<Snort>("snort", part)))
        .or_else(|| call::<NodeKayles>("node_kayles", part))
        .or_else(|| call::<ArcKayles>("arc_kayles", part))
}
