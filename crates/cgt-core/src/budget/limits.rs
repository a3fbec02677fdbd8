//! The limits that a caller sets on a long computation.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::memory::Usage;

type Callback = Arc<dyn Fn(&Progress) + Send + Sync>;

/// Limits on time and memory, a cancel flag, and a progress callback.
///
/// A call that exceeds its budget returns an error that names the limit and how far the work got.
/// The store of values and the solver stay usable.
///
/// ```
/// use std::time::Duration;
/// use cgt_core::Budget;
///
/// let budget = Budget::new()
///     .time(Duration::from_secs(60))
///     .memory(500 << 20)
///     .progress(|progress| eprintln!("{progress}"));
/// ```
#[derive(Clone, Default)]
pub struct Budget {
    pub(crate) time: Option<Duration>,
    pub(crate) started: Option<Instant>,
    pub(crate) memory: Option<u64>,
    pub(crate) library_memory: Option<u64>,
    /// The memory in use when the outermost call first looked, under a limit on the library's own.
    pub(super) call_start: Option<Arc<OnceLock<Usage>>>,
    /// Whether the work frees memory, and so may use the margin below the system's limit.
    pub(super) ignores_address_space: bool,
    pub(crate) cancel: Option<Cancel>,
    /// The flags by which the threads of enclosing calls stop each other.
    pub(crate) halts: Vec<Cancel>,
    pub(crate) progress: Option<Callback>,
    pub(crate) moves_per_value: Option<usize>,
    pub(crate) threads: Option<usize>,
}

impl Budget {
    /// A budget with no limits.
    pub const fn new() -> Budget {
        Budget {
            time: None,
            started: None,
            memory: None,
            library_memory: None,
            call_start: None,
            ignores_address_space: false,
            cancel: None,
            halts: Vec::new(),
            progress: None,
            moves_per_value: None,
            threads: None,
        }
    }

    /// Allows each call this much time. See [`Budget::started`] to share it among several.
    #[must_use]
    pub fn time(mut self, limit: Duration) -> Budget {
        self.time = Some(limit);
        self
    }

    /// Starts the clock, unless it is running: all calls with this budget then share one time limit.
    #[must_use]
    pub fn started(mut self) -> Budget {
        self.started.get_or_insert_with(Instant::now);
        self
    }

    /// A budget for one attempt: it ends `limit` from now, or when this one does if that is sooner.
    #[doc(hidden)]
    #[must_use]
    pub fn portion(&self, limit: Duration) -> Budget {
        let end = self.started.map_or(limit, |start| start.elapsed().saturating_add(limit));
        self.clone().started().time(self.time.map_or(end, |time| time.min(end)))
    }

    /// Limits the resident memory of the whole process, in bytes.
    ///
    /// Near the limit, tables evict entries, the caches of idle threads are freed, and the work
    /// continues. It fails when the data that cannot be evicted no longer fits.
    #[must_use]
    pub fn memory(mut self, bytes: u64) -> Budget {
        self.memory = Some(bytes);
        self
    }

    /// Limits the memory that the library itself takes, in bytes, whatever else the process holds.
    ///
    /// That is the store of values, the tables of all solvers and the caches of all threads, plus
    /// all that the process grows by during the call. What earlier calls returned is the caller's.
    /// In other ways it acts like [`Budget::memory`], and a budget may have both.
    ///
    /// ```
    /// use cgt_core::{Budget, Game};
    ///
    /// let own_data = vec![1u8; 50 << 20];
    /// let budget = Budget::new().library_memory(20 << 20);
    /// Game::parse_within("12.{3|1||*}", &budget)?;
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    #[must_use]
    pub fn library_memory(mut self, bytes: u64) -> Budget {
        self.library_memory = Some(bytes);
        self
    }

    /// Lets a call use at most `count` threads, the caller's included. 0 sets no limit.
    ///
    /// A solver or a sweep has its own number of threads, which this can only lower.
    #[must_use]
    pub fn threads(mut self, count: usize) -> Budget {
        self.threads = (count > 0).then_some(count);
        self
    }

    /// Cancels the work once `flag` is raised.
    #[must_use]
    pub fn cancel(mut self, flag: Cancel) -> Budget {
        self.cancel = Some(flag);
        self
    }

    /// Calls `report` about ten times a second during long work, from any thread that does it.
    #[must_use]
    pub fn progress(mut self, report: impl Fn(&Progress) + Send + Sync + 'static) -> Budget {
        self.progress = Some(Arc::new(report));
        self
    }

    /// Lets a list of winning moves stop after `count` moves to each value, at least one, in a
    /// position that can have millions of them, such as a huge heap of an octal game.
    #[must_use]
    pub fn moves_per_value(mut self, count: usize) -> Budget {
        self.moves_per_value = Some(count.max(1));
        self
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("time", &self.time)
            .field("memory", &self.memory)
            .field("library_memory", &self.library_memory)
            .field("threads", &self.threads)
            .field("cancel", &self.cancel)
            .finish_non_exhaustive()
    }
}

/// A flag that cancels work from another thread or a signal handler. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A flag that is not raised.
    pub fn new() -> Cancel {
        Cancel::default()
    }

    /// Cancels all work whose budget holds this flag.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Lowers the flag, so that the budget can be used again.
    pub fn lower(&self) {
        self.0.store(false, Ordering::Relaxed);
    }

    /// Whether the flag is raised.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How far a call has got. Prints as `120000 positions` or `40 of 100 sets`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The units of work done.
    pub done: u64,
    /// The total units of work, if known in advance.
    pub total: Option<u64>,
    /// What is counted, in the plural: `positions`, `heaps`.
    pub unit: &'static str,
    /// The time since the clock started.
    pub elapsed: Duration,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.total {
            Some(total) => write!(f, "{} of {total} {}", self.done, self.unit),
            None => write!(f, "{} {}", self.done, self.unit),
        }
    }
}
