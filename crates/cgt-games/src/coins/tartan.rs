//! The Tartan product of two turning games.

use std::fmt;
use std::str::FromStr;

use cgt_core::picture::Scene;
use cgt_core::text::Cursor;
use cgt_core::{Budget, Draw, Error, Meter, Parts, Result};
use cgt_impartial::{ImpartialRuleset, NameImpartialMoves, Nimber, Partizan};

use super::TurningGame;
use super::faces::{self, check_row, letters, moves_ending_at, named, places, read_faces};
use crate::support::notation::{MAX_EXPANDED, joined};

/// A grid of coins. A move turns those at a legal set of rows by a legal set of columns, under two
/// [`TurningGame`]s. The bottom right one must go from heads to tails.
///
/// By the Tartan theorem, a lone head is worth the nim product of the values of its row and its column.
///
/// It parses, prints and is saved as `1-2, 1+C, HT|TH`: the game of the rows, that of the columns, and
/// the coins from the top. With a function for its rules it cannot be read back.
///
/// ```
/// use cgt_games::coins::Tartan;
///
/// let turning_corners: Tartan = "2, 2, TTT|TTT|TTH".parse()?;
/// assert_eq!(turning_corners.value()?.to_string(), "*3");
/// # Ok::<(), cgt_games::Error>(())
/// ```
///
/// # Panics
/// Listing its moves panics if a game's function now fails at a place where it succeeded.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Tartan {
    games: [TurningGame; 2],
    /// Rows of equal length, none empty.
    heads: Vec<Vec<bool>>,
}

/// A move in a [`Tartan`] game. Rows and columns ascend, and are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TartanMove {
    rows: Vec<usize>,
    columns: Vec<usize>,
}

impl TartanMove {
    /// Turns each coin that is in one of `rows` and one of `columns`.
    pub fn new(rows: Vec<usize>, columns: Vec<usize>) -> TartanMove {
        TartanMove { rows, columns }
    }

    /// The rows in which coins are turned.
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }

    /// The columns in which coins are turned.
    pub fn columns(&self) -> &[usize] {
        &self.columns
    }
}

impl Tartan {
    /// The grid whose coins are `heads` or not, row by row. The game `rows` chooses the rows of a move,
    /// and `columns` its columns.
    ///
    /// # Errors
    /// The rows differ in length, or as [`TurningGame::moves`] for the last row or column.
    pub fn new(
        rows: &TurningGame,
        columns: &TurningGame,
        mut heads: Vec<Vec<bool>>,
        budget: &Budget,
    ) -> Result<Tartan> {
        let width = heads.first().map_or(0, Vec::len);
        if let Some(at) = heads.iter().position(|row| row.len() != width) {
            let (row, length) = (at + 1, heads[at].len());
            let cause =
                format!("row {row} has the length {length}, but row 1 has the length {width}");
            return Err(Error::invalid(cause));
        }
        heads.retain(|row| !row.is_empty());
        let budget = &budget.clone().started();
        check_row(rows, heads.len(), budget)?;
        check_row(columns, width, budget)?;
        Ok(Tartan { games: [rows.clone(), columns.clone()], heads })
    }

    /// The grid that is written as `HT|TH`, or with a line for each row.
    ///
    /// # Errors
    /// There is another letter, or as [`Tartan::new`].
    pub fn from_text(
        rows: &TurningGame,
        columns: &TurningGame,
        coins: &str,
        budget: &Budget,
    ) -> Result<Tartan> {
        Tartan::new(rows, columns, read_rows(Cursor::new(coins), coins)?, budget)
    }

    /// The game that chooses the rows of a move.
    pub fn row_game(&self) -> &TurningGame {
        &self.games[0]
    }

    /// The game that chooses the columns of a move.
    pub fn column_game(&self) -> &TurningGame {
        &self.games[1]
    }

    /// Whether each coin shows heads, row by row.
    pub fn heads(&self) -> impl ExactSizeIterator<Item = &[bool]> {
        self.heads.iter().map(Vec::as_slice)
    }
}

