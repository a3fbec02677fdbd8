//! Graphs with Left edges and Right edges, and the algorithms that need nothing more.
//!
//! A *state* is a position with a player to move. None of the algorithms recurses.

mod buchi;
mod components;
mod ranks;
mod retrograde;
mod smith;

use std::hash::Hash;

use hashbrown::HashMap;

pub(super) use buchi::Arena;
pub(super) use retrograde::Standing;

use crate::{Error, Meter, Player, Result};

/// The most positions in a graph, so that a state and a flag fit 32 bits.
const MAX_POSITIONS: usize = 1 << 30;

/// Positions are numbered from 0, and the edges of each state are stored together.
#[derive(Clone, Debug)]
pub(super) struct Graph {
    /// Where the edges of each state start, and then where the last one's end.
    starts: Vec<u32>,
    targets: Vec<u32>,
}

#[inline]
pub(super) fn state(position: u32, player: Player) -> usize {
    2 * position as usize + player as usize
}

#[inline]
pub(super) fn position_and_player(state: usize) -> (u32, Player) {
    ((state / 2) as u32, Player::BOTH[state % 2])
}

/// [`Vec::push`] within the memory limit.
#[inline]
pub(super) fn push<T>(items: &mut Vec<T>, item: T, meter: &Meter) -> Result<()> {
    meter.reserve_amortized(items, 1)?;
    items.push(item);
    Ok(())
}

/// `vec![item; len]` within the memory limit.
pub(super) fn filled<T: Clone>(item: T, len: usize, meter: &Meter) -> Result<Vec<T>> {
    let mut items = Vec::new();
    meter.reserve_for(&mut items, len)?;
    items.resize(len, item);
    Ok(items)
}

/// The number of the position that comes after `count` others.
#[inline]
pub(super) fn next_position(count: usize) -> Result<u32> {
    if count < MAX_POSITIONS { Ok(count as u32) } else { Err(too_large()) }
}

fn too_large() -> Error {
    Error::too_large("the graph of a loopy game may have at most 2^30 positions and 2^32 moves")
}

impl Graph {
    pub(super) fn new() -> Graph {
        Graph { starts: vec![0], targets: Vec::new() }
    }

    /// All that can be reached from `starts`, which are distinct and come first, with the key of
    /// each position. `options` appends the keys that a player can move to.
    pub(super) fn explore<K: Copy + Eq + Hash>(
        starts: impl IntoIterator<Item = K>,
        meter: &Meter,
        mut options: impl FnMut(K, Player, &mut Vec<K>) -> Result<()>,
    ) -> Result<(Graph, Vec<K>)> {
        let (mut graph, mut keys, mut meter) = (Graph::new(), Vec::new(), meter.clone());
        let (mut numbers, mut found) = (HashMap::new(), Vec::new());
        let mut number = |key: K, keys: &mut Vec<K>, meter: &Meter| {
            if let Some(&number) = numbers.get(&key) {
                return Ok(number);
            }
            let number = next_position(keys.len())?;
            meter.insert(&mut numbers, key, number)?;
            push(keys, key, meter).map(|()| number)
        };
        starts.into_iter().try_for_each(|key| number(key, &mut keys, &meter).map(drop))?;
        while let Some(&key) = keys.get(graph.len()) {
            for player in Player::BOTH {
                options(key, player, &mut found)?;
                for key in found.drain(..) {
                    graph.push_edge(number(key, &mut keys, &meter)?, &mut meter)?;
                }
                graph.end_state(&mut meter)?;
            }
        }
        Ok((graph, keys))
    }

    /// A graph of `len` positions, with the edges that `options` gives.
    pub(super) fn from_fn<I: IntoIterator<Item = u32>>(
        len: usize,
        meter: &mut Meter,
        mut options: impl FnMut(u32, Player) -> I,
    ) -> Result<Graph> {
        let mut graph = Graph::new();
        meter.reserve_for(&mut graph.starts, 2 * next_position(len)? as usize)?;
        for (position, player) in (0..2 * len).map(position_and_player) {
            for target in options(position, player) {
                graph.push_edge(target, meter)?;
            }
            graph.end_state(meter)?;
        }
        Ok(graph)
    }

    /// Adds an edge to the state that is being listed. States are listed in order.
    #[inline]
    pub(super) fn push_edge(&mut self, target: u32, meter: &mut Meter) -> Result<()> {
        meter.spend(1)?;
        push(&mut self.targets, target, meter)
    }

    #[inline]
    pub(super) fn end_state(&mut self, meter: &mut Meter) -> Result<()> {
        meter.spend(1)?;
        let end = u32::try_from(self.targets.len()).map_err(|_| too_large())?;
        push(&mut self.starts, end, meter)
    }

    /// The number of positions.
    #[inline]
    pub(super) fn len(&self) -> usize {
        (self.starts.len() - 1) / 2
    }

    pub(super) fn positions(&self) -> std::ops::Range<u32> {
        0..self.len() as u32
    }

    pub(super) fn edge_count(&self) -> usize {
        self.targets.len()
    }

    #[inline]
    pub(super) fn options(&self, position: u32, player: Player) -> &[u32] {
        self.edges(state(position, player), 1)
    }

    /// The options of both players.
    #[inline]
    pub(super) fn successors(&self, position: u32) -> &[u32] {
        self.edges(state(position, Player::Left), 2)
    }

    #[inline]
    fn edges(&self, first_state: usize, states: usize) -> &[u32] {
        &self.targets[self.starts[first_state] as usize..self.starts[first_state + states] as usize]
    }

    /// The graph with every edge turned round. Each keeps its player.
    pub(super) fn reversed(&self, meter: &mut Meter) -> Result<Graph> {
        let mut starts = filled(0, self.starts.len(), meter)?;
        let mut targets = filled(0, self.targets.len(), meter)?;
        let states = (0..2 * self.len()).map(position_and_player);
        for (from, player) in states.clone() {
            meter.spend(1)?;
            self.options(from, player).iter().for_each(|&to| starts[state(to, player)] += 1);
        }
        for at in 1..starts.len() {
            starts[at] += starts[at - 1];
        }
        for (from, player) in states {
            meter.spend(1)?;
            for &to in self.options(from, player) {
                starts[state(to, player)] -= 1;
                targets[starts[state(to, player)] as usize] = from;
            }
        }
        Ok(Graph { starts, targets })
    }

    /// The graph of the sum. Position 0 is the pair of the two positions 0.
    pub(super) fn product(&self, other: &Graph, meter: &mut Meter) -> Result<Graph> {
        let width = other.len() as u32;
        Graph::from_fn(self.len().saturating_mul(other.len()), meter, |pair, player| {
            let (g, h) = (pair / width, pair % width);
            let in_first = self.options(g, player).iter().map(move |g| g * width + h);
            in_first.chain(other.options(h, player).iter().map(move |h| g * width + h))
        })
    }

    /// Whether both players have the same options at `position`.
    pub(super) fn is_impartial_at(&self, position: u32) -> bool {
        let [left, right] = Player::BOTH.map(|player| self.options(position, player));
        let set = |options: &[u32]| options.iter().copied().collect::<hashbrown::HashSet<_>>();
        left == right || set(left) == set(right)
    }
}
