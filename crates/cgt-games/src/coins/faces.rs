//! What rows and grids of coins share: text, pictures and checks.

use cgt_core::picture::{Anchor, Rgb, Scene};
use cgt_core::text::Cursor;
use cgt_core::{Budget, Result};

use super::TurningGame;
use crate::support::drawing::{MAX_DRAWN, cut_note, outlined, text_picture, with_note};
use crate::support::notation::{joined, push_run, read_run};

/// Reads `H` and `T`, in either case and with powers, up to the end of the text or to where `is_end`
/// says.
pub(super) fn read_faces(
    cursor: &mut Cursor,
    is_end: impl Fn(&Cursor) -> bool,
) -> Result<Vec<bool>> {
    let mut heads = Vec::new();
    while !cursor.at_end() && !is_end(cursor) {
        let column = cursor.column();
        let run = read_run(cursor, &['H', 'T'], &[]).ok_or_else(|| cursor.expected("`H` or `T`"));
        run.and_then(|(face, count)| push_run(&mut heads, face == 'H', count, column))
            .map_err(|error| error.at_place(format_args!("coin {}", heads.len() + 1)))?;
    }
    Ok(heads)
}

pub(super) fn letters(heads: &[bool]) -> String {
    heads.iter().map(|&is_head| if is_head { 'H' } else { 'T' }).collect()
}

/// The places of the heads, counted from 1.
pub(super) fn places(heads: &[bool]) -> impl Iterator<Item = usize> {
    (1..).zip(heads).filter(|entry| *entry.1).map(|entry| entry.0)
}

/// Checks the limit on a row of `count` coins, and that the game's function, if it has one, works there.
pub(super) fn check_row(game: &TurningGame, count: usize, budget: &Budget) -> Result<()> {
    game.moves(count, budget).map(drop)
}

/// The moves that end at `last`, in a row that has passed [`check_row`].
pub(super) fn moves_ending_at(game: &TurningGame, last: usize) -> impl Iterator<Item = Vec<usize>> {
    let moves = game.moves(last, &Budget::new());
    moves.unwrap_or_else(|error| panic!("{error}; the function succeeded before"))
}

/// `coin 3` or `coins 1, 2 and 5`.
pub(super) fn named(noun: &str, places: &[usize]) -> String {
    match places {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{noun}s {} and {last}", joined(rest, ", "))
        }
        _ => format!("{noun} {}", joined(places, "")),
    }
}

fn shown<'a>(rows: &[&'a [bool]]) -> (Vec<&'a [bool]>, Option<String>) {
    let columns = rows.first().map_or(0, |row| row.len());
    let notes = [cut_note(rows.len(), "rows"), cut_note(columns, "columns")];
    let note = notes.into_iter().flatten().reduce(|a, b| format!("{a} {b}"));
    let shown = rows.iter().take(MAX_DRAWN).map(|row| &row[..columns.min(MAX_DRAWN)]);
    (shown.collect(), note.or((columns == 0).then(|| "(no coins)".into())))
}

pub(super) fn as_text(rows: &[&[bool]]) -> String {
    let (rows, note) = shown(rows);
    let lines = rows.iter().filter(|row| !row.is_empty());
    text_picture(lines.map(|row| joined(letters(row).chars(), " ")), note)
}

pub(super) fn as_scene(rows: &[&[bool]]) -> Scene {
    let ((rows, note), mut scene) = (shown(rows), Scene::new());
    for (y, row) in rows.iter().enumerate() {
        for (x, &is_head) in row.iter().enumerate() {
            let centre = (30.0 * x as f64, 30.0 * y as f64);
            scene.circle(centre, 13.0, outlined(if is_head { Rgb::YELLOW } else { Rgb::WHITE }));
            scene.text(centre, Anchor::Middle, &letters(&[is_head]), Rgb::BLACK);
        }
    }
    with_note(scene, note)
}
