//! Bitboards: sets of cells, one bit each. The rules of a board game are written once, against
//! [`Bitboard`], and run on four types:
//!
//! | type | holds | size |
//! | --- | --- | --- |
//! | [`Bits64`] | up to 8 by 8 | one word |
//! | [`Oblong64`] | up to 64 cells, if the rules ask for it | one word and a byte |
//! | [`Bits128`] | strips, and up to 10 by 11 | two words |
//! | [`BitVec`] | any board | on the heap |

mod bit_vec;
mod bits128;
mod bits64;
mod instructions;
mod oblong64;
mod planes;
mod symmetry;

use std::fmt::Debug;
use std::hash::Hash;

use super::{Cell, Direction};

pub(super) use bit_vec::BitVec;
pub(super) use bits64::Bits64;
pub(super) use bits128::Bits128;
pub(super) use instructions::with_bit_instructions;
pub(super) use oblong64::Oblong64;
pub use planes::Planes;
pub(super) use planes::{Fit, each};
pub(super) use symmetry::Group;
pub use symmetry::Transform;

/// A cell of a [`Bitboard`], as the index of its bit. Cells are numbered row by row, with gaps, so
/// only the board that it came from knows its row and column: see [`Bitboard::cell`].
pub type Index = u32;

pub(super) const DOWN: Direction = Direction::DOWN;
pub(super) const RIGHT: Direction = Direction::RIGHT;
pub(super) const KINGS_LINES: [Direction; 4] =
    [DOWN, RIGHT, Direction::DOWN_LEFT, Direction::DOWN_RIGHT];

/// The bounding box of a set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Extent {
    /// The number of rows above it.
    pub top: u32,
    /// The number of columns to its left.
    pub left: u32,
    /// Its height.
    pub rows: u32,
    /// Its width.
    pub cols: u32,
}

pub trait Sealed {}

