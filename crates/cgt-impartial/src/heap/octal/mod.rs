//! Octal games, and Grundy's game.

mod colouring;
mod guy_smith;
mod rules;
mod splits;
mod values;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::{Arc, Mutex, MutexGuard};

use cgt_core::text::Cursor;
use cgt_core::{Budget, Error, ErrorKind, Meter, Result};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use rules::{LEAVE_NONE, LEAVE_ONE, LEAVE_TWO, Rules};
use values::Table;

use crate::heap::{heaps, unproved};
use crate::room;
use crate::sequence::{Period, Sequence};

/// A game of taking from a heap and breaking it, given by its octal code.
///
/// In `0.d₁d₂d₃…`, digit `k` says how `k` tokens may be taken: its bits 1, 2 and 4 allow leaving no,
/// one and two heaps. A leading `4.` allows splitting a heap with none taken. Kayles is `0.77`.
///
/// ```
/// use cgt_core::Budget;
/// use cgt_impartial::OctalGame;
///
/// let kayles: OctalGame = "0.77".parse()?;
/// assert_eq!(kayles.values(6, &Budget::new())?, [0, 1, 2, 3, 1, 4]);
/// assert_eq!(kayles.period(&Budget::new())?.to_string(), "[71, 12]");
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Cost
/// Values come by the sparse-space method: in linear time if the game has few rare values, and in
/// quadratic time if not. They take two bytes a heap, are shared by clones, and outlast a spent
/// budget. Many codes have no known period, so give a search a time limit.
#[derive(Clone)]
pub struct OctalGame(Arc<(Rules, Mutex<Table>)>);

/// A move in an [`OctalGame`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct OctalMove {
    /// How many tokens are taken.
    pub taken: usize,
    /// The size of the smaller of the two heaps that are left, or 0 if the heap is not split.
    pub split_off: BigUint,
}

impl OctalGame {
    /// Grundy's game: split a heap into two of different sizes.
    ///
    /// It has no octal code, but the same method finds its values. It prints as `grundy`.
    pub fn grundys_game() -> OctalGame {
        OctalGame::new(Rules::grundys_game())
    }

    /// Reads a code from the middle of a text, as [`str::parse`] reads a whole one.
    ///
    /// # Errors
    /// There is no code, or it has more than 1,000 digits.
    pub fn read(cursor: &mut Cursor) -> Result<OctalGame> {
        Rules::read(cursor).map(OctalGame::new)
    }

    fn new(rules: Rules) -> OctalGame {
        let table = Table::new(rules.clone());
        OctalGame(Arc::new((rules, Mutex::new(table))))
    }

    /// The Grundy values of the first `count` heaps.
    ///
    /// # Errors
    /// The budget is spent, `count` is over 2·10⁹, or a value is over 65,535.
    pub fn values(&self, count: usize, budget: &Budget) -> Result<Vec<u32>> {
        let (meter, mut table) = (&mut heaps(budget), self.table());
        let mut values = room::with_capacity(room::check_terms(count)?, meter)?;
        table.reach(count as u64, meter)?;
        room::extend(&mut values, (0..count).map(|heap| table.get(heap as u64)), meter)?;
        Ok(values)
    }

    /// The least preperiod and period, proved by the theorem of Guy and Smith.
    ///
    /// # Errors
    /// The budget is spent; nothing is proved within 2·10⁹ heaps; a value is over 65,535; or this is
    /// Grundy's game, which the theorem does not cover.
    pub fn period(&self, budget: &Budget) -> Result<Period> {
        if self.0.0.splits_unequally() {
            return Err(Error::new(ErrorKind::NotSettled, "no period of Grundy's game is known"));
        }
        self.table().prove_period(&mut heaps(budget)).map_err(unproved)
    }

    /// All Grundy values: those of the preperiod, and one period.
    ///
    /// # Errors
    /// As [`OctalGame::period`].
    pub fn sequence(&self, budget: &Budget) -> Result<Sequence> {
        let budget = budget.clone().started();
        Sequence::periodic(self.period(&budget)?, |count| self.values(count, &budget), &budget)
    }

