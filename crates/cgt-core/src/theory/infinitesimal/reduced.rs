//! The reduced canonical form: the simplest game that differs from a given one by an infinitesimal.
//!
//! By the theorem of Grossman and Siegel it is found as the canonical form is, with the order taken
//! up to infinitesimals, once every follower whose stops agree has been replaced by that number.

use hashbrown::HashMap;

use crate::value::followers::{all_shapes, is_hot, signed, unlimited};
use crate::{Budget, Dyadic, Engine, Game, Player, Result, with_stack};

impl Game {
    /// The reduced canonical form: the simplest game infinitesimally close to this one.
    ///
    /// It compares the options of each follower in pairs, and builds no sums.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// assert_eq!("{3*|1^}".parse::<Game>()?.reduced().to_string(), "{3|1}");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Panics
    /// If memory runs out.
    pub fn reduced(self) -> Game {
        unlimited(|budget| self.reduced_within(budget))
    }

    /// [`Game::reduced`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn reduced_within(self, budget: &Budget) -> Result<Game> {
        Engine::run(budget, |engine| self.reduced_by(engine))
    }

    pub(crate) fn reduced_by(self, engine: &mut Engine) -> Result<Game> {
        let mut digits = 0;
        all_shapes(self, engine.meter(), |follower| {
            let [left, right] = Player::BOTH.map(|player| follower.stop(player).exponent());
            digits = digits.max(left).max(right);
            true
        })?;
        // One more digit for the centres, which are halfway between stops.
        let epsilon = Dyadic::new(1, digits + 2).into();
        Reduction { epsilon, known: HashMap::new() }.of(self, engine)
    }
}

struct Reduction {
    /// A positive number below every positive stop of a difference of followers.
    epsilon: Game,
    known: HashMap<Game, Game>,
}

impl Reduction {
    fn of(&mut self, g: Game, engine: &mut Engine) -> Result<Game> {
        engine.meter().spend(1)?;
        let (centre, centred) = g.centred();
        if !is_hot(g) {
            return Ok(centre.into());
        }
        if let Some(&reduced) = self.known.get(&centred) {
            return Ok(reduced + Game::from(centre));
        }
        let reduced = with_stack(|| self.of_options(centred, engine))?;
        self.known.extend([(centred, reduced), (-centred, -reduced)]);
        Ok(reduced + Game::from(centre))
    }

    fn of_options(&mut self, g: Game, engine: &mut Engine) -> Result<Game> {
        let mut sides = [Vec::new(), Vec::new()];
        for player in Player::BOTH {
            for option in g.raw_options(player) {
                let option = self.of(option, engine)?;
                self.insert(&mut sides[player as usize], option, player, engine)?;
            }
        }
        // As close to `g` as the answer is, and much cheaper to compare with.
        let near = engine.make(&sides[0], &sides[1])?;
        for player in Player::BOTH {
            let side = &mut sides[player as usize];
            let mut pending: Vec<Game> = near.raw_options(player).collect();
            side.clear();
            while let Some(option) = pending.pop() {
                match self.reversal(option, near, player, engine)? {
                    Some(reply) => pending.extend(hot_options(reply, player)),
                    None => self.insert(side, option, player, engine)?,
                }
            }
        }
        engine.make(&sides[0], &sides[1])
    }

    /// Whether `a` is no better for `player` than `b`, up to an infinitesimal.
    fn nearly_worse(&self, a: Game, b: Game, player: Player, engine: &mut Engine) -> Result<bool> {
        engine.meter().spend(1)?;
        engine.le(signed(player, a), signed(player, b) + self.epsilon)
    }

    /// Adds `option` to `side`, keeping only what is not nearly dominated.
    fn insert(
        &self,
        side: &mut Vec<Game>,
        option: Game,
        player: Player,
        engine: &mut Engine,
    ) -> Result<()> {
        for index in (0..side.len()).rev() {
            if self.nearly_worse(option, side[index], player, engine)? {
                return Ok(());
            }
            if self.nearly_worse(side[index], option, player, engine)? {
                side.swap_remove(index);
            }
        }
        side.push(option);
        Ok(())
    }

    /// The opponent's reply through which `player`'s `option` of `g` nearly reverses.
    fn reversal(
        &self,
        option: Game,
        g: Game,
        player: Player,
        engine: &mut Engine,
    ) -> Result<Option<Game>> {
        for reply in hot_options(option, player.opponent()) {
            if self.nearly_worse(reply, g, player, engine)? {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }
}

/// The options of a reduced game. Whatever a move in a number leads to would be dominated.
fn hot_options(g: Game, player: Player) -> impl Iterator<Item = Game> {
    is_hot(g).then(|| g.raw_options(player)).into_iter().flatten()
}
