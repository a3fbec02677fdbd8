//! What the process really holds, as the operating system counts it.

use std::fmt;

/// The resident size of the process, or 0 where the system does not tell.
pub(crate) fn resident() -> u64 {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem as u64)
}

/// Hands freed memory back to the system. glibc keeps it, and it would count against the budget.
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