    /// The Grundy value of a heap of any size, by the period or directly, whichever comes first.
    ///
    /// # Errors
    /// As [`OctalGame::period`], but Grundy's game may have a heap of up to 2·10⁹.
    pub fn value(&self, heap: &BigUint, budget: &Budget) -> Result<u32> {
        let (table, heap) = self.table_for(heap, &mut heaps(budget))?;
        Ok(table.get(heap))
    }

    /// All moves on `heap`, lazily. The two orders of a split count as one.
    pub fn moves(&self, heap: &BigUint) -> impl Iterator<Item = OctalMove> {
        let rules = &self.0.0;
        rules.digits().take_while(move |(taken, _)| *heap >= (*taken).into()).flat_map(
            move |(taken, digit)| {
                let left = heap - taken;
                let whole = digit & if left.is_zero() { LEAVE_NONE } else { LEAVE_ONE } != 0;
                let bound = left + u8::from(!rules.splits_unequally());
                let parts =
                    std::iter::successors(Some(BigUint::from(1u8)), |part| Some(part + 1u8));
                let splits =
                    parts.take_while(move |part| digit & LEAVE_TWO != 0 && part * 2u8 < bound);
                whole
                    .then_some(BigUint::ZERO)
                    .into_iter()
                    .chain(splits)
                    .map(move |split_off| OctalMove { taken, split_off })
            },
        )
    }

    /// The first `most` of the [moves](OctalGame::moves) from `heap` to the value `target`. Those to
    /// 0 are the winning moves.
    ///
    /// # Errors
    /// As [`OctalGame::value`].
    pub fn moves_to(
        &self,
        heap: &BigUint,
        target: u32,
        most: usize,
        budget: &Budget,
    ) -> Result<Vec<OctalMove>> {
        let meter = &mut heaps(budget);
        let (table, heap) = self.table_for(heap, meter)?;
        let (rules, mut found) = (&self.0.0, Vec::new());
        for (taken, digit) in rules.digits() {
            let Some(left) = heap.checked_sub(taken as u64) else { break };
            let whole = digit & if left == 0 { LEAVE_NONE } else { LEAVE_ONE } != 0;
            let last = if digit & LEAVE_TWO != 0 { rules.last_split(left) } else { 0 };
            let mut latest = 0;
            for part in u64::from(!whole)..=last {
                meter.spend(1)?;
                // What a whole period of splits does not reach, no later one does.
                let is_futile =
                    |period: Period| part > latest.max(period.preperiod()) + period.period();
                if found.len() == most || table.period().is_some_and(is_futile) {
                    break;
                }
                if table.get(part) ^ table.get(left - part) == target {
                    found.push(OctalMove { taken, split_off: part.into() });
                    latest = part;
                }
            }
        }
        Ok(found)
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        // Only a progress callback can panic under the lock, and the table is whole when that runs.
        self.0.1.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    /// A table that knows all heaps up to `heap`, and a heap that fits a word and plays the same.
    fn table_for(&self, heap: &BigUint, meter: &mut Meter) -> Result<(MutexGuard<'_, Table>, u64)> {
        const FAR: u64 = 1 << 62;
        let mut table = self.table();
        if self.0.0.splits_unequally() {
            room::check_terms(heap)?;
        }
        if let Some(heap) = heap.to_u64() {
            return table.reach(heap.saturating_add(1), meter).map(|()| (table, heap));
        }
        let period = table.prove_period(meter).map_err(unproved)?.period();
        Ok((table, Period::new(FAR, period).reduce(heap)))
    }
}

impl PartialEq for OctalGame {
    fn eq(&self, other: &OctalGame) -> bool {
        self.0.0 == other.0.0
    }
}

impl Eq for OctalGame {}

impl Hash for OctalGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.0.hash(state);
    }
}

/// Reads `0.137`, `.137`, `4.7` or `grundy`.
impl FromStr for OctalGame {
    type Err = Error;

    fn from_str(text: &str) -> Result<OctalGame> {
        crate::text::whole(text, OctalGame::read)
    }
}

impl fmt::Display for OctalGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.0.fmt(f)
    }
}

impl fmt::Debug for OctalGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
