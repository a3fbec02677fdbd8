//! A set of vertices, as bits.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

use super::MAX_VERTICES;

/// A set of vertices of a [`BitGraph`](super::BitGraph), with `&`, `|`, `^` and `-`.
///
/// ```
/// use cgt_games::graph::VertexSet;
///
/// let set = VertexSet::from([5, 1, 3]) - VertexSet::from(3);
/// assert_eq!(set.with(0).iter().collect::<Vec<_>>(), [0, 1, 5]);
/// ```
///
/// # Panics
/// Adding a vertex panics unless it is below [`GraphGame::MAX_VERTICES`](super::GraphGame::MAX_VERTICES).
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct VertexSet(pub(super) u128);

impl VertexSet {
    /// No vertices.
    pub const EMPTY: VertexSet = VertexSet(0);

    /// The number of vertices.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has no vertex.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has `vertex`.
    #[inline]
    pub fn contains(self, vertex: usize) -> bool {
        vertex < MAX_VERTICES && self.0 >> vertex & 1 == 1
    }

    /// The set with `vertex` added.
    #[inline]
    #[must_use]
    pub fn with(self, vertex: usize) -> VertexSet {
        self | vertex.into()
    }

    /// The vertices, in increasing order.
    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = usize> + Clone {
        super::matrix::Ones(self.0)
    }
}

impl From<usize> for VertexSet {
    #[inline]
    fn from(vertex: usize) -> VertexSet {
        assert!(vertex < MAX_VERTICES, "a `VertexSet` holds only vertices below {MAX_VERTICES}");
        VertexSet(1 << vertex)
    }
}

impl<const N: usize> From<[usize; N]> for VertexSet {
    #[inline]
    fn from(vertices: [usize; N]) -> VertexSet {
        vertices.into_iter().collect()
    }
}

impl FromIterator<usize> for VertexSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(vertices: I) -> VertexSet {
        vertices.into_iter().fold(VertexSet::EMPTY, VertexSet::with)
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $bits:expr) => {
        impl $name for VertexSet {
            type Output = VertexSet;

            #[inline]
            fn $method(self, other: VertexSet) -> VertexSet {
                VertexSet($bits(self.0, other.0))
            }
        }
    };
}
operator!(BitAnd, bitand, u128::bitand);
operator!(BitOr, bitor, u128::bitor);
operator!(BitXor, bitxor, u128::bitxor);
operator!(Sub, sub, |kept: u128, taken: u128| kept & !taken);

impl fmt::Debug for VertexSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
