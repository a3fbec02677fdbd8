//! The public position of a board game.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use cgt_core::picture::Scene;
use cgt_core::{Draw, Error, Meter, NameMoves, Parts, Player, Result, Ruleset};

use super::region::{Region, letter_at};
use super::{GridMove, GridRules};
use crate::grid::bitboard::BitVec;
use crate::grid::board::{Picture, checked_size, read_letters, rows_text, wrong_letter};
use crate::grid::{Bitboard, Cell, Grid, Index, Planes};
use crate::support::public_ruleset;

/// A position of the board game with the rules `R`. It is a [`Ruleset`], and parses, prints, draws,
/// names its moves and is saved. [`GridRules`] has an example.
///
/// The text is that of a [`Grid`], with `.`, `#` and the [`LETTERS`](GridRules::LETTERS) of the
/// rules. `==` means the same board. The solver splits it into regions, and keeps each on the
/// smallest bitboard that holds it.
pub struct GridGame<R: GridRules> {
    rows: usize,
    cols: usize,
    region: Region<R, BitVec>,
    /// The cells that were given as `#`. If empty cells have no plane, this tells the two apart.
    blocked: BitVec,
}

impl<R: GridRules> GridGame<R> {
    /// The board of this size whose cells are all empty.
    ///
    /// # Errors
    /// As [`GridGame::from_fn`].
    pub fn new(rows: usize, cols: usize) -> Result<GridGame<R>> {
        GridGame::from_fn(rows, cols, |_| '.')
    }

    /// The board with this `letter` in each cell.
    ///
    /// # Errors
    /// It would have more than [`Grid::MAX_CELLS`], a letter is not of this game, or
    /// [`GridRules::check`] refuses it.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut letter: impl FnMut(Cell) -> char,
    ) -> Result<GridGame<R>> {
        const { check_letters(R::LETTERS.as_bytes(), <R::Planes<BitVec>>::LEN) };
        let (rows, cols) = checked_size(rows, cols)?;
        let (blocked, alphabet) = (BitVec::blank(rows as u32, cols as u32), Self::alphabet());
        let region = Region(Planes::from_fn(|_| blocked.clone()));
        let mut game = GridGame::<R> { rows, cols, region, blocked };
        for cell in game.cells() {
            let letter = letter(cell);
            if !alphabet.contains(&letter) {
                return Err(wrong_letter(cell, letter, &alphabet));
            }
            game.put(cell, letter);
        }
        R::check(&game.region.0).map(|()| game)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// All cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<R> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell { row, col }))
    }

    /// The letter in `cell`, or `None` if it is off the board.
    pub fn get(&self, cell: Cell) -> Option<char> {
        self.index(cell).map(|index| self.letter(&self.region.0, index))
    }

    fn alphabet() -> Vec<char> {
        ".#".chars().chain(R::LETTERS.chars().filter(|&letter| letter != '.')).collect()
    }

    fn index(&self, cell: Cell) -> Option<Index> {
        (cell.row < self.rows && cell.col < self.cols)
            .then(|| self.blocked.index(cell.row as u32, cell.col as u32))
    }

    /// The letter of a cell, in this position or a follower.
    fn letter(&self, planes: &R::Planes<BitVec>, index: Index) -> char {
        let is_blocked = || R::LETTERS.contains('.') || self.blocked.contains(index);
        letter_at::<R, _>(planes, index).unwrap_or_else(|| if is_blocked() { '#' } else { '.' })
    }

    fn put(&mut self, cell: Cell, letter: char) {
        let Some(index) = self.index(cell) else { return };
        let planes = R::LETTERS.chars().zip(self.region.0.as_mut());
        for (held, plane) in planes.chain([('#', &mut self.blocked)]) {
            if held == letter { plane.insert(index) } else { _ = plane.take(index) }
        }
    }

    fn changes_to(&self, after: &R::Planes<BitVec>) -> GridMove {
        let planes = self.region.0.as_ref().iter().zip(after.as_ref());
        let changed = planes.flat_map(|(old, new)| old.or(new).without(&old.and(new)).indices());
        GridMove::new(changed.map(|index| (self.blocked.cell(index), self.letter(after, index))))
    }

    fn picture(&self) -> Picture<'_> {
        Picture::of_letters(self.rows, self.cols, |cell| self.get(cell).unwrap_or('#'))
    }
}

