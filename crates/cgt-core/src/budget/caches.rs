//! The memory of caches: counting it, and freeing what idle threads hold.

use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use crossbeam_utils::atomic::AtomicCell;

static CACHE_BYTES: AtomicU64 = AtomicU64::new(0);
static IDLE: Mutex<Vec<Weak<dyn Evict>>> = Mutex::new(Vec::new());

/// The bytes in all tables and caches of the process.
pub(super) fn cache_bytes() -> u64 {
    CACHE_BYTES.load(Relaxed)
}

/// Bytes that count in [`cache_bytes`] until this is dropped.
#[derive(Default)]
pub(crate) struct CountedBytes(AtomicU64);

impl CountedBytes {
    pub(crate) fn get(&self) -> usize {
        self.0.load(Relaxed) as usize
    }

    pub(crate) fn add(&self, bytes: usize) {
        if bytes > 0 {
            self.0.fetch_add(bytes as u64, Relaxed);
            CACHE_BYTES.fetch_add(bytes as u64, Relaxed);
        }
    }
}

impl Drop for CountedBytes {
    fn drop(&mut self) {
        CACHE_BYTES.fetch_sub(*self.0.get_mut(), Relaxed);
    }
}

/// An estimate of the heap memory of `key`. Rust cannot tell it, but a key hashes what it holds.
pub(crate) fn heap_bytes<K: Hash>(key: &K) -> usize {
    struct Length(usize);
    impl Hasher for Length {
        fn write(&mut self, bytes: &[u8]) {
            self.0 += bytes.len();
        }
        fn finish(&self) -> u64 {
            self.0 as u64
        }
    }
    let mut length = Length(0);
    if std::mem::needs_drop::<K>() {
        key.hash(&mut length);
    }
    // Less than that may well be held inline.
    if length.0 > size_of::<K>() { length.0 } else { 0 }
}

/// Where a thread keeps a cache between calls. Any thread that is short of memory empties it.
pub(crate) struct IdleCache<T>(Arc<AtomicCell<Option<Box<T>>>>);

trait Evict: Send + Sync {
    fn evict(&self);
}

impl<T: Send> Evict for AtomicCell<Option<Box<T>>> {
    fn evict(&self) {
        drop(self.take());
    }
}

impl<T: Send + 'static> IdleCache<T> {
    pub(crate) fn new() -> IdleCache<T> {
        let cell = Arc::new(AtomicCell::new(None::<Box<T>>));
        let mut all = IDLE.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|cell| cell.strong_count() > 0);
        all.push(Arc::downgrade(&cell) as Weak<dyn Evict>);
        IdleCache(cell)
    }

    pub(crate) fn take(&self) -> Option<Box<T>> {
        self.0.take()
    }

    pub(crate) fn keep(&self, cache: Box<T>) {
        self.0.store(Some(cache));
    }
}

/// Frees the caches of all threads that are between calls.
pub(super) fn evict_idle() {
    let all = IDLE.lock().unwrap_or_else(PoisonError::into_inner).clone();
    all.iter().filter_map(Weak::upgrade).for_each(|cell| cell.evict());
}
