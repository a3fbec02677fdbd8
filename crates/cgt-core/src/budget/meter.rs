//! Enforces a budget during one computation.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use crate::budget::memory::Usage;
use crate::{Budget, Cancel, Error, ErrorKind, Progress, Result};

/// The most steps between two checks. Reading the clock costs about as much as one step.
const MAX_STEPS: i64 = 1024;
/// The steps before the first check, while their cost is unknown.
const INITIAL_STEPS: i64 = 16;
/// Checks become more frequent if they are further apart than this.
const CHECK_INTERVAL: Duration = Duration::from_millis(2);
/// Reading the resident size takes some 10 µs, and a thread can touch about 2 MB in this time.
const MEMORY_INTERVAL: Duration = Duration::from_millis(2);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// Enforces a [`Budget`] on one long computation.
///
/// You need it only to write such a computation yourself. Give a clone to each other thread of
/// the same computation: it shares the clock and the count of work done.
///
/// ```
/// use cgt_core::{Budget, Meter, Result};
///
/// fn triangular(n: u64, budget: &Budget) -> Result<u64> {
///     let mut meter = Meter::new(budget, "terms");
///     (1..=n).try_fold(0, |sum, k| meter.advance(1).map(|()| sum + k))
/// }
/// assert_eq!(triangular(100, &Budget::new()), Ok(5050));
/// ```
#[derive(Debug)]
pub struct Meter {
    steps_left: i64,
    /// The number of steps from the last check to the next.
    stride: i64,
    last_check: Duration,
    unreported: u64,
    /// The budget with one more flag, which is raised when another thread has ended the work.
    halting: Option<Arc<Budget>>,
    /// When this thread's time slice ends, on the budget's clock.
    deadline: Duration,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    budget: Budget,
    unit: &'static str,
    total: OnceLock<u64>,
    done: AtomicU64,
    /// When the next memory check and progress report are due, in microseconds from the start.
    memory_due: AtomicU64,
    progress_due: AtomicU64,
    initial_usage: OnceLock<Usage>,
    is_short_of_memory: AtomicBool,
}

impl Meter {
    /// Starts to spend `budget` on work that is counted in `unit`, a plural such as `"heaps"`.
    pub fn new(budget: &Budget, unit: &'static str) -> Meter {
        let mut budget = budget.clone().started();
        if budget.library_memory.is_some() {
            budget.call_start.get_or_insert_default();
        }
        // With only the system's limit to check, a short call makes no system call.
        let first_memory_check =
            if budget.limits_memory() { Duration::ZERO } else { MEMORY_INTERVAL };
        let shared = Shared {
            budget,
            unit,
            memory_due: AtomicU64::new(first_memory_check.as_micros() as u64),
            progress_due: AtomicU64::new(PROGRESS_INTERVAL.as_micros() as u64),
            ..Shared::default()
        };
        Meter::sharing(Arc::new(shared), None)
    }

    fn sharing(shared: Arc<Shared>, halting: Option<Arc<Budget>>) -> Meter {
        Meter {
            steps_left: INITIAL_STEPS,
            stride: INITIAL_STEPS,
            last_check: Duration::ZERO,
            unreported: 0,
            halting,
            deadline: Duration::MAX,
            shared,
        }
    }

    /// A clone, and a flag that cancels it, its own clones, and all work under its budget.
    pub(crate) fn with_halt(&self) -> (Meter, Cancel) {
        let (halt, mut budget) = (Cancel::new(), self.budget().clone());
        budget.halts.push(halt.clone());
        (Meter::sharing(Arc::clone(&self.shared), Some(Arc::new(budget))), halt)
    }

    /// Cancels this meter alone, once `remaining` has passed.
    pub(crate) fn set_deadline(&mut self, remaining: Duration) {
        self.deadline = self.progress().elapsed.saturating_add(remaining);
    }

    /// Whether the last check was past the deadline.
    pub(crate) fn is_overdue(&self) -> bool {
        self.last_check >= self.deadline
    }

    /// Runs `work` with the deadline and the halt flag suspended, for work that cannot be resumed.
    pub(crate) fn uninterrupted<T>(&mut self, work: impl FnOnce(&mut Meter) -> T) -> T {
        let (halting, deadline) =
            (self.halting.take(), std::mem::replace(&mut self.deadline, Duration::MAX));
        let result = work(self);
        (self.halting, self.deadline) = (halting, deadline);
        result
    }

