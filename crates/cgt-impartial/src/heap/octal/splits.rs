//! The values of the splits of one number of tokens.

/// The number of 16-bit values in two SIMD registers.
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

    /// Resets the marks to the splits that have a `rare` part, and those whose smaller part is at most
    /// `depth`. `values` are those of the heaps below the total.
    #[inline(always)]
    pub(super) fn mark(
        &mut self,
        values: &[u16],
        rare: &[(u32, u16)],
        depth: usize,
        may_halve: bool,
    ) {
        let (total, marks) = (values.len(), &mut self.marks[..]);
        marks.fill(0);
        self.total = Some(total);
        if total == 0 || marks.is_empty() {
            return;
        }
        let rare =
            &rare[..rare.iter().rposition(|rare| (rare.0 as usize) < total).map_or(0, |at| at + 1)];
        scatter(marks, rare.len(), |at| rare[at].1 ^ values[total - rare[at].0 as usize]);
        // Equal halves are illegal, and have the value 0. As 0 is then rare, `search` finds any legal split to it.
        if !may_halve && total % 2 == 0 {
            marks[0] = 0;
        }
        let (small, large) = (&values[1..=depth], &values[total - depth..]);
        scatter(marks, depth, |at| small[at] ^ large[depth - 1 - at]);
    }
}

/// Marks `value(0)` to `value(count - 1)`.
///
/// Loads and stores come in batches, so that no load waits for the address of a store.
#[inline(always)]
fn scatter(marks: &mut [u8], count: usize, value: impl Fn(usize) -> u16) {
    const BATCH: usize = 8;
    let (mask, mut at) = (marks.len() - 1, 0);
    while at + BATCH <= count {
        let mut batch = [0; BATCH];
        for (offset, slot) in batch.iter_mut().enumerate() {
            *slot = usize::from(value(at + offset)) & mask;
        }
        batch.into_iter().for_each(|value| marks[value] = u8::MAX);
        at += BATCH;
    }
    (at..count).for_each(|at| marks[usize::from(value(at)) & mask] = u8::MAX);
}

/// Looks for a split with this value, whose smaller part is at most `last`. `values` are those of
/// the heaps below the total. Returns how many splits were tried.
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
            return Some((at + 1) * BLOCK);
        }
    }
    small_rest
        .iter()
        .zip(large_rest.iter().rev())
        .any(|(small, large)| small ^ large == value)
        .then_some(last)
}
