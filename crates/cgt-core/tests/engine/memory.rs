//! Limits on memory. Each test has a process to itself, since they measure the whole process.
#![cfg(target_os = "linux")]

use std::hint::black_box;
use std::process::Command;
use std::sync::mpsc;

use cgt_core::{
    BigInt, Budget, ErrorKind, Game, Meter, Parts, Player, Result, Ruleset, Solver, SolverMethod,
    store_bytes,
};

const MB: u64 = 1 << 20;

/// Runs the current test again in a new process, where it calls `test`.
pub fn in_own_process(test: impl FnOnce()) {
    const MARK: &str = "CGT_TEST_HAS_OWN_PROCESS";
    if std::env::var_os(MARK).is_some() {
        return test();
    }
    let thread = std::thread::current();
    let mut command = Command::new(std::env::current_exe().unwrap());
    let output = command.args(["--exact", thread.name().unwrap()]).env(MARK, "1").output().unwrap();
    let text = String::from_utf8_lossy(&output.stdout);
    assert!(text.contains(" 1 passed"), "{text}{}", String::from_utf8_lossy(&output.stderr));
}

/// A size of this process: `VmRSS` is resident, `RssAnon` its data, and `VmSize` the address space.
fn size(field: &str) -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() << 10
}

/// The most that the process has held, less its code.
fn peak() -> u64 {
    size("VmHWM") - size("RssFile")
}

/// Either player clears any one bit. The padding is held on the heap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Padded(u64, Vec<u64>);

impl Padded {
    fn new(bits: u32, label: u64) -> Padded {
        Padded((1 << bits) - 1, vec![label; 128])
    }
}

impl Ruleset for Padded {
    type Move = u32;

    fn moves(&self, _: Player) -> impl Iterator<Item = u32> {
        (0..64 - self.0.leading_zeros()).filter(|bit| self.0 >> bit & 1 == 1)
    }

    fn play(&self, _: Player, bit: &u32, parts: &mut Parts<Padded>) {
        parts.push(Padded(self.0 ^ 1 << bit, self.1.clone()));
    }
}

fn solver(budget: Budget) -> Solver {
    Solver::builder().threads(1).method(SolverMethod::Enumeration).budget(budget).build()
}

/// Makes short calls that each store a new value, and goes on long after the first is refused.
fn fill_the_store(call: impl Fn(u64, &Budget) -> Result<Game>) {
    in_own_process(|| {
        let known: Game = "{2|1||0}".parse().unwrap();
        let (start, budget) = (size("RssAnon"), Budget::new().library_memory(6 * MB));
        // A few huge numbers take most of the limit, to keep the test short.
        (0..50).for_each(|n| _ = Game::from(BigInt::from(1) << (800_000 + n)));
        let mut errors = (0..100_000).filter_map(|n| call(n, &budget).err());
        let error = errors.next().expect("a call is refused");
        assert_eq!(error.kind(), ErrorKind::StoreFull, "{error}");
        assert!(error.to_string().contains("the library's memory limit of 6 MiB"), "{error}");

        let stored = store_bytes();
        assert_eq!((errors.take(2000).count(), store_bytes()), (2000, stored));
        assert!(peak() - start < 8 * MB, "{}", peak() - start);
        assert_eq!(Game::parse_within("{3|2||1} - 1", &budget), Ok(known));
    });
}

#[test]
fn short_calls_cannot_parse_numbers_past_the_limit() {
    fill_the_store(|n, budget| Game::parse_within(&format!("{n}{:0200}", 1), budget));
}

#[test]
fn short_calls_cannot_parse_games_past_the_limit() {
    let text = |n| format!("{{{}|{{0|-{}}}}}", 1 + n % 1000, 1 + n / 1000);
    fill_the_store(|n, budget| Game::parse_within(&text(n), budget));
}

#[test]
fn short_calls_cannot_add_numbers_past_the_limit() {
    let sum = std::cell::Cell::new(Game::from(1u64 << 40));
    fill_the_store(|_, budget| sum.get().add_within(Game::ONE, budget).inspect(|&g| sum.set(g)));
}

#[test]
fn short_calls_cannot_fill_a_solver_past_the_limit() {
    in_own_process(|| {
        let limit = size("VmRSS") + 10 * MB;
        let mut solver = solver(Budget::new().memory(limit));
        for label in 0..2000 {
            assert_eq!(solver.value(&Padded::new(4, label)), Ok(Game::ZERO));
        }
        assert!(size("VmHWM") < limit / 3 * 4, "{} of {limit}", size("VmHWM"));
    });
}

#[test]
fn the_limit_on_the_library_leaves_out_what_the_host_holds() {
    in_own_process(|| {
        let own_data = black_box(vec![1u8; 100 << 20]);
        let (start, position) = (size("RssAnon"), Padded::new(11, 0));
        let error = solver(Budget::new().memory(10 * MB)).value(&position).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::OutOfMemory);

        // Together these take 25 MB, so the tables must be halved on the way.
        let mut solver = solver(Budget::new().library_memory(10 * MB));
        for label in 0..12 {
            assert_eq!(solver.value(&Padded::new(11, label)), Ok(Game::STAR));
        }
        assert!(peak() - start < 10 * MB / 3 * 4, "{}", peak() - start);
        drop(own_data);
    });
}

#[test]
fn the_caches_of_an_idle_thread_are_freed_when_memory_is_short() {
    in_own_process(|| {
        let ((filled, is_filled), (end, has_ended)) = (mpsc::channel(), mpsc::channel::<()>());
        let idle = std::thread::spawn(move || {
            let games: Vec<Game> = (1..200).map(|n| Game::switch([Game::from(n)])).collect();
            games.iter().for_each(|&g| games.iter().for_each(|&h| _ = black_box(g + h)));
            filled.send(()).unwrap();
            has_ended.recv().unwrap_err();
        });
        is_filled.recv().unwrap();
        let budget = Budget::new().library_memory(store_bytes() + 8 * MB + MB / 8);
        assert_eq!(Meter::new(&budget, "bytes").reserve(8 * MB), Ok(()));
        drop(end);
        idle.join().unwrap();
    });
}

#[test]
#[allow(unsafe_code)]
fn the_limit_of_the_system_gives_an_error_and_not_an_abort() {
    in_own_process(|| {
        let bytes = (size("VmSize") + 60 * MB) as _;
        let limit = libc::rlimit { rlim_cur: bytes, rlim_max: bytes };
        // SAFETY: the call only reads `limit`.
        assert_eq!(unsafe { libc::setrlimit(libc::RLIMIT_AS, &raw const limit) }, 0);
        let (mut meter, mut blocks) = (Meter::new(&Budget::new(), "blocks"), Vec::new());
        let error = loop {
            blocks.push(black_box(vec![1u8; 1000]));
            if let Err(error) = meter.advance(1) {
                break error;
            }
        };
        assert!(error.to_string().starts_with("the system's memory limit of "), "{error}");
        drop(blocks);
        assert_eq!(Solver::builder().threads(8).build().value(&Padded::new(9, 0)), Ok(Game::STAR));
    });
}
