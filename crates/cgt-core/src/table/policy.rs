//! How large a table's next generation is, and which entries it keeps. None of this depends on the
//! type of the keys, so it is compiled once.

use crate::{Meter, Result};

pub(super) const MIN_LEN: usize = 8;

/// The slots of the generation after a full one of `len` slots, whose keys hold `key_bytes` on the heap.
pub(super) fn next_len(
    len: usize,
    max_len: usize,
    slot_bytes: usize,
    key_bytes: usize,
    meter: &Meter,
) -> usize {
    let bytes = |len: usize| len.saturating_mul(slot_bytes);
    // Small tables grow faster, to be copied less often.
    let larger = (len * if len < 1 << 17 { 4 } else { 2 }).min(max_len);
    // Two generations exist during a copy. Growing must leave memory for the next copy too.
    if larger > len && meter.can_allocate(bytes(2 * larger - len).saturating_add(key_bytes)) {
        return larger;
    }
    let mut halves = (0..).map(|n| len >> n).take_while(|&len| len > MIN_LEN);
    halves.find(|&len| meter.can_allocate(bytes(len))).unwrap_or(MIN_LEN)
}

/// Picks the entries of highest priority. Of those with the lowest priority that is kept, it takes an
/// even sample: the first ones would all land at one end of the new slots.
pub(super) struct Selection {
    lowest: u8,
    /// The sample has `wanted` of the `tied` entries.
    wanted: usize,
    tied: usize,
    credit: usize,
}

impl Selection {
    /// Picks at most `kept` entries from `len` slots. A slot with no entry has no `priority`.
    pub(super) fn of(
        len: usize,
        kept: usize,
        priority: &dyn Fn(usize) -> Option<u8>,
        meter: &mut Meter,
    ) -> Result<Selection> {
        if kept >= len {
            return Ok(Selection { lowest: 0, wanted: 1, tied: 1, credit: 0 });
        }
        let mut counts = [0; 64];
        for priority in (0..len).filter_map(priority) {
            meter.spend(1)?;
            counts[usize::from(priority)] += 1;
        }
        let (mut lowest, mut wanted) = (counts.len() - 1, kept);
        while lowest > 0 && counts[lowest] <= wanted {
            wanted -= counts[lowest];
            lowest -= 1;
        }
        let tied = counts[lowest].max(wanted).max(1);
        Ok(Selection { lowest: lowest as u8, wanted, tied, credit: 0 })
    }

    /// Whether the next entry is kept.
    #[inline]
    pub(super) fn keeps(&mut self, priority: u8) -> bool {
        if priority != self.lowest {
            return priority > self.lowest;
        }
        self.credit += self.wanted;
        let is_sampled = self.credit >= self.tied;
        self.credit -= if is_sampled { self.tied } else { 0 };
        is_sampled
    }
}
