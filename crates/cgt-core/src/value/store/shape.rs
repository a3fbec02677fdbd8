//! The handle and the header of a stored form.
//!
//! The arena reads a handle with no check, so every [`Shape`] must point to a node. Its field is
//! private, and this file turns bits into a shape only where they came from one.

use std::ops::Neg;
use std::sync::atomic::{AtomicU32, Ordering};

use super::Offset;
use super::arena::Place;
use crate::Game;
use crate::table::Packed;

/// A canonical form whose stops are opposite numbers: 0, an infinitesimal or a centred hot game.
///
/// ```text
/// 31        2   1            0
/// | place   |   asymmetric | negated |      a shape equal to its negative has both bits clear
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub(crate) struct Shape(u32);

/// What a comparison needs to know before it looks at any option.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Header {
    /// The Left stop. The Right stop is its negative.
    pub(super) width: Offset,
    pub(super) counts: [u32; 2],
    /// The height of the tree, or `u16::MAX` if that is more.
    pub(super) height: u16,
    /// The nodes of the tree when nothing is shared, or `u8::MAX` if they are more.
    pub(super) weight: u8,
    pub(super) flags: u8,
}

impl Header {
    /// Shifted left by the side: moving first, that side gets to its stop with the other to move.
    pub(super) const FAVOURS: u8 = 1;
    /// Some number in the tree is pooled.
    pub(super) const POOLED: u8 = 1 << 2;
    /// Some follower is lazy.
    pub(super) const OVER_LAZY: u8 = 1 << 3;
    /// Ups plus a nimber, which the payload gives.
    pub(super) const LEAF: u8 = 1 << 4;
    /// A leaf too large for its options to be stored.
    pub(super) const LAZY: u8 = 1 << 5;

    #[inline]
    pub(super) fn is_leaf(&self) -> bool {
        self.flags & Header::LEAF != 0
    }
}

/// A leaf laid out as the arena would, in three units.
#[repr(C, align(16))]
pub(super) struct Seed<const N: usize>(Header, [Game; N], u64);

#[repr(C)]
pub(super) struct Seeds(Seed<0>, Seed<2>, Seed<2>);

const fn seed<const N: usize>(
    options: [Game; N],
    height: u16,
    favours: u8,
    payload: u64,
) -> Seed<N> {
    let (count, weight, flags) = (N as u32 / 2, 1 + 2 * height as u8, Header::LEAF | favours);
    Seed(
        Header { width: Offset::ZERO, counts: [count; 2], height, weight, flags },
        options,
        payload,
    )
}

pub(super) static SEEDS: Seeds = Seeds(
    seed([], 0, 0b00, 0),
    seed([Game::ZERO, Game::ZERO], 1, 0b11, 1),
    seed([Game::ZERO, Game::STAR], 2, 0b01, 1 << 32),
);

impl Shape {
    pub(crate) const ZERO: Shape = Shape::at(Place(0), true);
    pub(crate) const STAR: Shape = Shape::at(Place(2), true);
    pub(crate) const UP: Shape = Shape::at(Place(5), false);
    pub(crate) const DOWN: Shape = Shape(Shape::UP.0 | 1);

    pub(super) const fn at(place: Place, symmetric: bool) -> Shape {
        Shape(place.0 << 2 | (!symmetric as u32) << 1)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub(super) fn place(self) -> Place {
        Place(self.0 >> 2)
    }

    #[inline]
    pub(super) fn header(self) -> &'static Header {
        self.place().header()
    }

    #[inline]
    pub(crate) fn is_negated(self) -> bool {
        self.0 & 1 == 1
    }

    /// Left's options, none for a lazy leaf. Right's are the negatives of those of `-self`.
    #[inline]
    pub(crate) fn options(self) -> &'static [Game] {
        self.place().side(self.is_negated().into())
    }

    /// The Left stop.
    #[inline]
    pub(crate) fn width(self) -> Offset {
        self.header().width
    }

    /// The adornment of the Left stop: whether the shape is not `<=` that number.
    #[inline]
    pub(crate) fn favours_left(self) -> bool {
        self.header().flags >> (self.0 & 1) & Header::FAVOURS != 0
    }

    #[inline]
    pub(crate) fn height(self) -> u16 {
        self.header().height
    }

    #[inline]
    pub(crate) fn weight(self) -> u8 {
        self.header().weight
    }

    /// Whether every number in the tree is inline.
    #[inline]
    pub(crate) fn is_inline(self) -> bool {
        self.header().flags & Header::POOLED == 0
    }

    #[inline]
    pub(crate) fn is_leaf(self) -> bool {
        self.header().is_leaf()
    }

    #[inline]
    pub(crate) fn is_nimber(self) -> bool {
        self == -self && self.is_leaf()
    }

    #[inline]
    pub(crate) fn is_lazy(self) -> bool {
        self.header().flags & Header::LAZY != 0
    }

    /// Whether some follower, or the shape itself, is lazy.
    #[inline]
    pub(crate) fn has_lazy_follower(self) -> bool {
        self.header().flags & Header::OVER_LAZY != 0
    }
}

#[allow(unsafe_code)]
impl Packed for Game {
    #[inline]
    fn pack(self) -> u64 {
        self.bits()
    }

    #[inline]
    unsafe fn unpack(word: u64) -> Game {
        Game { offset: Offset(word as i32), shape: Shape((word >> 32) as u32) }
    }
}

/// A shape that threads share. It starts as [`Shape::ZERO`].
pub(super) struct AtomicShape(AtomicU32);

impl AtomicShape {
    pub(super) const fn new() -> AtomicShape {
        AtomicShape(AtomicU32::new(Shape::ZERO.0))
    }

    #[inline]
    pub(super) fn load(&self) -> Shape {
        Shape(self.0.load(Ordering::Acquire))
    }

    pub(super) fn store(&self, shape: Shape) {
        self.0.store(shape.0, Ordering::Release);
    }
}

impl Neg for Shape {
    type Output = Shape;

    #[inline]
    fn neg(self) -> Shape {
        Shape(self.0 ^ (self.0 >> 1 & 1))
    }
}
