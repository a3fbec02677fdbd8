//! Canonical forms of impartial games in misère play.
//!
//! Two impartial games are equal if they have the same outcome beside every impartial game. Each
//! equals exactly one game to which the rule of Grundy and Smith does not apply at any depth
//! (Conway). Game trees are interned, so values are equal exactly when their handles are.

mod born_by;
mod genus;
#[cfg(feature = "serde")]
mod saving;
mod simplify;
mod witness;

use std::fmt;
use std::ops::Add;
use std::str::FromStr;

use cgt_core::misere::GameTree;
use cgt_core::typeset::Latex;
use cgt_core::{Budget, Error, Outcome, Player, Result, Ruleset, Sum};
pub use genus::Genus;
use simplify::Simplifier;

/// The largest Nim heap that can be read back from text. Its followers have 8 million options in all.
const MAX_NIM_HEAP: usize = 4096;

/// The misère value of an impartial game, in canonical form. `==` means equal beside every impartial
/// game, and takes constant time.
///
/// It prints and reads as its [`GameTree`] does. It cannot be added to a normal-play value.
///
/// ```
/// use cgt_core::Outcome;
/// use cgt_impartial::misere::ImpartialValue;
///
/// let (one, two): (ImpartialValue, ImpartialValue) = ("*".parse()?, "*2".parse()?);
/// assert_eq!(&one + &one, ImpartialValue::zero());
/// assert_eq!((&two + &one).to_string(), "*3");
/// assert_eq!((&two + &two).to_string(), "{*2,*3}");
/// assert_eq!((&two + &two).outcome(), Outcome::Previous);
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Cost
/// Little simplifies in misère play, so values grow quickly: a row of 26 pins in Kayles has 390
/// followers. A [`Quotient`](super::Quotient) reaches much further. A clone is cheap.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ImpartialValue(GameTree);

impl ImpartialValue {
    /// The game with no moves, which the player to move has won.
    pub fn zero() -> ImpartialValue {
        ImpartialValue(GameTree::new([], [], &Budget::new()).expect("the budget has no limit"))
    }

    /// A heap of Nim. It takes time and memory in proportion to the square of `size`.
    ///
    /// # Errors
    /// `size` is over 4096, or the budget is spent.
    pub fn nim_heap(size: usize, budget: &Budget) -> Result<ImpartialValue> {
        if size > MAX_NIM_HEAP {
            return Err(large_nim_heap());
        }
        GameTree::parse_within(&format!("*{size}"), budget).map(ImpartialValue)
    }

    /// The value of the game with these options.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn from_options(
        options: impl IntoIterator<Item = ImpartialValue>,
        budget: &Budget,
    ) -> Result<ImpartialValue> {
        let options = options.into_iter().map(|option| option.0).collect();
        Simplifier::new(budget).make(options).map(ImpartialValue)
    }

    /// The value of a position or a [`Sum`]. Wrap an [`ImpartialRuleset`](crate::ImpartialRuleset) in
    /// [`Partizan`](crate::Partizan). It visits every follower of every part.
    ///
    /// # Errors
    /// The players have different options in some follower; a follower equals a Nim heap of more than
    /// 4096; or as [`GameTree::of`].
    pub fn of(position: &impl Ruleset, budget: &Budget) -> Result<ImpartialValue> {
        Simplifier::new(budget).of_sum(&Sum::of(position.clone())).map(ImpartialValue)
    }

    /// The value of a game tree. It visits each follower once.
    ///
    /// # Errors
    /// The tree is not [impartial](GameTree::is_impartial), or the budget is spent.
    pub fn from_tree(tree: &GameTree, budget: &Budget) -> Result<ImpartialValue> {
        Simplifier::new(budget).of_tree(tree).map(ImpartialValue)
    }

    /// The canonical form, as a position that can be played, drawn or added to others.
    pub fn tree(&self) -> &GameTree {
        &self.0
    }

    /// The options of the canonical form, by increasing birthday.
    pub fn options(&self) -> impl ExactSizeIterator<Item = ImpartialValue> {
        options(&self.0).iter().cloned().map(ImpartialValue)
    }

    /// Who wins: [`Outcome::Next`] or [`Outcome::Previous`]. It takes constant time.
    pub fn outcome(&self) -> Outcome {
        self.0.misere_outcome()
    }

    /// The length of the longest play of the canonical form. It takes constant time.
    pub fn birthday(&self) -> usize {
        self.0.birthday()
    }

    /// The followers of the canonical form, each once and after its options: 0 first, and this last.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn followers(&self, budget: &Budget) -> Result<Vec<ImpartialValue>> {
        Ok(self.0.followers(budget)?.into_iter().map(ImpartialValue).collect())
    }

    /// The disjunctive sum, as `+` gives it. It visits each pair of followers once.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn add_within(&self, other: &ImpartialValue, budget: &Budget) -> Result<ImpartialValue> {
        Simplifier::new(budget).sum(&self.0, &other.0).map(ImpartialValue)
    }

    /// For each follower in order, the indices of its options among the followers.
    pub(super) fn follower_graph(&self, budget: &Budget) -> Result<Vec<Vec<usize>>> {
        let followers = self.0.followers(budget)?;
        let index: hashbrown::HashMap<&GameTree, usize> = followers.iter().zip(0..).collect();
        Ok(followers.iter().map(|g| options(g).iter().map(|x| index[x]).collect()).collect())
    }
}

fn large_nim_heap() -> Error {
    Error::too_large(format_args!(
        "a misère value cannot hold a Nim heap of more than {MAX_NIM_HEAP}"
    ))
}

/// The options of an impartial tree.
fn options(tree: &GameTree) -> &[GameTree] {
    tree.options(Player::Left)
}

/// # Panics
/// If the system refuses the memory. [`ImpartialValue::add_within`] returns an error instead.
impl Add for &ImpartialValue {
    type Output = ImpartialValue;

    fn add(self, other: &ImpartialValue) -> ImpartialValue {
        self.add_within(other, &Budget::new()).unwrap_or_else(|error| panic!("{error}"))
    }
}

/// Reads an impartial [`GameTree`], and simplifies it.
impl FromStr for ImpartialValue {
    type Err = Error;

    fn from_str(text: &str) -> Result<ImpartialValue> {
        ImpartialValue::from_tree(&text.parse()?, &Budget::new())
    }
}

impl fmt::Display for ImpartialValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for ImpartialValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}

impl Latex for ImpartialValue {}
