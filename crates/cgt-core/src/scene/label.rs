//! One line of text in a picture, and its width.

use unicode_width::UnicodeWidthStr;

/// The size of all text, in pixels.
pub(crate) const FONT_SIZE: f64 = 12.0;
/// The height that a line of text needs.
pub(crate) const LINE: f64 = 16.0;
/// A little more than the advance of the common fixed-width fonts, 0.6 em.
const ADVANCE: f64 = 0.62 * FONT_SIZE;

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
