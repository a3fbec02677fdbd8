//! Who wins each state, by retrograde analysis. It takes time linear in the edges.

use super::{Graph, filled, position_and_player, state};
use crate::loopy::LoopyOutcome;
use crate::{Meter, Player, Result};

/// The result of a state under best play.
#[derive(Clone, Copy, Default)]
pub(in crate::loopy) struct Standing {
    /// `None` for a draw.
    pub(in crate::loopy) winner: Option<Player>,
    /// The moves to the end, if the winner hurries and the loser delays.
    pub(in crate::loopy) distance: u32,
}

impl Graph {
    /// The standing of every state. `known` has the outcomes of positions whose edges are left out.
    pub(in crate::loopy) fn standings(
        &self,
        known: impl Iterator<Item = (u32, LoopyOutcome)>,
        meter: &mut Meter,
    ) -> Result<Vec<Standing>> {
        let states = 0..2 * self.len();
        let mut standings = filled(Standing::default(), states.len(), meter)?;
        // The moves of each state that are not yet known to lose.
        let mut hopes = meter.collect(states.clone().map(|at| self.edges(at, 1).len() as u32))?;
        for at in states.clone().filter(|&at| hopes[at] == 0) {
            standings[at].winner = Some(position_and_player(at).1.opponent());
        }
        for (position, outcome) in known {
            for first in Player::BOTH {
                standings[state(position, first)].winner = outcome.winner(first);
            }
        }
        let mut queue = Vec::new();
        meter.reserve_for(&mut queue, states.len())?;
        queue.extend(states.filter(|&at| standings[at].winner.is_some()).map(|at| at as u32));
        let predecessors = self.reversed(meter)?;
        let mut done = 0;
        while let Some(&at) = queue.get(done) {
            done += 1;
            meter.spend(1)?;
            let (position, player) = position_and_player(at as usize);
            let (Standing { winner, distance }, mover) =
                (standings[at as usize], player.opponent());
            for &from in predecessors.options(position, mover) {
                let from = state(from, mover);
                hopes[from] -= 1;
                if standings[from].winner.is_none() && (winner == Some(mover) || hopes[from] == 0) {
                    standings[from] = Standing { winner, distance: distance + 1 };
                    queue.push(from as u32);
                }
            }
        }
        Ok(standings)
    }
}
