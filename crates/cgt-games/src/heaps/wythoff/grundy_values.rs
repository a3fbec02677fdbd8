//! The Grundy values of Wythoff's game, one column after another.
//!
//! Rows are the sizes `0..=a` of the smaller heap. In column `j` every value lies between `j - 2a`
//! and `j + a` (Landman), so the values seen along each row and diagonal fit a sliding window of
//! bits. These windows are the whole state: once they repeat, whole periods can be skipped.

use cgt_core::{BigUint, Error, Meter, Result};

/// The largest smaller heap. Its windows take 7.5 GB.
const MAX_ROW: usize = 100_000;

pub(super) struct GrundyColumns {
    windows: Windows,
    /// How many columns have been computed.
    columns: u64,
    /// The value that bit 0 of a window stands for.
    base: BigUint,
    /// The last column, minus `base`.
    values: Vec<usize>,
    /// For each row, its window is full before this word.
    first_gaps: Vec<usize>,
}

/// The values seen so far, by the row in which each line enters the next column.
#[derive(Clone, PartialEq, Eq)]
struct Windows {
    rows: Vec<Vec<u64>>,
    diagonals: Vec<Vec<u64>>,
}

impl GrundyColumns {
    /// The state for rows up to `last_row`, just before `column` is computed.
    pub(super) fn before(
        last_row: &BigUint,
        column: &BigUint,
        meter: &mut Meter,
    ) -> Result<GrundyColumns> {
        let last_row = usize::try_from(last_row).ok().filter(|&row| row <= MAX_ROW).ok_or_else(|| {
            Error::too_large(format_args!(
                "a value of Wythoff's game needs a smaller heap of at most {MAX_ROW}; who wins it alone is known at any size"
            ))
        })?;
        let words = 3 * last_row / 64 + 4;
        let bytes = 16 * (last_row as u64 + 1) * words as u64;
        meter.reserve(bytes)?;
        let mut lines = || {
            (0..=last_row).map(|_| meter.spend(8).map(|()| vec![0; words])).collect::<Result<_>>()
        };
        let windows = Windows { rows: lines()?, diagonals: lines()? };
        let (values, first_gaps) = (vec![0; last_row + 1], vec![0; last_row + 1]);
        let mut grundy =
            GrundyColumns { windows, columns: 0, base: BigUint::ZERO, values, first_gaps };

        // Brent's cycle detection, among the columns at which the windows slide.
        let (mut saved, mut next_save) = (None, (4 * last_row as u64 + 128).next_multiple_of(64));
        let mut left = column.clone();
        while left != BigUint::ZERO {
            if grundy.columns.is_multiple_of(64) {
                if let Some((since, _)) =
                    saved.as_ref().filter(|(_, windows)| *windows == grundy.windows)
                {
                    let rest = &left % (grundy.columns - since);
                    grundy.base += &left - &rest;
                    (left, saved, next_save) = (rest, None, 0);
                    continue;
                }
                if grundy.columns == next_save {
                    meter.reserve(bytes)?;
                    saved = Some((grundy.columns, grundy.windows.clone()));
                    next_save *= 2;
                }
            }
            grundy.advance(meter)?;
            left -= 1u8;
        }
        Ok(grundy)
    }

    pub(super) fn last_row(&self) -> usize {
        self.values.len() - 1
    }

    /// The value in this row of the last column computed.
    pub(super) fn value(&self, row: usize) -> BigUint {
        &self.base + self.values[row]
    }

    /// Computes the next column.
    pub(super) fn advance(&mut self, meter: &mut Meter) -> Result<()> {
        let slides =
            self.columns.is_multiple_of(64) && self.columns >= 2 * self.last_row() as u64 + 64;
        let Windows { rows, diagonals } = &mut self.windows;
        if slides {
            for window in rows.iter_mut().chain(diagonals.iter_mut()) {
                window.remove(0);
                window.push(0);
            }
            self.first_gaps.iter_mut().for_each(|word| *word = word.saturating_sub(1));
            self.base += 64u8;
        }
        diagonals.rotate_right(1);
        diagonals[0].fill(0);
        let (mut column, mut column_gap) = (vec![0; rows[0].len()], 0);
        let lines = rows.iter_mut().zip(diagonals).zip(&mut self.first_gaps);
        for (((row, diagonal), row_gap), value) in lines.zip(&mut self.values) {
            let mut word = column_gap.max(*row_gap);
            while row[word] | diagonal[word] | column[word] == u64::MAX {
                word += 1;
            }
            let bit = (row[word] | diagonal[word] | column[word]).trailing_ones() as usize;
            *value = 64 * word + bit;
            for line in [&mut *row, diagonal, &mut column] {
                line[word] |= 1 << bit;
            }
            *row_gap += row[*row_gap..].iter().take_while(|&&word| word == u64::MAX).count();
            column_gap += column[column_gap..].iter().take_while(|&&word| word == u64::MAX).count();
        }
        self.columns += 1;
        meter.advance(self.values.len() as u64)
    }
}
