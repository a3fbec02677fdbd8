//! The options of an impartial region, each as a nimber plus regions whose nimbers are unknown.
//!
//! An option with no such region rules out its nimber. That settles three questions in four, so
//! options are looked up while they are listed, and all other work waits until that has failed.

use std::cmp::Reverse;
use std::ops::Range;

use super::recent::Recent;
use crate::solver::Worker;
use crate::solver::candidates::{Candidates, small_heap};
use crate::solver::search::{BATCH, Searcher};
use crate::solver::tables::Tables;
use crate::table::{Entry, Table, hash};
use crate::{Game, Parts, Player, Result, Ruleset, Sum};

/// A position, as a key of the table of candidates.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Key<P>(P);

/// A normalized impartial position.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Region<P> {
    pub(super) hash: u64,
    key: Key<P>,
}

impl<P: Ruleset> Region<P> {
    #[inline]
    pub(super) fn new(position: P) -> Region<P> {
        Region { hash: hash(&position), key: Key(position) }
    }

    #[inline]
    pub(super) fn position(&self) -> &P {
        &self.key.0
    }
}

/// An option: `*heap` plus some regions.
#[derive(Clone)]
pub(super) struct Choice {
    /// The sum of the squares of the regions' sizes, then the rank of the move.
    order: (u32, Reverse<i32>),
    /// Whether one of its regions has been searched before.
    is_familiar: bool,
    pub(super) heap: u32,
    /// Indices into the listed regions. Once the options are ordered, the first is the largest.
    pub(super) regions: Range<usize>,
}

/// How far a step of the search has got with its question.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Listing {
    Settled,
    Open,
    /// The options are too many, or hold a large nimber or a position of another kind. The general
    /// search takes this one step.
    Unsuitable,
}

/// The lengths of both stacks.
#[derive(Clone, Copy)]
pub(super) struct Top {
    listed: usize,
    pub(super) choices: usize,
}

/// The table, and stacks with the options of all regions in progress, innermost last.
pub(in crate::solver) struct Regions<P> {
    table: Table<Key<P>, Candidates>,
    recent: Recent<P>,
    split: Parts<P>,
    /// The regions at the top of `listed`, as they were before they were normalized.
    unnormalized: Vec<P>,
    pub(super) listed: Vec<Region<P>>,
    pub(super) choices: Vec<Choice>,
}

impl<P: Ruleset> Regions<P> {
    pub(in crate::solver) fn new(tables: &Tables) -> Result<Regions<P>> {
        Ok(Regions {
            table: tables.view()?,
            recent: Recent::new(),
            split: Parts::new(),
            unnormalized: Vec::new(),
            listed: Vec::new(),
            choices: Vec::new(),
        })
    }

    #[inline(always)]
    pub(super) fn known(&self, region: &Region<P>) -> Candidates {
        match self.table.get(region.hash, &region.key) {
            Entry::Known(candidates) => candidates,
            _ => Candidates::ALL,
        }
    }

    /// Adds to what the table has, and returns the whole.
    pub(super) fn remember(
        &mut self,
        region: &Region<P>,
        known: Candidates,
        cost: u64,
        worker: &mut Worker,
    ) -> Result<Candidates> {
        let known = known.and(self.known(region));
        self.table.insert(region.hash, &region.key, known, cost, worker.meter()).map(|()| known)
    }

    pub(super) fn mark_busy(
        &mut self,
        region: &Region<P>,
        known: Candidates,
        worker: &mut Worker,
    ) -> Result<()> {
        let known = known.and(self.known(region)).busy();
        self.table.insert(region.hash, &region.key, known, 0, worker.meter())
    }

    #[inline]
    pub(super) fn top(&self) -> Top {
        Top { listed: self.listed.len(), choices: self.choices.len() }
    }

    #[inline]
    pub(super) fn truncate(&mut self, top: Top) {
        self.listed.truncate(top.listed);
        self.choices.truncate(top.choices);
    }

    /// Replaces the known regions of the option at `index` by their nimbers, and narrows `known` if
    /// that leaves none.
    #[inline(always)]
    fn look_up(&mut self, index: usize, known: &mut Candidates) {
        for at in self.choices[index].regions.clone().rev() {
            let found = self.known(&self.listed[at]);
            if let Some(heap) = found.exact() {
                if Recent::<P>::IS_USED {
                    // Only regions after `at` have been moved by `replace`.
                    let region =
                        &self.unnormalized[at + self.unnormalized.len() - self.listed.len()];
                    self.recent.insert(region.clone(), heap as u8);
                }
                self.replace(index, at, heap);
            } else {
                self.choices[index].is_familiar |= found != Candidates::ALL;
            }
        }
        self.rule_out(index, known);
    }

    /// Replaces a region by `*heap`. The option's last region takes its place.
    #[inline(always)]
    fn replace(&mut self, index: usize, region: usize, heap: u32) {
        let choice = &mut self.choices[index];
        choice.heap ^= heap;
        choice.regions.end -= 1;
        self.listed.swap(region, choice.regions.end);
    }

    #[inline(always)]
    fn rule_out(&self, index: usize, known: &mut Candidates) {
        let choice = &self.choices[index];
        if choice.regions.is_empty() {
            *known = known.without(choice.heap);
        }
    }
}

