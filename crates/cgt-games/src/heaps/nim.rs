//! Nim.

use std::fmt;
use std::str::FromStr;

use cgt_core::{BigUint, Error, Meter, Parts, Result};
use cgt_impartial::{ImpartialRuleset, NameImpartialMoves, Nimber, Partizan};

use super::sizes::{can_take, parse_sizes, shown_as_heaps, up_to};
use crate::support::notation::joined;
use crate::support::whole_numbers;

/// Nim: take any number of tokens from one heap. Its value is the nim sum of the heaps (Bouton).
///
/// It parses and prints as `3, 5, 7`. Heaps have any size, and keep their place when they are empty.
///
/// ```
/// use cgt_games::prelude::*;
///
/// let nim = Nim::new([3, 4, 5]);
/// let moves = SpragueGrundy::new().winning_moves(&nim)?;
/// assert_eq!(nim.name_move(&moves[0]), "take 2 from heap 0");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Nim(Vec<BigUint>);

/// A move in [`Nim`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NimMove {
    /// The index of the heap, from 0.
    pub heap: usize,
    /// How many tokens are taken.
    pub taken: BigUint,
}

impl Nim {
    /// Heaps of these sizes.
    ///
    /// # Panics
    /// If a size is negative. An unsigned argument never panics.
    #[track_caller]
    pub fn new(heaps: impl IntoIterator<Item = impl TryInto<BigUint>>) -> Nim {
        Nim(whole_numbers(heaps, "a heap"))
    }

    /// The sizes of the heaps.
    pub fn heaps(&self) -> &[BigUint] {
        &self.0
    }

    fn nim_sum(&self) -> BigUint {
        self.0.iter().fold(BigUint::ZERO, |sum, heap| sum ^ heap)
    }
}

impl ImpartialRuleset for Nim {
    type Move = NimMove;
    crate::support::public_ruleset!(Partizan<Self>);

    fn moves(&self) -> impl Iterator<Item = NimMove> {
        self.0
            .iter()
            .enumerate()
            .flat_map(|(heap, size)| up_to(size).map(move |taken| NimMove { heap, taken }))
    }

    fn play(&self, mv: &NimMove, parts: &mut Parts<Nim>) {
        let mut after = self.clone();
        after.0[mv.heap] -= &mv.taken;
        parts.push(after);
    }

    fn allows_move(&self, mv: &NimMove, _: &mut Meter) -> Result<bool> {
        Ok(self.0.get(mv.heap).is_some_and(|size| can_take(&mv.taken, size)))
    }

    fn split_tree(self, parts: &mut Parts<Nim>) {
        self.0.into_iter().for_each(|heap| parts.push(Nim(vec![heap])));
    }

    /// The closed form is faster on all heaps at once.
    fn split(self, parts: &mut Parts<Nim>) {
        parts.push(self);
    }

    fn closed_form(&self, _: &mut Meter) -> Result<Option<Nimber>> {
        Ok(Some(self.nim_sum().into()))
    }

    fn moves_to(&self, target: &Nimber, meter: &mut Meter) -> Result<Option<Vec<NimMove>>> {
        let (change, mut moves) = (self.nim_sum() ^ target.size(), Vec::new());
        for (heap, size) in self.0.iter().enumerate() {
            meter.spend(1)?;
            // The heap shrinks if and only if it has the highest bit of the change.
            if change.bits().checked_sub(1).is_some_and(|highest| size.bit(highest)) {
                moves.push(NimMove { heap, taken: size - (size ^ &change) });
            }
        }
        Ok(Some(moves))
    }
}

impl NameImpartialMoves for Nim {
    fn name_move(&self, mv: &NimMove) -> String {
        format!("take {} from heap {}", mv.taken, mv.heap)
    }
}

impl FromStr for Nim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Nim> {
        parse_sizes(text).map(Nim)
    }
}

impl fmt::Display for Nim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0, ", "))
    }
}

shown_as_heaps!(Nim, Nim::heaps);
