//! Boards of up to 8 by 8, in one word.

use super::{Bitboard, Direction, Extent, Index, Sealed, alternate_lanes, offset, ones};

/// Bit `8 * row + col` stands for a cell, so that each byte is a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits64(u64);

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

impl Bits64 {
    /// The empty set, if a board of this size fits.
    pub fn blank(rows: u32, cols: u32) -> Option<Bits64> {
        (rows <= 8 && cols <= 8).then_some(Bits64(0))
    }
}

impl Sealed for Bits64 {}

impl Bitboard for Bits64 {
    const SIDE: Option<u32> = Some(8);

    #[inline]
    fn and(&self, other: &Bits64) -> Bits64 {
        Bits64(self.0 & other.0)
    }

    #[inline]
    fn or(&self, other: &Bits64) -> Bits64 {
        Bits64(self.0 | other.0)
    }

    #[inline]
    fn without(&self, other: &Bits64) -> Bits64 {
        Bits64(self.0 & !other.0)
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.0 == 0
    }

    #[inline]
    fn len(&self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    fn contains(&self, cell: Index) -> bool {
        self.0.unbounded_shr(cell) & 1 == 1
    }

    #[inline]
    fn with(self, cell: Index) -> Bits64 {
        Bits64(self.0 | 1 << cell)
    }

    #[inline]
    fn except(self, cell: Index) -> Bits64 {
        Bits64(self.0 & !(1 << cell))
    }

    #[inline]
    fn first(&self) -> Option<Index> {
        self.indices().next()
    }

    #[inline]
    fn indices(self) -> impl Iterator<Item = Index> {
        ones(self.0)
    }

    #[inline]
    fn stride(&self) -> u32 {
        8
    }

    #[inline(always)]
    fn facing_at(&self, direction: Direction, distance: u32, other: &Bits64) -> Bits64 {
        let shift = offset(self, direction) * distance as i32;
        let (bits, cols) = (shift.unsigned_abs(), direction.right.unsigned_abs() * distance);
        let moved =
            if shift >= 0 { other.0.unbounded_shr(bits) } else { other.0.unbounded_shl(bits) };
        let unwrapped = if direction.right >= 0 {
            u8::MAX.unbounded_shr(cols)
        } else {
            u8::MAX.unbounded_shl(cols)
        };
        Bits64(self.0 & moved & (FIRST_COLUMN * u64::from(unwrapped)))
    }

    #[inline(always)]
    fn alternate(&self, direction: Direction) -> Bits64 {
        Bits64(self.0 & alternate_lanes(8, direction) as u64)
    }

    #[inline(always)]
    fn spread_right(&self, links: &Bits64, _: &Bits64) -> Bits64 {
        Bits64(links.0.wrapping_add(links.0 & self.0) ^ links.0)
    }

    /// A king's steps are one step along the row and then one along the column.
    #[inline(always)]
    fn spread_as_king(&self, all: &Bits64) -> Bits64 {
        let wide = self.0 | (self.0 << 1 & !FIRST_COLUMN) | (self.0 & !FIRST_COLUMN) >> 1;
        Bits64((wide | wide << 8 | wide >> 8) & all.0)
    }

    #[inline]
    fn extent(&self) -> Extent {
        if self.is_empty() {
            return Extent::default();
        }
        let columns = [32, 16, 8].iter().fold(self.0, |rows, half| rows | rows >> half) as u8;
        let (top, left) = (self.0.trailing_zeros() / 8, columns.trailing_zeros());
        let (bottom, right) = (7 - self.0.leading_zeros() / 8, 7 - columns.leading_zeros());
        Extent { top, left, rows: bottom - top + 1, cols: right - left + 1 }
    }

    #[inline]
    fn cropped(&self, extent: Extent) -> Bits64 {
        Bits64(self.0 >> (8 * extent.top + extent.left))
    }

    #[inline]
    fn flipped(&self, extent: Extent) -> Bits64 {
        Bits64(self.0.swap_bytes().wrapping_shr(64 - 8 * extent.rows))
    }

    #[inline]
    fn turned(&self, extent: Extent) -> Bits64 {
        Bits64(self.0.reverse_bits().wrapping_shr(72 - 8 * extent.rows - extent.cols))
    }

    /// Swaps the off-diagonal quarters of blocks of side 2, 4 and 8.
    #[inline]
    fn transposed(&self, _: Extent) -> Bits64 {
        let swaps = [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)];
        Bits64(swaps.iter().fold(self.0, |bits, (distance, quarter)| {
            let change = (bits ^ bits >> distance) & quarter;
            bits ^ change ^ change << distance
        }))
    }
}
