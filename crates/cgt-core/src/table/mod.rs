//! A transposition table that threads share. It starts small, grows, and evicts when it cannot.
//!
//! Each array of slots is a *generation*. A full one is replaced by a larger one or, at a limit, by
//! one with only the entries that cost most to compute. A write to a replaced generation is lost,
//! which is harmless: the table is only a cache.

mod policy;
mod slots;

use std::hash::{BuildHasher, Hash};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use crossbeam_utils::CachePadded;
use foldhash::quality::FixedState;
use policy::{MIN_LEN, Selection, next_len};
use slots::Slots;
pub(crate) use slots::{Entry, Packed};

use crate::budget::caches::{CountedBytes, heap_bytes};
use crate::{Meter, Result};

const INITIAL_LEN: usize = 128;
/// A copy measures one key in so many.
const KEY_SAMPLE: usize = 16;

#[inline]
pub(crate) fn hash(key: &impl Hash) -> u64 {
    FixedState::default().hash_one(key)
}

struct Generation<K, V> {
    slots: Slots<K, V>,
    is_replaced: AtomicBool,
    /// On a cache line of its own, as readers never need it.
    filled: CachePadded<AtomicUsize>,
    /// The slots, and an estimate of what their keys hold on the heap.
    bytes: CountedBytes,
}

impl<K, V> Generation<K, V> {
    fn new(slots: Slots<K, V>, filled: usize) -> Arc<Self> {
        let filled = CachePadded::new(filled.into());
        let bytes = CountedBytes::default();
        bytes.add(Slots::<K, V>::bytes(slots.len()));
        Arc::new(Generation { slots, is_replaced: false.into(), filled, bytes })
    }

    /// An estimate of what the keys hold on the heap. A copy of the table clones that too.
    fn key_bytes(&self) -> usize {
        self.bytes.get() - Slots::<K, V>::bytes(self.slots.len())
    }

    /// `most`, or fewer if the clones of so many keys would take over a quarter of what all do.
    fn few_to_keep(&self, most: usize) -> usize {
        if self.key_bytes() == 0 { most } else { most.min(self.filled.load(Relaxed) / 4) }
    }
}

/// One thread's view of a table. A clone is another view of the same table.
pub(crate) struct Table<K, V> {
    generation: Arc<Generation<K, V>>,
    latest: Arc<Mutex<Arc<Generation<K, V>>>>,
    /// Insertions not yet added to the shared count.
    uncounted: usize,
    max_len: usize,
}

impl<K, V> Clone for Table<K, V> {
    fn clone(&self) -> Table<K, V> {
        let generation = Arc::clone(&self.latest.lock().unwrap_or_else(PoisonError::into_inner));
        Table { generation, latest: Arc::clone(&self.latest), uncounted: 0, max_len: self.max_len }
    }
}

impl<K, V> Drop for Table<K, V> {
    fn drop(&mut self) {
        self.generation.filled.fetch_add(self.uncounted, Relaxed);
    }
}

impl<K: Eq + Hash + Clone, V: Packed> Table<K, V> {
    /// An empty table that will never have more than `max_len` slots.
    #[cold]
    pub(crate) fn new(max_len: usize) -> Result<Table<K, V>> {
        let max_len = max_len.max(MIN_LEN);
        let generation = Generation::new(Slots::new(INITIAL_LEN.min(max_len))?, 0);
        let latest = Arc::new(Mutex::new(Arc::clone(&generation)));
        Ok(Table { generation, latest, uncounted: 0, max_len })
    }

    #[inline]
    pub(crate) fn prefetch(&self, hash: u64) {
        self.generation.slots.prefetch(hash);
    }

    #[inline]
    pub(crate) fn get(&self, hash: u64, key: &K) -> Entry<V> {
        self.generation.slots.get(hash, key)
    }

    /// Tells other threads that this one is working on `key`.
    #[inline]
    pub(crate) fn mark_pending(&mut self, hash: u64, key: &K, meter: &mut Meter) -> Result<()> {
        self.put(hash, key, None, 0, meter)
    }

    /// Stores a value that took `cost` steps to compute. Its priority in eviction is `log2(cost)`.
    #[inline]
    pub(crate) fn insert(
        &mut self,
        hash: u64,
        key: &K,
        value: V,
        cost: u64,
        meter: &mut Meter,
    ) -> Result<()> {
        self.put(hash, key, Some(value), (cost | 1).ilog2() as u8, meter)
    }

    fn put(
        &mut self,
        hash: u64,
        key: &K,
        value: Option<V>,
        priority: u8,
        meter: &mut Meter,
    ) -> Result<()> {
        if self.generation.is_replaced.load(Relaxed) {
            self.next_generation(meter)?;
        }
        self.uncounted += usize::from(self.generation.slots.put(hash, key, value, priority));
        let len = self.generation.slots.len();
        if self.uncounted <= (len >> 10).min(64) {
            return Ok(());
        }
        self.generation.bytes.add(self.uncounted * heap_bytes(key));
        let filled = self.generation.filled.fetch_add(std::mem::take(&mut self.uncounted), Relaxed);
        if filled < len / 3 * 2 { Ok(()) } else { self.next_generation(meter) }
    }

