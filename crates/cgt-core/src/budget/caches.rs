//! The memory of caches: counting it, and freeing what idle threads hold.

use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

static CACHE_BYTES: AtomicU64 = AtomicU64::new(0);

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