    /// A meter for work that frees memory, and needs some to do so.
    pub(crate) fn without_memory_limit(&self) -> Meter {
        let mut budget = self.budget().clone();
        (budget.memory, budget.library_memory, budget.ignores_address_space) = (None, None, true);
        let mut meter = Meter::new(&budget, self.shared.unit);
        meter.unreported = self.progress().done;
        meter
    }

    /// Sets the total units of work, for progress reports. Only the first call has an effect.
    #[must_use]
    pub fn with_total(self, total: u64) -> Meter {
        self.shared.total.get_or_init(|| total);
        self
    }

    /// The budget with its clock running, to pass to calls that are part of this work.
    pub fn budget(&self) -> &Budget {
        self.halting.as_deref().unwrap_or(&self.shared.budget)
    }

    /// The limit set by [`Budget::moves_per_value`].
    pub fn moves_per_value(&self) -> Option<usize> {
        self.budget().moves_per_value
    }

    /// Counts `units` of work as done, and as that many steps.
    ///
    /// # Errors
    /// The budget is spent.
    #[inline]
    pub fn advance(&mut self, units: u64) -> Result<()> {
        self.unreported = self.unreported.saturating_add(units);
        self.spend(units)
    }

    /// Spends `steps` of at most some microseconds each, which do not count as progress.
    ///
    /// # Errors
    /// The budget is spent. It is checked every thousand steps, or more often if they are slow.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<()> {
        self.steps_left -= steps.min(MAX_STEPS as u64) as i64;
        if self.steps_left > 0 { Ok(()) } else { self.check() }
    }

    /// Checks the budget now, and reports progress if that is due.
    ///
    /// # Errors
    /// The budget is spent.
    #[cold]
    pub fn check(&mut self) -> Result<()> {
        let shared = &*self.shared;
        let budget = self.halting.as_deref().unwrap_or(&shared.budget);
        if self.unreported > 0 {
            shared.done.fetch_add(std::mem::take(&mut self.unreported), Relaxed);
        }
        let progress = self.progress();
        let is_quick = progress.elapsed.saturating_sub(self.last_check) < CHECK_INTERVAL;
        self.stride = if is_quick { MAX_STEPS.min(2 * self.stride) } else { 1 + self.stride / 8 };
        (self.steps_left, self.last_check) = (self.stride, progress.elapsed);
        if self.is_overdue() || budget.cancel.iter().chain(&budget.halts).any(Cancel::is_raised) {
            return Err(self.error(ErrorKind::Cancelled, "the work was cancelled".into()));
        }
        if let Some(limit) = budget.time.filter(|&limit| progress.elapsed >= limit) {
            let cause = format!("the time limit of {} s was reached", limit.as_secs_f64());
            return Err(self.error(ErrorKind::Timeout, cause));
        }
        if let Some(report) = &budget.progress
            && claim_if_due(&shared.progress_due, progress.elapsed, PROGRESS_INTERVAL)
        {
            report(&progress);
        }
        if claim_if_due(&shared.memory_due, progress.elapsed, MEMORY_INTERVAL) {
            self.check_memory(0)?;
        }
        Ok(())
    }

    /// The memory in use at the first check.
    pub(super) fn initial_usage(&self) -> &OnceLock<Usage> {
        &self.shared.initial_usage
    }

    pub(super) fn set_short_of_memory(&self) {
        self.shared.is_short_of_memory.store(true, Relaxed);
    }

    /// Whether a check found a memory limit passed while caches held a fair part of it. A short call
    /// may succeed even so, and should then leave its caches smaller.
    pub(crate) fn is_short_of_memory(&self) -> bool {
        self.shared.is_short_of_memory.load(Relaxed)
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.shared.done.load(Relaxed).saturating_add(self.unreported),
            total: self.shared.total.get().copied(),
            unit: self.shared.unit,
            elapsed: self.shared.budget.started.as_ref().map_or(Duration::ZERO, Instant::elapsed),
        }
    }

    pub(super) fn error(&self, kind: ErrorKind, cause: String) -> Error {
        Error::new(kind, format_args!("{cause} after {}", self.progress()))
    }
}

/// Whether a periodic task is due. If so, reschedules it, so that only one thread runs it.
fn claim_if_due(due: &AtomicU64, now: Duration, interval: Duration) -> bool {
    let (at, next) = (due.load(Relaxed), (now + interval).as_micros() as u64);
    now.as_micros() as u64 >= at && due.compare_exchange(at, next, Relaxed, Relaxed).is_ok()
}

impl Clone for Meter {
    fn clone(&self) -> Meter {
        Meter::sharing(Arc::clone(&self.shared), self.halting.clone())
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.shared.done.fetch_add(self.unreported, Relaxed);
    }
}
