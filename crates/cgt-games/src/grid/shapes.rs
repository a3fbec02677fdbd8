//! All connected shapes of a size, up to symmetry.

use cgt_core::{Budget, Error, Meter, Result};

use super::bitboard::{BitVec, Group};
use super::{Bitboard, Content, Grid, Transform};

/// The largest shapes. There are more than 10^16 of them.
const MAX_CELLS: usize = 32;
/// Shapes grow on a board of this width, from the middle of its second row.
const WIDTH: usize = 2 * MAX_CELLS + 1;
const ORIGIN: usize = WIDTH + MAX_CELLS;

/// Every polyomino of so many `cells`, once for all its images under the `symmetries` and their
/// products. Each is a [`Grid`] of empty cells, whose other cells are blocked.
///
/// Use [`Transform::SQUARE`] for Cram. In Domineering a transposed board has the negative value, so
/// use [`Transform::RECTANGLE`] to meet both.
///
/// ```
/// use cgt_games::grid::{Transform, shapes};
/// use cgt_games::prelude::*;
///
/// let pentominoes = shapes(5, Transform::SQUARE, &Budget::new())?.collect::<Result<Vec<Grid>>>()?;
/// assert_eq!(pentominoes.len(), 12);
/// # Ok::<(), Error>(())
/// ```
///
/// # Errors
/// There are more than 32 cells. An item is an error, and the last, if the budget is spent.
///
/// # Cost
/// Each cell more makes about four times as many shapes. They are made one at a time, by Redelmeier's
/// method, and none is kept.
pub fn shapes(
    cells: usize,
    symmetries: &[Transform],
    budget: &Budget,
) -> Result<impl Iterator<Item = Result<Grid>> + use<>> {
    if cells > MAX_CELLS {
        return Err(Error::too_large(format_args!("a shape may have at most {MAX_CELLS} cells")));
    }
    let (group, mut meter) = (Group::new(symmetries, &[], ".", &[]), Meter::new(budget, "shapes"));
    let mut growth = (cells > 0).then(Growth::new);
    let mut next = move |growth: &mut Growth| {
        while growth.advance(cells) {
            meter.advance(1)?;
            let (rows, cols, shape) = growth.shape();
            if group.least_image(&shape).0 == shape {
                let is_in = |row, col| shape[0].contains(shape[0].index(row as u32, col as u32));
                let content = |is_in| if is_in { Content::Empty } else { Content::Blocked };
                return Grid::from_fn(rows, cols, |cell| content(is_in(cell.row, cell.col)))
                    .map(Some);
            }
        }
        Ok(None)
    };
    Ok(std::iter::from_fn(move || {
        let item = next(growth.as_mut()?).transpose();
        growth.take_if(|_| !matches!(item, Some(Ok(_))));
        item
    }))
}

/// A shape whose first cell, row by row, is `ORIGIN`. It takes candidates only in their order, so
/// each shape arises once.
struct Growth {
    /// The origin and the later neighbours of the shape's cells, in the order in which they were met.
    candidates: Vec<usize>,
    /// For each cell of the shape, its index among the candidates, and their number before it came.
    chosen: Vec<(usize, usize)>,
    next: usize,
}

impl Growth {
    fn new() -> Growth {
        Growth { candidates: vec![ORIGIN], chosen: Vec::new(), next: 0 }
    }

    /// Moves on to the next shape of this size, if there is one.
    fn advance(&mut self, size: usize) -> bool {
        loop {
            if self.chosen.len() == size || self.next == self.candidates.len() {
                let Some((last, count)) = self.chosen.pop() else { return false };
                self.candidates.truncate(count);
                self.next = last + 1;
                continue;
            }
            let cell = self.candidates[self.next];
            self.chosen.push((self.next, self.candidates.len()));
            self.next += 1;
            for neighbour in [cell - WIDTH, cell - 1, cell + 1, cell + WIDTH] {
                if neighbour > ORIGIN && !self.candidates.contains(&neighbour) {
                    self.candidates.push(neighbour);
                }
            }
            if self.chosen.len() == size {
                return true;
            }
        }
    }

    /// The rows, the columns, and the shape cropped to them.
    fn shape(&self) -> (usize, usize, [BitVec; 1]) {
        let cells = self.chosen.iter().map(|&(at, _)| self.candidates[at]);
        let places = cells.map(|cell| (cell / WIDTH - 1, cell % WIDTH));
        let (rows, left, right) =
            places.clone().fold((0, WIDTH, 0), |(rows, left, right), (row, col)| {
                (rows.max(row + 1), left.min(col), right.max(col + 1))
            });
        let blank = BitVec::blank(rows as u32, (right - left) as u32);
        let indices = places.map(|(row, col)| blank.index(row as u32, (col - left) as u32));
        (rows, right - left, [indices.fold(blank.clone(), BitVec::with)])
    }
}