impl<P: Ruleset> Searcher<P> {
    /// Lists and looks up the options, until `known` tells whether the nimber is `heap`.
    #[inline(never)]
    pub(super) fn list_choices(
        &mut self,
        position: &P,
        known: &mut Candidates,
        heap: u32,
        worker: &mut Worker,
    ) -> Result<Listing> {
        let first = self.regions.choices.len();
        let mut next = first;
        self.regions.unnormalized.clear();
        for mv in position.sensible_moves(Player::Left) {
            worker.spend_move::<P>()?;
            position.play(Player::Left, &mv, &mut self.played);
            if !self.push_played(worker)? || self.regions.choices.len() - first > BATCH {
                return Ok(Listing::Unsuitable);
            }
            let last = self.regions.choices.len() - 1;
            self.regions.rule_out(last, known);
            // The look-ups lag by one option, so that their slots have been prefetched.
            if next < last {
                self.regions.look_up(next, known);
                next += 1;
            }
            if known.is(heap).is_some() {
                return Ok(Listing::Settled);
            }
        }
        if next < self.regions.choices.len() {
            self.regions.look_up(next, known);
        }
        Ok(if known.is(heap).is_some() { Listing::Settled } else { Listing::Open })
    }

    /// Turns what was just played into an option. Returns whether it suits this search.
    #[inline(always)]
    fn push_played(&mut self, worker: &mut Worker) -> Result<bool> {
        let Regions { table, recent, split, unnormalized, listed, choices } = &mut self.regions;
        while let Some(position) = self.played.positions.pop() {
            position.split(split);
        }
        let mut heap = Some(0);
        if !(self.played.others.is_empty() && split.others.is_empty()) {
            heap = take_small_heap([&mut self.played.others, &mut split.others], worker)?;
        }
        let start = listed.len();
        while let Some(mut position) = split.positions.pop() {
            if Recent::<P>::IS_USED {
                if let Some(nimber) = recent.get(&position) {
                    heap = heap.map(|heap| heap ^ nimber);
                    continue;
                }
                unnormalized.push(position.clone());
            }
            position.normalize();
            heap = heap.filter(|_| position.is_impartial());
            let region = Region::new(position);
            table.prefetch(region.hash);
            worker.met.add(region.hash);
            let Some(twin) = listed[start..].iter().position(|other| *other == region) else {
                listed.push(region);
                continue;
            };
            // Two equal impartial games add up to zero.
            if Recent::<P>::IS_USED {
                unnormalized.pop();
                unnormalized.swap_remove(start + twin + unnormalized.len() - listed.len());
            }
            listed.swap_remove(start + twin);
        }
        let Some(heap) = heap else { return Ok(false) };
        choices.push(Choice {
            order: (0, Reverse(0)),
            is_familiar: false,
            heap,
            regions: start..listed.len(),
        });
        Ok(true)
    }

    /// Evaluates the regions that are small or have a closed form. Unless that settles the question,
    /// it keeps the options that are still unknown, and sorts them.
    #[inline(never)]
    pub(super) fn order_choices(
        &mut self,
        position: &P,
        start: Top,
        known: &mut Candidates,
        heap: u32,
        worker: &mut Worker,
    ) -> Result<Listing> {
        for index in start.choices..self.regions.choices.len() {
            for at in self.regions.choices[index].regions.clone().rev() {
                let Some(value) = self.quick_value(at, worker)? else { continue };
                let Some(nimber) = small_heap(value) else { return Ok(Listing::Unsuitable) };
                self.regions.replace(index, at, nimber);
            }
            self.regions.rule_out(index, known);
            if known.is(heap).is_some() {
                return Ok(Listing::Settled);
            }
        }
        let Regions { listed, choices, .. } = &mut self.regions;
        let (rank, mut kept) = (position.ranker(Player::Left), start.choices);
        let mut moves = position.sensible_moves(Player::Left);
        for index in start.choices..choices.len() {
            let (mut choice, mv) = (choices[index].clone(), moves.next());
            let (mut largest, mut squares) = (0, 0u32);
            for at in choice.regions.clone() {
                let size = listed[at].position().search_size();
                squares = squares.saturating_add(size.saturating_mul(size));
                if size > largest {
                    largest = size;
                    listed.swap(choice.regions.start, at);
                }
            }
            if !choice.regions.is_empty() {
                // The table holds part of the answer for a familiar region. This saves a tenth.
                squares -= if choice.is_familiar { squares / 4 } else { 0 };
                choice.order = (squares, Reverse(mv.map_or(0, |mv| rank(&mv))));
                choices[kept] = choice;
                kept += 1;
            }
        }
        choices.truncate(kept);
        sort(&mut choices[start.choices..]);
        Ok(Listing::Open)
    }

    /// The value of a listed region, if it has a closed form or is small.
    #[inline]
    fn quick_value(&mut self, at: usize, worker: &mut Worker) -> Result<Option<Game>> {
        let region = &self.regions.listed[at];
        let closed = region.position().closed_form(worker.meter())?;
        if closed.is_none() && !region.position().is_small() {
            return Ok(None);
        }
        let region = region.clone();
        let value = closed.map_or_else(|| self.value(region.position(), worker), Ok)?;
        self.regions.remember(&region, Candidates::only(small_heap(value)), 1, worker)?;
        Ok(Some(value))
    }
}

/// Empties the sums, and gives their nimber if they hold only bare values that add up to a small one.
#[inline(never)]
fn take_small_heap(sums: [&mut Sum; 2], worker: &mut Worker) -> Result<Option<u32>> {
    let (mut value, mut positions) = (Game::ZERO, Vec::new());
    for sum in sums {
        worker.separate_values(sum, Player::Left, &mut value, &mut positions)?;
    }
    Ok(small_heap(value).filter(|_| positions.is_empty()))
}

/// Not generic, so that it is compiled once.
fn sort(choices: &mut [Choice]) {
    choices.sort_unstable_by_key(|choice| (choice.order, choice.regions.start));
}
