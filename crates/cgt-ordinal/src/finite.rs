//! Short impartial games, as components beside transfinite ones.

use std::fmt;

use cgt_core::{Budget, Error, Game, Parts, Player, Result, Ruleset, Solver, Sum, SumMove};

use crate::{Dice, Ordinal, TransfiniteRuleset};

/// The most moves to list: a position such as a huge Nim heap has too many to list them all.
const MOST_LISTED: usize = 1 << 10;

/// A position of any short impartial [`Ruleset`], as a [`TransfiniteRuleset`].
///
/// Its values and moves are found by a new [`Solver`] for each query. A move may leave several
/// parts, so it holds a [`Sum`] of one component. `==` means the same parts in the same order.
///
/// ```
/// use cgt_core::Game;
/// use cgt_ordinal::{FiniteGame, TransfiniteRuleset};
///
/// let heap = FiniteGame::new(Game::nimber(5))?;
/// assert_eq!(heap.grundy_value()?, 5.into());
/// assert!(heap.has_option(&FiniteGame::new(Game::STAR)?));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct FiniteGame(Sum);

impl FiniteGame {
    /// Wraps a position. Wrap a [`Sum`] to give one that is in several parts.
    ///
    /// # Errors
    /// Its ruleset does not say that it [is impartial](Ruleset::is_impartial).
    pub fn new(position: impl Ruleset) -> Result<FiniteGame> {
        if !position.is_impartial() {
            return Err(Error::invalid(format_args!(
                "{position:?} is not impartial, so it has no Grundy value"
            )));
        }
        Ok(FiniteGame(Sum::of(position)))
    }

    /// The position, as a sum of one component: `.get::<P>(0)` gives it while it is in one part.
    pub fn as_sum(&self) -> &Sum {
        &self.0
    }

    fn after(&self, mv: &SumMove) -> FiniteGame {
        let mut parts = Parts::new();
        self.0.play(Player::Left, mv, &mut parts);
        FiniteGame(parts.into_sum())
    }

    /// The moves to `*n` are the winning moves beside `*n`.
    fn options_with_value(&self, value: &Ordinal, budget: &Budget) -> Result<Vec<FiniteGame>> {
        let Some(n) = value.as_finite() else { return Ok(Vec::new()) };
        let rest = Sum::of(Game::nimber(n.clone()));
        let plays = solver(budget).winning_moves_beside(&self.0, &rest, Player::Left)?;
        Ok(plays.iter().map(|play| self.after(play.mv())).collect())
    }
}

fn solver(budget: &Budget) -> Solver {
    Solver::builder().budget(budget.clone()).build()
}

impl TransfiniteRuleset for FiniteGame {
    fn has_option(&self, option: &FiniteGame) -> bool {
        let mut options = self.0.moves(Player::Left).map(|mv| self.after(&mv)).peekable();
        if options.by_ref().take(MOST_LISTED).any(|listed| listed == *option) {
            return true;
        }
        let targeted = || self.options_with_value(&option.grundy_value()?, &Budget::new());
        options.peek().is_some()
            && match targeted() {
                Ok(targeted) => targeted.contains(option),
                Err(_) => options.any(|listed| listed == *option),
            }
    }

    fn random_option(&self, dice: &mut Dice) -> Option<FiniteGame> {
        dice.choose(self.0.moves(Player::Left).take(MOST_LISTED)).map(|mv| self.after(&mv))
    }

    fn grundy_value(&self) -> Result<Ordinal> {
        self.grundy_value_within(&Budget::new())
    }

    fn option_with_value(&self, value: &Ordinal) -> Result<Option<FiniteGame>> {
        self.option_with_value_within(value, &Budget::new())
    }

    fn grundy_value_within(&self, budget: &Budget) -> Result<Ordinal> {
        let nimber = solver(budget).value(&self.0)?.as_nimber().map(Ordinal::from);
        nimber.ok_or_else(|| Error::invalid(format_args!("the value of {self:?} is no nimber")))
    }

    fn option_with_value_within(&self, value: &Ordinal, budget: &Budget) -> Result<Option<Self>> {
        Ok(self.options_with_value(value, budget)?.into_iter().next())
    }
}

impl fmt::Debug for FiniteGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
