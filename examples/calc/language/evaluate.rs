//! From a query's tree to its value.

use std::cell::{Cell, RefCell, RefMut};
use std::cmp::Ordering;
use std::collections::HashMap;
use std::fmt::Display;
use std::rc::Rc;

use cgt_games::loopy::LoopyGame;
use cgt_games::{BigInt, Budget, Error, Game, Meter, Ordinal, Result, Solver, with_stack};

use super::argument::Argument;
use super::caret::Caret;
use super::loopy::outcome_named;
use super::syntax::{Id, Query, Relation, Term};
use super::{Call, Position, Session, Value};
use crate::functions::unknown_name;

/// Each term counts as this many steps. A short call into the library never checks the budget, so
/// otherwise many short calls could exceed it.
const STEPS_PER_TERM: u64 = 64;

pub struct Evaluator<'a> {
    session: &'a Session,
    query: &'a Query,
    budget: &'a Budget,
    meter: RefCell<Meter>,
    /// The values of the nodes that have several uses.
    shared: RefCell<HashMap<Id, Value>>,
    /// Whether the error being returned already names its place. Only the innermost place is wanted.
    is_placed: Cell<bool>,
    /// Whether only a number can stand where the evaluation now is.
    reads_powers: Cell<bool>,
}

/// Puts `place` before an error, unless it is about the budget and not about the query.
pub fn at_place(error: Error, place: impl Display) -> Error {
    if error.is_budget_spent() { error } else { error.at_place(place) }
}

impl<'a> Evaluator<'a> {
    pub fn new(session: &'a Session, query: &'a Query, budget: &'a Budget) -> Evaluator<'a> {
        let meter = Meter::new(budget, "terms").into();
        Evaluator {
            session,
            query,
            budget,
            meter,
            shared: RefCell::default(),
            is_placed: false.into(),
            reads_powers: false.into(),
        }
    }

    pub fn budget(&self) -> &Budget {
        self.budget
    }

    pub fn meter(&self) -> RefMut<'_, Meter> {
        self.meter.borrow_mut()
    }

