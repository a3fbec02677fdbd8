//! The board of every game on a grid.

mod cell;
mod draw;
mod text;

use cgt_core::{Error, Result, Symmetry};

pub use cell::{Cell, Content, Direction};
pub(super) use draw::{MAX_SIDE, Picture, Wall};
pub(super) use text::{read_grid, read_letters, rows_text, wrong_letter};

use super::bitboard::{BitVec, Bitboard, Group, Index, Planes, Transform};

/// A rectangle of cells, each empty, blocked, or holding a piece of either player.
///
/// As text, `|` or a line end separates the rows, and a cell is `.`, `#`, `x` (Left's piece) or `o`
/// (Right's). Spaces and the case of letters do not matter. `B` and `W` may stand for `x` and `o`,
/// `_` and `□` for `.`, and `x³` for `xxx`. A grid with no cells has no rows and no
/// columns. It takes three bits a cell, and no allocation up to 10 by 11.
///
/// Your own game can use it too, though [`GridRules`](super::GridRules) is many times faster:
///
/// ```
/// use cgt_games::prelude::*;
///
/// /// A player adds a piece beside one of their own.
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Spread(Grid);
///
/// impl Ruleset for Spread {
///     type Move = Cell;
///
///     fn moves(&self, player: Player) -> impl Iterator<Item = Cell> {
///         let grid = &self.0;
///         grid.cells_with(Content::Empty).filter(move |&cell| {
///             let mut neighbours = Direction::ORTHOGONAL.into_iter().flat_map(|d| grid.step(cell, d));
///             neighbours.any(|neighbour| grid.get(neighbour) == Some(Content::Piece(player)))
///         })
///     }
///
///     fn play(&self, player: Player, cell: &Cell, parts: &mut Parts<Spread>) {
///         let mut grid = self.0.clone();
///         grid.replace(*cell, Content::Piece(player));
///         parts.push(Spread(grid));
///     }
///
///     fn split_tree(self, parts: &mut Parts<Spread>) {
///         self.0.regions(Direction::ORTHOGONAL).into_iter().for_each(|grid| parts.push(Spread(grid)));
///     }
///
///     fn normalize_tree(&mut self) -> Symmetry {
///         self.0.normalize()
///     }
/// }
///
/// assert_eq!(Spread("x..o#.x".parse()?).value()?, Game::ONE);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: u32,
    cols: u32,
    /// The cells that hold each of `PLANES`. The others are blocked.
    planes: [BitVec; 3],
}

const PLANES: [Content; 3] = [Content::Empty, Content::LEFT, Content::RIGHT];

impl Grid {
    /// The most cells in a grid: those of 512 by 512.
    pub const MAX_CELLS: usize = 1 << 18;

    /// A grid of empty cells.
    ///
    /// # Errors
    /// It would have more than [`Grid::MAX_CELLS`].
    pub fn new(rows: usize, cols: usize) -> Result<Grid> {
        Grid::from_fn(rows, cols, |_| Content::Empty)
    }

