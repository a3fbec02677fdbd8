//! Impartial games with infinitely many moves.

use std::fmt::Debug;

use cgt_core::{Budget, Outcome, Result};

use crate::{Dice, Ordinal};

/// A position of an impartial game that always ends, but may offer infinitely many moves. The
/// player who cannot move loses.
///
/// No search can find the Grundy value of such a position, so the ruleset states it. Two facts
/// characterise the true value: no move keeps it, and every smaller ordinal is the value of some
/// option. [`check_transfinite`](crate::check_transfinite) samples both.
///
/// ```
/// use cgt_core::{BigUint, Result};
/// use cgt_ordinal::{Dice, Ordinal, TransfiniteRuleset, check_transfinite};
///
/// /// A Nim heap, or a coupon that a move trades for a heap of any size.
/// #[derive(Clone, Debug, PartialEq, Eq)]
/// enum Stock { Heap(BigUint), Coupon }
///
/// impl TransfiniteRuleset for Stock {
///     fn has_option(&self, option: &Stock) -> bool {
///         match (self, option) {
///             (_, Stock::Coupon) => false,
///             (Stock::Coupon, _) => true,
///             (Stock::Heap(before), Stock::Heap(after)) => after < before,
///         }
///     }
///
///     fn random_option(&self, dice: &mut Dice) -> Option<Stock> {
///         match self {
///             Stock::Heap(n) => dice.number_below(n).map(Stock::Heap),
///             Stock::Coupon => Some(Stock::Heap(dice.number())),
///         }
///     }
///
///     fn grundy_value(&self) -> Result<Ordinal> {
///         Ok(match self {
///             Stock::Heap(n) => n.clone().into(),
///             Stock::Coupon => Ordinal::omega(),
///         })
///     }
///
///     fn option_with_value(&self, value: &Ordinal) -> Result<Option<Stock>> {
///         Ok(value.as_finite().cloned().map(Stock::Heap).filter(|heap| self.has_option(heap)))
///     }
/// }
///
/// assert_eq!(check_transfinite(&[Stock::Coupon], 1000, 7)?, None);
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub trait TransfiniteRuleset: Clone + Eq + Debug + Send + Sync + 'static {
    /// Whether one legal move leads from here to `option`. These are the rules of the game.
    fn has_option(&self, option: &Self) -> bool;

    /// Some option, or `None` if there is no move. Every kind of move should be possible.
    fn random_option(&self, dice: &mut Dice) -> Option<Self>;

    /// The least ordinal that is no option's value.
    ///
    /// # Errors
    /// The value is too large to hold, or cannot be found.
    fn grundy_value(&self) -> Result<Ordinal>;

    /// An option with this value, which there must be if it is less than the position's own. For
    /// any other value the answer may be `None`.
    ///
    /// # Errors
    /// The option is too large to hold, or cannot be found.
    fn option_with_value(&self, value: &Ordinal) -> Result<Option<Self>>;

    /// [`grundy_value`](Self::grundy_value) under a budget. Override it if that can run long.
    ///
    /// # Errors
    /// Those of `grundy_value`, or the budget is spent.
    fn grundy_value_within(&self, _budget: &Budget) -> Result<Ordinal> {
        self.grundy_value()
    }

    /// [`option_with_value`](Self::option_with_value) under a budget. Override it if that can run
    /// long.
    ///
    /// # Errors
    /// Those of `option_with_value`, or the budget is spent.
    fn option_with_value_within(&self, value: &Ordinal, _budget: &Budget) -> Result<Option<Self>> {
        self.option_with_value(value)
    }

    /// [`Outcome::Previous`] if the value is 0, and otherwise [`Outcome::Next`].
    ///
    /// # Errors
    /// Those of [`grundy_value`](Self::grundy_value).
    fn outcome(&self) -> Result<Outcome> {
        self.outcome_within(&Budget::new())
    }

    /// [`outcome`](Self::outcome) under a budget.
    ///
    /// # Errors
    /// Those of [`grundy_value_within`](Self::grundy_value_within).
    fn outcome_within(&self, budget: &Budget) -> Result<Outcome> {
        let is_lost = self.grundy_value_within(budget)?.is_zero();
        Ok(if is_lost { Outcome::Previous } else { Outcome::Next })
    }
}
