//! The onside and the offside of a graph.
//!
//! The onside of `G` is the stopper that equals `G` when Left wins endless play, and the offside is
//! the same for Right. Onsides are the greatest solution of `x(v) = {x(vL) | x(vR)}`, and they are
//! approached from above, so whatever solves the equations is proved. Some games have no such
//! stopper. The search is bounded by the size of the graph alone, so its answer repeats.

use hashbrown::HashSet;

use super::game::GameGraph;
use super::graph::{Arena, Graph, filled};
use super::stopper::{Id, Stopper, UNKNOWN, Workspace, options_in};
use crate::{ErrorKind, Game, Meter, Player, Result};

/// The linear passes that one guess may take. Most take two or three.
const MAX_GUESS_PASSES: usize = 32;
const SIDLING_PASSES: usize = 4;
/// The longest alternating run that is unrolled in a component of any size, and in a small one.
const MAX_RUN: [usize; 2] = [4, 16];
/// A component is small while its positions times the run are at most this.
const MAX_SMALL: usize = 256;
/// The most pairs of positions on which a bound is compared with the game itself.
const MAX_CHECKED_PAIRS: usize = 1 << 22;

/// For each position, a stopper that is at least as good for the favoured player as its side.
struct Bounds {
    values: Vec<Id>,
    is_exact: Vec<bool>,
}

/// Finds the sides of the positions of one graph.
pub(super) struct Sides<'g> {
    game: &'g GameGraph,
    has_alternating_cycle: bool,
    /// The graph with its leaves played out, unless that is too large or not needed.
    plain: Option<Arena<'g>>,
}

/// `None` in place of the error that a game has too many followers.
pub(super) fn unless_too_large<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::TooLarge => Ok(None),
        result => result.map(Some),
    }
}

impl<'g> Sides<'g> {
    pub(super) fn new(game: &'g GameGraph, meter: &mut Meter) -> Result<Sides<'g>> {
        let has_alternating_cycle = game.graph.state_order(meter)?.is_none();
        let mut plain = None;
        if has_alternating_cycle && let Some(graph) = unless_too_large(game.plain(meter))? {
            plain = Some(Arena::new(graph, meter)?);
        }
        Ok(Sides { game, has_alternating_cycle, plain })
    }

    /// Whether the two sides are equal for a reason that needs no search.
    pub(super) fn is_plainly_stopper(&self) -> bool {
        !self.has_alternating_cycle && self.game.leaves.iter().all(|(_, [on, off])| on == off)
    }

    /// The side that favours `player`, for each of the first `count` positions that it is found for.
    pub(super) fn find(
        &self,
        player: Player,
        count: u32,
        work: &mut Workspace<'_>,
    ) -> Result<Vec<Option<Stopper>>> {
        let graph = &self.game.graph;
        let mut values = filled(UNKNOWN, graph.len(), &work.meter)?;
        for (at, sides) in &self.game.leaves {
            values[*at as usize] = work.id(sides[player as usize])?;
        }
        let reduced = self.guess(player, count, &mut values, work)?;
        let mut bounds = Bounds { is_exact: filled(true, values.len(), &work.meter)?, values };
        bounds.solve(reduced.as_ref().unwrap_or(graph), count, player, work)?;
        if !bounds.is_exact[0] {
            bounds.is_exact[0] = self.is_side(work.stopper(bounds.values[0]), player, work)?;
        }
        let side = |at: usize| bounds.is_exact[at].then(|| work.stopper(bounds.values[at]));
        Ok((0..count as usize).map(side).collect())
    }

    /// Whether `stopper` is the side of position 0 that favours `player`, if that is quick to tell.
    pub(super) fn is_side(
        &self,
        stopper: Stopper,
        player: Player,
        work: &mut Workspace<'_>,
    ) -> Result<bool> {
        let found =
            self.with_side(stopper, player, usize::MAX, MAX_CHECKED_PAIRS, &mut work.meter)?;
        Ok(found.is_some_and(|found| found[0]))
    }

    /// For each position, whether its side that favours `player` is `stopper`.
    fn with_side(
        &self,
        stopper: Stopper,
        player: Player,
        max_passes: usize,
        max_pairs: usize,
        meter: &mut Meter,
    ) -> Result<Option<Vec<bool>>> {
        let other = unless_too_large(GameGraph::played(stopper.into(), meter))?;
        let Some((plain, other)) = self.plain.as_ref().zip(other) else { return Ok(None) };
        if plain.len().saturating_mul(other.len()) > max_pairs {
            return Ok(None);
        }
        let other = Arena::new(std::borrow::Cow::Owned(other), meter)?;
        let mut is_equal = filled(true, plain.len(), meter)?;
        for viewer in Player::BOTH {
            if stopper != Stopper::best_for(viewer.opponent()) {
                let found = plain.is_as_good_for(viewer, &other, player, max_passes, meter)?;
                let Some(found) = found else { return Ok(None) };
                is_equal.iter_mut().zip(found).for_each(|(so_far, holds)| *so_far &= holds);
            }
        }
        Ok(Some(is_equal))
    }

    /// Finds every position whose side is `on`, `off`, 0 or `*`, which in most graphs cuts the long
    /// alternating cycles. Returns the graph of what is left to solve.
    fn guess(
        &self,
        player: Player,
        count: u32,
        values: &mut [Id],
        work: &mut Workspace<'_>,
    ) -> Result<Option<Graph>> {
        if self.plain.is_none() {
            return Ok(None);
        }
        let [best, worst] = [player, player.opponent()].map(Stopper::best_for);
        for guess in [best, worst, Stopper::Short(Game::ZERO), Stopper::Short(Game::STAR)] {
            if !values[..count as usize].contains(&UNKNOWN) {
                break;
            }
            let found =
                self.with_side(guess, player, MAX_GUESS_PASSES, 1 << 30, &mut work.meter)?;
            let guess = work.id(guess)?;
            for (value, _) in values.iter_mut().zip(found.unwrap_or_default()).filter(|v| v.1) {
                *value = guess;
            }
        }
        let (graph, best) = (&self.game.graph, work.id(best)?);
        let reduced = Graph::from_fn(graph.len(), &mut work.meter, |at, mover| {
            let options =
                if values[at as usize] == UNKNOWN { graph.options(at, mover) } else { &[] };
            let to_best =
                options.iter().find(|&&to| mover == player && values[to as usize] == best);
            to_best.map_or(options, std::slice::from_ref).iter().copied()
        });
        reduced.map(Some)
    }
}

impl Bounds {
    /// Finds the values of the first `count` positions and their followers, from the bottom up.
    fn solve(
        &mut self,
        graph: &Graph,
        count: u32,
        player: Player,
        work: &mut Workspace<'_>,
    ) -> Result<()> {
        let mut all_exact = true;
        for component in graph.components(0..count, &mut work.meter)?.iter() {
            if self.values[component[0] as usize] != UNKNOWN {
                continue;
            }
            let mut options = component.iter().flat_map(|&at| graph.successors(at));
            let has_exact_exits = all_exact || options.all(|&to| self.is_exact[to as usize]);
            let is_solved = work.solve_component(graph, component, &mut self.values)?
                || self.approach(graph, component, player, has_exact_exits, work)?;
            if !(is_solved && has_exact_exits) {
                component.iter().for_each(|&at| self.is_exact[at as usize] = false);
                all_exact = false;
            }
        }
        Ok(())
    }

