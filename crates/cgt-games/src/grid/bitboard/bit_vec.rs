//! Boards of any size.

use smallvec::{SmallVec, smallvec};

use super::{
    Bitboard, Bits64, Bits128, Direction, Extent, Fit, Index, Planes, Sealed, each,
    facing_by_cells, offset, ones, slide,
};

/// Laid out as a [`Bits128`] is, in as many words as it takes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BitVec {
    stride: u32,
    words: SmallVec<[u64; 2]>,
}

impl BitVec {
    /// The empty set on a board of this size.
    pub fn blank(rows: u32, cols: u32) -> BitVec {
        BitVec { stride: cols + 1, words: smallvec![0; (rows * (cols + 1)).div_ceil(64) as usize] }
    }

    pub fn index(&self, row: u32, col: u32) -> Index {
        row * self.stride + col
    }

    pub fn row_and_col(&self, cell: Index) -> (u32, u32) {
        (cell / self.stride, cell % self.stride)
    }

    /// Adds a cell. One that is not on the board, as from another position's move, is ignored.
    pub fn insert(&mut self, cell: Index) {
        if let Some(word) = self.words.get_mut(cell as usize / 64) {
            *word |= 1 << (cell % 64);
        }
    }

    /// Removes a cell, and returns whether it was present.
    pub fn take(&mut self, cell: Index) -> bool {
        let present = self.contains(cell);
        if present {
            self.words[cell as usize / 64] ^= 1 << (cell % 64);
        }
        present
    }

    pub fn iter(&self) -> impl Iterator<Item = Index> + Clone {
        (0..).zip(&self.words).flat_map(|(i, &word)| ones(word).map(move |bit| 64 * i + bit))
    }

    fn word(&self, i: i64) -> u64 {
        usize::try_from(i).ok().and_then(|i| self.words.get(i)).map_or(0, |&word| word)
    }

    fn zip(&self, other: &BitVec, combine: impl Fn(u64, u64) -> u64) -> BitVec {
        let words = self.words.iter().zip(&other.words).map(|(&a, &b)| combine(a, b)).collect();
        BitVec { stride: self.stride, words }
    }

    fn extent_of(&self, cells: impl Iterator<Item = Index>) -> Extent {
        let corners = cells.map(|cell| self.row_and_col(cell)).map(|(r, c)| (r, c, r, c));
        corners.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1), a.2.max(b.2), a.3.max(b.3))).map_or(
            Extent::default(),
            |(top, left, bottom, right)| Extent {
                top,
                left,
                rows: bottom - top + 1,
                cols: right - left + 1,
            },
        )
    }

    /// Adds to `target` the `image` of the row and column of each of `cells`.
    fn map_onto<C: Bitboard>(
        &self,
        cells: impl Iterator<Item = Index>,
        target: C,
        image: impl Fn(u32, u32) -> (u32, u32),
    ) -> C {
        let stride = target.stride();
        let images = cells.map(|cell| self.row_and_col(cell)).map(|(row, col)| image(row, col));
        images.map(|(row, col)| row * stride + col).fold(target, C::with)
    }

    fn crop_onto<C: Bitboard>(&self, target: C, extent: Extent) -> C {
        self.map_onto(self.iter(), target, |row, col| (row - extent.top, col - extent.left))
    }
}

impl Sealed for BitVec {}

// Inlining these loops into the hooks would gain nothing, and take long to compile.
impl Bitboard for BitVec {
    const IS_COMPACT: bool = false;

    #[inline(never)]
    fn and(&self, other: &BitVec) -> BitVec {
        self.zip(other, |a, b| a & b)
    }

    #[inline(never)]
    fn or(&self, other: &BitVec) -> BitVec {
        self.zip(other, |a, b| a | b)
    }

