//! Game trees with no convention of play built in.
//!
//! A [`Form`] stores its canonical followers as normal-play values, and has no tombstones. A
//! [`GameTree`] stores every follower as it is.

mod builder;
mod node;
mod print;
mod read;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use hashbrown::{HashMap, HashSet};

pub(crate) use self::builder::Trees;
pub(crate) use self::node::Side;
use self::node::{Name, Node};
use super::Builder;
use crate::value::followers::by_sides;
use crate::{Budget, Error, Form, Game, Meter, Outcome, Player, Result, with_stack};

/// A game tree, exactly as it is written. `==` means isomorphic, and takes constant time.
///
/// It is a position, and so can be played under any convention. A side may carry a *tombstone*, as
/// canonical forms of misère play do. That is not a move, but the tree then counts as one in which
/// that player has none. A tree with a tombstone is an error in normal play.
///
/// ```
/// use cgt_core::misere::GameTree;
/// use cgt_core::Outcome;
///
/// let tree: GameTree = "{0, * + * | 1}".parse()?;
/// assert_eq!(tree.to_string(), "{0,{*}|1}");
/// assert_eq!((tree.birthday(), tree.misere_outcome()), (3, Outcome::Right));
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// | text | tree |
/// | --- | --- |
/// | `{a,b\|c}` | Left's options and Right's; `#` among them is a tombstone |
/// | `{a,b}` | both players have these options |
/// | `0` `3` `-3` | `{\|}`; `n` is `{n-1\|}`, and `-n` its mirror image, up to 100,000 |
/// | `*` `*3` | Nim heaps, up to 4096 |
/// | `a+b` | the sum |
/// | `@1={*\|0};{@1\|@1}` | names for shared parts, as long trees are printed |
///
/// Isomorphic followers are stored once, so an operation costs in proportion to the distinct
/// followers. A clone is cheap, and the last one frees the tree.
#[derive(Clone)]
pub struct GameTree(Arc<Node>);

impl GameTree {
    /// The tree `{left | right}`. The order of the options, and repeats, do not matter.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn new(
        left: impl IntoIterator<Item = GameTree>,
        right: impl IntoIterator<Item = GameTree>,
        budget: &Budget,
    ) -> Result<GameTree> {
        Trees::run(budget, |trees| trees.make([Side::of(left), Side::of(right)]))
    }

    /// The trees that `player` can move to, by increasing birthday.
    pub fn options(&self, player: Player) -> &[GameTree] {
        self.0.options(player)
    }

    /// Whether `player`'s side carries a tombstone.
    pub fn has_tombstone(&self, player: Player) -> bool {
        self.0.tombstones[player as usize]
    }

    /// Whether `player` has no move here, or a tombstone.
    pub fn is_end(&self, player: Player) -> bool {
        self.has_tombstone(player) || self.options(player).is_empty()
    }

    /// The length of the longest sequence of moves. It takes constant time.
    pub fn birthday(&self) -> usize {
        self.0.birthday
    }

    /// Who wins if the player who cannot move wins. It takes constant time.
    pub fn misere_outcome(&self) -> Outcome {
        Outcome::from_first_moves(self.wins(Player::Left), self.wins(Player::Right))
    }

    /// Whether both players have the same options in every follower, and none has a tombstone. It
    /// takes constant time.
    pub fn is_impartial(&self) -> bool {
        self.0.is_impartial
    }

    /// Each tree that some sequence of moves leads to, once, by increasing birthday. So each comes
    /// after its options, and this one last.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn followers(&self, budget: &Budget) -> Result<Vec<GameTree>> {
        let followers = self.walk(&mut Meter::new(budget, "followers"), |_| true)?;
        Ok(followers.into_iter().cloned().collect())
    }

    /// The disjunctive sum, with up to one follower for each pair of followers of the parts. It is
    /// an [end](GameTree::is_end) just if both parts are.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn sum(&self, other: &GameTree, budget: &Budget) -> Result<GameTree> {
        Trees::run(budget, |trees| trees.sum(self, other))
    }

    /// The tree in which the players have changed roles. It visits each follower once.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn conjugate(&self, budget: &Budget) -> Result<GameTree> {
        Trees::run(budget, |trees| trees.conjugate(self))
    }

    /// The same tree as a form of normal play. It visits each follower once.
    ///
    /// # Errors
    /// A follower has a tombstone, or the budget is spent.
    pub fn to_form(&self, budget: &Budget) -> Result<Form> {
        Builder::run(budget, |builder| self.build_form(builder, &mut HashMap::new()))
    }

    pub(crate) fn build_form(
        &self,
        builder: &mut Builder<'_>,
        known: &mut HashMap<GameTree, Form>,
    ) -> Result<Form> {
        self.check_no_tombstone()?;
        match (self.0.name, known.get(self)) {
            (Some(Name::Integer(n)), _) => return Ok(Game::from(n).into()),
            (Some(Name::Nimber(n)), _) => return Ok(Form::nimber(n)),
            (None, Some(form)) => return Ok(form.clone()),
            (None, None) => {}
        }
        let mut form = |option: &GameTree| with_stack(|| option.build_form(builder, known));
        let sides = by_sides(|player| self.options(player).iter().map(&mut form).collect())?;
        let form = builder.make(sides)?;
        builder.engine.meter().insert(known, self.clone(), form.clone())?;
        Ok(form)
    }

    /// Whether some follower has a tombstone.
    pub(crate) fn holds_tombstone(&self) -> bool {
        self.0.holds_tombstone
    }

    fn check_no_tombstone(&self) -> Result<()> {
        let cause = "a form with a tombstone `#` has a meaning only in misère play";
        if self.holds_tombstone() { Err(Error::invalid(cause)) } else { Ok(()) }
    }

    /// Whether `player` wins under misère play, moving first.
    pub(crate) fn wins(&self, player: Player) -> bool {
        self.0.wins[player as usize]
    }

    /// The followers by increasing birthday. It skips the options of a tree that `enter` rejects.
    fn walk(&self, meter: &mut Meter, enter: fn(&GameTree) -> bool) -> Result<Vec<&GameTree>> {
        let (mut seen, mut found, mut next) = (HashSet::<_>::from([self]), vec![self], 0);
        while let Some(&tree) = found.get(next) {
            meter.advance(1)?;
            if enter(tree) {
                meter.spend(tree.0.all_options().len() as u64)?;
                found.extend(tree.0.all_options().iter().filter(|&option| seen.insert(option)));
            }
            next += 1;
        }
        found.sort_unstable_by_key(|tree| tree.sort_key());
        Ok(found)
    }

    /// A total order. It depends on the structure alone, unless two fingerprints collide.
    pub(crate) fn sort_key(&self) -> (usize, u64, usize) {
        (self.0.birthday, self.0.fingerprint, Arc::as_ptr(&self.0) as usize)
    }
}

impl PartialEq for GameTree {
    fn eq(&self, other: &GameTree) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for GameTree {}

impl Hash for GameTree {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.fingerprint);
    }
}
