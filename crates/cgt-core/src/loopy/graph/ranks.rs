//! Partition refinement: an order on positions that depends on their structure alone.

use super::{Graph, filled};
use crate::{Meter, Player, Result};

/// The rank of each key among the distinct ones, and how many those are.
fn dense_ranks<K: Ord>(keys: &[K], meter: &mut Meter) -> Result<(Vec<u32>, usize)> {
    let mut order = meter.collect(0..keys.len() as u32)?;
    order.sort_unstable_by_key(|&at| &keys[at as usize]);
    let (mut ranks, mut count) = (filled(0, keys.len(), meter)?, 0);
    for tied in order.chunk_by(|&a, &b| keys[a as usize] == keys[b as usize]) {
        meter.spend(1)?;
        tied.iter().for_each(|&at| ranks[at as usize] = count as u32);
        count += 1;
    }
    Ok((ranks, count))
}

impl Graph {
    /// Ranks the positions by `keys`, and then repeatedly by the ranks of their options. Two stay
    /// tied exactly when they are bisimilar. Also gives one position of each rank.
    pub(in crate::loopy) fn ranks<K: Ord>(
        &self,
        keys: &[K],
        meter: &mut Meter,
    ) -> Result<(Vec<u32>, Vec<u32>)> {
        let (mut ranks, mut count) = dense_ranks(keys, meter)?;
        while count < self.len() {
            let options = self.renumbered(self.positions(), &ranks, meter)?;
            let sides = |at| Player::BOTH.map(|player| options.options(at, player));
            let keys = meter.collect(self.positions().map(|at| (ranks[at as usize], sides(at))))?;
            let before = count;
            (ranks, count) = dense_ranks(&keys, meter)?;
            if count == before {
                break;
            }
        }
        let mut members = filled(0, count, meter)?;
        self.positions().for_each(|at| members[ranks[at as usize] as usize] = at);
        Ok((ranks, members))
    }

    /// The positions `kept`, with their options replaced by their `numbers`, sorted and each once.
    pub(in crate::loopy) fn renumbered(
        &self,
        kept: impl Iterator<Item = u32>,
        numbers: &[u32],
        meter: &mut Meter,
    ) -> Result<Graph> {
        let (mut graph, mut options) = (Graph::new(), Vec::new());
        for position in kept {
            for player in Player::BOTH {
                options
                    .extend(self.options(position, player).iter().map(|&to| numbers[to as usize]));
                options.sort_unstable();
                options.dedup();
                options.drain(..).try_for_each(|to| graph.push_edge(to, meter))?;
                graph.end_state(meter)?;
            }
        }
        Ok(graph)
    }
}
