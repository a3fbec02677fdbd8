//! A small cache of the nimbers of regions, as they are before they are normalized.
//!
//! The options of neighbouring positions shed the same small regions over and over. A hit saves
//! normalizing the region and a look-up in the large table. In Cram over half of all regions hit.

use std::hash::{BuildHasher, Hash};
use std::mem::needs_drop;

use foldhash::fast::FixedState;

const INITIAL_LEN: usize = 1 << 6;
/// Four times as many slots add only a tenth to the hits, and miss the processor's cache.
const MAX_LEN: usize = 1 << 12;

/// It is direct-mapped, belongs to one thread, and grows with use.
pub(super) struct Recent<P> {
    slots: Vec<Option<(P, u8)>>,
    inserted: usize,
}

impl<P: Clone + Eq + Hash> Recent<P> {
    /// Whether positions of this type are cheap enough to copy.
    pub(super) const IS_USED: bool = !needs_drop::<P>() && size_of::<P>() <= 48;

    pub(super) fn new() -> Recent<P> {
        Recent { slots: Vec::new(), inserted: 0 }
    }

    #[inline(always)]
    fn index(&self, region: &P) -> usize {
        FixedState::default().hash_one(region) as usize & self.slots.len().wrapping_sub(1)
    }

    #[inline(always)]
    pub(super) fn get(&self, region: &P) -> Option<u32> {
        let (other, heap) = self.slots.get(self.index(region))?.as_ref()?;
        (other == region).then_some((*heap).into())
    }

    #[inline]
    pub(super) fn insert(&mut self, region: P, heap: u8) {
        self.inserted += 1;
        if self.slots.len() < MAX_LEN && self.inserted > self.slots.len() {
            self.slots = vec![None; (4 * self.slots.len()).max(INITIAL_LEN)];
        }
        let index = self.index(&region);
        self.slots[index] = Some((region, heap));
    }
}
