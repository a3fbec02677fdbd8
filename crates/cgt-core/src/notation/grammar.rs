//! The grammar of games, independent of what is built from it.

use hashbrown::HashMap;
use num_bigint::{BigInt, BigUint};

use super::loops::{Item, LoopyNotation, Open};
use super::tokens::{count_bars, definition, eat_opening, eat_switch, eat_tiny};
use super::{literal, number};
use crate::base::cursor::Cursor;
use crate::{Error, Game, Meter, Result};

/// An interpretation of the game notation. [`Notation::read`] is the one parser of that notation; the
/// other methods say what it builds: a value, a literal form, or a term of a larger language.
///
/// ```text
/// expression = { "@" digits "=" sum ";" } sum
/// sum        = term { "+" term | "-" term | switch }
/// term       = literal | integer "." term | "-" term | switch | "@" digits
///            | [ number ] ( "Tiny" | "Miny" ) "(" sum ")"
///            | "{" list bars list { bars list } "}" | "(" expression ")"
/// switch     = "+-" term | "+-{" list "}"
/// list       = [ sum { "," sum } ]
/// ```
///
/// Typeset mathematics and LaTeX are read too: `{½ | ↑ ∗}`, `$\{\frac{1}{2} \mid \uparrow\ast\}$`.
///
/// This one counts the literals in a text:
///
/// ```
/// use cgt_core::text::{Cursor, Notation};
/// use cgt_core::{BigInt, Budget, Game, Meter, Result};
///
/// struct Literals(Meter);
///
/// impl Notation for Literals {
///     type Value = usize;
///     fn meter(&mut self) -> &mut Meter { &mut self.0 }
///     fn literal(&mut self, _: Game) -> Result<usize> { Ok(1) }
///     fn braces(&mut self, left: Vec<usize>, right: Vec<usize>) -> Result<usize> {
///         Ok(left.iter().chain(&right).sum())
///     }
///     fn add(&mut self, g: usize, h: usize) -> Result<usize> { Ok(g + h) }
///     fn negate(&mut self, g: usize) -> Result<usize> { Ok(g) }
///     fn times(&mut self, _: BigInt, g: usize) -> Result<usize> { Ok(g) }
/// }
///
/// let mut literals = Literals(Meter::new(&Budget::new(), "terms"));
/// assert_eq!(literals.read(&mut Cursor::new("{2|1||0,*} - 1^*"))?, 5);
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub trait Notation: Sized {
    /// What a text stands for. Switches and named parts clone it, so that should be cheap.
    type Value: Clone;

    /// Whether `^<n>*m` with a large `m` is read as the sum of two literals. Its value has `m`
    /// options, which a notation that postpones its sums may never need.
    #[doc(hidden)]
    const SPLITS_LARGE_LITERALS: bool = false;

    /// The meter that reading is charged to.
    fn meter(&mut self) -> &mut Meter;

    /// A number, then arrows, then a star: `-1/2`, `2^*`, `v[3]`.
    fn literal(&mut self, value: Game) -> Result<Self::Value>;

    /// [`Notation::literal`], for a notation that needs to see the text, which is at `start`.
    #[doc(hidden)]
    fn literal_at(&mut self, value: Game, _start: Cursor<'_>) -> Result<Self::Value> {
        self.literal(value)
    }

    /// `{left | right}`. Switches, tinies and minies are expanded into calls of this.
    fn braces(&mut self, left: Vec<Self::Value>, right: Vec<Self::Value>) -> Result<Self::Value>;

    /// `g + h`.
    fn add(&mut self, g: Self::Value, h: Self::Value) -> Result<Self::Value>;

    /// `-g`.
    fn negate(&mut self, g: Self::Value) -> Result<Self::Value>;

    /// `count.g`.
    fn times(&mut self, count: BigInt, g: Self::Value) -> Result<Self::Value>;

    /// Reads a term that the game notation does not know, such as a name. By default, an error.
    fn other_term(&mut self, cursor: &mut Cursor<'_>) -> Result<Self::Value> {
        Err(cursor.expected("a game"))
    }

    /// Reads what may follow the expression `g` inside parentheses. By default, nothing may.
    fn rest_of_group(&mut self, g: Self::Value, _cursor: &mut Cursor<'_>) -> Result<Self::Value> {
        Ok(g)
    }

    /// Gives `Some(self)` to read loopy games too. By default they are errors.
    #[doc(hidden)]
    fn loopy(&mut self) -> Option<&mut dyn LoopyNotation<Self::Value>> {
        None
    }

    /// Reads one expression in a single pass, and leaves the cursor after it.
    ///
    /// # Errors
    /// The text is not an expression, is nested deeper than
    /// [`MAX_NESTING`](crate::base::cursor::MAX_NESTING), or another method fails.
    fn read(&mut self, cursor: &mut Cursor<'_>) -> Result<Self::Value> {
        let mut reader = Reader::new(self);
        cursor.with_latex(true, |cursor| {
            cursor.skip_spaces();
            let place = at(cursor.column());
            let item = reader.expression(cursor)?;
            reader.close(item).map_err(place)
        })
    }
}

