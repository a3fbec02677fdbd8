//! A game for which a side was not found. It is kept as a graph, with its solved followers as values.

use std::hash::{Hash, Hasher};

use super::{GameGraph, Handle, LoopyGame};
use crate::budget::memory::count_store_bytes;
use crate::loopy::LoopyOutcome;
use crate::loopy::graph::{Graph, state};
use crate::loopy::stopper::Stopper;
use crate::{Meter, Player, Result};

pub(in crate::loopy) struct Unsolved {
    graph: Graph,
    positions: Vec<Position>,
}

struct Position {
    sides: [Option<Stopper>; 2],
    outcome: LoopyOutcome,
}

impl Unsolved {
    /// Position 0 of `game`, given the `sides` that were found for each position.
    pub(super) fn store(
        game: &GameGraph,
        sides: Vec<[Option<Stopper>; 2]>,
        meter: &mut Meter,
    ) -> Result<LoopyGame> {
        let (graph, kept) = Graph::explore([0], meter, |at, player, options| {
            if sides[at as usize].contains(&None) {
                options.extend(game.graph.options(at, player));
            }
            Ok(())
        })?;
        let standings = game.standings(meter)?;
        let positions = meter.collect(kept.into_iter().map(|at| {
            let [left, right] = Player::BOTH.map(|first| standings[state(at, first)].winner);
            Position { sides: sides[at as usize], outcome: LoopyOutcome::from_winners(left, right) }
        }))?;
        meter.check_store()?;
        count_store_bytes(size_of_val(&*positions) + 4 * (2 * graph.len() + graph.edge_count()));
        Ok(LoopyGame(Box::leak(Box::new(Unsolved { graph, positions })).handle(0)))
    }

    fn handle(&'static self, at: u32) -> Handle {
        match self.sides(at) {
            [Some(onside), Some(offside)] => Handle::Sides([onside, offside]),
            _ => Handle::Unsolved(self, at),
        }
    }

    pub(super) fn sides(&self, at: u32) -> [Option<Stopper>; 2] {
        self.positions[at as usize].sides
    }

    pub(super) fn outcome(&self, at: u32) -> LoopyOutcome {
        self.positions[at as usize].outcome
    }

    pub(super) fn options(&'static self, at: u32, player: Player) -> impl Iterator<Item = Handle> {
        self.graph.options(at, player).iter().map(|&to| self.handle(to))
    }
}

impl PartialEq for Unsolved {
    fn eq(&self, other: &Unsolved) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Unsolved {}

impl Hash for Unsolved {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}
