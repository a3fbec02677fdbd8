//! Chomp: eat a square of a bar of chocolate, with all that lie to its right and below it.

use std::fmt;
use std::str::FromStr;

use cgt_core::picture::{Anchor, Rgb, Scene};
use cgt_core::text::Cursor;
use cgt_core::{Draw, Error, Game, Meter, Outcome, Parts, Player, Result};
use cgt_impartial::{ImpartialRuleset, NameImpartialMoves, Partizan};

use super::bitboard::{DOWN, RIGHT};
use super::board::{MAX_SIDE, Picture, checked_size, too_many_cells};
use super::{Bitboard, Cell, GridGame, GridRules, Index, Transform};
use crate::support::drawing::{CELL, outlined, thick_line, with_note};
use crate::support::notation::{by_text, joined};

/// A position of Chomp, an impartial game. A move eats a square, and all that are neither above it
/// nor to its left. The top left square is poisoned, and may not be eaten.
///
/// The text lists the lengths of the rows from the top, as in `[5, 5, 3]`. A move is the [`Cell`]
/// that is bitten.
///
/// ```
/// use cgt_games::grid::Chomp;
/// use cgt_games::prelude::*;
///
/// let bar = Chomp::new([3, 3, 3])?;
/// let moves = SpragueGrundy::new().winning_moves(&bar)?;
/// assert_eq!(bar.name_move(&moves[0]), "eat 1,1");
/// assert_eq!("[7, 6, 5]".parse::<Chomp>()?.grundy_value()?, Nimber::new(13));
/// # Ok::<(), Error>(())
/// ```
///
/// A bar of `m` by `n` has about as many followers as there are ways to choose `m` of `m + n` things.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Chomp(Vec<usize>);

impl Chomp {
    /// The bar with rows of these lengths, from the top. Rows of length 0 are left out.
    ///
    /// # Errors
    /// A row is longer than the one above it, there is no square, or the rectangle around the bar has
    /// more than [`Grid::MAX_CELLS`](super::Grid::MAX_CELLS).
    pub fn new(rows: impl IntoIterator<Item = usize>) -> Result<Chomp> {
        let mut rows: Vec<usize> = rows.into_iter().collect();
        if let Some(row) = (1..rows.len()).find(|&row| rows[row] > rows[row - 1]) {
            let (above, length) = (rows[row - 1], rows[row]);
            return Err(Error::invalid(format_args!(
                "row {} has {length} squares, but the row above it has only {above}",
                row + 1
            )));
        }
        rows.retain(|&length| length > 0);
        if rows.is_empty() {
            return Err(Error::invalid("a bar of Chomp needs at least the poisoned square"));
        }
        checked_size(rows.len(), rows[0]).map(|_| Chomp(rows))
    }

    /// The lengths of the rows, from the top.
    pub fn rows(&self) -> &[usize] {
        &self.0
    }

    fn letter(&self, cell: Cell) -> char {
        if cell.col < self.0[cell.row] { '.' } else { '#' }
    }

    fn picture(&self) -> Picture<'_> {
        let letter = |cell| if cell == Cell::new(0, 0) { 'x' } else { self.letter(cell) };
        Picture::of_letters(self.0.len(), self.0[0], letter)
    }
}

impl ImpartialRuleset for Chomp {
    type Move = Cell;

    crate::support::public_ruleset!(Partizan<Self>);

    fn moves(&self) -> impl Iterator<Item = Cell> {
        let row = |(row, &length): (usize, &usize)| (0..length).map(move |col| Cell { row, col });
        self.0.iter().enumerate().flat_map(row).skip(1)
    }

    fn play(&self, bitten: &Cell, parts: &mut Parts<Chomp>) {
        let (above, below) = self.0.split_at(bitten.row);
        let below = below.iter().map(|&length| length.min(bitten.col)).filter(|&length| length > 0);
        parts.push(Chomp(above.iter().copied().chain(below).collect()));
    }

    fn allows_move(&self, cell: &Cell, _: &mut Meter) -> Result<bool> {
        Ok(*cell != Cell::new(0, 0)
            && self.0.get(cell.row).is_some_and(|&length| cell.col < length))
    }

