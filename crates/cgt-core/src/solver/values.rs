//! The value of a position, from those of all its options.

use std::fmt;

use super::Worker;
use super::schedule::Method;
use super::search::Searcher;
use super::tables::Tables;
use super::worker::Algorithm;
use crate::ruleset::Term;
use crate::table::{Entry, Table, hash};
use crate::value::engine::mex;
use crate::value::store::{Offset, Shape};
use crate::{Error, Game, Parts, Player, Result, Ruleset, Sum};

/// A normalized part of an option, whose value is still to be looked up.
#[derive(Clone)]
struct Piece<P> {
    position: P,
    hash: u64,
    /// The index of the option that it adds to.
    option: usize,
    /// The piece is added as it is for Left, and negated for Right.
    viewer: Player,
}

/// Finds values. Its stacks hold the options of all positions in progress, innermost last.
pub(super) struct Enumerator<P> {
    table: Table<P, Game>,
    played: Parts<P>,
    split: Parts<P>,
    pieces: Vec<Piece<P>>,
    /// Left's options, then the negatives of Right's: each the sum of its parts known so far.
    options: Vec<Game>,
}

impl<P: Ruleset> Algorithm for Enumerator<P> {
    fn new(tables: &Tables) -> Result<Enumerator<P>> {
        let (played, split) = (Parts::new(), Parts::new());
        Ok(Enumerator {
            table: tables.view()?,
            played,
            split,
            pieces: Vec::new(),
            options: Vec::new(),
        })
    }
}

/// A position before it is split. It may equal one of its own pieces without the game being loopy.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Unsplit<P>(pub(super) P);

impl<P: fmt::Debug> fmt::Debug for Unsplit<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Worker {
    pub(super) fn value_of_terms(&mut self, terms: impl Iterator<Item = Term>) -> Result<Game> {
        let mut total = Game::ZERO;
        for term in terms {
            let value = match term {
                Term::Value(value) => value,
                Term::Position(position, left) => {
                    let unboxed = position.unboxed().evaluate(self);
                    unboxed.unwrap_or_else(|| self.value_of_position(&position))?.seen_by(left)
                }
            };
            total = self.engine.add(total, value)?;
        }
        Ok(total)
    }

    /// Empties `sum`, as `viewer` sees it: its values are added to `total`, and the rest go to `positions`.
    pub(super) fn separate_values(
        &mut self,
        sum: &mut Sum,
        viewer: Player,
        total: &mut Game,
        positions: &mut Vec<Term>,
    ) -> Result<()> {
        for term in sum.drain() {
            match term.seen_by(viewer) {
                Term::Value(value) => *total = self.engine.add(*total, value)?,
                position => positions.push(position),
            }
        }
        Ok(())
    }

    /// Empties both sums, and gives their value.
    fn value_of_others(&mut self, first: &mut Sum, second: &mut Sum) -> Result<Game> {
        self.value_of_terms(first.drain().chain(second.drain()))
    }

    pub(crate) fn value_of_position<P: Ruleset>(&mut self, position: &P) -> Result<Game> {
        let solve = |worker: &mut Worker| match worker.method {
            Method::Enumeration => worker.with(|enumerator: &mut Enumerator<P>, worker| {
                enumerator.solve_unsplit(position, worker)
            }),
            Method::Search => worker.with(|searcher: &mut Searcher<P>, worker| {
                searcher.value_of_unsplit(position, worker)
            }),
        };
        Ok(self.visit(&Unsplit(position.clone()), solve)?.0)
    }
}

impl<P: Ruleset> Enumerator<P> {
    /// The value of a normalized piece, if the table has it.
    #[inline]
    pub(super) fn known(&self, position: &P, hash: u64) -> Option<Game> {
        match self.table.get(hash, position) {
            Entry::Known(value) => Some(value),
            _ => None,
        }
    }

    pub(super) fn remember(
        &mut self,
        position: &P,
        hash: u64,
        value: Game,
        cost: u64,
        worker: &mut Worker,
    ) -> Result<()> {
        self.table.insert(hash, position, value, cost, worker.meter())
    }

