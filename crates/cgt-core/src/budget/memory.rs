//! Memory accounting, and allocation of whole pages from the operating system.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::MmapMut;

use crate::{Error, ErrorKind, Result};

/// Updated when the store allocates a block or grows its index, not for each value.
static STORE_BYTES: AtomicU64 = AtomicU64::new(0);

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

/// The resident size of the process, or 0 if the system does not report it.
pub(crate) fn resident() -> u64 {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem as u64)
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
    let map = pages(bytes, bytes >= 2 << 20)?;
    // A page that is read before it is written faults twice, and the second fault interrupts the
    // other threads. So pre-fault them all, unless that takes long: the call cannot be cancelled.
    #[cfg(target_os = "linux")]
    if bytes <= 64 << 20 {
        let _ = map.advise(memmap2::Advice::PopulateWrite);
    }
    Ok(map)
}
