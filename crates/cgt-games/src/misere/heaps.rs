//! The theorems by which heaps may have any size under misère play.
//!
//! - **Nim** (Bouton) is won by the second player if the nim sum is 0, or 1 once no heap exceeds 1.
//!   A tame game plays as a Nim position of its genus (Conway).
//! - **A subtraction heap** equals the Nim heap of its Grundy value (Ferguson). That holds beside
//!   any dicot, as 0 is its only end.
//! - **A remote heap.** Who wins `*n + X` is the same for all `n >= birthday(X) + 2`. By induction,
//!   a move in `X` wins for all `n` from one less than that, or for none. From there a win stays a
//!   win as `n` grows, and after one more step no new move to a smaller heap wins.

use std::iter::{once, successors};
use std::ops::Range;

use cgt_core::misere::{Candidate, GameTree, Theorems, Universe, Verdict};
use cgt_core::{BigUint, Budget, Meter, Player, Result, Sum};
use cgt_impartial::misere::ImpartialValue;
use cgt_impartial::{ImpartialRuleset, Partizan};

use super::octal::OctalTheorems;
use crate::heaps::{Nim, NimMove, SubtractionHeap};

/// Beside other games, heaps up to these sizes are searched: the theorems need the whole tree of the
/// rest, and a search needs only a part of it.
const SMALL_NIM_HEAP: u32 = 32;
const SMALL_SUBTRACTION_HEAP: u32 = 256;

#[derive(Default)]
pub(super) struct HeapTheorems {
    octal: OctalTheorems,
    /// That of the last question, as the next is often about the same parts.
    beside: Option<Beside>,
}

/// The parts that stand beside Nim and subtraction heaps.
struct Beside {
    parts: Sum,
    tree: GameTree,
    is_dicot: bool,
    tame: Option<Tame>,
}

impl Beside {
    fn of(parts: Sum, budget: &Budget) -> Result<Beside> {
        let tree = GameTree::of(&parts, budget)?;
        let (is_dicot, tame) = (Universe::Dicot.contains(&tree, budget)?, tame(&tree, budget)?);
        Ok(Beside { parts, tree, is_dicot, tame })
    }
}

/// The position in a sum of one part. Exchanging the players does not change it.
pub(super) fn impartial<P: ImpartialRuleset>(part: &Sum) -> Option<P> {
    let get = |part: &Sum| part.get::<Partizan<P>>(0).map(|position| position.0.clone());
    get(part).or_else(|| get(&-part))
}

pub(super) fn parts(sum: &Sum) -> impl Iterator<Item = Sum> {
    (0..sum.len()).filter_map(|index| sum.component(index))
}

/// A sum, with its heaps set apart.
#[derive(Default)]
struct Sorted {
    nim: Vec<BigUint>,
    subtraction: Vec<SubtractionHeap>,
    others: Sum,
}

/// A tame game: its Grundy value, and whether it plays as heaps of at most 1.
#[derive(Clone)]
struct Tame {
    value: BigUint,
    is_fickle: bool,
}

impl Tame {
    fn with_heap(self, heap: &BigUint) -> Tame {
        Tame { value: self.value ^ heap, is_fickle: self.is_fickle && heap.bits() <= 1 }
    }

    fn is_first_player_win(&self) -> bool {
        self.value != BigUint::from(self.is_fickle)
    }
}

/// What the theorems make of a sum.
enum Reduced {
    Tame(Tame),
    /// A sum with the same outcome beside any Nim heap: these Nim heaps, and other parts with that
    /// total birthday at most.
    Wild {
        nim: Vec<BigUint>,
        others: Sum,
        birthday: BigUint,
    },
}

impl Sorted {
    fn of(sum: &Sum, meter: &mut Meter) -> Result<Sorted> {
        let mut sorted = Sorted::default();
        for part in parts(sum) {
            meter.spend(4)?;
            if let Some(nim) = impartial::<Nim>(&part) {
                sorted.nim.extend_from_slice(nim.heaps());
            } else if let Some(heap) = impartial(&part) {
                sorted.subtraction.push(heap);
            } else {
                sorted.others.push(part);
            }
        }
        Ok(sorted)
    }

    fn has_large_heap(&self) -> bool {
        self.nim.iter().any(is_large)
            || self.subtraction.iter().any(|heap| *heap.size() > SMALL_SUBTRACTION_HEAP.into())
    }
}

fn is_large(nim_heap: &BigUint) -> bool {
    *nim_heap > SMALL_NIM_HEAP.into()
}

/// The size from which all Nim heaps play alike beside these heaps and a game of that birthday.
fn remote_size(nim: &[BigUint], birthday: BigUint) -> BigUint {
    nim.iter().sum::<BigUint>() + birthday + 2u8
}