/// A set of cells of one board, for writing [`GridRules`](super::GridRules).
///
/// The library picks the type: one word up to 8 by 8, two words while rows × (columns + 1) is at
/// most 120, and a vector of words beyond. An operation on a set then takes a few instructions, or
/// time proportional to the board's area.
///
/// The operands of a call must be on the same board. A set does not know where the board ends, so
/// there is no complement, and every shift names a set to land in.
pub trait Bitboard: Sealed + Clone + Ord + Hash + Debug + Send + Sync + 'static {
    /// The longest side, for a type so small that loops are best unrolled with no early exit.
    const SIDE: Option<u32> = None;
    /// Whether an operation takes constant time, so that a hook may spend many on each move.
    const IS_COMPACT: bool = true;

    /// The intersection.
    fn and(&self, other: &Self) -> Self;
    /// The union.
    fn or(&self, other: &Self) -> Self;
    /// The difference.
    fn without(&self, other: &Self) -> Self;
    /// Whether it has no cell.
    fn is_empty(&self) -> bool;
    /// The number of cells.
    fn len(&self) -> u32;
    /// Whether it has this cell.
    fn contains(&self, cell: Index) -> bool;
    /// The set with one more cell, which must be on the board.
    fn with(self, cell: Index) -> Self;
    /// The set without one cell, which must be on the board.
    fn except(self, cell: Index) -> Self;
    /// The leftmost cell of the top row.
    fn first(&self) -> Option<Index>;
    /// The cells, row by row.
    fn indices(self) -> impl Iterator<Item = Index>;
    /// The difference between the indices of a cell and the one below it.
    fn stride(&self) -> u32;

    /// The bounding box.
    fn extent(&self) -> Extent;
    /// The same shape on a new board that is just `extent`, which must hold all of it.
    fn cropped(&self, extent: Extent) -> Self;
    /// A set that is cropped to `extent`, with its rows in reverse order.
    fn flipped(&self, extent: Extent) -> Self;
    /// A set that is cropped to `extent`, rotated by 180 degrees.
    fn turned(&self, extent: Extent) -> Self;

    /// A cropped set with no fewer rows than columns, reflected in the main diagonal.
    #[doc(hidden)]
    fn transposed(&self, extent: Extent) -> Self;

    /// The cells of `self` that are `distance` steps short of a cell of `other`. The steps before
    /// the last must stay on the board, for every cell of `self`.
    #[doc(hidden)]
    fn facing_at(&self, direction: Direction, distance: u32, other: &Self) -> Self;

    /// Converts planes to a smaller type if they fit. Followers of a compact position keep its
    /// type, since a change of type costs the solver more than a second word does.
    #[doc(hidden)]
    #[inline]
    fn fit<P: Planes<Self>, P64: Planes<Bits64>, P128: Planes<Bits128>>(
        planes: P,
    ) -> Fit<P, P64, P128> {
        Fit::Same(planes)
    }

    /// The part of `planes` in one cell, perhaps on a smaller board.
    #[doc(hidden)]
    #[inline]
    fn single<P: Planes<Self>>(planes: &P, cell: Index) -> P {
        each(planes, |plane| plane.and(&plane.none().with(cell)))
    }

    /// Calls `found` with the part of `planes` in each region, perhaps on a smaller board.
    ///
    /// For each of `lines`, `links` gives the cells that are joined to their neighbour in that
    /// direction. Both must be in some plane. A cell with no link is in no region.
    #[inline(always)]
    fn linked_regions<P: Planes<Self>>(
        planes: &P,
        lines: &[Direction],
        links: impl Fn(Direction) -> Self,
        mut found: impl FnMut(P),
    ) {
        let all = planes.union();
        let mut seeds = all.none();
        for &line in lines {
            seeds = seeds.or(&links(line));
        }
        while let Some(seed) = seeds.first() {
            let mut region = all.none().with(seed);
            loop {
                let before = region.clone();
                for &line in lines {
                    let cells = links(line);
                    let ahead = match line {
                        RIGHT => region.spread_right(&cells, &all),
                        _ => all.facing(-line, &region.and(&cells)),
                    };
                    region = region.or(&ahead).or(&cells.facing(line, &region));
                }
                if region == before || region == all {
                    break;
                }
            }
            seeds = seeds.without(&region);
            found(each(planes, |plane| plane.and(&region)));
        }
    }

    /// [`Bitboard::linked_regions`], where all cells are joined that are a step apart along one of
    /// `lines`. So each region has at least two cells.
    #[inline(always)]
    fn regions<P: Planes<Self>>(planes: &P, lines: &[Direction], found: impl FnMut(P)) {
        if Self::SIDE.is_some() && are_a_kings(lines) {
            return kings_regions(planes, found);
        }
        let all = planes.union();
        Self::linked_regions(
            planes,
            lines,
            #[inline(always)]
            |line| all.pairs(line),
            found,
        );
    }

    /// Cells of `all` that the set reaches rightwards by `links`: at least those one step away. In
    /// a word, the carry of an addition runs along all links at once.
    #[doc(hidden)]
    #[inline(always)]
    fn spread_right(&self, links: &Self, all: &Self) -> Self {
        all.facing(-RIGHT, &self.and(links))
    }

    /// The set, and the cells of `all` that touch it at a side or a corner.
    #[doc(hidden)]
    #[inline(always)]
    fn spread_as_king(&self, all: &Self) -> Self {
        KINGS_LINES.iter().fold(self.clone(), |spread, &line| spread.or(&all.beside(line, self)))
    }

    /// The cells of the set in the first, third, … row, or column if `direction` is along a row.
    #[inline]
    fn alternate(&self, direction: Direction) -> Self {
        let (stride, is_along_row) = (self.stride(), direction.down == 0);
        let lane = |cell| if is_along_row { cell % stride } else { cell / stride };
        self.clone().indices().filter(|&cell| lane(cell) % 2 == 0).fold(self.none(), Self::with)
    }

    /// The empty set on the same board.
    #[inline]
    fn none(&self) -> Self {
        self.without(self)
    }

    /// The row and column of a cell on this board.
    #[inline]
    fn cell(&self, index: Index) -> Cell {
        Cell::new((index / self.stride()) as usize, (index % self.stride()) as usize)
    }

    /// The neighbour of `cell`, which must be on the board.
    #[inline]
    fn next(&self, cell: Index, direction: Direction) -> Index {
        cell.wrapping_add_signed(offset(self, direction))
    }

    /// The neighbour of `cell`, if the set holds it.
    #[inline]
    fn step(&self, cell: Index, direction: Direction) -> Option<Index> {
        let next = self.next(cell, direction);
        let may_wrap = Self::SIDE.is_some() || direction.is_wide();
        let wraps = may_wrap
            && (cell % self.stride())
                .checked_add_signed(direction.right)
                .is_none_or(|col| col >= self.stride());
        (!wraps && self.contains(next)).then_some(next)
    }

    /// The cells of `self` whose neighbour in `direction` is in `other`.
    #[inline(always)]
    fn facing(&self, direction: Direction, other: &Self) -> Self {
        self.facing_at(direction, 1, other)
    }

    /// The set moved one step in `direction`, as far as it lands in `within`.
    #[inline(always)]
    fn shifted(&self, direction: Direction, within: &Self) -> Self {
        within.facing(-direction, self)
    }

    /// The cells of `self` with a neighbour in `other`, in `direction` or against it.
    #[inline(always)]
    fn beside(&self, direction: Direction, other: &Self) -> Self {
        self.facing(direction, other).or(&self.facing(-direction, other))
    }

    /// The cells of `self` that share a side with a cell of `other`.
    #[inline(always)]
    fn touching(&self, other: &Self) -> Self {
        self.beside(DOWN, other).or(&self.beside(RIGHT, other))
    }

    /// The set, and the cells of `through` that are joined to it by their sides.
    #[inline(always)]
    fn flood(&self, through: &Self) -> Self {
        let mut reached = self.clone();
        loop {
            let grown = reached.or(&through.touching(&reached));
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }

    /// The cells of the set with no neighbour in it, in `direction` or against it.
    #[inline(always)]
    fn lone(&self, direction: Direction) -> Self {
        self.without(&self.beside(direction, self))
    }

    /// The cells of the set whose neighbour in `direction` is in it too.
    #[inline(always)]
    fn pairs(&self, direction: Direction) -> Self {
        self.facing(direction, self)
    }

    /// Each cell of the set with its neighbour in `direction`, which must be on the board.
    #[inline(always)]
    fn steps(self, direction: Direction) -> impl Iterator<Item = [Index; 2]> {
        let offset = offset(&self, direction);
        self.indices().map(move |first| [first, first.wrapping_add_signed(offset)])
    }

    /// The set, and all that it reaches by hops of `hop` steps in `direction` that end in `through`.
    /// A hop of several steps must not pass over the edge of the board.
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

/// Whether `lines` are the [`KINGS_LINES`], in any order. The compiler works that out.
#[inline(always)]
fn are_a_kings(lines: &[Direction]) -> bool {
    let &[a, b, c, d] = lines else { return false };
    let has = |line: Direction| a == line || b == line || c == line || d == line;
    has(KINGS_LINES[0]) && has(KINGS_LINES[1]) && has(KINGS_LINES[2]) && has(KINGS_LINES[3])
}

/// [`Bitboard::regions`] for the [`KINGS_LINES`].
#[inline(always)]
fn kings_regions<B: Bitboard, P: Planes<B>>(planes: &P, mut found: impl FnMut(P)) {
    let mut rest = planes.union();
    while let Some(seed) = rest.first() {
        let seed = rest.none().with(seed);
        let mut region = seed.spread_as_king(&rest);
        // Three steps between tests are enough for most regions, and make the branch predictable.
        loop {
            let before = region.spread_as_king(&rest).spread_as_king(&rest);
            region = before.spread_as_king(&rest);
            if (region == rest) | (region == before) {
                break;
            }
        }
        rest = rest.without(&region);
        if region != seed {
            found(each(planes, |plane| plane.and(&region)));
        }
    }
}

/// What a step adds to an index.
#[inline(always)]
fn offset(board: &impl Bitboard, direction: Direction) -> i32 {
    direction.down * board.stride() as i32 + direction.right
}

/// [`Bitboard::facing_at`] cell by cell, for a step that can jump over the spare column of a row.
#[cold]
fn facing_by_cells<B: Bitboard>(cells: &B, direction: Direction, distance: u32, other: &B) -> B {
    let leap = Direction {
        down: direction.down * distance as i32,
        right: direction.right * distance as i32,
    };
    let facing = cells.clone().indices().filter(|&cell| other.step(cell, leap).is_some());
    facing.fold(cells.none(), B::with)
}

/// The length of a slide doubles in each round (Kogge and Stone).
#[inline(always)]
fn slide<B: Bitboard>(start: &B, direction: Direction, mut hop: u32, through: &B) -> B {
    assert!(hop > 0, "a hop has at least one step");
    let (mut reached, mut through) = (start.clone(), through.clone());
    while B::SIDE.map_or_else(|| !through.is_empty(), |side| hop < side) {
        reached = reached.or(&through.facing_at(-direction, hop, &reached));
        through = through.facing_at(-direction, hop, &through);
        hop *= 2;
    }
    reached
}

/// The mask for [`Bitboard::alternate`], on a board of up to two words.
#[inline(always)]
fn alternate_lanes(stride: u32, direction: Direction) -> u128 {
    static MASKS: [[u128; 2]; 128] = {
        let (mut masks, mut at) = ([[0; 2]; 128], 128);
        while at < 128 * 128 {
            let (stride, cell) = (at / 128, at % 128);
            masks[stride][0] |= ((cell / stride % 2 == 0) as u128) << cell;
            masks[stride][1] |= ((cell % stride % 2 == 0) as u128) << cell;
            at += 1;
        }
        masks
    };
    MASKS[stride as usize % 128][usize::from(direction.down == 0)]
}

/// The cells whose bits are set in `word`.
#[inline]
fn ones(word: u64) -> impl Iterator<Item = Index> + Clone {
    crate::support::bits::ones(word).map(|bit| bit as Index)
}
