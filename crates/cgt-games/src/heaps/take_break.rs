//! One heap of a game that is given by a break code.

use std::fmt;
use std::str::FromStr;

use cgt_core::{BigUint, Error, Meter, Parts, Result, whole_number};
use cgt_impartial::heap::BreakGame;
use cgt_impartial::{ImpartialRuleset, NameImpartialMoves, Nimber, Partizan};

use super::function::name_by_heaps_left;
use super::sizes::{read_heap, shown_as_heaps};

/// The most moves to one value that are listed.
const MAX_LISTED: usize = 1_000_000;

/// A heap of a [`BreakGame`]. It parses and prints as `0.3F, 10`. A move is the ascending list of the
/// heaps that it leaves.
///
/// It may have any size once a period is proved. To list over 1,000,000 winning moves is an error,
/// unless [`Budget::moves_per_value`](cgt_core::Budget::moves_per_value) asks for fewer.
///
/// ```
/// use cgt_games::heap::BreakHeap;
///
/// let heap: BreakHeap = "0.8, 3000000000000000000001".parse()?;
/// assert_eq!(heap.value()?.to_string(), "*1000000000000000000000");
/// # Ok::<(), cgt_games::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BreakHeap {
    game: BreakGame,
    size: BigUint,
}

impl BreakHeap {
    /// A heap of `size` tokens.
    ///
    /// # Panics
    /// If `size` is negative. An unsigned argument never panics.
    #[track_caller]
    pub fn new(game: BreakGame, size: impl TryInto<BigUint>) -> BreakHeap {
        BreakHeap { game, size: whole_number::expect(size, "a heap") }
    }

    /// The rules.
    pub fn game(&self) -> &BreakGame {
        &self.game
    }

    /// The number of tokens.
    pub fn size(&self) -> &BigUint {
        &self.size
    }

    fn sizes(&self) -> &[BigUint] {
        std::slice::from_ref(&self.size)
    }
}

impl ImpartialRuleset for BreakHeap {
    type Move = Vec<BigUint>;
    crate::support::public_ruleset!(Partizan<Self>);

    fn moves(&self) -> impl Iterator<Item = Vec<BigUint>> {
        self.game.moves(&self.size)
    }

    fn play(&self, left: &Vec<BigUint>, parts: &mut Parts<BreakHeap>) {
        left.iter().for_each(|size| parts.push(BreakHeap::new(self.game.clone(), size.clone())));
    }

    fn allows_move(&self, left: &Vec<BigUint>, _: &mut Meter) -> Result<bool> {
        Ok(self.game.allows_move(&self.size, left))
    }

    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Nimber>> {
        self.game.value(&self.size, meter.budget()).map(Some)
    }

    fn moves_to(&self, target: &Nimber, meter: &mut Meter) -> Result<Option<Vec<Vec<BigUint>>>> {
        let find = |most| self.game.moves_to(&self.size, target, most, meter.budget());
        first_moves(meter.moves_per_value(), find).map(Some)
    }
}

/// The moves that `find` gives for the count that was `asked`, or all of them if they are not too many.
pub(super) fn first_moves<M>(
    asked: Option<usize>,
    find: impl FnOnce(usize) -> Result<Vec<M>>,
) -> Result<Vec<M>> {
    let moves = find(asked.map_or(MAX_LISTED + 1, |count| count.min(MAX_LISTED)))?;
    if moves.len() > MAX_LISTED {
        return Err(Error::too_large(format_args!(
            "the heap has over {MAX_LISTED} moves to one value; `Budget::moves_per_value` gives the first"
        )));
    }
    Ok(moves)
}

impl NameImpartialMoves for BreakHeap {
    fn name_move(&self, left: &Vec<BigUint>) -> String {
        match &self.size - left.iter().sum::<BigUint>() {
            taken if left.len() < 2 => format!("take {taken}"),
            taken if taken == BigUint::ZERO => name_by_heaps_left(left),
            taken => format!("take {taken} and {}", name_by_heaps_left(left)),
        }
    }
}

impl FromStr for BreakHeap {
    type Err = Error;

    fn from_str(text: &str) -> Result<BreakHeap> {
        read_heap(text, BreakGame::read).map(|(game, size)| BreakHeap { game, size })
    }
}

impl fmt::Display for BreakHeap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.game, self.size)
    }
}

shown_as_heaps!(BreakHeap, BreakHeap::sizes);
