//! The memo of comparisons: private to a thread, and no larger than it must be.
//!
//! A shallow comparison is cheaper than a cache miss, so only costly ones are kept, each in the one
//! slot that its hash names.

use crate::Meter;
use crate::table::hash;

/// A comparison of fewer steps is not worth a slot.
const LEAST_COST: u64 = 4;
const FIRST_LEN: usize = 1 << 8;
/// Up to this length, which fits the processor's second cache, the memo grows with use.
const HOT_LEN: usize = 1 << 14;
const MAX_LEN: usize = 1 << 26;

/// Two shapes and an offset, or a side, a shape and an offset; then 0, or the serial of a draft.
pub(super) type Key = [u32; 4];

#[derive(Default)]
pub(super) struct OrderMemo {
    /// Keys, with the result in the top bit of the last word. No real key is all zeros.
    slots: Vec<Key>,
    inserted: usize,
    drafts: u32,
}

const RESULT: u32 = 1 << 31;

impl OrderMemo {
    #[inline]
    fn slot(&self, key: Key) -> usize {
        let word = |at: usize| u64::from(key[at]) << 32 | u64::from(key[at + 1]);
        hash(&(word(0), word(2))) as usize & self.slots.len().wrapping_sub(1)
    }

    #[inline]
    pub(super) fn get(&self, key: Key) -> Option<bool> {
        let &[a, b, offset, last] = self.slots.get(self.slot(key))?;
        ([a, b, offset, last & !RESULT] == key).then_some(last & RESULT != 0)
    }

    #[inline]
    pub(super) fn insert(&mut self, key: Key, result: bool, cost: u64, meter: &Meter) {
        if cost < LEAST_COST {
            return;
        }
        self.inserted += 1;
        let len = self.slots.len();
        // One comparison that outruns the memo would take exponential time, so then it must grow.
        if (len < HOT_LEN && self.inserted > len)
            || (len < MAX_LEN && cost > 4 * len as u64 && self.inserted > len)
        {
            self.grow(meter);
        }
        self.put(key, if result { RESULT } else { 0 });
    }

    #[inline]
    fn put(&mut self, mut key: Key, result: u32) {
        let slot = self.slot(key);
        key[3] |= result;
        self.slots[slot] = key;
    }

    #[cold]
    fn grow(&mut self, meter: &Meter) {
        self.inserted = 0;
        let len = (2 * self.slots.len()).max(FIRST_LEN);
        if meter.has_room(2 * len * size_of::<Key>()) {
            for [a, b, offset, last] in std::mem::replace(&mut self.slots, vec![[0; 4]; len]) {
                self.put([a, b, offset, last & !RESULT], last & RESULT);
            }
        }
    }

    /// A serial under which no comparison is remembered.
    #[inline]
    pub(super) fn new_draft(&mut self) -> u32 {
        self.drafts += 1;
        if self.drafts == RESULT {
            self.slots.fill([0; 4]);
            self.drafts = 1;
        }
        self.drafts
    }
}
