//! Turning codes.

use std::fmt;

use cgt_core::text::Cursor;
use cgt_core::{Error, Result};

use super::TurningGame;

/// Stands for no limit on a count or a width.
pub(super) const UNLIMITED: usize = usize::MAX;

/// Which sets of coins a move may turn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Code {
    pub(super) least: usize,
    pub(super) most: usize,
    /// The coins lie within this many consecutive places.
    pub(super) width: usize,
    pub(super) is_consecutive: bool,
    pub(super) is_equally_spaced: bool,
    pub(super) is_symmetric: bool,
    pub(super) includes_first: bool,
}

impl Code {
    pub(super) fn read(cursor: &mut Cursor) -> Result<Code> {
        let least = read_count(cursor, 1)?;
        let most = match () {
            () if cursor.eat("+") => UNLIMITED,
            () if cursor.eat("-") => read_count(cursor, least)?,
            () => least,
        };
        let mut code = Code {
            least,
            most,
            width: UNLIMITED,
            is_consecutive: false,
            is_equally_spaced: false,
            is_symmetric: false,
            includes_first: false,
        };
        loop {
            if cursor.eat("C") {
                if cursor.eat("(") {
                    code.width = code.width.min(read_count(cursor, 1)?);
                    cursor.expect(")")?;
                } else {
                    code.is_consecutive = true;
                }
            } else if cursor.eat("E") {
                code.is_equally_spaced = true;
            } else if cursor.eat("S") {
                code.is_symmetric = true;
            } else if cursor.eat("F") {
                code.includes_first = true;
            } else if cursor.peek().is_some_and(char::is_alphanumeric) {
                return Err(cursor.expected("one of the letters `C`, `E`, `F` and `S`"));
            } else {
                return Ok(code);
            }
        }
    }

    /// The largest distance between neighbouring coins, if the distances must be equal.
    pub(super) fn largest_step(&self) -> Option<usize> {
        (self.is_consecutive.then_some(1)).or(self.is_equally_spaced.then_some(UNLIMITED))
    }

    /// The least place that a move whose last coin is at `last` may turn.
    pub(super) fn window_start(&self, last: usize) -> usize {
        last.saturating_sub(self.width) + 1
    }

    /// The places at which a move of two coins or more may start, if it ends at `last`.
    pub(super) fn starts(&self, last: usize) -> std::ops::Range<usize> {
        self.window_start(last)..if self.includes_first { last.min(2) } else { last }
    }

    /// Whether the coin at `place` may be turned alone.
    pub(super) fn allows_alone(&self, place: usize) -> bool {
        self.least == 1 && (place == 1 || !self.includes_first)
    }

    /// Whether a move may turn these places, which ascend from 1 or more.
    pub(super) fn allows(&self, places: &[usize]) -> bool {
        let (Some(&first), Some(&last)) = (places.first(), places.last()) else { return false };
        let steps = || places.windows(2).map(|pair| pair[1] - pair[0]);
        let is_even = |largest| steps().all(|step| step <= largest && Some(step) == steps().next());
        (self.least..=self.most).contains(&places.len())
            && first >= self.window_start(last)
            && (first == 1 || !self.includes_first)
            && self.largest_step().is_none_or(is_even)
            && (!self.is_symmetric || steps().eq(steps().rev()))
    }
}

fn read_count(cursor: &mut Cursor, least: usize) -> Result<usize> {
    cursor.skip_spaces();
    let (column, most) = (cursor.column(), TurningGame::MAX_PLACES);
    if !cursor.peek().is_some_and(|c| c.is_ascii_digit()) {
        return Err(
            cursor.expected("a number of coins, as in the turning codes `2`, `1-3` and `1+`")
        );
    }
    let error = match usize::try_from(cursor.whole_number()?) {
        Ok(count) if (least..=most).contains(&count) => return Ok(count),
        Ok(count) if count < least => {
            Error::invalid(format_args!("expected at least {least} here, found {count}"))
        }
        _ => Error::too_large(format_args!("a row may have at most {most} coins")),
    };
    Err(error.at_column(column))
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.most {
            UNLIMITED => write!(f, "{}+", self.least)?,
            most if most == self.least => write!(f, "{most}")?,
            most => write!(f, "{}-{most}", self.least)?,
        }
        if self.width != UNLIMITED {
            write!(f, "C({})", self.width)?;
        }
        let flags =
            [self.is_consecutive, self.is_equally_spaced, self.includes_first, self.is_symmetric];
        let letters = "CEFS".chars().zip(flags).filter(|entry| entry.1).map(|entry| entry.0);
        f.write_str(&letters.collect::<String>())
    }
}