impl HeapTheorems {
    fn reduce(&mut self, sorted: Sorted, meter: &mut Meter) -> Result<Reduced> {
        let Sorted { mut nim, subtraction, others } = sorted;
        let Beside { tree, is_dicot, tame, .. } = match &mut self.beside {
            Some(beside) if beside.parts == others => beside,
            last => last.insert(Beside::of(others, meter.budget())?),
        };
        let (mut birthday, mut others) = (BigUint::from(tree.birthday()), Sum::of(tree.clone()));
        for heap in subtraction {
            meter.spend(64)?;
            if *is_dicot {
                nim.push(heap.set().value(heap.size(), meter.budget())?.into());
            } else {
                birthday += heap.size();
                others.push(Partizan(heap));
            }
        }
        Ok(match tame.clone() {
            Some(tame) => Reduced::Tame(nim.iter().fold(tame, Tame::with_heap)),
            None => Reduced::Wild { nim, others, birthday },
        })
    }

    /// The moves in the Nim heap at `heap` that may win beside `rest`, unless they are too many.
    fn nim_candidates(
        &mut self,
        (heap, size): (usize, &BigUint),
        rest: &Sum,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Candidate>>> {
        let taking = |range: Range<BigUint>| {
            let counts = successors(Some(range.start), |taken| Some(taken + 1u8));
            let counts = counts.take_while(move |taken| *taken < range.end);
            Candidate::new(counts.map(move |taken| NimMove { heap, taken }))
        };
        let leaving = |left: BigUint| taking(size - &left..size - left + 1u8);
        let sorted = Sorted::of(rest, meter)?;
        let remote = if !is_large(size) && !sorted.others.is_empty() {
            size.clone()
        } else {
            match self.reduce(sorted, meter)? {
                Reduced::Tame(Tame { value, is_fickle }) => {
                    let left = Some(value ^ BigUint::from(is_fickle)).filter(|left| left < size);
                    return Ok(Some(left.map(leaving).into_iter().collect()));
                }
                Reduced::Wild { nim, birthday, .. } => {
                    remote_size(&nim, birthday).min(size.clone())
                }
            }
        };
        let to_remote = taking(1u8.into()..size - &remote + 1u8);
        let to_near = u16::try_from(remote).ok().map(|end| (0..end).rev().map(BigUint::from));
        Ok(to_near.map(|lefts| once(to_remote).chain(lefts.map(leaving)).collect()))
    }
}

fn tame(tree: &GameTree, budget: &Budget) -> Result<Option<Tame>> {
    if !tree.is_impartial() {
        return Ok(None);
    }
    let value = ImpartialValue::from_tree(tree, budget)?;
    let genus = value.genus(budget)?;
    let is_fickle = genus.misere_value(0) != genus.grundy_value();
    Ok(value.is_tame(budget)?.then(|| Tame { value: genus.grundy_value().into(), is_fickle }))
}

impl Theorems for HeapTheorems {
    fn apply(&mut self, sum: Sum, _: Player, meter: &mut Meter) -> Result<Verdict> {
        if let Some(wins) = self.octal.wins(&sum, meter)? {
            return Ok(Verdict::Wins(wins));
        }
        let sorted = Sorted::of(&sum, meter)?;
        if !sorted.others.is_empty() && !sorted.has_large_heap() {
            return Ok(Verdict::Search(sum));
        }
        Ok(match self.reduce(sorted, meter)? {
            Reduced::Tame(tame) => Verdict::Wins(tame.is_first_player_win()),
            Reduced::Wild { mut nim, others, birthday } => {
                nim.sort_unstable();
                if let Some(largest) = nim.pop() {
                    nim.push(largest.min(remote_size(&nim, birthday)));
                }
                Verdict::Search(others.with(Partizan(Nim::new(nim))))
            }
        })
    }

    fn candidates(
        &mut self,
        part: &Sum,
        rest: &Sum,
        _: Player,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Candidate>>> {
        let Some(nim) = impartial::<Nim>(part) else {
            return Ok(self.octal.winning_moves(part, rest, meter)?.map(|moves| vec![moves]));
        };
        let mut moves = Vec::new();
        for (heap, size) in nim.heaps().iter().enumerate() {
            let others = nim.heaps()[..heap].iter().chain(&nim.heaps()[heap + 1..]);
            let rest = rest.clone().with(Partizan(Nim::new(others.cloned())));
            let Some(more) = self.nim_candidates((heap, size), &rest, meter)? else {
                return Ok(None);
            };
            moves.extend(more);
        }
        Ok(Some(moves))
    }
}
