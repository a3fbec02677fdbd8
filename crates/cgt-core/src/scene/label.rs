//! One line of text in a picture, and its width.

use unicode_width::UnicodeWidthStr;

use super::Anchor;
use crate::typeset::Entry;

/// The size of all text, in pixels.
pub(crate) const FONT_SIZE: f64 = 12.0;
/// The height that a line of text needs.
pub(crate) const LINE: f64 = 16.0;
/// From the middle of a line of text down to its baseline.
pub(super) const BASELINE: f64 = 0.35 * FONT_SIZE;
/// A little more than the advance of the common fixed-width fonts, 0.6 em.
const ADVANCE: f64 = 0.62 * FONT_SIZE;

/// A stretch of a label. SVG sets all kinds in the fixed-width font; TikZ follows the page.
#[derive(Clone, Debug)]
pub(crate) enum Span {
    /// Text whose characters must line up.
    Fixed(String),
    /// Words.
    Prose(String),
    /// The number of a row, a column or a cell.
    Index(String),
    /// What a value printed, which TikZ sets as a formula.
    Math(String),
    /// What a value printed, and its own LaTeX.
    Formula(String, String),
}

impl Span {
    /// Text or a value in one line, shortened if it has more than `most` characters.
    pub(crate) fn of(entry: Entry, most: usize) -> Span {
        let text = one_line(&entry.text, most);
        match entry.latex {
            None => Span::Prose(text),
            Some(latex) if text == entry.text => Span::Formula(text, latex),
            Some(_) => Span::Math(text),
        }
    }

    pub(crate) fn text(&self) -> &str {
        let (Span::Fixed(text)
        | Span::Prose(text)
        | Span::Index(text)
        | Span::Math(text)
        | Span::Formula(text, _)) = self;
        text
    }
}

/// One line of text, and how it is placed.
#[derive(Clone, Debug)]
pub(super) struct Label {
    pub(super) anchor: Anchor,
    pub(super) spans: Vec<Span>,
    /// Its size, as a multiple of [`FONT_SIZE`].
    pub(super) scale: f64,
}

impl Label {
    pub(super) fn text(&self) -> String {
        self.spans.iter().map(Span::text).collect()
    }
}

/// `text` without control characters. Past `most` characters, an ellipsis replaces the middle.
pub(crate) fn one_line(text: &str, most: usize) -> String {
    let printable = text.chars().map(|c| match c {
        _ if c.is_whitespace() => ' ',
        _ if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') => '?',
        _ => c,
    });
    let mut chars: Vec<char> = printable.collect();
    if chars.len() > most {
        chars.splice(most / 2..=chars.len() - (most - most / 2), ['…']);
    }
    chars.into_iter().collect()
}

/// An upper bound. East Asian characters and emoji take two columns.
pub(crate) fn width(text: &str) -> f64 {
    ADVANCE * text.width() as f64
}
