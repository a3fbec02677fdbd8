//! The solver among other people's threads. Where the library is at fault, some of these hang.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::thread::{self, ThreadId};

use cgt_core::sweep::{Shard, Sweep};
use cgt_core::{Budget, Game, Meter, Parts, Player, Result, Ruleset, Solver, SolverMethod};
use rayon::prelude::*;

/// Either player clears any one bit. The hook `closed_form` calls the function.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(unpredictable_function_pointer_comparisons)]
struct Bits(u64, fn(u64, &mut Meter));

impl Ruleset for Bits {
    type Move = u32;

    fn moves(&self, _: Player) -> impl Iterator<Item = u32> {
        (0..64 - self.0.leading_zeros()).filter(|bit| self.0 >> bit & 1 == 1)
    }

    fn play(&self, _: Player, bit: &u32, parts: &mut Parts<Bits>) {
        parts.push(Bits(self.0 ^ 1 << bit, self.1));
    }

    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
        (self.1)(self.0, meter);
        Ok(None)
    }
}

/// Long enough for a second thread to start. Its value is `*`.
const ELEVEN: Bits = Bits(0x7ff, |_, _| ());

fn on_two_threads() -> Solver {
    Solver::builder().threads(2).build()
}

/// Runs `call` in a parallel loop, and fails if a job starts inside the call of another.
fn assert_no_job_nests(call: impl Fn(usize) + Sync) {
    thread_local!(static IN_CALL: RefCell<()> = const { RefCell::new(()) });
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    let job = |job| IN_CALL.with_borrow_mut(|()| call(job));
    pool.install(|| (0..12).into_par_iter().with_max_len(1).for_each(job));
}

#[test]
fn a_solver_runs_no_job_of_the_host() {
    assert_no_job_nests(|_| assert_eq!(on_two_threads().value(&ELEVEN), Ok(Game::STAR)));
}

#[test]
fn a_sweep_runs_no_job_of_the_host() {
    let (folder, sweep) = (tempfile::tempdir().unwrap(), Sweep::new("s", 4).unwrap().threads(2));
    let work = |_, _: &Budget| Ok(Solver::new().value(&Bits(0xff, |_, _| ()))?.to_string());
    assert_no_job_nests(|job| {
        sweep.run(Shard::WHOLE, folder.path().join(job.to_string()), work, &Budget::new()).unwrap();
    });
}

#[test]
fn a_panic_on_any_thread_ends_the_others_and_reaches_the_caller() {
    static CALLER: std::sync::OnceLock<ThreadId> = std::sync::OnceLock::new();
    static HAS_HELPER: AtomicBool = AtomicBool::new(false);
    fn is_caller() -> bool {
        *CALLER.get_or_init(|| thread::current().id()) == thread::current().id()
    }
    let in_helper: fn(u64, &mut Meter) = |_, _| assert!(is_caller(), "a wrong rule");
    let in_caller: fn(u64, &mut Meter) = |_, _| match is_caller() {
        true => assert!(!HAS_HELPER.load(SeqCst), "a wrong rule"),
        false => HAS_HELPER.store(true, SeqCst),
    };
    assert!(is_caller());
    let mut solver = on_two_threads();
    for hook in [in_helper, in_caller] {
        // The thread that does not panic would never finish.
        let panic = catch_unwind(AssertUnwindSafe(|| solver.value(&Bits(!0, hook)))).unwrap_err();
        assert_eq!(panic.downcast_ref(), Some(&"a wrong rule"));
        assert_eq!(solver.value(&ELEVEN), Ok(Game::STAR));
    }
}

#[test]
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn a_forked_child_can_use_a_solver_that_has_had_threads() {
    crate::memory::in_own_process(|| {
        let mut solver = on_two_threads();
        assert_eq!(solver.value(&ELEVEN), Ok(Game::STAR));
        let mut status = -1;
        // SAFETY: the only other thread waits for this test and holds no lock. The child ends with
        // `_exit`, or by the alarm if it hangs.
        unsafe {
            let child = libc::fork();
            if child == 0 {
                libc::alarm(100);
                libc::_exit((solver.value(&Bits(0x1fff, ELEVEN.1)) != Ok(Game::STAR)).into());
            }
            libc::waitpid(child, &raw mut status, 0);
        }
        assert_eq!(status, 0);
    });
}

#[test]
fn a_fixed_method_on_one_thread_repeats_its_work() {
    thread_local!(static TRACE: Cell<u64> = const { Cell::new(0) });
    let record = |bits, _: &mut Meter| TRACE.set(TRACE.get().wrapping_mul(1_000_003) ^ bits);
    for method in [SolverMethod::Enumeration, SolverMethod::Search] {
        let [first, second] = [(); 2].map(|()| {
            let mut solver = Solver::builder().threads(1).method(method).build();
            assert_eq!(solver.value(&Bits(0x7ff, record)), Ok(Game::STAR));
            TRACE.take()
        });
        assert!(first != 0 && first == second, "{method:?}");
    }
}

#[test]
fn the_end_of_a_turn_does_not_cancel_a_hook() {
    static CANCELLED: AtomicU64 = AtomicU64::new(0);
    let check =
        |_, meter: &mut Meter| _ = CANCELLED.fetch_add(meter.check().is_err().into(), SeqCst);
    assert_eq!(Solver::builder().threads(1).build().value(&Bits(0x1fff, check)), Ok(Game::STAR));
    assert_eq!(CANCELLED.load(SeqCst), 0);
}
