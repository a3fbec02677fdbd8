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

/// The value of a branch. Numbers and nimbers change at every edge, so they are not interned.
enum Branch {
    Number(Expansion),
    Nimber(usize),
    Other(Game),
}

impl Default for Branch {
    fn default() -> Branch {
        Branch::Nimber(0)
    }
}

impl Branch {
    fn game(&self) -> Game {
        match self {
            Branch::Number(number) => number.to_dyadic().into(),
            Branch::Nimber(heap) => Game::nimber(*heap),
            Branch::Other(game) => *game,
        }
    }

    fn add(self, other: Branch, meter: &Meter) -> Result<Branch> {
        Ok(match (self, other) {
            (Branch::Nimber(0), branch) | (branch, Branch::Nimber(0)) => branch,
            (Branch::Nimber(a), Branch::Nimber(b)) => Branch::Nimber(a ^ b),
            (Branch::Number(a), Branch::Number(b)) => Branch::Number(a.add(b)),
            (a, b) => Branch::Other(a.game().add_within(b.game(), meter.budget())?),
        })
    }

    /// The value of an edge that carries this branch.
    fn raised(self, colour: Colour, meter: &mut Meter) -> Result<Branch> {
        Ok(match (self, colour.owner()) {
            (Branch::Nimber(heap), None) => Branch::Nimber(heap + 1),
            (Branch::Nimber(0), Some(player)) => {
                Branch::Number(Expansion::integer(player.pick(1, -1)))
            }
            (Branch::Number(mut number), Some(player)) => {
                number.raise(player);
                Branch::Number(number)
            }
            (branch, _) => {
                meter.check()?;
                Branch::Other(colour.heap(1).ordinal_sum_within(branch.game(), meter.budget())?)
            }
        })
    }

    /// Whether a stalk of this colour is known to have this value.
    fn is_stalk_of(&self, colour: Colour) -> bool {
        match (self, colour.owner()) {
            (Branch::Nimber(0), _) | (Branch::Nimber(_), None) => true,
            (Branch::Number(number), Some(player)) => {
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
    own: Branch,
    carried: Branch,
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
        own: Branch::default(),
        carried: Branch::default(),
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
                    top.own = top.own.add(Branch::default().raised(colour(edge), meter)?, meter)?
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
                Some(player) => {
                    Branch::Number(Expansion::integer(player.pick(1, -1) * edges as i64))
                }
                None => Branch::Nimber(edges % 2),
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
