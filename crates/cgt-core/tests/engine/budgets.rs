//! Work that must end with an error.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use cgt_core::{Budget, Cancel, ErrorKind, Game, Meter, Parts, Player, Ruleset, Solver};

/// A token on a ring, which either player moves on by one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Ring {
    at: u32,
    len: u32,
}

impl Ruleset for Ring {
    type Move = ();

    fn moves(&self, _: Player) -> impl Iterator<Item = ()> {
        std::iter::once(())
    }

    fn play(&self, _: Player, _: &(), parts: &mut Parts<Ring>) {
        parts.push(Ring { at: (self.at + 1) % self.len, ..*self });
    }
}

/// Either player clears any one bit, which makes 2^64 followers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Bits(u64);

impl Ruleset for Bits {
    type Move = u32;

    fn moves(&self, _: Player) -> impl Iterator<Item = u32> {
        (0..64).filter(|bit| self.0 >> bit & 1 == 1)
    }

    fn play(&self, _: Player, bit: &u32, parts: &mut Parts<Bits>) {
        parts.push(Bits(self.0 ^ 1 << bit));
    }
}

#[test]
fn a_position_that_repeats_is_an_error() {
    for (len, threads) in [(1, 1), (7, 1), (5000, 1), (5000, 3)] {
        let mut solver = Solver::builder().threads(threads).build();
        let ring = Ring { at: 0, len };
        for error in [solver.value(&ring).unwrap_err(), solver.outcome(&ring).unwrap_err()] {
            assert_eq!(error.kind(), ErrorKind::Loopy);
            assert!(error.to_string().starts_with("the position Ring { at: "), "{error}");
        }
    }
}

#[test]
fn a_spent_budget_leaves_the_solver_usable() {
    for threads in [1, 2] {
        let budget = Budget::new().time(Duration::from_millis(50));
        let mut solver = Solver::builder().threads(threads).budget(budget).build();
        for error in [solver.value(&Bits(!0)).unwrap_err(), solver.outcome(&Bits(!0)).unwrap_err()]
        {
            assert_eq!(error.kind(), ErrorKind::Timeout);
            let text = error.to_string();
            assert!(
                text.starts_with("the time limit of 0.05 s was reached after ")
                    && text.ends_with(" positions")
            );
        }
        solver.set_budget(Budget::new());
        assert_eq!(solver.value(&Bits(0b111)), Ok(Game::STAR));
    }
}

#[test]
fn the_progress_callback_can_cancel() {
    let (cancel, done) = (Cancel::new(), Arc::new(AtomicU64::new(0)));
    let (flag, seen) = (cancel.clone(), Arc::clone(&done));
    let budget = Budget::new().cancel(cancel).progress(move |progress| {
        seen.store(progress.done, Ordering::Relaxed);
        flag.raise();
    });
    let error = Solver::builder().budget(budget).build().value(&Bits(!0)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
    assert!(done.load(Ordering::Relaxed) > 0);
}

#[test]
fn a_sum_too_large_to_make_spends_its_budget() {
    let tiny: Game = "Tiny(1)".parse().unwrap();
    let budget = Budget::new().time(Duration::from_millis(50));
    assert_eq!(tiny.times_within(u64::MAX, &budget).unwrap_err().kind(), ErrorKind::Timeout);
}

#[test]
fn an_allocation_past_the_limit_is_an_error_and_keeps_the_vector() {
    for budget in [Budget::new(), Budget::new().memory(1 << 30), Budget::new().memory(u64::MAX)] {
        let mut meter = Meter::new(&budget, "items");
        let mut items = meter.collect(0..3u32).unwrap();
        let error = meter.reserve_for(&mut items, usize::MAX / 2).unwrap_err();
        assert_eq!((error.kind(), items), (ErrorKind::OutOfMemory, vec![0, 1, 2]));
    }
}
