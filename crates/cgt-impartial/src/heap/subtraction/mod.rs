//! Subtraction games with finitely many moves.

mod checkpoints;
mod counts;
mod cycle;
#[cfg(test)]
mod naive;
mod planes;
mod recurrence;
mod runs;
pub(crate) mod short_moves;
mod stream;
mod text;

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use cgt_core::{Budget, Error, Meter, Result, whole_number};
use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;
use recurrence::Recurrence;

use crate::heap::{heaps, unproved};
use crate::sequence::{Period, Sequence, check_terms};

const MAX_MOVES: usize = SubtractionSet::MAX_MOVES;

/// The subtraction game in which a move takes from one heap a number of tokens in this set.
///
/// Its Grundy values are `g(n) = mex { g(n - s) : s in S, s <= n }`. They are eventually periodic,
/// and every period given here is proved: the last `max S` values decide all later ones, and the
/// search has found that such a window recurs.
///
/// ```
/// use cgt_core::{BigUint, Budget};
/// use cgt_impartial::SubtractionSet;
///
/// let (set, budget): (SubtractionSet, _) = ("{2, 4, 7}".parse()?, Budget::new());
/// assert_eq!(set.period(&budget)?.to_string(), "[8, 3]");
/// assert_eq!(set.sequence(&budget)?.to_string(), "0, 0, 1, 1, 2, 2, 0, 3, [1, 0, 2]");
/// assert_eq!(set.value(&BigUint::from(10u8).pow(100), &budget)?, 2);
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Cost
/// A search takes time in proportion to the preperiod plus the period, which can be astronomical
/// even for five moves small_heap 100. Memory is proportional to `max S`. Clones are cheap, and share the
/// period once it is found.
#[derive(Clone)]
pub struct SubtractionSet(Arc<Shared>);

struct Shared {
    moves: Box<[u64]>,
    /// Multiplying all moves by `d` repeats each value `d` times, so the kernels divide by the gcd.
    gcd: u64,
    /// The period of the set divided by its gcd.
    period: OnceLock<Period>,
}

impl SubtractionSet {
    /// The most moves in one set.
    pub const MAX_MOVES: usize = 2_000_000;

    /// The set of these moves. Their order and repeats do not matter.
    ///
    /// # Errors
    /// A move is 0, or there are more than 2,000,000.
    pub fn new(moves: impl IntoIterator<Item = u64>) -> Result<SubtractionSet> {
        let mut moves: Vec<u64> = moves.into_iter().take(MAX_MOVES + 1).collect();
        if moves.len() > MAX_MOVES {
            return Err(Error::too_large(format_args!("a set may have at most {MAX_MOVES} moves")));
        }
        moves.sort_unstable();
        moves.dedup();
        if moves.first() == Some(&0) {
            return Err(Error::invalid("a move must take at least 1 token, not 0"));
        }
        let gcd = moves.iter().fold(0, |gcd, mv| mv.gcd(&gcd)).max(1);
        let period = if moves.is_empty() { Period::new(0, 1).into() } else { OnceLock::new() };
        Ok(SubtractionSet(Arc::new(Shared { moves: moves.into(), gcd, period })))
    }

    /// The moves, in increasing order.
    pub fn moves(&self) -> &[u64] {
        &self.0.moves
    }

    /// The moves that can be made on `heap`.
    pub fn moves_on(&self, heap: &BigUint) -> &[u64] {
        self.moves_up_to(heap.to_u64().unwrap_or(u64::MAX))
    }

    /// The Grundy values of the first `count` heaps, in linear time.
    ///
    /// # Errors
    /// The budget is spent; `count` is over 2·10⁹; or a move below it is too long, as
    /// for [`SubtractionSet::period`].
    pub fn values(&self, count: usize, budget: &Budget) -> Result<Vec<u32>> {
        let (count, meter) = (check_terms(count)?, &mut heaps(budget));
        let set = SubtractionSet::new(self.moves_up_to(count as u64).iter().copied())?;
        let heaps = (0..count).map(|heap| heap as u64);
        match (set.moves(), set.gcd()) {
            ([], _) => meter.collect(heaps.map(|_| 0)),
            (_, 1) => set.recurrence().values(heaps, meter),
            (_, gcd) => set.recurrence().values(heaps.map(|heap| heap / gcd), meter),
        }
    }

    /// The least preperiod and period of the Grundy values.
    ///
    /// # Errors
    /// The budget is spent; preperiod plus period overflows `u64`; or a move is over 10⁹ times the gcd, and
    /// the values do not come in long runs.
    pub fn period(&self, budget: &Budget) -> Result<Period> {
        let period = match self.0.period.get() {
            Some(&period) => period,
            None => self.recurrence().period(true, &mut heaps(budget)).map_err(unproved)?,
        };
        self.0.period.get_or_init(|| period).scaled(self.0.gcd)
    }

