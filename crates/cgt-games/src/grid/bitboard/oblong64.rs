//! Boards of up to 64 cells and of any shape, in one word.

use std::hash::{Hash, Hasher};

use super::{Bitboard, Direction, Extent, Index, Sealed, alternate_lanes, offset, ones};

/// Bit `stride * row + col` stands for a cell, with no spare column. Cropping keeps the stride, so
/// that it is one shift.
// Packed, since a table holds millions of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C, packed)]
pub struct Oblong64 {
    bits: u64,
    stride: u8,
}

/// The first column, for each stride. Any byte is an index, which saves the bounds check.
static FIRST_COLUMNS: [u64; 256] = {
    let (mut columns, mut stride) = ([0; 256], 1);
    while stride <= 64 {
        let mut cell = 0;
        while cell < 64 {
            columns[stride] |= 1 << cell;
            cell += stride;
        }
        stride += 1;
    }
    columns
};

impl Oblong64 {
    /// Whether a board of this size fits.
    pub fn holds(extent: Extent) -> bool {
        (1..=64).contains(&(extent.rows * extent.cols)) && extent.rows.max(extent.cols) < 64
    }

    /// The part `extent` of another board, which must fit and have all of `cells`.
    pub fn crop_of(cells: &impl Bitboard, extent: Extent) -> Oblong64 {
        let stride = cells.stride();
        let image = |cell| (cell / stride - extent.top) * extent.cols + cell % stride - extent.left;
        let blank = Oblong64 { bits: 0, stride: extent.cols as u8 };
        cells.clone().indices().map(image).fold(blank, Oblong64::with)
    }

    #[inline(always)]
    fn like(self, bits: u64) -> Oblong64 {
        Oblong64 { bits, ..self }
    }

    /// All cells of the first `count` columns.
    #[inline(always)]
    fn first_columns(self, count: u32) -> u64 {
        let first = FIRST_COLUMNS[usize::from(self.stride)];
        first.unbounded_shl(count).wrapping_sub(first)
    }

    #[inline(always)]
    fn first_row(self) -> u64 {
        u64::MAX >> (64 - self.stride())
    }

    /// The row of a cell. The product is exact for numbers this small, and quicker than a division.
    #[inline(always)]
    fn row_of(self, cell: Index) -> u32 {
        static RECIPROCALS: [u16; 256] = {
            let (mut reciprocals, mut stride) = ([0; 256], 1);
            while stride <= 64 {
                reciprocals[stride] = (1u16 << 15).div_ceil(stride as u16);
                stride += 1;
            }
            reciprocals
        };
        (cell * u32::from(RECIPROCALS[usize::from(self.stride)])) >> 15
    }
}

/// The bit at each index becomes the one that was `offset` further.
#[inline(always)]
fn pulled(bits: u64, direction: Direction, offset: u32) -> u64 {
    if (direction.down, direction.right) > (0, 0) {
        bits.unbounded_shr(offset)
    } else {
        bits.unbounded_shl(offset)
    }
}

impl Hash for Oblong64 {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.bits);
    }
}

impl Sealed for Oblong64 {}

impl Bitboard for Oblong64 {
    #[inline]
    fn and(&self, other: &Oblong64) -> Oblong64 {
        self.like(self.bits & other.bits)
    }

    #[inline]
    fn or(&self, other: &Oblong64) -> Oblong64 {
        self.like(self.bits | other.bits)
    }

    #[inline]
    fn without(&self, other: &Oblong64) -> Oblong64 {
        self.like(self.bits & !other.bits)
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.bits == 0
    }

    #[inline]
    fn len(&self) -> u32 {
        self.bits.count_ones()
    }

    #[inline]
    fn contains(&self, cell: Index) -> bool {
        self.bits.unbounded_shr(cell) & 1 == 1
    }

    #[inline]
    fn with(self, cell: Index) -> Oblong64 {
        self.like(self.bits | 1 << cell)
    }

    #[inline]
    fn except(self, cell: Index) -> Oblong64 {
        self.like(self.bits & !(1 << cell))
    }

    #[inline]
    fn first(&self) -> Option<Index> {
        self.indices().next()
    }

    #[inline]
    fn indices(self) -> impl Iterator<Item = Index> {
        ones(self.bits)
    }

