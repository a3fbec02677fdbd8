//! One heap of a game that is given as a function.

use std::fmt;

use cgt_core::picture::Scene;
use cgt_core::{Budget, Draw, Meter, Parts, Result};
use cgt_impartial::heap::HeapGame;
use cgt_impartial::{ImpartialRuleset, NameImpartialMoves, Nimber, Partizan};

use super::sizes::{outcome_and_value, rows_as_scene, rows_as_text};
use crate::support::notation::joined;

/// A heap of a [`HeapGame`]. A move is the list of the heaps that it leaves.
///
/// It prints as `"Lasker's Nim", 10`. Text cannot hold a function, so to save a position, save its
/// size.
///
/// ```
/// use cgt_games::heap::{Heap, HeapGame};
/// use cgt_games::prelude::*;
///
/// let halves = HeapGame::new("take at most half", |n, options| {
///     (1..=n / 2).for_each(|taken| options.push([n - taken]));
/// });
/// let heap = Heap::new(&halves, 10, &Budget::new())?;
/// assert_eq!(heap.value()?.to_string(), "*5");
/// assert_eq!(SpragueGrundy::new().winning_moves(&heap)?, [[7]]);
/// # Ok::<(), Error>(())
/// ```
///
/// # Panics
/// Listing its moves panics if the game's function now fails on a size for which it succeeded.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Heap {
    game: HeapGame,
    size: usize,
}

impl Heap {
    /// A heap of `size` tokens. This computes the values up to `size`, so that a fault of the
    /// game's function shows here and not during play.
    ///
    /// # Errors
    /// As [`HeapGame::value`].
    pub fn new(game: &HeapGame, size: usize, budget: &Budget) -> Result<Heap> {
        game.value(size, budget).map(|_| Heap { game: game.clone(), size })
    }

    /// The rules.
    pub fn game(&self) -> &HeapGame {
        &self.game
    }

    /// The number of tokens.
    pub fn size(&self) -> usize {
        self.size
    }
}

impl ImpartialRuleset for Heap {
    type Move = Vec<usize>;
    crate::support::public_ruleset!(Partizan<Self>);

    fn moves(&self) -> impl Iterator<Item = Vec<usize>> {
        let options = self.game.options(self.size, &Budget::new());
        options.unwrap_or_else(|error| panic!("{error}; the function succeeded before")).into_iter()
    }

    fn play(&self, left: &Vec<usize>, parts: &mut Parts<Heap>) {
        left.iter().for_each(|&size| parts.push(Heap { game: self.game.clone(), size }));
    }

    fn allows_move(&self, left: &Vec<usize>, meter: &mut Meter) -> Result<bool> {
        Ok(self.game.options(self.size, meter.budget())?.contains(left))
    }

    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Nimber>> {
        Ok(Some(self.game.value(self.size, meter.budget())?.into()))
    }

    fn moves_to(&self, target: &Nimber, meter: &mut Meter) -> Result<Option<Vec<Vec<usize>>>> {
        let Ok(target) = target.size().try_into() else { return Ok(Some(Vec::new())) };
        self.game.moves_to(self.size, target, meter.budget()).map(Some)
    }
}

impl NameImpartialMoves for Heap {
    fn name_move(&self, left: &Vec<usize>) -> String {
        name_by_heaps_left(left)
    }
}

/// `take all`, `leave 5` or `leave 1, 2 and 4`.
pub(super) fn name_by_heaps_left(left: &[impl fmt::Display]) -> String {
    match left {
        [] => "take all".into(),
        [only] => format!("leave {only}"),
        [rest @ .., last] => format!("leave {} and {last}", joined(rest, ", ")),
    }
}

impl Draw for Heap {
    fn to_text(&self) -> String {
        rows_as_text(&[self.size.into()], "", "o ")
    }

    fn scene(&self) -> Scene {
        rows_as_scene(&[self.size.into()])
    }
}

impl fmt::Display for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.game, self.size)
    }
}

impl fmt::Debug for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Heap({self})")
    }
}

outcome_and_value!(Heap);
