//! Adorned stops as cuts in the number line.
//!
//! The Left stop of `G` is the cut below exactly the numbers `x` with `G <= x`. For a number `x`
//! that is just below `x`; for `on` it is above all numbers.

use std::cmp::Ordering;
use std::ops::Neg;

use crate::value::store::{Offset, Shape};
use crate::{Game, Player};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::loopy) struct Cut {
    number: Offset,
    /// ±1 for just above or below the number, and ±2 for beyond all numbers.
    side: i32,
}

impl Cut {
    pub(super) const BOTTOM: Cut = Cut { number: Offset::ZERO, side: -2 };

    pub(in crate::loopy) fn left_stop(game: Game) -> Cut {
        let side = if game.favours(Player::Left) { 1 } else { -1 };
        Cut { number: game.offset + game.shape.left_stop(), side }
    }

    /// The number beside the cut, if there is one.
    pub(in crate::loopy) fn number(self) -> Option<Game> {
        (self.side.abs() == 1).then_some(Game { offset: self.number, shape: Shape::ZERO })
    }

    /// A short Left option that secures this stop, or none for [`Cut::BOTTOM`].
    pub(super) fn option(self) -> Option<Game> {
        let shape = if self.side > 0 { Shape::ZERO } else { Shape::STAR };
        self.number().map(|number| Game { shape, ..number })
    }

    /// An integer in the same order, unless the number is too long for one.
    #[inline]
    fn key(self) -> Option<i64> {
        let side = i64::from(self.side);
        Some(if side & 1 == 0 { side << 40 } else { i64::from(self.number.as_inline()?) + side })
    }

    #[cold]
    fn compare_exactly(self, other: Cut) -> Ordering {
        let key = |cut: Cut| (cut.side / 2, cut.number.number(), cut.side);
        key(self).cmp(&key(other))
    }
}

impl Neg for Cut {
    type Output = Cut;

    #[inline]
    fn neg(self) -> Cut {
        Cut { number: -self.number, side: -self.side }
    }
}

impl Ord for Cut {
    #[inline]
    fn cmp(&self, other: &Cut) -> Ordering {
        match (self.key(), other.key()) {
            (Some(a), Some(b)) => a.cmp(&b),
            _ => self.compare_exactly(*other),
        }
    }
}

impl PartialOrd for Cut {
    #[inline]
    fn partial_cmp(&self, other: &Cut) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
