//! The stops and the winner of a sum of values, found with no canonical form of the whole.
//!
//! The canonical form of a sum of hot games grows exponentially with the number of terms. So the
//! terms are kept apart and searched. The stop is found first: it ignores infinitesimals, and
//! settles the winner unless it is 0.

mod hot_games;
mod stop;
mod tie;

use std::cmp::Ordering;

use stop::StopSearch;
use tie::TieSearch;

use super::Worker;
use crate::{Dyadic, Game, Result};

impl Worker {
    /// Whether Left wins the sum of `values` moving first.
    pub(super) fn left_wins_values(&mut self, values: &[Game]) -> Result<bool> {
        if values.iter().filter(|value| !value.is_number()).nth(2).is_none() {
            return self.left_wins_by_adding(values);
        }
        self.with(|stops: &mut StopSearch, worker| match stops.sign(values, worker)? {
            Ordering::Equal => worker
                .with(|tie: &mut TieSearch, worker| tie.left_wins_values(values, stops, worker)),
            sign => Ok(sign.is_gt()),
        })
    }

    /// The sign of the Left stop of the sum of `values`: much less work than the stop.
    pub(super) fn sign_of_left_stop(&mut self, values: &[Game]) -> Result<Ordering> {
        self.with(|stops: &mut StopSearch, worker| stops.sign(values, worker))
    }

    /// The Left stop of the sum of `values`.
    pub(super) fn left_stop_of_values(&mut self, values: &[Game]) -> Result<Dyadic> {
        self.with(|stops: &mut StopSearch, worker| stops.left_stop(values, worker))
    }

    /// A sum can be far larger than its terms, so the largest term is not added but compared with
    /// the others. Large counts of ups are added to each other, as they may cancel.
    fn left_wins_by_adding(&mut self, values: &[Game]) -> Result<bool> {
        let mut values = values.to_vec();
        values.sort_by_key(|value| (value.shape.has_lazy_follower(), value.shape.height()));
        let ups = values.iter().position(|value| value.shape.is_lazy() && !value.shape.is_nimber());
        let shapes = values.iter().filter(|value| !value.is_number()).count();
        let apart = ups.filter(|_| shapes > 2).unwrap_or(values.len().saturating_sub(1));
        let mut add = |values: &[Game]| {
            values.iter().try_fold(Game::ZERO, |total, &value| self.engine.add(total, value))
        };
        let (total, rest) = (add(&values[..apart])?, add(&values[apart..])?);
        Ok(!self.engine.le(total, -rest)?)
    }
}
