//! The transposition tables of the search for who wins.
//!
//! Most states have one part. These have a table of their own, whose keys are half the size and
//! leave out the number: if Left wins `G + x` moving first, she wins `G + y` for every `y >= x`.

use super::state::State;
use super::tables::Tables;
use crate::table::{Entry, Packed, Table, hash};
use crate::value::store::Shape;
use crate::{Meter, Player, Result, Ruleset};

/// A state of one part, less its number.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Single<P> {
    position: P,
    shape: Shape,
    left: Player,
}

/// The greatest number with which Left is known to lose, and the least with which she is known to
/// win, as the words of inline offsets.
#[derive(Clone, Copy)]
struct Thresholds {
    loses: i32,
    wins: i32,
}

impl Thresholds {
    const UNKNOWN: Thresholds = Thresholds { loses: i32::MIN, wins: i32::MAX };
}

#[allow(unsafe_code)]
impl Packed for Thresholds {
    /// The high half is even, so the word is small enough.
    #[inline]
    fn pack(self) -> u64 {
        u64::from(self.loses as u32) << 32 | u64::from(self.wins as u32)
    }

    #[inline]
    unsafe fn unpack(word: u64) -> Thresholds {
        Thresholds { loses: (word >> 32) as i32, wins: word as i32 }
    }
}

/// Whether Left wins each state that has been searched.
pub(super) struct Results<P> {
    singles: Table<Single<P>, Thresholds>,
    sums: Table<State<P>, bool>,
}

/// The key and the number of a state that belongs in the table of single parts.
#[inline]
fn single<P: Ruleset>(state: &State<P>) -> Option<(Single<P>, i32)> {
    let ([part], Some(number)) = (&state.parts[..], state.value.offset.as_inline()) else {
        return None;
    };
    let (position, shape) = (part.position.clone(), state.value.shape);
    Some((Single { position, shape, left: part.left() }, number))
}

impl<P: Ruleset> Results<P> {
    pub(super) fn new(tables: &Tables) -> Result<Results<P>> {
        Ok(Results { singles: tables.view()?, sums: tables.view()? })
    }

    /// The hash that the other methods need. It also prefetches the slot.
    #[inline]
    pub(super) fn locate(&self, state: &State<P>) -> u64 {
        let Some((key, _)) = single(state) else {
            let hash = hash(state);
            self.sums.prefetch(hash);
            return hash;
        };
        let hash = hash(&key);
        self.singles.prefetch(hash);
        hash
    }

    #[inline(never)]
    pub(super) fn get(&self, hash: u64, state: &State<P>) -> Entry<bool> {
        let Some((key, number)) = single(state) else { return self.sums.get(hash, state) };
        match self.singles.get(hash, &key) {
            Entry::Known(known) if number <= known.loses => Entry::Known(false),
            Entry::Known(known) if number >= known.wins => Entry::Known(true),
            Entry::Pending => Entry::Pending,
            _ => Entry::Missing,
        }
    }

    pub(super) fn mark_pending(
        &mut self,
        hash: u64,
        state: &State<P>,
        meter: &mut Meter,
    ) -> Result<()> {
        match single(state) {
            Some((key, _)) => self.singles.mark_pending(hash, &key, meter),
            None => self.sums.mark_pending(hash, state, meter),
        }
    }

    pub(super) fn insert(
        &mut self,
        hash: u64,
        state: &State<P>,
        wins: bool,
        cost: u64,
        meter: &mut Meter,
    ) -> Result<()> {
        let Some((key, number)) = single(state) else {
            return self.sums.insert(hash, state, wins, cost, meter);
        };
        let mut known = match self.singles.get(hash, &key) {
            Entry::Known(known) => known,
            _ => Thresholds::UNKNOWN,
        };
        match wins {
            true => known.wins = known.wins.min(number),
            false => known.loses = known.loses.max(number),
        }
        self.singles.insert(hash, &key, known, cost, meter)
    }
}