    pub fn solver(&self) -> RefMut<'_, Solver> {
        self.session.has_tables.set(true);
        let mut solver = self.session.solver.borrow_mut();
        solver.set_budget(self.budget.clone());
        solver
    }

    pub fn threads(&self) -> usize {
        self.session.threads
    }

    /// Whether the user has given `word` a meaning, or is doing so in this query.
    pub fn is_named(&self, word: &str) -> bool {
        self.session.names.contains_key(word) || self.query.name.as_deref() == Some(word)
    }

    pub fn term(&self, id: Id) -> &Term {
        &self.query.nodes[id].term
    }

    /// The value of the node `id`, where an integer is a `Game`.
    pub fn value(&self, id: Id) -> Result<Value> {
        Ok(match self.item(id)? {
            Value::Integer(n) => Value::Game(n.get().into()),
            other => other,
        })
    }

    /// The value of the node `id`, where an integer may be outside the store.
    pub fn item(&self, id: Id) -> Result<Value> {
        if let Some(value) = self.shared.borrow().get(&id) {
            return Ok(value.clone());
        }
        self.count_term()?;
        // Sums and lists of numbers are numbers, but the options of a game and the like are not.
        let passes_on = !matches!(
            self.term(id),
            Term::Braces(_)
                | Term::Graph(_)
                | Term::Sides(..)
                | Term::Call(..)
                | Term::Relation(..)
        );
        let compute = || with_stack(|| self.compute(id));
        let value = self.with_powers(passes_on && self.reads_powers.get(), compute);
        let value = value.map_err(|error| self.place(error, id))?;
        if self.is_shared(id) {
            self.shared.borrow_mut().insert(id, value.clone());
        }
        Ok(value)
    }

    /// Runs `evaluate` with a caret between digits read as a power, or not.
    pub fn with_powers<T>(&self, are_read: bool, evaluate: impl FnOnce() -> T) -> T {
        let were_read = self.reads_powers.replace(are_read);
        let result = evaluate();
        self.reads_powers.set(were_read);
        result
    }

    pub fn caret(&self, caret: &Caret) -> Result<Game> {
        self.reads_powers.get().then(|| caret.power()).flatten().unwrap_or_else(|| {
            self.session.note.borrow_mut().get_or_insert_with(|| caret.note());
            Ok(caret.game)
        })
    }

    pub fn count_term(&self) -> Result<()> {
        self.meter().advance(1)?;
        self.meter().spend(STEPS_PER_TERM)
    }

    /// Collects within the budget. Too many items are refused before the first is made.
    pub fn collect<T>(&self, items: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
        let mut all = Vec::new();
        self.extend(&mut all, items).map(|()| all)
    }

    fn extend<T>(&self, all: &mut Vec<T>, items: impl Iterator<Item = Result<T>>) -> Result<()> {
        let count = items.size_hint().0;
        let reserved = self.meter().reserve_for(all, count);
        reserved
            .map_err(|error| error.with_note(format_args!("the list has {count} items or more")))?;
        for item in items {
            all.push(item?);
            self.meter().advance(1)?;
        }
        Ok(())
    }

    pub(super) fn is_shared(&self, id: Id) -> bool {
        self.query.nodes[id].uses > 1
    }

    fn place(&self, error: Error, id: Id) -> Error {
        let node = &self.query.nodes[id];
        match (&node.term, node.column) {
            (_, None) => error,
            _ if self.is_placed.replace(true) => error,
            (Term::Call(function, _), Some(column)) => {
                at_place(error, format_args!("`{}` at column {column}", function.name()))
            }
            (_, Some(column)) => at_place(error, format_args!("column {column}")),
        }
    }

    /// The value of the node `id` as a `T`, or an error at that node.
    pub fn convert<T: Argument>(&self, value: &Value, id: Id) -> Result<T> {
        T::from_value(value, self).map_err(|error| self.place(error, id))
    }

    pub(super) fn operand<T: Argument>(&self, id: Id) -> Result<T> {
        self.convert(&self.with_powers(T::IS_NUMERIC, || self.item(id))?, id)
    }

    /// A game or a position.
    fn summand(&self, id: Id) -> Result<Operand> {
        match self.value(id)? {
            Value::Position(position) => Ok(Operand::Position(Rc::unwrap_or_clone(position))),
            other => self.convert(&other, id).map(Operand::Game),
        }
    }

    fn compute(&self, id: Id) -> Result<Value> {
        Ok(match self.term(id) {
            Term::Literal(game) => Value::Game(*game),
            Term::Caret(caret) => Value::Game(self.caret(caret)?),
            Term::Constant(value) => value.clone(),
            Term::Name(name) => {
                let names = &self.session.names;
                let value = names.get(&**name).cloned().or_else(|| outcome_named(name));
                value.ok_or_else(|| unknown_name(name, names.keys()))?
            }
            Term::Braces(sides) => {
                let side = |ids: &[Id]| self.collect(ids.iter().map(|&id| self.operand(id)));
                LoopyGame::new_within(side(&sides[0])?, side(&sides[1])?, self.budget)?.into()
            }
            Term::Graph(graph) => self.graph(graph)?.into(),
            Term::Sides(onside, offside) => {
                LoopyGame::from_sides(self.operand(*onside)?, self.operand(*offside)?, self.budget)?
                    .into()
            }
            Term::Add(g, h) => self.sum(*g, *h)?,
            Term::Negate(g) => match self.summand(*g)? {
                Operand::Game(game) => game.neg_within(self.budget)?.into(),
                Operand::Position(position) => (-position).into(),
            },
            Term::Times(count, g) => self.times(count, *g)?,
            Term::Call(function, arguments) => {
                (function.run)(&Call { evaluator: self, function, arguments })?
            }
            Term::List(items) => self.list(items)?,
            Term::Relation(g, relation, h) => self.relates(*g, *relation, *h)?.into(),
        })
    }

    /// A long sum nests on the left, so that side is walked by a loop and not by recursion.
    fn sum(&self, mut first: Id, last: Id) -> Result<Value> {
        let mut rest = vec![last];
        while let (&Term::Add(g, h), false) = (self.term(first), self.is_shared(first)) {
            rest.push(h);
            first = g;
        }
        let mut sum = self.summand(first)?;
        for id in rest.into_iter().rev() {
            sum = match (sum, self.summand(id)?) {
                (Operand::Game(g), Operand::Game(h)) => {
                    Operand::Game(g.add_within(h, self.budget)?)
                }
                (g, h) => Operand::Position(g.into_position().plus(h.into_position())?),
            };
        }
        Ok(match sum {
            Operand::Game(game) => game.into(),
            Operand::Position(position) => position.into(),
        })
    }

    fn times(&self, count: &BigInt, id: Id) -> Result<Value> {
        let game = match self.summand(id)? {
            Operand::Game(game) => game,
            Operand::Position(position) => match position.few_copies(count) {
                Some(copies) => return Ok(copies.into()),
                None => self.evaluate(&position)?,
            },
        };
        Ok(game.times_within(count.clone(), self.budget)?.into())
    }

    fn list(&self, items: &[(Id, Option<Id>)]) -> Result<Value> {
        let mut values = Vec::new();
        for &(first, last) in items {
            let Some(last) = last else {
                values.push(self.item(first)?);
                continue;
            };
            let (first, last): (BigInt, BigInt) = (self.operand(first)?, self.operand(last)?);
            let count = usize::try_from((last - &first + 1u8).max(BigInt::ZERO));
            let count = count.map_err(|_| Error::too_large("the range does not fit in memory"))?;
            self.extend(&mut values, (0..count).map(|k| Ok((&first + k).into())))?;
        }
        Ok(values.into())
    }

    pub(super) fn holds(&self, g: &Value, relation: Relation, h: &Value) -> Result<bool> {
        use Ordering::{Equal, Greater, Less};
        Ok(match relation {
            Relation::Equal => self.are_equal(g, h)?,
            Relation::Unequal => !self.are_equal(g, h)?,
            Relation::Less => self.order(g, h)? == Some(Less),
            Relation::AtMost => matches!(self.order(g, h)?, Some(Less | Equal)),
            Relation::Greater => self.order(g, h)? == Some(Greater),
            Relation::AtLeast => matches!(self.order(g, h)?, Some(Greater | Equal)),
            Relation::Confused => self.order(g, h)?.is_none(),
        })
    }

    fn order(&self, g: &Value, h: &Value) -> Result<Option<Ordering>> {
        if matches!(g, Value::Ordinal(_)) || matches!(h, Value::Ordinal(_)) {
            return Ok(Some(Ordinal::from_value(g, self)?.cmp(&Ordinal::from_value(h, self)?)));
        }
        LoopyGame::from_value(g, self)?.compare_within(LoopyGame::from_value(h, self)?, self.budget)
    }

    fn are_equal(&self, g: &Value, h: &Value) -> Result<bool> {
        self.meter().spend(1)?;
        Ok(match (g, h) {
            (Value::Truth(g), Value::Truth(h)) => g == h,
            (Value::Outcome(g), Value::Outcome(h)) => g == h,
            (Value::Drawn(g), Value::Drawn(h)) => g == h,
            (Value::Outcome(_), Value::Drawn(_)) | (Value::Drawn(_), Value::Outcome(_)) => false,
            (Value::Text(g) | Value::Printed(g), Value::Text(h) | Value::Printed(h)) => g == h,
            (Value::Graph(g), Value::Graph(h)) => g == h,
            (Value::List(g), Value::List(h)) => {
                let mut pairs = g.0.iter().zip(&h.0);
                pairs.try_fold(g.0.len() == h.0.len(), |so_far, (g, h)| {
                    Ok::<_, Error>(so_far && with_stack(|| self.are_equal(g, h))?)
                })?
            }
            (Value::Ordinal(_), _) | (_, Value::Ordinal(_)) => {
                self.order(g, h)? == Some(Ordering::Equal)
            }
            (Value::Integer(g), Value::Integer(h)) => g.get() == h.get(),
            (Value::Integer(n), other) | (other, Value::Integer(n)) => {
                self.are_equal(other, &Value::Game(n.get().into()))?
            }
            (Value::Game(g), Value::Game(h)) => g == h,
            (
                Value::Game(_) | Value::Loopy(_) | Value::Position(_),
                Value::Game(_) | Value::Loopy(_) | Value::Position(_),
            ) => self.order(g, h)? == Some(Ordering::Equal),
            _ => {
                let (g, h) = (g.describe(), h.describe());
                return Err(Error::invalid(format_args!("{g} cannot be compared with {h}")));
            }
        })
    }
}

enum Operand {
    Game(LoopyGame),
    Position(Position),
}

impl Operand {
    fn into_position(self) -> Position {
        match self {
            Operand::Game(game) => Position::of_value(game),
            Operand::Position(position) => position,
        }
    }
}
