//! Strongly connected components, and the order of the states of a stopper.

use super::{Graph, filled, position_and_player, state};
use crate::{Meter, Result};

/// Strongly connected components, each after all that it has edges into.
pub(in crate::loopy) struct Components {
    positions: Vec<u32>,
    ends: Vec<u32>,
}

impl Components {
    pub(in crate::loopy) fn iter(&self) -> impl Iterator<Item = &[u32]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.positions[start as usize..end as usize])
    }
}

impl Graph {
    /// The components that can be reached from `roots`, by Tarjan's algorithm.
    pub(in crate::loopy) fn components(
        &self,
        roots: impl IntoIterator<Item = u32>,
        meter: &mut Meter,
    ) -> Result<Components> {
        const UNSEEN: u32 = 0;
        const DONE: u32 = u32::MAX;
        // The least height on the stack `open`, from 1, that each position is known to reach.
        let mut low = filled(UNSEEN, self.len(), meter)?;
        let mut found = Components { positions: Vec::new(), ends: Vec::new() };
        meter.reserve_for(&mut found.positions, self.len())?;
        let (mut open, mut path) = (Vec::new(), Vec::new());
        for root in roots {
            let mut next = Some(root).filter(|&root| low[root as usize] == UNSEEN);
            loop {
                meter.spend(1)?;
                if let Some(position) = next {
                    open.push(position);
                    low[position as usize] = open.len() as u32;
                    path.push((position, open.len() as u32, self.successors(position)));
                }
                let Some((position, height, edges)) = path.last_mut() else { break };
                let mut least = low[*position as usize];
                while let Some(&to) = edges.first().filter(|&&to| low[to as usize] != UNSEEN) {
                    least = least.min(low[to as usize]);
                    *edges = &edges[1..];
                }
                low[*position as usize] = least;
                next = edges.first().copied();
                if next.is_none() {
                    if least == *height {
                        for member in open.drain(least as usize - 1..).rev() {
                            low[member as usize] = DONE;
                            found.positions.push(member);
                        }
                        found.ends.push(found.positions.len() as u32);
                    }
                    path.pop();
                }
            }
        }
        Ok(found)
    }

    /// Whether a component has no cycle: it is one position, with no edge to itself.
    pub(in crate::loopy) fn is_acyclic(&self, component: &[u32]) -> bool {
        matches!(component, [lone] if !self.successors(*lone).contains(lone))
    }

    /// All states, each after those that its player can move to. `None` if alternating play can
    /// last for ever, so that the graph is not a stopper.
    pub(in crate::loopy) fn state_order(&self, meter: &mut Meter) -> Result<Option<Vec<u32>>> {
        #[derive(Clone, Copy, PartialEq)]
        enum Mark {
            Unseen,
            OnPath,
            Done,
        }
        let mut marks = filled(Mark::Unseen, 2 * self.len(), meter)?;
        let (mut order, mut path) = (Vec::new(), Vec::new());
        meter.reserve_for(&mut order, marks.len())?;
        for root in 0..marks.len() {
            if marks[root] == Mark::Unseen {
                marks[root] = Mark::OnPath;
                path.push((root, self.edges(root, 1).iter()));
            }
            while let Some((from, edges)) = path.last_mut() {
                meter.spend(1)?;
                let reply = position_and_player(*from).1.opponent();
                match edges.map(|&to| state(to, reply)).find(|&to| marks[to] != Mark::Done) {
                    Some(to) if marks[to] == Mark::OnPath => return Ok(None),
                    Some(to) => {
                        marks[to] = Mark::OnPath;
                        path.push((to, self.edges(to, 1).iter()));
                    }
                    None => {
                        marks[*from] = Mark::Done;
                        order.push(*from as u32);
                        path.pop();
                    }
                }
            }
        }
        Ok(Some(order))
    }
}
