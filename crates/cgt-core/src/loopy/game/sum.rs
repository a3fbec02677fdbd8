//! Sums and negatives. The graph of a sum is the product of the two graphs, and
//!
//! ```text
//! (S & T) + (U & V) = upsum(S,U) & downsum(T,V)        -(S & T) = -T & -S
//! ```

use std::ops::{Add, Neg, Sub};

use num_bigint::{BigInt, Sign};

use super::{GameGraph, Handle, LoopyGame};
use crate::loopy::sides::Sides;
use crate::loopy::stopper::{Stopper, Workspace};
use crate::value::followers::unlimited;
use crate::{Budget, Game, Player, Result};

/// The graph of `g + h`. Where both are short, it is cut off at their sum.
fn product(g: Handle, h: Handle, work: &mut Workspace<'_>) -> Result<GameGraph> {
    let (engine, mut moved) = (&mut *work.engine, Vec::new());
    GameGraph::explore([g, h], &work.meter, |pair, player, options| {
        let short = pair.map(|part| LoopyGame(part).as_short());
        if let [Some(g), Some(h)] = short {
            return Ok(Some([Stopper::Short(engine.add(g, h)?); 2]));
        }
        for part in 0..2 {
            let other = pair[1 - part];
            if short[part] == Some(Game::ZERO)
                && let Handle::Sides(sides) = other
            {
                return Ok(Some(sides));
            }
            // Number translation: beside a stopper that is no number, nobody need move in a number.
            if !(short[part].is_some_and(Game::is_number) && other.as_stopper().is_some()) {
                pair[part].list_options(player, &mut moved)?;
                options.extend(moved.drain(..).map(|to| [[to, other], [other, to]][part]));
            }
        }
        Ok(None)
    })
}

fn add(g: LoopyGame, h: LoopyGame, work: &mut Workspace<'_>) -> Result<LoopyGame> {
    let is_extreme = |game: LoopyGame| {
        Player::BOTH
            .into_iter()
            .any(|player| game.0.as_stopper() == Some(Stopper::best_for(player)))
    };
    // `on` and `off` absorb a short game, however many followers it has.
    for (extreme, other) in [(g, h), (h, g)] {
        if other.as_short().is_some() && is_extreme(extreme) {
            return Ok(extreme);
        }
    }
    // For two stoppers, one graph gives both sides.
    if (g.0.as_stopper().is_none() || h.0.as_stopper().is_none())
        && let Some(onside) = side_of_sum(g, h, Player::Left, work)?
        && let Some(offside) = side_of_sum(g, h, Player::Right, work)?
    {
        return Ok(LoopyGame(Handle::Sides([onside, offside])));
    }
    product(g.0, h.0, work)?.value(work)
}

/// The side of `g + h` that favours `player`, if it is found from the same sides of `g` and `h`.
fn side_of_sum(
    g: LoopyGame,
    h: LoopyGame,
    player: Player,
    work: &mut Workspace<'_>,
) -> Result<Option<Stopper>> {
    let sides = [g, h].map(|game| game.0.side(player));
    if sides.contains(&Some(Stopper::best_for(player))) {
        return Ok(Some(Stopper::best_for(player)));
    }
    let [Some(g), Some(h)] = sides.map(|side| side.map(LoopyGame::from)) else { return Ok(None) };
    let graph = product(g.0, h.0, work)?;
    Ok(Sides::new(&graph, &mut work.meter)?.find(player, 1, work)?[0])
}

/// The negative of a stopper or of an unsolved graph, by exchanging the players in it.
fn mirror(game: Handle, work: &mut Workspace<'_>) -> Result<LoopyGame> {
    let meter = work.meter.clone();
    let graph = GameGraph::explore(game, &meter, |game, player, options| match game {
        Handle::Sides([onside, offside]) if onside != offside => {
            Ok(Some([negative(offside, work)?, negative(onside, work)?]))
        }
        Handle::Sides([Stopper::Short(game), _]) => Ok(Some([Stopper::Short(-game); 2])),
        _ => game.list_options(player.opponent(), options).map(|()| None),
    })?;
    graph.value(work)
}

fn negative(stopper: Stopper, work: &mut Workspace<'_>) -> Result<Stopper> {
    let negative = mirror(LoopyGame::from(stopper).0, work)?;
    Ok(negative.0.as_stopper().expect("the negative of a stopper is a stopper"))
}

