//! Long calls: they release the interpreter lock, handle signals and report progress.
//!
//! Python runs signal handlers on its main thread alone, and only when asked. So the calling thread
//! polls: from the budget's progress callback while it does the work itself, and from a timer while
//! other threads do.
//!
//! The methods of a ruleset cannot fail, so an exception in a user's code unwinds through the
//! library to [`guard`]. Nothing that depends on the failed call is ever stored in a table.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use super::rs::{self, Budget, ErrorKind};
use super::{Limits, Object, OrRaise, release};

const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// An operator keeps the interpreter lock this long, as most end within a microsecond.
const LOCKED_TIME: Duration = Duration::from_millis(1);
/// A call on several threads stays on the caller's this long, so a short one starts no thread.
const INLINE_TIME: Duration = Duration::from_millis(20);
/// Python code gets this much stack, however deep the search is. It covers the recursion limit.
const PYTHON_STACK: usize = 1 << 20;
const STACK_SEGMENT: usize = 16 << 20;

type Work<'a> = dyn FnMut(&Budget) -> rs::Result<()> + Send + 'a;

thread_local! {
    /// The budget of the innermost call on this thread.
    static BUDGET: RefCell<Option<Budget>> = const { RefCell::new(None) };
}

/// Runs `work` on the calling thread, without the interpreter lock. It must check its budget there.
pub fn run<T: Send>(
    limits: Option<Limits>,
    work: impl FnOnce(&Budget) -> rs::Result<T> + Send,
) -> PyResult<T> {
    let mut work = Some(work);
    let limits = Limits { threads: 1, ..limits.unwrap_or_default() };
    run_threaded(limits, |budget| work.take().expect("one thread makes one attempt")(budget))
}

/// Runs `work`, which may start threads. It may be stopped early once, and is then called again.
pub fn run_threaded<T: Send>(
    limits: Limits,
    mut work: impl FnMut(&Budget) -> rs::Result<T> + Send,
) -> PyResult<T> {
    let mut answer = None;
    execute(limits, &mut |budget| work(budget).map(|found| answer = Some(found)))?;
    Ok(answer.expect("the work succeeded"))
}

/// Runs the work of an operator, and releases the interpreter lock only if it proves long.
#[inline]
pub fn run_quick<T: Send>(work: impl Fn(&Budget) -> rs::Result<T> + Send) -> PyResult<T> {
    static BRIEF: LazyLock<Budget> = LazyLock::new(|| Budget::new().time(LOCKED_TIME));
    work(&BRIEF).or_else(|_| run(None, work))
}

/// Runs a user's code from inside the library. An exception ends the enclosing [`guard`].
pub fn in_python<T>(code: impl for<'py> FnOnce(Python<'py>) -> PyResult<T>) -> T {
    let result = stacker::maybe_grow(PYTHON_STACK, STACK_SEGMENT, || Python::attach(code));
    result.unwrap_or_else(|error| {
        // Only a thread that is in `execute` will finish the release.
        if BUDGET.with_borrow(Option::is_some) {
            release::defer();
        }
        resume_unwind(Box::new(error))
    })
}

/// Runs `work`, which may call [`in_python`].
pub fn guard<T>(work: impl FnOnce() -> T) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| match panic.downcast::<PyErr>() {
        Ok(error) => *error,
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("unknown cause");
            PyRuntimeError::new_err(format!("the library failed: {text}"))
        }
    })
}

/// Checks the budget of the call that a user's code runs in, if there is one.
pub fn check_budget() -> PyResult<()> {
    let Some(budget) = BUDGET.with_borrow(Clone::clone) else { return Ok(()) };
    let checked = rs::Meter::new(&budget.progress(|_| ()), "moves").check();
    checked.map_err(|error| error.with_note("a ruleset was still listing its options")).or_raise()
}

fn execute(limits: Limits, work: &mut Work<'_>) -> PyResult<()> {
    let state = State { due: Instant::now(), progress: None, failure: None };
    let call = Arc::new(Call {
        caller: thread::current().id(),
        cancel: rs::Cancel::new(),
        report: limits.report,
        state: Mutex::new(state),
    });
    let observer = Arc::clone(&call);
    let budget = limits.budget.started().cancel(call.cancel.clone());
    let budget = budget.progress(move |progress| observer.observe(*progress));
    let outer = BUDGET.replace(Some(budget.clone()));
    let attempts = || match limits.threads {
        1 => work(&budget),
        _ => match work(&budget.portion(INLINE_TIME)) {
            Err(error) if error.kind() == ErrorKind::Timeout => call.watch(work, &budget),
            result => result,
        },
    };
    let result = Python::attach(|py| py.detach(|| guard(attempts)));
    BUDGET.set(outer);
    Python::attach(release::finish);
    let failure = call.state().failure.take();
    failure.map_or_else(|| result?.or_raise(), Err)
}

struct Call {
    caller: ThreadId,
    cancel: rs::Cancel,
    report: Option<Arc<Object>>,
    state: Mutex<State>,
}

struct State {
    /// When the next poll is due.
    due: Instant,
    /// The latest progress that has not been reported.
    progress: Option<rs::Progress>,
    /// What a signal handler or the progress callback raised.
    failure: Option<PyErr>,
}

impl Call {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn observe(&self, progress: rs::Progress) {
        let mut state = self.state();
        state.progress = Some(progress);
        if thread::current().id() == self.caller && Instant::now() >= state.due {
            drop(state);
            self.poll();
        }
    }

    fn poll(&self) {
        if self.cancel.is_raised() {
            return;
        }
        let progress = self.state().progress.take();
        let polled = guard(|| {
            in_python(|py| {
                py.check_signals()?;
                if let Some((report, now)) = self.report.as_ref().zip(progress) {
                    report.call1(py, (now.done, now.total, now.unit, now.elapsed.as_secs_f64()))?;
                }
                Ok(())
            });
        });
        let mut state = self.state();
        state.due = Instant::now() + POLL_INTERVAL;
        if let Err(failure) = polled {
            state.failure = Some(failure);
            self.cancel.raise();
        }
    }

    /// Does the work on another thread, and polls until it ends.
    fn watch(&self, work: &mut Work<'_>, budget: &Budget) -> rs::Result<()> {
        thread::scope(|scope| {
            let (running, ended) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _running = running;
                work(budget)
            });
            let worker = worker.map_err(|cause| {
                let cause = format!("no thread could be started ({cause}); pass threads=1");
                rs::Error::new(ErrorKind::OutOfMemory, cause)
            })?;
            while ended.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                self.poll();
            }
            worker.join().unwrap_or_else(|panic| resume_unwind(panic))
        })
    }
}
