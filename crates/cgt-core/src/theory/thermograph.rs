//! Thermographs, and the temperature and mean that are read from them.
//!
//! The Left wall of `G` at height `t` is the Left stop of `G` cooled by `t`. Below the mast it is
//! the best of the Right walls of the Left options, less `t`. An integer is a bare mast.

use std::fmt;

use hashbrown::HashMap;
use num_bigint::{BigInt, BigUint};

use super::followers::{is_hot, signed, split_integer, unlimited};
use super::trajectory::Trajectory;
use crate::{Budget, Dyadic, Error, Game, Meter, NumberUpStar, Player, Result, with_stack};

/// The two walls and the mast of a game, exactly, from height -1 upwards.
///
/// ```
/// use cgt_core::{Dyadic, Game, Player};
///
/// let switch = Game::new([Game::from(4)], [Game::from(1)]);
/// let thermograph = switch.thermograph();
/// assert_eq!(thermograph.temperature().to_string(), "3/2");
/// assert_eq!(thermograph.mean().to_string(), "5/2");
/// assert_eq!(thermograph.wall(Player::Left, 1)?, Dyadic::from(3));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Thermograph {
    /// Each player's own score, indexed by the player.
    walls: [Trajectory; 2],
    temperature: Dyadic,
}

/// A point at which a wall of a [`Thermograph`] starts, turns, or joins the mast.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Corner {
    /// The tax on each move.
    pub height: Dyadic,
    /// The stop of the game when cooled by that much.
    pub position: Dyadic,
}

impl Thermograph {
    /// The height at which the walls meet and the mast starts.
    pub fn temperature(&self) -> Dyadic {
        self.temperature.clone()
    }

    /// The position of the mast.
    pub fn mean(&self) -> Dyadic {
        self.position(Player::Left, &self.temperature)
    }

    /// The position of `player`'s wall at height `t`.
    ///
    /// # Errors
    /// `t` is below -1.
    pub fn wall(&self, player: Player, t: impl Into<Dyadic>) -> Result<Dyadic> {
        Ok(self.position(player, &checked_height(t.into())?))
    }

    /// The corners of `player`'s wall, from height -1 up to the foot of the mast.
    pub fn corners(&self, player: Player) -> Vec<Corner> {
        let below = self.walls[player as usize].corners().filter(|(t, _)| **t < self.temperature);
        below
            .map(|(t, score)| Corner { height: t.clone(), position: signed(player, score) })
            .chain([Corner { height: self.temperature(), position: self.mean() }])
            .collect()
    }

    pub(crate) fn position(&self, player: Player, t: &Dyadic) -> Dyadic {
        signed(player, self.walls[player as usize].at(t))
    }
}

impl fmt::Debug for Thermograph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right] = Player::BOTH.map(|player| self.corners(player));
        f.debug_struct("Thermograph").field("left", &left).field("right", &right).finish()
    }
}

fn checked_height(t: Dyadic) -> Result<Dyadic> {
    if t < -Dyadic::ONE {
        return Err(Error::invalid(format_args!("a thermograph starts at height -1, above {t}")));
    }
    Ok(t)
}

impl Game {
    /// How urgent it is to move: the height at which the walls of the thermograph meet.
    ///
    /// It is -1 for an integer, `-1/2^n` for an odd multiple of `1/2^n`, and 0 for a number plus a
    /// nonzero infinitesimal. The cost is one merge of walls for each option of each follower, where
    /// followers that differ by a number count once.
    ///
    /// ```
    /// # use cgt_core::{Dyadic, Game};
    /// let switch = Game::new([Game::from(5)], [Game::from(1)]);
    /// assert_eq!(switch.temperature(), Dyadic::from(2));
    /// assert_eq!(Game::UP.temperature(), Dyadic::ZERO);
    /// assert_eq!(Game::ONE.temperature(), Dyadic::from(-1));
    /// ```
    pub fn temperature(self) -> Dyadic {
        unlimited(|budget| self.temperature_within(budget))
    }

    /// [`Game::temperature`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn temperature_within(self, budget: &Budget) -> Result<Dyadic> {
        Thermography::new(Base::Zero).temperature(self, &mut Meter::new(budget, "followers"))
    }

    /// The number `m` for which `n` copies of the game stay within a fixed distance of `n * m`.
    ///
    /// It is the position of the mast, and costs as much as [`Game::temperature`].
    ///
    /// ```
    /// # use cgt_core::{Dyadic, Game};
    /// assert_eq!(Game::new([Game::from(5)], [Game::from(1)]).mean(), Dyadic::from(3));
    /// ```
    pub fn mean(self) -> Dyadic {
        unlimited(|budget| self.mean_within(budget))
    }

    /// [`Game::mean`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn mean_within(self, budget: &Budget) -> Result<Dyadic> {
        Thermography::new(Base::Zero).mean(self, &mut Meter::new(budget, "followers"))
    }

    /// The position of `player`'s wall at height `t`: that player's stop of the game cooled by `t`.
    ///
    /// It costs as much as [`Game::temperature`] if `t >= 0`, and as [`Game::thermograph`] if not.
    ///
    /// # Errors
    /// `t` is below -1.
    pub fn wall(self, player: Player, t: impl Into<Dyadic>) -> Result<Dyadic> {
        self.wall_within(player, t, &Budget::new())
    }

    /// [`Game::wall`] under a budget.
    ///
    /// # Errors
    /// `t` is below -1, or the budget is spent.
    pub fn wall_within(
        self,
        player: Player,
        t: impl Into<Dyadic>,
        budget: &Budget,
    ) -> Result<Dyadic> {
        let t = checked_height(t.into())?;
        let base = if t < Dyadic::ZERO { Base::MinusOne } else { Base::Zero };
        let meter = &mut Meter::new(budget, "followers");
        Ok(Thermography::new(base).thermograph(self, meter)?.position(player, &t))
    }

    /// Both walls and the mast.
    ///
    /// The cost is one merge of walls for each option of each follower, where followers that differ
    /// by an integer count once.
    pub fn thermograph(self) -> Thermograph {
        unlimited(|budget| self.thermograph_within(budget))
    }

    /// [`Game::thermograph`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn thermograph_within(self, budget: &Budget) -> Result<Thermograph> {
        Thermography::new(Base::MinusOne).thermograph(self, &mut Meter::new(budget, "followers"))
    }
}

