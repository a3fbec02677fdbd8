//! Thermographs, and the temperature and mean that are read from them.

use std::fmt;

use super::thermography::{Base, Thermography};
use super::trajectory::Trajectory;
use crate::value::followers::{signed, unlimited};
use crate::{Budget, Dyadic, Error, Game, Meter, Player, Result};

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
    pub(super) walls: [Trajectory; 2],
    pub(super) temperature: Dyadic,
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
    ///
    /// # Panics
    /// If memory runs out.
    pub fn temperature(self) -> Dyadic {
        unlimited(|budget| self.temperature_within(budget))
    }

    /// [`Game::temperature`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn temperature_within(self, budget: &Budget) -> Result<Dyadic> {
        Thermography::for_masts().temperature(self, &mut Meter::new(budget, "followers"))
    }

    /// The number `m` for which `n` copies of the game stay within a fixed distance of `n * m`.
    ///
    /// It is the position of the mast, and costs as much as [`Game::temperature`].
    ///
    /// ```
    /// # use cgt_core::{Dyadic, Game};
    /// assert_eq!(Game::new([Game::from(5)], [Game::from(1)]).mean(), Dyadic::from(3));
    /// ```
    ///
    /// # Panics
    /// If memory runs out.
    pub fn mean(self) -> Dyadic {
        unlimited(|budget| self.mean_within(budget))
    }

    /// [`Game::mean`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn mean_within(self, budget: &Budget) -> Result<Dyadic> {
        Thermography::for_masts().mean(self, &mut Meter::new(budget, "followers"))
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
        Ok(Thermography::thermograph(self, base, meter)?.position(player, &t))
    }

    /// Both walls and the mast.
    ///
    /// The cost is one merge of walls for each option of each follower, where followers that differ
    /// by an integer count once.
    ///
    /// # Panics
    /// If memory runs out.
    pub fn thermograph(self) -> Thermograph {
        unlimited(|budget| self.thermograph_within(budget))
    }

    /// [`Game::thermograph`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn thermograph_within(self, budget: &Budget) -> Result<Thermograph> {
        Thermography::thermograph(self, Base::MinusOne, &mut Meter::new(budget, "followers"))
    }
}
