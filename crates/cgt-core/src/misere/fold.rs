//! Builds the form of a position from the forms of its parts and their options.

use std::fmt::Debug;

use hashbrown::HashMap;

use super::GameTree;
use crate::form::free_after;
use crate::form::tree::{Side, Trees};
use crate::loopy::LoopyGame;
use crate::ruleset::{AnyPosition, Term};
use crate::value::followers::{MAX_CHAIN, short_text};
use crate::{Budget, Error, ErrorKind, Meter, Parts, Player, Result, Ruleset, Sum, with_stack};

/// The longest play whose tree is built. Each move of it holds about a kilobyte of stack.
const MAX_DEPTH: usize = 200_000;
/// A part that changes its type this often, without a move, is taken to do so for ever.
const MAX_SPLITS: usize = 100_000;

impl GameTree {
    /// The game tree of a position or a [`Sum`]. Moves that lead to isomorphic trees count as one.
    ///
    /// It visits every follower of every part, and uses no hook that speaks of normal play.
    ///
    /// ```
    /// use cgt_core::misere::GameTree;
    /// use cgt_core::{Budget, Sum};
    ///
    /// let one = Sum::of("1".parse::<GameTree>()?);
    /// assert_eq!(GameTree::of(&(&one - &one), &Budget::new())?.to_string(), "{-1|1}");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// A part is a bare [`Game`](crate::Game), which stands for many trees; a position can follow itself; a
    /// player has more than 100,000 moves; a play has more than 200,000; or the budget is spent.
    pub fn of(position: &impl Ruleset, budget: &Budget) -> Result<GameTree> {
        Trees::run(budget, |trees| fold(&Sum::of(position.clone()), trees))
    }
}

/// A kind of form that [`fold`] builds. It is for the crates of this library.
pub trait Fold {
    /// What stands for a position.
    type Form: Clone + Send + 'static;

    /// The players whose moves are listed.
    const PLAYERS: &[Player] = &Player::BOTH;

    /// The meter that the work is charged to.
    fn meter(&mut self) -> &mut Meter;

    /// The form with these options for Left and for Right.
    fn make(&mut self, sides: [Vec<Self::Form>; 2]) -> Result<Self::Form>;

    /// The disjunctive sum.
    fn sum(&mut self, g: &Self::Form, h: &Self::Form) -> Result<Self::Form>;

    /// The form in which the players have changed roles.
    fn conjugate(&mut self, g: &Self::Form) -> Result<Self::Form>;

    /// The form of a part that is a tree already.
    fn convert(&mut self, tree: &GameTree) -> Result<Self::Form>;
}

impl Fold for Trees {
    type Form = GameTree;

    fn meter(&mut self) -> &mut Meter {
        &mut self.meter
    }

    fn make(&mut self, sides: [Vec<GameTree>; 2]) -> Result<GameTree> {
        Trees::make(self, sides.map(Side::of))
    }

    fn sum(&mut self, g: &GameTree, h: &GameTree) -> Result<GameTree> {
        Trees::sum(self, g, h)
    }

    fn conjugate(&mut self, g: &GameTree) -> Result<GameTree> {
        Trees::conjugate(self, g)
    }

    fn convert(&mut self, tree: &GameTree) -> Result<GameTree> {
        Ok(tree.clone())
    }
}

/// The form of `sum`, built from the bottom up. Its errors are those of [`GameTree::of`].
pub fn fold<F: Fold>(sum: &Sum, builder: &mut F) -> Result<F::Form> {
    let zero = builder.make(Default::default())?;
    let mut walk = Walk { builder, zero, forms: HashMap::new(), depth: 0 };
    let form = walk.of_terms(sum.terms().cloned().collect());
    let forms = walk.forms;
    form.inspect_err(|error| free_after(error, forms.len(), || drop(forms)))
}

struct Walk<'a, F: Fold> {
    builder: &'a mut F,
    zero: F::Form,
    /// `None` for the positions on the current line of play.
    forms: HashMap<AnyPosition, Option<F::Form>>,
    depth: usize,
}

