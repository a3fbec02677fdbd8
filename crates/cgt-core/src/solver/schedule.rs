//! Sharing the time between the two ways to a value.
//!
//! Search wins by a factor of a hundred where values are simple, and loses by as much where they are
//! intricate, as it then meets each position again beside many values. Nothing tells beforehand, so
//! the two take turns. Each keeps its progress in the tables, and gains from the other's values.

use std::time::Duration;

/// Enough to finish a small question, and to time the enumeration.
const FIRST_TURN: Duration = Duration::from_micros(300);
/// A call works alone for about as long as it takes to start many threads.
pub(super) const SOLO_TIME: Duration = Duration::from_millis(1);
/// The most time that enumeration gets for each second of search.
const MOST_FAVOUR: f64 = 8.0;
/// Enumeration visits about so many positions for each that the search meets: 4 to 170 on boards.
const VISITS_SAVED: f64 = 16.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Value,
    /// It needs the values of small parts only, so there is nothing to share.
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

/// What a turn did, or many on any threads.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) time: Duration,
    pub(super) visits: u64,
    pub(super) met: Distinct,
}

pub(super) struct Race {
    goal: Goal,
    enumeration: Tally,
    search: Tally,
    /// The search's time and the positions that it had met, after each of its turns.
    marks: Vec<(Duration, f64)>,
}

impl Race {
    pub(super) fn new(goal: Goal) -> Race {
        Race { goal, enumeration: Tally::default(), search: Tally::default(), marks: Vec::new() }
    }

    pub(super) fn time(&self) -> Duration {
        self.enumeration.time + self.search.time
    }

    /// Whose turn it is, and for how long on one thread.
    pub(super) fn next_turn(&self) -> (Method, Duration) {
        let Race { goal, enumeration, search, marks } = self;
        if *goal == Goal::Winner {
            return (
                Method::Enumeration,
                if self.time() < SOLO_TIME { SOLO_TIME } else { Duration::MAX },
            );
        }
        if enumeration.visits == 0 {
            return (Method::Enumeration, FIRST_TURN);
        }
        // A search that still meets new positions quickly is well ahead. One that lags meets the
        // same ones again, or is slow at each. Only the later half of its time tells how it is now.
        let mark = marks.iter().rfind(|(time, _)| *time <= search.time / 2);
        let (then, met) = mark.copied().unwrap_or_default();
        let per_visit = enumeration.time.as_secs_f64() / enumeration.visits as f64;
        let saved = per_visit * VISITS_SAVED * (search.met.count() - met);
        let lag = (search.time - then).as_secs_f64() / saved.max(FIRST_TURN.as_secs_f64());
        let due = search.time.mul_f64(lag.powi(3).min(MOST_FAVOUR));
        // Turns grow, because each one walks down from the root again.
        let turn = |tally: &Tally| (tally.time / 2).max(3 * FIRST_TURN);
        match enumeration.time < due {
            true => (Method::Enumeration, turn(enumeration)),
            false => (Method::Search, turn(search)),
        }
    }

    pub(super) fn record(&mut self, method: Method, turn: &Tally) {
        match method {
            Method::Enumeration => self.enumeration.add(turn),
            Method::Search => {
                self.search.add(turn);
                self.marks.push((self.search.time, self.search.met.count()));
            }
        }
    }
}

impl Tally {
    fn add(&mut self, other: &Tally) {
        self.time += other.time;
        self.visits += other.visits;
        self.met.0.iter_mut().zip(other.met.0).for_each(|(zeros, more)| *zeros = more.max(*zeros));
    }
}

/// Counts distinct hashes to within a sixth or so, in one cache line (HyperLogLog).
#[derive(Clone, Copy)]
pub(super) struct Distinct([u8; 64]);

impl Default for Distinct {
    fn default() -> Distinct {
        Distinct([0; 64])
    }
}

impl Distinct {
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

    fn tally(millis: u64, visits: u64, distinct: u64) -> Tally {
        let mut tally = Tally { time: Duration::from_millis(millis), visits, ..Tally::default() };
        (0..visits).for_each(|visit| tally.met.add(hash(&(visit % distinct))));
        tally
    }

    #[test]
    fn enumeration_gets_its_turn_when_the_search_meets_the_same_positions_again() {
        for (distinct, method) in [(100_000, Method::Search), (100, Method::Enumeration)] {
            let race = Race {
                goal: Goal::Value,
                enumeration: tally(10, 1000, 1000),
                search: tally(100, 100_000, distinct),
                marks: Vec::new(),
            };
            assert!(race.next_turn().0 == method);
        }
    }
}
