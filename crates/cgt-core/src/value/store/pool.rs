//! An intern pool for big numbers: each is stored once, and referred to by its index.

use std::hash::{BuildHasher, Hash};
use std::sync::{LazyLock, PoisonError, RwLock};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::budget::memory;

/// The items by index, and the indices by the hash of their item.
type Items<T> = (Vec<&'static T>, HashTable<u32>);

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
        let hash_of = |item: &T| FixedState::default().hash_one(item);
        let hash = hash_of(item);
        let find = |(items, indices): &Items<T>| {
            indices.find(hash, |&index| items[index as usize] == item).copied()
        };
        if let Some(index) = find(&self.0.read().unwrap_or_else(PoisonError::into_inner)) {
            return index;
        }
        let mut pool = self.0.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(index) = find(&pool) {
            return index;
        }
        let (items, indices) = &mut *pool;
        assert!(items.len() < 1 << 30, "the store holds at most 2^30 large numbers");
        let (index, item) = (items.len() as u32, &*Box::leak(Box::new(item.clone())));
        items.push(item);
        indices.insert_unique(hash, index, |&index| hash_of(items[index as usize]));
        memory::expect_store_growth(2 * indices.allocation_size());
        memory::count_store_bytes(size_of::<T>() + 32 + bits as usize / 8);
        index
    }
}
