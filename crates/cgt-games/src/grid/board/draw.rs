//! Pictures of a grid.

use cgt_core::picture::{Anchor, Rgb, Scene, Style};
use cgt_core::{Draw, Player};

use super::{Cell, Grid, rows_text};
use crate::support::drawing::{CELL, with_note};

/// Two adjacent cells with a wall between them, the upper or left one first.
pub(in crate::grid) type Wall = (Cell, Cell);

/// The most rows and columns that are drawn.
pub(in crate::grid) const MAX_SIDE: usize = 100;

/// The top left corner of a grid, with its rows and columns numbered.
pub(in crate::grid) struct Picture<'a> {
    letter: Box<dyn Fn(Cell) -> char + 'a>,
    /// The rows and columns of the whole board.
    size: (usize, usize),
    walls: &'a [Wall],
    rows: usize,
    cols: usize,
}

impl<'a> Picture<'a> {
    /// `walls` must be sorted.
    pub(in crate::grid) fn new(grid: &'a Grid, walls: &'a [Wall]) -> Picture<'a> {
        Picture { walls, ..Picture::of_letters(grid.rows(), grid.cols(), |cell| grid.letter(cell)) }
    }

    pub(in crate::grid) fn of_letters(
        rows: usize,
        cols: usize,
        letter: impl Fn(Cell) -> char + 'a,
    ) -> Picture<'a> {
        let (letter, size) = (Box::new(letter), (rows, cols));
        Picture { letter, size, walls: &[], rows: rows.min(MAX_SIDE), cols: cols.min(MAX_SIDE) }
    }

    /// The whole board as one line of text.
    pub(in crate::grid) fn line(&self) -> String {
        rows_text(self.size.0, self.size.1, &self.letter)
    }

    fn has_wall(&self, cell: Cell, down: usize, right: usize) -> bool {
        self.walls.binary_search(&(cell, Cell::new(cell.row + down, cell.col + right))).is_ok()
    }

    pub(in crate::grid) fn note(&self) -> Option<String> {
        let (rows, cols) = self.size;
        match rows * cols {
            0 => Some("(no cells)".into()),
            cells if cells == self.rows * self.cols => None,
            _ => Some(format!("(cut to {} by {} of {rows} by {cols})", self.rows, self.cols)),
        }
    }
}

impl Draw for Picture<'_> {
    fn to_text(&self) -> String {
        let [margin, width] =
            [self.rows, self.cols].map(|count| count.saturating_sub(1).to_string().len());
        let line = |label: &str, cell: &dyn Fn(usize) -> (String, char)| {
            let cells: String = (0..self.cols)
                .map(cell)
                .map(|(text, gap)| format!("{text:>width$}{gap}"))
                .collect();
            format!("{label:>margin$} {cells}").trim_end().to_string()
        };
        let mut lines = vec![line("", &|col| (col.to_string(), ' '))];
        for row in 0..self.rows {
            let mark = |col, down, right, mark| {
                if self.has_wall(Cell::new(row, col), down, right) { mark } else { ' ' }
            };
            let letter = |col| (self.letter)(Cell::new(row, col)).to_string();
            lines.push(line(&row.to_string(), &|col| (letter(col), mark(col, 0, 1, '|'))));
            lines.push(line("", &|col| (mark(col, 1, 0, '-').to_string(), ' ')));
        }
        lines.retain(|line| !line.is_empty());
        lines.extend(self.note());
        lines.join("\n")
    }

    fn scene(&self) -> Scene {
        let edge = |count: usize| count as f64 * CELL;
        let middle = |count: usize| edge(count) + CELL / 2.0;
        let mut scene = Scene::new();
        let cells =
            (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| Cell::new(row, col)));
        let (width, height) = (edge(self.cols), edge(self.rows));
        let blocked = cells.clone().filter(|&cell| (self.letter)(cell) == '#');
        scene.rectangle((0.0, 0.0), (width, height), Style::fill(Rgb::BEIGE));
        let corners = blocked.map(|cell| (edge(cell.col), edge(cell.row)));
        scene.squares(corners, CELL, Style::fill(Rgb::DARK_GREY));
        // A line for each row and column, where a square for each cell would exhaust TeX's memory.
        let line = Style::stroke(Rgb::GREY, 1.0);
        (1..self.rows).for_each(|row| scene.path([(0.0, edge(row)), (width, edge(row))], line));
        (1..self.cols).for_each(|col| scene.path([(edge(col), 0.0), (edge(col), height)], line));
        scene.rectangle((0.0, 0.0), (width, height), Style::stroke(Rgb::BLACK, 1.0));
        (0..self.cols).for_each(|col| scene.index((middle(col), -12.0), Anchor::Middle, col));
        (0..self.rows).for_each(|row| scene.index((-8.0, middle(row)), Anchor::End, row));
        for cell in cells {
            let (letter, centre) = ((self.letter)(cell), (middle(cell.col), middle(cell.row)));
            if let Some(player) = Player::BOTH.into_iter().find(|p| p.pick('x', 'o') == letter) {
                // Right's pieces are hollow, so that they differ from Left's in print.
                let style =
                    Style::stroke(Rgb::of(player), 3.0).filled(player.pick(Rgb::BLUE, Rgb::WHITE));
                scene.circle(centre, CELL / 3.0, style);
            } else if letter != '.' && letter != '#' {
                scene.text(centre, Anchor::Middle, &letter.to_string(), Rgb::BLACK);
            }
        }
        for (one, other) in
            self.walls.iter().filter(|(one, _)| one.row < self.rows && one.col < self.cols)
        {
            let ends = [(edge(other.col), edge(other.row)), (edge(one.col + 1), edge(one.row + 1))];
            scene.path(ends, Style::stroke(Rgb::BLACK, 4.0));
        }
        with_note(scene, self.note())
    }
}

/// Rows and columns are numbered as in a [`Cell`]. At most 100 of each are drawn.
impl Draw for Grid {
    fn to_text(&self) -> String {
        Picture::new(self, &[]).to_text()
    }

    fn scene(&self) -> Scene {
        Picture::new(self, &[]).scene()
    }
}