impl LoopyGame {
    /// `self + other` under a budget.
    ///
    /// # Errors
    /// The budget is spent, or a short follower has too many followers.
    ///
    /// # Cost
    /// It simplifies the product of the two graphs. Adding a number to a stopper is linear.
    pub fn add_within(self, other: LoopyGame, budget: &Budget) -> Result<LoopyGame> {
        match (self.as_short(), other.as_short()) {
            (Some(g), Some(h)) => g.add_within(h, budget).map(LoopyGame::from),
            _ => Workspace::run(budget, |work| add(self, other, work)),
        }
    }

    /// `-self` under a budget: the players change roles.
    ///
    /// # Errors
    /// As [`LoopyGame::add_within`].
    pub fn neg_within(self, budget: &Budget) -> Result<LoopyGame> {
        match self.as_short() {
            Some(game) => Ok((-game).into()),
            None => Workspace::run(budget, |work| mirror(self.0, work)),
        }
    }

    /// The sum of `count` copies, or of `-count` copies of the negative.
    ///
    /// # Errors
    /// As [`LoopyGame::add_within`].
    pub fn times_within(self, count: impl Into<BigInt>, budget: &Budget) -> Result<LoopyGame> {
        let count = count.into();
        if let Some(game) = self.as_short() {
            return game.times_within(count, budget).map(LoopyGame::from);
        }
        Workspace::run(budget, |work| {
            let game = if count.sign() == Sign::Minus { mirror(self.0, work)? } else { self };
            (0..count.bits()).rev().try_fold(LoopyGame::default(), |sum, place| {
                let double = add(sum, sum, work)?;
                if count.magnitude().bit(place) { add(double, game, work) } else { Ok(double) }
            })
        })
    }

    /// The onside of `self + other`.
    ///
    /// # Errors
    /// Those of [`LoopyGame::add_within`] and of [`LoopyGame::onside`].
    pub fn upsum(self, other: LoopyGame, budget: &Budget) -> Result<LoopyGame> {
        self.one_sided_sum(other, Player::Left, budget)
    }

    /// The offside of `self + other`.
    ///
    /// # Errors
    /// As [`LoopyGame::upsum`].
    pub fn downsum(self, other: LoopyGame, budget: &Budget) -> Result<LoopyGame> {
        self.one_sided_sum(other, Player::Right, budget)
    }

    fn one_sided_sum(self, other: LoopyGame, player: Player, budget: &Budget) -> Result<LoopyGame> {
        Workspace::run(budget, |work| {
            let side = match side_of_sum(self, other, player, work)? {
                None => product(self.0, other.0, work)?.value(work)?.0.side(player),
                found => found,
            };
            side.map(LoopyGame::from).ok_or_else(|| super::not_found(player))
        })
    }

    /// The degree of loopiness of a stopper: the upsum of it and its negative. It is 0 exactly for
    /// the short games.
    ///
    /// ```
    /// # use cgt_core::{Budget, loopy::LoopyGame};
    /// assert_eq!(LoopyGame::off().degree(&Budget::new())?, LoopyGame::on());
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The game is not a stopper, or as [`LoopyGame::upsum`].
    pub fn degree(self, budget: &Budget) -> Result<LoopyGame> {
        self.stopper("a game with a degree")?;
        let budget = &budget.clone().started();
        self.upsum(self.neg_within(budget)?, budget)
    }
}

impl Add for LoopyGame {
    type Output = LoopyGame;

    fn add(self, other: LoopyGame) -> LoopyGame {
        unlimited(|budget| self.add_within(other, budget))
    }
}

impl Neg for LoopyGame {
    type Output = LoopyGame;

    fn neg(self) -> LoopyGame {
        unlimited(|budget| self.neg_within(budget))
    }
}

impl Sub for LoopyGame {
    type Output = LoopyGame;

    fn sub(self, other: LoopyGame) -> LoopyGame {
        self + -other
    }
}

impl std::iter::Sum for LoopyGame {
    fn sum<I: Iterator<Item = LoopyGame>>(games: I) -> LoopyGame {
        games.fold(LoopyGame::default(), Add::add)
    }
}
