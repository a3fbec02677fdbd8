//! Divides the time between the two methods of finding a value: enumeration and search.
//!
//! Search is up to a hundred times faster where values are simple. It is as much slower where they
//! are complex, as it then meets each position again beside many values. That cannot be predicted,
//! so the two alternate in time slices. Each keeps its progress in the tables, and uses the other's.

use std::time::Duration;

use super::SolverMethod;

/// Enough to finish a small question, and to time the enumeration.
const FIRST_SLICE: Duration = Duration::from_micros(300);
/// A call stays on one thread for about as long as it takes to start many threads.
pub(super) const SINGLE_THREAD_TIME: Duration = Duration::from_millis(1);
/// The most time that enumeration gets for each second of search.
const MAX_ENUMERATION_RATIO: f64 = 16.0;
/// Enumeration visits some 4 to 170 positions for each that the search meets. These bound the guess.
const MIN_VISITS_SAVED: f64 = 16.0;
const MAX_VISITS_SAVED: f64 = 64.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Value,
    /// It needs the values of small parts only, so there is nothing to schedule.
    Winner,
}

/// How a worker finds values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    /// From the values of all options.
    Enumeration,
    /// By the gift horse principle.
    Search,
}

/// The work done in one time slice, or in many on any threads.
#[derive(Default)]
pub(super) struct Statistics {
    pub(super) time: Duration,
    pub(super) visits: u64,
    pub(super) met: HyperLogLog,
}

pub(super) struct Schedule {
    /// The one method to run, if they do not take turns.
    fixed: Option<Method>,
    /// Whether more threads will join after [`SINGLE_THREAD_TIME`].
    expects_threads: bool,
    enumeration: Statistics,
    search: Statistics,
    /// The search's time and the positions that it had met, after each of its slices.
    history: Vec<(Duration, f64)>,
}

impl Schedule {
    pub(super) fn new(goal: Goal, method: SolverMethod, expects_threads: bool) -> Schedule {
        let fixed = match (goal, method) {
            (Goal::Winner, _) | (_, SolverMethod::Enumeration) => Some(Method::Enumeration),
            (Goal::Value, SolverMethod::Search) => Some(Method::Search),
            (Goal::Value, SolverMethod::Automatic) => None,
        };
        Schedule {
            fixed,
            expects_threads,
            enumeration: Statistics::default(),
            search: Statistics::default(),
            history: Vec::new(),
        }
    }

    pub(super) fn time(&self) -> Duration {
        self.enumeration.time + self.search.time
    }

    /// The method to run next, and for how long on one thread.
    pub(super) fn next_slice(&self) -> (Method, Duration) {
        let Schedule { fixed, expects_threads, enumeration, search, history } = self;
        if let Some(method) = *fixed {
            let pauses = *expects_threads && self.time() < SINGLE_THREAD_TIME;
            return (method, if pauses { SINGLE_THREAD_TIME } else { Duration::MAX });
        }
        if enumeration.visits == 0 {
            return (Method::Enumeration, FIRST_SLICE);
        }
        // `lag` is the search's time over the time that enumeration would need for the same progress.
        // It is high if the search revisits positions or is slow at each. Only the later half of the
        // search's time is counted, to reflect its current rate.
        let halfway = history.iter().rfind(|(time, _)| *time <= search.time / 2);
        let (then, met) = halfway.copied().unwrap_or_default();
        let per_visit = enumeration.time.as_secs_f64() / enumeration.visits as f64;
        // A search whose visits are slower than enumeration's carries complex values, and saves less.
        let pace = per_visit * search.visits as f64 / search.time.max(FIRST_SLICE).as_secs_f64();
        let visits_saved = (MAX_VISITS_SAVED * pace).clamp(MIN_VISITS_SAVED, MAX_VISITS_SAVED);
        let saved = per_visit * visits_saved * (search.met.count() - met);
        let lag = (search.time - then).as_secs_f64() / saved.max(FIRST_SLICE.as_secs_f64());
        let due = search.time.mul_f64(lag.powi(3).min(MAX_ENUMERATION_RATIO));
        // Slices grow, because each one starts from the root again.
        let slice = |statistics: &Statistics| (statistics.time / 2).max(3 * FIRST_SLICE);
        match enumeration.time < due {
            true => (Method::Enumeration, slice(enumeration)),
            false => (Method::Search, slice(search)),
        }
    }

    pub(super) fn record(&mut self, method: Method, slice: &Statistics) {
        match method {
            Method::Enumeration => self.enumeration.add(slice),
            Method::Search => {
                self.search.add(slice);
                self.history.push((self.search.time, self.search.met.count()));
            }
        }
    }
}

impl Statistics {
    fn add(&mut self, other: &Statistics) {
        self.time += other.time;
        self.visits += other.visits;
        self.met.0.iter_mut().zip(other.met.0).for_each(|(zeros, more)| *zeros = more.max(*zeros));
    }
}

/// Counts distinct hashes to within a sixth or so, in one cache line.
#[derive(Clone, Copy)]
pub(super) struct HyperLogLog([u8; 64]);

impl Default for HyperLogLog {
    fn default() -> HyperLogLog {
        HyperLogLog([0; 64])
    }
}

impl HyperLogLog {
    #[inline]
    pub(super) fn add(&mut self, hash: u64) {
        let zeros = &mut self.0[hash as usize % 64];
        *zeros = (*zeros).max(hash.leading_zeros() as u8 + 1);
    }

    fn count(&self) -> f64 {
        0.709 * 64.0 * 64.0 / self.0.iter().map(|&zeros| 0.5f64.powi(zeros.into())).sum::<f64>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::hash;

    fn statistics(millis: u64, visits: u64, distinct: u64) -> Statistics {
        let mut statistics =
            Statistics { time: Duration::from_millis(millis), visits, ..Statistics::default() };
        (0..visits).for_each(|visit| statistics.met.add(hash(&(visit % distinct))));
        statistics
    }

    #[test]
    fn enumeration_gets_its_turn_when_the_visits_of_the_search_are_slow() {
        for (visits, method) in [(10_000, Method::Search), (500, Method::Enumeration)] {
            let schedule = Schedule {
                enumeration: statistics(20, 2000, 2000),
                search: statistics(100, visits, 500),
                ..Schedule::new(Goal::Value, SolverMethod::Automatic, false)
            };
            assert!(schedule.next_slice().0 == method);
        }
    }

    #[test]
    fn enumeration_gets_its_turn_when_the_search_meets_the_same_positions_again() {
        for (distinct, method) in [(100_000, Method::Search), (100, Method::Enumeration)] {
            let schedule = Schedule {
                enumeration: statistics(10, 1000, 1000),
                search: statistics(100, 100_000, distinct),
                ..Schedule::new(Goal::Value, SolverMethod::Automatic, false)
            };
            assert!(schedule.next_slice().0 == method);
        }
    }
}
