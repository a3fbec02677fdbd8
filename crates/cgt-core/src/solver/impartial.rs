//! The search in impartial games. It asks whether one region has one nimber, and keeps for each
//! region the nimbers that it may still have, so that every answer serves all later questions.
//!
//! A region is `*n` just if no option is `*n` and the region is no smaller nimber. An option is a
//! sum of regions. To decide whether it is `*n`, find the nimbers of all but the largest, and ask
//! the largest about the one nimber that would make the total `*n` (Lemoine and Viennot, 2012).

use std::cmp::Reverse;
use std::ops::Range;

use super::Worker;
use super::candidates::{Candidates, small_heap};
use super::search::{BATCH, Searcher};
use super::state::{Part, State};
use super::tables::Tables;
use crate::table::{Entry, Table, hash};
use crate::value::store::Shape;
use crate::{Game, Outcome, Parts, Player, Result, Ruleset};

/// A normalized impartial position, as a key.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Region<P>(P);

/// An option: a nimber plus some regions whose nimbers were unknown when it was listed.
#[derive(Clone)]
struct Choice {
    /// The sum of the squares of the regions' numbers of moves, then the rank of the move.
    order: (u32, Reverse<i32>),
    heap: u32,
    /// The indices of the regions, of which the first is the largest.
    regions: Range<usize>,
}

/// The table, and the options of all regions in progress, innermost last.
pub(super) struct Regions<P> {
    table: Table<Region<P>, Candidates>,
    split: Parts<P>,
    /// Each with its hash.
    listed: Vec<(Region<P>, u64)>,
    choices: Vec<Choice>,
}

impl<P: Ruleset> Regions<P> {
    pub(super) fn new(tables: &Tables) -> Result<Regions<P>> {
        let (listed, choices) = (Vec::new(), Vec::new());
        Ok(Regions { table: tables.view()?, split: Parts::new(), listed, choices })
    }

    #[inline]
    fn known(&self, (region, hash): &(Region<P>, u64)) -> Candidates {
        match self.table.get(*hash, region) {
            Entry::Known(candidates) => candidates,
            _ => Candidates::ALL,
        }
    }
}

