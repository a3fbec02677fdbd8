//! Families of graphs, graph6 and `petgraph`.

use cgt_games::prelude::*;
use fastrand::Rng;

use crate::{random, read};

#[test]
fn families_have_their_edges() {
    assert_eq!(Graph::complete(3).unwrap(), read("0-1 0-2 1-2"));
    assert_eq!(Graph::complete_bipartite(1, 2).unwrap(), read("0-1 0-2"));
    let prism = read("0-1 0-2 0-3 1-2 1-4 2-5 3-4 3-5 4-5");
    assert_eq!(Graph::petersen(3, 1).unwrap().simple().unwrap(), prism);
    assert!(Graph::petersen(4, 2).is_err() && Graph::petersen(5, 0).is_err());
}

#[test]
fn vast_graphs_are_refused_at_once() {
    let vast = usize::MAX;
    let graphs =
        [Graph::complete(vast), Graph::complete_bipartite(vast, 2), Graph::petersen(vast, 1)];
    for graph in graphs.into_iter().chain([Graph::grid(vast, vast), Graph::from_graph6("~~~~~~~~")])
    {
        assert_eq!(graph.unwrap_err().kind(), ErrorKind::TooLarge);
    }
}

#[test]
fn graph6_reads_back() {
    let rng = &mut Rng::with_seed(5);
    for count in (0..14).chain([62, 63, 64, 130]) {
        let graph = random::graph(rng, count, 0.4).simple().unwrap();
        let text = graph.to_graph6().unwrap();
        assert_eq!(Graph::from_graph6(&text).unwrap(), graph);
        assert_eq!(Graph::from_graph6(&format!("\u{feff}>>graph6<<{text}\r\n")).unwrap(), graph);
    }
    assert_eq!(Graph::petersen(5, 2).unwrap().to_graph6().unwrap(), "IheA@GUAo");
    assert!(Graph::new(63, []).unwrap().to_graph6().unwrap().starts_with("~??~?"));
}

#[test]
fn damaged_graph6_is_refused_with_its_column() {
    let causes = [
        ("", "column 1: expected a character of graph6"),
        ("I??", "the edges of 10 vertices take 8 characters"),
        ("C1", "column 2: expected a character of graph6"),
        ("Chh", "column 3"),
        ("B~", "column 2: the last character has bits set past the last edge"),
        (":Fa@x^", "this is sparse6"),
        ("&DI?AO?", "this is digraph6"),
    ];
    for (text, cause) in causes {
        let error = Graph::from_graph6(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[cfg(feature = "petgraph")]
#[test]
fn petgraph_keeps_vertices_loops_and_parallel_edges() {
    let graph: Graph = read("1-0 0-1 2-2 4");
    let theirs = petgraph::graph::UnGraph::from(&graph);
    assert_eq!((theirs.node_count(), theirs.edge_count()), (5, 3));
    assert_eq!(Graph::try_from(&theirs).unwrap(), graph);
}
