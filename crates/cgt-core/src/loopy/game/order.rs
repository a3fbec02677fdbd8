//! The order of loopy games: the onsides compare, and so do the offsides.

use std::borrow::Cow;
use std::cmp::Ordering;

use super::{Diagram, GameGraph, Handle, LoopyGame};
use crate::loopy::graph::Arena;
use crate::loopy::stopper::Workspace;
use crate::value::followers::unlimited;
use crate::{Budget, Dyadic, Error, ErrorKind, Game, Player, Result};

impl LoopyGame {
    /// [`PartialOrd::partial_cmp`] under a budget. `None` means that the games are confused.
    ///
    /// # Errors
    /// The budget is spent, or a short follower has too many followers.
    ///
    /// # Cost
    /// Polynomial in the sizes of the two graphs.
    pub fn compare_within(self, other: LoopyGame, budget: &Budget) -> Result<Option<Ordering>> {
        if self.0 == other.0 {
            return Ok(Some(Ordering::Equal));
        }
        if let (Some(g), Some(h)) = (self.as_short(), other.as_short()) {
            return g.compare_within(h, budget);
        }
        Workspace::run(budget, |work| {
            let mut holds = |viewer| -> Result<bool> {
                Ok(self.is_as_good_for(viewer, other, Player::Left, work)?
                    && self.is_as_good_for(viewer, other, Player::Right, work)?)
            };
            Ok(match (holds(Player::Left)?, holds(Player::Right)?) {
                (true, true) => Some(Ordering::Equal),
                (true, false) => Some(Ordering::Greater),
                (false, true) => Some(Ordering::Less),
                (false, false) => None,
            })
        })
    }

    /// Whether `viewer` does no worse with `self` than with `other`, if `favoured` wins endless play.
    fn is_as_good_for(
        self,
        viewer: Player,
        other: LoopyGame,
        favoured: Player,
        work: &mut Workspace<'_>,
    ) -> Result<bool> {
        if let (Some(own), Some(other)) = (self.0.side(favoured), other.0.side(favoured)) {
            let (own, other) = (work.id(own)?, work.id(other)?);
            return work.prefers(viewer, own, other);
        }
        let meter = &mut work.meter;
        let mut arena = |game: LoopyGame| {
            let game = game.0.side(favoured).map_or(game, LoopyGame::from);
            Arena::new(Cow::Owned(GameGraph::played(game, meter)?), meter)
        };
        let (own, other) = (arena(self)?, arena(other)?);
        let found = own.is_as_good_for(viewer, &other, favoured, usize::MAX, meter)?;
        Ok(found.expect("the passes are not limited")[0])
    }

    /// Whether the value is that of a stopper, so that its sides are equal. Short games are stoppers.
    ///
    /// # Errors
    /// Neither side was found, and no short game was found beside which this one is drawn, which
    /// would prove that it is no stopper; or the budget is spent.
    pub fn is_stopper(self, budget: &Budget) -> Result<bool> {
        if Player::BOTH.iter().any(|&player| self.0.side(player).is_some()) {
            return Ok(self.0.as_stopper().is_some());
        }
        let meter = &mut crate::Meter::new(budget, "games");
        let followers = Diagram::of(self.0, meter)?.games;
        let mut tests: Vec<Game> =
            followers.iter().filter_map(|&g| LoopyGame(g).as_short()).collect();
        let mut stops: Vec<Dyadic> =
            tests.iter().flat_map(|g| Player::BOTH.map(|player| g.stop(player))).collect();
        stops.sort_unstable();
        stops.dedup();
        tests.extend(stops.windows(2).map(|pair| Game::from((&pair[0] + &pair[1]).half())));
        let graph = GameGraph::played(self, meter)?;
        for test in std::iter::once(Game::ZERO).chain(tests) {
            let graph = graph.product(&GameGraph::played((-test).into(), meter)?, meter)?;
            if (GameGraph { graph, leaves: Vec::new() }).outcome(meter)?.as_outcome().is_none() {
                return Ok(false);
            }
        }
        let cause = "no stopper was found that equals this game, nor a proof that there is none";
        Err(Error::new(ErrorKind::NotSettled, cause))
    }
}

impl PartialEq for LoopyGame {
    fn eq(&self, other: &LoopyGame) -> bool {
        match (self.0, other.0) {
            (Handle::Sides(own), Handle::Sides(other)) => own == other,
            _ => self.partial_cmp(other) == Some(Ordering::Equal),
        }
    }
}

impl Eq for LoopyGame {}

impl PartialOrd for LoopyGame {
    fn partial_cmp(&self, other: &LoopyGame) -> Option<Ordering> {
        unlimited(|budget| self.compare_within(*other, budget))
    }
}
