//! The handle and the header of a stored form.
//!
//! The arena reads a handle with no check, so every [`Shape`] must point to a node. Its field is
//! private, and this file turns bits into a shape only where they came from one.

use std::ops::Neg;
use std::sync::atomic::{AtomicU32, Ordering};

use super::Offset;
use super::arena::NodeIndex;
use crate::Game;
use crate::table::Packed;

/// A canonical form whose stops are opposite numbers: 0, an infinitesimal or a centred hot game.
///
/// ```text
/// 31        2   1            0
/// | node    |   asymmetric | negated |      a shape equal to its negative has both bits clear
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub(crate) struct Shape(u32);

/// What a comparison needs to know before it looks at any option.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Header {
    /// The Left stop. The Right stop is its negative.
    pub(super) left_stop: Offset,
    pub(super) counts: [u32; 2],
    /// The height of the tree, or `u16::MAX` if that is more.
    pub(super) height: u16,
    /// The number of nodes in the tree, counting shared ones each time, or `u8::MAX` if more.
    pub(super) tree_size: u8,
    pub(super) flags: u8,
}

impl Header {
    /// Bit 0 for Left, bit 1 for Right: moving first, they reach their stop with the other to move.
    pub(super) const FAVOURS: u8 = 1;
    /// Some number in the tree is pooled.
    pub(super) const POOLED: u8 = 1 << 2;
    /// Some follower is lazy.
    pub(super) const HAS_LAZY_FOLLOWER: u8 = 1 << 3;
    /// Ups plus a nimber, which the payload gives.
    pub(super) const LEAF: u8 = 1 << 4;
    /// A leaf too large for its options to be stored.
    pub(super) const LAZY: u8 = 1 << 5;

    #[inline]
    pub(super) fn is_leaf(&self) -> bool {
        self.flags & Header::LEAF != 0
    }
}

/// A leaf in static memory, with the layout of a node in the arena.
#[repr(C, align(16))]
struct StaticNode<const N: usize>(Header, [Game; N], u64);

impl<const N: usize> StaticNode<N> {
    const fn new(options: [Game; N], height: u16, favours: u8, payload: u64) -> Self {
        let (counts, tree_size) = ([N as u32 / 2; 2], 1 + 2 * height as u8);
        let (left_stop, flags) = (Offset::ZERO, Header::LEAF | favours);
        StaticNode(Header { left_stop, counts, height, tree_size, flags }, options, payload)
    }
}

/// `0`, `*` and `^`, at units 0, 2 and 5.
#[repr(C)]
pub(super) struct StaticNodes(StaticNode<0>, StaticNode<2>, StaticNode<2>);

pub(super) static STATIC_NODES: StaticNodes = StaticNodes(
    StaticNode::new([], 0, 0b00, 0),
    StaticNode::new([Game::ZERO, Game::ZERO], 1, 0b11, 1),
    StaticNode::new([Game::ZERO, Game::STAR], 2, 0b01, 1 << 32),
);

impl Shape {
    pub(crate) const ZERO: Shape = Shape::at(NodeIndex(0), true);
    pub(crate) const STAR: Shape = Shape::at(NodeIndex(2), true);
    pub(crate) const UP: Shape = Shape::at(NodeIndex(5), false);
    pub(crate) const DOWN: Shape = Shape(Shape::UP.0 | 1);

    pub(super) const fn at(node: NodeIndex, symmetric: bool) -> Shape {
        Shape(node.0 << 2 | (!symmetric as u32) << 1)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub(super) fn node(self) -> NodeIndex {
        NodeIndex(self.0 >> 2)
    }

    #[inline]
    pub(super) fn header(self) -> &'static Header {
        self.node().header()
    }

    #[inline]
    pub(crate) fn is_negated(self) -> bool {
        self.0 & 1 == 1
    }

    /// Left's options, none for a lazy leaf. Right's are the negatives of those of `-self`.
    #[inline]
    pub(crate) fn options(self) -> &'static [Game] {
        self.node().side(self.is_negated().into())
    }

    #[inline]
    pub(crate) fn left_stop(self) -> Offset {
        self.header().left_stop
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
    pub(crate) fn tree_size(self) -> u8 {
        self.header().tree_size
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
        self.header().flags & Header::HAS_LAZY_FOLLOWER != 0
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
