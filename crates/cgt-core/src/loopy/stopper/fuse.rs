//! From a simplified cycle to stored values.
//!
//! Equal simplified positions have matching options. So if one position of a strongly connected
//! component equals a stored value, all do; and otherwise the equal ones are the bisimilar ones.

use super::store::{self, Fingerprint, Node};
use super::workspace::is_fresh;
use super::{Id, Stopper, Workspace};
use crate::{Player, Result};

impl Workspace<'_> {
    /// Sets the values of `members`, which are sorted, simplified and strongly connected, and whose
    /// other options are stored values.
    pub(super) fn fuse(&mut self, members: &[Id]) -> Result<()> {
        let fingerprints = self.fingerprints(members)?;
        let exits = |id: Id| {
            self.position(id).options.clone().map(|mut options| {
                options.retain(|option| !is_fresh(*option));
                options.sort_unstable();
                options
            })
        };
        let exits: Vec<_> = members.iter().map(|&id| exits(id)).collect();
        let graph = self.graph_among(members)?;
        let (ranks, distinct) = graph.ranks(&exits, &mut self.meter)?;
        let graph = graph.renumbered(distinct.iter().copied(), &ranks, &mut self.meter)?;
        let distinct: Vec<usize> = distinct.into_iter().map(|at| at as usize).collect();
        let headers: Vec<_> = distinct
            .iter()
            .map(|&at| (self.position(members[at]).stops, fingerprints[at]))
            .collect();
        let heights = exits.iter().flatten().flatten().map(|&exit| self.stopper(exit).height());
        let height = 1 + heights.max().unwrap_or(0);
        let values = loop {
            let compared = store::candidates(&headers[0].1).len();
            let mut found = Vec::new();
            for &at in &distinct {
                let Some(value) = self.find_stored(members[at], &fingerprints[at])? else { break };
                found.push(value);
            }
            if found.len() == distinct.len() {
                break found;
            }
            self.meter.check_store()?;
            let options = |at: usize, handles: &[Stopper]| {
                Player::BOTH.map(|player| {
                    let inner = graph.options(at as u32, player).iter();
                    let exits = exits[distinct[at]][player as usize].iter();
                    let exits = exits.map(|&exit| self.stopper(exit));
                    inner.map(|&to| handles[to as usize]).chain(exits).collect()
                })
            };
            if let Some(values) = store::insert_component(&headers, height, compared, options) {
                break values;
            }
        };
        for (&id, rank) in members.iter().zip(ranks) {
            self.fresh_mut(id).value = self.id(values[rank as usize])?;
        }
        Ok(())
    }

    fn find_stored(&mut self, id: Id, fingerprint: &Fingerprint) -> Result<Option<Stopper>> {
        for candidate in store::candidates(fingerprint).into_iter().map(Stopper::Loopy) {
            let stored = self.id(candidate)?;
            if self.le(id, stored)? && self.le(stored, id)? {
                return Ok(Some(candidate));
            }
        }
        Ok(None)
    }

    /// An option that is on a stored cycle is unfolded too, as it may equal one of `members`.
    fn fingerprints(&mut self, members: &[Id]) -> Result<Vec<Fingerprint>> {
        let shallowest = |&id: &Id| [store::hash(self.position(id).stops); 4];
        let mut prints: Vec<Fingerprint> = members.iter().map(shallowest).collect();
        for depth in 1..prints[0].len() {
            for (at, &id) in members.iter().enumerate() {
                self.meter.spend(1)?;
                let below = |&option: &Id| match members.binary_search(&option) {
                    Ok(member) => prints[member][depth - 1],
                    Err(_) => match self.stopper(option) {
                        Stopper::Loopy(Node { fingerprint: Some(print), .. }) => print[depth - 1],
                        other => store::hash(other),
                    },
                };
                let side = |options: &[Id]| options.iter().map(below).fold(0, u64::wrapping_add);
                let [left, right] = &self.position(id).options;
                prints[at][depth] = store::hash((side(left), side(right)));
            }
        }
        Ok(prints)
    }
}