    /// Halves the capacity, evicts the cheapest entries, and caps the growth of later views.
    pub(crate) fn halve(&mut self, meter: &mut Meter) -> Result<()> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let len = latest.slots.len();
        if len > INITIAL_LEN {
            self.max_len = len / 2;
            *latest = copy_best(&latest.slots, len / 2, latest.few_to_keep(len / 8), meter)?;
        }
        Ok(())
    }

    pub(crate) fn set_max_len(&mut self, max_len: usize) {
        self.max_len = max_len.max(MIN_LEN);
    }

    /// Switches to the next generation, and creates it if no other thread has.
    #[cold]
    fn next_generation(&mut self, meter: &mut Meter) -> Result<()> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if Arc::ptr_eq(&latest, &self.generation) {
            latest.is_replaced.store(true, Relaxed);
            let (old, len, slot_bytes) =
                (&latest.slots, latest.slots.len(), Slots::<K, V>::bytes(1));
            let new_len = next_len(len, self.max_len, slot_bytes, latest.key_bytes(), meter);
            let kept = if new_len > len { len } else { latest.few_to_keep(new_len / 4) };
            *latest = meter.uninterrupted(|meter| copy_best(old, new_len, kept, meter))?;
        }
        self.generation = Arc::clone(&latest);
        Ok(())
    }
}

/// A generation of `len` slots with at most `kept` entries of `old`, those of highest priority.
fn copy_best<K: Eq + Hash + Clone, V: Packed>(
    old: &Slots<K, V>,
    len: usize,
    kept: usize,
    meter: &mut Meter,
) -> Result<Arc<Generation<K, V>>> {
    let mut selection = Selection::of(old.len(), kept, &|at| Some(old.entry(at)?.2), meter)?;
    let (slots, mut filled, mut key_bytes) = (Slots::new(len)?, 0, 0);
    for at in 0..old.len() {
        let Some((key, value, priority)) = old.entry(at) else { continue };
        if !selection.keeps(priority) {
            continue;
        }
        meter.spend(1)?;
        filled += usize::from(slots.put(hash(key), key, value, priority));
        key_bytes += if filled % KEY_SAMPLE == 0 { KEY_SAMPLE * heap_bytes(key) } else { 0 };
    }
    let generation = Generation::new(slots, filled);
    generation.bytes.add(key_bytes);
    Ok(generation)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;

    fn fill(
        table: &mut Table<String, bool>,
        keys: impl Iterator<Item = u64>,
        cost: fn(u64) -> u64,
    ) {
        let mut meter = Meter::new(&Budget::new(), "keys");
        for n in keys {
            let key = n.to_string();
            table.mark_pending(hash(&key), &key, &mut meter).unwrap();
            table.insert(hash(&key), &key, n % 3 == 0, cost(n), &mut meter).unwrap();
        }
    }

    fn known(table: &Table<String, bool>, count: u64) -> Vec<u64> {
        let entry = |n: u64| table.get(hash(&n.to_string()), &n.to_string());
        assert!(
            (0..count).all(|n| !matches!(entry(n), Entry::Known(value) if value != (n % 3 == 0)))
        );
        (0..count).filter(|&n| entry(n) == Entry::Known(n % 3 == 0)).collect()
    }

    #[test]
    fn a_growing_table_keeps_everything() {
        let mut table = Table::new(usize::MAX).unwrap();
        fill(&mut table, 0..5000, |_| 1);
        assert_eq!(known(&table, 6000).len(), 5000);
    }

    #[test]
    fn a_bounded_table_keeps_what_cost_most() {
        let mut table = Table::new(64).unwrap();
        fill(&mut table, 0..5000, |n| if n % 1000 == 7 { 1000 } else { 1 });
        let known = known(&table, 5000);
        assert!(known.len() < 64 && (0..5).all(|k| known.contains(&(1000 * k + 7))));
    }

    #[test]
    fn a_halved_table_keeps_what_cost_most_and_stays_small() {
        let mut table = Table::new(usize::MAX).unwrap();
        fill(&mut table, 0..5000, |n| if n % 100 == 7 { 1000 } else { 1 });
        let len = table.generation.slots.len();
        table.halve(&mut Meter::new(&Budget::new(), "keys")).unwrap();
        let mut view = table.clone();
        assert!(known(&view, 5000).len() <= len / 8);
        fill(&mut view, 5000..20_000, |_| 1);
        assert_eq!(view.generation.slots.len(), len / 2);
        let known = known(&view, 20_000);
        assert!((0..50).all(|k| known.contains(&(100 * k + 7))));
    }

    #[test]
    fn threads_share_a_table() {
        let table = Table::new(usize::MAX).unwrap();
        std::thread::scope(|scope| {
            for _ in 0..4 {
                let mut view = table.clone();
                scope.spawn(move || fill(&mut view, 0..5000, |_| 1));
            }
        });
        assert!(known(&table.clone(), 5000).len() > 4500);
    }
}
