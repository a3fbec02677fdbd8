//! Who wins a sum of heaps of any size, and by which moves.

use cgt_core::{Budget, Error, Meter, Outcome, Result};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::search::Rules;
use super::{Quotient, QuotientElement, QuotientSearch};
use crate::{OctalGame, OctalMove, Period};

/// How many winning moves are listed for one heap, unless the budget says otherwise.
const MOST_MOVES: usize = 100_000;
/// From here on, the options of a heap have the same images as those of one a period larger.
const LARGE_HEAP: u64 = 1 << 62;

impl QuotientSearch {
    /// Who wins a sum of heaps in misère play. It solves the heaps up to the largest, or until a
    /// period is proved.
    ///
    /// # Errors
    /// As [`QuotientSearch::extend_to`].
    pub fn outcome(&mut self, heaps: &[BigUint], budget: &Budget) -> Result<Outcome> {
        self.cover(heaps, budget)?.outcome(heaps.iter().cloned())
    }

    /// The winning moves in a sum of heaps of an octal game, each with the index of its heap.
    ///
    /// A huge heap may have a huge number. So it lists at most [`Budget::moves_per_value`] for each
    /// heap, or else 100,000. A player who has no move has won, and gets an empty list too.
    ///
    /// ```
    /// use cgt_core::Budget;
    /// use cgt_impartial::misere::QuotientSearch;
    ///
    /// let mut kayles = QuotientSearch::of_octal(&"0.77".parse()?);
    /// let moves = kayles.winning_moves(&[1u8.into(), 2u8.into()], &Budget::new())?;
    /// assert_eq!((moves.len(), moves[0].0, moves[0].1.taken), (1, 1, 2));
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The search is not [of an octal game](QuotientSearch::of_octal), or as
    /// [`QuotientSearch::extend_to`].
    pub fn winning_moves(
        &mut self,
        heaps: &[BigUint],
        budget: &Budget,
    ) -> Result<Vec<(usize, OctalMove)>> {
        let Rules::Octal(game) = &self.rules else {
            return Err(Error::invalid("the game is not octal; call `winning_options` instead"));
        };
        let (game, meter) = (game.clone(), &mut Meter::new(budget, "moves"));
        let (quotient, mut found) = (self.cover(heaps, meter.budget())?, Vec::new());
        for (index, context) in contexts(&quotient, heaps)?.into_iter().enumerate() {
            let moves = octal_wins(&quotient, &game, &heaps[index], context, meter)?;
            meter.reserve_for(&mut found, moves.len())?;
            found.extend(moves.into_iter().map(|mv| (index, mv)));
        }
        Ok(found)
    }

    /// The winning moves in any game, each as the index of a heap and the heaps that replace it. In
    /// an octal game they are limited as the [`winning_moves`](QuotientSearch::winning_moves) are.
    ///
    /// # Errors
    /// As [`QuotientSearch::extend_to`].
    pub fn winning_options(
        &mut self,
        heaps: &[BigUint],
        budget: &Budget,
    ) -> Result<Vec<(usize, Vec<BigUint>)>> {
        let meter = &mut Meter::new(budget, "moves");
        if matches!(self.rules, Rules::Octal(_)) {
            let left = |(index, mv): (usize, OctalMove)| {
                let larger: BigUint = &heaps[index] - mv.taken - &mv.split_off;
                (index, [mv.split_off, larger].into_iter().filter(|part| !part.is_zero()).collect())
            };
            return Ok(self.winning_moves(heaps, meter.budget())?.into_iter().map(left).collect());
        }
        let (quotient, mut found) = (self.cover(heaps, meter.budget())?, Vec::new());
        for (index, context) in contexts(&quotient, heaps)?.into_iter().enumerate() {
            let heap = heaps[index].to_usize().expect("the heap is solved, with no period");
            for sum in self.rules.options(heap, meter.budget())?.sums {
                meter.advance(1)?;
                if quotient.is_p(quotient.product(context, quotient.image_of_sum(sum.clone())?)) {
                    found.push((index, sum.into_iter().map(BigUint::from).collect()));
                }
            }
        }
        Ok(found)
    }

    fn cover(&mut self, heaps: &[BigUint], budget: &Budget) -> Result<Quotient> {
        self.extend_to(heaps.iter().max().cloned().unwrap_or_default(), budget)
    }
}

/// For each heap, the image of all the others.
fn contexts(quotient: &Quotient, heaps: &[BigUint]) -> Result<Vec<QuotientElement>> {
    let images =
        heaps.iter().map(|heap| quotient.image(heap.clone())).collect::<Result<Vec<_>>>()?;
    let so_far = |total: &mut QuotientElement, &image: &QuotientElement| {
        Some(std::mem::replace(total, quotient.product(*total, image)))
    };
    let before = images.iter().scan(QuotientElement::IDENTITY, so_far);
    let after: Vec<_> = images.iter().rev().scan(QuotientElement::IDENTITY, so_far).collect();
    Ok(before.zip(after.into_iter().rev()).map(|(x, y)| quotient.product(x, y)).collect())
}

fn octal_wins(
    quotient: &Quotient,
    game: &OctalGame,
    heap: &BigUint,
    context: QuotientElement,
    meter: &mut Meter,
) -> Result<Vec<OctalMove>> {
    // With no period the heap is small, and stays as it is.
    let cycle = quotient.period().map_or(1, Period::period);
    let heap = Period::new(LARGE_HEAP, cycle).reduce(heap);
    let (most, mut found) = (meter.moves_per_value().unwrap_or(MOST_MOVES), Vec::new());
    for (taken, parts) in game.removals(heap) {
        let mut latest = 0;
        for part in parts {
            meter.advance(1)?;
            // If a whole period of splits loses, so do all later splits.
            let is_exhausted = |period: Period| part > latest.max(period.preperiod()) + cycle;
            if found.len() == most || quotient.period().is_some_and(is_exhausted) {
                break;
            }
            let option = quotient.image_of_sum([part, heap - taken as u64 - part])?;
            if quotient.is_p(quotient.product(context, option)) {
                found.push(OctalMove { taken, split_off: part.into() });
                latest = part;
            }
        }
    }
    Ok(found)
}