#[inline]
fn keyed<P: Ruleset>(position: P) -> (Region<P>, u64) {
    let hash = hash(&position);
    (Region(position), hash)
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
        match self.small_nimber(&keyed(position.clone()), worker)? {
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
        Ok(self.ask(&keyed(position.clone()), Candidates::ALL, heap, may_defer, worker)?.is(heap))
    }

    /// The nimber, if it is below 32.
    fn small_nimber(&mut self, key: &(Region<P>, u64), worker: &mut Worker) -> Result<Option<u32>> {
        let mut known = Candidates::ALL;
        while let (None, Some(heap)) = (known.exact(), known.least()) {
            known = self.ask(key, known, heap, false, worker)?;
        }
        Ok(known.exact())
    }

    /// Narrows what is `known` of a region until it tells whether the nimber is `heap`, unless the
    /// question is deferred.
    #[inline(never)]
    fn ask(
        &mut self,
        key: &(Region<P>, u64),
        known: Candidates,
        heap: u32,
        may_defer: bool,
        worker: &mut Worker,
    ) -> Result<Candidates> {
        let stored = self.regions.known(key);
        let known = known.and(stored);
        if known.is(heap).is_some() || may_defer && stored.is_busy() {
            return Ok(known);
        }
        let (region @ Region(position), hash) = key;
        if worker.is_shared {
            self.regions.table.insert(*hash, region, known.busy(), 0, worker.meter())?;
        }
        let mut state = State::new(Game::from_shape(Shape::up_star(0, heap)?));
        state.add(Part::new(position.clone(), Player::Left));
        let (known, cost) = match self.enumerator.known(position, *hash) {
            Some(value) => (Candidates::only(small_heap(value)), 1),
            None => self.search_region(key, &state, known, heap, worker)?,
        };
        let known = known.and(self.regions.known(key));
        self.regions.table.insert(*hash, region, known, cost, worker.meter())?;
        Ok(known)
    }

    /// The search behind `ask`, and its cost. `state` is the region plus `*heap`.
    #[inline]
    fn search_region(
        &mut self,
        key: &(Region<P>, u64),
        state: &State<P>,
        mut known: Candidates,
        heap: u32,
        worker: &mut Worker,
    ) -> Result<(Candidates, u64)> {
        let position = &key.0.0;
        let verdict = |wins| if wins { known.without(heap) } else { Candidates::only(Some(heap)) };
        if let Some(wins) = worker.search_if_boxed(state) {
            return Ok((verdict(wins?), 1));
        }
        match position.known_outcome(worker.meter())? {
            Some(Outcome::Previous) => known = Candidates::only(Some(0)),
            Some(_) => known = known.without(0),
            None => {}
        }
        if known.is(heap).is_some() {
            return Ok((known, 1));
        }
        worker.visit(state, |worker| {
            let (first_region, first) = (self.regions.listed.len(), self.regions.choices.len());
            let mut narrowed = None;
            if self.list_choices(position, worker)? {
                narrowed = self.by_choices(first, key, known, heap, worker)?;
            }
            self.regions.listed.truncate(first_region);
            self.regions.choices.truncate(first);
            Ok(match narrowed {
                Some(known) => known,
                None if self.has_winning_move(state, worker)? => known.without(heap),
                None => Candidates::only(Some(heap)),
            })
        })
    }

    /// Lists the options. It returns false if they are too many, or hold a large nimber or a
    /// position of another type: the general search then takes this one step.
    #[inline(never)]
    fn list_choices(&mut self, position: &P, worker: &mut Worker) -> Result<bool> {
        let Regions { table, split, listed, choices } = &mut self.regions;
        let rank = position.ranker(Player::Left);
        for (index, mv) in position.sensible_moves(Player::Left).enumerate() {
            worker.spend_move::<P>()?;
            position.play(Player::Left, &mv, &mut self.played);
            while let Some(position) = self.played.positions.pop() {
                position.split(split);
            }
            let (mut value, mut others, start) = (Game::ZERO, Vec::new(), listed.len());
            for sum in [&mut self.played.others, &mut split.others] {
                if !sum.is_empty() {
                    worker.separate_values(sum, Player::Left, &mut value, &mut others)?;
                }
            }
            let mut heap = small_heap(value).filter(|_| others.is_empty() && index < BATCH);
            while let Some(mut position) = split.positions.pop() {
                position.normalize();
                if let Some(value) = position.closed_form(worker.meter())? {
                    heap = heap.zip(small_heap(value)).map(|(a, b)| a ^ b);
                    continue;
                }
                heap = heap.filter(|_| position.is_impartial());
                let key = keyed(position);
                table.prefetch(key.1);
                worker.met.add(key.1);
                match listed[start..].iter().position(|other| *other == key) {
                    Some(twin) => drop(listed.swap_remove(start + twin)),
                    None => listed.push(key),
                }
            }
            let Some(heap) = heap else { return Ok(false) };
            let order = (0, Reverse(rank(&mv)));
            choices.push(Choice { order, heap, regions: start..listed.len() });
        }
        Ok(true)
    }

    /// As `ask`, by the options from `first` on. It gives `None` if it meets a large nimber.
    #[inline(never)]
    fn by_choices(
        &mut self,
        first: usize,
        key: &(Region<P>, u64),
        mut known: Candidates,
        heap: u32,
        worker: &mut Worker,
    ) -> Result<Option<Candidates>> {
        // An option whose regions are all known rules out its nimber, whatever was asked.
        let mut open = first;
        for at in first..self.regions.choices.len() {
            let choice = self.without_known_regions(self.regions.choices[at].clone(), worker)?;
            if choice.regions.is_empty() {
                known = known.without(choice.heap);
            } else {
                self.regions.choices[open] = choice;
                open += 1;
            }
        }
        self.regions.choices.truncate(open);
        if known.is(heap).is_some() {
            return Ok(Some(known));
        }
        self.regions.order_choices(first);
        for target in [heap].into_iter().chain(0..heap) {
            let mut next = first;
            self.regions.choices.truncate(open);
            while known.contains(target) && known.is(heap).is_none() {
                let Some(choice) = self.regions.choices.get(next).cloned() else {
                    known = known.at_most(target);
                    break;
                };
                let may_defer = worker.is_shared && first < next && next < open;
                next += 1;
                let mut rest = choice.heap;
                for at in choice.regions.clone().skip(1) {
                    let region = self.regions.listed[at].clone();
                    let Some(nimber) = self.small_nimber(&region, worker)? else { return Ok(None) };
                    rest ^= nimber;
                }
                let largest = self.regions.listed[choice.regions.start].clone();
                let found =
                    self.ask(&largest, Candidates::ALL, target ^ rest, may_defer, worker)?;
                if let Some(nimber) = found.exact() {
                    known = known.without(nimber ^ rest);
                } else if found.contains(target ^ rest) {
                    self.regions.choices.push(choice);
                }
                if worker.is_shared {
                    known = known.and(self.regions.known(key));
                }
            }
        }
        Ok(Some(known))
    }

    /// Replaces the regions that are known, or small, by their nimbers.
    #[inline]
    fn without_known_regions(&mut self, mut choice: Choice, worker: &mut Worker) -> Result<Choice> {
        for at in choice.regions.clone().rev() {
            let key = &self.regions.listed[at];
            let mut known = self.regions.known(key);
            if known == Candidates::ALL && key.0.0.is_small() {
                let (region, hash) = key.clone();
                known = Candidates::only(small_heap(self.value(&region.0, worker)?));
                self.regions.table.insert(hash, &region, known, 1, worker.meter())?;
            }
            if let Some(heap) = known.exact() {
                choice.heap ^= heap;
                choice.regions.end -= 1;
                self.regions.listed.swap(at, choice.regions.end);
            }
        }
        Ok(choice)
    }
}

impl<P: Ruleset> Regions<P> {
    /// Sorts the options from `first` on, and puts the largest region of each first.
    #[inline]
    fn order_choices(&mut self, first: usize) {
        for choice in &mut self.choices[first..] {
            let mut largest = 0;
            for at in choice.regions.clone() {
                let size = count_moves(&self.listed[at].0.0) as u32;
                choice.order.0 = choice.order.0.saturating_add(size * size);
                if size > largest {
                    largest = size;
                    self.listed.swap(choice.regions.start, at);
                }
            }
        }
        sort(&mut self.choices[first..]);
    }
}

/// The number of moves of an impartial position, or [`BATCH`] if that is less.
#[inline]
pub(super) fn count_moves(position: &impl Ruleset) -> usize {
    let moves = position.moves(Player::Left);
    match moves.size_hint() {
        (least, Some(most)) if least == most => least.min(BATCH),
        _ => moves.take(BATCH).count(),
    }
}

/// Not generic, so that it is compiled once.
fn sort(choices: &mut [Choice]) {
    choices.sort_unstable_by_key(|choice| choice.order);
}
