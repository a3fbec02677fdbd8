//! Octal games, and Grundy's game.

mod cache;
mod colouring;
mod recurrence;
mod rules;
mod scanner;
mod shared;
mod speculation;
mod splits;
mod values;
mod window;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use cache::ValueCache;
use cgt_core::text::Cursor;
use cgt_core::{Budget, Error, ErrorKind, Meter, Result, whole_number};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use rules::{LEAVE_TWO, Rules, may_leave_unsplit};
use shared::Shared;

use crate::heap::{heaps, unproved};
use crate::sequence::{Period, Sequence, check_terms};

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
/// quadratic time if not. With few rare values, up to four threads share the work; see
/// [`Budget::threads`]. Values take two bytes a heap, are shared by clones, and are kept when
/// the budget is spent. A call never waits for one on another thread: it computes its own values.
/// Many codes have no known period, so give a search a time limit.
#[derive(Clone)]
pub struct OctalGame(Arc<Shared>);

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
        OctalGame::with_rules(Rules::grundys_game())
    }

    /// Reads a code from the middle of a text, as [`str::parse`] reads a whole one.
    ///
    /// # Errors
    /// There is no code, or it has more than 1,000 digits.
    pub fn read(cursor: &mut Cursor) -> Result<OctalGame> {
        Rules::read(cursor).map(OctalGame::with_rules)
    }

    fn with_rules(rules: Rules) -> OctalGame {
        OctalGame(Arc::new(Shared::new(rules)))
    }

    /// The Grundy values of the first `count` heaps.
    ///
    /// # Errors
    /// The budget is spent, `count` is over 2·10⁹, or a value is over 65,535.
    pub fn values(&self, count: usize, budget: &Budget) -> Result<Vec<u32>> {
        let meter = &mut heaps(budget);
        let mut values = Vec::new();
        meter.reserve_for(&mut values, check_terms(count)?)?;
        let cache = self.0.covering(count as u64, meter)?;
        meter.extend(&mut values, (0..count).map(|heap| cache.get(heap as u64)))?;
        Ok(values)
    }

    /// The least preperiod and period, proved by the theorem of Guy and Smith, or by a window of
    /// values that recurs. If the rare values are few, only the first 2²⁴ values are kept.
    ///
    /// # Errors
    /// The budget is spent; nothing is proved within 2·10⁹ heaps, or 10¹² with a window; a value is over 65,535; or this is
    /// Grundy's game, which the theorem does not cover.
    pub fn period(&self, budget: &Budget) -> Result<Period> {
        self.check_has_code()?;
        self.0.period(&mut heaps(budget)).map_err(unproved)
    }

    fn check_has_code(&self) -> Result<()> {
        if self.0.rules.splits_unequally() {
            return Err(Error::new(ErrorKind::NotSettled, "no period of Grundy's game is known"));
        }
        Ok(())
    }

    /// All Grundy values: those of the preperiod, and one period.
    ///
    /// # Errors
    /// As [`OctalGame::period`].
    pub fn sequence(&self, budget: &Budget) -> Result<Sequence> {
        self.check_has_code()?;
        let budget = budget.clone().started();
        let (_, period) = self.0.periodic(&mut heaps(&budget)).map_err(unproved)?;
        Sequence::periodic(period, |count| self.values(count, &budget), &budget)
    }

    /// The Grundy value of a heap of any size, by the period or directly, whichever comes first.
    ///
    /// # Errors
    /// As [`OctalGame::period`], but Grundy's game may have a heap of up to 2·10⁹.
    pub fn value(&self, heap: &BigUint, budget: &Budget) -> Result<u32> {
        let (cache, heap) = self.cache_for(heap, &mut heaps(budget))?;
        Ok(cache.get(heap))
    }

    /// [`OctalGame::value`] for any integer type, with no budget.
    ///
    /// # Errors
    /// `heap` is negative, or as [`OctalGame::value`].
    pub fn grundy_value(&self, heap: impl TryInto<BigUint>) -> Result<u32> {
        self.value(&whole_number::checked(heap, "a heap")?, &Budget::new())
    }

    /// All moves on `heap`, lazily. The two orders of a split count as one.
    pub fn moves(&self, heap: &BigUint) -> impl Iterator<Item = OctalMove> {
        let rules = &self.0.rules;
        let digits = rules.digits().take_while(move |(taken, _)| *heap >= (*taken).into());
        digits.flat_map(move |(taken, digit)| {
            let left = heap - taken;
            let first = u8::from(!may_leave_unsplit(digit, left.is_zero()));
            let bound = left + u8::from(!rules.splits_unequally());
            std::iter::successors(Some(BigUint::from(first)), |part| Some(part + 1u8))
                .take_while(move |part| {
                    part.is_zero() || digit & LEAVE_TWO != 0 && part * 2u8 < bound
                })
                .map(move |split_off| OctalMove { taken, split_off })
        })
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
        let (cache, heap) = self.cache_for(heap, meter)?;
        let mut found = Vec::new();
        for (taken, parts) in self.removals(heap) {
            let (left, mut latest) = (heap - taken as u64, 0);
            for part in parts {
                meter.spend(1)?;
                // If a whole period of splits misses the target, so do all later splits.
                let is_exhausted =
                    |period: Period| part > latest.max(period.preperiod()) + period.period();
                if found.len() == most || cache.period().is_some_and(is_exhausted) {
                    break;
                }
                if cache.get(part) ^ cache.get(left - part) == target {
                    found.push(OctalMove { taken, split_off: part.into() });
                    latest = part;
                }
            }
        }
        Ok(found)
    }

    /// Each number of tokens that may be taken from `heap`, with the sizes of the smaller heap that
    /// may be split off the rest. Size 0 is the move that does not split.
    pub(crate) fn removals(&self, heap: u64) -> impl Iterator<Item = (usize, RangeInclusive<u64>)> {
        let rules = &self.0.rules;
        rules.digits().map_while(move |(taken, digit)| {
            let left = heap.checked_sub(taken as u64)?;
            let last = if digit & LEAVE_TWO != 0 { rules.last_split(left) } else { 0 };
            Some((taken, u64::from(!may_leave_unsplit(digit, left == 0))..=last))
        })
    }

    /// The most tokens that a move takes, or `None` for Grundy's game, which has no code.
    pub(crate) fn code_length(&self) -> Option<usize> {
        (!self.0.rules.splits_unequally()).then(|| self.0.rules.most_taken())
    }

    /// A cache that covers `heap`, and a `u64` heap with options of the same values.
    fn cache_for(&self, heap: &BigUint, meter: &mut Meter) -> Result<(Arc<ValueCache>, u64)> {
        const LARGE_HEAP: u64 = 1 << 62;
        if self.0.rules.splits_unequally() {
            check_terms(heap)?;
        }
        if let Some(heap) = heap.to_u64() {
            return Ok((self.0.covering(heap.saturating_add(1), meter)?, heap));
        }
        let (cache, period) = self.0.periodic(meter).map_err(unproved)?;
        Ok((cache, Period::new(LARGE_HEAP, period.period()).reduce(heap)))
    }
}

impl PartialEq for OctalGame {
    fn eq(&self, other: &OctalGame) -> bool {
        self.0.rules == other.0.rules
    }
}

impl Eq for OctalGame {}

impl Hash for OctalGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.rules.hash(state);
    }
}

/// Reads `0.137`, `.137`, `4.7` or `grundy`.
impl FromStr for OctalGame {
    type Err = Error;

    fn from_str(text: &str) -> Result<OctalGame> {
        Cursor::read_all(text, OctalGame::read)
    }
}

impl fmt::Display for OctalGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.rules.fmt(f)
    }
}

impl fmt::Debug for OctalGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
