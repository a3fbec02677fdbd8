//! The part of a labyrinth that never changes.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use cgt_core::{Error, Player, Result};

use crate::grid::board::Wall;
use crate::grid::{Cell, Content, Direction, Grid};

#[derive(PartialEq, Eq)]
pub(super) struct Layout {
    /// A hash of the grid and the walls.
    pub(super) fingerprint: u64,
    /// Without the token.
    pub(super) grid: Grid,
    /// Sorted, and none twice.
    pub(super) walls: Vec<Wall>,
    /// Row by row.
    reaches: Vec<Reach>,
}

/// What lies below and to the right of a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Reach {
    /// How far Left and Right can go.
    distances: [u32; 2],
    /// The cells in reach form a rectangle with no obstacle in it and no way out.
    pub(super) is_open: bool,
}

impl Reach {
    pub(super) fn distance(self, player: Player) -> u32 {
        self.distances[player.pick(0, 1)]
    }
}

impl Layout {
    pub(super) fn new(grid: Grid, walls: impl IntoIterator<Item = Wall>) -> Result<Layout> {
        let mut walls =
            walls.into_iter().map(|wall| checked(&grid, wall)).collect::<Result<Vec<_>>>()?;
        walls.sort_unstable();
        walls.dedup();
        let fingerprint = BuildHasherDefault::<DefaultHasher>::new().hash_one((&grid, &walls));
        let reaches = vec![Reach::default(); grid.rows() * grid.cols()];
        let mut layout = Layout { fingerprint, grid, walls, reaches };
        for at in (0..layout.reaches.len()).rev() {
            layout.reaches[at] =
                layout.reach_from(Cell::new(at / layout.grid.cols(), at % layout.grid.cols()));
        }
        Ok(layout)
    }

    pub(super) fn reach(&self, cell: Cell) -> Option<Reach> {
        let is_on_grid = cell.row < self.grid.rows() && cell.col < self.grid.cols();
        is_on_grid.then(|| self.reaches[cell.row * self.grid.cols() + cell.col])
    }

    /// The reach of `cell`, given those of the cells after it.
    fn reach_from(&self, cell: Cell) -> Reach {
        let ahead = [Direction::DOWN, Direction::RIGHT].map(|direction| {
            let next = self.grid.step(cell, direction)?;
            let is_free = self.grid.get(next) == Some(Content::Empty)
                && self.walls.binary_search(&(cell, next)).is_err();
            self.reach(next).filter(|_| is_free)
        });
        let distances = ahead.map(|reach| reach.map(|reach| reach.distances));
        let distances = [0, 1].map(|way| distances[way].map_or(0, |distances| distances[way] + 1));
        let keeps_open = |way: usize| {
            ahead[way]
                .is_none_or(|reach| reach.is_open && reach.distances[1 - way] == distances[1 - way])
        };
        Reach { distances, is_open: keeps_open(0) && keeps_open(1) }
    }
}

/// The wall with its cells in order.
fn checked(grid: &Grid, (one, other): Wall) -> Result<Wall> {
    let fault = |cause| Err(Error::invalid(format_args!("wall {one}-{other}: {cause}")));
    if let Some(cell) = [one, other].into_iter().find(|&cell| grid.get(cell).is_none()) {
        let (rows, cols) = (grid.rows(), grid.cols());
        return fault(format!("{cell} is off the {rows} by {cols} board, whose first cell is 0,0"));
    }
    if one.row.abs_diff(other.row) + one.col.abs_diff(other.col) != 1 {
        return fault("the cells are not adjacent".into());
    }
    Ok((one.min(other), one.max(other)))
}
