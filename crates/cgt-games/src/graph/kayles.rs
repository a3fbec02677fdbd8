//! Node Kayles and Arc Kayles (Schaefer).

use cgt_core::Player;

use super::{BitGraph, GraphGame, GraphRules};

/// An impartial game: delete a vertex and all its neighbours. A move is the vertex.
///
/// ```
/// use cgt_games::graph::NodeKayles;
/// use cgt_games::prelude::*;
///
/// assert_eq!(NodeKayles::new(&Graph::path(5)?)?.value()?, Game::nimber(3));
/// # Ok::<(), Error>(())
/// ```
pub type NodeKayles = GraphGame<NodeKaylesRules>;

/// An impartial game: delete both ends of an edge. A move is the two ends, the lesser first.
///
/// ```
/// use cgt_games::graph::ArcKayles;
/// use cgt_games::prelude::*;
///
/// assert_eq!("0-1 1-2 2-3".parse::<ArcKayles>()?.value()?, Game::nimber(2));
/// # Ok::<(), Error>(())
/// ```
pub type ArcKayles = GraphGame<ArcKaylesRules>;

/// The rules of [`NodeKayles`].
#[derive(Debug)]
#[non_exhaustive]
pub struct NodeKaylesRules;

impl GraphRules for NodeKaylesRules {
    type Move = usize;
    const IS_IMPARTIAL: bool = true;

    #[inline]
    fn moves(graph: &impl BitGraph, _: Player) -> impl Iterator<Item = usize> {
        graph.vertices().iter()
    }

    #[inline]
    fn play(graph: &mut impl BitGraph, _: Player, vertex: usize) {
        graph.delete(graph.neighbours(vertex).with(vertex));
    }

    fn name_move(vertex: usize) -> Option<String> {
        Some(format!("take vertex {vertex}"))
    }
}

/// The rules of [`ArcKayles`].
#[derive(Debug)]
#[non_exhaustive]
pub struct ArcKaylesRules;

impl GraphRules for ArcKaylesRules {
    type Move = [usize; 2];
    const IS_IMPARTIAL: bool = true;

    #[inline]
    fn moves(graph: &impl BitGraph, _: Player) -> impl Iterator<Item = [usize; 2]> {
        graph.edges()
    }

    #[inline]
    fn play(graph: &mut impl BitGraph, _: Player, edge: [usize; 2]) {
        graph.delete(edge);
    }

    fn name_move([from, to]: [usize; 2]) -> Option<String> {
        Some(format!("take edge {from}-{to}"))
    }
}
