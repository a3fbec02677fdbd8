//! Values: short games in canonical form.

mod birthday;
mod convert;
mod ops;
mod options;
mod sort;

use std::hash::{Hash, Hasher};

pub use convert::NumberUpStar;
pub use options::Options;
pub(crate) use sort::{Sorter, sort_structurally};

use crate::value::engine::Engine;
use crate::value::followers::unlimited;
use crate::value::store::{Offset, Shape};
use crate::{Budget, Dyadic, Meter, Outcome, Player, Result};

/// The value of a short game under normal play, always in canonical form.
///
/// `==` means equal as games. It and hashing take constant time, as do negation and adding a
/// number. `<=` is the partial order of games: `partial_cmp` gives `None` for confused games.
///
/// ```
/// use cgt_core::{Game, Outcome};
///
/// let up = Game::new([Game::ZERO], [Game::STAR]);
/// assert_eq!(up, Game::UP);
/// assert!(up > Game::ZERO && up.is_confused_with(Game::STAR));
/// assert_eq!((up + up + Game::STAR).outcome(), Outcome::Left);
/// ```
///
/// A `Game` is a handle into one store for the whole process, which all threads share and which
/// never frees a value: see [`store_bytes`](crate::store_bytes). A number plus ups plus a nimber
/// costs only its digits.
///
/// # Cost
/// A comparison is polynomial in the numbers of followers. So is one sum, but its result can be
/// as large as their product.
///
/// # Panics
/// Operators and conversions take no budget, and panic if memory runs out. Methods such as
/// [`Game::add_within`] and [`Game::compare_within`] return an error instead.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(C, align(8))]
pub struct Game {
    /// The midpoint of the two stops.
    pub(crate) offset: Offset,
    pub(crate) shape: Shape,
}

impl Game {
    /// `0 = {|}`.
    pub const ZERO: Game = Game::from_shape(Shape::ZERO);
    /// `1 = {0|}`.
    pub const ONE: Game = Game { offset: Offset::ONE, shape: Shape::ZERO };
    /// `* = {0|0}`.
    pub const STAR: Game = Game::from_shape(Shape::STAR);
    /// `^ = {0|*}`.
    pub const UP: Game = Game::from_shape(Shape::UP);
    /// `v = {*|0}`.
    pub const DOWN: Game = Game::from_shape(Shape::DOWN);

    /// The value of `{left | right}`: dominated options are dropped and reversible ones bypassed.
    ///
    /// # Panics
    /// If memory runs out.
    pub fn new(
        left: impl IntoIterator<Item = Game>,
        right: impl IntoIterator<Item = Game>,
    ) -> Game {
        unlimited(|budget| Game::new_within(left, right, budget))
    }

    /// [`Game::new`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn new_within(
        left: impl IntoIterator<Item = Game>,
        right: impl IntoIterator<Item = Game>,
        budget: &Budget,
    ) -> Result<Game> {
        // The iterators may compute with values themselves, so they run before the engine starts.
        let mut meter = Meter::new(budget, "options");
        let mut counted = |g: Game| meter.advance(1).map(|()| g);
        let left: Vec<Game> = left.into_iter().map(&mut counted).collect::<Result<_>>()?;
        let right: Vec<Game> = right.into_iter().map(&mut counted).collect::<Result<_>>()?;
        Engine::run(meter.budget(), |engine| engine.make(&left, &right))
    }

    /// Who wins. Takes constant time.
    pub fn outcome(self) -> Outcome {
        Outcome::from_first_moves(self.left_wins_first(), (-self).left_wins_first())
    }

    /// The number reached when `player` starts and both play their best until the game is a number.
    ///
    /// ```
    /// use cgt_core::{Game, Player};
    ///
    /// let g = Game::new([Game::from(3)], [Game::STAR]);
    /// assert_eq!(Player::BOTH.map(|player| g.stop(player)), [3.into(), 0.into()]);
    /// ```
    pub fn stop(self, player: Player) -> Dyadic {
        self.offset.number() + player.pick(self.shape.left_stop(), -self.shape.left_stop()).number()
    }

    /// Whether the game is not `<= 0`.
    #[inline]
    pub(crate) fn left_wins_first(self) -> bool {
        match self.quick_le(Game::ZERO) {
            Some(loses) => !loses,
            None => (self.stop(Player::Left), self.favours(Player::Left)) > (Dyadic::ZERO, false),
        }
    }

    /// The adornment: whether `player`, moving first, reaches their stop with the opponent to move.
    pub(crate) fn favours(self, player: Player) -> bool {
        self.seen_by(player).shape.favours_left()
    }

    /// The game for Left, or its negative for Right: `player` plays Left in the result.
    #[inline]
    pub(crate) fn seen_by(self, player: Player) -> Game {
        player.pick(self, -self)
    }

    /// A number and a game with opposite stops, which add up to this one.
    pub(crate) fn centred(self) -> (Dyadic, Game) {
        (self.offset.number(), Game::from_shape(self.shape))
    }

    /// 0 for a number plus ups plus a nimber. Otherwise above that of every option, or `u16::MAX`.
    pub(crate) fn height(self) -> u32 {
        if self.shape.is_leaf() { 0 } else { self.shape.height().into() }
    }

    #[inline]
    pub(crate) const fn from_shape(shape: Shape) -> Game {
        Game { offset: Offset::ZERO, shape }
    }

    #[inline]
    pub(crate) const fn bits(self) -> u64 {
        (self.shape.bits() as u64) << 32 | self.offset.0 as u32 as u64
    }
}

/// The hash differs from one process to the next. Store a value by its text or through `serde`.
impl Hash for Game {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.bits());
    }
}
