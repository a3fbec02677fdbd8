//! One generation of a table: fixed size, insert-only, and read with no lock.
//!
//! A lookup is the one cache miss that the solver cannot avoid. So key and value share a slot, the
//! slot can be prefetched, and a reader writes nothing. A key is written once, between the
//! compare-and-swap that claims its slot and the releasing store that publishes it.
#![allow(unsafe_code)]

use std::cell::UnsafeCell;
use std::marker::PhantomData;
use std::mem::{MaybeUninit, needs_drop};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU8, AtomicU64};

use memmap2::MmapRaw;

use crate::Result;
use crate::budget::memory;

const EMPTY: u64 = 0;
const CLAIMED: u64 = 1;
/// Has a key and no value yet. A state above this is a value plus `PENDING + 1`.
const PENDING: u64 = 2;
/// Bounds a probe when a user's hash is poor or the table is overfull. The entry is then dropped.
const MAX_PROBES: usize = 1 << 10;

/// The result of a lookup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry<V> {
    Missing,
    /// Some thread has started on it. This is only a hint: that thread may never finish.
    Pending,
    Known(V),
}

/// A value that fits in a word, so that a slot can publish it with one atomic store.
pub(crate) trait Packed: Copy + Send + Sync + 'static {
    /// The word, which must be below `u64::MAX - 2`.
    fn pack(self) -> u64;

    /// # Safety
    /// `word` must be a result of [`Packed::pack`] for this type.
    unsafe fn unpack(word: u64) -> Self;
}

impl Packed for bool {
    #[inline]
    fn pack(self) -> u64 {
        self.into()
    }

    #[inline]
    unsafe fn unpack(word: u64) -> bool {
        word == 1
    }
}

struct Slot<K, V> {
    state: AtomicU64,
    key: UnsafeCell<MaybeUninit<K>>,
    value: PhantomData<V>,
}

impl<K, V: Packed> Slot<K, V> {
    #[inline]
    fn read(&self, state: u64) -> Option<(&K, Option<V>)> {
        if state < PENDING {
            return None;
        }
        // SAFETY: `put` is the only writer of a state above `PENDING`, and it packs a `V`.
        let value = (state > PENDING).then(|| unsafe { V::unpack(state - PENDING - 1) });
        // SAFETY: callers pass a state from an acquiring load, and it says that the key is written.
        Some((unsafe { (*self.key.get()).assume_init_ref() }, value))
    }
}

/// The slots, followed by one byte for each with its priority: the lowest are evicted first.
pub(super) struct Slots<K, V> {
    map: MmapRaw,
    len: usize,
    entries: PhantomData<(K, V)>,
}

impl<K, V> Slots<K, V> {
    pub(super) const fn bytes(len: usize) -> usize {
        len.saturating_mul(size_of::<Slot<K, V>>() + 1)
    }

    pub(super) fn new(len: usize) -> Result<Slots<K, V>> {
        const { assert!(align_of::<K>() <= 4096) };
        let map = memory::table_pages(Self::bytes(len))?.into();
        Ok(Slots { map, len, entries: PhantomData })
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    fn slots(&self) -> &[Slot<K, V>] {
        // SAFETY: the map is page-aligned and large enough, and all zeros is an empty slot.
        unsafe { std::slice::from_raw_parts(self.map.as_ptr().cast(), self.len) }
    }

    #[inline]
    fn priorities(&self) -> &[AtomicU8] {
        let start = self.map.as_ptr().wrapping_add(size_of_val(self.slots()));
        // SAFETY: `bytes` leaves one byte for each slot after the last slot.
        unsafe { std::slice::from_raw_parts(start.cast(), self.len) }
    }

    /// The first slot to probe. It uses the high bits, so that copying to another generation writes in order.
    #[inline]
    fn home(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.len as u128) >> 64) as usize
    }

    #[inline]
    fn probes(&self, hash: u64) -> impl Iterator<Item = (usize, &Slot<K, V>)> {
        let (slots, mut next) = (self.slots(), self.home(hash));
        (0..MAX_PROBES).map(move |_| {
            let at = if next < slots.len() { next } else { 0 };
            next = at + 1;
            (at, &slots[at])
        })
    }

    #[inline]
    pub(super) fn prefetch(&self, hash: u64) {
        let _slot = self.slots().as_ptr().wrapping_add(self.home(hash));
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a prefetch reads nothing, and every x86-64 processor has it.
        unsafe {
            std::arch::x86_64::_mm_prefetch(_slot.cast(), std::arch::x86_64::_MM_HINT_T0);
        }
    }
}

impl<K: Eq + Clone, V: Packed> Slots<K, V> {
    /// The key in a slot, with its value unless it is pending, and its priority.
    #[inline]
    pub(super) fn entry(&self, at: usize) -> Option<(&K, Option<V>, u8)> {
        let slot = &self.slots()[at];
        let (key, value) = slot.read(slot.state.load(Acquire))?;
        Some((key, value, self.priorities()[at].load(Relaxed)))
    }

    #[inline]
    pub(super) fn get(&self, hash: u64, key: &K) -> Entry<V> {
        for (_, slot) in self.probes(hash) {
            let state = slot.state.load(Acquire);
            match slot.read(state) {
                Some((other, value)) if other == key => {
                    return value.map_or(Entry::Pending, Entry::Known);
                }
                None if state == EMPTY => break,
                _ => {}
            }
        }
        Entry::Missing
    }

    /// Inserts `key`, as pending if there is no `value`. Returns whether that filled a new slot.
    ///
    /// A value replaces the one that the key has. Two threads may insert one key twice, or replace
    /// each other's value, which does no harm as both values are right.
    #[inline]
    pub(super) fn put(&self, hash: u64, key: &K, value: Option<V>, priority: u8) -> bool {
        let new = value.map_or(PENDING, |value| value.pack() + PENDING + 1);
        for (at, slot) in self.probes(hash) {
            let state = slot.state.load(Acquire);
            let is_new = state == EMPTY
                && slot.state.compare_exchange(EMPTY, CLAIMED, Acquire, Relaxed).is_ok();
            if is_new {
                // SAFETY: this thread claimed the slot, and no other reads the key before it is published.
                unsafe { (*slot.key.get()).write(key.clone()) };
            } else if slot.read(state).is_none_or(|(other, _)| other != key) {
                continue;
            } else if value.is_none() || state == new {
                return false;
            }
            slot.state.store(new, Release);
            // Most entries have the priority 0 that a slot starts with, which saves a cache miss.
            if priority > 0 {
                let stored = &self.priorities()[at];
                let kept = if is_new { priority } else { priority.max(stored.load(Relaxed)) };
                stored.store(kept, Relaxed);
            }
            return is_new;
        }
        false
    }
}

impl<K, V> Drop for Slots<K, V> {
    fn drop(&mut self) {
        if needs_drop::<K>() {
            for slot in self.slots().iter().filter(|slot| slot.state.load(Acquire) >= PENDING) {
                // SAFETY: the key was written, and `&mut self` shows that nobody else can reach it.
                unsafe { (*slot.key.get()).assume_init_drop() };
            }
        }
    }
}
