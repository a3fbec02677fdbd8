//! A labyrinth as text and as a picture.

use std::fmt;
use std::str::FromStr;

use cgt_core::text::Cursor;
use cgt_core::{Draw, Error, Result};

use super::{ALLOWED, Labyrinth};
use crate::grid::Cell;
use crate::grid::board::{Picture, Wall, read_grid};

impl FromStr for Labyrinth {
    type Err = Error;

    fn from_str(text: &str) -> Result<Labyrinth> {
        let (board, walls) = text.split_once([';', '；']).unwrap_or((text, ""));
        Labyrinth::new(
            read_grid(board, &ALLOWED)?,
            read_walls(walls).map_err(|error| error.at_place("walls"))?,
        )
    }
}

fn read_walls(text: &str) -> Result<Vec<Wall>> {
    let mut cursor = Cursor::new(text);
    let mut walls = Vec::new();
    while !cursor.at_end() {
        let one = read_cell(&mut cursor)?;
        cursor.expect("-")?;
        walls.push((one, read_cell(&mut cursor)?));
    }
    Ok(walls)
}

fn read_cell(cursor: &mut Cursor) -> Result<Cell> {
    let number = |cursor: &mut Cursor| {
        cursor.skip_spaces();
        let start = cursor.clone();
        usize::try_from(cursor.whole_number()?)
            .map_err(|_| start.error("this cell is off the board"))
    };
    let row = number(cursor)?;
    cursor.expect(",")?;
    Ok(Cell::new(row, number(cursor)?))
}

impl fmt::Display for Labyrinth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let walls: String =
            self.walls().iter().map(|(one, other)| format!(" {one}-{other}")).collect();
        f.pad(&format!("{}{}{walls}", self.grid(), if walls.is_empty() { "" } else { ";" }))
    }
}

impl fmt::Debug for Labyrinth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

impl Draw for Labyrinth {
    fn to_text(&self) -> String {
        Picture::new(&self.grid(), self.walls()).to_text()
    }

    fn scene(&self) -> cgt_core::picture::Scene {
        Picture::new(&self.grid(), self.walls()).scene()
    }
}
