//! Queries as trees. The library reads the game notation; this adds names, calls, lists, text and
//! relations. A query is parsed in full before any of it runs, so a typo never costs a long wait.

use std::collections::HashMap;

use cgt_games::loopy::GraphOption;
use cgt_games::text::{Cursor, LoopyNotation, Notation};
use cgt_games::{BigInt, Budget, Error, Game, Meter, Outcome, Result};

use super::caret::Caret;
use super::loopy::Graph;
use super::{Function, Value};

/// The index of a node in its query.
pub type Id = usize;

pub struct Query {
    /// The `g` of `g = …`.
    pub name: Option<String>,
    pub nodes: Vec<Node>,
    pub root: Id,
}

pub struct Node {
    pub term: Term,
    /// Where it starts. The game notation needs none, as it always gives a game.
    pub column: Option<usize>,
    /// How many nodes refer to it: more than one under `+-` and for `@1`.
    pub uses: u32,
}

pub enum Term {
    Literal(Game),
    Caret(Box<Caret>),
    Braces(Box<[Vec<Id>; 2]>),
    Add(Id, Id),
    Negate(Id),
    Times(Box<BigInt>, Id),
    Graph(Box<Graph>),
    /// `onside & offside`.
    Sides(Id, Id),
    Constant(Value),
    Name(Box<str>),
    Call(&'static Function, Box<[Id]>),
    /// Each item, with the end of its range if it is one.
    List(Box<[(Id, Option<Id>)]>),
    Relation(Id, Relation, Id),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Confused,
}

/// Longer signs come first, so that `<=` is not read as `<`.
const RELATIONS: [(&str, Relation); 10] = [
    ("==", Relation::Equal),
    ("!=", Relation::Unequal),
    ("≠", Relation::Unequal),
    ("<=", Relation::AtMost),
    ("≤", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("≥", Relation::AtLeast),
    ("<>", Relation::Confused),
    ("<", Relation::Less),
    (">", Relation::Greater),
];

impl Query {
    /// The user's `names` hide those of loopy games.
    pub fn parse(
        cursor: &mut Cursor<'_>,
        names: &HashMap<String, Value>,
        budget: &Budget,
    ) -> Result<Query> {
        let name = assignment(cursor)?;
        let mut parser = Parser { nodes: Vec::new(), names, meter: Meter::new(budget, "terms") };
        let root = parser.expression(cursor)?;
        if cursor.at_end() || cursor.eat("#") {
            return Ok(Query { name, nodes: parser.nodes, root });
        }
        let error = cursor.expected("an operator or the end of the query");
        Err(match cursor.peek() {
            Some('=') => error.with_note("`==` compares"),
            Some('*') => error.with_note("a sum is `2 + *3` or `2*3`, and two copies are `2.G`"),
            Some('|') => error.with_note("options stand in braces, as in `{1|0}`"),
            _ => error,
        })
    }
}

/// Takes `name =`.
fn assignment(cursor: &mut Cursor<'_>) -> Result<Option<String>> {
    let start = cursor.clone();
    let name =
        cursor.attempt(|ahead| word(ahead).filter(|_| ahead.eat("=") && !ahead.eat_here("=")));
    match name {
        Some(name) if is_reserved(&name) => {
            Err(start.error(format_args!("`{name}` is a value already; choose another name")))
        }
        name => Ok(name),
    }
}

fn is_reserved(name: &str) -> bool {
    constant(name).is_some() || name.parse::<Game>().is_ok()
}

fn word(cursor: &mut Cursor<'_>) -> Option<String> {
    let starts = cursor.peek().is_some_and(|c| c.is_alphabetic() || c == '_');
    starts.then(|| cursor.take_while(|c| c.is_alphanumeric() || c == '_'))
}

fn constant(word: &str) -> Option<Value> {
    Some(match word {
        "L" => Outcome::Left.into(),
        "R" => Outcome::Right.into(),
        "N" => Outcome::Next.into(),
        "P" => Outcome::Previous.into(),
        _ => word.to_ascii_lowercase().parse::<bool>().ok()?.into(),
    })
}

struct Parser<'a> {
    nodes: Vec<Node>,
    names: &'a HashMap<String, Value>,
    meter: Meter,
}

impl Parser<'_> {
    fn push(&mut self, term: Term, column: Option<usize>) -> Result<Id> {
        if self.nodes.len() == self.nodes.capacity() {
            let more = self.nodes.len().max(4);
            self.meter.reserve_for(&mut self.nodes, more)?;
        }
        self.meter.advance(1)?;
        self.nodes.push(Node { term, column, uses: 0 });
        Ok(self.nodes.len() - 1)
    }

    /// Adds a term of the game notation.
    fn combine(&mut self, term: Term, operands: &[Id]) -> Result<Id> {
        for &id in operands {
            self.nodes[id].uses = self.nodes[id].uses.saturating_add(1);
        }
        self.push(term, None)
    }

    fn expression(&mut self, cursor: &mut Cursor<'_>) -> Result<Id> {
        let first = self.read(cursor)?;
        self.rest_of_group(first, cursor)
    }

