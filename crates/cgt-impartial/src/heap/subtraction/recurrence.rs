//! The queries that the kernels answer, and the choice of a kernel.

use cgt_core::{Error, Meter, Result};

use super::counts::Counts;
use super::cycle::Cycle;
use super::planes::Planes;
use super::runs::Runs;
use super::stream::{Halt, Kernel, Stream};
use crate::sequence::Period;

/// The longest move for a kernel, after division by the gcd. One window then takes 500 MB or more.
const MAX_MOVE: u64 = 1_000_000_000;

/// The sequence `min(g(n), highest)` of a set that is not empty.
pub(super) struct Recurrence {
    moves: Vec<u64>,
    highest: usize,
}

/// A query that runs on whichever kernel suits the set.
trait Query {
    type Answer;

    fn on_kernel<K: Kernel>(&self, kernel: K, meter: &mut Meter) -> Result<Self::Answer, Halt>;

    fn on_runs(&self, runs: Runs, meter: &mut Meter) -> Result<Self::Answer, Halt>;
}

struct ValuesQuery<I>(I);

impl<I: ExactSizeIterator<Item = u64> + Clone> Query for ValuesQuery<I> {
    type Answer = Vec<u32>;

    fn on_kernel<K: Kernel>(&self, kernel: K, meter: &mut Meter) -> Result<Vec<u32>, Halt> {
        Stream::new(&kernel, meter)?.values(self.0.clone(), meter)
    }

    fn on_runs(&self, runs: Runs, meter: &mut Meter) -> Result<Vec<u32>, Halt> {
        runs.values(self.0.clone(), meter)
    }
}

struct PeriodQuery {
    last_heap: u64,
    wants_preperiod: bool,
}

impl Query for PeriodQuery {
    type Answer = Option<Period>;

    fn on_kernel<K: Kernel>(&self, kernel: K, meter: &mut Meter) -> Result<Self::Answer, Halt> {
        let Some(cycle) = Cycle::find(kernel, self.last_heap, meter)? else { return Ok(None) };
        let preperiod = if self.wants_preperiod { cycle.preperiod(meter)? } else { 0 };
        Ok(Some(Period::new(preperiod, cycle.period())))
    }

    fn on_runs(&self, runs: Runs, meter: &mut Meter) -> Result<Self::Answer, Halt> {
        let Some(period) = runs.clone().period(self.last_heap, meter)? else { return Ok(None) };
        let preperiod = if self.wants_preperiod { runs.preperiod(period, meter)? } else { 0 };
        Ok(Some(Period::new(preperiod, period)))
    }
}

impl Recurrence {
    /// The Grundy values of increasing `moves`, each divided by `gcd`.
    pub(super) fn new(moves: &[u64], gcd: u64) -> Recurrence {
        Recurrence { moves: moves.iter().map(|mv| mv / gcd).collect(), highest: moves.len() }
    }

    /// The sequence of outcomes: values capped at 1, which satisfy the same recurrence.
    pub(super) fn outcomes(self) -> Recurrence {
        Recurrence { highest: 1, ..self }
    }

    /// The values of `heaps`, which must not decrease.
    pub(super) fn values(
        &self,
        heaps: impl ExactSizeIterator<Item = u64> + Clone,
        meter: &mut Meter,
    ) -> Result<Vec<u32>> {
        self.answer(&ValuesQuery(heaps), meter)
    }

    /// The least preperiod and period, unless the search passes `last_heap` first.
    pub(super) fn period_by(&self, last_heap: u64, meter: &mut Meter) -> Result<Option<Period>> {
        self.answer(&PeriodQuery { last_heap, wants_preperiod: true }, meter)
    }

    /// The least period. The preperiod costs up to a third more, and is 0 unless `wants_preperiod`.
    pub(super) fn period(&self, wants_preperiod: bool, meter: &mut Meter) -> Result<Period> {
        let found =
            self.answer(&PeriodQuery { last_heap: u64::MAX / 4, wants_preperiod }, meter)?;
        found.ok_or_else(|| Error::too_large("no period ends within 2^62 heaps"))
    }

