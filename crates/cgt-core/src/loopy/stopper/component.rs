//! The values of all positions of a strongly connected component, simplified together.
//!
//! The stops come first, as they settle most comparisons and drop most options. They are a minimax
//! over the states, which have no cycle, except that a position may equal a number. Among the
//! numbers that fit between the minimax stops of some position, take a simplest, `x`. No simpler one
//! fits anywhere, so nobody gains by moving in `x`, and the positions that it fits are equal to `x`.
//! Fix those and repeat, until no number fits.

use super::simplify::extreme;
use super::workspace::{FRESH, is_fresh};
use super::{Cut, Id, Options, Stopper, UNKNOWN, Workspace};
use crate::loopy::graph::{Graph, position_and_player};
use crate::{Dyadic, Game, Player, Result};

impl Workspace<'_> {
    /// Sets the `values` of a component of `graph`, given those of the positions that it leads to.
    /// Returns `false`, with nothing found, if it has an alternating cycle.
    pub(in crate::loopy) fn solve_component(
        &mut self,
        graph: &Graph,
        component: &[u32],
        values: &mut [Id],
    ) -> Result<bool> {
        self.meter.advance(component.len() as u64)?;
        if graph.is_acyclic(component) {
            values[component[0] as usize] = self.make(options_in(graph, component[0], values))?;
            return Ok(true);
        }
        let members: Vec<Id> = (FRESH..).take(component.len()).collect();
        component.iter().zip(&members).for_each(|(&at, &id)| values[at as usize] = id);
        for &at in component {
            self.push_fresh(options_in(graph, at, values), [Cut::BOTTOM; 2])?;
        }
        let order = self.graph_among(&members)?.state_order(&mut self.meter)?;
        if let Some(order) = &order {
            self.find_stops(&members, order)?;
            self.solve_in_order(&members, false)?;
        }
        for (&at, &id) in component.iter().zip(&members) {
            values[at as usize] = self.position(id).value;
        }
        self.forget_fresh();
        Ok(order.is_some())
    }

    /// The edges among some fresh positions. `members` is sorted, and gives their new numbers.
    pub(super) fn graph_among(&mut self, members: &[Id]) -> Result<Graph> {
        let (fresh, is_all) = (&self.fresh, members.len() == self.fresh.len());
        let number = move |id: &Id| match is_all {
            true => Some(id ^ FRESH),
            false => members.binary_search(id).ok().map(|at| at as u32),
        };
        Graph::from_fn(members.len(), &mut self.meter, |at, player| {
            let options = &fresh[(members[at as usize] ^ FRESH) as usize].options[player as usize];
            options.iter().filter(|&&id| is_fresh(id)).filter_map(number)
        })
    }

    /// Finds all stops, gives numbers, `on` and `off` their values, and drops what stops dominate.
    fn find_stops(&mut self, members: &[Id], state_order: &[u32]) -> Result<()> {
        loop {
            for &state in state_order {
                self.meter.spend(1)?;
                let (at, player) = position_and_player(state as usize);
                if self.fresh[at as usize].value == UNKNOWN {
                    let stop = self.stop(&self.fresh[at as usize].options, player);
                    self.fresh[at as usize].stops[player as usize] = stop;
                }
            }
            let mut fitting = Vec::new();
            for &id in members {
                let position = self.position(id);
                if position.value == UNKNOWN {
                    fitting.extend(self.number_between(position.stops)?.map(|number| (id, number)));
                }
            }
            let numbers = fitting.iter().map(|&(_, number)| number);
            let Some(simplest) = numbers.min_by_key(|&number| complexity(number)) else { break };
            for (id, _) in fitting.into_iter().filter(|&(_, number)| number == simplest) {
                self.set_value(id, Stopper::Short(simplest))?;
            }
        }
        for &id in members {
            let stops = self.position(id).stops;
            if let Some(value) = extreme(stops) {
                self.set_value(id, value)?;
            }
        }
        for &id in members {
            let mut options = self.take_options(id);
            self.drop_by_stops(&mut options, self.position(id).stops);
            self.fresh_mut(id).options = options;
        }
        Ok(())
    }

    fn set_value(&mut self, id: Id, value: Stopper) -> Result<()> {
        let stored = self.id(value)?;
        let position = self.fresh_mut(id);
        (position.value, position.stops) = (stored, value.stops());
        position.options = Options::default();
        Ok(())
    }

    /// Takes the options of a fresh position, with stored values in place of those that have one.
    fn take_options(&mut self, id: Id) -> Options {
        let mut options = std::mem::take(&mut self.fresh_mut(id).options);
        for option in options.iter_mut().flatten().filter(|option| is_fresh(**option)) {
            let value = self.position(*option).value;
            *option = if value == UNKNOWN { *option } else { value };
        }
        options
    }

    /// Splits `members` into components again, as edges have been dropped, and solves each.
    fn solve_in_order(&mut self, members: &[Id], are_simplified: bool) -> Result<()> {
        let graph = self.graph_among(members)?;
        for component in graph.components(graph.positions(), &mut self.meter)?.iter() {
            let first = members[component[0] as usize];
            if self.position(first).value != UNKNOWN {
                continue;
            }
            if graph.is_acyclic(component) {
                let options = self.take_options(first);
                self.fresh_mut(first).value = self.make(options)?;
                continue;
            }
            let mut cycle: Vec<Id> = component.iter().map(|&at| members[at as usize]).collect();
            cycle.sort_unstable();
            for &id in &cycle {
                let mut options = self.take_options(id);
                self.drop_by_stops(&mut options, self.position(id).stops);
                self.fresh_mut(id).options = options;
            }
            if are_simplified {
                self.fuse(&cycle)?;
                continue;
            }
            // A bypass gives a position new replies, through which a move to it may reverse.
            while cycle.iter().try_fold(false, |any, &id| self.simplify(id).map(|one| any | one))? {
            }
            self.solve_in_order(&cycle, true)?;
        }
        Ok(())
    }
}

/// The options of a position, as their `values`.
pub(in crate::loopy) fn options_in(graph: &Graph, position: u32, values: &[Id]) -> Options {
    Player::BOTH.map(|player| {
        graph.options(position, player).iter().map(|&to| values[to as usize]).collect()
    })
}

/// A key that is smaller for each follower of a number than for the number.
fn complexity(number: Game) -> (u64, Dyadic) {
    let number = number.centred().0;
    (number.exponent(), (-&number).max(number))
}
