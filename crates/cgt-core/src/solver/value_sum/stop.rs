//! The Left stop of a sum of hot games, by a null-window search.
//!
//! The *excess* of a sum is its Left stop less its mean. It lies between 0 and the greatest
//! temperature of a term, and adding a number does not change it. While a term is hot, Left has a
//! best move in such a term (number avoidance). So the excess is the greatest, over those moves, of
//! what the move adds to the mean less the excess of the negative of the sum that it leaves.
//!
//! Compare Müller and Li, "Locally Informed Global Search for Sums of Combinatorial Games" (2004).

use std::cmp::{Ordering, Reverse};

use smallvec::SmallVec;

use super::hot_games::{HotGames, is_hot};
use crate::solver::Worker;
use crate::solver::tables::Tables;
use crate::solver::worker::Algorithm;
use crate::table::{Entry, Packed, Table, hash};
use crate::value::store::{Offset, Shape};
use crate::{Dyadic, Game, Result, with_stack};

/// Centred hot games, hottest first. No term is there together with its negative.
#[derive(Clone, PartialEq, Eq, Hash)]
struct HotSum(SmallVec<[Shape; 20]>);

/// A lower and an upper bound on an excess.
struct Bounds {
    low: Dyadic,
    high: Dyadic,
}

/// [`Bounds`] as the table holds them. Neither is negative.
#[derive(Clone, Copy)]
struct StoredBounds([Offset; 2]);

#[allow(unsafe_code)]
impl Packed for StoredBounds {
    #[inline]
    fn pack(self) -> u64 {
        u64::from(self.0[0].bits()) << 32 | u64::from(self.0[1].bits())
    }

    #[inline]
    unsafe fn unpack(word: u64) -> StoredBounds {
        StoredBounds([(word >> 32) as u32, word as u32].map(Offset::from_bits))
    }
}

/// The question of a null-window search: does an excess reach `number`, or pass it if `is_strict`?
struct Target {
    number: Dyadic,
    is_strict: bool,
}

impl Target {
    #[inline]
    fn is_met_by(&self, excess: &Dyadic) -> bool {
        if self.is_strict { *excess > self.number } else { *excess >= self.number }
    }

    #[inline]
    fn is_open(&self, bounds: &Bounds) -> bool {
        !self.is_met_by(&bounds.low) && self.is_met_by(&bounds.high)
    }

    /// The target with which the opponent refutes a move that adds `gain` to the mean.
    #[inline]
    fn refuting(&self, gain: &Dyadic) -> Target {
        Target { number: gain - &self.number, is_strict: !self.is_strict }
    }
}

/// A move, and the place in the sum of the term that it is made in.
#[derive(Clone, Copy)]
struct Candidate {
    place: usize,
    mv: usize,
}

pub(super) struct StopSearch {
    table: Table<HotSum, StoredBounds>,
    hot: HotGames,
    expanded: u64,
}

impl Algorithm for StopSearch {
    fn new(tables: &Tables) -> Result<StopSearch> {
        Ok(StopSearch { table: tables.view()?, hot: HotGames::new(), expanded: 0 })
    }
}

impl StopSearch {
    /// The Left stop of the sum of `values`, by bisection.
    pub(super) fn left_stop(&mut self, values: &[Game], worker: &mut Worker) -> Result<Dyadic> {
        let (sum, mean) = self.hot_sum(values, worker)?;
        let mut bounds = self.bounds(&sum, worker)?;
        // Each round moves one bound to another of finitely many sums of gains and temperatures.
        while bounds.low < bounds.high {
            let target = Target { number: (&bounds.low + &bounds.high).half(), is_strict: false };
            bounds = self.narrow(&sum, bounds, &target, worker)?;
        }
        Ok(mean + bounds.low)
    }

    /// The sign of the Left stop of the sum of `values`.
    pub(super) fn sign(&mut self, values: &[Game], worker: &mut Worker) -> Result<Ordering> {
        let (sum, mean) = self.hot_sum(values, worker)?;
        let mut bounds = self.bounds(&sum, worker)?;
        for (is_strict, otherwise) in [(false, Ordering::Less), (true, Ordering::Equal)] {
            let target = Target { number: -&mean, is_strict };
            bounds = self.narrow(&sum, bounds, &target, worker)?;
            if !target.is_met_by(&bounds.low) {
                return Ok(otherwise);
            }
        }
        Ok(Ordering::Greater)
    }

    /// Whether the Left stop of the sum of `values` is positive: half the work of its sign.
    pub(super) fn is_positive(&mut self, values: &[Game], worker: &mut Worker) -> Result<bool> {
        let (sum, mean) = self.hot_sum(values, worker)?;
        let (bounds, target) =
            (self.bounds(&sum, worker)?, Target { number: -mean, is_strict: true });
        Ok(target.is_met_by(&self.narrow(&sum, bounds, &target, worker)?.low))
    }

    /// The hot terms of `values`, and the mean of the whole.
    fn hot_sum(&mut self, values: &[Game], worker: &mut Worker) -> Result<(HotSum, Dyadic)> {
        let (mut mean, mut terms) = (Dyadic::ZERO, Vec::new());
        for value in values {
            worker.engine.meter().spend(1)?;
            mean += value.offset.number();
            if is_hot(value.shape) {
                let term = self.hot.reduce(value.shape, &mut worker.engine)?;
                mean += self.hot.games[term].mean.clone();
                terms.push(term);
            }
        }
        terms.sort_unstable_by_key(|&term| self.order(term));
        let mut sum = SmallVec::new();
        for shape in terms.into_iter().map(|term| self.hot.games[term].shape) {
            if sum.last() == Some(&-shape) { sum.truncate(sum.len() - 1) } else { sum.push(shape) }
        }
        Ok((HotSum(sum), mean))
    }

