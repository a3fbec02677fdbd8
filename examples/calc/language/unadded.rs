//! Sums that are searched and not added up: the canonical form of a sum can be far out of reach.

use cgt_games::{Outcome, Player, Result};

use super::syntax::{Id, Relation, Term};
use super::{Call, Evaluator, Position, Value};

/// A sum of more terms is added up as it is read.
const MAX_TERMS: usize = 10_000;

impl Call<'_> {
    /// The argument at `index`. A sum of games stays a position, with each term as it was typed.
    /// A loopy position gives its value, as the solver cannot search it.
    pub fn unadded(&self, index: usize) -> Result<Value> {
        match self.evaluator.with_powers(false, || self.evaluator.unadded(self.arguments[index]))? {
            Value::Position(position) if position.is_loopy() => {
                self.evaluator.evaluate(&position).map(Value::from)
            }
            other => Ok(other),
        }
    }

    /// All arguments, for a question that depends only on their order or outcomes.
    pub fn compared(&self) -> Result<Vec<Value>> {
        self.evaluator.with_powers(false, || self.evaluator.compared(self.arguments))
    }
}

impl Evaluator<'_> {
    fn unadded(&self, root: Id) -> Result<Value> {
        let (mut terms, mut pending) = (Vec::new(), vec![(root, Player::Left)]);
        while let Some((id, left)) = pending.pop() {
            self.count_term()?;
            match (self.term(id), self.is_shared(id)) {
                (&Term::Add(g, h), false) => pending.extend([(h, left), (g, left)]),
                (&Term::Negate(g), false) => pending.push((g, left.opponent())),
                _ => terms.push((id, left)),
            }
        }
        if terms.len() == 1 || terms.len() > MAX_TERMS {
            return self.value(root);
        }
        let mut sum = Position::default();
        for (id, left) in terms {
            sum = sum.plus(match (self.value(id)?, left) {
                (Value::Game(game), _) => Position::of(left.pick(game, -game)),
                (Value::Loopy(game), Player::Left) => Position::of(*game),
                (Value::Loopy(game), Player::Right) => -Position::of(*game),
                (Value::Position(position), Player::Left) => Position::clone(&position),
                (Value::Position(position), Player::Right) => -Position::clone(&position),
                _ => return self.value(root),
            })?;
        }
        Ok(sum.into())
    }

    fn compared(&self, ids: &[Id]) -> Result<Vec<Value>> {
        match self.with_small_nimbers(ids)? {
            Some(games) => Ok(games.into_iter().map(Value::Game).collect()),
            None => ids.iter().map(|&id| self.unadded(id)).collect(),
        }
    }

    /// Whether the relation holds between two nodes. For a position or a sum, the difference is searched.
    pub(super) fn relates(&self, g: Id, relation: Relation, h: Id) -> Result<bool> {
        let sides = self.compared(&[g, h])?;
        let (g, h) = (&sides[0], &sides[1]);
        let Some([g, h]) = Position::pair(g, h) else { return self.holds(g, relation, h) };
        let difference = g - h;
        let wins = |first: Player| self.solver().wins(&difference, first);
        let is = |outcome: Outcome| {
            let agrees = |first: Player| Ok(wins(first)? == (outcome.winner(first) == first));
            Ok(agrees(Player::Left)? && agrees(Player::Right)?)
        };
        match relation {
            Relation::AtMost => Ok(!wins(Player::Left)?),
            Relation::AtLeast => Ok(!wins(Player::Right)?),
            Relation::Equal => is(Outcome::Previous),
            Relation::Unequal => is(Outcome::Previous).map(|is_equal| !is_equal),
            Relation::Less => is(Outcome::Right),
            Relation::Greater => is(Outcome::Left),
            Relation::Confused => is(Outcome::Next),
        }
    }
}
