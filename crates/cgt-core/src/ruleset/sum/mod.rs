//! The disjunctive sum of positions of any rulesets.

mod rules;
mod show;

use std::any::Any;
use std::fmt::Debug;
use std::ops::{Add, Neg, Sub};

use super::{AnyMove, AnyPosition, Parts, Ruleset};
use crate::{Game, Player};

/// Positions of any rulesets and bare values, side by side: a move is a move in one of them.
///
/// A sum is itself a [`Ruleset`]. `+` joins the components of two sums, and `-` lets the players
/// change roles. `==` means the same positions in the same order, not equal values. It prints, draws
/// and names its moves as its components do: see [`Ruleset::presentation`].
///
/// ```
/// use cgt_core::{Game, Outcome, Ruleset, Sum};
///
/// let sum = Sum::of(Game::UP).with(Game::STAR);
/// assert_eq!(sum.outcome()?, Outcome::Next);
/// assert_eq!((&sum - &sum).value()?, Game::ZERO);
/// assert_eq!(sum.to_string(), "^ + *");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Sum {
    /// Each with the index of its component, in order. Nested sums are flattened.
    terms: Vec<(usize, Term)>,
    len: usize,
}

/// One summand.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Term {
    Value(Game),
    /// A position, and the player who has Left's moves in it.
    Position(AnyPosition, Player),
}

/// A move in one component of a [`Sum`].
#[derive(Clone, Debug)]
pub struct SumMove {
    component: usize,
    part: usize,
    mv: AnyMove,
}

impl SumMove {
    /// The move `mv` in a component, for [`Play::checked`](crate::Play::checked). `part` is 0 unless
    /// the component has several parts: see [`Sum::component`].
    pub fn new(component: usize, part: usize, mv: impl Any + Debug + Send + Sync) -> SumMove {
        SumMove { component, part, mv: AnyMove::new(mv) }
    }

    /// The index of the component that the move is made in.
    pub fn component(&self) -> usize {
        self.component
    }

    /// The underlying move, if it is an `M`. In a bare value it is a [`Game`].
    pub fn get<M: Any>(&self) -> Option<&M> {
        self.mv.get()
    }
}

impl Term {
    /// The position, and the player in it whose moves `player` has.
    pub(crate) fn position(&self, player: Player) -> (AnyPosition, Player) {
        match self {
            Term::Value(value) => (AnyPosition::new(*value), player),
            Term::Position(position, left) => (position.clone(), player.seen_by(*left)),
        }
    }

    pub(crate) fn seen_by(self, player: Player) -> Term {
        match self {
            Term::Value(value) => Term::Value(value.seen_by(player)),
            Term::Position(position, left) => Term::Position(position, left.seen_by(player)),
        }
    }

    /// A bare value less the midpoint of its stops, and that number. A position stays as it is.
    pub(crate) fn centred(&self) -> (Term, Option<Game>) {
        match self {
            Term::Value(value) => (Term::Value(value.centred().1), Some(value.centred().0.into())),
            position => (position.clone(), None),
        }
    }

    /// What is left after `player` makes the move.
    pub(crate) fn after(&self, player: Player, mv: &AnyMove) -> Vec<Term> {
        match self {
            Term::Value(_) => vec![Term::Value(*mv.of::<Game>())],
            Term::Position(position, left) => {
                let mut parts = Parts::new();
                position.play(player.seen_by(*left), mv, &mut parts);
                let positions = parts.positions.into_iter().map(|part| Term::Position(part, *left));
                positions.chain(parts.others.drain().map(|term| term.seen_by(*left))).collect()
            }
        }
    }

    fn moves(&self, player: Player, sensible: bool) -> Box<dyn Iterator<Item = AnyMove> + '_> {
        match self {
            Term::Value(value) => Box::new(value.options(player).map(AnyMove::new)),
            Term::Position(position, left) if sensible => {
                Box::new(position.sensible_moves(player.seen_by(*left)))
            }
            Term::Position(position, left) => Box::new(position.moves(player.seen_by(*left))),
        }
    }
}

impl Sum {
    /// The empty sum, which is 0.
    #[inline]
    pub const fn new() -> Sum {
        Sum { terms: Vec::new(), len: 0 }
    }

    /// The sum of one component.
    pub fn of(position: impl Ruleset) -> Sum {
        Sum::new().with(position)
    }

    /// The sum with one more component.
    #[must_use]
    pub fn with(mut self, position: impl Ruleset) -> Sum {
        self.push(position);
        self
    }

    /// Adds one component: a position, a [`Game`], or a whole `Sum`.
    pub fn push(&mut self, mut position: impl Ruleset) {
        if !self.push_unboxed(&mut position) {
            self.push_term(Term::Position(AnyPosition::new(position), Player::Left));
        }
    }

