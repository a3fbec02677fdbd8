//! One heap of a subtraction game.

use std::fmt;
use std::str::FromStr;

use cgt_core::{BigUint, Error, Meter, Parts, Result, whole_number};
use cgt_impartial::{ImpartialRuleset, NameImpartialMoves, Nimber, Partizan, SubtractionSet};

use super::sizes::{read_heap, shown_as_heaps};

/// A heap from which a move takes a number of tokens in a [`SubtractionSet`].
///
/// It parses and prints as `{2, 4, 7}, 10`. It may have any size: see [`SubtractionSet::value`].
///
/// ```
/// use cgt_games::prelude::*;
///
/// let heap: SubtractionHeap = "{2, 4, 7}, 1000000000000000000000000".parse()?;
/// assert_eq!(SpragueGrundy::new().winning_moves(&heap)?, [4, 7]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SubtractionHeap {
    set: SubtractionSet,
    size: BigUint,
}

impl SubtractionHeap {
    /// A heap of `size` tokens.
    ///
    /// # Panics
    /// If `size` is negative. An unsigned argument never panics.
    #[track_caller]
    pub fn new(set: SubtractionSet, size: impl TryInto<BigUint>) -> SubtractionHeap {
        SubtractionHeap { set, size: whole_number::expect(size, "a heap") }
    }

    /// The moves of the game.
    pub fn set(&self) -> &SubtractionSet {
        &self.set
    }

    /// The number of tokens.
    pub fn size(&self) -> &BigUint {
        &self.size
    }

    fn sizes(&self) -> &[BigUint] {
        std::slice::from_ref(&self.size)
    }
}

impl ImpartialRuleset for SubtractionHeap {
    /// How many tokens are taken.
    type Move = u64;
    crate::support::public_ruleset!(Partizan<Self>);

    fn moves(&self) -> impl Iterator<Item = u64> {
        self.set.moves_on(&self.size).iter().copied()
    }

    fn play(&self, taken: &u64, parts: &mut Parts<SubtractionHeap>) {
        parts.push(SubtractionHeap::new(self.set.clone(), &self.size - taken));
    }

    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Nimber>> {
        Ok(Some(self.set.value(&self.size, meter.budget())?.into()))
    }

    fn moves_to(&self, target: &Nimber, meter: &mut Meter) -> Result<Option<Vec<u64>>> {
        let Ok(target) = target.size().try_into() else { return Ok(Some(Vec::new())) };
        self.set.moves_to(&self.size, target, meter.budget()).map(Some)
    }
}

impl NameImpartialMoves for SubtractionHeap {
    fn name_move(&self, taken: &u64) -> String {
        format!("take {taken}")
    }
}

impl FromStr for SubtractionHeap {
    type Err = Error;

    fn from_str(text: &str) -> Result<SubtractionHeap> {
        read_heap(text, SubtractionSet::read).map(|(set, size)| SubtractionHeap { set, size })
    }
}

impl fmt::Display for SubtractionHeap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.set, self.size)
    }
}

shown_as_heaps!(SubtractionHeap, SubtractionHeap::sizes);
