//! The games that the notation has a name for: how to make them and how to recognise them.

use num_bigint::BigUint;
use num_traits::Zero;

use super::up_powers::{Family, UpTerm, UpTermFinder};
use crate::{Budget, Game, Options, Player, Result};

impl Game {
    /// `Tiny(G) = {0 || 0 | -G}`. For `G > 0` it is a positive infinitesimal, and the smaller the
    /// larger `G` is.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// let tiny = Game::from(2).tiny();
    /// assert!(Game::ZERO < tiny && tiny < Game::UP);
    /// assert_eq!(tiny.as_tiny(), Some(Game::from(2)));
    /// ```
    ///
    /// # Panics
    /// If memory runs out.
    #[must_use]
    pub fn tiny(self) -> Game {
        Game::new([Game::ZERO], [Game::new([Game::ZERO], [-self])])
    }

    /// `Miny(G) = {G | 0 || 0}`, the negative of [`Game::tiny`].
    ///
    /// # Panics
    /// If memory runs out.
    #[must_use]
    pub fn miny(self) -> Game {
        -self.tiny()
    }

    /// The switch `+-{A, B, …} = {A, B, … | -A, -B, …}`.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// assert_eq!(Game::switch([Game::ONE]), "{1|-1}".parse()?);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Panics
    /// If memory runs out.
    pub fn switch(options: impl IntoIterator<Item = Game>) -> Game {
        let left: Vec<Game> = options.into_iter().collect();
        Game::new(left.iter().copied(), left.iter().map(|&option| -option))
    }

    /// Up-nth, `^<n>`: `^<1>` is up, and each is infinitesimal beside the one before.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// assert_eq!(Game::UP + Game::up_nth(2)?, Game::up_sum(2)?);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// `n` is 0, or above 100,000: the canonical form is `n` deep.
    pub fn up_nth(n: u64) -> Result<Game> {
        Game::up_nth_within(n, &Budget::new())
    }

    /// [`Game::up_nth`] under a budget.
    ///
    /// # Errors
    /// Those of [`Game::up_nth`], or the budget is spent.
    pub fn up_nth_within(n: u64, budget: &Budget) -> Result<Game> {
        up_term(Family::Nth, n).game(budget)
    }

    /// `^[n]`, the sum of `^<1>` to `^<n>`.
    ///
    /// # Errors
    /// `n` is above 100,000: the canonical form is `n` deep.
    pub fn up_sum(n: u64) -> Result<Game> {
        Game::up_sum_within(n, &Budget::new())
    }

    /// [`Game::up_sum`] under a budget.
    ///
    /// # Errors
    /// Those of [`Game::up_sum`], or the budget is spent.
    pub fn up_sum_within(n: u64, budget: &Budget) -> Result<Game> {
        up_term(Family::Sum, n).game(budget)
    }

    /// `G`, if the canonical form is `{0 || 0 | -G}`. Up is `Tiny(0)`.
    pub fn as_tiny(self) -> Option<Game> {
        let after_zero = |g| {
            let right = only_option(g, Player::Right)?;
            (only_option(g, Player::Left)? == Game::ZERO).then_some(right)
        };
        Some(-after_zero(after_zero(self)?)?)
    }

    /// `G`, if the canonical form is `{G | 0 || 0}`.
    pub fn as_miny(self) -> Option<Game> {
        (-self).as_tiny()
    }

    /// Left's options, if Right's are their negatives: that is, if the game is its own negative.
    pub fn as_switch(self) -> Option<Options> {
        (self == -self).then(|| self.options(Player::Left))
    }

    /// `n`, if this is `^<n>`. Takes about `n` steps.
    pub fn as_up_nth(self) -> Option<u64> {
        self.exponent_in(Family::Nth)
    }

    /// `n`, if this is `^[n]`. Zero is `^[0]`. Takes about `n` steps.
    pub fn as_up_sum(self) -> Option<u64> {
        if self == Game::ZERO { Some(0) } else { self.exponent_in(Family::Sum) }
    }

    fn exponent_in(self, family: Family) -> Option<u64> {
        let (exponent, nimber) = UpTermFinder::default().find(self, family)?;
        nimber.is_zero().then_some(exponent)
    }
}

fn up_term(family: Family, exponent: u64) -> UpTerm {
    UpTerm { family, player: Player::Left, exponent, nimber: BigUint::ZERO }
}

/// The option of `player` in `g`, if there is exactly one.
pub(super) fn only_option(g: Game, player: Player) -> Option<Game> {
    let mut options = g.raw_options(player);
    options.next().filter(|_| options.next().is_none())
}
