//! Infinitesimal and all-small games, and the atomic weight that measures them in ups.

use hashbrown::HashMap;
use num_bigint::BigUint;
use num_traits::Signed;

use crate::value::engine::distinguishable_nimbers;
use crate::value::followers::{all_shapes, by_sides, short_text, signed, unlimited};
use crate::{Budget, Dyadic, Engine, Error, Game, Meter, NumberUpStar, Player, Result, with_stack};

impl Game {
    /// Whether the game lies between all negative and all positive numbers: both stops are 0.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// assert!(Game::STAR.is_infinitesimal() && Game::ZERO.is_infinitesimal());
    /// assert!(!Game::ONE.is_infinitesimal());
    /// ```
    pub fn is_infinitesimal(self) -> bool {
        Player::BOTH.into_iter().all(|player| self.stop(player) == Dyadic::ZERO)
    }

    /// Whether in every follower either both players can move or neither can. Such games are also
    /// called dicotic. It takes one pass over the followers.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// assert!(Game::UP.is_all_small());
    /// assert!(!"Tiny(2)".parse::<Game>()?.is_all_small());
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Panics
    /// If memory runs out.
    pub fn is_all_small(self) -> bool {
        unlimited(|budget| {
            all_shapes(self, &mut Meter::new(budget, "followers"), Game::is_infinitesimal)
        })
    }

    /// The number of ups that an infinitesimal is most like, itself a game. It is additive; Left
    /// wins going first if it is at least 1, and outright if it is at least 2.
    ///
    /// Every all-small game has one. Another game has the weight `w` if it differs from `w` copies
    /// of `^` by more than `v` and less than `^`, each plus a remote star. The calculus, with weight 0
    /// for a number, gives the only candidate.
    ///
    /// The cost is one canonical form and two comparisons for each follower. For a game that is not
    /// all-small, add a [Norton product](Game::norton_product) and two comparisons.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// assert_eq!("^3*2".parse::<Game>()?.atomic_weight()?, Game::from(3));
    /// assert_eq!("{^^*|v*}".parse::<Game>()?.atomic_weight()?.to_string(), "1/2");
    /// assert_eq!("^ + Tiny(1)".parse::<Game>()?.atomic_weight()?, Game::ONE);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The game has no atomic weight.
    pub fn atomic_weight(self) -> Result<Game> {
        self.atomic_weight_within(&Budget::new())
    }

    /// [`Game::atomic_weight`] under a budget.
    ///
    /// # Errors
    /// The game has no atomic weight, or the budget is spent.
    pub fn atomic_weight_within(self, budget: &Budget) -> Result<Game> {
        let refusal = |cause: &str| {
            Error::invalid(format_args!("{} has no atomic weight: {cause}", short_text(self)))
        };
        if !self.is_infinitesimal() {
            return Err(refusal("it is not infinitesimal"));
        }
        let budget = &budget.clone().started();
        let (weight, is_all_small) = Engine::run(budget, |engine| {
            let remote_star = remote_star(self, engine.meter())?;
            let weight = Weights { remote_star, known: HashMap::new() }.of(self, engine)?;
            Ok((weight, all_shapes(self, engine.meter(), Game::is_infinitesimal)?))
        })?;
        if is_all_small {
            return Ok(weight);
        }
        let rest = self.add_within(-weight.norton_product_within(Game::UP, budget)?, budget)?;
        Engine::run(budget, |engine| {
            let bound = Game::UP + remote_star(rest, engine.meter())?;
            match engine.le(rest, bound)? && engine.le(-bound, rest)? {
                true => Ok(weight),
                false => Err(refusal("it is not close to any multiple of ^")),
            }
        })
    }
}

/// A nimber that is remote for `g`: larger than any that its followers can tell from the rest.
fn remote_star(g: Game, meter: &mut Meter) -> Result<Game> {
    let (mut telling, _) = distinguishable_nimbers(vec![g.shape], meter)?;
    Ok(Game::nimber(telling.pop_last().unwrap_or_default() + 1u8))
}

/// The least odd `n` such that no follower of `g` is a nimber above `*n`, if `g` is all-small.
pub(super) fn largest_nimber(g: Game, meter: &mut Meter) -> Result<Option<BigUint>> {
    let mut largest = BigUint::ZERO;
    let all_small = all_shapes(g, meter, |follower| {
        if let Some(parts) = follower.as_number_up_star().filter(|parts| parts.nimber > largest) {
            largest = parts.nimber;
        }
        follower.is_infinitesimal()
    })?;
    // Each up on the way down from `^n*m` flips the last bit of the nimber.
    largest.set_bit(0, true);
    Ok(all_small.then_some(largest))
}

/// The atomic weight calculus of Conway and Norton.
struct Weights {
    remote_star: Game,
    known: HashMap<Game, Game>,
}

impl Weights {
    fn of(&mut self, g: Game, engine: &mut Engine) -> Result<Game> {
        engine.meter().spend(1)?;
        if let Some(NumberUpStar { number, ups, .. }) = g.as_number_up_star() {
            // Beside a number of the other sign, the calculus gives all counts of ups one weight.
            let is_opposed = &number * Dyadic::from(ups.clone()) < Dyadic::ZERO;
            return Ok(if is_opposed { -ups.signum() } else { ups }.into());
        }
        if let Some(&weight) = self.known.get(&g) {
            return Ok(weight);
        }
        let weight = with_stack(|| self.of_options(g, engine))?;
        self.known.extend([(g, weight), (-g, -weight)]);
        Ok(weight)
    }

    fn of_options(&mut self, g: Game, engine: &mut Engine) -> Result<Game> {
        let sides = by_sides(|player| {
            let two = signed(player, Game::from(2));
            g.raw_options(player).map(|option| Ok(self.of(option, engine)? - two)).collect()
        })?;
        let guess = engine.make(&sides[0], &sides[1])?;
        if guess.as_integer().is_none() {
            return Ok(guess);
        }
        // Whoever beats a remote star gets the best integer that the opponent's options leave.
        for player in Player::BOTH {
            if engine.le(self.remote_star, signed(player, g))? {
                let bounds = sides[player.opponent() as usize].iter();
                let best = bounds
                    .map(|&bound| greatest_integer_less_or_confused(signed(player, bound)))
                    .min();
                return Ok(signed(player, best.expect("it is not a number").into()));
            }
        }
        Ok(Game::ZERO)
    }
}

/// The greatest integer that is less than `g` or confused with it.
fn greatest_integer_less_or_confused(g: Game) -> Dyadic {
    let stop = g.stop(Player::Left);
    if stop.is_integer() && g.favours(Player::Left) { stop } else { (stop.ceil() - 1u8).into() }
}
