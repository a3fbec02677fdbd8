//! What the pictures of these games share.

use cgt_core::picture::{Rgb, Scene, Style};

use super::Colour;

/// A picture shows at most this many cells, edges or vertices.
pub(crate) const MAX_DRAWN: usize = 200;
/// The side of a cell, in pixels.
pub(crate) const CELL: f64 = 36.0;
/// A counter that belongs to neither player.
pub(crate) const TOKEN: Style = outlined(Rgb::GREY);

pub(crate) const fn outlined(fill: Rgb) -> Style {
    Style::stroke(Rgb::BLACK, 1.0).filled(fill)
}

pub(crate) const fn thick_line(colour: Rgb) -> Style {
    Style::stroke(colour, 2.5)
}

pub(crate) fn rgb(colour: Colour) -> Rgb {
    colour.owner().map_or(Rgb::GREEN, Rgb::of)
}

/// Draws a row of `count` tokens from `x = 0`, and returns where it ends.
pub(crate) fn token_row(scene: &mut Scene, count: usize, y: f64) -> f64 {
    (0..count).for_each(|at| scene.circle((9.0 + 22.0 * at as f64, y), 9.0, TOKEN));
    22.0 * count as f64
}

/// The line under a picture of `count` items that shows only the first of them.
pub(crate) fn cut_note(count: usize, items: &str) -> Option<String> {
    (count > MAX_DRAWN).then(|| format!("({MAX_DRAWN} of {count} {items} shown)"))
}

/// The lines of a picture in text, and the note under them.
pub(crate) fn text_picture(
    lines: impl IntoIterator<Item = String>,
    note: Option<String>,
) -> String {
    let lines = lines.into_iter().chain(note).map(|line| line.trim_end().to_owned());
    super::notation::joined(lines, "\n")
}

/// The scene, and the note under it.
pub(crate) fn with_note(mut scene: Scene, note: Option<String>) -> Scene {
    scene.caption(&note.unwrap_or_default());
    scene
}
