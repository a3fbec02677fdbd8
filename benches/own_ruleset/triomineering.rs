//! The rules of Triomineering, which neither library has: Left places upright pieces of three
//! cells, and Right places flat ones. Both sides of the benchmark use this same file.

/// The first and the last column.
const WEST: u64 = 0x0101_0101_0101_0101;
const EAST: u64 = WEST << 7;

/// The free cells of a board of at most 8 by 8, a byte to a row. `SPLITS` says whether the user
/// has written the hook that splits it into regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board<const SPLITS: bool>(u64);

impl<const SPLITS: bool> Board<SPLITS> {
    /// Reads rows of `.` and `#`, split by `|`.
    pub fn new(text: &str) -> Self {
        let rows = text.split('|').enumerate();
        let cells = rows.flat_map(|(y, row)| row.match_indices('.').map(move |(x, _)| 8 * y + x));
        Board(cells.fold(0, |free, cell| free | 1 << cell))
    }

    /// The pieces that fit.
    pub fn pieces(self, upright: bool) -> impl Iterator<Item = u64> {
        let (step, room) = if upright { (8, !0) } else { (1, !(EAST | EAST >> 1)) };
        let mut starts = self.0 & self.0 >> step & self.0 >> (2 * step) & room;
        std::iter::from_fn(move || {
            let cell = starts & starts.wrapping_neg();
            starts ^= cell;
            (cell != 0).then_some(cell | cell << step | cell << (2 * step))
        })
    }

    pub fn without(self, piece: u64) -> Self {
        Board(self.0 ^ piece)
    }

    /// The connected regions, each moved to the corner; or the whole board, without the hook.
    pub fn regions(self) -> impl Iterator<Item = Self> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            if rest == 0 || !SPLITS {
                return Some(Board(std::mem::take(&mut rest))).filter(|board| board.0 != 0);
            }
            let (mut region, mut before) = (rest & rest.wrapping_neg(), 0);
            while region != before {
                before = region;
                let beside = (region & !EAST) << 1 | (region & !WEST) >> 1;
                region |= (beside | region << 8 | region >> 8) & rest;
            }
            rest ^= region;
            let columns = region.to_le_bytes().into_iter().fold(0, |all, row| all | row);
            Some(Board(region >> (region.trailing_zeros() / 8 * 8 + columns.trailing_zeros())))
        })
    }
}
