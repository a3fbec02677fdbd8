//! The part of the grammar that loopy games add: `pass`, labels, names, `&`, and `@` names that come
//! before their definitions end.
//!
//! A game that refers to one whose text has not ended cannot be built yet. The reader keeps it as an
//! open position, and hands the whole graph over when its value is needed.

use hashbrown::HashMap;
use num_bigint::BigUint;

use super::grammar::{Notation, Reader};
use super::literal;
use crate::base::cursor::Cursor;
use crate::{Dyadic, Error, Game, Player, Result};

/// An option of a position, in a graph for [`LoopyGame::from_graph`](crate::loopy::LoopyGame::from_graph).
#[derive(Clone, Copy, Debug)]
pub enum GraphOption<V> {
    /// The position at this index.
    Position(usize),
    /// A game that is known already.
    Value(V),
}

/// What a [`Notation`] builds from the text of loopy games. It extends the grammar:
///
/// ```text
/// sum     = sided { "+" sided | "-" sided | switch }
/// sided   = term { "&" term }
/// term    = … | name | label "{" … "}" | [ number ] ( "over" | "under" )
///         | [ number ] ( "^" | "v" ) ( "[on]" | "<on>" ) [ "*" [ digits ] ]
/// name    = "on" | "off" | "upon" | "dud" | "tis" | "tisn" | "ace"
/// ```
///
/// A whole option may also be `pass`, a label inside its braces, or an `@` name that is defined later.
#[doc(hidden)]
pub trait LoopyNotation<V> {
    /// Position 0 of a graph, in which each position lists Left's options and Right's. Names, `pass`
    /// and labels are expanded into calls of this.
    ///
    /// # Errors
    /// Any error ends the reading.
    fn graph(&mut self, positions: Vec<[Vec<GraphOption<V>>; 2]>) -> Result<V>;

    /// `onside & offside`.
    ///
    /// # Errors
    /// Any error ends the reading.
    fn sides(&mut self, onside: V, offside: V) -> Result<V>;

    /// Whether a larger language gives `word` another meaning than `pass` or the game of that name.
    fn hides(&self, word: &str) -> bool {
        let _ = word;
        false
    }

    /// Whether `word` may be a label.
    fn allows_label(&self, word: &str) -> bool {
        let _ = word;
        true
    }
}

/// The names, each with a text that uses no name.
const NAMES: [(&str, &str); 9] = [
    ("on", "a{a|}"),
    ("off", "a{|a}"),
    ("over", "a{0|a}"),
    ("under", "a{a|0}"),
    ("upon", "a{a|*}"),
    ("dud", "a{a|a}"),
    ("tis", "a{{|a}|}"),
    ("tisn", "a{|{a|}}"),
    ("ace", "{0|||0||0|a{|a}}"),
];

/// What a piece of text stands for.
#[derive(Clone)]
pub(super) enum Item<V> {
    Game(V),
    /// The index of an open position.
    Open(usize),
    Pass,
}

pub(super) enum Open<V> {
    /// A label or an `@` name whose game has not ended, with the error for using it now.
    Awaited(Error),
    /// Its options hold no [`Item::Pass`].
    Braces([Vec<Item<V>>; 2]),
    Same(Item<V>),
}

/// A name, plain or in LaTeX's bold type.
fn word(cursor: &mut Cursor<'_>) -> Option<String> {
    let is_bold = cursor.peek()? == '\\' && cursor.eat_verbatim(r"\mathbf{");
    cursor.peek().filter(|&c| c.is_alphabetic() || c == '_')?;
    let word = cursor.with_latex(false, |c| c.take_while(|c| c.is_alphanumeric() || c == '_'));
    (!is_bold || cursor.eat_verbatim("}")).then_some(word)
}

fn eat_ampersand(cursor: &mut Cursor<'_>) -> bool {
    ["&", r"\&", r"\mathbin{\&}"].iter().any(|sign| cursor.eat_verbatim(sign))
}

/// Takes `^[on]` or one of its kin, and gives its text without names.
fn up_power(cursor: &mut Cursor<'_>) -> Option<(Player, &'static str)> {
    let (player, 1) = literal::next_arrow(cursor)? else { return None };
    let is_on =
        |cursor: &mut Cursor<'_>| word(cursor).filter(|word| word.eq_ignore_ascii_case("on"));
    let is_script = cursor.eat_verbatim("^{") || cursor.eat_verbatim("_{");
    let is_sum = cursor.eat_here("[");
    (is_sum || is_script || cursor.eat_here("<")).then(|| is_on(cursor))??;
    let close = [[">", "]"], ["}", "]}"]][usize::from(is_script)][usize::from(is_sum)];
    cursor.eat_verbatim(close).then_some((player, if is_sum { "a{a|*}" } else { "{0|a{0|0,a}}" }))
}

