//! Who wins a sum of values whose Left stop is 0, so that the infinitesimals decide.
//!
//! Only a move that keeps the stop can win, and the search for stops tells which do.

use std::cmp::Reverse;

use super::hot_games::{incentive, is_hot};
use super::stop::StopSearch;
use crate::solver::Worker;
use crate::solver::tables::Tables;
use crate::solver::worker::Algorithm;
use crate::table::{Entry, Packed, Table, hash};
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

    /// The terms less their ups, and the count of those. Sums that differ only in it share an entry.
    fn without_ups(&self) -> (Terms, i16) {
        let mut key = self.clone();
        let split =
            |(ups, nimber)| Some((i8::try_from(ups).ok()?, Shape::up_star(0, nimber).ok()?));
        let Some((ups, shape)) = key.0[0].shape.small_up_star().and_then(split) else {
            return (key, 0);
        };
        key.0[0].shape = shape;
        (key, ups.into())
    }
}

/// The most ups with which Left is known to lose, and the fewest with which she is known to win.
#[derive(Clone, Copy)]
struct UpsBounds {
    loses: i16,
    wins: i16,
}

#[allow(unsafe_code)]
impl Packed for UpsBounds {
    fn pack(self) -> u64 {
        u64::from(self.loses as u16) << 16 | u64::from(self.wins as u16)
    }

    unsafe fn unpack(word: u64) -> UpsBounds {
        UpsBounds { loses: (word >> 16) as i16, wins: word as i16 }
    }
}

pub(super) struct TieSearch {
    table: Table<Terms, UpsBounds>,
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
        if let Some(wins) = self.known(terms) {
            return Ok(wins);
        }
        worker.engine.meter().advance(1)?;
        let start = self.expanded;
        self.expanded += 1;
        let wins = match terms.0.len() > 2 && terms.0.iter().any(|term| is_hot(term.shape)) {
            true => with_stack(|| self.by_moves(&terms.0, stops, worker))?,
            false => worker.left_wins_by_adding(&terms.0)?,
        };
        let (key, ups) = terms.without_ups();
        let (hash, cost) = (hash(&key), self.expanded - start);
        let mut known = match self.table.get(hash, &key) {
            Entry::Known(known) => known,
            _ => UpsBounds { loses: i16::MIN, wins: i16::MAX },
        };
        *(if wins { &mut known.wins } else { &mut known.loses }) = ups;
        self.table.insert(hash, &key, known, cost, worker.meter())?;
        Ok(wins)
    }

    fn known(&self, terms: &Terms) -> Option<bool> {
        let (key, ups) = terms.without_ups();
        let Entry::Known(known) = self.table.get(hash(&key), &key) else { return None };
        (ups <= known.loses || known.wins <= ups).then_some(known.wins <= ups)
    }

    fn by_moves(
        &mut self,
        terms: &[Game],
        stops: &mut StopSearch,
        worker: &mut Worker,
    ) -> Result<bool> {
        let negated: Vec<Game> = terms.iter().map(|&term| -term).collect();
        // A move in ups or a nimber changes neither stop, so it keeps the stop only if both are 0.
        let leaf = terms[0].shape;
        let moves_in_leaf = leaf != Shape::ZERO && !stops.is_positive(&negated, worker)?;
        if moves_in_leaf && leaf.is_lazy() && leaf.is_nimber() {
            return worker.left_wins_by_adding(terms);
        }
        let mut places: Vec<usize> = (usize::from(!moves_in_leaf)..terms.len()).collect();
        places.sort_by_cached_key(|&place| Reverse(terms[place].shape.left_stop().number()));
        let mut replies: Vec<(Terms, Option<Game>)> = Vec::new();
        for place in places {
            let term = terms[place];
            'options: for option in Game::from_shape(term.shape).raw_options(Player::Left) {
                let mut reply = negated.clone();
                reply[place] = -Game { offset: option.offset + term.offset, ..option };
                if stops.is_positive(&reply, worker)? {
                    continue;
                }
                let incentive = incentive(term.shape, option, &mut worker.engine)?;
                for at in (0..replies.len()).rev() {
                    let (Some(new), Some(old)) = (incentive, replies[at].1) else { continue };
                    if worker.engine.le(new, old)? {
                        continue 'options;
                    } else if worker.engine.le(old, new)? {
                        replies.remove(at);
                    }
                }
                let reply = Terms::new(reply.into_iter(), &mut worker.engine)?;
                if self.known(&reply) == Some(false) {
                    return Ok(true);
                }
                replies.push((reply, incentive));
            }
        }
        for (reply, _) in &replies {
            if !self.left_wins(reply, stops, worker)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
