//! The search in impartial games. It asks whether one region has one nimber, and keeps for each
//! region the nimbers that it may still have, so that every answer serves all later questions.
//!
//! A region is `*n` just if no option is `*n` and the region is no smaller nimber. An option is a
//! sum of regions. To decide whether it is `*n`, find the nimbers of all but the largest, and ask
//! the largest about the one nimber that would make the total `*n` (Lemoine and Viennot, 2012).

mod choices;
mod recent;

use std::any::Any;
use std::fmt;

use super::Worker;
use super::candidates::{Candidates, small_heap};
use super::search::Searcher;
use super::state::{Part, State};
use crate::ruleset::AnyPosition;
use crate::value::store::Shape;
use crate::{Game, Outcome, Player, Result, Ruleset};
pub(super) use choices::Regions;
use choices::{Listing, Region};

/// A region is not stored if so few options ruled out the nimber asked. On Cram that saves a third of
/// the entries, and costs no time.
const MAX_FORGOTTEN_OPTIONS: usize = 4;

/// Whether a position is `*heap`, as a step of the line of play.
#[derive(Clone, PartialEq, Eq)]
struct Question<P> {
    position: P,
    heap: u32,
}

impl<P: fmt::Debug> fmt::Debug for Question<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position.fmt(f)
    }
}

impl<P: Ruleset> Question<P> {
    /// The sum that is lost just if the answer is yes.
    #[cold]
    fn to_state(&self) -> Result<State<P>> {
        let mut state = State::new(Game::from_shape(Shape::up_star(0, self.heap)?));
        state.add(Part::new(self.position.clone(), Player::Left));
        Ok(state)
    }
}

impl<P: Ruleset> State<P> {
    /// The part and the `n`, if the state is one impartial part plus a small `*n`.
    #[inline]
    pub(super) fn as_region_and_heap(&self) -> Option<(&P, u32)> {
        match &self.parts[..] {
            [part] if part.position.is_impartial() => {
                Some((&part.position, small_heap(self.value)?))
            }
            _ => None,
        }
    }
}

impl<P: Ruleset> Searcher<P> {
    /// The value of a normalized impartial position.
    #[inline]
    pub(super) fn nimber(&mut self, position: &P, worker: &mut Worker) -> Result<Game> {
        match self.small_nimber(&Region::new(position.clone()), worker)? {
            Some(heap) => Shape::up_star(0, heap).map(Game::from_shape),
            None => self.value(position, worker),
        }
    }

    /// Whether a normalized impartial position is `*heap`. If `may_defer`, it gives `None` for one
    /// that another thread is working on.
    #[inline]
    pub(super) fn has_nimber(
        &mut self,
        position: &P,
        heap: u32,
        may_defer: bool,
        worker: &mut Worker,
    ) -> Result<Option<bool>> {
        let region = Region::new(position.clone());
        Ok(self.ask(&region, Candidates::ALL, heap, may_defer, worker)?.is(heap))
    }

    /// The nimber, if it is below 32.
    fn small_nimber(&mut self, region: &Region<P>, worker: &mut Worker) -> Result<Option<u32>> {
        let mut known = Candidates::ALL;
        while let (None, Some(heap)) = (known.exact(), known.least()) {
            known = self.ask(region, known, heap, false, worker)?;
        }
        Ok(known.exact())
    }

    /// Narrows what is `known` of a region until it tells whether the nimber is `heap`, unless the
    /// question is deferred.
    #[inline(never)]
    fn ask(
        &mut self,
        region: &Region<P>,
        known: Candidates,
        heap: u32,
        may_defer: bool,
        worker: &mut Worker,
    ) -> Result<Candidates> {
        let stored = self.regions.known(region);
        let known = known.and(stored);
        if known.is(heap).is_some() || may_defer && stored.is_busy() {
            return Ok(known);
        }
        let question = Question { position: region.position().clone(), heap };
        let (known, cost) = match self.without_options(region, &question, known, worker)? {
            known if known.is(heap).is_some() => (known, 1),
            known => match worker
                .visit(&question, |worker| self.by_options(region, &question, known, worker))?
            {
                ((known, false), _) => return Ok(known),
                ((known, true), cost) => (known, cost),
            },
        };
        self.regions.remember(region, known, cost, worker)
    }

