//! The order of all loopy games, by Büchi games on pairs of positions.
//!
//! Let endless play be won by Left. Then `G >= H` exactly when Left, moving second in `G - H`, is
//! never without a move, and every endless play has infinitely many moves in `G`. If Right wins
//! endless play, those moves must be in `H`.

use std::borrow::Cow;

use super::{Graph, filled, position_and_player, state};
use crate::{Meter, Player, Result};

/// A graph, with its edges both ways.
pub(in crate::loopy) struct Arena<'g> {
    forward: Cow<'g, Graph>,
    backward: Graph,
}

impl<'g> Arena<'g> {
    pub(in crate::loopy) fn new(graph: Cow<'g, Graph>, meter: &mut Meter) -> Result<Arena<'g>> {
        Ok(Arena { backward: graph.reversed(meter)?, forward: graph })
    }

    pub(in crate::loopy) fn len(&self) -> usize {
        self.forward.len()
    }

    /// Whether each position of `self` is at least position 0 of `other`, or at most for Right, when
    /// `favoured` wins endless play. `None` if `max_passes` linear passes do not settle it.
    pub(in crate::loopy) fn is_as_good_for(
        &self,
        player: Player,
        other: &Arena<'_>,
        favoured: Player,
        max_passes: usize,
        meter: &mut Meter,
    ) -> Result<Option<Vec<bool>>> {
        let pairs = self.len().saturating_mul(other.len());
        let states = 2 * super::next_position(pairs)? as usize;
        let mut game = Difference {
            parts: [self, other],
            hero: player,
            required: usize::from(player != favoured),
            is_lost: filled(false, states, meter)?,
            counts: filled(0, states, meter)?,
            pending: Vec::new(),
        };
        let holds =
            |game: &Difference<'_>, at| !game.is_lost[game.state([at, 0], player.opponent())];
        let is_settled = game.solve(max_passes, meter)?;
        Ok(is_settled.then(|| self.forward.positions().map(|at| holds(&game, at)).collect()))
    }
}

/// The first part minus the second, in which `hero` must survive.
struct Difference<'a> {
    parts: [&'a Arena<'a>; 2],
    hero: Player,
    /// The part in which an endless play must have infinitely many moves.
    required: usize,
    is_lost: Vec<bool>,
    /// For the hero, the moves that are not lost. For the opponent, the moves in the other part
    /// after which the hero is not yet known to force a required move.
    counts: Vec<u32>,
    pending: Vec<u32>,
}

impl<'a> Difference<'a> {
    #[inline]
    fn state(&self, [g, h]: [u32; 2], player: Player) -> usize {
        state(g * self.parts[1].len() as u32 + h, player)
    }

    #[inline]
    fn pair(&self, at: usize) -> ([u32; 2], Player) {
        let ((pair, player), width) = (position_and_player(at), self.parts[1].len() as u32);
        ([pair / width, pair % width], player)
    }

    /// The states after a move in `part`, or those before one.
    #[inline]
    fn neighbours(
        &self,
        (pair, player): ([u32; 2], Player),
        part: usize,
        is_after: bool,
    ) -> impl ExactSizeIterator<Item = usize> + use<'a> {
        let arena = self.parts[part];
        let (graph, mover) =
            if is_after { (&*arena.forward, player) } else { (&arena.backward, player.opponent()) };
        let role = [mover, mover.opponent()][part];
        let stride = [2 * self.parts[1].len(), 2][part];
        let base = self.state(pair, player.opponent()) - stride * pair[part] as usize;
        graph.options(pair[part], role).iter().map(move |&to| base + stride * to as usize)
    }

    fn solve(&mut self, max_passes: usize, meter: &mut Meter) -> Result<bool> {
        for at in (self.hero as usize..self.counts.len()).step_by(2) {
            let moves = |part| self.neighbours(self.pair(at), part, true).len() as u32;
            self.counts[at] = moves(0) + moves(1);
            if self.counts[at] == 0 {
                self.lose(at);
            }
        }
        for _ in 0..max_passes {
            self.spread_losses(meter)?;
            let advances = self.forcing_a_required_move(meter)?;
            for (at, advances) in advances.into_iter().enumerate() {
                if !advances && !self.is_lost[at] {
                    self.lose(at);
                }
            }
            if self.pending.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn lose(&mut self, at: usize) {
        self.is_lost[at] = true;
        self.pending.push(at as u32);
    }

    /// Marks each state from which the opponent can force play into a lost one.
    fn spread_losses(&mut self, meter: &mut Meter) -> Result<()> {
        while let Some(at) = self.pending.pop() {
            meter.spend(1)?;
            let pair = self.pair(at as usize);
            let hero_moved = pair.1 != self.hero;
            for from in self.neighbours(pair, 0, false).chain(self.neighbours(pair, 1, false)) {
                if !self.is_lost[from] {
                    self.counts[from] -= u32::from(hero_moved);
                    if !hero_moved || self.counts[from] == 0 {
                        self.lose(from);
                    }
                }
            }
        }
        Ok(())
    }

    /// The states from which the hero can force, without losing, a required move or the end.
    fn forcing_a_required_move(&mut self, meter: &mut Meter) -> Result<Vec<bool>> {
        let (mut forces, idle) = (filled(false, self.counts.len(), meter)?, 1 - self.required);
        for (at, forces) in forces.iter_mut().enumerate() {
            meter.spend(1)?;
            if self.is_lost[at] {
                continue;
            }
            let pair = self.pair(at);
            *forces = if pair.1 == self.hero {
                self.neighbours(pair, self.required, true).any(|to| !self.is_lost[to])
            } else {
                self.counts[at] = self.neighbours(pair, idle, true).len() as u32;
                self.counts[at] == 0
            };
            if *forces {
                self.pending.push(at as u32);
            }
        }
        while let Some(at) = self.pending.pop() {
            meter.spend(1)?;
            let pair = self.pair(at as usize);
            let hero_moved = pair.1 != self.hero;
            for from in self.neighbours(pair, idle, false) {
                if !self.is_lost[from] && !forces[from] {
                    self.counts[from] -= u32::from(!hero_moved);
                    if hero_moved || self.counts[from] == 0 {
                        forces[from] = true;
                        self.pending.push(from as u32);
                    }
                }
            }
        }
        Ok(forces)
    }
}