    fn split_tree(self, parts: &mut Parts<Chomp>) {
        let board = GridGame::<Rules>::from_fn(self.0.len(), self.0[0], |cell| self.letter(cell));
        parts.push_other(board.expect("`Chomp::new` has checked the size"));
    }
}

impl NameImpartialMoves for Chomp {
    fn name_move(&self, bitten: &Cell) -> String {
        format!("eat {bitten}")
    }
}

/// The rules, on the squares that are left. The first of them is the poisoned one.
struct Rules;

impl GridRules for Rules {
    type Planes<B: Bitboard> = [B; 1];
    type Move = Index;
    const LETTERS: &str = ".";
    const SYMMETRIES: &[Transform] = &[Transform::Transpose];
    const IS_IMPARTIAL: bool = true;

    #[inline]
    fn moves<B: Bitboard>([bar]: [B; 1], _: Player) -> impl Iterator<Item = Index> {
        bar.indices().skip(1)
    }

    #[inline]
    fn play<B: Bitboard>([bar]: [B; 1], _: Player, bitten: Index) -> [B; 1] {
        [bar.without(&bar.none().with(bitten).slide(RIGHT, 1, &bar).slide(DOWN, 1, &bar))]
    }

    /// The arms of an L are two heaps of Nim.
    #[inline]
    fn closed_form<B: Bitboard>([bar]: &[B; 1], _: &mut Meter) -> Result<Option<Game>> {
        let (down, right) = (bar.pairs(-DOWN), bar.pairs(-RIGHT));
        Ok(down.and(&right).is_empty().then(|| Game::nimber(down.len() ^ right.len())))
    }

    /// The first player wins a rectangle by stealing a strategy (Gale). Two rows are lost just if the
    /// first is one square longer.
    fn known_outcome<B: Bitboard>([bar]: &[B; 1]) -> Option<Outcome> {
        let extent = bar.extent();
        let missing = extent.rows * extent.cols - bar.len();
        match (missing, extent.rows.min(extent.cols)) {
            (1, 2) => Some(Outcome::Previous),
            (0, 2..) | (_, 2) => Some(Outcome::Next),
            _ => None,
        }
    }

    /// The default, without listing the moves.
    #[inline]
    fn score<B: Bitboard>([bar]: &[B; 1], _: Player) -> i32 {
        -(bar.len() as i32)
    }
}

impl FromStr for Chomp {
    type Err = Error;

    fn from_str(text: &str) -> Result<Chomp> {
        let length = |cursor: &mut Cursor| {
            let length = cursor.whole_number()?.try_into();
            length.map_err(|_| too_many_cells().at_column(cursor.column()))
        };
        Chomp::new(Cursor::read_all(text, |cursor| cursor.list(&["[]", "()", ""], length))?)
    }
}

impl fmt::Display for Chomp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("[{}]", joined(&self.0, ", ")))
    }
}

/// The poisoned square is marked `x`.
impl Draw for Chomp {
    fn to_text(&self) -> String {
        self.picture().to_text()
    }

    fn scene(&self) -> Scene {
        let (mut scene, edge) = (Scene::new(), |count: usize| count as f64 * CELL);
        let rows = self.0.iter().take(MAX_SIDE).map(|&length| length.min(MAX_SIDE));
        for (row, length) in rows.enumerate() {
            scene.squares(
                (0..length).map(|col| (edge(col), edge(row))),
                CELL,
                outlined(Rgb::BEIGE),
            );
            scene.index((-8.0, edge(row) + CELL / 2.0), Anchor::End, row);
        }
        for col in 0..self.0[0].min(MAX_SIDE) {
            scene.index((edge(col) + CELL / 2.0, -12.0), Anchor::Middle, col);
        }
        let (near, far) = (0.3 * CELL, 0.7 * CELL);
        scene.path([(near, near), (far, far)], thick_line(Rgb::BLACK));
        scene.path([(near, far), (far, near)], thick_line(Rgb::BLACK));
        with_note(scene, self.picture().note())
    }
}

by_text!(Chomp);
