//! The disjunctive sum.

use num_bigint::{BigInt, BigUint, Sign};

use super::Engine;
use crate::table::{Entry, hash};
use crate::value::store::{Shape, UpStar};
use crate::{Dyadic, Game, Result, with_stack};

impl Game {
    /// The sum, if it needs no search.
    #[inline]
    pub(crate) fn quick_add(self, other: Game) -> Option<Game> {
        let shape = match (self.shape, other.shape) {
            (Shape::ZERO, shape) | (shape, Shape::ZERO) => shape,
            (a, b) if a == -b => Shape::ZERO,
            _ => return None,
        };
        Some(Game { offset: self.offset + other.offset, shape })
    }
}

impl Engine {
    #[inline]
    pub(crate) fn add(&mut self, g: Game, h: Game) -> Result<Game> {
        if let Some(sum) = g.quick_add(h) {
            return Ok(sum);
        }
        let sum = self.add_shapes(g.shape, h.shape)?;
        Ok(Game { offset: sum.offset + g.offset + h.offset, shape: sum.shape })
    }

    fn add_shapes(&mut self, a: Shape, b: Shape) -> Result<Game> {
        if a.is_leaf() && b.is_leaf() {
            return self.add_leaves(a, b).map(Game::from_shape);
        }
        // Both orders and both signs share one entry.
        let ordered = |a: Shape, b: Shape| (a.min(b), a.max(b));
        let key = ordered(a, b).min(ordered(-a, -b));
        let hash = hash(&key);
        let sum = match self.caches.sums.get(hash, &key) {
            Entry::Known(sum) => sum,
            _ => {
                let start = self.steps;
                let sum = with_stack(|| self.add_uncached(key.0, key.1))?;
                self.caches.sums.insert(hash, &key, sum, self.steps - start, &mut self.meter)?;
                sum
            }
        };
        Ok(if key == ordered(a, b) { sum } else { -sum })
    }

    #[inline]
    fn add_uncached(&mut self, a: Shape, b: Shape) -> Result<Game> {
        if self.has_small_nimbers || !(a.has_lazy_follower() || b.has_lazy_follower()) {
            return self.add_by_options(a, b);
        }
        self.add_with_lazy_leaves(a, b)
    }

    pub(super) fn add_by_options(&mut self, a: Shape, b: Shape) -> Result<Game> {
        self.steps += 1;
        self.meter.advance(self.counts_values.into())?;
        for (leaf, other) in [(a, b), (b, a)] {
            if leaf.is_lazy()
                && let Some((plain, factor)) = self.factor_out_leaf(other)?
            {
                let leaf = self.add_leaves(leaf, factor)?;
                return self.add(plain, Game::from_shape(leaf));
            }
        }
        let start = self.options.len();
        self.push_left_options(a, b)?;
        let middle = self.options.len() - start;
        self.push_left_options(-a, -b)?;
        // Simplifying never adds, so it does not need this buffer.
        let mut options = std::mem::take(&mut self.options);
        let sum = self.simplify(options[start..].split_at(middle).into());
        options.truncate(start);
        self.options = options;
        sum
    }

    fn push_left_options(&mut self, a: Shape, b: Shape) -> Result<()> {
        for (moved, fixed) in [(a, b), (b, a)] {
            if moved.is_lazy() && self.dominates_moves_in(fixed, moved)? {
                continue;
            }
            if moved.is_lazy() && moved.is_nimber() {
                self.push_moves_in_nimber(moved, fixed)?;
                continue;
            }
            for &option in self.all_options(moved)?.iter() {
                self.meter.spend(1)?;
                let sum = self.add(option, Game::from_shape(fixed))?;
                self.options.push(sum);
            }
        }
        Ok(())
    }

    /// `count` copies of `g`, by doubling.
    pub(crate) fn times(&mut self, g: Game, count: &BigInt) -> Result<Game> {
        let (number, centred) = g.centred();
        let mut total = Game::ZERO;
        if let Some(UpStar { ups, nimber }) = g.shape.as_up_star() {
            let nimber = if count.bit(0) { nimber } else { BigUint::ZERO };
            total = Game::from_shape(UpStar { ups: ups * count, nimber }.shape()?);
        } else {
            let unit = if count.sign() == Sign::Minus { -centred } else { centred };
            for bit in (0..count.bits()).rev() {
                self.meter.spend(1)?;
                total = self.add(total, total)?;
                if count.magnitude().bit(bit) {
                    total = self.add(total, unit)?;
                }
            }
        }
        self.add(total, Game::from(number * Dyadic::from(count.clone())))
    }
}
