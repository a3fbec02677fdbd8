//! Enforces the three limits on memory: of the process, of the library, and of the address space.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::caches::{self, cache_bytes};
use super::memory::{self, Bytes, Usage};
use super::{Budget, Meter, store_bytes};
use crate::{Error, ErrorKind, Result};

/// Smaller allocations are left to the periodic check.
const MIN_CHECKED_BYTES: u64 = 256 << 10;
/// The largest allocation under a budget with no memory limit, so that absurd sizes are errors.
const MAX_ALLOCATION: u64 = 1 << 40;
/// Address space that is kept free for stacks and unchecked allocations, whose failure would abort.
const MAX_ADDRESS_MARGIN: u64 = 256 << 20;
/// The store may grow by this much between two checks.
const MAX_STORE_STEP: u64 = 256 << 10;

/// How much the store has grown, under a limit, since a check last found that limit kept.
static STORE_EXCESS: AtomicU64 = AtomicU64::new(0);

thread_local! {
    /// The limits of the last check of the store, and the size up to which it may grow under them.
    static STORE_CHECKED: Cell<([Option<u64>; 2], u64)> = const { Cell::new(([None; 2], 0)) };
}

#[derive(Clone, Copy)]
enum Scope {
    Process,
    Library,
    AddressSpace,
}

#[derive(Clone, Copy)]
struct Limit {
    scope: Scope,
    bytes: u64,
}

impl Limit {
    /// What counts against this limit.
    fn used(self, usage: Usage, budget: &Budget) -> u64 {
        match self.scope {
            Scope::Process => usage.resident,
            Scope::AddressSpace => usage.mapped + MAX_ADDRESS_MARGIN.min(self.bytes / 8),
            // What lasts between calls is counted. A call's other memory shows as growth.
            Scope::Library => {
                let start = budget.call_start.as_ref().map_or(usage, |s| *s.get_or_init(|| usage));
                usage.counted.max((start.counted + usage.resident).saturating_sub(start.resident))
            }
        }
    }
}

impl Budget {
    pub(crate) fn limits_memory(&self) -> bool {
        self.memory.is_some() || self.library_memory.is_some()
    }

    fn memory_limits(&self) -> impl Iterator<Item = Limit> + Clone + use<> {
        let system = memory::address_space_limit().filter(|_| !self.ignores_address_space);
        [
            (Scope::Process, self.memory),
            (Scope::Library, self.library_memory),
            (Scope::AddressSpace, system),
        ]
        .into_iter()
        .filter_map(|(scope, bytes)| Some(Limit { scope, bytes: bytes? }))
    }

    /// The lowest limit on memory, in bytes, with that of the system.
    pub(crate) fn lowest_memory_limit(&self) -> Option<u64> {
        self.memory_limits().map(|limit| limit.bytes).min()
    }
}

impl Meter {
    /// Checks the memory limit. Call it before an allocation whose size depends on the input.
    /// For a vector, [`Meter::reserve_for`] also allocates.
    ///
    /// # Errors
    /// `bytes` more exceed a memory limit or, if the budget has none, 1 TiB.
    pub fn reserve(&self, bytes: u64) -> Result<()> {
        if bytes < MIN_CHECKED_BYTES {
            return Ok(());
        }
        if !self.budget().limits_memory() && bytes > MAX_ALLOCATION {
            let cause = format!("the work needs {} of memory or more", Bytes(bytes));
            return Err(Error::new(ErrorKind::OutOfMemory, cause));
        }
        self.check_memory(bytes)
    }

    /// Whether `bytes` more fit in the memory limit. For caches, which can do without them.
    pub(crate) fn can_allocate(&self, bytes: usize) -> bool {
        let fits = || self.exceeded(bytes as u64, |limit, _| limit.bytes).is_none();
        (bytes as u64) < MIN_CHECKED_BYTES || fits() || {
            caches::evict_idle();
            fits()
        }
    }

    pub(super) fn check_memory(&self, bytes: u64) -> Result<()> {
        // A call that needs very little memory may run even if earlier calls have used up the limit.
        let allowed = |limit: Limit, usage| {
            let initial = limit.used(*self.initial_usage().get_or_init(|| usage), self.budget());
            limit.bytes.max(initial.saturating_add(limit.bytes / 128))
        };
        self.exceeded_after_freeing(bytes, allowed).map_or(Ok(()), |limit| Err(self.reached(limit)))
    }

    /// Checks that the store may take one more value. Call it before storing one.
    ///
    /// Values outlive the call, so this goes by the growth of the store and not by the steps of one
    /// call: many short calls are checked like one long one.
    #[inline]
    pub(crate) fn check_store(&self) -> Result<()> {
        let budget = self.budget();
        let is_checked = || {
            let (limits, until) = STORE_CHECKED.get();
            limits == [budget.memory, budget.library_memory] && store_bytes() < until
        };
        if !budget.limits_memory() || is_checked() { Ok(()) } else { self.check_store_now() }
    }

    #[cold]
    fn check_store_now(&self) -> Result<()> {
        let budget = self.budget();
        let step = budget.lowest_memory_limit().map_or(0, |bytes| MAX_STORE_STEP.min(bytes / 256));
        match self.exceeded(memory::store_headroom(), |limit, _| limit.bytes) {
            None => STORE_EXCESS.store(0, Relaxed),
            // A few values may still be made when tables, or the host, have used up the limit.
            Some(limit) if STORE_EXCESS.load(Relaxed) < MAX_STORE_STEP.max(limit.bytes / 32) => {
                STORE_EXCESS.fetch_add(step, Relaxed);
            }
            Some(_) => {
                let headroom = memory::store_headroom();
                if let Some(limit) = self.exceeded_after_freeing(headroom, |limit, _| limit.bytes) {
                    return Err(self.reached(limit));
                }
            }
        }
        STORE_CHECKED.set(([budget.memory, budget.library_memory], store_bytes() + step));
        Ok(())
    }

    /// A limit under which `bytes` more would be over what is `allowed`.
    fn exceeded(&self, bytes: u64, allowed: impl Fn(Limit, Usage) -> u64) -> Option<Limit> {
        let mut usage = None;
        self.budget().memory_limits().find(|&limit| {
            let usage = *usage.get_or_insert_with(Usage::now);
            let used = limit.used(usage, self.budget());
            if used > limit.bytes && cache_bytes() > limit.bytes / 32 {
                self.set_short_of_memory();
            }
            used.saturating_add(bytes) > allowed(limit, usage)
        })
    }

    fn exceeded_after_freeing(
        &self,
        bytes: u64,
        allowed: impl Fn(Limit, Usage) -> u64,
    ) -> Option<Limit> {
        self.exceeded(bytes, &allowed)?;
        caches::evict_idle();
        memory::trim();
        self.exceeded(bytes, allowed)
    }

    fn reached(&self, limit: Limit) -> Error {
        let name = match limit.scope {
            Scope::Process => "the memory limit",
            Scope::Library => "the library's memory limit",
            Scope::AddressSpace => "the system's memory limit",
        };
        let cause = format!("{name} of {} was reached", Bytes(limit.bytes));
        if store_bytes() <= limit.bytes / 2 {
            return self.error(ErrorKind::OutOfMemory, cause);
        }
        let store = Bytes(store_bytes());
        let cause =
            format!("the store of values, which are never freed, holds {store}, and {cause}");
        self.error(ErrorKind::StoreFull, cause)
    }
}
