//! Several words that are worked on as one.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// `L` words, aligned for the vector registers that the compiler puts them in.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Lanes<const L: usize>(pub(crate) [u64; L]);

impl<const L: usize> Lanes<L> {
    pub(crate) const ZERO: Lanes<L> = Lanes([0; L]);

    #[inline(always)]
    pub(crate) fn from_fn(lane: impl Fn(usize) -> u64) -> Lanes<L> {
        let mut lanes = Lanes::ZERO;
        for at in 0..L {
            lanes.0[at] = lane(at);
        }
        lanes
    }
}

macro_rules! lane_by_lane {
    ($($name:ident $method:ident),*) => {$(
        impl<const L: usize> $name for Lanes<L> {
            type Output = Lanes<L>;

            #[inline(always)]
            fn $method(self, other: Lanes<L>) -> Lanes<L> {
                Lanes::from_fn(|at| self.0[at].$method(other.0[at]))
            }
        }
    )*};
}
lane_by_lane!(BitAnd bitand, BitOr bitor, BitXor bitxor);

macro_rules! shift {
    ($($name:ident $method:ident),*) => {$(
        impl<const L: usize> $name<u32> for Lanes<L> {
            type Output = Lanes<L>;

            #[inline(always)]
            fn $method(self, by: u32) -> Lanes<L> {
                Lanes::from_fn(|at| self.0[at].$method(by))
            }
        }

        /// Shifts each lane by a count of its own. From 64 on nothing is left, as in AVX2.
        impl<const L: usize> $name<Lanes<4>> for Lanes<L> {
            type Output = Lanes<L>;

            #[inline(always)]
            fn $method(self, by: Lanes<4>) -> Lanes<L> {
                Lanes::from_fn(|at| if by.0[at % 4] < 64 { self.0[at].$method(by.0[at % 4]) } else { 0 })
            }
        }
    )*};
}
shift!(Shl shl, Shr shr);

impl<const L: usize> Not for Lanes<L> {
    type Output = Lanes<L>;

    #[inline(always)]
    fn not(self) -> Lanes<L> {
        Lanes::from_fn(|at| !self.0[at])
    }
}