/// Stops the build if the `LETTERS` of a ruleset could not be read back.
const fn check_letters(letters: &[u8], planes: usize) {
    assert!(planes > 0 && letters.len() == planes, "`LETTERS` needs one letter for each plane");
    let (mut seen, mut at) = (0u128, 0);
    while at < planes {
        let letter = letters[at];
        assert!(letter.is_ascii_graphic(), "`LETTERS` must be visible ASCII");
        assert!(letter != b'#' && letter != b'|', "`LETTERS` must not have `#` or `|`");
        assert!(seen >> letter & 1 == 0, "`LETTERS` must not repeat a letter");
        (seen, at) = (seen | 1 << letter, at + 1);
    }
}

impl<R: GridRules> Ruleset for GridGame<R> {
    type Move = GridMove;

    public_ruleset!(Self);

    fn moves(&self, player: Player) -> impl Iterator<Item = GridMove> {
        let after = move |mv| R::play(self.region.0.clone(), player, mv);
        self.region.moves(player).map(move |mv| self.changes_to(&after(mv)))
    }

    fn play(&self, _: Player, mv: &GridMove, parts: &mut Parts<Self>) {
        let mut after = self.clone();
        mv.changes().iter().for_each(|&(cell, letter)| after.put(cell, letter));
        parts.push(after);
    }

    fn allows_move(&self, player: Player, mv: &GridMove, meter: &mut Meter) -> Result<bool> {
        for other in self.moves(player) {
            meter.advance(1)?;
            if other == *mv {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn split_tree(self, parts: &mut Parts<Self>) {
        self.region.push_among(parts);
    }

    fn is_impartial(&self) -> bool {
        R::IS_IMPARTIAL
    }
}

impl<R: GridRules> NameMoves for GridGame<R> {
    fn name_move(&self, _: Player, mv: &GridMove) -> String {
        R::name_move(mv)
    }
}

/// Fails as [`GridGame::from_fn`] does.
impl<R: GridRules> TryFrom<Grid> for GridGame<R> {
    type Error = Error;

    fn try_from(grid: Grid) -> Result<GridGame<R>> {
        GridGame::from_fn(grid.rows(), grid.cols(), |cell| grid.letter(cell))
    }
}

/// An error names the row, or the row and cell, counted from 1.
impl<R: GridRules> FromStr for GridGame<R> {
    type Err = Error;

    fn from_str(text: &str) -> Result<GridGame<R>> {
        let (rows, cols, letters) = read_letters(text, &Self::alphabet())?;
        GridGame::from_fn(rows, cols, |cell| letters[cell.row * cols + cell.col])
    }
}

impl<R: GridRules> fmt::Display for GridGame<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&rows_text(self.rows, self.cols, |cell| self.get(cell).unwrap_or('#')))
    }
}

impl<R: GridRules> fmt::Debug for GridGame<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GridGame(\"{self}\")")
    }
}

/// As a [`Grid`]. A piece other than `x` and `o` is shown by its letter.
impl<R: GridRules> Draw for GridGame<R> {
    fn to_text(&self) -> String {
        self.picture().to_text()
    }

    fn scene(&self) -> Scene {
        self.picture().scene()
    }
}

// Deriving these would demand them of `R`, which is only a name.
impl<R: GridRules> Clone for GridGame<R> {
    fn clone(&self) -> Self {
        GridGame { region: self.region.clone(), blocked: self.blocked.clone(), ..*self }
    }
}

impl<R: GridRules> PartialEq for GridGame<R> {
    fn eq(&self, other: &Self) -> bool {
        (self.rows, &self.region, &self.blocked) == (other.rows, &other.region, &other.blocked)
    }
}

impl<R: GridRules> Eq for GridGame<R> {}

impl<R: GridRules> Hash for GridGame<R> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.region.hash(state);
    }
}

#[cfg(feature = "serde")]
impl<R: GridRules> serde::Serialize for GridGame<R> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de, R: GridRules> serde::Deserialize<'de> for GridGame<R> {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
    }
}
