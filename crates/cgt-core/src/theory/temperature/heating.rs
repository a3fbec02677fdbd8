//! Heating, overheating and the Norton product: a bonus for each move.

use super::operator::{Operator, Recursion};
use crate::value::followers::{short_text, split_integer};
use crate::{Budget, Engine, Error, Game, Outcome, Player, Result};

impl Game {
    /// The game with a bonus of `t` for each move: `{heat(G^L) + t | heat(G^R) - t}`. Numbers are
    /// fixed. The result can be exponentially larger than the game.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// assert_eq!(Game::UP.heat(Game::ONE)?.to_string(), "{1||0|-2}");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// A follower has more than 100,000 ups or a nimber above `*4096`, so its image is too large.
    pub fn heat(self, t: Game) -> Result<Game> {
        self.heat_within(t, &Budget::new())
    }

    /// [`Game::heat`] under a budget.
    ///
    /// # Errors
    /// Those of [`Game::heat`], or the budget is spent.
    pub fn heat_within(self, t: Game, budget: &Budget) -> Result<Game> {
        if t == Game::ZERO {
            return Ok(self);
        }
        Engine::run(budget, |engine| Recursion::new(Heating, vec![t]).apply(self, engine))
    }

    /// Overheating from `s` to `t`: the integer `n` becomes `n` copies of `s`, and any other game
    /// `{overheat(G^L) + t | overheat(G^R) - t}`. The result can be exponentially larger.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// let half: Game = "1/2".parse()?;
    /// assert_eq!(half.overheat("1*".parse()?, Game::ONE)?.to_string(), "{1|*}");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`Game::heat`].
    pub fn overheat(self, s: Game, t: Game) -> Result<Game> {
        self.overheat_within(s, t, &Budget::new())
    }

    /// [`Game::overheat`] under a budget.
    ///
    /// # Errors
    /// Those of [`Game::heat`], or the budget is spent.
    pub fn overheat_within(self, s: Game, t: Game, budget: &Budget) -> Result<Game> {
        let mut overheating = Recursion::new(Scaling::<false> { unit: s }, vec![t]);
        Engine::run(budget, |engine| overheating.apply(self, engine))
    }

    /// Norton's product, `self` copies of `unit`: for an integer just that, and otherwise
    /// `{G^L.U + (U + I) | G^R.U - (U + I)}` over the incentives `I` of the unit.
    ///
    /// It is additive and keeps order. The result can be exponentially larger than the factors.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// let half_up = "1/2".parse::<Game>()?.norton_product(Game::UP)?;
    /// assert_eq!(half_up + half_up, Game::UP);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The unit is not positive; or those of [`Game::heat`] and [`Game::incentives`].
    pub fn norton_product(self, unit: Game) -> Result<Game> {
        self.norton_product_within(unit, &Budget::new())
    }

    /// [`Game::norton_product`] under a budget.
    ///
    /// # Errors
    /// Those of [`Game::norton_product`], or the budget is spent.
    pub fn norton_product_within(self, unit: Game, budget: &Budget) -> Result<Game> {
        if unit.outcome() != Outcome::Left {
            let unit = short_text(unit);
            let cause = format!("the unit of a Norton product must be positive, unlike {unit}");
            return Err(Error::invalid(cause));
        }
        if unit == Game::ONE {
            return Ok(self);
        }
        Engine::run(budget, |engine| {
            if let Some(n) = self.as_integer() {
                return engine.times(unit, &n);
            }
            let mut bonuses = Vec::new();
            for player in Player::BOTH {
                for incentive in unit.incentives_within(player, engine.meter().budget())? {
                    bonuses.push(engine.add(unit, incentive)?);
                }
            }
            bonuses.dedup();
            Recursion::new(Scaling::<true> { unit }, bonuses).apply(self, engine)
        })
    }
}

struct Heating;

impl Operator for Heating {
    const ADDITIVE: bool = false;

    fn base_case(&mut self, g: Game, _: &mut Engine) -> Result<Option<Game>> {
        Ok(g.is_number().then_some(g))
    }

    fn split(&self, g: Game) -> (Game, Game) {
        let (number, rest) = g.centred();
        (number.into(), rest)
    }
}

/// An operator that sends the integer `n` to `n` copies of `unit`.
struct Scaling<const ADDITIVE: bool> {
    unit: Game,
}

impl<const ADDITIVE: bool> Operator for Scaling<ADDITIVE> {
    const ADDITIVE: bool = ADDITIVE;

    fn base_case(&mut self, g: Game, engine: &mut Engine) -> Result<Option<Game>> {
        g.as_integer().map(|n| engine.times(self.unit, &n)).transpose()
    }

    fn split(&self, g: Game) -> (Game, Game) {
        let Some(unit) = self.unit.as_number() else { return (Game::ZERO, g) };
        let (whole, rest) = split_integer(g);
        ((whole * unit).into(), rest)
    }
}
