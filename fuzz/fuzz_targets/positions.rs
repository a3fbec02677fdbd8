//! The notations of boards, graphs, rows, heaps, codes and sets.
#![no_main]

use cgt_fuzz::{budget, prints_readably, reads_back};
use cgt_games::*;

macro_rules! each_reads_back {
    ($text:expr; $($kind:ty),*) => { $(reads_back::<$kind>($text);)* };
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    each_reads_back!(text; Grid, Domineering, Cram, Amazons, Clobber, Konane, Maize, Maze);
    each_reads_back!(text; Graph, Hackenbush, Col, Snort, graph::NodeKayles, graph::ArcKayles);
    each_reads_back!(text; grid::NoGo, grid::Fission, grid::Chomp);
    each_reads_back!(text; ToadsAndFrogs, TopplingDominoes, Cutcake, RollTheLawn);
    each_reads_back!(text; PartizanSubtraction, SubtractionSet, PeriodicSet, OctalGame);
    each_reads_back!(text; Nim, Wythoff, Kayles, OctalHeap, SubtractionHeap, CutthroatStars);
    each_reads_back!(text; Sequence, Period, ResetNim, RefillNim, sweep::Shard);
    each_reads_back!(text; heap::BreakGame, heap::BreakHeap, heap::SaltusPeriod);
    each_reads_back!(text; coins::TurningGame, coins::CoinRow, coins::Tartan);
    each_reads_back!(text; loopy::Digraph, loopy::FoxAndGeese, loopy::BackslidingToadsAndFrogs);
    if let Ok(graph) = Graph::from_graph6(text) {
        assert_eq!(Graph::from_graph6(&graph.to_graph6().unwrap()), Ok(graph));
    }
    prints_readably(PrimeNim::parse_within(text, &budget()));
});
