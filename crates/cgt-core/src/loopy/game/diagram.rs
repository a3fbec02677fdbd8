//! The followers of a value, numbered by their structure and never by their handles.

use hashbrown::HashMap;

use super::{Handle, LoopyGame};
use crate::loopy::graph::Graph;
use crate::{Game, Meter, Result, sort_structurally};

/// A short follower has no edges. `S & T` has a Left edge to `S` and a Right edge to `T`.
pub(super) struct Diagram {
    /// Its options are sorted: the short games come first, in their usual order.
    pub(super) graph: Graph,
    pub(super) games: Vec<Handle>,
    pub(super) root: u32,
}

impl Diagram {
    pub(super) fn of(game: Handle, meter: &mut Meter) -> Result<Diagram> {
        let (graph, games) = Graph::explore([game], meter, |game, player, options| match game {
            _ if LoopyGame(game).as_short().is_some() => Ok(()),
            Handle::Sides(sides) if sides[0] != sides[1] => {
                options.push(LoopyGame::from(sides[player as usize]).0);
                Ok(())
            }
            _ => game.list_options(player, options),
        })?;
        let mut short: Vec<Game> = games.iter().filter_map(|&g| LoopyGame(g).as_short()).collect();
        sort_structurally(&mut short);
        let places: HashMap<Game, u32> = short.into_iter().zip(0..).collect();
        // Heights separate the positions of a long chain at once; refinement would take a round each.
        let keys = meter.collect(games.iter().map(|&game| match (game, game.as_stopper()) {
            (_, Some(stopper)) => {
                stopper.as_short().map_or((1, stopper.height()), |g| (0, places[&g]))
            }
            (Handle::Sides(_), None) => (2, 0),
            (Handle::Unsolved(..), None) => (3, 0),
        }))?;
        let (ranks, distinct) = graph.ranks(&keys, meter)?;
        Ok(Diagram {
            graph: graph.renumbered(distinct.iter().copied(), &ranks, meter)?,
            games: meter.collect(distinct.into_iter().map(|at| games[at as usize]))?,
            root: ranks[0],
        })
    }
}