    /// Tries each method from the fastest, and restarts with the next whenever one is unsuited.
    fn answer<Q: Query>(&self, query: &Q, meter: &mut Meter) -> Result<Q::Answer> {
        let attempts = [
            Self::by_runs,
            Self::by_planes::<1, Q>,
            Self::by_planes::<2, Q>,
            Self::by_planes::<3, Q>,
            Self::by_planes::<4, Q>,
            Self::by_planes::<8, Q>,
            Self::by_counts,
        ];
        for attempt in attempts {
            match attempt(self, query, meter) {
                Ok(answer) => return Ok(answer),
                Err(Halt::Failed(error)) => return Err(error),
                Err(Halt::Unsuited) => {}
            }
        }
        unreachable!("counts hold any value")
    }

    fn by_runs<Q: Query>(&self, query: &Q, meter: &mut Meter) -> Result<Q::Answer, Halt> {
        query.on_runs(Runs::new(&self.moves, self.highest).ok_or(Halt::Unsuited)?, meter)
    }

    /// The moves, for a kernel that stores every heap of a window.
    fn distances(&self) -> Result<Vec<usize>> {
        if self.moves.last() > Some(&MAX_MOVE) {
            return Err(Error::too_large(format_args!(
                "a move may be at most {MAX_MOVE} times the gcd of the moves, unless the values come in long runs"
            )));
        }
        Ok(self.moves.iter().map(|&mv| mv as usize).collect())
    }

    fn by_planes<const N: usize, Q: Query>(
        &self,
        query: &Q,
        meter: &mut Meter,
    ) -> Result<Q::Answer, Halt> {
        let moves = self.distances()?;
        if Planes::<N>::cost_of(moves.len()) > 64 * Counts::cost_of(&moves) {
            return Err(Halt::Unsuited);
        }
        query.on_kernel(Planes::<N>::new(&moves, self.highest), meter)
    }

    fn by_counts<Q: Query>(&self, query: &Q, meter: &mut Meter) -> Result<Q::Answer, Halt> {
        query.on_kernel(Counts::new(&self.distances()?, self.highest), meter)
    }
}

#[cfg(test)]
mod tests {
    use cgt_core::Budget;

    use super::*;
    use crate::heap::{heaps, subtraction::naive};
    use crate::simd::on_each_path;

    const FREE: &Budget = &Budget::new();
    const SEARCH: PeriodQuery = PeriodQuery { last_heap: 1 << 22, wants_preperiod: true };

    /// Tests one kernel against the naive recurrence. Returns whether the values fit in it.
    fn agrees(kernel: impl Kernel, values: &[u32], period: Period) -> bool {
        let meter = &mut heaps(FREE);
        let Ok(found) = SEARCH.on_kernel(kernel.clone(), meter) else { return false };
        assert_eq!(found, Some(period));
        let heaps = (0..values.len()).map(|heap| heap as u64);
        assert!(ValuesQuery(heaps).on_kernel(kernel, meter).is_ok_and(|found| found == values));
        true
    }

    #[test]
    fn every_kernel_agrees_with_the_plain_recurrence_across_the_word_size() {
        let mut random = fastrand::Rng::with_seed(4);
        let mut compared = 0;
        for _ in 0..400 {
            let moves = naive::random_moves(&mut random);
            for highest in [1, moves.len()] {
                let mut values = naive::subtraction_values(&moves, 20_000);
                values.iter_mut().for_each(|value| *value = (*value).min(highest as u32));
                let Some(period) = naive::period(&values, moves[moves.len() - 1]) else { continue };
                let needed = (*values.iter().max().unwrap() as usize + 1).min(highest);
                let values = &values[..3000];
                on_each_path(|| {
                    let one = agrees(Planes::<1>::new(&moves, highest), values, period);
                    let three = agrees(Planes::<3>::new(&moves, highest), values, period);
                    assert_eq!((one, three), (needed <= 4, needed <= 12));
                });
                assert!(agrees(Planes::<8>::new(&moves, highest), values, period));
                assert!(agrees(Counts::new(&moves, highest), values, period));
                let moves = Vec::from_iter(moves.iter().map(|&mv| mv as u64));
                let (runs, meter) = (Runs::of_any_length(&moves, highest), &mut heaps(FREE));
                assert_eq!(SEARCH.on_runs(runs.clone(), meter).ok(), Some(Some(period)));
                let found = runs.values((0..3000u32).map(u64::from), meter);
                assert!(found.is_ok_and(|found| found == values));
                compared += 1;
            }
        }
        assert!(compared > 600, "only {compared} sets had a short period");
    }
}
