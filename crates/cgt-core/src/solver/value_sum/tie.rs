//! Who wins a sum of values whose Left stop is 0, so that the infinitesimals decide.
//!
//! Only a move that keeps the stop can win, and the search for stops tells which do.

use std::cmp::Ordering;

use super::hot_games::{incentive, is_hot};
use super::stop::StopSearch;
use crate::solver::Worker;
use crate::solver::tables::Tables;
use crate::solver::worker::Algorithm;
use crate::table::{Entry, Table, hash};
use crate::value::engine::NimberSpan;
use crate::value::store::Shape;
use crate::{Engine, Game, Player, Result, with_stack};

/// A number plus ups plus a nimber, and then the other terms: centred, sorted, and with no term
/// there together with its negative.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Terms(Vec<Game>);

impl Terms {
    fn new(values: impl Iterator<Item = Game>, engine: &mut Engine) -> Result<Terms> {
        let (mut leaf, mut shapes) = (Game::ZERO, Vec::new());
        for value in values {
            engine.meter().spend(1)?;
            if value.shape.is_leaf() {
                leaf = engine.add(leaf, value)?;
            } else {
                leaf.offset = leaf.offset + value.offset;
                shapes.push(value.shape);
            }
        }
        shapes.sort_unstable_by_key(|&shape| shape.min(-shape));
        let mut terms = vec![leaf];
        for term in shapes.into_iter().map(Game::from_shape) {
            if terms[1..].last() == Some(&-term) {
                terms.truncate(terms.len() - 1)
            } else {
                terms.push(term)
            }
        }
        Ok(Terms(terms))
    }
}

pub(super) struct TieSearch {
    table: Table<Terms, bool>,
    expanded: u64,
}

impl Algorithm for TieSearch {
    fn new(tables: &Tables) -> Result<TieSearch> {
        Ok(TieSearch { table: tables.view()?, expanded: 0 })
    }
}

impl TieSearch {
    /// Whether Left wins the sum of `values` moving first. Its Left stop must be 0.
    pub(super) fn left_wins_values(
        &mut self,
        values: &[Game],
        stops: &mut StopSearch,
        worker: &mut Worker,
    ) -> Result<bool> {
        let engine = &mut worker.engine;
        let mut terms = Terms::new(values.iter().copied(), engine)?;
        if let Some(span) = NimberSpan::of_large(&terms.0, engine.meter())? {
            terms = Terms::new(span.shrink(&terms.0, engine)?.into_iter(), engine)?;
        }
        self.left_wins(&terms, stops, worker)
    }

    fn left_wins(
        &mut self,
        terms: &Terms,
        stops: &mut StopSearch,
        worker: &mut Worker,
    ) -> Result<bool> {
        let hash = hash(terms);
        if let Entry::Known(wins) = self.table.get(hash, terms) {
            return Ok(wins);
        }
        worker.engine.meter().advance(1)?;
        let start = self.expanded;
        self.expanded += 1;
        let wins = match terms.0.len() > 2 && terms.0.iter().any(|term| is_hot(term.shape)) {
            true => with_stack(|| self.by_moves(&terms.0, stops, worker))?,
            false => worker.left_wins_by_adding(&terms.0)?,
        };
        self.table.insert(hash, terms, wins, self.expanded - start, worker.meter())?;
        Ok(wins)
    }

    fn by_moves(
        &mut self,
        terms: &[Game],
        stops: &mut StopSearch,
        worker: &mut Worker,
    ) -> Result<bool> {
        // A move in ups or a nimber changes neither stop, so it keeps the stop only if both are 0.
        let negated: Vec<Game> = terms.iter().map(|&term| -term).collect();
        let is_infinitesimal = stops.sign(&negated, worker)?.is_eq();
        let mut refuted: Vec<Game> = Vec::new();
        for (place, &term) in terms.iter().enumerate().rev() {
            if term.shape == Shape::ZERO || term.shape.is_leaf() && !is_infinitesimal {
                continue;
            }
            if term.shape.is_lazy() && term.shape.is_nimber() {
                return worker.left_wins_by_adding(terms);
            }
            'options: for option in Game::from_shape(term.shape).raw_options(Player::Left) {
                let mut reply = negated.clone();
                reply[place] = -Game { offset: option.offset + term.offset, ..option };
                if stops.sign(&reply, worker)? == Ordering::Greater {
                    continue;
                }
                let incentive = incentive(term.shape, option, &mut worker.engine)?;
                for (&better, worse) in refuted.iter().zip(incentive.into_iter().cycle()) {
                    if worker.engine.le(worse, better)? {
                        continue 'options;
                    }
                }
                let reply = Terms::new(reply.into_iter(), &mut worker.engine)?;
                if !self.left_wins(&reply, stops, worker)? {
                    return Ok(true);
                }
                refuted.extend(incentive);
            }
        }
        Ok(false)
    }
}
