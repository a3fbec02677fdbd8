//! A row of coins.

use std::fmt;
use std::str::FromStr;

use cgt_core::picture::Scene;
use cgt_core::text::Cursor;
use cgt_core::{Budget, Draw, Error, Meter, Parts, Result};
use cgt_impartial::{ImpartialRuleset, NameImpartialMoves, Nimber, Partizan};

use super::TurningGame;
use super::faces::{self, check_row, letters, moves_ending_at, named, places, read_faces};

/// A row of coins under a [`TurningGame`]. A move is the ascending list of the places that it turns,
/// counted from 1.
///
/// It parses, prints and is saved as `1-3, HTTH`. With a function for its rules it prints the
/// function's name, and cannot be read back.
///
/// ```
/// use cgt_games::coins::CoinRow;
/// use cgt_games::prelude::*;
///
/// let row: CoinRow = "1-2, THHH".parse()?;
/// assert_eq!(row.value()?.to_string(), "*5");
/// assert_eq!(SpragueGrundy::new().winning_moves(&row)?, [[1, 4]]);
/// # Ok::<(), Error>(())
/// ```
///
/// # Panics
/// Listing its moves panics if the game's function now fails at a place where it succeeded.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CoinRow {
    game: TurningGame,
    heads: Vec<bool>,
}

impl CoinRow {
    /// The row whose coins are `heads` or not. A game's function is checked on every place.
    ///
    /// # Errors
    /// As [`TurningGame::moves`] for the last place.
    pub fn new(game: &TurningGame, heads: Vec<bool>, budget: &Budget) -> Result<CoinRow> {
        check_row(game, heads.len(), budget).map(|()| CoinRow { game: game.clone(), heads })
    }

    /// The row that is written as `HTTH`.
    ///
    /// # Errors
    /// There is another letter, or as [`CoinRow::new`].
    pub fn from_text(game: &TurningGame, coins: &str, budget: &Budget) -> Result<CoinRow> {
        CoinRow::new(game, read_faces(&mut Cursor::new(coins), |_| false)?, budget)
    }

    /// The rules.
    pub fn game(&self) -> &TurningGame {
        &self.game
    }

    /// Whether each coin shows heads.
    pub fn heads(&self) -> &[bool] {
        &self.heads
    }
}

impl ImpartialRuleset for CoinRow {
    type Move = Vec<usize>;
    crate::support::public_ruleset!(Partizan<Self>);

    fn moves(&self) -> impl Iterator<Item = Vec<usize>> {
        places(&self.heads).flat_map(|last| moves_ending_at(&self.game, last))
    }

    fn play(&self, turned: &Vec<usize>, parts: &mut Parts<CoinRow>) {
        let mut row = self.clone();
        turned.iter().for_each(|place| row.heads[place - 1] ^= true);
        parts.push(row);
    }

    fn allows_move(&self, turned: &Vec<usize>, meter: &mut Meter) -> Result<bool> {
        let last = turned.last().and_then(|last| self.heads.get(last.checked_sub(1)?));
        Ok(last == Some(&true) && self.game.allows_move(turned, meter.budget())?)
    }

    /// No move reaches the coins after the last head.
    fn normalize_tree(&mut self) {
        self.heads.truncate(places(&self.heads).last().unwrap_or(0));
    }

    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Nimber>> {
        self.game.value_of_heads(&Vec::from_iter(places(&self.heads)), meter.budget()).map(Some)
    }

    fn moves_to(&self, target: &Nimber, meter: &mut Meter) -> Result<Option<Vec<Vec<usize>>>> {
        let heads = Vec::from_iter(places(&self.heads));
        let values = self.game.values(heads.last().copied().unwrap_or(0), meter.budget())?;
        let sum = |places: &[usize]| places.iter().map(|at| values[at - 1].clone()).sum::<Nimber>();
        let (change, mut found) = (&sum(&heads) + target, Vec::new());
        // By the mex rule, no option of a head has its value.
        for &last in heads.iter().filter(|_| !change.is_zero()) {
            for turned in self.game.moves(last, meter.budget())? {
                meter.spend(1 + turned.len() as u64 / 16)?;
                if Some(found.len()) == meter.moves_per_value() {
                    return Ok(Some(found));
                }
                found.extend((sum(&turned) == change).then_some(turned));
            }
        }
        Ok(Some(found))
    }
}

impl NameImpartialMoves for CoinRow {
    fn name_move(&self, turned: &Vec<usize>) -> String {
        format!("turn {}", named("coin", turned))
    }
}

impl Draw for CoinRow {
    fn to_text(&self) -> String {
        faces::as_text(&[&self.heads])
    }

    fn scene(&self) -> Scene {
        faces::as_scene(&[&self.heads])
    }
}

impl FromStr for CoinRow {
    type Err = Error;

    fn from_str(text: &str) -> Result<CoinRow> {
        let cursor = &mut Cursor::new(text);
        let game = TurningGame::read(cursor)?;
        cursor.expect(",")?;
        CoinRow::new(&game, read_faces(cursor, |_| false)?, &Budget::new())
    }
}

impl fmt::Display for CoinRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.game, letters(&self.heads))
    }
}

crate::support::notation::by_text!(CoinRow);
crate::heaps::outcome_and_value!(CoinRow);
