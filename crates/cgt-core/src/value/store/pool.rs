//! An intern pool for big numbers: each is stored once, and referred to by its index.

use std::hash::Hash;
use std::sync::{LazyLock, PoisonError, RwLock};

use hashbrown::HashMap;

use crate::budget::memory;

/// The items by index, and the index of each item.
type Items<T> = (Vec<&'static T>, HashMap<&'static T, u32>);

pub(super) struct Pool<T: 'static>(LazyLock<RwLock<Items<T>>>);

impl<T: Eq + Hash + Clone> Pool<T> {
    pub(super) const fn new() -> Pool<T> {
        Pool(LazyLock::new(RwLock::default))
    }

    pub(super) fn get(&self, index: u32) -> &'static T {
        self.0.read().unwrap_or_else(PoisonError::into_inner).0[index as usize]
    }

    /// The index of `item`, whose digits take `bits` bits.
    pub(super) fn index(&self, item: &T, bits: u64) -> u32 {
        if let Some(&index) = self.0.read().unwrap_or_else(PoisonError::into_inner).1.get(item) {
            return index;
        }
        let (items, indices) = &mut *self.0.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(&index) = indices.get(item) {
            return index;
        }
        assert!(items.len() < 1 << 30, "the store holds at most 2^30 large numbers");
        let (index, item) = (items.len() as u32, &*Box::leak(Box::new(item.clone())));
        items.push(item);
        indices.insert(item, index);
        memory::count_store_bytes(size_of::<T>() + 64 + bits as usize / 8);
        index
    }
}