    /// Tightens the bounds of a component with an alternating cycle. Returns whether they were met.
    fn approach(
        &mut self,
        graph: &Graph,
        component: &[u32],
        player: Player,
        has_exact_exits: bool,
        work: &mut Workspace<'_>,
    ) -> Result<bool> {
        let best = work.id(Stopper::best_for(player))?;
        component.iter().for_each(|&at| self.values[at as usize] = best);
        let mut run = 1;
        while !self.sidle(graph, component, work)? {
            let limit = MAX_RUN[usize::from(run * component.len() <= MAX_SMALL)];
            if run > if has_exact_exits { limit } else { 1 } {
                return Ok(false);
            }
            self.unroll(graph, component, player, run, work)?;
            run *= 2;
        }
        Ok(true)
    }

    /// Applies the equations a few times. Returns whether they hold.
    fn sidle(
        &mut self,
        graph: &Graph,
        component: &[u32],
        work: &mut Workspace<'_>,
    ) -> Result<bool> {
        for _ in 0..SIDLING_PASSES {
            let mut holds = true;
            for &at in component {
                let value = work.make(options_in(graph, at, &self.values))?;
                holds &= std::mem::replace(&mut self.values[at as usize], value) == value;
            }
            if holds {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Sidling can fall for ever, as 1, 1/2, 1/4, … do towards `over`. This takes the limit: it solves
    /// the stopper in which one player may circle freely, but an alternating run ends at the present
    /// bounds after `run` moves by the opponent.
    fn unroll(
        &mut self,
        graph: &Graph,
        component: &[u32],
        player: Player,
        run: usize,
        work: &mut Workspace<'_>,
    ) -> Result<()> {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        enum Copied {
            Position { at: u32, last_mover: Player, opposing_moves: usize },
            Exit(Id),
        }
        let members: HashSet<u32> = component.iter().copied().collect();
        let start = |&at: &u32| Copied::Position { at, last_mover: player, opposing_moves: 0 };
        let options = |from, mover, options: &mut Vec<Copied>| {
            let Copied::Position { at, last_mover, opposing_moves } = from else { return Ok(()) };
            let earlier = if mover == last_mover { 0 } else { opposing_moves };
            let opposing_moves = earlier + usize::from(mover != player);
            options.extend(graph.options(at, mover).iter().map(|&at| {
                match opposing_moves <= run && members.contains(&at) {
                    true => Copied::Position { at, last_mover: mover, opposing_moves },
                    false => Copied::Exit(self.values[at as usize]),
                }
            }));
            Ok(())
        };
        let (unrolled, keys) = Graph::explore(component.iter().map(start), &work.meter, options)?;
        let value = |key| if let Copied::Exit(value) = key { value } else { UNKNOWN };
        let values = work.meter.collect(keys.into_iter().map(value))?;
        let mut copies = Bounds { is_exact: filled(true, values.len(), &work.meter)?, values };
        copies.solve(&unrolled, component.len() as u32, player, work)?;
        for (&at, value) in component.iter().zip(copies.values) {
            self.values[at as usize] = value;
        }
        Ok(())
    }
}
