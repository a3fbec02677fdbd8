//! A cursor over text as people type and paste it.

use std::fmt;

use num_bigint::BigUint;

use super::latex_symbols;
use crate::{Error, ErrorKind, Result, with_stack};

/// The deepest nesting of brackets that a parser accepts.
pub const MAX_NESTING: usize = 10_000;

/// The approximate limit on the characters of a printed game. A longer one names its shared parts.
pub const MAX_LENGTH: usize = 100_000_000;

/// The most digits that [`Cursor::whole_number`] reads, since no budget limits it. The numbers in a
/// game or an ordinal have no such limit.
pub const MAX_DIGITS: usize = 100_000;

/// The plain character that a typographic one stands for, or `None` for an invisible one.
fn plain(c: char) -> Option<char> {
    match c {
        _ if c.is_ascii() => Some(if c.is_whitespace() { ' ' } else { c }),
        '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '−' | '\u{2010}'..='\u{2014}' => Some('-'),
        '“' | '”' | '„' | '‟' | '″' => Some('"'),
        '‘' | '’' | '‚' | '′' => Some('\''),
        '∣' | '│' => Some('|'),
        '∗' | '⋆' => Some('*'),
        '⁄' | '∕' => Some('/'),
        // Full-width forms, from East Asian keyboards.
        '！'..='～' => char::from_u32(c as u32 - 0xfee0),
        _ => Some(if c.is_whitespace() { ' ' } else { c }),
    }
}

/// A position in a text. It reads typographic minus signs, quotes, bars and spaces as the plain ones,
/// skips byte-order marks and zero-width characters, and makes errors that name the column.
///
/// Clone it to look ahead or to remember a position.
///
/// ```
/// use cgt_core::text::Cursor;
///
/// let mut cursor = Cursor::new("\u{feff}−12 ?");
/// assert!(cursor.eat("-"));
/// assert_eq!(cursor.whole_number()?, 12u8.into());
/// let error = cursor.expect(",").unwrap_err();
/// assert_eq!(error.to_string(), "column 5: expected `,`, found `?`");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cursor<'a> {
    rest: &'a str,
    column: usize,
    depth: usize,
    reads_latex: bool,
}

