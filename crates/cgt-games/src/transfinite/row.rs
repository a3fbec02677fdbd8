//! What the games on a row of heaps share: their text and pictures, and the form of their moves and values.

use std::fmt;

use cgt_core::picture::{Anchor, Rgb, Scene};
use cgt_core::text::Cursor;
use cgt_core::typeset::Latex;
use cgt_core::{BigUint, Result};
use cgt_ordinal::{Dice, Ordinal};

use crate::support::drawing::{CELL, MAX_DRAWN, cut_note, outlined, with_note};

/// Reads `(3, 2, 1)`, where the brackets may be square or left out.
pub(super) fn read<T>(text: &str, heap: impl Fn(&mut Cursor<'_>) -> Result<T>) -> Result<Vec<T>> {
    let read = |brackets| Cursor::read_all(text, |cursor| cursor.list(brackets, &heap));
    if Cursor::new(text).at_end() {
        return Ok(Vec::new());
    }
    // The bracket may belong to the first heap, as in `(w + 1)*2, 3`.
    read(&["()", "[]", ""]).or_else(|error| read(&[""]).or(Err(error)))
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, heaps: &[impl fmt::Display]) -> fmt::Result {
    f.write_str("(")?;
    for (index, heap) in heaps.iter().enumerate() {
        write!(f, "{}{heap}", if index > 0 { ", " } else { "" })?;
    }
    f.write_str(")")
}

/// A box for each heap, with its size in it.
pub(super) fn scene(heaps: &[impl Latex]) -> Scene {
    let (mut scene, mut left) = (Scene::new(), 0.0);
    for heap in heaps.iter().take(MAX_DRAWN) {
        let width = (Scene::text_width(&heap.to_string()) + 12.0).max(CELL);
        scene.rectangle((left, 0.0), (left + width, CELL), outlined(Rgb::BEIGE));
        scene.value((left + width / 2.0, CELL / 2.0), Anchor::Middle, heap, Rgb::BLACK);
        left += width;
    }
    with_note(scene, cut_note(heaps.len(), "heaps"))
}

/// If `after` is as long as `before` and its first change lowers a heap: the heaps to the right of
/// that one, before and after.
pub(super) fn right_of_lowered<'a, T: Ord>(
    before: &'a [T],
    after: &'a [T],
) -> Option<impl Iterator<Item = (&'a T, &'a T)>> {
    let mut pairs = before.iter().zip(after);
    let (old, new) = pairs.find(|(old, new)| old != new)?;
    (before.len() == after.len() && new < old).then_some(pairs)
}

/// Lowers a random heap, and changes each heap to its right.
pub(super) fn lower_at_random(
    heaps: &[BigUint],
    dice: &mut Dice,
    change: impl Fn(&BigUint, &mut Dice) -> BigUint,
) -> Option<Vec<BigUint>> {
    let index = dice.choose((0..heaps.len()).filter(|&index| heaps[index] != BigUint::ZERO))?;
    let mut after = heaps[..index].to_vec();
    after.push(dice.number_below(&heaps[index])?);
    after.extend(heaps[index + 1..].iter().map(|heap| change(heap, dice)));
    Some(after)
}

/// The polynomial in `w` with these coefficients, the constant last.
pub(super) fn polynomial(coefficients: impl ExactSizeIterator<Item = BigUint>) -> Result<Ordinal> {
    Ordinal::from_terms((0..coefficients.len()).rev().zip(coefficients))
}

/// The inverse of [`polynomial`], if `value < w^count`.
pub(super) fn coefficients(value: &Ordinal, count: usize) -> Option<Vec<BigUint>> {
    let mut coefficients = vec![BigUint::ZERO; count];
    for (exponent, coefficient) in value.terms() {
        let degree = usize::try_from(exponent.as_finite()?).ok()?;
        *coefficients.iter_mut().nth_back(degree)? = coefficient.clone();
    }
    Some(coefficients)
}

/// Gives `$game { heaps: Vec<$heap> }` its constructor, its accessor, its text and its picture.
/// Heaps are whole numbers, unless it is given their type, conversion and parser.
macro_rules! row_of_heaps {
    ($game:ident) => {
        row_of_heaps!(
            $game,
            BigUint,
            TryInto<BigUint>,
            |heap| cgt_core::whole_number::expect(heap, "a heap"),
            |cursor| cursor.whole_number()
        );
    };
    ($game:ident, $heap:ty, $argument:path, $convert:expr, $read:expr) => {
        impl $game {
            /// The position with these heaps, from left to right.
            ///
            /// # Panics
            /// If a heap is negative. An unsigned argument never panics.
            pub fn new(heaps: impl IntoIterator<Item = impl $argument>) -> $game {
                $game { heaps: heaps.into_iter().map($convert).collect() }
            }

            /// The heaps, from left to right.
            pub fn heaps(&self) -> &[$heap] {
                &self.heaps
            }
        }

        /// Reads heaps separated by commas, with or without brackets around them.
        impl std::str::FromStr for $game {
            type Err = cgt_core::Error;

            fn from_str(text: &str) -> cgt_core::Result<$game> {
                super::row::read(text, $read).map(|heaps| $game { heaps })
            }
        }

        /// Prints as `(3, 2, 1)`, which can be parsed again.
        impl std::fmt::Display for $game {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                super::row::write(f, &self.heaps)
            }
        }

        impl std::fmt::Debug for $game {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}{self}", stringify!($game))
            }
        }

        impl cgt_core::Draw for $game {
            fn to_text(&self) -> String {
                self.to_string()
            }

            fn scene(&self) -> cgt_core::picture::Scene {
                super::row::scene(&self.heaps)
            }
        }

        cgt_core::serde_as_text!($game);
    };
}
pub(super) use row_of_heaps;
