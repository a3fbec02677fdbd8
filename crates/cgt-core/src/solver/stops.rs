//! The stops of a sum, and the order of two, with no canonical form of the whole.

use std::cmp::Ordering;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Solver;
use super::schedule::Goal;
use crate::ruleset::Term;
use crate::{Dyadic, Game, Meter, Outcome, Player, Result, Ruleset, Sum};

impl Solver {
    /// The number that best play reaches when `first` starts: the [stop](Game::stop) of the value.
    ///
    /// ```
    /// use cgt_core::{Game, Player, Solver, Sum};
    ///
    /// let hot = |n: i32| format!("{{{}|{n}||0|-{}}}", 3 * n, n + 7).parse::<Game>();
    /// let sum = (1..=16).map(hot).collect::<Result<Sum, _>>()?;
    /// assert!(Solver::new().stop(&sum, Player::Left)? > Solver::new().stop(&sum, Player::Right)?);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Cost
    /// The value of each partizan region, and a search of their sum with bounds from their means and
    /// temperatures. The values are not added up. The search is exponential in the number of
    /// regions of about the same temperature.
    ///
    /// # Errors
    /// As [`Solver::value`].
    pub fn stop(&mut self, position: &impl Ruleset, first: Player) -> Result<Dyadic> {
        let (sum, meter) = (Sum::of(position.clone()), self.meter());
        let terms: Vec<Term> = sum.terms().map(|term| term.clone().seen_by(first)).collect();
        let values = self.partizan_values(&terms, &meter)?;
        let stop = self.left_stops(1, &|_| values.clone(), &meter)?.remove(0);
        Ok(first.pick(stop.clone(), -stop))
    }

    /// The order of the values of two positions, or `None` if they are confused.
    ///
    /// It finds who wins their difference, and so reaches as far as [`Solver::outcome`].
    ///
    /// ```
    /// use std::cmp::Ordering;
    /// use cgt_core::{Game, Solver, Sum};
    ///
    /// let ups = Sum::of(Game::UP).with(Game::UP);
    /// assert_eq!(Solver::new().compare(&ups, &Game::STAR)?, Some(Ordering::Greater));
    /// assert_eq!(Solver::new().compare(&Game::UP, &Game::STAR)?, None);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Solver::value`].
    pub fn compare(&mut self, g: &impl Ruleset, h: &impl Ruleset) -> Result<Option<Ordering>> {
        Ok(match self.outcome(&(Sum::of(g.clone()) - Sum::of(h.clone())))? {
            Outcome::Left => Some(Ordering::Greater),
            Outcome::Right => Some(Ordering::Less),
            Outcome::Previous => Some(Ordering::Equal),
            Outcome::Next => None,
        })
    }

    /// Values whose sum is that of `terms` but for nimbers, which change no stop.
    pub(super) fn partizan_values(&mut self, terms: &[Term], meter: &Meter) -> Result<Vec<Game>> {
        let is_partizan = |term: &&Term| !term.position(Player::Left).0.is_impartial();
        let mut reduced = self.threads.run(meter, Goal::Winner, &|worker| {
            worker.reduce_all(terms.iter().filter(is_partizan).cloned())
        })?;
        for part in reduced.parts.iter().filter(|part| !part.position.is_impartial()) {
            reduced.values.push(self.value_of_part(part, meter)?);
        }
        Ok(reduced.values)
    }

    /// The Left stops of `count` sums of values. The threads share them out.
    pub(super) fn left_stops(
        &mut self,
        count: usize,
        values: &(dyn Fn(usize) -> Vec<Game> + Sync),
        meter: &Meter,
    ) -> Result<Vec<Dyadic>> {
        let (stops, next) = (vec![OnceLock::new(); count], AtomicUsize::new(0));
        self.threads.run(meter, Goal::Winner, &|worker| {
            // The second pass is for those that were interrupted, or that another thread is still at.
            let unclaimed = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for index in unclaimed.take_while(|&index| index < count).chain(0..count) {
                if stops[index].get().is_none() {
                    let stop = worker.left_stop_of_values(&values(index))?;
                    stops[index].get_or_init(|| stop);
                }
            }
            Ok(())
        })?;
        Ok(stops.into_iter().filter_map(OnceLock::into_inner).collect())
    }
}
