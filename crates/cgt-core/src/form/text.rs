//! Forms as text: the notation of games, with nothing simplified.

use std::fmt::{self, Write};
use std::str::FromStr;

use hashbrown::HashMap;
use num_bigint::BigInt;

use super::{Builder, Form};
use crate::base::cursor::{Cursor, MAX_NESTING};
use crate::notation::grammar::Notation;
use crate::notation::{DEEPEST_UNNAMED, pad_with_ellipsis};
use crate::typeset::Latex;
use crate::value::followers::unlimited;
use crate::{Budget, Error, Game, Meter, Player, Result, with_stack};

/// The most nodes of a tree that is written out in full. A larger one names its shared parts.
const MAX_EXPANDED: u64 = 1_000_000;

impl Form {
    /// [`str::parse`] under a budget.
    ///
    /// # Errors
    /// The text is not a game, a sum in it is past the limits of [`Form::sum`], or the budget is spent.
    pub fn parse_within(text: &str, budget: &Budget) -> Result<Form> {
        Builder::run(budget, |builder| Cursor::read_all(text, |cursor| builder.read(cursor)))
    }

    /// The text with each part that occurs twice written once, under a name. It reads back like any
    /// other, and its length is proportional to the number of distinct followers.
    ///
    /// ```
    /// # use cgt_core::Form;
    /// let form: Form = "{{*|*}|{*|*}}".parse()?;
    /// assert_eq!(form.to_shared_string(), "@1 = {*|*}; {@1|@1}");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Panics
    /// If memory runs out.
    pub fn to_shared_string(&self) -> String {
        Printer::of(self).shared().expect("writing to a string cannot fail")
    }
}

/// Reads the notation of [`Game`] literally. A number, or a number with ups and a star, is its
/// canonical form; braces keep all their options; `+` and `-` are those of forms.
///
/// `canonical(G)` stands for the canonical form of `G`.
///
/// ```
/// # use cgt_core::Form;
/// assert_eq!("1 + *".parse::<Form>()?.to_string(), "{*,1|1}");
/// assert_eq!("canonical(1 + *)".parse::<Form>()?.to_string(), "1*");
/// # Ok::<(), cgt_core::Error>(())
/// ```
impl FromStr for Form {
    type Err = Error;

    fn from_str(text: &str) -> Result<Form> {
        Form::parse_within(text, &Budget::new())
    }
}

impl Latex for Form {}

impl Builder<'_> {
    fn refuse_if_loading(&self) -> Result<()> {
        let refusal = || Error::invalid("a saved form holds no sums or multiples");
        (!self.is_loading).then_some(()).ok_or_else(refusal)
    }
}

impl Notation for Builder<'_> {
    type Value = Form;

    fn meter(&mut self) -> &mut Meter {
        self.engine.meter()
    }

    fn literal(&mut self, value: Game) -> Result<Form> {
        Ok(value.into())
    }

    fn braces(&mut self, left: Vec<Form>, right: Vec<Form>) -> Result<Form> {
        self.make([left, right])
    }

    fn add(&mut self, g: Form, h: Form) -> Result<Form> {
        // The text of a value may add a number to it, which takes no search.
        if !(self.by_value && g.as_canonical().is_some_and(Game::is_number)) {
            self.refuse_if_loading()?;
        }
        self.sum(&g, &h)
    }

    fn negate(&mut self, g: Form) -> Result<Form> {
        self.negative(&g)
    }

    fn times(&mut self, count: BigInt, g: Form) -> Result<Form> {
        self.refuse_if_loading()?;
        self.multiple(&g, &count)
    }

    fn other_term(&mut self, cursor: &mut Cursor<'_>) -> Result<Form> {
        if !cursor.eat_here("canonical") && !cursor.eat_here(r"\mathrm{canonical}") {
            return Err(cursor.expected("a game"));
        }
        cursor.expect("(")?;
        let outer = std::mem::replace(&mut self.by_value, true);
        let inner = cursor.nested(|cursor| self.read(cursor));
        self.by_value = outer;
        let value = self.value(&inner?)?;
        cursor.expect(")").map(|()| value.into())
    }
}

/// The followers of a form that its text shows, each after its options.
struct Printer {
    parts: Vec<Part>,
}

enum Part {
    Atom(String),
    /// The indices of each player's options.
    Braces([Vec<usize>; 2]),
}

impl Printer {
    fn of(form: &Form) -> Printer {
        let meter = &mut Meter::new(&Budget::new(), "followers");
        // A stored value can stand for more distinct followers than fit in any text.
        let mut canonical = 0;
        let expanded = form.walk(meter, |follower| {
            canonical += u64::from(follower.is_canonical());
            let fits = (canonical <= MAX_EXPANDED / 4).then_some(follower.as_leaf().is_none());
            fits.ok_or_else(|| Error::too_large("too many followers to write out"))
        });
        let expand = expanded.is_ok();
        let is_atom = |form: &Form| if expand { form.as_leaf() } else { form.as_canonical() };
        let followers = expanded
            .unwrap_or_else(|_| unlimited(|_| form.walk(meter, |g| Ok(is_atom(g).is_none()))));
        let index: HashMap<&Form, usize> = followers.iter().zip(0..).collect();
        let part = |form: &Form| match is_atom(form) {
            Some(g) if g.height() == 0 => Part::Atom(g.to_string()),
            Some(g) => Part::Atom(format!("canonical({})", g.to_shared_string())),
            None => {
                Part::Braces(Player::BOTH.map(|p| form.options(p).map(|g| index[&g]).collect()))
            }
        };
        Printer { parts: followers.iter().map(part).collect() }
    }

