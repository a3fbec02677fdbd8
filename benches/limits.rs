//! How closely the limits hold inside a busy program. It prints one figure, for `benches/peer`.
//!
//! - `limits time`: the most seconds by which a call in a parallel loop passes its time limit.
//! - `limits memory`: how many of 10,000 short calls the memory limit refuses. The peak memory of
//!   the process is what is measured.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use cgt_games::prelude::*;
use rayon::prelude::*;

const TIME_LIMIT: Duration = Duration::from_millis(100);
const MEMORY_LIMIT: u64 = 20 << 20;

fn most_overrun() -> Duration {
    let board = Domineering::new(9, 9).expect("a small grid");
    let overrun = |_| {
        let mut solver =
            Solver::builder().threads(2).budget(Budget::new().time(TIME_LIMIT)).build();
        let start = Instant::now();
        let error = solver.value(&board).expect_err("the board is too large to solve");
        assert_eq!(error.kind(), ErrorKind::Timeout);
        start.elapsed().saturating_sub(TIME_LIMIT)
    };
    (0..60).into_par_iter().map(overrun).max().unwrap_or_default()
}

/// Each call reads a hundred new numbers, and makes a new game.
fn refused_calls() -> usize {
    let budget = Budget::new().memory(MEMORY_LIMIT);
    let call = |n: u64| {
        let options: Vec<String> = (0..100).map(|k| (100_000 + 100 * n + k).to_string()).collect();
        let game = Game::parse_within(&format!("{{{}|0}}", options.join(",")), &budget)?;
        game.add_within(Game::STAR, &budget)
    };
    (0..10_000).filter(|&n| call(n).is_err()).count()
}

fn main() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("time") => println!("{}", most_overrun().as_secs_f64()),
        Some("memory") => println!("{}", refused_calls()),
        _ => {
            eprintln!("usage: limits time|memory");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
