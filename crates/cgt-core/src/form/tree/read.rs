//! Reading game trees from text.

use std::str::FromStr;

use hashbrown::HashMap;
use num_bigint::BigUint;

use super::{GameTree, Side, Trees};
use crate::base::cursor::Cursor;
use crate::base::latex_symbols::TOMBSTONE;
use crate::{Budget, Error, Player, Result};

const TOMBSTONES: [&str; 5] = ["#", "■", r"\#", r"\blacksquare", TOMBSTONE];
const MAX_INTEGER: usize = 100_000;
/// A heap of `n` has `n^2 / 2` moves in its tree.
const MAX_HEAP: usize = 4096;

struct Reader<'a> {
    trees: &'a mut Trees,
    names: HashMap<BigUint, GameTree>,
    allows_sums: bool,
}

impl GameTree {
    /// [`str::parse`] under a budget.
    ///
    /// # Errors
    /// The text is not a tree, it is nested more than 10,000 deep, an integer or a heap is past its
    /// limit, or the budget is spent.
    pub fn parse_within(text: &str, budget: &Budget) -> Result<GameTree> {
        GameTree::read(text, true, budget)
    }

    /// Saved data allows no sums, as a short one can fill the memory.
    pub(crate) fn read(text: &str, allows_sums: bool, budget: &Budget) -> Result<GameTree> {
        Trees::run(budget, |trees| {
            let mut reader = Reader { trees, names: HashMap::new(), allows_sums };
            Cursor::read_formula(text, |cursor| reader.whole(cursor))
        })
    }
}

impl FromStr for GameTree {
    type Err = Error;

    fn from_str(text: &str) -> Result<GameTree> {
        GameTree::parse_within(text, &Budget::new())
    }
}

impl Reader<'_> {
    /// Any definitions, and then a sum.
    fn whole(&mut self, cursor: &mut Cursor<'_>) -> Result<GameTree> {
        let definition = |ahead: &mut Cursor<'_>| {
            let name = ahead.eat("@").then(|| ahead.whole_number().ok())??;
            ahead.eat("=").then_some(name)
        };
        while let Some(name) = cursor.attempt(definition) {
            let tree = self.sum(cursor)?;
            cursor.expect(";")?;
            self.trees.meter.insert(&mut self.names, name, tree)?;
        }
        self.sum(cursor)
    }

    fn sum(&mut self, cursor: &mut Cursor<'_>) -> Result<GameTree> {
        let mut sum = self.term(cursor)?;
        while self.allows_sums && cursor.eat("+") {
            let term = self.term(cursor)?;
            sum = self.trees.sum(&sum, &term)?;
        }
        cursor.skip_spaces();
        let remedy = match cursor.peek() {
            Some('*') => "write a sum such as `1+*` with its `+`",
            Some('-') => "write a difference as a sum, such as `1+-1`",
            Some('/' | '.') => "a form has no fractions: write 1/2 as `{0|1}`",
            _ => return Ok(sum),
        };
        Err(cursor.expected("the end of a form").with_note(remedy))
    }

    fn term(&mut self, cursor: &mut Cursor<'_>) -> Result<GameTree> {
        self.trees.meter.spend(1)?;
        let is_digit_next = |cursor: &mut Cursor<'_>| {
            cursor.skip_spaces();
            cursor.peek().is_some_and(|c| c.is_ascii_digit())
        };
        if cursor.eat("{") {
            cursor.nested(|cursor| self.braces(cursor))
        } else if cursor.eat("*") {
            let size = if is_digit_next(cursor) { count(cursor, "a heap", MAX_HEAP)? } else { 1 };
            self.trees.heap(size)
        } else if cursor.eat("@") {
            let (start, name) = (cursor.clone(), cursor.whole_number()?);
            let unknown = || start.error(format_args!("`@{name}` is not defined"));
            self.names.get(&name).cloned().ok_or_else(unknown)
        } else if cursor.eat("-") {
            self.trees.integer(Player::Right, count(cursor, "an integer", MAX_INTEGER)?)
        } else if is_digit_next(cursor) {
            self.trees.integer(Player::Left, count(cursor, "an integer", MAX_INTEGER)?)
        } else {
            Err(cursor.expected("a form, such as `0`, `-2`, `*3` or `{0,*|1}`"))
        }
    }

    /// What follows an opening brace.
    fn braces(&mut self, cursor: &mut Cursor<'_>) -> Result<GameTree> {
        let left = self.side(cursor)?;
        let right = if cursor.eat("|") { self.side(cursor)? } else { left.clone() };
        if cursor.peek() == Some('|') {
            return Err(cursor.error("a form has at most one bar between two braces"));
        }
        cursor.expect("}")?;
        self.trees.make([left, right])
    }

    fn side(&mut self, cursor: &mut Cursor<'_>) -> Result<Side> {
        cursor.skip_spaces();
        if cursor.eat("∅") || matches!(cursor.peek(), None | Some('|' | '}')) {
            cursor.skip_spaces();
            return Ok(Side::default());
        }
        let items = cursor.list(&[""], |cursor| {
            let is_tombstone = TOMBSTONES.iter().any(|spelling| cursor.eat(spelling));
            if is_tombstone { Ok(None) } else { self.sum(cursor).map(Some) }
        })?;
        let tombstone = items.contains(&None);
        Ok(Side { options: items.into_iter().flatten().collect(), tombstone })
    }
}

fn count(cursor: &mut Cursor<'_>, what: &str, limit: usize) -> Result<usize> {
    let (column, number) = (cursor.column(), cursor.whole_number()?);
    usize::try_from(number).ok().filter(|&count| count <= limit).ok_or_else(|| {
        Error::too_large(format_args!("{what} in a form may be at most {limit}")).at_column(column)
    })
}
