//! Bitboards: sets of cells, one bit each. The rules of a board game are written once, against
//! [`Bitboard`], and run on three types:
//!
//! | type | holds | size |
//! | --- | --- | --- |
//! | [`Bits64`] | up to 8 by 8 | one word |
//! | [`Bits128`] | strips, and up to 10 by 11 | two words |
//! | [`BitVec`] | any board | on the heap |
//!
//! A position is a few *planes*: sets on one board, one for each thing that a cell can hold.

mod bit_vec;
mod bits128;
mod bits64;
mod symmetry;

use std::fmt::Debug;
use std::hash::Hash;

use cgt_core::Player;

use super::Direction;

pub(super) use bit_vec::BitVec;
pub(super) use bits64::Bits64;
pub(super) use bits128::Bits128;
pub(super) use symmetry::{least_image, normalize_pieces};

/// A cell, as the index of its bit. Only the board that it came from knows its row and column.
pub(super) type Index = u32;

pub(super) const DOWN: Direction = Direction::DOWN;
pub(super) const RIGHT: Direction = Direction::RIGHT;

/// The bounding box of a set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Extent {
    pub top: u32,
    pub left: u32,
    pub rows: u32,
    pub cols: u32,
}

/// Planes converted to a smaller bitboard type, or left as they are.
pub(super) enum Fit<C, const N: usize> {
    Bits64([Bits64; N]),
    Bits128([Bits128; N]),
    Same([C; N]),
}

/// Joins each cell of the set to its neighbour in the direction.
pub(super) type Links<C> = (Direction, C);

/// A set of cells of one board, numbered row by row. The operands of a call must be on the same
/// board.
pub(super) trait Bitboard: Clone + Ord + Hash + Debug + Send + Sync + 'static {
    /// The longest side, for a type so small that loops are best unrolled with no early exit.
    const SIDE: Option<u32> = None;
    /// Whether an operation takes constant time, so that a hook may spend many on each move.
    const IS_COMPACT: bool = true;

    fn and(&self, other: &Self) -> Self;
    fn or(&self, other: &Self) -> Self;
    fn without(&self, other: &Self) -> Self;
    fn is_empty(&self) -> bool;
    fn len(&self) -> u32;
    fn contains(&self, cell: Index) -> bool;
    fn with(self, cell: Index) -> Self;
    fn except(self, cell: Index) -> Self;
    fn first(&self) -> Option<Index>;
    fn indices(self) -> impl Iterator<Item = Index>;

    /// The difference between the indices of a cell and the one below it.
    fn stride(&self) -> u32;

    /// The cells of `self` that are `distance` steps short of a cell of `other`. The steps before
    /// the last must stay on the board, for every cell of `self`.
    fn facing_at(&self, direction: Direction, distance: u32, other: &Self) -> Self;

    fn extent(&self) -> Extent;
    /// The same shape on a board that is just `extent`, which must hold all of it.
    fn cropped(&self, extent: Extent) -> Self;
    /// A cropped set, with its rows in reverse order.
    fn flipped(&self, extent: Extent) -> Self;
    /// A cropped set, rotated by 180 degrees.
    fn turned(&self, extent: Extent) -> Self;
    /// A cropped set with no fewer rows than columns, reflected in the main diagonal.
    fn transposed(&self, extent: Extent) -> Self;

    /// Converts planes to a smaller type if they fit. Followers of a compact position keep its
    /// type, since a change of type costs the solver more than a second word does.
    #[inline]
    fn fit<const N: usize>(planes: [Self; N]) -> Fit<Self, N> {
        Fit::Same(planes)
    }

    /// Calls `found` with the part of `planes` in each region that `links` join. A cell with no
    /// link is in none.
    #[inline(always)]
    fn regions<const N: usize, const L: usize>(
        planes: &[Self; N],
        links: &[Links<Self>; L],
        mut found: impl FnMut([Self; N]),
    ) {
        let all = union(planes);
        let mut seeds = links.iter().fold(all.none(), |seeds, (_, cells)| seeds.or(cells));
        while let Some(seed) = seeds.first() {
            let mut region = all.none().with(seed);
            loop {
                let before = region.clone();
                for (direction, cells) in links {
                    let ahead = all.facing(-*direction, &region.and(cells));
                    region = region.or(&ahead).or(&cells.facing(*direction, &region));
                }
                if region == before || region == all {
                    break;
                }
            }
            seeds = seeds.without(&region);
            found(each(planes, |plane| plane.and(&region)));
        }
    }

    /// The empty set on the same board.
    #[inline]
    fn none(&self) -> Self {
        self.without(self)
    }

    /// The neighbour of `cell`, which must be on the board.
    #[inline]
    fn next(&self, cell: Index, direction: Direction) -> Index {
        cell.wrapping_add_signed(self.offset(direction))
    }

    /// The neighbour of `cell`, if the set holds it.
    #[inline]
    fn step(&self, cell: Index, direction: Direction) -> Option<Index> {
        let next = self.next(cell, direction);
        let wraps = Self::SIDE.is_some_and(|side| (cell % side).abs_diff(next % side) > 1);
        (!wraps && self.contains(next)).then_some(next)
    }

    #[inline]
    fn offset(&self, direction: Direction) -> i32 {
        direction.down * self.stride() as i32 + direction.right
    }

    /// The cells of `self` whose neighbour in `direction` is in `other`.
    #[inline(always)]
    fn facing(&self, direction: Direction, other: &Self) -> Self {
        self.facing_at(direction, 1, other)
    }

    /// The cells of `self` with a neighbour in `other`, in `direction` or against it.
    #[inline(always)]
    fn beside(&self, direction: Direction, other: &Self) -> Self {
        self.facing(direction, other).or(&self.facing(-direction, other))
    }

    /// The cells of the set with no neighbour in it, in `direction` or against it.
    #[inline(always)]
    fn lone(&self, direction: Direction) -> Self {
        self.without(&self.beside(direction, self))
    }

    /// Both cells of the dominoes along `direction` that start in `firsts` and lie in the set.
    #[inline(always)]
    fn covered(&self, direction: Direction, firsts: &Self) -> Self {
        firsts.or(&self.facing(-direction, firsts))
    }

    /// The first cells of the dominoes in the set that lie along `direction`.
    #[inline(always)]
    fn pairs(&self, direction: Direction) -> Self {
        self.facing(direction, self)
    }

    /// The dominoes along `direction` that start in the set.
    #[inline(always)]
    fn dominoes(self, direction: Direction) -> impl Iterator<Item = [Index; 2]> {
        let offset = self.offset(direction);
        self.indices().map(move |first| [first, first.wrapping_add_signed(offset)])
    }

    /// The set, and all that it reaches by hops of `hop` steps that end in `through`.
    #[inline(always)]
    fn slide(&self, direction: Direction, hop: u32, through: &Self) -> Self {
        slide(self, direction, hop, through)
    }

    /// The second, fourth, … cell of each run along `direction`. There is one in every domino that
    /// lies that way, and their number is the maximum number of such dominoes that fit.
    #[inline(always)]
    fn seconds(&self, direction: Direction) -> Self {
        let past_first = self.pairs(-direction);
        let past_second = past_first.pairs(-direction);
        past_first.without(&past_second).slide(direction, 2, &past_second)
    }
}

