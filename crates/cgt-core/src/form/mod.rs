//! Literal forms: game trees as they are written, with nothing simplified.

mod algebra;
mod builder;
mod explain;
mod interner;
mod node;
#[cfg(feature = "serde")]
mod saving;
mod text;
pub(crate) mod tree;

use std::sync::Arc;

use hashbrown::{HashMap, HashSet};
use num_bigint::BigUint;

pub(crate) use self::builder::{Builder, free_after};
pub use self::explain::{Explanation, Removal, RemovalReason, Simplification};
use self::node::Node;
use crate::value::followers::{check_expandable, listed, unlimited};
use crate::{Budget, Game, Meter, Outcome, Player, Result, whole_number, with_stack};

/// A game tree: a set of forms for Left to move to, and one for Right.
///
/// `==` means isomorphic, and takes constant time. Different forms can have one [value](Form::value):
///
/// ```
/// use cgt_core::{Form, Game};
///
/// let (long, short): (Form, Form) = ("{0,-1|}".parse()?, "{0|}".parse()?);
/// assert_ne!(long, short);
/// assert_eq!(long.value(), short.value());
/// assert_eq!(short, Form::from(Game::ONE));
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// Isomorphic followers are stored once, so the cost of an operation depends on the number of distinct
/// followers, not the size of the tree. A clone is cheap, and the last one frees the form. A follower
/// in canonical form is stored as its [`Game`], so `{1000000000,0|}` takes memory only for its digits.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Form(Repr);

/// Invariant: a `Literal` is never a canonical form.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Canonical(Game),
    Literal(Arc<Node>),
}

impl Form {
    /// `{|}`, in which neither player can move.
    pub const ZERO: Form = Form(Repr::Canonical(Game::ZERO));

    /// The form `{left | right}`. The order of the options, and repeats, do not matter.
    ///
    /// # Panics
    /// If memory runs out.
    pub fn new(
        left: impl IntoIterator<Item = Form>,
        right: impl IntoIterator<Item = Form>,
    ) -> Form {
        unlimited(|budget| Form::new_within(left, right, budget))
    }