    /// A list between `brackets`, which counts as one level of nesting.
    fn items<T>(
        &mut self,
        cursor: &mut Cursor<'_>,
        brackets: &str,
        item: impl Fn(&mut Self, &mut Cursor<'_>) -> Result<T>,
    ) -> Result<Box<[T]>> {
        cursor.nested(|cursor| cursor.list(&[brackets], |cursor| item(self, cursor))).map(Box::from)
    }

    fn range(&mut self, cursor: &mut Cursor<'_>) -> Result<(Id, Option<Id>)> {
        let first = self.integer_or(cursor, Parser::expression)?;
        let is_range = cursor.eat("...") || cursor.eat("..") || cursor.eat("…");
        Ok((first, is_range.then(|| self.integer_or(cursor, Parser::read)).transpose()?))
    }

    /// Reads an integer that stands alone in a list, which the game notation would put in the store.
    fn integer_or(
        &mut self,
        cursor: &mut Cursor<'_>,
        otherwise: impl FnOnce(&mut Self, &mut Cursor<'_>) -> Result<Id>,
    ) -> Result<Id> {
        cursor.skip_spaces();
        let integer = cursor.attempt(|ahead| {
            let sign = if ahead.eat("-") { -1 } else { 1 };
            ahead.peek().filter(char::is_ascii_digit)?;
            let integer: BigInt = BigInt::from(ahead.whole_number().ok()?) * sign;
            [",", "]", "..", "…"].iter().any(|end| ahead.clone().eat(end)).then_some(integer)
        });
        match integer {
            Some(integer) => self.push(Term::Constant(integer.into()), None),
            None => otherwise(self, cursor),
        }
    }

    fn name_or_call(&mut self, name: String, cursor: &mut Cursor<'_>) -> Result<Term> {
        if !cursor.clone().eat("(") {
            return Ok(match constant(&name) {
                Some(value) => Term::Constant(value),
                None if name.eq_ignore_ascii_case("help") => {
                    Term::Call(Function::taking("help", 0)?, Box::default())
                }
                None => Term::Name(name.into()),
            });
        }
        Function::named(&name)?;
        cursor.skip_spaces();
        let arguments = self.items(cursor, "()", Parser::expression)?;
        Ok(Term::Call(Function::taking(&name, arguments.len())?, arguments))
    }
}

fn text(quote: char, cursor: &mut Cursor<'_>) -> Result<Value> {
    cursor.take();
    let text = cursor.take_while(|c| c != quote && c != '"' && !c.is_control());
    if cursor.peek() != Some(quote) {
        return Err(cursor.expected(format_args!("the closing `{quote}`")));
    }
    cursor.take();
    Ok(Value::Text(text.into()))
}

impl LoopyNotation<Id> for Parser<'_> {
    fn graph(&mut self, positions: Graph) -> Result<Id> {
        let value = |option: &GraphOption<Id>| match *option {
            GraphOption::Value(id) => Some(id),
            GraphOption::Position(_) => None,
        };
        let operands: Vec<Id> = positions.iter().flatten().flatten().filter_map(value).collect();
        self.combine(Term::Graph(positions.into()), &operands)
    }

    fn sides(&mut self, onside: Id, offside: Id) -> Result<Id> {
        self.combine(Term::Sides(onside, offside), &[onside, offside])
    }

    fn hides(&self, word: &str) -> bool {
        self.names.contains_key(word)
    }

    fn allows_label(&self, word: &str) -> bool {
        !is_reserved(word)
    }
}

impl Notation for Parser<'_> {
    type Value = Id;
    const SPLITS_LARGE_LITERALS: bool = true;

    fn meter(&mut self) -> &mut Meter {
        &mut self.meter
    }

    fn literal(&mut self, value: Game) -> Result<Id> {
        self.combine(Term::Literal(value), &[])
    }

    fn literal_at(&mut self, value: Game, mut start: Cursor<'_>) -> Result<Id> {
        let column = start.column();
        match Caret::of(value, &mut start) {
            Some(caret) => self.push(Term::Caret(caret.into()), Some(column)),
            None => self.literal(value),
        }
    }

    fn braces(&mut self, left: Vec<Id>, right: Vec<Id>) -> Result<Id> {
        let options = [&left[..], &right[..]].concat();
        self.combine(Term::Braces(Box::new([left, right])), &options)
    }

    fn add(&mut self, g: Id, h: Id) -> Result<Id> {
        self.combine(Term::Add(g, h), &[g, h])
    }

    fn negate(&mut self, g: Id) -> Result<Id> {
        self.combine(Term::Negate(g), &[g])
    }

    fn times(&mut self, count: BigInt, g: Id) -> Result<Id> {
        self.combine(Term::Times(count.into(), g), &[g])
    }

    fn loopy(&mut self) -> Option<&mut dyn LoopyNotation<Id>> {
        Some(self)
    }

    fn other_term(&mut self, cursor: &mut Cursor<'_>) -> Result<Id> {
        let column = cursor.column();
        let term = match cursor.peek() {
            Some('[') => Term::List(self.items(cursor, "[]", Parser::range)?),
            Some(quote @ ('"' | '\'')) => Term::Constant(text(quote, cursor)?),
            _ => {
                let name = word(cursor).ok_or_else(|| cursor.expected("a value"))?;
                self.name_or_call(name, cursor)?
            }
        };
        self.push(term, Some(column))
    }

    fn rest_of_group(&mut self, g: Id, cursor: &mut Cursor<'_>) -> Result<Id> {
        cursor.skip_spaces();
        let column = cursor.column();
        let Some(&(_, relation)) = RELATIONS.iter().find(|(sign, _)| cursor.eat_here(sign)) else {
            return Ok(g);
        };
        let h = self.read(cursor)?;
        if RELATIONS.iter().any(|(sign, _)| cursor.clone().eat(sign)) {
            let cause = "relations cannot be chained; ask for each, as in `[0 < ^, ^ < 1]`";
            return Err(Error::invalid(cause).at_column(cursor.column()));
        }
        self.push(Term::Relation(g, relation, h), Some(column))
    }
}
