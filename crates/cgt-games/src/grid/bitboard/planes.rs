//! A position as a few sets on one board.

use std::fmt::Debug;
use std::hash::Hash;

use cgt_core::Player;

use super::{Bitboard, Sealed};

/// An array of bitboards on one board, with one *plane* for each thing that a cell can hold.
///
/// It is implemented for every `[B; N]`.
pub trait Planes<B: Bitboard>:
    Sealed + AsRef<[B]> + AsMut<[B]> + Clone + Ord + Hash + Debug + Send + Sync + 'static
{
    /// The number of planes.
    const LEN: usize;

    /// The array with `plane(i)` at each index `i`.
    fn from_fn(plane: impl FnMut(usize) -> B) -> Self;

    /// The cells that are in any of the planes.
    #[inline(always)]
    fn union(&self) -> B {
        let planes = self.as_ref();
        planes[1..].iter().fold(planes[0].clone(), |all, plane| all.or(plane))
    }

    /// Of the last two planes, which hold Left's and Right's pieces: `player`'s, and the opponent's.
    #[inline(always)]
    fn sides(&self, player: Player) -> (&B, &B) {
        const { assert!(Self::LEN >= 2, "`sides` needs two planes") };
        let (left, right) = (&self.as_ref()[Self::LEN - 2], &self.as_ref()[Self::LEN - 1]);
        player.pick((left, right), (right, left))
    }
}

impl<B: Bitboard, const N: usize> Sealed for [B; N] {}

impl<B: Bitboard, const N: usize> Planes<B> for [B; N] {
    const LEN: usize = N;

    #[inline(always)]
    fn from_fn(plane: impl FnMut(usize) -> B) -> [B; N] {
        std::array::from_fn(plane)
    }
}

/// Planes converted to a smaller bitboard type, or left as they are.
#[derive(Debug)]
pub enum Fit<P, P64, P128> {
    Bits64(P64),
    Bits128(P128),
    Same(P),
}

/// Maps every plane.
#[inline(always)]
pub fn each<B: Bitboard, C: Bitboard, Q: Planes<C>>(
    planes: &impl Planes<B>,
    map: impl Fn(&B) -> C,
) -> Q {
    Q::from_fn(|i| map(&planes.as_ref()[i]))
}