pub(super) struct Reader<'m, N: Notation> {
    pub(super) notation: &'m mut N,
    /// What `@1`, `@2`, … stand for.
    pub(super) parts: HashMap<BigUint, Item<N::Value>>,
    /// The labels whose braces are open, each with its place in `open`.
    pub(super) labels: HashMap<String, usize>,
    pub(super) open: Vec<Open<N::Value>>,
}

impl<'m, N: Notation> Reader<'m, N> {
    pub(super) fn new(notation: &'m mut N) -> Reader<'m, N> {
        Reader { notation, parts: HashMap::new(), labels: HashMap::new(), open: Vec::new() }
    }

    fn expression(&mut self, cursor: &mut Cursor<'_>) -> Result<Item<N::Value>> {
        // An expression that names parts sees only its own, so it can be pasted anywhere.
        let mut outer = None;
        while let Some(label) = definition(cursor) {
            outer.get_or_insert_with(|| std::mem::take(&mut self.parts));
            let part = self.sum(cursor)?;
            cursor.expect(";")?;
            self.define(label, part).map_err(at(cursor.column() - 1))?;
        }
        let value = self.sum(cursor)?;
        if let Some(outer) = outer {
            self.check_parts()?;
            self.parts = outer;
        }
        Ok(value)
    }

    fn sum(&mut self, cursor: &mut Cursor<'_>) -> Result<Item<N::Value>> {
        let mut sum = self.sided(cursor)?;
        loop {
            cursor.skip_spaces();
            let place = at(cursor.column());
            let is_plus = eat_switch(&mut cursor.clone()) || cursor.eat_here("+");
            if !is_plus && !cursor.eat_here("-") {
                return Ok(sum);
            }
            let term = self.sided(cursor)?;
            let term = if is_plus { Ok(term) } else { self.negate(term) };
            sum = term.and_then(|term| self.add(sum, term)).map_err(place)?;
        }
    }

    fn add(&mut self, g: Item<N::Value>, h: Item<N::Value>) -> Result<Item<N::Value>> {
        let (g, h) = (self.close(g)?, self.close(h)?);
        self.notation.add(g, h).map(Item::Game)
    }

    fn negate(&mut self, g: Item<N::Value>) -> Result<Item<N::Value>> {
        let g = self.close(g)?;
        self.notation.negate(g).map(Item::Game)
    }

    pub(super) fn term(&mut self, cursor: &mut Cursor<'_>) -> Result<Item<N::Value>> {
        cursor.skip_spaces();
        self.notation.meter().spend(1)?;
        let place = at(cursor.column());
        self.term_without_column(cursor).map_err(place)
    }

    fn term_without_column(&mut self, cursor: &mut Cursor<'_>) -> Result<Item<N::Value>> {
        if let Some(close) = eat_opening(cursor) {
            return cursor.nested(|cursor| {
                let value = self.expression(cursor)?;
                if !matches!(value, Item::Game(_)) && cursor.eat(close) {
                    return Ok(value);
                }
                let value = self.close(value)?;
                let value = cursor.with_latex(false, |c| self.notation.rest_of_group(value, c))?;
                cursor.expect(close).map(|()| Item::Game(value))
            });
        }
        match cursor.peek() {
            Some('{') if eat_tiny(&mut cursor.clone()).is_none() => {
                let games = self.between_braces(cursor, true)?;
                Ok(games.into_iter().next().expect("bars make one game"))
            }
            Some('@') => {
                let column = cursor.column();
                cursor.take();
                self.part(cursor.whole_number()?, column)
            }
            Some('+' | '±') if eat_switch(cursor) => self.switch(cursor),
            _ => self.term_with_number(cursor),
        }
    }

    /// The terms that start, or may start, with a number.
    fn term_with_number(&mut self, cursor: &mut Cursor<'_>) -> Result<Item<N::Value>> {
        let start = cursor.clone();
        let number = number::read(cursor, self.notation.meter())?;
        if let Some(number) = &number
            && literal::eat_times(cursor)
        {
            let not_whole = || Error::invalid("the number of copies must be an integer");
            let count = number.is_integer().then(|| number.floor()).ok_or_else(not_whole)?;
            let term = self.operand(cursor)?;
            let term = self.close(term)?;
            return self.notation.times(count, term).map(Item::Game);
        }
        if let Some((is_miny, close)) = eat_tiny(cursor) {
            let small = self.tiny(cursor, close)?;
            let small = if is_miny { self.negate(small)? } else { small };
            let Some(number) = number else { return Ok(small) };
            let number = self.notation.literal(number.into())?;
            return self.add(Item::Game(number), small);
        }
        if self.is_loopy()
            && let Some(game) = self.loopy_literal(number.as_ref(), cursor)?
        {
            return Ok(Item::Game(game));
        }
        let meter = self.notation.meter();
        if let Some((game, star)) = literal::rest(number, N::SPLITS_LARGE_LITERALS, cursor, meter)?
        {
            let game = self.notation.literal_at(game, start)?;
            let Some(star) = star else { return Ok(Item::Game(game)) };
            let star = self.notation.literal(star)?;
            self.notation.add(game, star).map(Item::Game)
        } else if cursor.eat_here("-") {
            let term = self.operand(cursor)?;
            self.negate(term)
        } else if self.is_loopy()
            && let Some(item) = self.loopy_word(cursor)?
        {
            Ok(item)
        } else {
            cursor.with_latex(false, |cursor| self.notation.other_term(cursor)).map(Item::Game)
        }
    }

    /// The term after a prefix. It counts as one level of nesting, with or without brackets.
    fn operand(&mut self, cursor: &mut Cursor<'_>) -> Result<Item<N::Value>> {
        cursor.skip_spaces();
        match cursor.peek() {
            Some('(' | '{') => self.term(cursor),
            _ => cursor.nested(|cursor| self.term(cursor)),
        }
    }

    /// After `Tiny(`: the game `{0 || 0 | -G}`.
    fn tiny(&mut self, cursor: &mut Cursor<'_>, close: &str) -> Result<Item<N::Value>> {
        let subscript = cursor.nested(|cursor| self.sum(cursor))?;
        cursor.expect(close)?;
        let zero = Item::Game(self.notation.literal(Game::ZERO)?);
        let negative = self.negate(subscript)?;
        let threat = self.braces([vec![zero.clone()], vec![negative]])?;
        self.braces([vec![zero], vec![threat]])
    }

    /// After `+-`.
    fn switch(&mut self, cursor: &mut Cursor<'_>) -> Result<Item<N::Value>> {
        cursor.skip_spaces();
        let left = match cursor.peek() {
            Some('{') if eat_tiny(&mut cursor.clone()).is_none() => {
                self.between_braces(cursor, false)?
            }
            _ => vec![self.operand(cursor)?],
        };
        let right = left.iter().map(|g| self.negate(g.clone())).collect::<Result<_>>()?;
        self.braces([left, right])
    }

    /// From `{` to `}`: the one game that the bars make, or else the bare list.
    pub(super) fn between_braces(
        &mut self,
        cursor: &mut Cursor<'_>,
        needs_bar: bool,
    ) -> Result<Vec<Item<N::Value>>> {
        cursor.nested(|cursor| {
            cursor.take();
            // A stack of Left sides without a Right side yet. Their runs of bars get shorter.
            let mut waiting: Vec<(Vec<Item<N::Value>>, usize)> = Vec::new();
            loop {
                let mut games = self.list(cursor)?;
                let start = cursor.clone();
                let bars = count_bars(cursor);
                if bars == 0 {
                    if needs_bar && waiting.is_empty() {
                        return Err(cursor.expected("`,` or `|`"));
                    }
                    if !cursor.eat_here("}") {
                        return Err(cursor.expected("`,`, `|` or `}`"));
                    }
                }
                while let Some((left, run)) = waiting.pop_if(|(_, run)| bars == 0 || *run <= bars) {
                    if run == bars {
                        return Err(start.error(
                            "two runs of bars of the same length are ambiguous; \
                             make one longer, as in `{2|1||0}`, or add braces",
                        ));
                    }
                    games = vec![self.braces([left, games])?];
                }
                if bars == 0 {
                    return Ok(games);
                }
                waiting.push((games, bars));
            }
        })
    }

    fn list(&mut self, cursor: &mut Cursor<'_>) -> Result<Vec<Item<N::Value>>> {
        let says_none = cursor.eat("∅") || cursor.eat("·");
        cursor.skip_spaces();
        if says_none || matches!(cursor.peek(), Some('|' | '‖' | '∥' | '}')) {
            return Ok(Vec::new());
        }
        cursor.list(&[""], |cursor| self.sum(cursor))
    }
}

/// Gives an error a column, unless it is about the budget and not about the text.
pub(super) fn at(column: usize) -> impl Fn(Error) -> Error {
    move |error| if error.is_budget_spent() { error } else { error.at_column(column) }
}
