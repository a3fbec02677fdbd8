//! Runs one computation on several threads, inside a process that is not ours.
//!
//! - The calling thread takes part, and then waits with a plain `join`. A `rayon` scope would run
//!   the host's other jobs on our stack instead, while the host may hold a lock that they need.
//! - No thread outlives the call, so a child made by `fork` between calls misses none.
//! - The first error or panic cancels the meters of the other threads, and the budgets that those
//!   hand on. It reaches the caller once all have ended.
//!
//! A thread that the system refuses is left out. So no work may wait for a thread that has not yet
//! shown itself: take tasks from a shared counter or queue. A thread starts in some 50 µs.

use std::any::Any;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Mutex, PoisonError};
use std::thread;

use crate::budget::memory::address_space_limit;
use crate::{Budget, Cancel, Meter, Result};

/// The most threads of one call.
pub const MAX_THREADS: usize = 1024;
/// The address space of a thread: its stack, and the 64 MiB that glibc reserves for its heap.
const THREAD_BYTES: u64 = 66 << 20;

thread_local! {
    static IS_WORKING: Cell<bool> = const { Cell::new(false) };
}

/// The threads to use when a user asks for `requested`: at most [`MAX_THREADS`]. For 0 it is all
/// cores, or one inside a parallel loop. Counting the cores reads files, so do it once.
pub fn count(requested: usize) -> usize {
    match requested {
        0 if is_in_parallel_loop() => 1,
        0 => cores(),
        _ => requested.min(MAX_THREADS),
    }
}

/// The threads for work that has only a budget to go by. It is one inside work of this module.
pub fn available(budget: &Budget) -> usize {
    if IS_WORKING.get() { 1 } else { count(budget.threads.unwrap_or(0)) }
}

/// The threads of the current `rayon` pool, or one inside work of this module.
pub fn count_as_rayon() -> usize {
    if IS_WORKING.get() { 1 } else { rayon::current_num_threads() }
}

/// Whether this thread is one of `rayon`, or does work of this module.
pub(crate) fn is_in_parallel_loop() -> bool {
    IS_WORKING.get() || rayon::current_thread_index().is_some()
}

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS)
}

/// Runs `own` on this thread and `other(index, meter)` on threads `1..count`, and gives the first
/// answer or error, which cancels the rest. A thread that only helps returns `Ok(None)`, or runs
/// until its meter is cancelled.
///
/// # Errors
/// The first thread to finish failed.
///
/// # Panics
/// If the work does, on any thread.
pub fn first_answer<T: Send>(
    count: usize,
    meter: &Meter,
    own: impl FnOnce(&mut Meter) -> Result<T>,
    other: impl Fn(usize, &mut Meter) -> Result<Option<T>> + Sync,
) -> Result<T> {
    let (first, mut own) = (Mutex::new(None), Some(own));
    let finish = |result: Option<Result<T>>| match result {
        Some(result) => {
            first.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(result);
            Then::Stop
        }
        None => Then::Continue,
    };
    run(count, meter, &mut |meter| finish(own.take().map(|own| own(meter))), &|index, meter| {
        finish(other(index, meter).transpose())
    });
    let first = first.into_inner().unwrap_or_else(PoisonError::into_inner);
    first.expect("the calling thread has ended with a result")
}

/// Runs `work(index, meter)` on threads `0..count`, of which this one is 0, and gives their results
/// in no fixed order.
///
/// # Errors
/// The first error of any thread, which cancels the rest.
///
/// # Panics
/// If the work does, on any thread.
pub fn share<T: Send>(
    count: usize,
    meter: &Meter,
    work: impl Fn(usize, &mut Meter) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let all = Mutex::new(Ok(Vec::new()));
    let task = |index, meter: &mut Meter| {
        let result = work(index, meter);
        let mut all = all.lock().unwrap_or_else(PoisonError::into_inner);
        match (&mut *all, result) {
            (Ok(results), Ok(result)) => results.push(result),
            (Ok(_), Err(error)) => *all = Err(error),
            (Err(_), _) => {}
        }
        if all.is_ok() { Then::Continue } else { Then::Stop }
    };
    run(count, meter, &mut |meter| task(0, meter), &task);
    all.into_inner().unwrap_or_else(PoisonError::into_inner)
}

/// What the other threads do once one has ended.
enum Then {
    Continue,
    Stop,
}

type Task<'a> = dyn Fn(usize, &mut Meter) -> Then + Sync + 'a;

/// What the threads of one call share.
struct Call<'a> {
    count: usize,
    meter: Meter,
    halt: Cancel,
    task: &'a Task<'a>,
    is_in_rayon: bool,
    panic: Mutex<Option<Box<dyn Any + Send>>>,
}

/// Not generic, so that it is compiled once.
fn run(count: usize, meter: &Meter, own: &mut dyn FnMut(&mut Meter) -> Then, task: &Task) {
    let (meter, halt) = meter.with_halt();
    // Threads may take a quarter of a limited address space.
    let fitting = address_space_limit().map_or(u64::MAX, |bytes| 1 + bytes / 4 / THREAD_BYTES);
    let allowed = meter.budget().threads.unwrap_or(MAX_THREADS).min(MAX_THREADS);
    let count = count.min(fitting.min(allowed as u64) as usize);
    let is_in_rayon = rayon::current_thread_index().is_some();
    let call = Call { count, meter, halt, task, is_in_rayon, panic: Mutex::new(None) };
    call.work_beside(&[1], own);
    // The work may have kept a clone of its budget.
    call.halt.lower();
    if let Some(panic) = call.panic.into_inner().unwrap_or_else(PoisonError::into_inner) {
        resume_unwind(panic);
    }
}

impl Call<'_> {
    /// Starts the threads `children`, does `work`, and joins them. Thread `n` starts `2n` and
    /// `2n + 1`, so that many start quickly, and the caller pays for one.
    fn work_beside(&self, children: &[usize], work: &mut dyn FnMut(&mut Meter) -> Then) {
        thread::scope(|scope| {
            let wanted =
                children.iter().filter(|&&index| index < self.count && !self.halt.is_raised());
            let spawn =
                |&index| thread::Builder::new().spawn_scoped(scope, move || self.help(index));
            let children: Vec<_> = wanted.map(spawn).collect();

            let was_working = IS_WORKING.replace(true);
            let then = catch_unwind(AssertUnwindSafe(|| work(&mut self.meter.clone())));
            IS_WORKING.set(was_working);
            if !matches!(then, Ok(Then::Continue)) {
                self.halt.raise();
            }
            if let Err(panic) = then {
                self.panic.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(panic);
            }
            // Unlike the end of the scope, this also waits for their thread-local destructors.
            children.into_iter().flatten().for_each(|child| drop(child.join()));
        });
    }

    fn help(&self, index: usize) {
        let work = || {
            self.work_beside(&[2 * index, 2 * index + 1], &mut |meter| (self.task)(index, meter))
        };
        if !self.is_in_rayon {
            return work();
        }
        // Every thread of the host's pool may be waiting for us. If the user's code starts a
        // parallel loop here, that needs a pool of its own.
        if let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(1).build() {
            pool.install(work);
        }
    }
}