    /// The remainder tells the compiler that a shift by one row needs no check.
    #[inline]
    fn stride(&self) -> u32 {
        u32::from(self.stride) % 64
    }

    #[inline(always)]
    fn facing_at(&self, direction: Direction, distance: u32, other: &Oblong64) -> Oblong64 {
        let cols = direction.right.unsigned_abs() * distance;
        let shift = offset(self, direction).unsigned_abs() * distance;
        let unwrapped = match cols {
            0 => u64::MAX,
            1 => !FIRST_COLUMNS[usize::from(self.stride)],
            _ => !self.first_columns(cols.min(self.stride())),
        };
        self.like(match direction.right {
            1.. => self.bits & pulled(other.bits & unwrapped, direction, shift),
            _ => self.bits & pulled(other.bits, direction, shift) & unwrapped,
        })
    }

    /// No hop passes over an edge here, so none needs a mask.
    #[inline(always)]
    fn seconds(&self, direction: Direction) -> Oblong64 {
        let past_first = self.pairs(-direction);
        let mut through = past_first.pairs(-direction).bits;
        let mut reached = past_first.bits & !through;
        let step = offset(self, direction).unsigned_abs();
        // The length of a hop doubles in each round, and its shift stays below that of a whole run.
        let longest = if direction.down == 0 { self.stride() - 1 } else { 64 - step.min(64) };
        let mut shift = 2 * step;
        for round in 0..5 {
            if round >= 2 && shift >= longest {
                break;
            }
            reached |= through & pulled(reached, -direction, shift);
            through &= pulled(through, -direction, shift);
            shift *= 2;
        }
        self.like(reached)
    }

    #[inline(always)]
    fn step(&self, cell: Index, direction: Direction) -> Option<Index> {
        let col = (cell % self.stride()).checked_add_signed(direction.right)?;
        Some(self.next(cell, direction)).filter(|&next| col < self.stride() && self.contains(next))
    }

    #[inline(always)]
    fn alternate(&self, direction: Direction) -> Oblong64 {
        self.like(self.bits & alternate_lanes(self.stride(), direction) as u64)
    }

    #[inline(always)]
    fn spread_right(&self, links: &Oblong64, _: &Oblong64) -> Oblong64 {
        self.like(links.bits.wrapping_add(links.bits & self.bits) ^ links.bits)
    }

    #[inline(always)]
    fn extent(&self) -> Extent {
        if self.is_empty() {
            return Extent::default();
        }
        // The number of rounds depends on the stride alone, so the branch is predicted.
        let (mut folded, mut shift) = (self.bits, self.stride());
        while shift < 64 {
            folded |= folded >> shift;
            shift *= 2;
        }
        let columns = folded & self.first_row();
        let (top, left) = (self.row_of(self.bits.trailing_zeros()), columns.trailing_zeros());
        let (bottom, right) = (self.row_of(self.bits.ilog2()), columns.ilog2());
        Extent { top, left, rows: bottom - top + 1, cols: right - left + 1 }
    }

    #[inline]
    fn cropped(&self, extent: Extent) -> Oblong64 {
        self.like(self.bits >> (self.stride() * extent.top + extent.left))
    }

    /// Swaps the first row with the last, and so on inwards.
    #[inline(always)]
    fn flipped(&self, extent: Extent) -> Oblong64 {
        let (stride, mut bits, mut row) = (self.stride(), self.bits, self.first_row());
        let mut distance = (extent.rows as i32 - 1) * stride as i32;
        while distance > 0 {
            let change = (bits ^ bits >> distance) & row;
            bits ^= change ^ change << distance;
            (row, distance) = (row << stride, distance - 2 * stride as i32);
        }
        self.like(bits)
    }

    #[inline(always)]
    fn turned(&self, extent: Extent) -> Oblong64 {
        let unused = 64 + self.stride() - self.stride() * extent.rows - extent.cols;
        self.like(self.bits.reverse_bits().unbounded_shr(unused))
    }

    /// The stride changes only if the new rows would be longer.
    fn transposed(&self, extent: Extent) -> Oblong64 {
        let stride = self.stride().max(extent.rows);
        let image = |cell| {
            let row = self.row_of(cell);
            (cell - row * self.stride()) * stride + row
        };
        self.indices().map(image).fold(Oblong64 { bits: 0, stride: stride as u8 }, Oblong64::with)
    }
}
