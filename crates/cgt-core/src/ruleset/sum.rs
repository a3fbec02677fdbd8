//! The disjunctive sum of positions of any rulesets.

use std::any::Any;
use std::fmt;
use std::ops::{Add, Neg, Sub};

use super::{AnyMove, AnyPosition, Parts, Ruleset};
use crate::Symmetry;
use crate::{Game, Meter, Outcome, Player, Result};

/// Positions of any rulesets and bare values, side by side: a move is a move in one of them.
///
/// A sum is itself a [`Ruleset`]. `+` joins the components of two sums, and `-` lets the players
/// change roles. `==` means the same positions in the same order, not equal values.
///
/// ```
/// use cgt_core::{Game, Outcome, Ruleset, Sum};
///
/// let sum = Sum::of(Game::UP).with(Game::STAR);
/// assert_eq!(sum.outcome()?, Outcome::Next);
/// assert_eq!((sum.clone() - sum).value()?, Game::ZERO);
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Sum {
    /// Each with the index of its component, in order. Sums in sums are flattened, so nothing nests.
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
    term: usize,
    mv: AnyMove,
}

impl SumMove {
    /// The index of the component that the move is made in.
    pub fn component(&self) -> usize {
        self.component
    }

    /// The move as its own ruleset has it, if that is an `M`. In a bare value it is a [`Game`].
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
        let any: &mut dyn Any = &mut position;
        if let Some(sum) = any.downcast_mut::<Sum>() {
            self.terms.extend(sum.drain().map(|term| (self.len, term)));
            self.len += 1;
        } else if let Some(&value) = any.downcast_ref() {
            self.push_term(Term::Value(value));
        } else {
            self.push_term(Term::Position(AnyPosition::new(position), Player::Left));
        }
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

    /// The component at `index`, as a sum with one component for each part that it has come to have.
    pub fn component(&self, index: usize) -> Option<Sum> {
        (index < self.len)
            .then(|| Sum::from_terms(self.terms_of(index).iter().map(|(_, term)| term.clone())))
    }

    fn terms_of(&self, index: usize) -> &[(usize, Term)] {
        let from = &self.terms[self.terms.partition_point(|term| term.0 < index)..];
        &from[..from.partition_point(|term| term.0 == index)]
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

    /// Takes all terms out, and keeps the memory.
    #[inline]
    pub(crate) fn drain(&mut self) -> impl Iterator<Item = Term> {
        self.len = 0;
        self.terms.drain(..).map(|(_, term)| term)
    }

    pub(crate) fn move_in(&self, term: usize, mv: AnyMove) -> SumMove {
        SumMove { component: self.terms[term].0, term, mv }
    }

    fn listed(&self, player: Player, sensible: bool) -> impl Iterator<Item = SumMove> {
        let moves = move |(at, term)| {
            Term::moves(term, player, sensible).map(move |mv| self.move_in(at, mv))
        };
        self.terms().enumerate().flat_map(moves)
    }

    /// The only term, as a position and the player who has Left's moves in it.
    fn lone(&self) -> Option<(AnyPosition, Player)> {
        let [(_, term)] = &self.terms[..] else { return None };
        Some(term.position(Player::Left))
    }
}

/// A sum of one position has that position's hooks.
impl Ruleset for Sum {
    type Move = SumMove;
    const IS_SPECIALIZED: bool = false;

    fn moves(&self, player: Player) -> impl Iterator<Item = SumMove> {
        self.listed(player, false)
    }

    fn play(&self, player: Player, mv: &SumMove, parts: &mut Parts<Sum>) {
        let mut sum = self.clone();
        let after = self.terms[mv.term].1.after(player, &mv.mv);
        sum.terms.splice(mv.term..=mv.term, after.into_iter().map(|term| (mv.component, term)));
        parts.push(sum);
    }

    fn split(mut self, parts: &mut Parts<Sum>) {
        if let [(_, Term::Position(position, left))] = &self.terms[..] {
            let mut pieces = Parts::new();
            position.clone().split(&mut pieces);
            pieces.others.drain().for_each(|term| parts.others.push_term(term.seen_by(*left)));
            for piece in pieces.positions {
                parts.push(Sum::from_terms([Term::Position(piece, *left)]));
            }
        } else {
            self.drain().for_each(|term| parts.others.push_term(term));
        }
    }

    fn normalize(&mut self) -> Symmetry {
        match &mut self.terms[..] {
            [(_, Term::Position(position, _))] => position.normalize(),
            _ => Symmetry::Same,
        }
    }

    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
        let Some((position, left)) = self.lone() else { return Ok(None) };
        Ok(position.closed_form(meter)?.map(|value| value.seen_by(left)))
    }

    fn known_outcome(&self, meter: &mut Meter) -> Result<Option<Outcome>> {
        let Some((position, left)) = self.lone() else { return Ok(None) };
        let wins = |outcome: Outcome, first: Player| outcome.winner(first) == first;
        let seen = |outcome| {
            Outcome::from_first_moves(wins(outcome, left), wins(outcome, left.opponent()))
        };
        Ok(position.known_outcome(meter)?.map(seen))
    }

    fn is_impartial(&self) -> bool {
        self.terms().all(|term| term.position(Player::Left).0.is_impartial())
    }

    fn sensible_moves(&self, player: Player) -> impl Iterator<Item = SumMove> {
        self.listed(player, true)
    }

    fn rank(&self, player: Player, mv: &SumMove) -> i32 {
        let (position, player) = self.terms[mv.term].1.position(player);
        position.rank(player, &mv.mv)
    }

    fn bound(&self, player: Player) -> Option<Game> {
        let (position, left) = self.lone()?;
        position.bound(player.seen_by(left)).map(|bound| bound.seen_by(left))
    }

    fn is_small(&self) -> bool {
        self.terms().all(|term| term.position(Player::Left).0.is_small())
    }

    fn moves_to(
        &self,
        player: Player,
        target: Game,
        meter: &mut Meter,
    ) -> Result<Option<Vec<SumMove>>> {
        let Some((position, left)) = self.lone() else { return Ok(None) };
        let moves = position.moves_to(player.seen_by(left), target, meter)?;
        Ok(moves.map(|moves| moves.into_iter().map(|mv| self.move_in(0, mv)).collect()))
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

impl<P: Ruleset> FromIterator<P> for Sum {
    fn from_iter<I: IntoIterator<Item = P>>(positions: I) -> Sum {
        positions.into_iter().fold(Sum::new(), Sum::with)
    }
}

impl fmt::Debug for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.terms.is_empty() {
            return f.write_str("0");
        }
        for (at, term) in self.terms().enumerate() {
            f.write_str(if at == 0 { "" } else { " + " })?;
            match term {
                Term::Value(value) => write!(f, "{value:?}")?,
                Term::Position(position, left) => write!(f, "{}{position:?}", left.pick("", "-"))?,
            }
        }
        Ok(())
    }
}
