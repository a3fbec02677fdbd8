//! Smith's labelling of an impartial graph.
//!
//! A position gets the label `m`, the mex of its options' labels, once each unlabelled option has an
//! option labelled `m`. Each label is handed out in one retrograde pass.

use super::{Graph, filled};
use crate::{Meter, Player, Result};

impl Graph {
    /// The label of each position, by Left's edges. One that has none equals no nimber.
    pub(in crate::loopy) fn smith_labels(&self, meter: &mut Meter) -> Result<Vec<Option<u32>>> {
        let reversed = self.reversed(meter)?;
        let predecessors =
            |at: usize| reversed.options(at as u32, Player::Left).iter().map(|&from| from as usize);
        let mut labels = filled(None, self.len(), meter)?;
        // The greatest label so far among each position's options.
        let mut reaches = filled(None, self.len(), meter)?;
        // A candidate's unlabelled options that cannot yet be answered by a move to this label.
        let mut unanswered = filled(0u32, self.len(), meter)?;
        // The unlabelled positions that have an option of each smaller label.
        let mut candidates = meter.collect(0..self.len())?;
        let mut label = 0;
        while !candidates.is_empty() {
            for &at in &candidates {
                meter.spend(1)?;
                let options = self.options(at as u32, Player::Left).iter();
                unanswered[at] =
                    options.filter(|&&to| labels[to as usize].is_none()).count() as u32;
            }
            let mut ready: Vec<_> =
                candidates.iter().copied().filter(|&at| unanswered[at] == 0).collect();
            while let Some(at) = ready.pop() {
                labels[at] = Some(label);
                for option in predecessors(at) {
                    meter.spend(1)?;
                    if labels[option].is_some() || reaches[option].replace(label) == Some(label) {
                        continue;
                    }
                    for from in predecessors(option) {
                        if unanswered[from] == 1 {
                            ready.push(from);
                        }
                        unanswered[from] = unanswered[from].saturating_sub(1);
                    }
                }
            }
            candidates.iter().for_each(|&at| unanswered[at] = 0);
            candidates.retain(|&at| reaches[at] == Some(label));
            label += 1;
        }
        Ok(labels)
    }
}
