//! Memory accounting, and allocation of whole pages from the operating system.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::MmapMut;

use super::caches::cache_bytes;
use crate::{Error, ErrorKind, Result};

/// Updated when the store allocates a block or grows its index, not for each value.
static STORE_BYTES: AtomicU64 = AtomicU64::new(0);

/// The most that the store may allocate at once, when the index of its large numbers doubles.
static STORE_HEADROOM: AtomicU64 = AtomicU64::new(0);

pub(crate) fn expect_store_growth(bytes: usize) {
    STORE_HEADROOM.fetch_max(bytes as u64, Relaxed);
}

pub(super) fn store_headroom() -> u64 {
    STORE_HEADROOM.load(Relaxed)
}

pub(crate) fn count_store_bytes(bytes: usize) {
    STORE_BYTES.fetch_add(bytes as u64, Relaxed);
}

/// The bytes held by all values made so far in this process.
///
/// Values are never freed, so that [`Game`](crate::Game) can be `Copy`. Positions usually take far
/// more memory, and they are freed when their solver is dropped.
pub fn store_bytes() -> u64 {
    STORE_BYTES.load(Relaxed)
}

/// The memory in use, in bytes. A figure that the system does not report is 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Usage {
    /// The resident size of the process.
    pub(crate) resident: u64,
    /// The address space of the process.
    pub(super) mapped: u64,
    /// The store and all caches.
    pub(super) counted: u64,
}

impl Usage {
    pub(crate) fn now() -> Usage {
        let (resident, mapped) = memory_stats::memory_stats()
            .map_or((0, 0), |stats| (stats.physical_mem as u64, stats.virtual_mem as u64));
        Usage { resident, mapped, counted: store_bytes() + cache_bytes() }
    }
}

/// The limit that `ulimit -v` sets. A process may change it, so it is read each time.
pub(crate) fn address_space_limit() -> Option<u64> {
    #[cfg(all(target_os = "linux", not(miri)))]
    {
        let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: 0 };
        #[allow(unsafe_code)]
        // SAFETY: the call only writes to `limit`. If it fails, that still says "no limit".
        unsafe {
            libc::getrlimit(libc::RLIMIT_AS, &raw mut limit)
        };
        (limit.rlim_cur != libc::RLIM_INFINITY).then_some(limit.rlim_cur as _)
    }
    #[cfg(not(all(target_os = "linux", not(miri))))]
    None
}

/// Returns freed memory to the system. Otherwise glibc keeps it, and it counts against the limit.
pub(crate) fn trim() {
    #[cfg(all(target_os = "linux", target_env = "gnu", not(miri)))]
    #[allow(unsafe_code)]
    // SAFETY: `malloc_trim` has no precondition and takes the allocator's own locks.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// A size in bytes, printed in the largest binary unit that keeps two digits.
pub(crate) struct Bytes(pub(crate) u64);

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = [(30, "GiB"), (20, "MiB"), (10, "KiB")];
        let reads_well = |shift: u32| self.0 >> shift >= 10 || self.0.trailing_zeros() >= shift;
        match units.into_iter().find(|&(shift, _)| self.0 > 0 && reads_well(shift)) {
            Some((shift, unit)) => write!(f, "{} {unit}", self.0 >> shift),
            None => write!(f, "{} bytes", self.0),
        }
    }
}

/// The error for an allocation that the system refused.
pub(super) fn refused(bytes: u64, cause: impl fmt::Display) -> Error {
    let message = format!("the system refused {} of memory: {cause}", Bytes(bytes));
    Error::new(ErrorKind::OutOfMemory, message)
}

/// Zeroed, anonymously mapped memory. Dropping the map returns it to the system.
///
/// With `huge`, it requests huge pages, since random access to small ones misses the TLB.
pub(crate) fn pages(bytes: usize, huge: bool) -> Result<MmapMut> {
    let map = MmapMut::map_anon(bytes).map_err(|cause| refused(bytes as u64, cause))?;
    if huge {
        // Only a hint: a kernel without huge pages refuses it, which is harmless.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
    }
    Ok(map)
}

/// As [`pages`], for a hash table, all of whose pages will soon be used.
pub(crate) fn table_pages(bytes: usize) -> Result<MmapMut> {
    const HUGE_PAGE: usize = 2 << 20;
    // Linux aligns a map to huge pages only if its length is a multiple of one.
    let huge = bytes.checked_next_multiple_of(HUGE_PAGE).filter(|_| bytes >= HUGE_PAGE);
    let map = pages(huge.unwrap_or(bytes), bytes >= HUGE_PAGE)?;
    // A page that is read before it is written faults twice, and the second fault interrupts the
    // other threads. So pre-fault them all, unless that takes long: the call cannot be cancelled.
    #[cfg(target_os = "linux")]
    if bytes <= 64 << 20 {
        let _ = map.advise(memmap2::Advice::PopulateWrite);
    }
    Ok(map)
}
