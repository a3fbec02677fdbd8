//! Cutcake.

use std::fmt;
use std::str::FromStr;

use cgt_core::picture::{Rgb, Scene};
use cgt_core::text::Cursor;
use cgt_core::{
    BigInt, BigUint, Draw, Error, Game, Meter, NameMoves, Parts, Player, Result, Ruleset,
    whole_number,
};

use crate::support::drawing::{CELL, outlined, text_picture, with_note};
use crate::support::notation::by_text;

/// A picture shows at most this many rows and columns.
const MAX_DRAWN_SIDE: usize = 40;

/// A rectangular cake, scored into squares. Left cuts it between two columns, Right between two rows.
///
/// It is written `5x11`, rows first. A move is the number of columns or rows before the cut.
/// The value of a cake of any size is an integer, found in time proportional to the number of
/// digits.
///
/// ```
/// use cgt_games::prelude::*;
///
/// assert_eq!(Cutcake::new(1, 2).value()?, Game::ONE);
/// assert_eq!("9x2".parse::<Cutcake>()?.value()?, Game::from(-3));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Cutcake {
    rows: BigUint,
    cols: BigUint,
}

impl Cutcake {
    /// The whole cake. With no rows or no columns there is nothing to cut.
    ///
    /// # Panics
    /// If a side is negative. An unsigned argument never panics.
    #[track_caller]
    pub fn new(rows: impl TryInto<BigUint>, cols: impl TryInto<BigUint>) -> Cutcake {
        Cutcake {
            rows: whole_number::expect(rows, "a side"),
            cols: whole_number::expect(cols, "a side"),
        }
    }

    /// The number of rows.
    pub fn rows(&self) -> &BigUint {
        &self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> &BigUint {
        &self.cols
    }

    fn is_empty(&self) -> bool {
        self.rows == BigUint::ZERO || self.cols == BigUint::ZERO
    }

    /// The rows and columns that a picture shows, and the note if these are not all.
    fn shown(&self) -> ([usize; 2], Option<String>) {
        let sides = [&self.rows, &self.cols];
        let [rows, cols] =
            sides.map(|side| usize::try_from(side).unwrap_or(usize::MAX).min(MAX_DRAWN_SIDE));
        let is_cut = *self != Cutcake::new(rows, cols);
        ([rows, cols], is_cut.then(|| format!("({rows}x{cols} of {self} shown)")))
    }
}

impl Ruleset for Cutcake {
    type Move = BigUint;

    crate::support::public_ruleset!(Self);

    fn moves(&self, player: Player) -> impl Iterator<Item = BigUint> {
        let counts = std::iter::successors(Some(BigUint::from(1u8)), |count| Some(count + 1u8));
        counts.take_while(move |count| {
            !self.is_empty() && count < player.pick(&self.cols, &self.rows)
        })
    }

    fn play(&self, player: Player, before: &BigUint, parts: &mut Parts<Cutcake>) {
        for length in [before.clone(), player.pick(&self.cols, &self.rows) - before] {
            let mut piece = self.clone();
            *player.pick(&mut piece.cols, &mut piece.rows) = length;
            parts.push(piece);
        }
    }

    fn allows_move(&self, player: Player, before: &BigUint, _: &mut Meter) -> Result<bool> {
        Ok(!self.is_empty()
            && *before != BigUint::ZERO
            && before < player.pick(&self.cols, &self.rows))
    }

    /// Halving both sides, rounded down, keeps the value until one of them is 1 (Winning Ways).
    fn closed_form(&self, _: &mut Meter) -> Result<Option<Game>> {
        if self.is_empty() {
            return Ok(Some(Game::ZERO));
        }
        let halvings = self.rows.bits().min(self.cols.bits()) - 1;
        Ok(Some(Game::from(
            BigInt::from(&self.cols >> halvings) - BigInt::from(&self.rows >> halvings),
        )))
    }
}

impl NameMoves for Cutcake {
    fn name_move(&self, player: Player, before: &BigUint) -> String {
        format!("cut between {} {} and {before}", player.pick("columns", "rows"), before - 1u8)
    }
}

impl Draw for Cutcake {
    fn to_text(&self) -> String {
        let ([rows, cols], note) = self.shown();
        text_picture(vec!["[]".repeat(cols); rows], note)
    }

    fn scene(&self) -> Scene {
        let (([rows, cols], note), mut scene) = (self.shown(), Scene::new());
        let corners =
            (0..rows * cols).map(|at| (CELL * (at % cols) as f64, CELL * (at / cols) as f64));
        scene.squares(corners, CELL, outlined(Rgb::BEIGE));
        with_note(scene, note)
    }
}

impl FromStr for Cutcake {
    type Err = Error;

    fn from_str(text: &str) -> Result<Cutcake> {
        let mut cursor = Cursor::new(text);
        let rows = cursor.whole_number()?;
        if !cursor.eat("×") {
            cursor.expect("x")?;
        }
        let cols = cursor.whole_number()?;
        cursor.expect_end()?;
        Ok(Cutcake { rows, cols })
    }
}

impl fmt::Display for Cutcake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

by_text!(Cutcake);