impl<F: Fold> Walk<'_, F> {
    fn of_terms(&mut self, terms: Vec<Term>) -> Result<F::Form> {
        let mut total: Option<F::Form> = None;
        for (position, left) in pieces(terms, self.builder.meter())? {
            let form = self.of_position(&position)?;
            let form = if left == Player::Left { form } else { self.builder.conjugate(&form)? };
            total = Some(match total {
                Some(total) => self.builder.sum(&total, &form)?,
                None => form,
            });
        }
        Ok(total.unwrap_or_else(|| self.zero.clone()))
    }

    fn of_position(&mut self, position: &AnyPosition) -> Result<F::Form> {
        if let Some(tree) = position.get() {
            return self.builder.convert(tree);
        }
        if let Some(known) = self.forms.get(position) {
            return known.clone().ok_or_else(|| repeats(position));
        }
        if self.depth == MAX_DEPTH {
            let cause = format!("a play lasts more than {MAX_DEPTH} moves, too many for a form");
            return Err(Error::too_large(cause));
        }
        self.builder.meter().insert(&mut self.forms, position.clone(), None)?;
        self.depth += 1;
        let mut sides = [Vec::new(), Vec::new()];
        for &player in F::PLAYERS {
            sides[player as usize] = with_stack(|| self.options(position, player))?;
        }
        self.depth -= 1;
        let form = self.builder.make(sides)?;
        self.forms.insert(position.clone(), Some(form.clone()));
        Ok(form)
    }

    fn options(&mut self, position: &AnyPosition, player: Player) -> Result<Vec<F::Form>> {
        count_moves(position, player, self.builder.meter())?;
        let term = Term::Position(position.clone(), Player::Left);
        position.moves(player).map(|mv| self.of_terms(term.after(player, &mv))).collect()
    }
}

/// The number of `player`'s moves, unless they are too many to follow.
pub(super) fn count_moves(
    position: &AnyPosition,
    player: Player,
    meter: &mut Meter,
) -> Result<usize> {
    let mut moves = position.moves(player).take(MAX_CHAIN as usize + 1);
    let count = moves.try_fold(0, |count, _| meter.spend(1).map(|()| count + 1))?;
    if count > MAX_CHAIN as usize {
        return Err(Error::too_large(format_args!(
            "{player} has more than {MAX_CHAIN} moves in one part, too many to follow in misère play"
        )));
    }
    Ok(count)
}

/// Positions whose sum has the game tree of `terms`, each with the player who has Left's moves in it.
pub(super) fn pieces(terms: Vec<Term>, meter: &mut Meter) -> Result<Vec<(AnyPosition, Player)>> {
    let mut pending: Vec<(Term, usize)> = terms.into_iter().map(|term| (term, 0)).collect();
    let mut pieces = Vec::new();
    while let Some((term, depth)) = pending.pop() {
        meter.spend(4)?;
        let (position, left) = match term {
            Term::Value(value) => return Err(bare_value(&short_text(value))),
            Term::Position(position, _) if position.get::<LoopyGame>().is_some() => {
                return Err(bare_value(&format!("{:.200}", format!("{position:?}"))));
            }
            Term::Position(position, _) if depth == MAX_SPLITS => {
                let cause = format!("the position {position:?} is split again and again");
                return Err(Error::new(ErrorKind::Loopy, cause));
            }
            Term::Position(position, left) => (position, left),
        };
        let mut parts = Parts::new();
        position.split_tree(&mut parts);
        for mut piece in parts.positions {
            meter.spend(4)?;
            let viewer = left.under(piece.normalize_tree());
            pieces.push((piece, viewer));
        }
        pending.extend(parts.others.drain().map(|term| (term.seen_by(left), depth + 1)));
    }
    Ok(pieces)
}

pub(super) fn repeats(position: &dyn Debug) -> Error {
    let text = format!("{position:?}");
    let cause = format!("the position {text:.200} can repeat, so the game is loopy");
    Error::new(ErrorKind::Loopy, cause).with_note("in misère play every play must end")
}

fn bare_value(text: &str) -> Error {
    Error::invalid(format_args!(
        "{text} is a value of normal play, which has no meaning in misère play; give a position or \
         a form instead"
    ))
}
