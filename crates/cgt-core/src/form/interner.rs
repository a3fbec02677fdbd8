//! Hash-consing of reference-counted nodes, which are freed with their last user.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use hashbrown::HashTable;

use crate::{Meter, Result};

/// Every live node, by its hash. The entries of dropped nodes stay until the table is full.
pub(super) struct Interner<T>(Mutex<HashTable<(u64, Weak<T>)>>);

impl<T> Interner<T> {
    pub(super) const fn new() -> Interner<T> {
        Interner(Mutex::new(HashTable::new()))
    }

    /// The node that `key` describes, which `make` builds if there is none.
    pub(super) fn intern<K>(
        &self,
        hash: u64,
        key: K,
        matches: impl Fn(&T, &K) -> bool,
        make: impl FnOnce(K) -> T,
        meter: &Meter,
    ) -> Result<Arc<T>> {
        let mut nodes = self.lock();
        let mut candidates = nodes.iter_hash(hash).filter(|(other, _)| *other == hash);
        if let Some(node) = candidates.find_map(|(_, n)| n.upgrade().filter(|n| matches(n, &key))) {
            return Ok(node);
        }
        if nodes.len() == nodes.capacity() {
            drop_dead(&mut nodes);
            // Doubling keeps the amortised cost of `drop_dead` constant for each node.
            let alive = nodes.len();
            meter.reserve(2 * nodes.allocation_size() as u64)?;
            nodes.reserve(alive, |(hash, _)| *hash);
        }
        let node = Arc::new(make(key));
        nodes.insert_unique(hash, (hash, Arc::downgrade(&node)), |(hash, _)| *hash);
        Ok(node)
    }

    /// Frees the entries of the nodes that have been dropped.
    pub(super) fn shrink(&self) {
        let mut nodes = self.lock();
        drop_dead(&mut nodes);
        nodes.shrink_to_fit(|(hash, _)| *hash);
    }

    fn lock(&self) -> MutexGuard<'_, HashTable<(u64, Weak<T>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn drop_dead<T>(nodes: &mut HashTable<(u64, Weak<T>)>) {
    nodes.retain(|(_, node)| node.strong_count() > 0);
}
