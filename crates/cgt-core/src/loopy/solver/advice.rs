//! Advice that makes progress. A player who merely moves from one won position to another may circle
//! for ever, so moves are ranked by their distance from the end.

use super::LoopySolver;
use super::positions::{Part, Positions, sides_of, split};
use crate::loopy::game::outcome_of;
use crate::loopy::graph::{Standing, push, state};
use crate::{Meter, Play, Player, Result, Ruleset, Sum};

/// Some positions and all their followers, with the standing of each state.
pub(super) struct Analysis {
    positions: Positions,
    standings: Vec<Standing>,
}

impl Analysis {
    fn of(sums: &[Vec<Part>], meter: &mut Meter) -> Result<Analysis> {
        let mut positions = Positions::new(meter.clone());
        sums.iter().try_for_each(|parts| positions.number(parts.clone()).map(drop))?;
        let standings = positions.list(false)?.standings(meter)?;
        Ok(Analysis { positions, standings })
    }

    /// The standing of each sum with `player` to move. `None` if one of them is not in the graph.
    fn look_up(
        &mut self,
        sums: &[Vec<Part>],
        player: Player,
        meter: &Meter,
    ) -> Result<Option<Vec<Standing>>> {
        self.positions.listing.meter = meter.clone();
        let standing = |parts: &Vec<Part>| match sides_of(parts, meter)? {
            Some(sides) => {
                Ok(Some(Standing { winner: outcome_of(sides).winner(player), distance: 0 }))
            }
            None => {
                let number = self.positions.number(parts.clone())?;
                Ok(self.standings.get(state(number, player)).copied())
            }
        };
        sums.iter().map(standing).collect()
    }
}

impl LoopySolver {
    /// A best move for `player`, or `None` if there is no move. Following it wins wherever a win can
    /// be forced, and never circles. Otherwise it draws if it can, or else delays the loss.
    ///
    /// # Errors
    /// See [`LoopySolver`].
    ///
    /// # Cost
    /// Linear in the graph of the whole position, which for a sum is the product of its components'
    /// graphs. The solver keeps it, so later advice in the same game costs one look-up for each move.
    pub fn best_move<P: Ruleset>(
        &mut self,
        position: &P,
        player: Player,
    ) -> Result<Option<Play<P>>> {
        Ok(self.ranked(position, player)?.into_iter().next().map(|(play, _)| play))
    }

    /// All moves with which `player` wins, the quickest first. Only the quickest is sure to make
    /// progress.
    ///
    /// # Errors
    /// See [`LoopySolver`]. It costs as much as [`LoopySolver::best_move`].
    pub fn winning_moves<P: Ruleset>(
        &mut self,
        position: &P,
        player: Player,
    ) -> Result<Vec<Play<P>>> {
        self.moves_with(position, player, Some(player))
    }

    /// All moves of `player` after which neither player can force a win.
    ///
    /// # Errors
    /// See [`LoopySolver`]. It costs as much as [`LoopySolver::best_move`].
    pub fn drawing_moves<P: Ruleset>(
        &mut self,
        position: &P,
        player: Player,
    ) -> Result<Vec<Play<P>>> {
        self.moves_with(position, player, None)
    }

    /// All moves of `player` after which the opponent can force a win, the slowest first.
    ///
    /// # Errors
    /// See [`LoopySolver`]. It costs as much as [`LoopySolver::best_move`].
    pub fn losing_moves<P: Ruleset>(
        &mut self,
        position: &P,
        player: Player,
    ) -> Result<Vec<Play<P>>> {
        self.moves_with(position, player, Some(player.opponent()))
    }

    fn moves_with<P: Ruleset>(
        &mut self,
        position: &P,
        player: Player,
        winner: Option<Player>,
    ) -> Result<Vec<Play<P>>> {
        let ranked = self.ranked(position, player)?.into_iter();
        Ok(ranked.filter(|(_, after)| after.winner == winner).map(|(play, _)| play).collect())
    }

    /// All moves, best first, each with the standing that it leaves.
    fn ranked<P: Ruleset>(
        &mut self,
        position: &P,
        player: Player,
    ) -> Result<Vec<(Play<P>, Standing)>> {
        let (mut meter, before) = (self.meter(), std::sync::Arc::new(position.clone()));
        let (mut plays, mut sums) = (Vec::new(), Vec::new());
        for mv in position.moves(player) {
            meter.spend(1)?;
            let play = Play::new(before.clone(), player, mv);
            push(&mut sums, play.to_sum(), &meter)?;
            push(&mut plays, play, &meter)?;
        }
        let standings = self.standings(&sums, player.opponent(), &mut meter)?;
        let mut ranked: Vec<_> = plays.into_iter().zip(standings).collect();
        ranked.sort_by_key(|(_, after)| match after.winner {
            Some(winner) if winner == player => (0, after.distance),
            None => (1, 0),
            Some(_) => (2, u32::MAX - after.distance),
        });
        Ok(ranked)
    }

    fn standings(
        &mut self,
        sums: &[Sum],
        player: Player,
        meter: &mut Meter,
    ) -> Result<Vec<Standing>> {
        let parts = |sum| {
            let mut parts = Vec::new();
            split(sum, Player::Left, &mut parts, meter).map(|()| parts)
        };
        let sums = sums.iter().map(parts).collect::<Result<Vec<_>>>()?;
        // Distances belong to the positions, so a new graph continues the advice of the old one.
        let mut kept = self.analysis.take();
        loop {
            let mut analysis = kept.take().map_or_else(|| Analysis::of(&sums, meter), Ok)?;
            if let Some(standings) = analysis.look_up(&sums, player, meter)? {
                self.analysis = Some(analysis);
                return Ok(standings);
            }
        }
    }
}