    /// What follows from the table of values, the ruleset's theorems, or a search that needs no boxing.
    #[inline]
    fn without_options(
        &mut self,
        region: &Region<P>,
        question: &Question<P>,
        known: Candidates,
        worker: &mut Worker,
    ) -> Result<Candidates> {
        let Question { position, heap } = question;
        if let Some(value) = self.enumerator.known(position, region.hash) {
            return Ok(Candidates::only(small_heap(value)));
        }
        if (position as &dyn Any).is::<AnyPosition>()
            && let Some(wins) = worker.search_if_boxed(&question.to_state()?)
        {
            return Ok(known.given(*heap, !wins?));
        }
        let outcome = position.known_outcome(worker.meter())?;
        Ok(outcome.map_or(known, |outcome| known.given(0, outcome == Outcome::Previous)))
    }

    /// The search behind `ask`. It also tells whether the result is worth storing.
    #[inline]
    fn by_options(
        &mut self,
        region: &Region<P>,
        question: &Question<P>,
        mut known: Candidates,
        worker: &mut Worker,
    ) -> Result<(Candidates, bool)> {
        let (heap, start) = (question.heap, self.regions.top());
        let mut listing = self.list_choices(region.position(), &mut known, heap, worker)?;
        let listed = self.regions.choices.len() - start.choices;
        let is_costly = listing != Listing::Settled || listed > MAX_FORGOTTEN_OPTIONS;
        if listing == Listing::Open {
            listing = self.order_choices(region.position(), start, &mut known, heap, worker)?;
        }
        if listing != Listing::Settled && worker.is_shared {
            self.regions.mark_busy(region, known, worker)?;
        }
        if listing == Listing::Open {
            listing = self.search_choices(start.choices, region, &mut known, heap, worker)?;
        }
        self.regions.truncate(start);
        if listing == Listing::Unsuitable {
            known = known.given(heap, !self.has_winning_move(&question.to_state()?, worker)?);
        }
        Ok((known, is_costly))
    }

    /// Searches the options from `first` on, until `known` tells whether the nimber is `heap`.
    #[inline(never)]
    fn search_choices(
        &mut self,
        first: usize,
        region: &Region<P>,
        known: &mut Candidates,
        heap: u32,
        worker: &mut Worker,
    ) -> Result<Listing> {
        let listed = self.regions.choices.len();
        for target in [heap].into_iter().chain(0..heap) {
            let mut next = first;
            self.regions.choices.truncate(listed);
            while known.contains(target) && known.is(heap).is_none() {
                let Some(choice) = self.regions.choices.get(next).cloned() else {
                    // No option is `*target`, so the mex is no greater.
                    *known = known.at_most(target);
                    break;
                };
                // The first option is the likeliest to succeed, so no thread defers it.
                let may_defer = worker.is_shared && first < next && next < listed;
                next += 1;
                let mut rest = choice.heap;
                for at in choice.regions.clone().skip(1) {
                    match self.small_nimber(&self.regions.listed[at].clone(), worker)? {
                        Some(nimber) => rest ^= nimber,
                        None => return Ok(Listing::Unsuitable),
                    }
                }
                let largest = self.regions.listed[choice.regions.start].clone();
                let found =
                    self.ask(&largest, Candidates::ALL, target ^ rest, may_defer, worker)?;
                if let Some(nimber) = found.exact() {
                    *known = known.without(nimber ^ rest);
                } else if found.contains(target ^ rest) {
                    self.regions.choices.push(choice);
                }
                if worker.is_shared {
                    *known = known.and(self.regions.known(region));
                }
            }
        }
        Ok(Listing::Settled)
    }
}
