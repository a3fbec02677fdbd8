//! Which text a value is printed as.

use std::fmt;

use super::layout::{Layout, up_star_text};
use super::write;
use crate::base::cursor::MAX_LENGTH;
use crate::value::followers::unlimited;
use crate::{Budget, Dyadic, Error, Game, Meter, Result};

/// Past this length, `Debug` and a shortened `Display` name shared parts.
pub(crate) const BRIEF_LENGTH: usize = 10_000;

type Fallback = fn(&Layout, &mut Meter) -> Result<String>;

impl Game {
    /// The text that [`Display`](fmt::Display) prints, under a budget, unless it is too long.
    ///
    /// ```
    /// # use cgt_core::{Budget, ErrorKind, Game};
    /// let g: Game = (0..40).map(|k| Game::switch([Game::from(1i64 << k)])).sum();
    /// let refusal = g.to_string_within(&Budget::new()).unwrap_err();
    /// assert_eq!(refusal.kind(), ErrorKind::TooLarge);
    /// assert_eq!(g.to_shared_string().parse(), Ok(g));
    /// ```
    ///
    /// # Errors
    /// The text would be longer than about [`MAX_LENGTH`], which is found from the stored size of
    /// the value, without writing it; or the budget is spent.
    pub fn to_string_within(self, budget: &Budget) -> Result<String> {
        self.text(MAX_LENGTH, budget, |layout, meter| {
            let length = match layout.expanded_length() {
                // It is short enough, so it was too deep.
                length if length <= MAX_LENGTH as f64 => return write::shared(layout, meter),
                f64::INFINITY => "over 1e308".into(),
                length => format!("about {length:.0e}"),
            };
            Err(Error::too_large(format_args!(
                "the text of this value would have {length} characters, and the limit is {MAX_LENGTH}"
            )))
        })
    }

    /// The text with each part that occurs twice written once, under a name. It reads back like any
    /// other, and its length is proportional to the stored size of the value, not to its tree.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// let g: Game = "+-8 +- 4 +- 2 +- 1".parse()?;
    /// assert_eq!(g.to_shared_string(), "@1 = +-{3|1}; @2 = +-(4+@1); +-(8+@2)");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Panics
    /// If memory runs out.
    pub fn to_shared_string(self) -> String {
        unlimited(|budget| self.to_shared_string_within(budget))
    }

    /// [`Game::to_shared_string`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn to_shared_string_within(self, budget: &Budget) -> Result<String> {
        let meter = &mut Meter::new(budget, "games");
        write::shared(&Layout::of(self, meter)?, meter)
    }

    /// The usual text, if it has at most about `limit` characters and can be read back.
    fn text(self, limit: usize, budget: &Budget, fallback: Fallback) -> Result<String> {
        // A number plus ups plus a nimber needs no layout, and long lists are made of them.
        if let Some(parts) = self.as_number_up_star() {
            let name = up_star_text(&parts);
            let is_bare = parts.number == Dyadic::ZERO && !name.is_empty();
            return Ok(if is_bare { name } else { parts.number.to_string() + &name });
        }
        let meter = &mut Meter::new(budget, "games");
        let layout = Layout::of(self, meter)?;
        write::if_within(&layout, limit, meter)?.map_or_else(|| fallback(&layout, meter), Ok)
    }
}

/// Prints the canonical form as CGSuite does: `-3/4`, `^*`, `{2|1||0}`, `+-(1*)`, `2Miny(1)`.
///
/// The text reads back. A value whose text would be longer than about [`MAX_LENGTH`], or nested
/// deeper than [`MAX_NESTING`](crate::base::cursor::MAX_NESTING), prints as [`Game::to_shared_string`].
///
/// A precision cuts the text short with `…`, for labels and messages.
///
/// ```
/// # use cgt_core::Game;
/// let g: Game = "{{3|2}|{1|0}}".parse()?;
/// assert_eq!(format!("{g} {g:.5}"), "{3|2||1|0} {3|2…");
/// # Ok::<(), cgt_core::Error>(())
/// ```
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limit = f.precision().map_or(MAX_LENGTH, |wanted| wanted.max(BRIEF_LENGTH));
        pad_with_ellipsis(
            f,
            self.text(limit, &Budget::new(), write::shared).map_err(|_| fmt::Error)?,
        )
    }
}

/// Like `f.pad`, but a text that the precision cuts short ends in `…`. The text is ASCII.
pub(crate) fn pad_with_ellipsis(f: &mut fmt::Formatter<'_>, mut text: String) -> fmt::Result {
    if let Some(wanted) = f.precision().filter(|&wanted| wanted < text.len()) {
        text.truncate(wanted.saturating_sub(1));
        text.push('…');
    }
    f.pad(&text)
}

/// As [`Display`](fmt::Display), but names shared parts from about 10,000 characters on.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &self.text(BRIEF_LENGTH, &Budget::new(), write::shared).map_err(|_| fmt::Error)?,
        )
    }
}