    /// Adds `any` if it is a sum or a value, and says whether it was.
    fn push_unboxed(&mut self, any: &mut dyn Any) -> bool {
        if let Some(sum) = any.downcast_mut::<Sum>() {
            self.terms.extend(sum.drain().map(|term| (self.len, term)));
            self.len += 1;
        } else if let Some(&value) = any.downcast_ref() {
            self.push_term(Term::Value(value));
        } else {
            return false;
        }
        true
    }

    /// The number of components. Moves do not change it.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no components.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The component at `index`, if it is one position of type `P` and not negated.
    pub fn get<P: Ruleset>(&self, index: usize) -> Option<&P> {
        match self.terms_of(index) {
            [(_, Term::Value(value))] => (value as &dyn Any).downcast_ref(),
            [(_, Term::Position(position, Player::Left))] => position.get(),
            _ => None,
        }
    }

    /// The component at `index`, as a sum with one component for each of its parts.
    pub fn component(&self, index: usize) -> Option<Sum> {
        (index < self.len)
            .then(|| Sum::from_terms(self.terms_of(index).iter().map(|(_, term)| term.clone())))
    }

    fn terms_of(&self, index: usize) -> &[(usize, Term)] {
        &self.terms[self.start_of(index)..self.terms.partition_point(|term| term.0 <= index)]
    }

    fn start_of(&self, component: usize) -> usize {
        self.terms.partition_point(|term| term.0 < component)
    }

    /// The index of the term that `mv` is made in.
    fn index_of(&self, mv: &SumMove) -> usize {
        self.start_of(mv.component) + mv.part
    }

    /// A sum as it is, with its components, and any other position as the sum of one.
    pub(crate) fn from_position(position: &impl Ruleset) -> Sum {
        (position as &dyn Any).downcast_ref().cloned().unwrap_or_else(|| Sum::of(position.clone()))
    }

    pub(crate) fn from_terms(terms: impl IntoIterator<Item = Term>) -> Sum {
        let terms: Vec<(usize, Term)> = terms.into_iter().enumerate().collect();
        Sum { len: terms.len(), terms }
    }

    #[inline]
    pub(crate) fn push_term(&mut self, term: Term) {
        self.terms.push((self.len, term));
        self.len += 1;
    }

    pub(crate) fn terms(&self) -> impl Iterator<Item = &Term> {
        self.terms.iter().map(|(_, term)| term)
    }

    /// Each term, with the index of its component.
    pub(crate) fn numbered_terms(&self) -> impl Iterator<Item = (usize, &Term)> {
        self.terms.iter().map(|(component, term)| (*component, term))
    }

    /// Removes all terms, and keeps the allocation.
    #[inline]
    pub(crate) fn drain(&mut self) -> impl Iterator<Item = Term> {
        self.len = 0;
        self.terms.drain(..).map(|(_, term)| term)
    }

    pub(crate) fn move_in(&self, term: usize, mv: AnyMove) -> SumMove {
        let component = self.terms[term].0;
        SumMove { component, part: term - self.start_of(component), mv }
    }

    /// Each term as a position, with the player who has Left's moves in it.
    pub(crate) fn positions(&self) -> impl Iterator<Item = (AnyPosition, Player)> {
        self.terms().map(|term| term.position(Player::Left))
    }

    /// The only term, if there is just one.
    fn lone(&self) -> Option<(AnyPosition, Player)> {
        if self.terms.len() == 1 { self.positions().next() } else { None }
    }
}

impl Add for Sum {
    type Output = Sum;

    fn add(mut self, other: Sum) -> Sum {
        self.terms.extend(other.terms.into_iter().map(|(index, term)| (self.len + index, term)));
        Sum { len: self.len + other.len, ..self }
    }
}

impl Neg for Sum {
    type Output = Sum;

    fn neg(self) -> Sum {
        let negated = |(index, term): (usize, Term)| (index, term.seen_by(Player::Right));
        Sum { terms: self.terms.into_iter().map(negated).collect(), len: self.len }
    }
}

impl Sub for Sum {
    type Output = Sum;

    fn sub(self, other: Sum) -> Sum {
        self + -other
    }
}

impl Add for &Sum {
    type Output = Sum;

    fn add(self, other: &Sum) -> Sum {
        self.clone() + other.clone()
    }
}

impl Neg for &Sum {
    type Output = Sum;

    fn neg(self) -> Sum {
        -self.clone()
    }
}

impl Sub for &Sum {
    type Output = Sum;

    fn sub(self, other: &Sum) -> Sum {
        self.clone() - other.clone()
    }
}

impl<P: Ruleset> FromIterator<P> for Sum {
    fn from_iter<I: IntoIterator<Item = P>>(positions: I) -> Sum {
        positions.into_iter().fold(Sum::new(), Sum::with)
    }
}