/// The height from which walls are traced.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Base {
    /// From here up every number is a bare mast, so walls commute with adding any number.
    Zero,
    /// From here up walls commute with adding an integer.
    MinusOne,
}

/// The thermographs of the followers met so far, one for all translates and their negatives.
pub(super) struct Thermography {
    base: Base,
    index: HashMap<Game, usize>,
    traced: Vec<Thermograph>,
}

/// A game as `offset` plus or minus one whose thermograph is known.
struct Placed {
    offset: Dyadic,
    negated: bool,
    index: usize,
}

impl Thermography {
    pub(super) fn new(base: Base) -> Thermography {
        Thermography { base, index: HashMap::new(), traced: Vec::new() }
    }

    pub(super) fn temperature(&mut self, g: Game, meter: &mut Meter) -> Result<Dyadic> {
        if !is_hot(g) {
            return Ok(g.as_number().map_or(Dyadic::ZERO, |x| Dyadic::new(-1, x.exponent())));
        }
        let placed = self.place(g, meter)?;
        Ok(self.traced[placed.index].temperature())
    }

    pub(super) fn mean(&mut self, g: Game, meter: &mut Meter) -> Result<Dyadic> {
        if !is_hot(g) {
            return Ok(g.stop(Player::Left));
        }
        let Placed { offset, negated, index } = self.place(g, meter)?;
        let mean = self.traced[index].mean();
        Ok(if negated { offset - mean } else { offset + mean })
    }

    fn thermograph(mut self, g: Game, meter: &mut Meter) -> Result<Thermograph> {
        let Placed { offset, negated, index } = self.place(g, meter)?;
        let mut thermograph = self.traced.swap_remove(index);
        if negated {
            thermograph.walls.reverse();
        }
        for player in Player::BOTH {
            thermograph.walls[player as usize].shift(&signed(player, offset.clone()));
        }
        Ok(thermograph)
    }

    fn place(&mut self, g: Game, meter: &mut Meter) -> Result<Placed> {
        let (offset, rest) = match self.base {
            Base::Zero if is_hot(g) => g.centred(),
            Base::Zero => (g.stop(Player::Left), Game::ZERO),
            Base::MinusOne => split_integer(with_the_same_walls(g)),
        };
        for negated in [false, true] {
            if let Some(&index) = self.index.get(&if negated { -rest } else { rest }) {
                return Ok(Placed { offset, negated, index });
            }
        }
        let thermograph = with_stack(|| self.trace(rest, meter))?;
        self.index.insert(rest, self.traced.len());
        self.traced.push(thermograph);
        Ok(Placed { offset, negated: false, index: self.traced.len() - 1 })
    }

    fn trace(&mut self, g: Game, meter: &mut Meter) -> Result<Thermograph> {
        meter.advance(1)?;
        if self.base == Base::Zero && g == Game::ZERO {
            let walls = [Trajectory::upright(), Trajectory::upright()];
            return Ok(Thermograph { walls, temperature: Dyadic::ZERO });
        }
        if let Some(x) = g.as_number() {
            let walls = [Trajectory::of_number(&x, meter)?, Trajectory::of_number(&-&x, meter)?];
            return Ok(Thermograph { walls, temperature: Dyadic::new(-1, x.exponent()) });
        }
        let left = self.scaffold(g, Player::Left, meter)?;
        let right = self.scaffold(g, Player::Right, meter)?;
        let temperature = left.meeting(&right);
        let mut walls = [left, right];
        walls.iter_mut().for_each(|wall| wall.raise_mast(&temperature));
        Ok(Thermograph { walls, temperature })
    }

    /// The best score of `player` at each tax, if made to move.
    fn scaffold(&mut self, g: Game, player: Player, meter: &mut Meter) -> Result<Trajectory> {
        let mut best: Option<Trajectory> = None;
        for option in g.raw_options(player) {
            let Placed { offset, negated, index } = self.place(option, meter)?;
            let replier = if negated { player } else { player.opponent() };
            let score =
                self.traced[index].walls[replier as usize].before_move(&signed(player, offset));
            meter.spend(score.len() as u64)?;
            best = Some(match best {
                Some(best) => best.max(&score),
                None => score,
            });
        }
        Ok(best.expect("a game that is not a number has options for both players"))
    }
}

/// The simplest game with the thermograph of `g`, if that is a number plus ups plus a nimber.
///
/// By induction `x*n` has the walls of `x*`, and each `{x | x^n*m}` has those of `x^`.
fn with_the_same_walls(g: Game) -> Game {
    let Some(NumberUpStar { number, ups, nimber }) = g.as_number_up_star() else { return g };
    let one = BigUint::from(1u8);
    let starred = match *ups.magnitude() == BigUint::ZERO {
        true => nimber != BigUint::ZERO,
        false => *ups.magnitude() == one && nimber == one,
    };
    let ups = BigInt::from_biguint(ups.sign(), one);
    Game::from(NumberUpStar { number, ups, nimber: u8::from(starred).into() })
}
