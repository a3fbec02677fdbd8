//! `peer RULESET POSITION` prints a temperature, found by the crate `cgt` through its public API.

#[path = "../../../own_ruleset/triomineering.rs"]
mod triomineering;

use std::mem::ManuallyDrop;
use std::str::FromStr;

use cgt::graph::adjacency_matrix::undirected::UndirectedGraph;
use cgt::graph::{Graph, VertexIndex};
use cgt::short::partizan::canonical_form::CanonicalForm;
use cgt::short::partizan::games::amazons::Amazons;
use cgt::short::partizan::games::domineering::Domineering;
use cgt::short::partizan::games::konane::Konane;
use cgt::short::partizan::games::snort::{Snort, VertexColor, VertexKind};
use cgt::short::partizan::games::toads_and_frogs::ToadsAndFrogs;
use cgt::short::partizan::partizan_game::PartizanGame;
use cgt::short::partizan::transposition_table::ParallelTranspositionTable;
use triomineering::Board;

impl<const SPLITS: bool> PartizanGame for Board<SPLITS> {
    fn left_moves(&self) -> Vec<Self> {
        self.pieces(true).map(|piece| self.without(piece)).collect()
    }

    fn right_moves(&self) -> Vec<Self> {
        self.pieces(false).map(|piece| self.without(piece)).collect()
    }

    fn decompositions(&self) -> Vec<Self> {
        self.regions().collect()
    }
}

/// The table is never freed, so that freeing it is not timed.
fn value(position: impl PartizanGame) -> CanonicalForm {
    position.canonical_form(&*ManuallyDrop::new(ParallelTranspositionTable::new()))
}

fn read<T: FromStr>(text: &str) -> T {
    text.parse().unwrap_or_else(|_| panic!("cannot read `{text}`"))
}

/// The uncoloured graph with the edges `0-1 1-2 …`.
fn graph(edges: &str) -> UndirectedGraph<VertexKind> {
    let vertex = |text| VertexIndex { index: read(text) };
    let edges = edges.split(' ').filter_map(|edge| edge.split_once('-'));
    let edges: Vec<_> = edges.map(|(a, b)| (vertex(a), vertex(b))).collect();
    let count = edges.iter().map(|(a, b)| a.index.max(b.index) + 1).max().unwrap_or(0);
    UndirectedGraph::from_edges(&edges, &vec![VertexKind::Single(VertexColor::Empty); count])
}

fn switch(n: i64) -> CanonicalForm {
    let option = |n| vec![CanonicalForm::new_integer(n)];
    CanonicalForm::new_from_moves(option(n), option(-n))
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [ruleset, text] = &arguments[..] else { panic!("expected a ruleset and a position") };
    let value = ManuallyDrop::new(match ruleset.as_str() {
        "domineering" => value(read::<Domineering>(text)),
        "amazons" => value(read::<Amazons>(text)),
        "konane" => value(read::<Konane>(text)),
        "toads_and_frogs" => value(read::<ToadsAndFrogs>(text)),
        "snort" => value(Snort::new(graph(text))),
        "switches" => (1..=read(text)).map(switch).sum(),
        "split" => value(Board::<true>::new(text)),
        "whole" => value(Board::<false>::new(text)),
        _ => panic!("no ruleset is called `{ruleset}`"),
    });
    println!("{}", value.temperature());
}
