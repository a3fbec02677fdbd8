//! Toads and Frogs.
//!
//! Two facts simplify a strip (Erickson, "New Toads and Frogs Results", 1996):
//!
//! - **Deadlocks.** In a stretch with no empty cell that starts with `TT` and ends with `FF`, nobody
//!   ever moves, and nobody can jump into it. It divides the strip like a wall. The left end of the
//!   strip serves as `TT`, and the right end as `FF`.
//! - **Finished pieces.** A toad that has passed every frog can be taken out with its cell, for one
//!   free move of Left's for each empty cell ahead of it. Likewise a frog for Right.

mod bitboard;

use std::fmt;
use std::str::FromStr;

use bitboard::Strip;
use cgt_core::picture::{Anchor, Rgb, Scene};
use cgt_core::text::Cursor;
use cgt_core::{Draw, Error, Game, Meter, NameMoves, Parts, Player, Result, Ruleset, Symmetry};

use crate::support::drawing::{CELL, MAX_DRAWN, cut_note, outlined, text_picture, with_note};
use crate::support::notation::{Letter, by_text, read_row, row_text};

/// A strip on which Left moves toads rightwards and Right moves frogs leftwards: a step to an empty
/// cell, or a jump over one piece of the other kind to an empty cell.
///
/// It is written in `T`, `F` and `.`. A move is the index of the piece's cell.
///
/// ```
/// use cgt_games::prelude::*;
///
/// let strip: ToadsAndFrogs = "T.TFF".parse()?;
/// assert_eq!(strip.value()?, Game::UP);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ToadsAndFrogs {
    cells: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Cell(Option<Player>);

const EMPTY: Cell = Cell(None);
const TOAD: Cell = Cell(Some(Player::Left));
const FROG: Cell = Cell(Some(Player::Right));

impl Letter for Cell {
    const LETTERS: &[(char, Cell)] = &[('T', TOAD), ('F', FROG), ('.', EMPTY)];
}

impl ToadsAndFrogs {
    /// The strip of these cells, from left to right. Each is empty or holds a player's piece.
    pub fn new(cells: impl IntoIterator<Item = Option<Player>>) -> ToadsAndFrogs {
        ToadsAndFrogs { cells: cells.into_iter().map(Cell).collect() }
    }

    /// The cells, from left to right.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Option<Player>> {
        self.cells.iter().map(|cell| cell.0)
    }

    /// Where the piece of `player` at `from` can go.
    fn landing(&self, player: Player, from: usize) -> Option<usize> {
        let ahead = |at: usize| at.wrapping_add_signed(player.pick(1, -1));
        let is_jump = self.cells.get(ahead(from))?.0 == Some(player.opponent());
        let to = if is_jump { ahead(ahead(from)) } else { ahead(from) };
        (*self.cells.get(to)? == EMPTY).then_some(to)
    }
}

impl Ruleset for ToadsAndFrogs {
    type Move = usize;

    crate::support::public_ruleset!(Self);

    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&at| {
            self.cells[at].0 == Some(player) && self.landing(player, at).is_some()
        })
    }

    fn play(&self, player: Player, &from: &usize, parts: &mut Parts<ToadsAndFrogs>) {
        let mut strip = self.clone();
        strip.cells.swap(from, self.landing(player, from).expect("the move is legal"));
        parts.push(strip);
    }

    /// Finished pieces stay, as their free moves cancel only in normal play.
    fn split_tree(self, parts: &mut Parts<ToadsAndFrogs>) {
        for stretch in between_deadlocks(&self.cells) {
            if stretch.contains(&EMPTY) {
                parts.push(ToadsAndFrogs { cells: stretch.to_vec() });
            }
        }
    }

    fn split(self, parts: &mut Parts<ToadsAndFrogs>) {
        let mut free_moves = 0;
        for stretch in between_deadlocks(&self.cells) {
            let mut cells = stretch.to_vec();
            for player in Player::BOTH {
                free_moves += player.pick(1, -1) * remove_finished(&mut cells, player);
                cells.reverse();
            }
            if cells.contains(&TOAD) {
                match Strip::new(&cells) {
                    Some(strip) => strip.push_to(parts),
                    None => parts.push(ToadsAndFrogs { cells }),
                }
            }
        }
        parts.push_value(Game::from(free_moves));
    }

    /// In a mirror toads move as frogs do.
    fn normalize_tree(&mut self) -> Symmetry {
        let mirrored = self.cells.iter().rev().map(|cell| Cell(cell.0.map(Player::opponent)));
        if mirrored.clone().ge(self.cells.iter().copied()) {
            return Symmetry::Same;
        }
        self.cells = mirrored.collect();
        Symmetry::Negative
    }

    /// None is known. This only charges the linear time of a move to the meter.
    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
        meter.spend(self.cells.len() as u64 / 64).map(|()| None)
    }

    /// Counting moves costs more than it saves on a strip too long for a word.
    fn rank(&self, _: Player, _: &usize) -> i32 {
        0
    }

    /// Values are cheaper than a search, as they are for the strips in bitboards.
    fn is_small(&self) -> bool {
        true
    }
}

