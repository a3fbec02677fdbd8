//! Games on a grid.

use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use super::{New, needed, ruleset, text_alone_or};
use crate::base::rs::{self, BigUint, Partizan, grid::Transform};
use crate::base::{Limits, List, Natural, OrRaise, argument, naturals, parse, run, text_or};

/// The text of a board, or a list of its rows.
struct Board(String);

argument!(Board, |object| Ok(Board(match object.cast::<PyString>() {
    Ok(text) => text.to_str()?.to_owned(),
    Err(_) => object.extract::<List<String>>()?.0.join("|"),
})));

/// A ruleset whose constructor takes a board, or with `empty` also the size of an empty one.
macro_rules! board_game {
    ($(#[$doc:meta])* $class:ident($inner:ty)) => {
        ruleset!($(#[$doc])* $class($inner));

        #[pymethods]
        impl $class {
            #[new]
            fn new(board: Board) -> New<Self> {
                parse(&board.0).map(Self::of)
            }
        }
    };
    ($(#[$doc:meta])* $class:ident($inner:ty), or empty) => {
        ruleset!($(#[$doc])* $class($inner));

        #[pymethods]
        impl $class {
            #[new]
            #[pyo3(signature = (rows, cols=None))]
            fn new(rows: &Bound<'_, PyAny>, cols: Option<Natural>) -> New<Self> {
                let position = match cols {
                    None if !rows.hasattr("__index__")? => parse(&rows.extract::<Board>()?.0),
                    _ => <$inner>::new(rows.extract::<Natural>()?.0, needed(cols, "cols")?.0).or_raise(),
                };
                position.map(Self::of)
            }
        }
    };
}

board_game! {
    /// Left places vertical dominoes, and Right horizontal ones.
    ///
    /// `Domineering(3, 4)` is an empty board. `Domineering("..#|...")` has empty (`.`) and blocked
    /// (`#`) cells, with `|` or a new line between its rows. A list of rows will also do.
    Domineering(rs::Domineering), or empty
}
board_game! {
    /// Both players place dominoes either way: `Cram(3, 4)` or `Cram("..#|...")`.
    Cram(rs::Cram), or empty
}
board_game! {
    /// Place a stone so that every group still touches an empty cell: `NoGo(2, 3)` or `NoGo("x..|.#o")`.
    NoGo(rs::grid::NoGo), or empty
}
board_game! {
    /// Left's `x` and Right's `o` move as queens, then shoot an arrow: `Amazons("x..|..o")`.
    Amazons(rs::Amazons)
}
board_game! {
    /// Left's `x` and Right's `o` move onto an adjacent opposing stone: `Clobber("xox|ox.")`.
    Clobber(rs::Clobber)
}
board_game! {
    /// Left's `x` and Right's `o` capture by jumps in one straight line: `Konane("xo.|ox.")`.
    Konane(rs::Konane)
}
board_game! {
    /// Left splits a stone into the cells above and below it, and Right sideways: `Fission("...|.x.|...")`.
    Fission(rs::grid::Fission)
}
board_game! {
    /// Left moves the token `x` one cell down, and Right one cell to the right.
    ///
    /// Walls between cells follow a semicolon: `Maize("x..|...; 0,1-0,2")`.
    Maize(rs::Maize)
}
board_game! {
    /// As `Maize`, but the token moves any distance: `Maze("x...|.#.#|....")`.
    Maze(rs::Maze)
}

ruleset! {
    /// Left's geese `x` step diagonally down, and Right's fox `o` diagonally any way. It is loopy.
    ///
    /// `FoxAndGeese(".x.x|....|....|o...", reach=2)` lets the fox slide up to two squares.
    FoxAndGeese(rs::loopy::FoxAndGeese)
}

#[pymethods]
impl FoxAndGeese {
    #[new]
    #[pyo3(signature = (board, reach=None))]
    fn new(board: Board, reach: Option<Natural>) -> New<Self> {
        let board: rs::loopy::FoxAndGeese = parse(&board.0)?;
        match reach {
            Some(reach) => board.with_reach(reach.0).map(Self::of).or_raise(),
            None => Ok(Self::of(board)),
        }
    }
}

ruleset! {
    /// Eat a square and all to its right and below it, but never the top left one: `Chomp([5, 5, 3])`.
    Chomp(Partizan<rs::grid::Chomp>)
}

#[pymethods]
impl Chomp {
    #[new]
    fn new(rows: &Bound<'_, PyAny>) -> New<Self> {
        let make = |rows: &_| rs::grid::Chomp::new(naturals(rows)?).map(Partizan).or_raise();
        text_or(rows, make).map(Self::of)
    }

    /// The length of each row.
    #[getter]
    fn rows<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.0.rows())
    }
}

ruleset! {
    /// Left cuts a cake between columns, and Right between rows: `Cutcake(5, 11)`.
    Cutcake(rs::Cutcake)
}

#[pymethods]
impl Cutcake {
    #[new]
    #[pyo3(signature = (rows, cols=None))]
    fn new(rows: &Bound<'_, PyAny>, cols: Option<Natural<BigUint>>) -> New<Self> {
        text_alone_or(rows, cols.is_some(), |rows| {
            Ok(rs::Cutcake::new(rows.extract::<Natural<BigUint>>()?.0, needed(cols, "cols")?.0))
        })
        .map(Self::of)
    }

    /// The number of rows.
    #[getter]
    fn rows(&self) -> &BigUint {
        self.0.rows()
    }

    /// The number of columns.
    #[getter]
    fn cols(&self) -> &BigUint {
        self.0.cols()
    }
}

/// Every polyomino of so many cells, as the text of a board, once for all its mirror images.
///
/// With `transpose=True` a shape also stands for its transpose, which suits Cram. In Domineering the
/// transpose has the negative value.
#[pyfunction]
#[pyo3(signature = (cells, *, transpose=false, **limits))]
pub fn shapes(cells: Natural, transpose: bool, limits: Option<Limits>) -> PyResult<Vec<String>> {
    let symmetries = if transpose { Transform::SQUARE } else { Transform::RECTANGLE };
    run(limits, |budget| {
        rs::grid::shapes(cells.0, symmetries, budget)?.map(|grid| Ok(grid?.to_string())).collect()
    })
}