    /// Whether the tree is small and shallow enough to be written out and read back.
    fn can_be_expanded(&self) -> bool {
        let mut measures: Vec<(u64, usize)> = Vec::with_capacity(self.parts.len());
        for part in &self.parts {
            let own = if let Part::Atom(text) = part { 1 + text.len() as u64 / 16 } else { 1 };
            measures.push(part.options().fold((own, 0), |(size, depth), option| {
                (size.saturating_add(measures[option].0), depth.max(measures[option].1 + 1))
            }));
        }
        // The margin is for the levels inside a `canonical(…)`.
        let limit = MAX_NESTING - 4 * DEEPEST_UNNAMED;
        measures.last().is_some_and(|&(size, depth)| size <= MAX_EXPANDED && depth <= limit)
    }

    fn text(&self) -> Result<String, fmt::Error> {
        if !self.can_be_expanded() {
            return self.shared();
        }
        let mut text = String::new();
        self.write(self.parts.len() - 1, &vec![None; self.parts.len()], &mut text).map(|()| text)
    }

    fn shared(&self) -> Result<String, fmt::Error> {
        let mut uses = vec![0usize; self.parts.len()];
        self.parts.iter().flat_map(Part::options).for_each(|option| uses[option] += 1);
        let (mut text, mut labels, mut depths) = (String::new(), Vec::new(), Vec::<usize>::new());
        let mut count = 0;
        for (index, part) in self.parts.iter().enumerate() {
            let depth = 1 + part.options().map(|option| depths[option]).max().unwrap_or(0);
            let is_short = matches!(part, Part::Atom(text) if text.len() < 20);
            let is_named = uses[index] > usize::from(depth < DEEPEST_UNNAMED) && !is_short;
            if is_named {
                count += 1;
                text += &format!("@{count} = ");
                self.write(index, &labels, &mut text)?;
                text += "; ";
            }
            labels.push(is_named.then_some(count));
            depths.push(if is_named { 0 } else { depth });
        }
        self.write(self.parts.len() - 1, &labels, &mut text).map(|()| text)
    }

    fn write(&self, index: usize, labels: &[Option<usize>], text: &mut String) -> fmt::Result {
        let sides = match &self.parts[index] {
            Part::Atom(atom) => return text.write_str(atom),
            Part::Braces(sides) => sides,
        };
        write_braces(
            text,
            |player| &sides[player as usize],
            |&option, text| match labels[option] {
                Some(label) => write!(text, "@{label}"),
                None => self.write(option, labels, text),
            },
        )
    }
}

impl Part {
    fn options(&self) -> impl Iterator<Item = usize> {
        let sides = if let Part::Braces(sides) = self { &sides[..] } else { &[] };
        sides.iter().flatten().copied()
    }
}

/// Writes `{a,b|c}`.
fn write_braces<I: IntoIterator>(
    text: &mut String,
    options: impl Fn(Player) -> I,
    write_option: impl Fn(I::Item, &mut String) -> fmt::Result,
) -> fmt::Result {
    for player in Player::BOTH {
        text.push(player.pick('{', '|'));
        for (index, option) in options(player).into_iter().enumerate() {
            text.push_str(if index == 0 { "" } else { "," });
            with_stack(|| write_option(option, text))?;
        }
    }
    text.write_char('}')
}

/// Writes the start of the text, and fails once it has more than `limit` characters.
fn write_prefix(form: &Form, limit: usize, text: &mut String) -> fmt::Result {
    if let Some(leaf) = form.as_leaf() {
        write!(text, "{leaf}")?;
    } else if text.len() <= limit {
        write_braces(text, |p| form.options(p), |option, text| write_prefix(&option, limit, text))?;
    }
    if text.len() <= limit { Ok(()) } else { Err(fmt::Error) }
}

/// Prints every brace, down to the numbers, ups and nimbers: `{-1,0|{1|*}}`.
///
/// The text reads back to an isomorphic form. A tree of more than a million nodes, or one too deep
/// to read back, prints as [`Form::to_shared_string`].
///
/// A precision cuts the text short with `…`, and then only that much of the form is visited.
impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(limit) = f.precision() else { return f.pad(&Printer::of(self).text()?) };
        let mut text = String::new();
        // The error only ends the writing, once the text is long enough to be cut.
        let _ = write_prefix(self, limit, &mut text);
        pad_with_ellipsis(f, text)
    }
}

impl fmt::Debug for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