/// What is left of a strip without its deadlocks.
fn between_deadlocks(cells: &[Cell]) -> Vec<&[Cell]> {
    let (mut stretches, mut live, mut start) = (Vec::new(), 0, 0);
    for run in cells.split(|&cell| cell == EMPTY) {
        let end = start + run.len();
        let first =
            if start == 0 { Some(0) } else { run.windows(2).position(|pair| pair == [TOAD; 2]) };
        let last = match end == cells.len() {
            true => Some(run.len()),
            false => run.windows(2).rposition(|pair| pair == [FROG; 2]).map(|at| at + 2),
        };
        if let Some((first, last)) = first.zip(last).filter(|(first, last)| first < last) {
            stretches.push(&cells[live..start + first]);
            live = start + last;
        }
        start = end + 1;
    }
    stretches.push(&cells[live..]);
    stretches
}

/// Takes out the finished pieces of `player`, who moves towards the end, and counts their moves.
fn remove_finished(cells: &mut Vec<Cell>, player: Player) -> i64 {
    let (mut moves, mut empty) = (0, 0);
    while let Some(cell) = cells.pop_if(|cell| cell.0 != Some(player.opponent())) {
        match cell {
            EMPTY => empty += 1,
            _ => moves += empty as i64,
        }
    }
    cells.resize(cells.len() + empty, EMPTY);
    moves
}

impl NameMoves for ToadsAndFrogs {
    fn name_move(&self, player: Player, &from: &usize) -> String {
        let is_jump = self.landing(player, from).is_some_and(|to| to.abs_diff(from) == 2);
        format!(
            "{} with the {} in cell {from}",
            if is_jump { "jump" } else { "step" },
            player.pick("toad", "frog")
        )
    }
}

impl Draw for ToadsAndFrogs {
    fn to_text(&self) -> String {
        let cells = self
            .cells
            .iter()
            .take(MAX_DRAWN)
            .map(|cell| cell.0.map_or("[  ]", |player| player.pick("[T>]", "[<F]")));
        text_picture([cells.collect()], cut_note(self.cells.len(), "cells"))
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new();
        for (at, &cell) in self.cells.iter().take(MAX_DRAWN).enumerate() {
            let left = CELL * at as f64;
            let centre = (left + CELL / 2.0, CELL / 2.0);
            scene.rectangle((left, 0.0), (left + CELL, CELL), outlined(Rgb::WHITE));
            scene.index((centre.0, CELL + 12.0), Anchor::Middle, at);
            if let Some(player) = cell.0 {
                scene.circle(centre, 14.0, outlined(Rgb::of(player)));
                scene.text(centre, Anchor::Middle, &row_text([cell]), Rgb::WHITE);
            }
        }
        with_note(scene, cut_note(self.cells.len(), "cells"))
    }
}

/// Blanks only space a strip out. One that has blanks inside and no empty cell is an error, since
/// it would have no moves, and so its blanks were meant as empty cells.
impl FromStr for ToadsAndFrogs {
    type Err = Error;

    fn from_str(text: &str) -> Result<ToadsAndFrogs> {
        let mut cursor = Cursor::new(text);
        let cells = read_row(&mut cursor.clone(), "cell", None)?;
        if !cells.contains(&EMPTY) {
            cursor.skip_spaces();
            cursor.take_while(|c| c != ' ');
            if !cursor.clone().at_end() {
                return Err(cursor.error("a blank is not a cell; write `.` for an empty cell"));
            }
        }
        Ok(ToadsAndFrogs { cells })
    }
}

impl fmt::Display for ToadsAndFrogs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&row_text(self.cells.iter().copied()))
    }
}

by_text!(ToadsAndFrogs);