impl<N: Notation> Reader<'_, N> {
    pub(super) fn is_loopy(&mut self) -> bool {
        self.notation.loopy().is_some()
    }

    fn loopy(&mut self) -> &mut dyn LoopyNotation<N::Value> {
        self.notation.loopy().expect("only a loopy notation gets this far")
    }

    fn push_open(&mut self, position: Open<N::Value>) -> Result<usize> {
        self.notation.meter().reserve_amortized(&mut self.open, 1)?;
        self.open.push(position);
        Ok(self.open.len() - 1)
    }

    /// `item`, or what it has turned out to be.
    fn resolve(&self, mut item: Item<N::Value>) -> Item<N::Value> {
        while let Item::Open(at) = item
            && let Open::Same(same) = &self.open[at]
        {
            item = same.clone();
        }
        item
    }

    /// `{left | right}`.
    pub(super) fn braces(&mut self, sides: [Vec<Item<N::Value>>; 2]) -> Result<Item<N::Value>> {
        if sides.iter().flatten().all(|item| matches!(item, Item::Game(_))) {
            let [left, right] =
                sides.map(|side| side.into_iter().map(|item| self.close(item)).collect());
            let (left, right): (Result<_>, Result<_>) = (left, right);
            return self.notation.braces(left?, right?).map(Item::Game);
        }
        let own = self.open.len();
        let option = |item| if let Item::Pass = item { Item::Open(own) } else { item };
        self.push_open(Open::Braces(sides.map(|side| side.into_iter().map(option).collect())))?;
        Ok(Item::Open(own))
    }

    /// The game itself, for a use other than as a whole option.
    pub(super) fn close(&mut self, item: Item<N::Value>) -> Result<N::Value> {
        let root = match self.resolve(item) {
            Item::Game(game) => return Ok(game),
            Item::Pass => return Err(Error::invalid("`pass` may stand only as a whole option")),
            Item::Open(root) => root,
        };
        let (mut order, mut indices) = (vec![root], HashMap::<_, _>::from([(root, 0)]));
        let mut positions = Vec::new();
        while let Some(&at) = order.get(positions.len()) {
            self.notation.meter().spend(1)?;
            let sides = match &self.open[at] {
                Open::Braces(sides) => sides,
                Open::Awaited(error) => return Err(error.clone()),
                Open::Same(_) => unreachable!("it was resolved"),
            };
            let mut option = |item: &Item<N::Value>| match self.resolve(item.clone()) {
                Item::Game(game) => GraphOption::Value(game),
                Item::Open(to) => GraphOption::Position(*indices.entry(to).or_insert_with(|| {
                    order.push(to);
                    order.len() - 1
                })),
                Item::Pass => unreachable!("braces replace it"),
            };
            positions.push(sides.each_ref().map(|side| side.iter().map(&mut option).collect()));
        }
        let game = self.loopy().graph(positions)?;
        self.open[root] = Open::Same(Item::Game(game.clone()));
        Ok(game)
    }

    /// What `@label` stands for. In a loopy notation it may be defined later.
    pub(super) fn part(&mut self, label: BigUint, column: usize) -> Result<Item<N::Value>> {
        if let Some(part) = self.parts.get(&label) {
            return Ok(part.clone());
        }
        let error =
            Error::invalid(format_args!("`@{label}` has not been defined")).at_column(column);
        if !self.is_loopy() {
            return Err(error);
        }
        let error =
            error.with_note("until its definition ends, it may stand only as a whole option");
        let part = Item::Open(self.push_open(Open::Awaited(error))?);
        self.parts.insert(label, part.clone());
        Ok(part)
    }

    /// `@label = part`.
    pub(super) fn define(&mut self, label: BigUint, part: Item<N::Value>) -> Result<()> {
        let part = match self.resolve(part) {
            Item::Open(at) if matches!(self.open[at], Open::Braces(_)) => Item::Open(at),
            other => Item::Game(self.close(other)?),
        };
        if let Some(Item::Open(at)) = self.parts.insert(label, part.clone())
            && let Open::Awaited(_) = self.open[at]
        {
            self.open[at] = Open::Same(part);
        }
        Ok(())
    }

    /// Checks that each `@` name that was used has been defined.
    pub(super) fn check_parts(&self) -> Result<()> {
        let awaited = self.parts.values().filter_map(|part| match part {
            Item::Open(at) if matches!(self.open[*at], Open::Awaited(_)) => Some(*at),
            _ => None,
        });
        match awaited.min().map(|first| &self.open[first]) {
            Some(Open::Awaited(error)) => Err(error.clone()),
            _ => Ok(()),
        }
    }

    /// A term, or several joined by `&`.
    pub(super) fn sided(&mut self, cursor: &mut Cursor<'_>) -> Result<Item<N::Value>> {
        let mut item = self.term(cursor)?;
        while self.is_loopy() {
            cursor.skip_spaces();
            let place = super::grammar::at(cursor.column());
            if !eat_ampersand(cursor) {
                break;
            }
            let offside = self.term(cursor)?;
            let both = self.close(item).and_then(|onside| {
                let offside = self.close(offside)?;
                self.loopy().sides(onside, offside)
            });
            item = Item::Game(both.map_err(place)?);
        }
        Ok(item)
    }

    /// The game of a text from this file, which no label or `@` name outside it can change.
    fn expand(&mut self, text: &str) -> Result<N::Value> {
        let mut reader = Reader::new(&mut *self.notation);
        let item = reader.term(&mut Cursor::new(text))?;
        reader.close(item)
    }

    /// After `number`: the rest of `2over` or of `3v[on]*2`, if one is next.
    pub(super) fn loopy_literal(
        &mut self,
        number: Option<&Dyadic>,
        cursor: &mut Cursor<'_>,
    ) -> Result<Option<N::Value>> {
        let over = |ahead: &mut Cursor<'_>| match word(ahead)?.to_ascii_lowercase().as_str() {
            "over" => Some(Player::Left),
            "under" => Some(Player::Right),
            _ => None,
        };
        let (player, text, nimber) = if let Some(player) = number.and_then(|_| cursor.attempt(over))
        {
            (player, "a{0|a}", None)
        } else if let Some((player, text)) = cursor.attempt(up_power) {
            (player, text, literal::star(cursor, self.notation.meter())?)
        } else {
            return Ok(None);
        };
        let mut game = self.expand(text)?;
        if player == Player::Right {
            game = self.notation.negate(game)?;
        }
        for short in nimber.map(Game::nimber).into_iter().chain(number.cloned().map(Game::from)) {
            let short = self.notation.literal(short)?;
            game = self.notation.add(game, short)?;
        }
        Ok(Some(game))
    }

    /// A label, with its braces or inside them; `pass`; or the name of a game, if one is next.
    pub(super) fn loopy_word(&mut self, cursor: &mut Cursor<'_>) -> Result<Option<Item<N::Value>>> {
        let mut ahead = cursor.clone();
        let Some(word) = word(&mut ahead) else { return Ok(None) };
        let name = NAMES.iter().find(|(name, _)| word.eq_ignore_ascii_case(name));
        let opens = ahead.peek() == Some('{') && !eat_ampersand(&mut ahead.clone());
        let item = if opens && self.loopy().allows_label(&word) {
            self.labelled(word, &mut ahead)?
        } else if ahead.clone().eat("(") {
            return Ok(None);
        } else if let Some(&at) = self.labels.get(&word) {
            Item::Open(at)
        } else if self.loopy().hides(&word) {
            return Ok(None);
        } else if word.eq_ignore_ascii_case("pass") {
            Item::Pass
        } else if let Some((_, text)) = name {
            Item::Game(self.expand(text)?)
        } else {
            return Ok(None);
        };
        *cursor = ahead;
        Ok(Some(item))
    }

    fn labelled(&mut self, label: String, cursor: &mut Cursor<'_>) -> Result<Item<N::Value>> {
        let cause =
            format!("inside its braces, the label `{label:.40}` may stand only as a whole option");
        let at = self.push_open(Open::Awaited(Error::invalid(cause)))?;
        let outer = self.labels.insert(label.clone(), at);
        let game = self.between_braces(cursor, true)?.swap_remove(0);
        match outer {
            Some(outer) => self.labels.insert(label, outer),
            None => self.labels.remove(&label),
        };
        self.open[at] = Open::Same(game.clone());
        Ok(game)
    }
}
