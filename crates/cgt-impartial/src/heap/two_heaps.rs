//! The table of values of a game on two heaps.

use std::fmt;

use cgt_core::picture::{Anchor, Rgb, Scene, Style};
use cgt_core::{Budget, Draw, Error, Meter, Result};

use crate::nimber::Marks;

/// The most that the numbers of rows and columns may add up to. The table then takes 200 MB.
const MAX_SIDES: usize = 10_000;
/// The pictures in text and as a scene show at most this many rows and columns.
const MAX_PRINTED: usize = 80;
const MAX_DRAWN: usize = 500;

/// The Grundy values of an impartial game on two heaps `(a, b)`, for `a < rows` and `b < columns`.
///
/// It prints as a table of the values, and [draws](Draw) as a picture of the P-positions. Both have a
/// row for each `a`, from the top.
///
/// ```
/// use cgt_core::{Budget, Draw};
/// use cgt_impartial::heap::TwoHeapTable;
///
/// let wythoff = TwoHeapTable::new(3, 4, |a, b, options| {
///     (0..a).for_each(|left| options.push(left, b));
///     (0..b).for_each(|left| options.push(a, left));
///     (1..=a.min(b)).for_each(|taken| options.push(a - taken, b - taken));
/// }, &Budget::new())?;
/// assert_eq!(wythoff.to_string(), "0 1 2 3\n1 2 0 4\n2 0 1 5");
/// assert_eq!(wythoff.to_text(), "P . . .\n. . P .\n. P . .");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TwoHeapTable {
    rows: usize,
    columns: usize,
    /// Row by row.
    values: Vec<u32>,
}

/// Receives the options of one position from the function of a [`TwoHeapTable`].
#[derive(Debug)]
pub struct TwoHeapOptions<'a> {
    /// The values of all positions with fewer tokens, by [`place`].
    values: &'a [u32],
    total: usize,
    stamps: &'a mut [u32],
    stamp: u32,
    not_smaller: Option<(usize, usize)>,
}

impl TwoHeapOptions<'_> {
    /// Adds the option `(a, b)`. It must have fewer tokens in all, though one heap may grow.
    #[inline]
    pub fn push(&mut self, a: usize, b: usize) {
        if a.saturating_add(b) < self.total {
            self.stamps[self.values[place(a, b)] as usize] = self.stamp;
        } else {
            self.not_smaller.get_or_insert((a, b));
        }
    }
}

/// The index of `(a, b)` in the order by total, then by `a`.
#[inline]
fn place(a: usize, b: usize) -> usize {
    (a + b) * (a + b + 1) / 2 + a
}

impl TwoHeapTable {
    /// The table of the game in which `function` pushes the options of `(a, b)`.
    ///
    /// As a heap may grow, it is called once for every position with no more tokens than the last one
    /// of the table.
    ///
    /// # Errors
    /// An option does not have fewer tokens, `rows + columns` is over 10,000, or the budget is spent.
    pub fn new(
        rows: usize,
        columns: usize,
        mut function: impl FnMut(usize, usize, &mut TwoHeapOptions),
        budget: &Budget,
    ) -> Result<TwoHeapTable> {
        let infallible = |a, b, options: &mut TwoHeapOptions| {
            function(a, b, options);
            Ok(())
        };
        TwoHeapTable::try_new(rows, columns, infallible, budget)
    }