    /// The key that terms are sorted by. It is the same for a game and its negative.
    #[inline]
    fn order(&self, term: usize) -> (Reverse<&Dyadic>, Shape) {
        let game = &self.hot.games[term];
        (Reverse(&game.temperature), game.shape.min(-game.shape))
    }

    /// What is known of the excess with no search.
    #[inline]
    fn bounds(&mut self, sum: &HotSum, worker: &mut Worker) -> Result<Bounds> {
        let Some(&hottest) = sum.0.first() else {
            return Ok(Bounds { low: Dyadic::ZERO, high: Dyadic::ZERO });
        };
        if let Entry::Known(StoredBounds([low, high])) = self.table.get(hash(sum), sum) {
            return Ok(Bounds { low: low.number(), high: high.number() });
        }
        let hottest = self.hot.find(hottest, &mut worker.engine)?;
        Ok(Bounds { low: Dyadic::ZERO, high: self.hot.games[hottest].temperature.clone() })
    }

    /// Narrows the `bounds` of `sum` until they show whether it meets the `target`.
    fn narrow(
        &mut self,
        sum: &HotSum,
        mut bounds: Bounds,
        target: &Target,
        worker: &mut Worker,
    ) -> Result<Bounds> {
        if !target.is_open(&bounds) {
            return Ok(bounds);
        }
        let terms = sum.0.iter().map(|&shape| self.hot.find(shape, &mut worker.engine));
        let terms: SmallVec<[usize; 32]> = terms.collect::<Result<_>>()?;
        worker.engine.meter().spend(terms.len() as u64)?;
        if terms.iter().all(|&term| self.hot.games[term].is_switch) {
            // The players take the switches in turn, hottest first.
            let temperatures = terms.iter().map(|&term| &self.hot.games[term].temperature);
            let excess = temperatures.rfold(Dyadic::ZERO, |rest, first| first - rest);
            return Ok(Bounds { low: excess.clone(), high: excess });
        }
        worker.engine.meter().advance(1)?;
        let start = self.expanded;
        self.expanded += 1;
        let bound = with_stack(|| self.by_moves(&terms, target, worker))?;
        match target.is_met_by(&bound) {
            true => bounds.low = bound,
            false => bounds.high = bound,
        }
        let stored = StoredBounds([&bounds.low, &bounds.high].map(Offset::new));
        self.table.insert(hash(sum), sum, stored, self.expanded - start, worker.meter())?;
        Ok(bounds)
    }

    /// A lower bound on the excess that meets the `target`, or an upper bound that does not.
    fn by_moves(
        &mut self,
        terms: &[usize],
        target: &Target,
        worker: &mut Worker,
    ) -> Result<Dyadic> {
        let (candidates, mut high) = self.candidates(terms, target, worker)?;
        // The first pass only looks in the table: a reply that is known to fail saves all search.
        for searches in [false, true] {
            for &candidate in &candidates {
                let gain = self.hot.moves[candidate.mv].gain.clone();
                let (reply, refutation) = (self.reply(terms, candidate), target.refuting(&gain));
                worker.engine.meter().spend(terms.len() as u64)?;
                let mut bounds = self.bounds(&reply, worker)?;
                if searches {
                    bounds = self.narrow(&reply, bounds, &refutation, worker)?;
                }
                if !refutation.is_met_by(&bounds.high) {
                    return Ok(gain - bounds.high);
                }
                if searches {
                    high = high.max(gain - bounds.low);
                }
            }
        }
        Ok(high)
    }

    /// The undominated moves that may meet the `target`, and the most that any other move can reach.
    fn candidates(
        &mut self,
        terms: &[usize],
        target: &Target,
        worker: &mut Worker,
    ) -> Result<(SmallVec<[Candidate; 8]>, Dyadic)> {
        let (mut kept, mut high) = (SmallVec::<[Candidate; 8]>::new(), Dyadic::ZERO);
        let engine = &mut worker.engine;
        for (place, &term) in terms.iter().enumerate() {
            if place > 0 && terms[place - 1] == term {
                continue;
            }
            'moves: for mv in self.hot.moves_in(term, engine)? {
                let gain = &self.hot.moves[mv].gain;
                if !target.is_met_by(gain) {
                    high = high.max(gain.clone());
                    continue;
                }
                for at in 0..kept.len() {
                    if self.hot.dominates(kept[at].mv, mv, engine)? {
                        continue 'moves;
                    }
                }
                kept.push(Candidate { place, mv });
            }
        }
        Ok((kept, high))
    }

    /// The negative of the sum after the move, less its numbers.
    #[inline]
    fn reply(&self, terms: &[usize], Candidate { place, mv }: Candidate) -> HotSum {
        let shape = |term: usize| self.hot.games[term].shape;
        let mut sum: SmallVec<_> = terms.iter().map(|&term| -shape(term)).collect();
        sum.remove(place);
        if let Some(next) = self.hot.moves[mv].next {
            let at = terms.partition_point(|&term| self.order(term) < self.order(next));
            let at = at - usize::from(place < at);
            if sum.get(at) == Some(&shape(next)) {
                sum.remove(at);
            } else {
                sum.insert(at, -shape(next));
            }
        }
        HotSum(sum)
    }
}
