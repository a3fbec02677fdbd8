//! The values of the splits of one number of tokens.

/// Sixteen-bit values to two vector registers.
const BLOCK: usize = 32;

/// The values that a split of `total` tokens is known to have. Several digits of a code share it.
#[derive(Clone)]
pub(super) struct Splits {
    pub(super) total: Option<usize>,
    /// 255 for a value that is known, and 0 otherwise. The length is a power of two.
    pub(super) marks: Vec<u8>,
}

impl Splits {
    pub(super) fn new(width: usize) -> Splits {
        Splits { total: None, marks: vec![0; width] }
    }

    /// Starts again with the splits that have a `rare` part, and those whose smaller part is at most
    /// `depth`. `values` are those of the heaps below the total.
    #[inline(always)]
    pub(super) fn mark(
        &mut self,
        values: &[u16],
        rare: &[(u32, u16)],
        depth: usize,
        may_halve: bool,
    ) {
        let (total, mask) = (values.len(), self.marks.len() - 1);
        let marks = &mut self.marks[..=mask];
        marks.fill(0);
        self.total = Some(total);
        if total == 0 {
            return;
        }
        for &(heap, value) in rare {
            if let Some(other) = values.get(total.wrapping_sub(heap as usize)) {
                marks[usize::from(value ^ other) & mask] = u8::MAX;
            }
        }
        // Equal halves have the value 0. That is then no common value, so a search finds any other split to it.
        if !may_halve && total % 2 == 0 {
            marks[0] = 0;
        }
        for (small, large) in values[1..=depth].iter().zip(values.iter().rev()) {
            marks[usize::from(small ^ large) & mask] = u8::MAX;
        }
    }
}

/// Looks for a split with this value, whose smaller part is at most `last`. `values` are those of
/// the heaps below the total. Returns roughly how many splits were tried.
#[inline(always)]
pub(super) fn search(values: &[u16], last: usize, value: u16) -> Option<usize> {
    let (small, small_rest) = values.get(1..=last)?.as_chunks::<BLOCK>();
    let (large_rest, large) = values[values.len() - last..].as_rchunks::<BLOCK>();
    for (at, (small, large)) in small.iter().zip(large.iter().rev()).enumerate() {
        let mut is_found = false;
        for lane in 0..BLOCK {
            is_found |= small[lane] ^ large[BLOCK - 1 - lane] == value;
        }
        if is_found {
            return Some(at * BLOCK);
        }
    }
    small_rest
        .iter()
        .zip(large_rest.iter().rev())
        .any(|(small, large)| small ^ large == value)
        .then_some(last)
}