    /// The grid with this `content` in each cell.
    ///
    /// # Errors
    /// It would have more than [`Grid::MAX_CELLS`].
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut content: impl FnMut(Cell) -> Content,
    ) -> Result<Grid> {
        let (rows, cols) = checked_size(rows, cols)?;
        let mut grid = Grid::blocked(rows as u32, cols as u32);
        for row in 0..grid.rows() {
            for cell in (0..cols).map(|col| Cell { row, col }) {
                grid.put(grid.index(cell), content(cell));
            }
        }
        Ok(grid)
    }

    fn blocked(rows: u32, cols: u32) -> Grid {
        Grid { rows, cols, planes: PLANES.map(|_| BitVec::blank(rows, cols)) }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols as usize
    }

    /// What `cell` holds, or `None` if it is off the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Content> {
        self.has(cell).then(|| {
            let plane = self.planes.iter().position(|plane| plane.contains(self.index(cell)));
            plane.map_or(Content::Blocked, |plane| PLANES[plane])
        })
    }

    pub(super) fn letter(&self, cell: Cell) -> char {
        self.get(cell).unwrap_or(Content::Blocked).letter()
    }

    /// Puts `content` in `cell` and returns what was there. Off the grid, it returns `None`.
    pub fn replace(&mut self, cell: Cell, content: Content) -> Option<Content> {
        let (before, index) = (self.get(cell)?, self.index(cell));
        self.planes.iter_mut().for_each(|plane| _ = plane.take(index));
        self.put(index, content);
        Some(before)
    }

    #[inline]
    fn put(&mut self, index: Index, content: Content) {
        if let Some(plane) = plane_of(content) {
            self.planes[plane].insert(index);
        }
    }

    /// All cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols();
        (0..self.rows()).flat_map(move |row| (0..cols).map(move |col| Cell { row, col }))
    }

    /// The cells that hold `content`, row by row.
    pub fn cells_with(&self, content: Content) -> impl Iterator<Item = Cell> {
        self.plane(content).indices().map(|index| self.cell(index))
    }

    /// The neighbour of `cell`, if it is on the grid.
    #[inline]
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let row = cell.row.checked_add_signed(direction.down as isize)?;
        let col = cell.col.checked_add_signed(direction.right as isize)?;
        Some(Cell { row, col }).filter(|&next| self.has(next))
    }

    /// The cells in a straight line from `cell` to the edge, without `cell` itself.
    pub fn ray(&self, cell: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        std::iter::successors(self.step(cell, direction), move |&cell| self.step(cell, direction))
    }

    /// The regions of cells that are not blocked and are joined by steps in `directions` or against
    /// them, each cropped to its bounding box.
    ///
    /// The time is proportional to the area of this grid and of those returned.
    pub fn regions<const N: usize>(&self, directions: [Direction; N]) -> Vec<Grid> {
        let open = self.planes.union();
        let mut regions = Vec::new();
        BitVec::regions(&self.planes, &directions, |planes| regions.push(Grid::around(planes)));
        let lone = directions
            .iter()
            .fold(open.clone(), |lone, &direction| lone.and(&open.lone(direction)));
        regions
            .extend(lone.indices().map(|index| Grid::around(BitVec::single(&self.planes, index))));
        regions
    }

    /// Crops away blocked borders, and picks one grid for all rotations, reflections and exchanges
    /// of the two colours. The result says whether the colours were exchanged.
    ///
    /// This is [`Ruleset::normalize_tree`](crate::Ruleset::normalize_tree) for rules that treat rows and
    /// columns alike, the two players alike, and the edge as blocked cells.
    pub fn normalize(&mut self) -> Symmetry {
        const OPPOSITES: &[[u8; 2]] = &[*b"xo"];
        const GROUP: Group =
            Group::new(Transform::SQUARE, &[Transform::Identity], ".xo", OPPOSITES);
        let (planes, symmetry) = GROUP.least_image(&self.planes);
        *self = Grid::around(planes);
        symmetry
    }

    /// The grid of cropped planes.
    fn around(planes: [BitVec; 3]) -> Grid {
        let extent = planes.union().extent();
        Grid { rows: extent.rows, cols: extent.cols, planes }
    }

    #[inline]
    fn has(&self, cell: Cell) -> bool {
        cell.row < self.rows() && cell.col < self.cols()
    }

    /// The bit of `cell` in this grid's planes. Off the grid, one that no plane has.
    #[inline]
    pub(super) fn index(&self, cell: Cell) -> Index {
        if self.has(cell) {
            self.planes[0].index(cell.row as u32, cell.col as u32)
        } else {
            Index::MAX
        }
    }

    #[inline]
    pub(super) fn cell(&self, index: Index) -> Cell {
        let (row, col) = self.planes[0].row_and_col(index);
        Cell::new(row as usize, col as usize)
    }

    pub(super) fn plane(&self, content: Content) -> BitVec {
        plane_of(content).map_or_else(
            || {
                let all = self
                    .cells()
                    .fold(self.planes[0].none(), |all, cell| all.with(self.index(cell)));
                all.without(&self.planes.union())
            },
            |plane| self.planes[plane].clone(),
        )
    }

    /// This grid with new planes for `contents`. A cell that has left them all is empty, unless
    /// the empty cells are among those given.
    pub(super) fn with_planes<const N: usize>(
        &self,
        contents: [Content; N],
        planes: [BitVec; N],
    ) -> Grid {
        let mut grid = self.clone();
        grid.planes[0] = self.planes.union().without(&planes.union());
        for (plane, cells) in contents.into_iter().filter_map(plane_of).zip(planes) {
            grid.planes[plane] = cells;
        }
        grid
    }

    /// Checks that every cell holds one of `allowed`.
    pub(super) fn check(&self, allowed: &[Content]) -> Result<()> {
        for content in PLANES.into_iter().filter(|content| !allowed.contains(content)) {
            if let Some(cell) = self.cells_with(content).next() {
                return Err(wrong_letter(cell, content.letter(), &text::alphabet(allowed)));
            }
        }
        Ok(())
    }
}

#[inline]
fn plane_of(content: Content) -> Option<usize> {
    PLANES.iter().position(|&plane| plane == content)
}

/// The size of a board, which has no rows and no columns if it has no cells.
pub(super) fn checked_size(rows: usize, cols: usize) -> Result<(usize, usize)> {
    match rows.saturating_mul(cols) {
        0 => Ok((0, 0)),
        1..=Grid::MAX_CELLS => Ok((rows, cols)),
        _ => Err(too_many_cells().with_note(format_args!("this one is {rows} by {cols}"))),
    }
}

pub(super) fn too_many_cells() -> Error {
    Error::too_large(format_args!("a board may have at most {} cells", Grid::MAX_CELLS))
}
