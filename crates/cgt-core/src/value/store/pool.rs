//! Big numbers, each kept once and named by its index.

use std::hash::Hash;
use std::sync::{LazyLock, PoisonError, RwLock};

use hashbrown::HashMap;

use crate::budget::memory;

pub(super) struct Pool<T: 'static>(LazyLock<RwLock<Items<T>>>);

struct Items<T: 'static> {
    by_index: Vec<&'static T>,
    by_value: HashMap<&'static T, u32>,
}

impl<T: Eq + Hash + Clone> Pool<T> {
    pub(super) const fn new() -> Pool<T> {
        Pool(LazyLock::new(|| {
            RwLock::new(Items { by_index: Vec::new(), by_value: HashMap::new() })
        }))
    }

    pub(super) fn get(&self, index: u32) -> &'static T {
        self.0.read().unwrap_or_else(PoisonError::into_inner).by_index[index as usize]
    }

    /// The index of `item`, whose digits take `bits` bits.
    pub(super) fn index(&self, item: &T, bits: u64) -> u32 {
        if let Some(&index) =
            self.0.read().unwrap_or_else(PoisonError::into_inner).by_value.get(item)
        {
            return index;
        }
        let mut items = self.0.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(&index) = items.by_value.get(item) {
            return index;
        }
        assert!(items.by_index.len() < 1 << 30, "the store holds at most 2^30 large numbers");
        let (index, item) = (items.by_index.len() as u32, &*Box::leak(Box::new(item.clone())));
        items.by_index.push(item);
        items.by_value.insert(item, index);
        memory::count_store_bytes(size_of::<T>() + 64 + bits as usize / 8);
        index
    }
}
