//! Sums of heaps of one octal game, solved by its misère quotient.

use cgt_core::misere::Candidate;
use cgt_core::{BigUint, ErrorKind, Meter, Outcome, Result, Sum};
use cgt_impartial::OctalGame;
use cgt_impartial::misere::QuotientSearch;
use num_traits::Zero;

use super::heaps::{impartial, parts};
use crate::heaps::{DawsonsChess, GrundysGame, Kayles, OctalHeap};

/// A sum of up to this many tokens is searched at once.
const FEW_TOKENS: u32 = 20;
/// Up to this many tokens, or if no move splits a heap, a search has a fair chance. A quotient may be
/// infinite, so it then gets only [`QUICK_STEPS`], some tenths of a second.
const SEARCHABLE_TOKENS: u32 = 100;
const QUICK_STEPS: u64 = 30_000_000;
const FULL_STEPS: u64 = 4_000_000_000;
/// The search would refuse a larger heap, so the failure of the quotient is reported instead.
const SEARCHABLE_HEAP: u32 = 100_000;

/// The quotient of the last game that was asked about, as far as it is known.
#[derive(Default)]
pub(super) struct OctalTheorems(Option<(OctalGame, QuotientSearch)>);

fn octal_heap(part: &Sum) -> Option<OctalHeap> {
    (impartial(part))
        .or_else(|| impartial::<Kayles>(part).map(Into::into))
        .or_else(|| impartial::<DawsonsChess>(part).map(Into::into))
        .or_else(|| impartial::<GrundysGame>(part).map(Into::into))
}

impl OctalTheorems {
    /// Whether the first player wins, if a quotient says.
    pub(super) fn wins(&mut self, sum: &Sum, meter: &Meter) -> Result<Option<bool>> {
        self.ask(sum, |search, heaps| Ok(search.outcome(heaps, meter.budget())? == Outcome::Next))
    }

    /// The winning moves in `part` beside `rest`, if a quotient says.
    pub(super) fn winning_moves(
        &mut self,
        part: &Sum,
        rest: &Sum,
        meter: &Meter,
    ) -> Result<Option<Candidate>> {
        let budget = meter.budget().clone().moves_per_value(Candidate::most_wanted(meter));
        self.ask(&(part + rest), |search, heaps| {
            let moves = search.winning_moves(heaps, &budget)?.into_iter();
            Ok(Candidate::new(moves.filter_map(|(heap, mv)| (heap == 0).then_some(mv))))
        })
    }

    /// `None` if the sum is not of one octal game, or is better left to the search.
    fn ask<T>(
        &mut self,
        sum: &Sum,
        question: impl FnOnce(&mut QuotientSearch, &[BigUint]) -> Result<T>,
    ) -> Result<Option<T>> {
        let heaps: Vec<OctalHeap> = parts(sum).map_while(|part| octal_heap(&part)).collect();
        let Some(largest) = heaps.iter().max_by_key(|heap| heap.size()) else { return Ok(None) };
        let sizes: Vec<BigUint> = heaps.iter().map(|heap| heap.size().clone()).collect();
        let (game, tokens) = (largest.game(), sizes.iter().sum::<BigUint>());
        let is_one_game = heaps.len() == sum.len() && heaps.iter().all(|heap| heap.game() == game);
        if !is_one_game || tokens <= FEW_TOKENS.into() {
            return Ok(None);
        }
        let can_search = *largest.size() <= SEARCHABLE_HEAP.into();
        let never_splits = || game.moves(largest.size()).all(|mv| mv.split_off.is_zero());
        let is_quick = can_search && (tokens <= SEARCHABLE_TOKENS.into() || never_splits());
        let search = match self.0.take() {
            Some((known, search)) if known == *game => search,
            _ => QuotientSearch::of_octal(game),
        };
        let search = search.max_steps(if is_quick { QUICK_STEPS } else { FULL_STEPS });
        match question(&mut self.0.insert((game.clone(), search)).1, &sizes) {
            Err(error) if can_search && error.kind() == ErrorKind::TooLarge => Ok(None),
            answer => answer.map(Some),
        }
    }
}