    /// [`Form::new`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn new_within(
        left: impl IntoIterator<Item = Form>,
        right: impl IntoIterator<Item = Form>,
        budget: &Budget,
    ) -> Result<Form> {
        let meter = &mut Meter::new(budget, "options");
        let mut counted = |option| meter.advance(1).map(|()| option);
        let left = left.into_iter().map(&mut counted).collect::<Result<_>>()?;
        let right = right.into_iter().map(&mut counted).collect::<Result<_>>()?;
        Builder::run(meter.budget(), |builder| builder.make([left, right]))
    }

    /// The canonical form of `*n`.
    ///
    /// # Panics
    /// If `n` is negative. An unsigned argument never panics.
    pub fn nimber(n: impl TryInto<BigUint>) -> Form {
        Game::nimber(whole_number::expect(n, "a nimber")).into()
    }

    /// The forms that `player` can move to: the canonical ones first, in the order of
    /// [`Game::options`], and the rest in an order that depends only on their structure.
    pub fn options(&self, player: Player) -> impl Iterator<Item = Form> + '_ {
        let (canonical, literal) = match &self.0 {
            Repr::Canonical(g) => (Some(g.options(player)), &[][..]),
            Repr::Literal(node) => (None, node.options(player)),
        };
        canonical.into_iter().flatten().map(Form::from).chain(literal.iter().cloned())
    }

    /// Who wins: a player wins going first if some move leaves a game that they win going second.
    ///
    /// It is computed when the form is made, so it takes constant time.
    pub fn outcome(&self) -> Outcome {
        match &self.0 {
            Repr::Canonical(g) => g.outcome(),
            Repr::Literal(node) => node.outcome,
        }
    }

    /// Whether no follower has a dominated or a reversible option. It takes constant time.
    pub fn is_canonical(&self) -> bool {
        self.as_canonical().is_some()
    }

    /// The value. It costs one canonical form for each follower, the first time that it is asked for.
    ///
    /// # Panics
    /// If memory runs out.
    pub fn value(&self) -> Game {
        unlimited(|budget| self.value_within(budget))
    }

    /// [`Form::value`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn value_within(&self, budget: &Budget) -> Result<Game> {
        Builder::run(budget, |builder| builder.value(self))
    }

    /// The formal birthday: the length of the longest sequence of moves. It visits each follower once.
    ///
    /// ```
    /// # use cgt_core::Form;
    /// let zero: Form = "{-2|2}".parse()?;
    /// assert_eq!((zero.birthday(), zero.value().birthday()), (3u8.into(), 0u8.into()));
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Panics
    /// If memory runs out.
    pub fn birthday(&self) -> BigUint {
        unlimited(|budget| self.birthday_within(budget))
    }

    /// [`Form::birthday`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn birthday_within(&self, budget: &Budget) -> Result<BigUint> {
        fn day(g: &Form, known: &mut HashMap<Form, BigUint>, meter: &mut Meter) -> Result<BigUint> {
            meter.spend(1)?;
            if let Some(leaf) = g.as_leaf() {
                return Ok(leaf.birthday());
            }
            if let Some(day) = known.get(g) {
                return Ok(day.clone());
            }
            let mut latest = BigUint::ZERO;
            for option in g.all_options() {
                latest = latest.max(with_stack(|| day(&option, known, meter))? + 1u8);
            }
            meter.insert(known, g.clone(), latest.clone())?;
            Ok(latest)
        }
        day(self, &mut HashMap::new(), &mut Meter::new(budget, "followers"))
    }

    /// Each form that some sequence of moves leads to, once. A form comes after its options, so this one
    /// comes last.
    ///
    /// ```
    /// # use cgt_core::Form;
    /// let followers = "{0,-1|}".parse::<Form>()?.followers()?;
    /// assert_eq!(format!("{followers:?}"), "[0, -1, {-1,0|}]");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// A follower is an integer or a count of ups above 100,000, or a nimber above `*4096`.
    pub fn followers(&self) -> Result<Vec<Form>> {
        self.followers_within(&Budget::new())
    }

    /// [`Form::followers`] under a budget.
    ///
    /// # Errors
    /// Those of [`Form::followers`], or the budget is spent.
    pub fn followers_within(&self, budget: &Budget) -> Result<Vec<Form>> {
        self.walk(&mut Meter::new(budget, "followers"), |follower| {
            follower.as_leaf().map(check_expandable).transpose()?;
            Ok(true)
        })
    }

    /// The followers, each after its options. It skips the options of a form that `enter` rejects.
    fn walk(
        &self,
        meter: &mut Meter,
        mut enter: impl FnMut(&Form) -> Result<bool>,
    ) -> Result<Vec<Form>> {
        let (mut seen, mut done) = (HashSet::new(), Vec::new());
        let mut pending = vec![(self.clone(), false)];
        while let Some((form, entered)) = pending.pop() {
            meter.spend(1)?;
            if entered {
                meter.advance(1)?;
                done.push(form);
            } else if seen.insert(form.clone()) {
                pending.push((form.clone(), true));
                if enter(&form)? {
                    let start = pending.len();
                    pending.extend(form.all_options().map(|option| (option, false)));
                    pending[start..].reverse();
                }
            }
        }
        Ok(done)
    }

    fn all_options(&self) -> impl Iterator<Item = Form> + '_ {
        Player::BOTH.into_iter().flat_map(|player| self.options(player))
    }

    fn as_canonical(&self) -> Option<Game> {
        match self.0 {
            Repr::Canonical(g) => Some(g),
            Repr::Literal(_) => None,
        }
    }

    /// The value, if this is the canonical form of a number plus ups plus a nimber.
    fn as_leaf(&self) -> Option<Game> {
        self.as_canonical().filter(|g| g.height() == 0)
    }

    /// The options, in no fixed order, for a recursion that will go on to all followers.
    fn options_to_expand(&self, player: Player) -> Result<Vec<Form>> {
        self.as_leaf().map(check_expandable).transpose()?;
        self.listed(player)
    }

    /// The options, in no fixed order, unless they are too many to list.
    fn listed(&self, player: Player) -> Result<Vec<Form>> {
        Ok(match &self.0 {
            Repr::Canonical(g) => listed(*g, player)?.into_iter().map(Form::from).collect(),
            Repr::Literal(node) => node.options(player).to_vec(),
        })
    }
}

/// The canonical form, in constant time.
impl From<Game> for Form {
    fn from(value: Game) -> Form {
        Form(Repr::Canonical(value))
    }
}

impl Default for Form {
    fn default() -> Form {
        Form::ZERO
    }
}
