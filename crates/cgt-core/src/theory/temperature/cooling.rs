//! Cooling and freezing: a tax on each move, for as long as the players want to move.

use super::operator::{Operator, Recursion};
use super::thermography::Thermography;
use crate::value::followers::{is_hot, split_integer, unlimited};
use crate::{Budget, Dyadic, Engine, Error, Game, Result};

impl Game {
    /// The game with a tax of `t` on each move: `{G^L_t - t | G^R_t + t}` up to the temperature, and
    /// the mean above it. At its temperature a game keeps its infinitesimal.
    ///
    /// For `t >= 0` the cost is one canonical form for each follower, where followers that differ
    /// by a number count once.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// let g: Game = "{4|2||-2}".parse()?;
    /// assert_eq!(g.cool(1)?.to_string(), "{2*|-1}");
    /// assert_eq!(g.cool(3)?.to_string(), "1/2");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// `t` is not above -1; or it is negative, and the game holds a multiple of up or a nimber past
    /// the limits of [`Game::heat`].
    pub fn cool(self, t: impl Into<Dyadic>) -> Result<Game> {
        self.cool_within(t, &Budget::new())
    }

    /// [`Game::cool`] under a budget.
    ///
    /// # Errors
    /// Those of [`Game::cool`], or the budget is spent.
    pub fn cool_within(self, t: impl Into<Dyadic>, budget: &Budget) -> Result<Game> {
        let t = t.into();
        if t <= -Dyadic::ONE {
            let cause = format!("a game can be cooled only by a number above -1, not by {t}");
            return Err(Error::invalid(cause));
        }
        Engine::run(budget, |engine| cool(self, t, Thermography::for_masts(), engine))
    }

    /// The game cooled by its own temperature: its mean plus an infinitesimal. A number freezes to
    /// itself. It costs as much as [`Game::cool`].
    ///
    /// ```
    /// # use cgt_core::Game;
    /// assert_eq!("{3|1}".parse::<Game>()?.freeze().to_string(), "2*");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Panics
    /// If memory runs out.
    pub fn freeze(self) -> Game {
        unlimited(|budget| self.freeze_within(budget))
    }

    /// [`Game::freeze`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn freeze_within(self, budget: &Budget) -> Result<Game> {
        Engine::run(budget, |engine| {
            let mut thermography = Thermography::for_masts();
            let t = thermography.temperature(self, engine.meter())?.max(Dyadic::ZERO);
            cool(self, t, thermography, engine)
        })
    }
}

fn cool(g: Game, t: Dyadic, thermography: Thermography, engine: &mut Engine) -> Result<Game> {
    if t == Dyadic::ZERO {
        return Ok(g);
    }
    let bonus = -Game::from(t.clone());
    Recursion::new(Cooling { t, thermography }, vec![bonus]).apply(g, engine)
}

struct Cooling {
    t: Dyadic,
    thermography: Thermography,
}

impl Operator for Cooling {
    const ADDITIVE: bool = true;

    fn base_case(&mut self, g: Game, engine: &mut Engine) -> Result<Option<Game>> {
        let meter = engine.meter();
        if (self.t < Dyadic::ZERO && is_hot(g))
            || self.t <= self.thermography.temperature(g, meter)?
        {
            return Ok(None);
        }
        Ok(Some(self.thermography.mean(g, meter)?.into()))
    }

    fn split(&self, g: Game) -> (Game, Game) {
        // Only the integers are fixed by every negative tax.
        let (number, rest) = if self.t < Dyadic::ZERO { split_integer(g) } else { g.centred() };
        (number.into(), rest)
    }
}