    /// The least preperiod and period of the outcomes. This period divides that of the values.
    ///
    /// # Errors
    /// As [`SubtractionSet::period`].
    pub fn outcome_period(&self, budget: &Budget) -> Result<Period> {
        if self.moves().is_empty() {
            return self.period(budget);
        }
        let period = self.recurrence().outcomes().period(true, &mut heaps(budget));
        period.map_err(unproved)?.scaled(self.0.gcd)
    }

    /// All Grundy values: those of the preperiod, and one period.
    ///
    /// # Errors
    /// As [`SubtractionSet::period`] and [`SubtractionSet::values`].
    pub fn sequence(&self, budget: &Budget) -> Result<Sequence> {
        let budget = budget.clone().started();
        Sequence::periodic(self.period(&budget)?, |count| self.values(count, &budget), &budget)
    }

    /// The Grundy value of a heap of any size, by the period or directly, whichever comes first.
    ///
    /// # Errors
    /// As [`SubtractionSet::period`].
    pub fn value(&self, heap: &BigUint, budget: &Budget) -> Result<u32> {
        Ok(self.values_after(heap, &[0], &mut heaps(budget))?[0])
    }

    /// [`SubtractionSet::value`] for any integer type, with no budget.
    ///
    /// # Errors
    /// `heap` is negative, or as [`SubtractionSet::period`].
    pub fn grundy_value(&self, heap: impl TryInto<BigUint>) -> Result<u32> {
        self.value(&whole_number::checked(heap, "a heap")?, &Budget::new())
    }

    /// The moves from `heap` to a heap of the value `target`. Those to 0 are the winning moves.
    ///
    /// # Errors
    /// As [`SubtractionSet::period`].
    pub fn moves_to(&self, heap: &BigUint, target: u32, budget: &Budget) -> Result<Vec<u64>> {
        let moves = self.moves_on(heap);
        let options = moves.iter().zip(self.values_after(heap, moves, &mut heaps(budget))?);
        Ok(options.filter(|option| option.1 == target).map(|option| *option.0).collect())
    }

    /// The least period alone, which is cheaper than with its preperiod.
    pub(crate) fn period_length(&self, meter: &mut Meter) -> Result<u64> {
        let period = match self.0.period.get() {
            Some(period) => period.period(),
            None => self.recurrence().period(false, meter)?.period(),
        };
        Ok(Period::new(0, period).scaled(self.0.gcd)?.period())
    }

    pub(crate) fn gcd(&self) -> u64 {
        self.0.gcd
    }

    fn moves_up_to(&self, heap: u64) -> &[u64] {
        &self.moves()[..self.moves().partition_point(|&mv| mv <= heap)]
    }

    fn recurrence(&self) -> Recurrence {
        Recurrence::new(self.moves(), self.0.gcd)
    }

    /// The value of `heap - t` for each `t <= heap` in `taken`.
    fn values_after(&self, heap: &BigUint, taken: &[u64], meter: &mut Meter) -> Result<Vec<u32>> {
        let legal = self.moves_on(heap);
        if legal.len() < self.moves().len() {
            return SubtractionSet::new(legal.iter().copied())?.values_after(heap, taken, meter);
        }
        if legal.is_empty() {
            return Ok(vec![0; taken.len()]);
        }
        let (recurrence, gcd) = (self.recurrence(), self.0.gcd);
        let heap = heap / gcd;
        let small_heap = heap.to_u64().filter(|&heap| heap < u64::MAX / 4);
        let period = match (self.0.period.get(), small_heap) {
            (Some(&period), _) => Some(period),
            // For a heap of a few windows, direct computation is cheaper than a period search.
            (None, Some(heap))
                if heap < (legal[legal.len() - 1] / gcd).saturating_mul(16).max(1 << 14) =>
            {
                None
            }
            (None, Some(heap)) => recurrence.period_by(heap, meter)?,
            (None, None) => Some(recurrence.period(true, meter).map_err(unproved)?),
        };
        let period = period.map(|period| *self.0.period.get_or_init(|| period));
        let mut wanted = Vec::with_capacity(taken.len());
        for (at, taken) in taken.iter().map(|taken| taken / gcd).enumerate() {
            meter.spend(1 + heap.bits() / 1024)?;
            let direct = || small_heap.unwrap_or(0) - taken;
            wanted.push((period.map_or_else(direct, |period| period.reduce(&(&heap - taken))), at));
        }
        wanted.sort_unstable();
        let found = recurrence.values(wanted.iter().map(|wanted| wanted.0), meter)?;
        let mut values = vec![0; taken.len()];
        wanted.iter().zip(found).for_each(|(&(_, at), value)| values[at] = value);
        Ok(values)
    }
}

impl PartialEq for SubtractionSet {
    fn eq(&self, other: &SubtractionSet) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.moves() == other.moves()
    }
}

impl Eq for SubtractionSet {}

impl Hash for SubtractionSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // A position is hashed at every step of a search, so hash only a bounded part of the set.
        let moves = self.moves();
        (moves.len(), &moves[moves.len().saturating_sub(8)..]).hash(state);
    }
}
