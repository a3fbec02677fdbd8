//! Break codes.

use std::fmt;

use cgt_core::text::Cursor;
use cgt_core::{Error, Result};

const MAX_DIGITS: usize = 1000;

/// How a move that takes some number of tokens may leave the rest.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Digit {
    /// Bit `k` allows leaving exactly `k` heaps.
    bits: u8,
    pub(super) is_unequal: bool,
}

impl Digit {
    pub(super) fn leaves(self, heaps: usize) -> bool {
        self.bits >> heaps & 1 != 0
    }

    /// The numbers of heaps that it may leave.
    pub(super) fn heap_counts(self) -> impl Iterator<Item = usize> {
        (0..4).filter(move |&heaps| self.leaves(heaps))
    }

    fn read(cursor: &mut Cursor) -> Option<Digit> {
        let bits = cursor.peek()?.to_digit(16)? as u8;
        cursor.take();
        Some(Digit { bits, is_unequal: cursor.eat_here("!") })
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Code {
    /// From the digit before the point. Without a cycle there are at least two, and no further
    /// zeros at the end.
    pub(super) head: Vec<Digit>,
    /// The digits that repeat for ever after those.
    pub(super) cycle: Vec<Digit>,
}

impl Code {
    pub(super) fn read(cursor: &mut Cursor) -> Result<Code> {
        cursor.skip_spaces();
        let start = cursor.clone();
        let whole = Digit::read(cursor);
        // Winning Ways writes a centred dot.
        let has_point = [".", "·", "⋅", "•"].into_iter().any(|point| cursor.eat_here(point));
        match whole {
            Some(digit) if digit.bits % 4 == 0 && has_point => {}
            Some(digit) if digit.bits % 4 == 0 => {
                return Err(cursor.expected("the point of a break code"));
            }
            None if has_point => {}
            _ => {
                return Err(
                    start.expected("a break code, which starts with `0.`, `4.`, `8.` or `C.`")
                );
            }
        }
        let mut head = vec![whole.unwrap_or_default()];
        head.extend(read_digits(cursor, MAX_DIGITS)?);
        let mut cycle = Vec::new();
        if cursor.eat_here("[") {
            cycle = read_digits(cursor, MAX_DIGITS + 1 - head.len())?;
            if cycle.is_empty() {
                return Err(cursor.expected("a digit to repeat"));
            }
            cursor.expect("]")?;
        } else if whole.is_none() && head.len() == 1 {
            return Err(cursor.expected("a hexadecimal digit"));
        } else {
            let last = head.iter().rposition(|&digit| digit != Digit::default());
            head.resize(last.unwrap_or(0).max(1) + 1, Digit::default());
        }
        Ok(Code { head, cycle })
    }

    pub(super) fn digits(&self) -> impl Iterator<Item = Digit> {
        self.head.iter().chain(&self.cycle).copied()
    }

    /// The digit for taking `taken` tokens.
    pub(super) fn digit(&self, taken: usize) -> Digit {
        match taken.checked_sub(self.head.len()) {
            None => self.head[taken],
            Some(past) => {
                past.checked_rem(self.cycle.len()).map(|at| self.cycle[at]).unwrap_or_default()
            }
        }
    }

    /// The most heaps that a move leaves.
    pub(super) fn most_heaps(&self) -> usize {
        self.digits().flat_map(Digit::heap_counts).max().unwrap_or(0)
    }

    /// Whether the theorems on periods apply.
    pub(super) fn is_plain(&self) -> bool {
        self.cycle.is_empty() && !self.digits().any(|digit| digit.is_unequal)
    }
}

fn read_digits(cursor: &mut Cursor, most: usize) -> Result<Vec<Digit>> {
    let digits: Vec<Digit> = std::iter::from_fn(|| Digit::read(cursor)).take(most + 1).collect();
    if digits.len() > most {
        let cause = format!("a break code may have at most {MAX_DIGITS} digits");
        return Err(Error::too_large(cause).at_column(cursor.column() - 1));
    }
    if cursor.peek().is_some_and(char::is_alphanumeric) {
        return Err(cursor.expected("a hexadecimal digit, from 0 to F"));
    }
    Ok(digits)
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:X}{}", self.bits, if self.is_unequal { "!" } else { "" })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |digits: &[Digit]| digits.iter().map(Digit::to_string).collect::<String>();
        write!(f, "{}.{}", self.head[0], text(&self.head[1..]))?;
        if self.cycle.is_empty() { Ok(()) } else { write!(f, "[{}]", text(&self.cycle)) }
    }
}