    /// As [`TwoHeapTable::new`], for a function that can fail.
    ///
    /// # Errors
    /// Those of `function` too.
    pub fn try_new(
        rows: usize,
        columns: usize,
        mut function: impl FnMut(usize, usize, &mut TwoHeapOptions) -> Result<()>,
        budget: &Budget,
    ) -> Result<TwoHeapTable> {
        if rows.saturating_add(columns) > MAX_SIDES {
            return Err(Error::too_large(format_args!(
                "the rows and columns of a table may add up to at most {MAX_SIDES}"
            )));
        }
        let totals = if rows * columns == 0 { 0 } else { rows + columns - 1 };
        let meter = &mut Meter::new(budget, "positions").with_total(place(0, totals) as u64);
        let (mut values, mut marks) = (Vec::new(), Marks::default());
        meter.reserve_for(&mut values, place(0, totals))?;
        for (a, b) in (0..totals).flat_map(|total| (0..=total).map(move |a| (a, total - a))) {
            meter.advance(1)?;
            marks.clear();
            let (total, stamps, stamp) = (a + b, &mut marks.stamps[..], marks.stamp);
            let mut options =
                TwoHeapOptions { values: &values, total, stamps, stamp, not_smaller: None };
            let called = function(a, b, &mut options);
            let fault = |option| format!("the option {option:?} does not have fewer tokens");
            let result = options.not_smaller.map(fault).map(Error::invalid).map_or(called, Err);
            result.map_err(|error| error.at_place(format_args!("heaps ({a}, {b})")))?;
            values.push(marks.mex(meter)?);
        }
        let by_rows = (0..rows * columns).map(|at| values[place(at / columns, at % columns)]);
        Ok(TwoHeapTable { rows, columns, values: meter.collect(by_rows)? })
    }

    /// The values, a row for each size of the first heap.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        (0..self.rows).map(|a| &self.values[a * self.columns..][..self.columns])
    }

    /// The Grundy value of `(a, b)`, if it is in the table.
    pub fn get(&self, a: usize, b: usize) -> Option<u32> {
        (a < self.rows && b < self.columns).then(|| self.values[a * self.columns + b])
    }

    /// The positions of value 0, row by row.
    pub fn p_positions(&self) -> impl Iterator<Item = (usize, usize)> {
        let zeros = self.values.iter().enumerate().filter(|entry| *entry.1 == 0);
        zeros.map(|(at, _)| (at / self.columns, at % self.columns))
    }

    /// The first `most` rows and columns, with each value as `cell` writes it.
    fn grid(&self, most: usize, cell: impl Fn(u32) -> String) -> Vec<String> {
        let line = |row: &[u32]| Vec::from_iter(row.iter().take(most).map(|&g| cell(g))).join(" ");
        self.rows().take(most).map(line).collect()
    }

    fn cut_note(&self, most: usize) -> Option<String> {
        (self.rows.max(self.columns) > most).then(|| format!("(heaps below {most} shown)"))
    }
}

impl fmt::Display for TwoHeapTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.values.iter().max().map_or(0, |highest| highest.to_string().len());
        f.write_str(&self.grid(usize::MAX, |value| format!("{value:width$}")).join("\n"))
    }
}

impl Draw for TwoHeapTable {
    fn to_text(&self) -> String {
        let mut lines = self.grid(MAX_PRINTED, |value| if value == 0 { "P" } else { "." }.into());
        lines.extend(self.cut_note(MAX_PRINTED));
        lines.join("\n")
    }

    fn scene(&self) -> Scene {
        let [rows, columns] = [self.rows, self.columns].map(|count| count.min(MAX_DRAWN));
        let side = (500.0 / rows.max(columns).max(1) as f64).min(20.0);
        let at = |index: usize| index as f64 * side;
        let mut scene = Scene::new();
        let frame = Style::stroke(Rgb::GREY, 1.0).filled(Rgb::LIGHT_GREY);
        scene.rectangle((0.0, 0.0), (at(columns), at(rows)), frame);
        let shown = self.p_positions().filter(|&(a, b)| a < rows && b < columns);
        scene.squares(shown.map(|(a, b)| (at(b), at(a))), side, Style::fill(Rgb::BLUE));
        let step = [5, 10, 25, 50, 100].into_iter().find(|&step| at(step) >= 50.0).unwrap_or(100);
        for a in (0..rows).step_by(step) {
            scene.text((-6.0, at(a) + side / 2.0), Anchor::End, &a.to_string(), Rgb::BLACK);
        }
        for b in (0..columns).step_by(step) {
            scene.text((at(b) + side / 2.0, -12.0), Anchor::Middle, &b.to_string(), Rgb::BLACK);
        }
        scene.caption(&self.cut_note(MAX_DRAWN).unwrap_or_default());
        scene
    }
}
