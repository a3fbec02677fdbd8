//! Who wins a sum of many regions.
//!
//! A search of the whole takes about the product of the regions' costs, and finding their values
//! about the sum. So the regions are replaced by their values, smallest first. But a lopsided sum may
//! be settled by a short search although some value is out of reach, so the two take turns.

use std::cmp::Ordering;
use std::ops::ControlFlow;
use std::time::Duration;

use super::Solver;
use super::root::Reduced;
use super::schedule::Goal;
use super::search::BATCH;
use super::state::Part;
use crate::ruleset::{AnyPosition, Term};
use crate::value::followers::is_hot;
use crate::{ErrorKind, Game, Meter, Player, Result, Ruleset, Sum};

/// Up to this many regions are searched side by side, as the two of a comparison are.
const MAX_SEARCHED_PARTS: usize = 2;
/// The search of positions adds up the values beside them. Past this total height of three or more
/// hot values that costs more than evaluating the positions: 8 games of height 2 take 0.05 s, and 10 take 3 s.
const MAX_ADDED_HEIGHT: u32 = 10;
/// The first turn of evaluation. Each is twice the last, and the search gets a quarter as long.
const FIRST_TURN: Duration = Duration::from_millis(50);

impl Reduced {
    /// Whether some of the parts should be evaluated before the search.
    pub(super) fn is_long(&self) -> bool {
        let partizan = self.parts.iter().filter(|part| !part.position.is_impartial());
        partizan.count() > MAX_SEARCHED_PARTS || !self.parts.is_empty() && self.is_too_hot_to_add()
    }

    fn is_too_hot_to_add(&self) -> bool {
        let hot = || self.values.iter().filter(|&&value| is_hot(value));
        hot().nth(2).is_some()
            && hot().map(|value| u64::from(value.height())).sum::<u64>() > MAX_ADDED_HEIGHT.into()
    }
}

impl Solver {
    /// Whether `first` wins `sum` moving first.
    pub(super) fn wins_in(&mut self, sum: &Sum, first: Player, meter: &Meter) -> Result<bool> {
        match self
            .threads
            .run(meter, Goal::Winner, &|worker| worker.wins_unless_long(sum, first))?
        {
            ControlFlow::Break(wins) => Ok(wins),
            ControlFlow::Continue(reduced) => self.left_wins_long(reduced, meter),
        }
    }

    fn left_wins_long(&mut self, mut sum: Reduced, meter: &Meter) -> Result<bool> {
        // The next part to evaluate is the last. Impartial parts are the least likely to matter.
        sum.parts.sort_by_cached_key(|Part { position, .. }| {
            let moves = Player::BOTH.map(|player| position.moves(player).take(BATCH).count());
            std::cmp::Reverse((position.is_impartial(), moves[0] + moves[1]))
        });
        let mut turn = FIRST_TURN;
        loop {
            match within(turn, meter, |meter| self.evaluate_parts(&mut sum, meter))? {
                Some(Some(wins)) => return Ok(wins),
                Some(None) => return self.left_wins_reduced(&sum, meter),
                None => {}
            }
            if let Some(wins) =
                within(turn / 4, meter, |meter| self.left_wins_reduced(&sum, meter))?
            {
                return Ok(wins);
            }
            turn *= 2;
        }
    }

    /// Replaces parts by their values until the rest can be searched, or the winner is known.
    fn evaluate_parts(&mut self, sum: &mut Reduced, meter: &Meter) -> Result<Option<bool>> {
        let mut is_all_small = sum.values.iter().all(|&value| !is_hot(value));
        while let Some(part) = sum.parts.last().filter(|_| sum.is_long()).cloned() {
            if part.position.is_impartial() {
                let values = &sum.values;
                let sign =
                    self.threads.run(meter, Goal::Winner, &|w| w.sign_of_left_stop(values))?;
                if sign != Ordering::Equal {
                    return Ok(Some(sign.is_gt()));
                }
            }
            let value = self.value_of_part(&part, meter)?;
            is_all_small &= !is_hot(value);
            // Such values have no temperature to go by, and their sums cost more than the search.
            if is_all_small && value.height() > 0 && value.is_all_small() {
                break;
            }
            sum.parts.pop();
            sum.values.push(value);
        }
        Ok(None)
    }

    pub(super) fn value_of_part(
        &mut self,
        part: &Part<AnyPosition>,
        meter: &Meter,
    ) -> Result<Game> {
        self.value_of(&Sum::from_terms([Term::Position(part.position.clone(), part.left())]), meter)
    }

    fn left_wins_reduced(&mut self, sum: &Reduced, meter: &Meter) -> Result<bool> {
        self.threads.run(meter, Goal::Winner, &|worker| worker.left_wins_reduced(sum.clone()))
    }
}

/// The result of `work`, unless it takes longer than `turn`.
fn within<T>(
    turn: Duration,
    meter: &Meter,
    work: impl FnOnce(&Meter) -> Result<T>,
) -> Result<Option<T>> {
    match work(&Meter::new(&meter.budget().portion(turn), "positions")) {
        Err(error) if error.kind() == ErrorKind::Timeout => meter.clone().check().map(|()| None),
        result => result.map(Some),
    }
}