impl<'a> Cursor<'a> {
    /// The start of `text`.
    pub fn new(text: &'a str) -> Cursor<'a> {
        Cursor { rest: text, column: 1, depth: 0, reads_latex: false }
    }

    /// Runs `read` on `text`, which must hold nothing else.
    ///
    /// # Errors
    /// Those of `read`, or more than white space is left.
    pub fn read_all<T>(
        text: &'a str,
        read: impl FnOnce(&mut Cursor<'a>) -> Result<T>,
    ) -> Result<T> {
        let mut cursor = Cursor::new(text);
        let found = read(&mut cursor)?;
        cursor.expect_end().map(|()| found)
    }

    /// [`Cursor::read_all`] for a value, which may be written in LaTeX: `\ast`, `\mid` and their kin
    /// are read as characters, and `$` or `\(` and `\)` may stand around the whole.
    ///
    /// # Errors
    /// Those of `read`, or more than white space is left.
    #[doc(hidden)]
    pub fn read_formula<T>(
        text: &'a str,
        read: impl FnOnce(&mut Cursor<'a>) -> Result<T>,
    ) -> Result<T> {
        Cursor::new(text).with_latex(true, |cursor| {
            let mode = latex_symbols::MATH_MODES.iter().find(|(open, _)| cursor.eat(open));
            cursor.skip_spaces();
            let found = read(cursor)?;
            mode.map_or(Ok(()), |(_, close)| cursor.expect(close))?;
            cursor.expect_end().map(|()| found)
        })
    }

    /// The column of the next character, counted in visible characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The next character. Every kind of white space is `' '`.
    #[inline]
    pub fn peek(&self) -> Option<char> {
        self.peek_ascii().map(char::from).or_else(|| self.clone().take_translated())
    }

    /// Takes the next character.
    #[inline]
    pub fn take(&mut self) -> Option<char> {
        let Some(next) = self.peek_ascii() else { return self.take_translated() };
        (self.rest, self.column) = (&self.rest[1..], self.column + 1);
        Some(next.into())
    }

    /// The next character, if it is ASCII that stands for itself. Nearly all are, so this is the
    /// fast path.
    #[inline]
    fn peek_ascii(&self) -> Option<u8> {
        let next = self.rest.bytes().next().filter(|next| (b' '..=b'~').contains(next));
        next.filter(|_| !latex_symbols::may_start_with_symbol(self.rest))
    }

    fn take_translated(&mut self) -> Option<char> {
        loop {
            let symbol = self.reads_latex.then(|| latex_symbols::symbol(self.rest)).flatten();
            let next = if let Some((next, rest)) = symbol {
                self.column += self.rest.len() - rest.len();
                self.rest = rest;
                next
            } else {
                let mut chars = self.rest.chars();
                let next = plain(chars.next()?);
                self.rest = chars.as_str();
                self.column += usize::from(next.is_some());
                next
            };
            if next.is_some() {
                return next;
            }
        }
    }

    /// Runs `read` with LaTeX's symbols, such as `\mid`, read as characters or not.
    pub(crate) fn with_latex<T>(&mut self, is_on: bool, read: impl FnOnce(&mut Self) -> T) -> T {
        let was_on = std::mem::replace(&mut self.reads_latex, is_on);
        let found = read(self);
        self.reads_latex = was_on;
        found
    }

    /// [`Cursor::eat_here`] for a token whose braces and backslashes are meant as they stand.
    pub(crate) fn eat_verbatim(&mut self, token: &str) -> bool {
        self.with_latex(false, |cursor| cursor.eat_here(token))
    }

    /// Takes characters for as long as they are `wanted`.
    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        std::iter::from_fn(|| self.peek().filter(|&c| wanted(c)).and_then(|_| self.take()))
            .collect()
    }

    /// Runs `read`, and restores the position if it gives `None`.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Cursor<'a>) -> Option<T>) -> Option<T> {
        let mut ahead = self.clone();
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// Skips white space.
    #[inline]
    pub fn skip_spaces(&mut self) {
        while self.eat_here(" ") {}
    }

    /// Takes `token` if it is next, without skipping white space. ASCII letters match in either case.
    #[inline]
    pub fn eat_here(&mut self, token: &str) -> bool {
        let firsts = self.peek_ascii().zip(token.bytes().next());
        firsts.is_none_or(|(next, first)| next.eq_ignore_ascii_case(&first)) && self.eat_all(token)
    }

    fn eat_all(&mut self, token: &str) -> bool {
        self.attempt(|ahead| {
            token.chars().try_for_each(|c| ahead.take()?.eq_ignore_ascii_case(&c).then_some(()))
        })
        .is_some()
    }

    /// Skips white space, then takes `token` if it is next.
    pub fn eat(&mut self, token: &str) -> bool {
        self.skip_spaces();
        self.eat_here(token)
    }

    /// Skips white space, and tells whether the text ends there.
    pub fn at_end(&mut self) -> bool {
        self.skip_spaces();
        self.peek().is_none()
    }

    /// Like [`Cursor::eat`], for a token that must come.
    ///
    /// # Errors
    /// Something else is next.
    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(format_args!("`{token}`"))) }
    }

    /// Checks that the text ends here.
    ///
    /// # Errors
    /// More than white space is left.
    pub fn expect_end(&mut self) -> Result<()> {
        if self.at_end() { Ok(()) } else { Err(self.expected("the end of the text")) }
    }

    /// Skips white space, then takes a run of decimal digits.
    ///
    /// # Errors
    /// There is no digit, or there are more than [`MAX_DIGITS`].
    pub fn whole_number(&mut self) -> Result<BigUint> {
        self.skip_spaces();
        let column = self.column;
        let digits = self.take_while(|c| c.is_ascii_digit());
        if digits.len() > MAX_DIGITS {
            let cause = format!("a number may have at most {MAX_DIGITS} digits");
            return Err(Error::too_large(cause).at_column(column));
        }
        digits.parse().map_err(|_| self.expected("a whole number"))
    }

    /// Reads items separated by commas, inside the first pair of `brackets` that opens here.
    ///
    /// A pair is written like `"[]"`, and may enclose no item. The pair `""` stands for no
    /// brackets: such a list has at least one item, and ends where no comma follows.
    ///
    /// ```
    /// use cgt_core::text::Cursor;
    ///
    /// let sizes = |text| Cursor::new(text).list(&["[]", ""], Cursor::whole_number);
    /// assert_eq!(sizes("[3, 4]")?, sizes("3,4")?);
    /// let error = sizes("[3 4]").unwrap_err();
    /// assert_eq!(error.to_string(), "column 4: expected `,` or `]`, found `4`");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of `item`, or a bracket or a comma is missing.
    pub fn list<T>(
        &mut self,
        brackets: &[&str],
        mut item: impl FnMut(&mut Cursor<'a>) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut pairs = brackets
            .iter()
            .map(|pair| pair.split_at(pair.chars().next().map_or(0, char::len_utf8)));
        let Some((_, close)) = pairs.clone().find(|(open, _)| self.eat(open)) else {
            return Err(self.expected(format_args!("`{}`", pairs.next().unwrap_or_default().0)));
        };
        let mut items = Vec::new();
        while close.is_empty() || !self.eat(close) {
            if !items.is_empty() && !self.eat(",") {
                if close.is_empty() {
                    break;
                }
                return Err(self.expected(format_args!("`,` or `{close}`")));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Runs `inner` one level deeper, on a stack that grows as needed.
    ///
    /// # Errors
    /// Those of `inner`, or the nesting would pass [`MAX_NESTING`].
    pub fn nested<T>(&mut self, inner: impl FnOnce(&mut Cursor<'a>) -> Result<T>) -> Result<T> {
        if self.depth == MAX_NESTING {
            let cause = format!("text may be nested at most {MAX_NESTING} deep");
            return Err(Error::too_large(cause).at_column(self.column));
        }
        self.depth += 1;
        let result = with_stack(|| inner(self));
        self.depth -= 1;
        result
    }

    /// A [`ErrorKind::Parse`] error at this column.
    pub fn error(&self, cause: impl fmt::Display) -> Error {
        Error::new(ErrorKind::Parse, cause).at_column(self.column)
    }

    /// An error at this column that says what was expected and what was found.
    pub fn expected(&self, what: impl fmt::Display) -> Error {
        let found = match self.peek() {
            None => "the end of the text".into(),
            Some(' ') => "a space".into(),
            Some(c) if c.is_control() => format!("the character U+{:04X}", c as u32),
            Some(c) => format!("`{c}`"),
        };
        self.error(format_args!("expected {what}, found {found}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fast_path_reads_as_the_slow_one() {
        let firsts = ('\0'..='\u{ff}').chain(['−', '｛', '\u{feff}']);
        let rests = ["", "a", "{", "mid", r"\ast}", r"\mid", "mathrel{|}"];
        for text in firsts.flat_map(|first| rests.map(|rest| format!("{first}{rest}"))) {
            for reads_latex in [false, true] {
                let start = Cursor { reads_latex, ..Cursor::new(&text) };
                let (mut fast, mut slow) = (start.clone(), start.clone());
                let next = slow.take_translated();
                assert_eq!((start.peek(), fast.take()), (next, next), "{text:?}");
                assert_eq!((fast.rest, fast.column), (slow.rest, slow.column), "{text:?}");
                for token in ["", " ", "A", "{", "|", "*", "-", "↑"] {
                    let eaten = start.clone().eat_all(token);
                    assert_eq!(start.clone().eat_here(token), eaten, "{token:?} in {text:?}");
                }
            }
        }
    }
}
