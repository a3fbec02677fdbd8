//! The cache of comparisons: one for each thread, direct-mapped, and grown on demand.
//!
//! A shallow comparison is cheaper than a cache miss, so only costly ones are stored.

use crate::Meter;
use crate::budget::caches::CountedBytes;
use crate::table::hash;

/// A comparison of fewer steps is not worth a slot.
const MIN_COST: u64 = 4;
const INITIAL_LEN: usize = 1 << 8;
/// Up to this length, which fits the L2 cache, the cache grows with use.
const L2_LEN: usize = 1 << 14;
const MAX_LEN: usize = 1 << 26;

/// `[shape, shape, offset, 0]`, or `[side, shape, offset, id]` for an unsimplified game.
pub(super) type Key = [u32; 4];

#[derive(Default)]
pub(super) struct OrderCache {
    /// Keys, with the result in the top bit of the last word. No real key is all zeros.
    slots: Vec<Key>,
    inserted: usize,
    last_id: u32,
    bytes: CountedBytes,
}

const RESULT: u32 = 1 << 31;

impl OrderCache {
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
        if cost < MIN_COST {
            return;
        }
        self.inserted += 1;
        let len = self.slots.len();
        // A comparison with more subproblems than slots can take exponential time, so grow then too.
        if (len < L2_LEN && self.inserted > len)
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
        let len = (2 * self.slots.len()).max(INITIAL_LEN);
        if meter.can_allocate(2 * len * size_of::<Key>()) {
            self.bytes.add((len - self.slots.len()) * size_of::<Key>());
            for [a, b, offset, last] in std::mem::replace(&mut self.slots, vec![[0; 4]; len]) {
                self.put([a, b, offset, last & !RESULT], last & RESULT);
            }
        }
    }

    /// An id for an unsimplified game, under which nothing is cached yet.
    #[inline]
    pub(super) fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        if self.last_id == RESULT {
            self.slots.fill([0; 4]);
            self.last_id = 1;
        }
        self.last_id
    }
}
