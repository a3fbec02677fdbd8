//! One line of text in a picture, and its width.

use unicode_width::UnicodeWidthStr;

/// The size of all text, in pixels.
pub(crate) const FONT_SIZE: f64 = 12.0;
/// The height that a line of text needs.
pub(crate) const LINE: f64 = 16.0;
/// A little more than the advance of the common fixed-width fonts, 0.6 em.
const ADVANCE: f64 = 0.62 * FONT_SIZE;

/// Text with no control characters in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Label(String);

impl Label {
    /// `text` on one line, with its middle left out if it has more than `most` characters.
    pub(crate) fn new(text: &str, most: usize) -> Label {
        let printable = text.chars().map(|c| match c {
            _ if c.is_whitespace() => ' ',
            _ if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') => '?',
            _ => c,
        });
        let mut chars: Vec<char> = printable.collect();
        if chars.len() > most {
            chars.splice(most / 2..=chars.len() - (most - most / 2), ['…']);
        }
        Label(chars.into_iter().collect())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// An upper bound. East Asian characters and emoji take two columns.
    pub(crate) fn width(&self) -> f64 {
        ADVANCE * self.0.width() as f64
    }
}