    #[inline(never)]
    fn solve_unsplit(&mut self, position: &P, worker: &mut Worker) -> Result<Game> {
        self.played.push(position.clone());
        self.push_option(Player::Left, worker)?;
        self.resolve(0, worker)?;
        Ok(self.options.pop().unwrap_or_default())
    }

    /// Finds and remembers the value of a normalized piece.
    #[inline(never)]
    pub(super) fn solve(&mut self, position: &P, hash: u64, worker: &mut Worker) -> Result<Game> {
        if worker.is_shared {
            self.table.mark_pending(hash, position, worker.meter())?;
        }
        let (value, cost) = worker.visit(position, |worker| self.by_options(position, worker))?;
        self.remember(position, hash, value, cost, worker).map(|()| value)
    }

    #[inline(never)]
    fn by_options(&mut self, position: &P, worker: &mut Worker) -> Result<Game> {
        let (first_piece, start) = (self.pieces.len(), self.options.len());
        let is_impartial = position.is_impartial();
        let mut middle = start;
        // All options are listed before any is looked up, so that their cache misses overlap.
        for player in Player::BOTH.into_iter().take(if is_impartial { 1 } else { 2 }) {
            middle = self.options.len();
            for mv in position.sensible_moves(player) {
                worker.spend_move::<P>()?;
                position.play(player, &mv, &mut self.played);
                self.push_option(player, worker)?;
            }
        }
        self.resolve(first_piece, worker)?;
        let options = &self.options[start..];
        let value = match is_impartial {
            true => impartial_value(options),
            false => worker.engine.simplify(options.split_at(middle - start).into()),
        };
        self.options.truncate(start);
        value
    }

    /// Turns what was just played into an option of `player`, and pieces to add to it.
    #[inline(never)]
    fn push_option(&mut self, player: Player, worker: &mut Worker) -> Result<()> {
        while let Some(position) = self.played.positions.pop() {
            position.split(&mut self.split);
        }
        let mut known = Game::ZERO;
        if !(self.played.others.is_empty() && self.split.others.is_empty()) {
            known = worker
                .value_of_others(&mut self.played.others, &mut self.split.others)?
                .seen_by(player);
        }
        while let Some(mut position) = self.split.positions.pop() {
            let viewer = player.under(position.normalize());
            if let Some(value) = position.closed_form(worker.meter())? {
                known = worker.engine.add(known, value.seen_by(viewer))?;
            } else {
                let hash = hash(&position);
                self.table.prefetch(hash);
                self.pieces.push(Piece { position, hash, option: self.options.len(), viewer });
            }
        }
        self.options.push(known);
        Ok(())
    }

    /// Adds the pieces from `first` on to their options. They are taken in the order listed, as the
    /// slots of the last ones are still being fetched.
    #[inline(never)]
    fn resolve(&mut self, first: usize, worker: &mut Worker) -> Result<()> {
        let (listed, mut next) = (self.pieces.len(), first);
        while let Some(piece) = self.pieces.get(next) {
            let Piece { hash, option, viewer, .. } = *piece;
            next += 1;
            let value = match self.table.get(hash, &piece.position) {
                Entry::Known(value) => value,
                // Another thread is working on it, so it is left for last.
                Entry::Pending if worker.is_shared && next < listed => {
                    self.pieces.push(piece.clone());
                    continue;
                }
                _ => self.solve(&piece.position.clone(), hash, worker)?,
            };
            let (option, value) = (&mut self.options[option], value.seen_by(viewer));
            *option =
                if *option == Game::ZERO { value } else { worker.engine.add(*option, value)? };
        }
        self.pieces.truncate(first);
        Ok(())
    }
}

/// By Sprague and Grundy, the least nimber that is not an option.
fn impartial_value(options: &[Game]) -> Result<Game> {
    let heap = mex(options, Offset::ZERO).ok_or_else(|| {
        Error::invalid("a position says that it is impartial, but has an option that is no nimber")
    })?;
    Shape::up_star(0, heap).map(Game::from_shape)
}
