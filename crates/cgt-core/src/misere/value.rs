//! Values of partizan games under misère play.

use std::cmp::Ordering;
use std::fmt;

use super::order::Theory;
use super::{GameTree, Universe, fold};
use crate::typeset::Latex;
use crate::{Budget, Error, Outcome, Player, Result, Ruleset, Sum};

/// The misère value of a partizan game in a [`Universe`], held as its canonical form.
///
/// `==` means that the universe is the same and that no game of it tells the two apart. It takes
/// constant time. The value prints as its [tree](PartizanValue::tree).
///
/// ```
/// use cgt_core::Budget;
/// use cgt_core::misere::{GameTree, PartizanValue, Universe};
///
/// let (tree, budget): (GameTree, _) = ("1 + -1".parse()?, Budget::new());
/// assert_eq!(PartizanValue::of(&tree, Universe::DeadEnding, &budget)?.to_string(), "0");
/// assert_eq!(PartizanValue::of(&tree, Universe::All, &budget)?.to_string(), "{-1|1}");
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// It is not a position, so it cannot be added to a value of normal play by mistake:
///
/// ```compile_fail,E0277
/// fn mix(value: cgt_core::misere::PartizanValue) -> cgt_core::Sum {
///     cgt_core::Sum::of(cgt_core::Game::ONE).with(value)
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PartizanValue {
    universe: Universe,
    tree: GameTree,
}

impl PartizanValue {
    /// The value of a position, a [`Sum`] or a [`GameTree`], which need not lie in the universe.
    ///
    /// It builds the whole game tree, and compares at worst every pair of its followers.
    ///
    /// # Errors
    /// Those of [`GameTree::of`].
    pub fn of(
        position: &impl Ruleset,
        universe: Universe,
        budget: &Budget,
    ) -> Result<PartizanValue> {
        PartizanValue::of_sum(&Sum::of(position.clone()), universe, budget)
    }

    fn of_sum(sum: &Sum, universe: Universe, budget: &Budget) -> Result<PartizanValue> {
        Theory::run(universe, budget, |theory| {
            let tree = fold(sum, theory.trees)?;
            Ok(PartizanValue { universe, tree: theory.canonical(&tree)? })
        })
    }

    /// The values of the games of `universe` that are born by `day`, the earliest first.
    ///
    /// # Errors
    /// The day is after 3 for dicots or after 2 otherwise, or the budget is spent.
    pub fn born_by(day: usize, universe: Universe, budget: &Budget) -> Result<Vec<PartizanValue>> {
        Theory::run(universe, budget, |theory| {
            let games = theory.born_by(day)?;
            games
                .iter()
                .map(|g| Ok(PartizanValue { universe, tree: theory.canonical(g)? }))
                .collect()
        })
    }

    /// The universe.
    pub fn universe(&self) -> Universe {
        self.universe
    }

    /// The canonical form. It may stand for the game in a misère sum whose other parts are all in
    /// the universe.
    pub fn tree(&self) -> &GameTree {
        &self.tree
    }

    /// Who wins under misère play.
    pub fn outcome(&self) -> Outcome {
        self.tree.misere_outcome()
    }

    /// The order of the two values, or `None` if they are incomparable.
    ///
    /// # Errors
    /// The universes differ, or the budget is spent.
    pub fn compare(&self, other: &PartizanValue, budget: &Budget) -> Result<Option<Ordering>> {
        Theory::run(self.common_universe(other)?, budget, |theory| {
            let mut is_as_good = |player| theory.is_as_good(&self.tree, &other.tree, player);
            Ok(match (is_as_good(Player::Left)?, is_as_good(Player::Right)?) {
                (true, true) => Some(Ordering::Equal),
                (true, false) => Some(Ordering::Greater),
                (false, true) => Some(Ordering::Less),
                (false, false) => None,
            })
        })
    }

    /// A game of the universe beside which the two have different outcomes, or `None` if they are
    /// equal. If one is born by day 2, it is one of the earliest.
    ///
    /// # Errors
    /// The universes differ, or the budget is spent.
    pub fn witness(&self, other: &PartizanValue, budget: &Budget) -> Result<Option<GameTree>> {
        let universe = self.common_universe(other)?;
        Theory::run(universe, budget, |theory| theory.witness(&self.tree, &other.tree))
    }

    fn common_universe(&self, other: &PartizanValue) -> Result<Universe> {
        let (ours, theirs) = (self.universe, other.universe);
        let cause =
            format!("a value in the universe `{ours}` cannot be compared with one in `{theirs}`");
        if ours == theirs { Ok(ours) } else { Err(Error::invalid(cause)) }
    }
}

impl fmt::Display for PartizanValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tree.fmt(f)
    }
}

impl Latex for PartizanValue {}
