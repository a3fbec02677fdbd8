//! Large nimbers are replaced by small ones that behave alike, so that their cost follows their digits.
//!
//! Take the nimbers in the leaves of some games, and `*`. Their nim-sums form a vector space over
//! GF(2), the *span*. A sum of followers of those games compares alike with all nimbers outside the
//! span, as a single game does with all remote stars. So who wins such a sum depends only on the
//! linear relations and the order within the span, and is kept by a linear map that keeps that order.
//!
//! The map used here writes a nimber in the reduced echelon basis of the span. It leaves out one
//! *spare* bit, the lowest that leads no basis vector, so that some nimbers stay outside the span.

use hashbrown::HashMap;
use num_bigint::BigUint;
use num_traits::One;

use super::Engine;
use super::lazy_leaves::leaf_nimbers;
use crate::value::store::{Shape, UpStar};
use crate::{Budget, Game, Meter, Result};

pub(crate) struct NimberSpan {
    /// In increasing order. The leading bit of each is clear in all the others.
    basis: Vec<BigUint>,
    spare: u64,
}

impl NimberSpan {
    pub(crate) fn of(games: &[Game], meter: &mut Meter) -> Result<NimberSpan> {
        let mut basis = vec![BigUint::one()];
        for mut nimber in leaf_nimbers(games.iter().map(|g| g.shape).collect(), meter)? {
            meter.spend(basis.len() as u64)?;
            basis.iter().for_each(|vector| eliminate(&mut nimber, vector));
            if nimber != BigUint::ZERO {
                basis.iter_mut().for_each(|vector| eliminate(vector, &nimber));
                basis.push(nimber);
            }
        }
        basis.sort_unstable();
        let spare = basis.iter().zip(1..).take_while(|(vector, bits)| vector.bits() == *bits);
        Ok(NimberSpan { spare: spare.count() as u64, basis })
    }

    /// The span, if `games` have lazy followers and [`NimberSpan::shrink`] makes their nimbers shorter.
    pub(crate) fn of_large(games: &[Game], meter: &mut Meter) -> Result<Option<NimberSpan>> {
        if !games.iter().any(|g| g.shape.has_lazy_follower()) {
            return Ok(None);
        }
        let span = NimberSpan::of(games, meter)?;
        let bits = span.basis.last().map_or(0, BigUint::bits);
        Ok((bits > span.basis.len() as u64 + 1).then_some(span))
    }

    /// The least nimber outside the span. It stands for all of them.
    pub(crate) fn outsider(&self) -> BigUint {
        BigUint::one() << self.spare
    }

    /// The span in increasing order, unless it has more than `most` members.
    pub(crate) fn members(&self, most: usize) -> Option<Vec<BigUint>> {
        (self.basis.len() <= most.ilog2() as usize).then(|| {
            self.basis.iter().fold(vec![BigUint::ZERO], |mut members, vector| {
                members.extend(members.iter().map(|member| member ^ vector).collect::<Vec<_>>());
                members
            })
        })
    }

    /// `games`, with the small image of each nimber in its place.
    pub(crate) fn shrink(&self, games: &[Game], engine: &mut Engine) -> Result<Vec<Game>> {
        let image = |nimber: &BigUint| {
            let used = self.coordinates().filter(|(_, vector)| nimber.bit(vector.bits() - 1));
            used.map(|(bit, _)| BigUint::one() << bit).sum()
        };
        games.iter().map(|&g| engine.relabel(g, &image)).collect()
    }

    /// The game that `image` is the image of, if all its nimbers are images.
    fn restore(&self, image: Game, engine: &mut Engine) -> Result<Option<Game>> {
        let is_outside = |nimber: &BigUint| {
            nimber.bit(self.spare) || nimber.bits() > self.basis.len() as u64 + 1
        };
        if leaf_nimbers(vec![image.shape], engine.meter())?.iter().any(is_outside) {
            return Ok(None);
        }
        let original = |nimber: &BigUint| {
            let used = self.coordinates().filter(|&(bit, _)| nimber.bit(bit));
            used.fold(BigUint::ZERO, |total, (_, vector)| total ^ vector)
        };
        engine.relabel(image, &original).map(Some)
    }

    /// Each basis vector, with the bit that stands for it in an image.
    fn coordinates(&self) -> impl Iterator<Item = (u64, &BigUint)> {
        (0..).filter(|&bit| bit != self.spare).zip(&self.basis)
    }
}

impl Game {
    /// `games`, with their large nimbers replaced by small ones that behave alike: any sum or
    /// difference of the results has the outcome of that of the `games`.
    ///
    /// Use it to compare games whose canonical forms are too large: every nimber up to `*n` is an
    /// option of `Tiny(2) + *n`. A [`Solver`](crate::Solver) does so by itself.
    ///
    /// ```
    /// use cgt_core::{Budget, Game};
    ///
    /// let games = [Game::nimber(1u64 << 40), Game::nimber((1u64 << 40) + 1), Game::UP];
    /// let small = Game::shrink_nimbers(&games, &Budget::new())?;
    /// assert_eq!(small, [Game::nimber(4), Game::nimber(5), Game::UP]);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The budget is spent.
    #[doc(hidden)]
    pub fn shrink_nimbers(games: &[Game], budget: &Budget) -> Result<Vec<Game>> {
        Engine::run(budget, |engine| match NimberSpan::of_large(games, engine.meter())? {
            Some(span) => span.shrink(games, engine),
            None => Ok(games.to_vec()),
        })
    }
}

/// Clears in `nimber` the leading bit of `vector`.
fn eliminate(nimber: &mut BigUint, vector: &BigUint) {
    if nimber.bit(vector.bits() - 1) {
        *nimber ^= vector;
    }
}

impl Engine {
    /// `a + b`, by way of small nimbers unless it has nimbers outside their span.
    ///
    /// That can happen: every nimber up to `*n` is a Left option of `Tiny(2) + *n`.
    #[cold]
    pub(super) fn add_with_lazy_leaves(&mut self, a: Shape, b: Shape) -> Result<Game> {
        let terms = [a, b].map(Game::from_shape);
        let Some(span) = NimberSpan::of_large(&terms, &mut self.meter)? else {
            return self.with_small_nimbers(|engine| engine.add_by_options(a, b));
        };
        let images = span.shrink(&terms, self)?;
        let image = self.with_small_nimbers(|engine| engine.add(images[0], images[1]))?;
        span.restore(image, self)?.map_or_else(|| self.add_by_options(a, b), Ok)
    }

    /// Runs `add` without scanning each pair of followers for large nimbers again.
    fn with_small_nimbers(
        &mut self,
        add: impl FnOnce(&mut Engine) -> Result<Game>,
    ) -> Result<Game> {
        self.has_small_nimbers = true;
        let sum = add(self);
        self.has_small_nimbers = false;
        sum
    }

    /// `g`, with the nimber in each leaf replaced.
    fn relabel(&mut self, g: Game, replace: &dyn Fn(&BigUint) -> BigUint) -> Result<Game> {
        let leaf = |UpStar { ups, nimber }| UpStar { ups, nimber: replace(&nimber) };
        let mapped = self.map_leaves(g.shape, &leaf, &mut HashMap::new())?;
        Ok(Game { offset: mapped.offset + g.offset, ..mapped })
    }
}
