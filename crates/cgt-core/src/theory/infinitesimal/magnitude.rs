//! Whether one game is infinitesimal with respect to another.
//!
//! For `G > 0` the multiples `n.G` increase. So if one of finitely many options wins for infinitely
//! many `n`, it wins for all, and the definition of order gives two equivalences:
//!
//! - `K >= n.G` for all `n` exactly if each `K^R` and each `K - G^L` is `<= n.G` for no `n`;
//! - `K <= n.G` for no `n` exactly if some `K^L` or some `K - G^R` is `>= n.G` for all `n`.
//!
//! A set of such claims that holds for `n = 0` and is closed under these rules is true, by
//! induction on `n` and then on the birthday of `K`. The search alternates between such a set and a
//! multiple that refutes the claim.

use hashbrown::HashMap;

use crate::theory::temperature::thermography::Thermography;
use crate::value::followers::{options_to_expand, short_text};
use crate::{Budget, Dyadic, Engine, Error, ErrorKind, Game, Outcome, Player, Result, with_stack};

/// The search gives up at `2^ROUNDS` copies, past which few sums are feasible.
const ROUNDS: u32 = 16;

impl Game {
    /// Whether every multiple of this game lies strictly between `-other` and `other`.
    ///
    /// Either answer is proved: `false` by a multiple, `true` by an induction over all of them.
    /// The cost is that of the multiples tried, which double in each round.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// let (smaller, larger): (Game, Game) = ("Tiny(2)".parse()?, "Tiny(1)".parse()?);
    /// assert!(smaller.is_infinitesimal_beside(larger)?);
    /// assert!(!larger.is_infinitesimal_beside(larger.times(100))?);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// `other` is not positive, or this game is confused with 0. [`ErrorKind::NotSettled`] if 65,536
    /// copies are below `other` and no induction was found.
    pub fn is_infinitesimal_beside(self, other: Game) -> Result<bool> {
        self.is_infinitesimal_beside_within(other, &Budget::new())
    }

    /// [`Game::is_infinitesimal_beside`] under a budget.
    ///
    /// # Errors
    /// Those of [`Game::is_infinitesimal_beside`], or the budget is spent.
    pub fn is_infinitesimal_beside_within(self, other: Game, budget: &Budget) -> Result<bool> {
        if other.outcome() != Outcome::Left {
            let other = short_text(other);
            let cause = format!("the game to measure by must be positive, unlike {other}");
            return Err(Error::invalid(cause));
        }
        let size = match self.outcome() {
            Outcome::Previous => return Ok(true),
            Outcome::Left => self,
            Outcome::Right => -self,
            Outcome::Next => {
                let cause = format!("{} is confused with 0, so it has no size", short_text(self));
                return Err(Error::invalid(cause));
            }
        };
        Engine::run(budget, |engine| bounds_all_multiples(other, size, engine))
    }
}

fn bounds_all_multiples(bound: Game, g: Game, engine: &mut Engine) -> Result<bool> {
    let mut thermography = Thermography::for_masts();
    if thermography.mean(g, engine.meter())? > Dyadic::ZERO {
        return Ok(false);
    }
    let max_stop = thermography.temperature(g, engine.meter())?;
    let mut multiple = g;
    for round in 0..=ROUNDS {
        // Some multiple of up exceeds any infinitesimal.
        if !engine.le(multiple, bound)?
            || bound.is_infinitesimal() && engine.le(Game::UP, multiple)?
        {
            return Ok(false);
        }
        let max_stop = max_stop.clone();
        let mut proof = Proof { g, multiple, max_stop, assumed: Vec::new(), tried: HashMap::new() };
        if proof.prove(Claim { game: bound, first: Player::Right }, 2 * round + 2, engine)? {
            return Ok(true);
        }
        multiple = engine.add(multiple, multiple)?;
    }
    let cause = format!("{} copies stay below, but no proof for all was found", 1 << ROUNDS);
    Err(Error::new(ErrorKind::NotSettled, cause))
}

/// That Left wins `game - n.G` for all `n` when `first` starts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Claim {
    game: Game,
    first: Player,
}

struct Proof {
    g: Game,
    /// Claims that fail for this multiple are not pursued. The rest hold for `n = 0`.
    multiple: Game,
    /// By the mean value theorem no multiple has a stop above this.
    max_stop: Dyadic,
    /// The claims being proved, and those that follow from them.
    assumed: Vec<Claim>,
    /// For each claim so far, `true` if it is assumed and `false` if it has failed.
    tried: HashMap<Claim, bool>,
}

impl Proof {
    /// Tries to prove `claim` along lines of play that move in at most `copies` copies of `G`.
    fn prove(&mut self, claim: Claim, copies: u32, engine: &mut Engine) -> Result<bool> {
        engine.meter().spend(1)?;
        let Claim { game, first } = claim;
        if game.stop(first) > self.max_stop {
            return Ok(true);
        }
        if let Some(&holds) = self.tried.get(&claim) {
            return Ok(holds);
        }
        let plausible = match first {
            Player::Right => engine.le(self.multiple, game)?,
            Player::Left => !engine.le(game, self.multiple)?,
        };
        let mark = self.assumed.len();
        self.assumed.push(claim);
        self.tried.insert(claim, true);
        let holds = plausible && with_stack(|| self.prove_by_options(claim, copies, engine))?;
        if !holds {
            for dependent in self.assumed.drain(mark..) {
                self.tried.remove(&dependent);
            }
            self.tried.insert(claim, false);
        }
        Ok(holds)
    }

    /// Whether some move of Left's, or every move of Right's, leads to a claim that holds.
    fn prove_by_options(&mut self, claim: Claim, copies: u32, engine: &mut Engine) -> Result<bool> {
        let (mover, next) = (claim.first, claim.first.opponent());
        let decisive = mover == Player::Left;
        for game in options_to_expand(claim.game, mover)? {
            if self.prove(Claim { game, first: next }, copies, engine)? == decisive {
                return Ok(decisive);
            }
        }
        for option in options_to_expand(self.g, next)? {
            let after = Claim { game: engine.add(claim.game, -option)?, first: next };
            // This move uses up a copy, so the induction hypothesis applies to any claim made so far.
            let holds = self.is_implied(after, engine)?
                || copies > 0 && self.prove(after, copies - 1, engine)?;
            if holds == decisive {
                return Ok(decisive);
            }
        }
        Ok(!decisive)
    }

    fn is_implied(&self, claim: Claim, engine: &mut Engine) -> Result<bool> {
        for known in self.assumed.iter().filter(|known| known.first == claim.first) {
            engine.meter().spend(1)?;
            if engine.le(known.game, claim.game)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
