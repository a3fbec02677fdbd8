//! Cutthroat Stars.

use std::f64::consts::TAU;
use std::fmt;
use std::str::FromStr;

use cgt_core::picture::{Anchor, Rgb, Scene};
use cgt_core::{BigUint, Draw, Error, Meter, Parts, Result};
use cgt_impartial::{ImpartialRuleset, NameImpartialMoves, Nimber, Partizan};
use num_traits::Zero;

use super::sizes::{drawn, parse_sizes, rows_as_text};
use crate::support::drawing::{MAX_DRAWN, TOKEN, cut_note, thick_line, with_note};
use crate::support::notation::{by_text, joined};
use crate::support::whole_numbers;

/// Cutthroat Stars: remove a whole star, or one edge of a star. A star with no edges is gone.
///
/// A star is worth `*` if it has an odd number of edges, and `*2` if an even one. The position
/// parses and prints as these numbers: `3, 4, 4`.
///
/// ```
/// use cgt_games::prelude::*;
///
/// assert_eq!(CutthroatStars::new([3, 4, 4]).grundy_value()?.to_string(), "*");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CutthroatStars(Vec<BigUint>);

/// A move in [`CutthroatStars`], with the index of the star, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StarMove {
    /// Remove the star.
    Supernova(usize),
    /// Remove one edge of a star that has several.
    Shrink(usize),
}

impl CutthroatStars {
    /// Stars with these numbers of edges.
    ///
    /// # Panics
    /// If a number is negative. An unsigned argument never panics.
    #[track_caller]
    pub fn new(edges: impl IntoIterator<Item = impl TryInto<BigUint>>) -> CutthroatStars {
        let mut stars = whole_numbers(edges, "a number of edges");
        stars.retain(|edges| !edges.is_zero());
        CutthroatStars(stars)
    }

    /// The number of edges of each star.
    pub fn stars(&self) -> &[BigUint] {
        &self.0
    }

    fn nim_sum(&self) -> u8 {
        self.0.iter().fold(0, |sum, edges| sum ^ star_value(edges))
    }
}

fn star_value(edges: &BigUint) -> u8 {
    if edges.bit(0) { 1 } else { 2 }
}

impl ImpartialRuleset for CutthroatStars {
    type Move = StarMove;
    crate::support::public_ruleset!(Partizan<Self>);

    fn moves(&self) -> impl Iterator<Item = StarMove> {
        self.0.iter().enumerate().flat_map(|(star, edges)| {
            [StarMove::Supernova(star)]
                .into_iter()
                .chain((edges.bits() > 1).then_some(StarMove::Shrink(star)))
        })
    }

    fn play(&self, mv: &StarMove, parts: &mut Parts<CutthroatStars>) {
        let mut after = self.clone();
        match *mv {
            StarMove::Supernova(star) => drop(after.0.remove(star)),
            StarMove::Shrink(star) => after.0[star] -= 1u8,
        }
        parts.push(after);
    }

    fn split_tree(self, parts: &mut Parts<CutthroatStars>) {
        self.0.into_iter().for_each(|edges| parts.push(CutthroatStars(vec![edges])));
    }

    /// The closed form is faster on all stars at once.
    fn split(self, parts: &mut Parts<CutthroatStars>) {
        parts.push(self);
    }

    fn closed_form(&self, _: &mut Meter) -> Result<Option<Nimber>> {
        Ok(Some(self.nim_sum().into()))
    }

    fn moves_to(&self, target: &Nimber, _: &mut Meter) -> Result<Option<Vec<StarMove>>> {
        let change = target.to_u64().map(|target| target ^ u64::from(self.nim_sum()));
        let change_by = |mv: &StarMove| match *mv {
            StarMove::Supernova(star) => star_value(&self.0[star]).into(),
            StarMove::Shrink(_) => 1 ^ 2,
        };
        Ok(Some(self.moves().filter(|mv| Some(change_by(mv)) == change).collect()))
    }
}

impl NameImpartialMoves for CutthroatStars {
    fn name_move(&self, mv: &StarMove) -> String {
        match mv {
            StarMove::Supernova(star) => format!("remove star {star}"),
            StarMove::Shrink(star) => format!("remove one edge of star {star}"),
        }
    }
}

impl Draw for CutthroatStars {
    fn to_text(&self) -> String {
        rows_as_text(&self.0, "* ", "-o ")
    }

    fn scene(&self) -> Scene {
        let (mut scene, mut left) = (Scene::new(), 0.0);
        for (edges, label) in self.0.iter().take(MAX_DRAWN).map(drawn) {
            let width = Scene::text_width(&label).max(88.0) + 16.0;
            let centre = (left + width / 2.0, 0.0);
            for angle in (0..edges).map(|edge| TAU * f64::from(edge) / f64::from(edges)) {
                let tip = (centre.0 + 40.0 * angle.sin(), -40.0 * angle.cos());
                scene.path([centre, tip], thick_line(Rgb::BLACK));
                scene.circle(tip, 4.0, TOKEN);
            }
            scene.circle(centre, 7.0, TOKEN);
            scene.text((centre.0, 60.0), Anchor::Middle, &label, Rgb::BLACK);
            left += width;
        }
        with_note(scene, cut_note(self.0.len(), "stars"))
    }
}

impl FromStr for CutthroatStars {
    type Err = Error;

    fn from_str(text: &str) -> Result<CutthroatStars> {
        parse_sizes(text).map(CutthroatStars::new)
    }
}

impl fmt::Display for CutthroatStars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0, ", "))
    }
}

by_text!(CutthroatStars);
super::sizes::outcome_and_value!(CutthroatStars);
