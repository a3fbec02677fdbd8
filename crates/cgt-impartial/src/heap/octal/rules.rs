//! Octal codes.

use std::fmt;

use cgt_core::text::Cursor;
use cgt_core::{Error, Result};

pub(super) const LEAVE_NONE: u8 = 1;
pub(super) const LEAVE_ONE: u8 = 2;
pub(super) const LEAVE_TWO: u8 = 4;

const MAX_DIGITS: usize = 1000;

/// Whether `digit` allows a move that does not split the heap.
pub(super) fn may_leave_unsplit(digit: u8, takes_all: bool) -> bool {
    digit & if takes_all { LEAVE_NONE } else { LEAVE_ONE } != 0
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Rules {
    /// From the digit before the point to the last that is not 0.
    digits: Vec<u8>,
    splits_unequally: bool,
}

impl Rules {
    pub(super) fn grundys_game() -> Rules {
        Rules { digits: vec![LEAVE_TWO], splits_unequally: true }
    }

    pub(super) fn read(cursor: &mut Cursor) -> Result<Rules> {
        if cursor.eat("grundy") {
            return Ok(Rules::grundys_game());
        }
        let mut digits = vec![if cursor.eat_here("4") { LEAVE_TWO } else { 0 }];
        let has_whole_part = digits[0] != 0 || cursor.eat_here("0");
        // Winning Ways writes a centred dot.
        if ![".", "·", "⋅", "•"].into_iter().any(|point| cursor.eat_here(point)) {
            return Err(cursor.expected(if has_whole_part {
                "the point of an octal code"
            } else {
                "an octal code, which starts with `0.` or `4.`"
            }));
        }
        while let Some(digit) = cursor.peek().and_then(|c| c.to_digit(8)) {
            if digits.len() > MAX_DIGITS {
                let cause = format!("an octal code may have at most {MAX_DIGITS} digits");
                return Err(Error::too_large(cause).at_column(cursor.column()));
            }
            cursor.take();
            digits.push(digit as u8);
        }
        if cursor.peek().is_some_and(char::is_alphanumeric) || !has_whole_part && digits.len() == 1
        {
            return Err(cursor.expected("an octal digit, from 0 to 7"));
        }
        digits.truncate(digits.iter().rposition(|&digit| digit != 0).unwrap_or(0) + 1);
        Ok(Rules { digits, splits_unequally: false })
    }

    /// Each number of tokens that can be taken, with its digit.
    pub(super) fn digits(&self) -> impl Iterator<Item = (usize, u8)> {
        self.digits.iter().copied().enumerate().filter(|entry| entry.1 != 0)
    }

    /// The numbers of tokens whose digit has this bit.
    pub(super) fn taken_to(&self, leave: u8) -> Vec<usize> {
        self.digits().filter(|entry| entry.1 & leave != 0).map(|entry| entry.0).collect()
    }

    pub(super) fn most_taken(&self) -> usize {
        self.digits.len() - 1
    }

    pub(super) fn splits_unequally(&self) -> bool {
        self.splits_unequally
    }

    /// The largest that the smaller part of a split of `total` tokens can be.
    #[inline(always)]
    pub(super) fn last_split(&self, total: u64) -> u64 {
        total.saturating_sub(self.splits_unequally.into()) / 2
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.splits_unequally {
            return f.write_str("grundy");
        }
        write!(f, "{}.{}", self.digits[0], self.digits.get(1).unwrap_or(&0))?;
        self.digits.iter().skip(2).try_for_each(|digit| write!(f, "{digit}"))
    }
}
