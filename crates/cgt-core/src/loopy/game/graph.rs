//! A game as a graph, some of whose positions are given by their values.

use std::borrow::Cow;
use std::hash::Hash;

use super::{Handle, LoopyGame, Unsolved};
use crate::loopy::LoopyOutcome;
use crate::loopy::graph::{Graph, Standing, push, state};
use crate::loopy::sides::Sides;
use crate::loopy::stopper::{Stopper, Workspace};
use crate::notation::loops::GraphOption;
use crate::{Budget, Error, Meter, Player, Result};

/// Position 0 is the game.
pub(in crate::loopy) struct GameGraph {
    pub(in crate::loopy) graph: Graph,
    /// The positions whose edges are left out, in rising order, each with its onside and offside.
    pub(in crate::loopy) leaves: Vec<(u32, [Stopper; 2])>,
}

impl GameGraph {
    /// All that can be reached from `start`. `expand` appends a player's options, or else gives the
    /// two sides.
    pub(in crate::loopy) fn explore<K: Copy + Eq + Hash>(
        start: K,
        meter: &Meter,
        mut expand: impl FnMut(K, Player, &mut Vec<K>) -> Result<Option<[Stopper; 2]>>,
    ) -> Result<GameGraph> {
        let (mut leaves, mut at) = (Vec::new(), 0);
        let (graph, _) = Graph::explore([start], meter, |key, player, options| {
            if player == Player::Left {
                if let Some(sides) = expand(key, player, options)? {
                    push(&mut leaves, (at, sides), meter)?;
                }
                at += 1;
            } else if leaves.last().is_none_or(|leaf| leaf.0 + 1 != at) {
                expand(key, player, options)?;
            }
            Ok(())
        })?;
        Ok(GameGraph { graph, leaves })
    }

    /// The whole graph by which a value is played.
    pub(in crate::loopy) fn played(game: LoopyGame, meter: &Meter) -> Result<Graph> {
        played([game.0], meter)
    }

    /// The graph with each leaf played out. Its positions keep their numbers.
    pub(in crate::loopy) fn plain(&self, meter: &mut Meter) -> Result<Cow<'_, Graph>> {
        if self.leaves.is_empty() {
            return Ok(Cow::Borrowed(&self.graph));
        }
        let (mut numbers, mut values) = (hashbrown::HashMap::new(), Vec::new());
        for &(_, sides) in &self.leaves {
            numbers.entry(sides).or_insert_with(|| {
                values.push(Handle::Sides(sides));
                values.len() as u32 - 1
            });
        }
        let (below, len) = (played(values, meter)?, self.graph.len() as u32);
        let plain = Graph::from_fn(self.graph.len() + below.len(), meter, |at, player| {
            let leaf = self.leaves.binary_search_by_key(&at, |leaf| leaf.0).ok();
            let value = leaf.map(|leaf| numbers[&self.leaves[leaf].1]).or(at.checked_sub(len));
            let (options, shift) = match value {
                Some(value) => (below.options(value, player), len),
                None => (self.graph.options(at, player), 0),
            };
            options.iter().map(move |to| to + shift)
        });
        plain.map(Cow::Owned)
    }

    pub(in crate::loopy) fn standings(&self, meter: &mut Meter) -> Result<Vec<Standing>> {
        let outcomes = self.leaves.iter().map(|&(at, sides)| (at, super::outcome_of(sides)));
        self.graph.standings(outcomes, meter)
    }

    pub(in crate::loopy) fn outcome(&self, meter: &mut Meter) -> Result<LoopyOutcome> {
        let standings = self.standings(meter)?;
        let [left, right] = Player::BOTH.map(|first| standings[state(0, first)].winner);
        Ok(LoopyOutcome::from_winners(left, right))
    }

    pub(in crate::loopy) fn value(&self, work: &mut Workspace<'_>) -> Result<LoopyGame> {
        let sides = Sides::new(self, &mut work.meter)?;
        let onside = sides.find(Player::Left, 1, work)?[0];
        let offside = match sides.is_plainly_stopper() {
            true => onside,
            false => sides.find(Player::Right, 1, work)?[0],
        };
        match (onside, offside) {
            (Some(onside), Some(offside)) => {
                return Ok(LoopyGame(Handle::Sides([onside, offside])));
            }
            (Some(found), None) if sides.is_side(found, Player::Right, work)? => {
                return Ok(found.into());
            }
            (None, Some(found)) if sides.is_side(found, Player::Left, work)? => {
                return Ok(found.into());
            }
            _ => {}
        }
        let count = self.graph.len() as u32;
        let onsides = sides.find(Player::Left, count, work)?;
        let offsides = sides.find(Player::Right, count, work)?;
        let found = onsides.into_iter().zip(offsides).map(<[_; 2]>::from).collect();
        Unsolved::store(self, found, &mut work.meter)
    }
}

fn played(starts: impl IntoIterator<Item = Handle>, meter: &Meter) -> Result<Graph> {
    let options = |game: Handle, player, options: &mut _| game.list_options(player, options);
    Ok(Graph::explore(starts, meter, options)?.0)
}

impl LoopyGame {
    /// The value of position 0 of a graph. Each position lists Left's options and Right's.
    ///
    /// ```
    /// use cgt_core::loopy::{LoopyGame, GraphOption::{Position, Value}};
    /// use cgt_core::{Budget, Game};
    ///
    /// let graph = [[vec![Value(Game::ZERO.into())], vec![Position(0)]]];
    /// assert_eq!(LoopyGame::from_graph(&graph, &Budget::new())?, LoopyGame::over());
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// There is no position, or none at some index; or the budget is spent.
    pub fn from_graph(
        positions: &[[Vec<GraphOption<LoopyGame>>; 2]],
        budget: &Budget,
    ) -> Result<LoopyGame> {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        enum Key {
            Position(usize),
            Value(Handle),
        }
        let mut values = Vec::new();
        let expand = |key, player: Player, options: &mut Vec<Key>| {
            match key {
                Key::Position(at) => {
                    let position = positions.get(at).ok_or_else(|| {
                        let len = positions.len();
                        Error::invalid(format_args!(
                            "there is no position {at} in a graph of {len}"
                        ))
                    })?;
                    options.extend(position[player as usize].iter().map(|option| match *option {
                        GraphOption::Position(at) => Key::Position(at),
                        GraphOption::Value(game) => Key::Value(game.0),
                    }));
                }
                Key::Value(Handle::Sides(sides)) => return Ok(Some(sides)),
                Key::Value(unsolved) => {
                    unsolved.list_options(player, &mut values)?;
                    options.extend(values.drain(..).map(Key::Value));
                }
            }
            Ok(None)
        };
        Workspace::run(budget, |work| {
            GameGraph::explore(Key::Position(0), &work.meter, expand)?.value(work)
        })
    }
}