    #[inline(never)]
    fn without(&self, other: &BitVec) -> BitVec {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(never)]
    fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    #[inline(never)]
    fn len(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    fn contains(&self, cell: Index) -> bool {
        self.word(i64::from(cell / 64)) >> (cell % 64) & 1 == 1
    }

    fn with(mut self, cell: Index) -> BitVec {
        self.insert(cell);
        self
    }

    fn except(mut self, cell: Index) -> BitVec {
        self.take(cell);
        self
    }

    #[inline(never)]
    fn first(&self) -> Option<Index> {
        self.iter().next()
    }

    fn indices(self) -> impl Iterator<Item = Index> {
        (0..).zip(self.words).flat_map(|(i, word)| ones(word).map(move |bit| 64 * i + bit))
    }

    fn stride(&self) -> u32 {
        self.stride
    }

    #[inline(never)]
    fn facing_at(&self, direction: Direction, distance: u32, other: &BitVec) -> BitVec {
        if direction.is_wide() {
            return facing_by_cells(self, direction, distance, other);
        }
        let shift = i64::from(offset(self, direction)) * i64::from(distance);
        let (words, bits) = (shift.div_euclid(64), shift.rem_euclid(64) as u32);
        let moved = |i| other.word(i) >> bits | other.word(i + 1).unbounded_shl(64 - bits);
        let words = (words..).zip(&self.words).map(|(i, word)| word & moved(i)).collect();
        BitVec { stride: self.stride, words }
    }

    #[inline(never)]
    fn extent(&self) -> Extent {
        self.extent_of(self.iter())
    }

    #[inline(never)]
    fn cropped(&self, extent: Extent) -> BitVec {
        self.crop_onto(BitVec::blank(extent.rows, extent.cols), extent)
    }

    #[inline(never)]
    fn flipped(&self, extent: Extent) -> BitVec {
        self.map_onto(self.iter(), self.none(), |row, col| (extent.rows - 1 - row, col))
    }

    #[inline(never)]
    fn turned(&self, extent: Extent) -> BitVec {
        let image = |row, col| (extent.rows - 1 - row, extent.cols - 1 - col);
        self.map_onto(self.iter(), self.none(), image)
    }

    #[inline(never)]
    fn transposed(&self, extent: Extent) -> BitVec {
        self.map_onto(self.iter(), BitVec::blank(extent.cols, extent.rows), |row, col| (col, row))
    }

    #[inline(never)]
    fn slide(&self, direction: Direction, hop: u32, through: &BitVec) -> BitVec {
        slide(self, direction, hop, through)
    }

    fn single<P: Planes<BitVec>>(planes: &P, cell: Index) -> P {
        let blank = || BitVec::blank(1, 1);
        each(planes, |plane| if plane.contains(cell) { blank().with(0) } else { blank() })
    }

    fn fit<P: Planes<BitVec>, P64: Planes<Bits64>, P128: Planes<Bits128>>(
        planes: P,
    ) -> Fit<P, P64, P128> {
        let extent = planes.union().extent();
        if let Some(blank) = Bits64::blank(extent.rows, extent.cols) {
            Fit::Bits64(each(&planes, |plane| plane.crop_onto(blank, extent)))
        } else if let Some(blank) = Bits128::blank(extent.rows, extent.cols) {
            Fit::Bits128(each(&planes, |plane| plane.crop_onto(blank, extent)))
        } else {
            Fit::Same(planes)
        }
    }

    /// A breadth-first search that crops each region, in time proportional to the board's area.
    /// A flood fill on whole planes would take that long for each step of each region.
    fn linked_regions<P: Planes<BitVec>>(
        planes: &P,
        lines: &[Direction],
        links: impl Fn(Direction) -> BitVec,
        mut found: impl FnMut(P),
    ) {
        let links: Vec<_> = lines.iter().map(|&line| (line, links(line))).collect();
        let mut unseen = planes.union();
        let mut region = Vec::new();
        for seed in links.iter().flat_map(|(_, cells)| cells.iter()) {
            if !unseen.take(seed) {
                continue;
            }
            region.clear();
            region.push(seed);
            let mut visited = 0;
            while let Some(&cell) = region.get(visited) {
                visited += 1;
                for (direction, cells) in &links {
                    let [ahead, behind] = [*direction, -*direction].map(|d| cells.next(cell, d));
                    for (link, neighbour) in [(cell, ahead), (behind, behind)] {
                        if cells.contains(link) && unseen.take(neighbour) {
                            region.push(neighbour);
                        }
                    }
                }
            }
            let Extent { top, left, rows, cols } = unseen.extent_of(region.iter().copied());
            found(each(planes, |plane| {
                let cells = region.iter().copied().filter(|&cell| plane.contains(cell));
                plane.map_onto(cells, BitVec::blank(rows, cols), |row, col| (row - top, col - left))
            }));
        }
    }
}
