//! The order of games: `G <= 0` when Left, moving first, has no move to a game `>= 0`.

use std::borrow::Cow;

use super::Engine;
use super::order_cache::Key;
use super::scalar::{Exact, Scalar};
use crate::value::store::Shape;
use crate::{Game, Result, with_stack};

/// Trees whose sizes multiply to less are compared with no cache and no check of stack or budget.
const SHALLOW: u32 = 1 << 10;

/// Whether `a + b + shift <= 0`, if that follows from the adorned Left stops of `a`, `-a`, `b`, `-b`.
///
/// Stops are monotone, and a number between two games puts them in order. This settles every
/// comparison with a number, so that no move in a number is ever tried.
#[inline(always)]
pub(super) fn by_stops<S: Scalar>(a: [&S; 2], b: [&S; 2], shift: &S) -> Option<bool> {
    let (reach_a, reach_b) = (a[0].plus(shift), b[0].plus(shift));
    if reach_a > *b[1] || reach_b > *a[1] {
        return Some(false);
    }
    (reach_a.plus(b[0]) <= S::ZERO).then_some(true)
}

#[inline(always)]
fn without_options<S: Scalar>(a: Shape, b: Shape, shift: &S) -> Option<bool> {
    // Both shapes are centred, so the stops would say the same, but only after two loads.
    if *shift > S::ZERO {
        return Some(false);
    }
    if a == -b {
        return Some(true);
    }
    by_stops([&S::stop(a), &S::stop(-a)], [&S::stop(b), &S::stop(-b)], shift)
}

impl Game {
    /// Whether `self <= other`, if the stops decide it.
    #[inline(always)]
    pub(crate) fn quick_le(self, other: Game) -> Option<bool> {
        if self.is_inline() && other.is_inline() {
            return without_options(self.shape, -other.shape, &gap::<i64>(self, other));
        }
        None
    }

    #[inline]
    pub(super) fn is_inline(self) -> bool {
        self.offset.is_inline() && self.shape.is_inline()
    }
}

#[inline]
fn gap<S: Scalar>(g: Game, h: Game) -> S {
    S::of(g.offset).minus(&S::of(h.offset))
}

impl Engine {
    /// Whether `g <= h`.
    #[inline]
    pub(crate) fn le(&mut self, g: Game, h: Game) -> Result<bool> {
        if g.is_inline() && h.is_inline() {
            self.loses(g.shape, -h.shape, &gap::<i64>(g, h))
        } else {
            self.loses(g.shape, -h.shape, &gap::<Exact>(g, h))
        }
    }

    /// Whether Left, moving first, loses `a + b + shift`.
    #[inline(always)]
    pub(super) fn loses<S: Scalar>(&mut self, a: Shape, b: Shape, shift: &S) -> Result<bool> {
        match without_options(a, b, shift) {
            Some(result) => Ok(result),
            None => self.loses_by_options(a, b, shift),
        }
    }

    fn loses_by_options<S: Scalar>(&mut self, a: Shape, b: Shape, shift: &S) -> Result<bool> {
        // The stops left this open, so if both are infinitesimal, the shift is 0.
        if a.is_leaf() && b.is_leaf() {
            return self.leaves_lose(a, b);
        }
        self.steps += 1;
        let (smaller, larger) =
            (a.tree_size().min(b.tree_size()), a.tree_size().max(b.tree_size()));
        if larger < u8::MAX && u32::from(smaller) * u32::from(larger) < SHALLOW {
            return Ok(!self.wins_among(a.options(), b, shift)?
                && !self.wins_among(b.options(), a, shift)?);
        }
        let key = [a.min(b).bits(), a.max(b).bits(), shift.offset().0 as u32, 0];
        self.cached(key, |engine| {
            for (moved, fixed) in [(a, b), (b, a)] {
                let options = engine.options_against(moved, || vec![fixed])?;
                if engine.wins_among(&options, fixed, shift)? {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }

    /// Whether `option + fixed + shift >= 0` for one of the options.
    #[inline(always)]
    pub(super) fn wins_among<S: Scalar>(
        &mut self,
        options: &[Game],
        fixed: Shape,
        shift: &S,
    ) -> Result<bool> {
        for option in options {
            if self.loses(-option.shape, -fixed, &S::of(option.offset).plus(shift).negated())? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Runs a deep comparison through the cache, with checks of the stack and the budget.
    #[inline]
    pub(super) fn cached(
        &mut self,
        key: Key,
        compare: impl FnOnce(&mut Engine) -> Result<bool>,
    ) -> Result<bool> {
        if let Some(result) = self.caches.order.get(key) {
            return Ok(result);
        }
        self.meter.spend(1)?;
        let start = self.steps;
        let result = with_stack(|| compare(self))?;
        self.caches.order.insert(key, result, self.steps - start, &self.meter);
        Ok(result)
    }

    /// Enough of Left's options in `shape` to decide its comparisons with the shapes of `others`.
    #[inline]
    pub(super) fn options_against(
        &mut self,
        shape: Shape,
        others: impl FnOnce() -> Vec<Shape>,
    ) -> Result<Cow<'static, [Game]>> {
        if shape.is_lazy() {
            return self.lazy_options_against(shape, others()).map(Cow::Owned);
        }
        Ok(Cow::Borrowed(shape.options()))
    }
}
