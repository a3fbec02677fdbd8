//! The public API against the definitions. The kernels have tests of their own beside them.

mod arguments;
mod coins;
mod heap_games;
mod infinite;
mod limits;
mod misere_values;
mod nimbers;
mod octal;
mod quotients;
mod solving;
mod subtraction;
mod text;
mod theorems;

use cgt_core::Budget;
use cgt_impartial::{SubtractionSet, mex};
use proptest::test_runner::{Config, RngSeed};

const FREE: &Budget = &Budget::new();

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn set(moves: impl IntoIterator<Item = u64>) -> SubtractionSet {
    SubtractionSet::new(moves).unwrap()
}

/// The recurrence, as it is defined.
fn plain_values(moves: &[u64], count: usize) -> Vec<u32> {
    let mut values: Vec<u32> = Vec::new();
    for heap in 0..count {
        let options = moves.iter().filter_map(|&mv| heap.checked_sub(mv as usize));
        values.push(mex(options.map(|option| values[option].into())) as u32);
    }
    values
}

/// The least period, as the distance back to the last window's previous place.
fn plain_period(moves: &[u64]) -> u64 {
    let window = *moves.iter().max().unwrap() as usize;
    let period = (2..).find_map(|doublings| {
        let values = plain_values(moves, window << doublings);
        let mut windows = values.windows(window).rev();
        let last = windows.next()?;
        windows.position(|earlier| earlier == last)
    });
    period.unwrap() as u64 + 1
}