/// Reads rows from `cursor` to the end of its `text`. A bar or a line end separates them, and the two
/// together count as one.
fn read_rows(cursor: Cursor, text: &str) -> Result<Vec<Vec<bool>>> {
    let (mut rows, mut skipped, mut coins) = (Vec::new(), cursor.column() - 1, 0);
    for line in text.split_inclusive(['\n', '\r']) {
        let cursor = &mut Cursor::new(line);
        while skipped > 0 && cursor.take().is_some() {
            skipped -= 1;
        }
        if !rows.is_empty() {
            cursor.eat("|");
        }
        while !cursor.at_end() {
            let row = read_faces(cursor, |cursor| cursor.peek() == Some('|'));
            let row =
                row.map_err(|error| error.at_place(format_args!("row {}", rows.len() + 1)))?;
            coins += row.len();
            if coins > MAX_EXPANDED.max(text.len()) {
                let cause = format!("powers may make at most {MAX_EXPANDED} coins");
                return Err(Error::too_large(cause));
            }
            rows.push(row);
            cursor.eat("|");
        }
    }
    Ok(rows)
}

impl ImpartialRuleset for Tartan {
    type Move = TartanMove;
    crate::support::public_ruleset!(Partizan<Self>);

    fn moves(&self) -> impl Iterator<Item = TartanMove> {
        let corners = (1..).zip(&self.heads).flat_map(|(i, row)| places(row).map(move |j| (i, j)));
        // A corner whose column ends no move is skipped, as its row may end very many.
        let can_move = |&(_, column): &(usize, usize)| {
            moves_ending_at(self.column_game(), column).next().is_some()
        };
        corners.filter(can_move).flat_map(move |(row, column)| {
            moves_ending_at(self.row_game(), row).flat_map(move |rows| {
                moves_ending_at(self.column_game(), column)
                    .map(move |columns| TartanMove { rows: rows.clone(), columns })
            })
        })
    }

    fn play(&self, mv: &TartanMove, parts: &mut Parts<Tartan>) {
        let mut grid = self.clone();
        for row in &mv.rows {
            mv.columns.iter().for_each(|column| grid.heads[row - 1][column - 1] ^= true);
        }
        parts.push(grid);
    }

    fn allows_move(&self, mv: &TartanMove, meter: &mut Meter) -> Result<bool> {
        let index = |places: &[usize]| places.last()?.checked_sub(1);
        let corner = || self.heads.get(index(&mv.rows)?)?.get(index(&mv.columns)?);
        Ok(corner() == Some(&true)
            && self.row_game().allows_move(&mv.rows, meter.budget())?
            && self.column_game().allows_move(&mv.columns, meter.budget())?)
    }

    /// The product distributes, so each row takes one multiplication.
    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Nimber>> {
        let mut sum = Nimber::ZERO;
        for (row, heads) in (1..).zip(&self.heads).filter(|entry| entry.1.contains(&true)) {
            meter.spend(1)?;
            let (budget, columns) = (meter.budget(), Vec::from_iter(places(heads)));
            let across = self.column_game().value_of_heads(&columns, budget)?;
            sum += self.row_game().value(row, budget)?.mul_within(&across, budget)?;
        }
        Ok(Some(sum))
    }
}

impl NameImpartialMoves for Tartan {
    fn name_move(&self, mv: &TartanMove) -> String {
        format!("turn {} of {}", named("column", &mv.columns), named("row", &mv.rows))
    }
}

impl Draw for Tartan {
    fn to_text(&self) -> String {
        faces::as_text(&Vec::from_iter(self.heads()))
    }

    fn scene(&self) -> Scene {
        faces::as_scene(&Vec::from_iter(self.heads()))
    }
}

impl FromStr for Tartan {
    type Err = Error;

    fn from_str(text: &str) -> Result<Tartan> {
        let mut cursor = Cursor::new(text);
        let mut game = || {
            let game = TurningGame::read(&mut cursor)?;
            cursor.expect(",").map(|()| game)
        };
        let (rows, columns) = (game()?, game()?);
        Tartan::new(&rows, &columns, read_rows(cursor, text)?, &Budget::new())
    }
}

impl fmt::Display for Tartan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [rows, columns] = &self.games;
        write!(f, "{rows}, {columns}, {}", joined(self.heads().map(letters), "|"))
    }
}

crate::support::notation::by_text!(Tartan);
crate::heaps::outcome_and_value!(Tartan);
