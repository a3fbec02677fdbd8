//! Printing game trees.

use std::fmt;

use hashbrown::HashMap;

use super::{GameTree, Name};
use crate::base::cursor::{MAX_LENGTH, MAX_NESTING};
use crate::notation::pad_with_ellipsis;
use crate::typeset::Latex;
use crate::value::followers::unlimited;
use crate::{Budget, Meter, Player, Result, with_stack};

/// From this many characters on, `Debug` and a text that is cut short name the shared parts.
const BRIEF_LENGTH: usize = 10_000;

impl GameTree {
    /// [`ToString::to_string`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn to_string_within(&self, budget: &Budget) -> Result<String> {
        self.text(MAX_LENGTH, budget)
    }

    /// The text in full if it has at most `limit` characters and reads back. Otherwise each follower
    /// is written once, under a name.
    pub(crate) fn text(&self, limit: usize, budget: &Budget) -> Result<String> {
        let mut meter = Meter::new(budget, "followers");
        let followers = self.walk(&mut meter, |tree| tree.0.name.is_none())?;
        let mut printer = Printer { entries: HashMap::new(), meter };
        for &tree in &followers {
            printer.measure(tree)?;
        }
        let (Entry { length, depth, .. }, mut text) = (printer.entries[self], String::new());
        if length <= limit && depth <= MAX_NESTING {
            printer.meter.reserve(2 * length as u64)?;
        } else {
            let parts = followers.iter().filter(|&&tree| tree != self && tree.0.name.is_none());
            for (&tree, label) in parts.zip(1..) {
                text += &format!("@{label}=");
                printer.write(tree, &mut text)?;
                text.push(';');
                printer.entries.insert(tree, Entry { length: 0, depth: 0, label: Some(label) });
            }
        }
        printer.write(self, &mut text).map(|()| text)
    }

    /// The sides that the text shows: two equal ones are written once.
    fn written_sides(&self) -> &'static [Player] {
        let [left, right] = Player::BOTH.map(|p| (self.options(p), self.has_tombstone(p)));
        if left == right { &[Player::Left] } else { &Player::BOTH }
    }
}

struct Printer<'a> {
    entries: HashMap<&'a GameTree, Entry>,
    meter: Meter,
}

#[derive(Clone, Copy)]
struct Entry {
    length: usize,
    /// The nesting of braces.
    depth: usize,
    label: Option<usize>,
}

impl<'a> Printer<'a> {
    /// Its options must have been measured.
    fn measure(&mut self, tree: &'a GameTree) -> Result<()> {
        let mut entry = Entry { length: 1, depth: 0, label: None };
        if let Some(name) = tree.0.name {
            entry.length = name.to_string().len();
        } else {
            for &player in tree.written_sides() {
                let options = tree.options(player).iter().map(|option| self.entries[option]);
                // Each item is followed by one character: a comma, the bar or the closing brace.
                let tombstone = 2 * usize::from(tree.has_tombstone(player));
                let lengths = options.clone().map(|option| option.length.saturating_add(1));
                let side = lengths.fold(tombstone, usize::saturating_add).max(1);
                entry.length = entry.length.saturating_add(side);
                entry.depth = options.map(|option| option.depth).fold(entry.depth, usize::max);
            }
            entry.depth += 1;
        }
        self.meter.spend(1)?;
        self.meter.insert(&mut self.entries, tree, entry)
    }

    fn write(&mut self, tree: &GameTree, text: &mut String) -> Result<()> {
        self.meter.spend(1)?;
        match (tree.0.name, self.entries[tree].label) {
            (Some(name), _) => *text += &name.to_string(),
            (None, Some(label)) => *text += &format!("@{label}"),
            (None, None) => {
                for &player in tree.written_sides() {
                    text.push(player.pick('{', '|'));
                    with_stack(|| self.write_side(tree, player, text))?;
                }
                text.push('}');
            }
        }
        Ok(())
    }

    /// Sorts by length, and then by text. Only options of equal length are written apart and
    /// copied, so a character is copied at most a logarithmic number of times.
    fn write_side(&mut self, tree: &GameTree, player: Player, text: &mut String) -> Result<()> {
        let options = tree.options(player).iter();
        let mut options: Vec<_> = options.map(|g| (self.entries[g].length, g)).collect();
        options.sort_by_key(|option| option.0);
        let start = text.len();
        if tree.has_tombstone(player) {
            text.push('#');
        }
        for group in options.chunk_by(|a, b| a.0 == b.0) {
            if text.len() > start {
                text.push(',');
            }
            if let [(_, only)] = group {
                self.write(only, text)?;
            } else {
                let mut texts = vec![String::new(); group.len()];
                group.iter().zip(&mut texts).try_for_each(|((_, g), text)| self.write(g, text))?;
                texts.sort_unstable();
                *text += &texts.join(",");
            }
        }
        Ok(())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Name::Integer(n) => write!(f, "{n}"),
            Name::Nimber(1) => f.write_str("*"),
            Name::Nimber(n) => write!(f, "*{n}"),
        }
    }
}

/// Prints with no spaces. Integers and Nim heaps print by name, two equal sides print once, and
/// each list is sorted by the length of the text and then by ASCII: `{*,0|{*}}`.
///
/// A text of more than 100,000,000 characters, or one too deep to read back, names its parts. A
/// precision cuts the text short with `…`.
impl fmt::Display for GameTree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limit = f.precision().map_or(MAX_LENGTH, |wanted| wanted.max(BRIEF_LENGTH));
        pad_with_ellipsis(f, unlimited(|budget| self.text(limit, budget)))
    }
}

/// A tombstone is a black square.
impl Latex for GameTree {}

/// As [`Display`](fmt::Display), but names the parts from 10,000 characters on.
impl fmt::Debug for GameTree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad_with_ellipsis(f, unlimited(|budget| self.text(BRIEF_LENGTH, budget)))
    }
}
