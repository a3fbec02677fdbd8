//! Strips and medium-sized boards, in two words.

use super::{Bitboard, Direction, Extent, Index, Sealed, alternate_lanes, facing_by_cells, offset};

/// Bit `stride * row + col` stands for a cell. The stride is one more than the number of columns,
/// so that a step off the side lands on a bit that is never set.
///
/// ```text
/// 127    120 119                                0
/// [ stride ] [ ...  0 (row 2) 0 (row 1) 0 (row 0) ]
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits128(u128);

const CAPACITY: u32 = 120;
const CELLS: u128 = (1 << CAPACITY) - 1;

impl Bits128 {
    /// The empty set, if a board of this size fits.
    pub fn blank(rows: u32, cols: u32) -> Option<Bits128> {
        (rows * (cols + 1) <= CAPACITY).then(|| Bits128::new(0, cols))
    }

    #[inline]
    fn new(bits: u128, cols: u32) -> Bits128 {
        Bits128(bits | u128::from(cols + 1) << CAPACITY)
    }

    #[inline]
    fn bits(self) -> u128 {
        self.0 & CELLS
    }

    /// The rows of `extent`, from the top.
    #[inline]
    fn rows(self, extent: Extent) -> impl DoubleEndedIterator<Item = u128> {
        let corner = self.bits() >> (extent.top * self.stride() + extent.left);
        (0..extent.rows).map(move |row| corner >> (row * self.stride()) & ((1 << extent.cols) - 1))
    }

    #[inline]
    fn from_rows_upwards(rows: impl Iterator<Item = u128>, cols: u32) -> Bits128 {
        Bits128::new(rows.fold(0, |bits, row| bits << (cols + 1) | row), cols)
    }
}

impl Sealed for Bits128 {}

impl Bitboard for Bits128 {
    #[inline]
    fn and(&self, other: &Bits128) -> Bits128 {
        Bits128(self.0 & other.0)
    }

    #[inline]
    fn or(&self, other: &Bits128) -> Bits128 {
        Bits128(self.0 | other.0)
    }

    #[inline]
    fn without(&self, other: &Bits128) -> Bits128 {
        Bits128(self.0 & !other.bits())
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.bits() == 0
    }

    #[inline]
    fn len(&self) -> u32 {
        self.bits().count_ones()
    }

    #[inline]
    fn contains(&self, cell: Index) -> bool {
        self.bits().unbounded_shr(cell) & 1 == 1
    }

    #[inline]
    fn with(self, cell: Index) -> Bits128 {
        Bits128(self.0 | (1 << cell & CELLS))
    }

    #[inline]
    fn except(self, cell: Index) -> Bits128 {
        self.without(&Bits128(1 << cell))
    }

    #[inline]
    fn first(&self) -> Option<Index> {
        self.indices().next()
    }

    #[inline]
    fn indices(self) -> impl Iterator<Item = Index> {
        let mut bits = self.bits();
        std::iter::from_fn(move || {
            let cell = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(cell)
        })
    }

    #[inline]
    fn stride(&self) -> u32 {
        (self.0 >> CAPACITY) as u32
    }

    #[inline(always)]
    fn facing_at(&self, direction: Direction, distance: u32, other: &Bits128) -> Bits128 {
        if direction.is_wide() {
            return facing_by_cells(self, direction, distance, other);
        }
        let shift = offset(self, direction).unsigned_abs() * distance;
        let moved = if (direction.down, direction.right) > (0, 0) {
            other.bits().unbounded_shr(shift)
        } else {
            other.bits().unbounded_shl(shift)
        };
        Bits128(self.0 & (moved | !CELLS))
    }

    #[inline(always)]
    fn alternate(&self, direction: Direction) -> Bits128 {
        Bits128(self.0 & (alternate_lanes(self.stride(), direction) | !CELLS))
    }

    #[inline(always)]
    fn spread_right(&self, links: &Bits128, _: &Bits128) -> Bits128 {
        Bits128((links.0 + (links.bits() & self.0)) ^ links.bits())
    }

    #[inline]
    fn extent(&self) -> Extent {
        if self.is_empty() {
            return Extent::default();
        }
        let (mut rest, row) = (self.bits(), (1 << self.stride()) - 1);
        let (mut top, mut rows, mut columns) = (0, 0, 0);
        while rest != 0 {
            columns |= rest & row;
            *(if columns == 0 { &mut top } else { &mut rows }) += 1;
            rest >>= self.stride();
        }
        let left = columns.trailing_zeros();
        Extent { top, left, rows, cols: u128::BITS - columns.leading_zeros() - left }
    }

    #[inline]
    fn cropped(&self, extent: Extent) -> Bits128 {
        Bits128::from_rows_upwards(self.rows(extent).rev(), extent.cols)
    }

    #[inline]
    fn flipped(&self, extent: Extent) -> Bits128 {
        Bits128::from_rows_upwards(self.rows(Extent { top: 0, left: 0, ..extent }), extent.cols)
    }

    #[inline]
    fn turned(&self, extent: Extent) -> Bits128 {
        let unused = u128::BITS + 1 - extent.rows * self.stride();
        Bits128::new(self.bits().reverse_bits().unbounded_shr(unused), extent.cols)
    }

    fn transposed(&self, extent: Extent) -> Bits128 {
        let image = |cell| cell % self.stride() * (extent.rows + 1) + cell / self.stride();
        self.indices().map(image).fold(Bits128::new(0, extent.rows), Bits128::with)
    }
}
