//! Pictures of a grid.

use cgt_core::Draw;
use svg::Document;
use svg::node::element::{Circle, Line, Rectangle, Text};

use super::{Cell, Content, Grid};

/// Two adjacent cells that a wall parts, the upper or left one first.
pub(in crate::grid) type Wall = (Cell, Cell);

/// The most rows and columns that are drawn.
const MOST_DRAWN: usize = 100;

/// Lengths in an SVG picture.
const SIDE: usize = 32;
const MARGIN: usize = 28;
const NOTE_WIDTH: usize = 340;

/// The top left corner of a grid, with its rows and columns numbered.
pub(in crate::grid) struct Picture<'a> {
    grid: &'a Grid,
    walls: &'a [Wall],
    rows: usize,
    cols: usize,
}

impl<'a> Picture<'a> {
    /// `walls` must be sorted.
    pub(in crate::grid) fn new(grid: &'a Grid, walls: &'a [Wall]) -> Picture<'a> {
        Picture {
            grid,
            walls,
            rows: grid.rows().min(MOST_DRAWN),
            cols: grid.cols().min(MOST_DRAWN),
        }
    }

    fn has_wall(&self, cell: Cell, down: usize, right: usize) -> bool {
        self.walls.binary_search(&(cell, Cell::new(cell.row + down, cell.col + right))).is_ok()
    }

    fn note(&self) -> Option<String> {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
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
            let letter =
                |col| self.grid.get(Cell::new(row, col)).map(Content::letter).into_iter().collect();
            lines.push(line(&row.to_string(), &|col| (letter(col), mark(col, 0, 1, '|'))));
            lines.push(line("", &|col| (mark(col, 1, 0, '-').to_string(), ' ')));
        }
        lines.retain(|line| !line.is_empty());
        lines.extend(self.note());
        lines.join("\n")
    }

    fn to_svg(&self) -> String {
        let edge = |count: usize| MARGIN + count * SIDE;
        let label = |text: String, x: usize, y: usize| Text::new(text).set("x", x).set("y", y);
        let note = self.note();
        let width = (edge(self.cols) + 4).max(if note.is_some() { NOTE_WIDTH } else { 0 });
        let height = edge(self.rows) + if note.is_some() { MARGIN } else { 4 };
        let mut document = Document::new()
            .set("viewBox", (0, 0, width, height))
            .set("width", width)
            .set("height", height)
            .set("font-family", "sans-serif")
            .set("font-size", 13)
            .set("text-anchor", "middle")
            .add(Rectangle::new().set("width", width).set("height", height).set("fill", "white"));
        for col in 0..self.cols {
            document = document.add(label(col.to_string(), edge(col) + SIDE / 2, MARGIN - 8));
        }
        for row in 0..self.rows {
            document = document.add(label(row.to_string(), MARGIN / 2, edge(row) + SIDE / 2 + 5));
            for col in 0..self.cols {
                let content = self.grid.get(Cell::new(row, col));
                let fill = if content == Some(Content::Blocked) { "#444" } else { "#f7f3e8" };
                let square = Rectangle::new()
                    .set("x", edge(col))
                    .set("y", edge(row))
                    .set("width", SIDE)
                    .set("height", SIDE);
                document = document.add(square.set("fill", fill).set("stroke", "#999"));
                if let Some(Content::Piece(player)) = content {
                    // Right's pieces are hollow, so that they differ from Left's in print.
                    let (fill, stroke) = player.pick(("#1f5fbf", "#1f5fbf"), ("white", "#c62828"));
                    let piece = Circle::new()
                        .set("cx", edge(col) + SIDE / 2)
                        .set("cy", edge(row) + SIDE / 2)
                        .set("r", SIDE / 3);
                    document = document
                        .add(piece.set("fill", fill).set("stroke", stroke).set("stroke-width", 3));
                }
            }
        }
        for (one, other) in
            self.walls.iter().filter(|(one, _)| one.row < self.rows && one.col < self.cols)
        {
            let start = Line::new().set("x1", edge(other.col)).set("y1", edge(other.row));
            let wall = start.set("x2", edge(one.col + 1)).set("y2", edge(one.row + 1));
            document = document.add(
                wall.set("stroke", "black").set("stroke-width", 4).set("stroke-linecap", "round"),
            );
        }
        if let Some(note) = note {
            document = document.add(label(note, 4, height - 9).set("text-anchor", "start"));
        }
        document.to_string()
    }
}

/// Rows and columns are numbered as in a [`Cell`]. At most 100 of each are drawn.
impl Draw for Grid {
    fn to_text(&self) -> String {
        Picture::new(self, &[]).to_text()
    }

    fn to_svg(&self) -> String {
        Picture::new(self, &[]).to_svg()
    }
}