/// The length of a slide doubles in each round (Kogge and Stone).
#[inline(always)]
fn slide<C: Bitboard>(start: &C, direction: Direction, mut hop: u32, through: &C) -> C {
    let (mut reached, mut through) = (start.clone(), through.clone());
    while C::SIDE.map_or_else(|| !through.is_empty(), |side| hop < side) {
        reached = reached.or(&through.facing_at(-direction, hop, &reached));
        through = through.facing_at(-direction, hop, &through);
        hop *= 2;
    }
    reached
}

/// The cells that are in any of the planes.
#[inline(always)]
pub(super) fn union<C: Bitboard, const N: usize>(planes: &[C; N]) -> C {
    planes[1..].iter().fold(planes[0].clone(), |all, plane| all.or(plane))
}

/// Of the last two planes, which hold Left's and Right's pieces: `player`'s, and the opponent's.
#[inline(always)]
pub(super) fn sides<C, const N: usize>(planes: &[C; N], player: Player) -> (&C, &C) {
    let (left, right) = (&planes[N - 2], &planes[N - 1]);
    player.pick((left, right), (right, left))
}

/// Joins all cells of the set that share a side.
#[inline(always)]
pub(super) fn orthogonal_links<C: Bitboard>(cells: &C) -> [Links<C>; 2] {
    [(DOWN, cells.pairs(DOWN)), (RIGHT, cells.pairs(RIGHT))]
}

/// Maps every plane.
#[inline(always)]
pub(super) fn each<C, D, const N: usize>(planes: &[C; N], map: impl Fn(&C) -> D) -> [D; N] {
    std::array::from_fn(|i| map(&planes[i]))
}

/// Pushes `planes` as a `$position` of the smallest bitboard type that holds them.
macro_rules! push_smallest {
    ($position:ident, $planes:expr, $parts:expr) => {
        push_smallest!($position, $planes, $parts, push)
    };
    ($position:ident, $planes:expr, $parts:expr, $push_same:ident) => {
        match $crate::grid::bitboard::Bitboard::fit($planes) {
            $crate::grid::bitboard::Fit::Bits64(planes) => $parts.push_other($position(planes)),
            $crate::grid::bitboard::Fit::Bits128(planes) => $parts.push_other($position(planes)),
            $crate::grid::bitboard::Fit::Same(planes) => $parts.$push_same($position(planes)),
        }
    };
}
pub(super) use push_smallest;

/// The cells whose bits are set in `word`.
#[inline]
fn ones(word: u64) -> impl Iterator<Item = Index> + Clone {
    crate::support::bits::ones(word).map(|bit| bit as Index)
}
