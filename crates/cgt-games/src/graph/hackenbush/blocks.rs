//! The value of a picture from its blocks, the parts that no one vertex separates.
//!
//! By the colon principle, what hangs from a vertex can be replaced by anything of equal value.
//! So blocks are evaluated from the top down, each with the values that hang from it:
//!
//! - One edge that carries `H` is the ordinal sum of the edge and `H`.
//! - A green block that carries nimbers fuses: each of its edges becomes a loop, worth `*`.
//! - A block of one player's colour that carries only their spare moves is one more for each edge.

use cgt_core::{Game, Meter, Result};

use super::expansion::Expansion;
use super::{GROUND, Hackenbush};
use crate::support::Colour;

/// A value, kept out of the store while it is of a kind that grows with every edge.
enum Load {
    Number(Expansion),
    Nimber(usize),
    Other(Game),
}

impl Default for Load {
    fn default() -> Load {
        Load::Nimber(0)
    }
}

impl Load {
    fn game(&self) -> Game {
        match self {
            Load::Number(number) => number.to_dyadic().into(),
            Load::Nimber(heap) => Game::nimber(*heap),
            Load::Other(game) => *game,
        }
    }

    fn add(self, other: Load, meter: &Meter) -> Result<Load> {
        Ok(match (self, other) {
            (Load::Nimber(0), load) | (load, Load::Nimber(0)) => load,
            (Load::Nimber(a), Load::Nimber(b)) => Load::Nimber(a ^ b),
            (Load::Number(a), Load::Number(b)) => Load::Number(a.add(b)),
            (a, b) => Load::Other(a.game().add_within(b.game(), meter.budget())?),
        })
    }

    /// The value of an edge that carries this load.
    fn raised(self, colour: Colour, meter: &mut Meter) -> Result<Load> {
        Ok(match (self, colour.owner()) {
            (Load::Nimber(heap), None) => Load::Nimber(heap + 1),
            (Load::Nimber(0), Some(player)) => Load::Number(Expansion::integer(player.pick(1, -1))),
            (Load::Number(mut number), Some(player)) => {
                number.raise(player);
                Load::Number(number)
            }
            (load, _) => {
                meter.check()?;
                Load::Other(colour.heap(1).ordinal_sum_within(load.game(), meter.budget())?)
            }
        })
    }

    /// Whether a stalk of this colour is known to have this value.
    fn is_stalk_of(&self, colour: Colour) -> bool {
        match (self, colour.owner()) {
            (Load::Nimber(0), _) | (Load::Nimber(_), None) => true,
            (Load::Number(number), Some(player)) => {
                number.as_integer().is_some_and(|n| n * player.pick(1, -1) >= 0)
            }
            _ => false,
        }
    }
}

/// A vertex on the path of the depth-first search.
struct Visit<L> {
    vertex: usize,
    /// The edge that it was reached by.
    edge: usize,
    links: L,
    /// The least depth that an edge from here or above leads back to.
    low: u32,
    /// The edges found so far, from here up, of the block that `edge` is in, that edge apart.
    cyclic: usize,
    /// What hangs from this vertex, and from those above it in that block.
    own: Load,
    carried: Load,
}

/// The value, unless a cycle has or carries several colours.
pub(super) fn value(picture: &Hackenbush, meter: &mut Meter) -> Result<Option<Game>> {
    let graph = picture.graph();
    let adjacency = graph.adjacency();
    let colour = |edge: usize| picture.edges[edge].colour;
    let visit = |vertex, edge, low| Visit {
        vertex,
        edge,
        links: adjacency.links(vertex),
        low,
        cyclic: 0,
        own: Load::default(),
        carried: Load::default(),
    };
    let (mut depths, mut is_seen) = (vec![None; graph.vertices], vec![false; graph.edges.len()]);
    let (mut path, mut top) = (Vec::new(), visit(GROUND, 0, 0));
    depths[GROUND] = Some(0);
    loop {
        meter.spend(1)?;
        if let Some((end, edge)) =
            top.links.find(|&(_, edge)| !std::mem::replace(&mut is_seen[edge], true))
        {
            match depths[end] {
                None => {
                    let depth = path.len() as u32 + 1;
                    depths[end] = Some(depth);
                    path.push(std::mem::replace(&mut top, visit(end, edge, depth)));
                }
                // A loop is as good as an edge that carries nothing.
                Some(_) if end == top.vertex => {
                    top.own = top.own.add(Load::default().raised(colour(edge), meter)?, meter)?
                }
                Some(_) if colour(edge) != colour(top.edge) => return Ok(None),
                Some(depth) => (top.low, top.cyclic) = (top.low.min(depth), top.cyclic + 1),
            }
            continue;
        }
        let Some(below) = path.pop() else { return Ok(Some(top.own.game())) };
        let (done, depth) = (std::mem::replace(&mut top, below), path.len() as u32);
        let (colour_done, edges) = (colour(done.edge), done.cyclic + 1);
        if edges == 1 {
            top.own = top.own.add(done.own.raised(colour_done, meter)?, meter)?;
        } else if !done.own.is_stalk_of(colour_done) {
            return Ok(None);
        } else if done.low == depth {
            let block = match colour_done.owner() {
                Some(player) => Load::Number(Expansion::integer(player.pick(1, -1) * edges as i64)),
                None => Load::Nimber(edges % 2),
            };
            top.own = top.own.add(block.add(done.own.add(done.carried, meter)?, meter)?, meter)?;
        } else if colour_done == colour(top.edge) {
            (top.low, top.cyclic) = (top.low.min(done.low), top.cyclic + edges);
            top.carried = top.carried.add(done.own.add(done.carried, meter)?, meter)?;
        } else {
            return Ok(None);
        }
    }
}
