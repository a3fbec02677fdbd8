//! From a simplified cycle to stored values.
//!
//! Equal simplified positions have matching options. So if one position of a strongly connected
//! component equals a stored value, all do; and otherwise the equal ones are the bisimilar ones.

use super::store::{self, Fingerprint, Member};
use super::workspace::is_fresh;
use super::{Id, Stopper, Workspace};
use crate::notation::loops::GraphOption;
use crate::{Player, Result};

impl Stopper {
    fn fingerprint(self) -> Option<Fingerprint> {
        match self {
            Stopper::Short(_) => None,
            Stopper::Loopy(node) => node.member().fingerprint,
        }
    }
}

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
        let values = loop {
            let compared = store::candidates(&fingerprints[distinct[0]]).len();
            let mut found = Vec::new();
            for &at in &distinct {
                let Some(value) = self.find_stored(members[at], &fingerprints[at])? else { break };
                found.push(value);
            }
            if found.len() == distinct.len() {
                break found;
            }
            self.meter.check_store()?;
            let member = |(rank, &at): (u32, &usize)| Member {
                options: Player::BOTH.map(|player| {
                    let inner = graph.options(rank, player).iter();
                    let inner = inner.map(|&to| GraphOption::Position(to as usize));
                    let exits = exits[at][player as usize].iter();
                    inner.chain(exits.map(|&exit| GraphOption::Value(self.stopper(exit)))).collect()
                }),
                stops: self.position(members[at]).stops,
                fingerprint: Some(fingerprints[at]),
            };
            let cycle = (0..).zip(&distinct).map(member).collect();
            if let Some(values) = store::insert_cycle(cycle, compared) {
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
                    Err(_) => {
                        let exit = self.stopper(option);
                        exit.fingerprint()
                            .map_or_else(|| store::hash(exit), |print| print[depth - 1])
                    }
                };
                let side = |options: &[Id]| options.iter().map(below).fold(0, u64::wrapping_add);
                let [left, right] = &self.position(id).options;
                prints[at][depth] = store::hash((side(left), side(right)));
            }
        }
        Ok(prints)
    }
}
