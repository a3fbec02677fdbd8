//! The engine and the solver against the definitions.

mod budgets;
mod ergonomics;
mod laws;
mod long_sums;
mod memory;
mod naive;
mod sample;
mod solver;
mod threads;

/// A quick run from a fixed seed.
fn config(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1976),
        failure_persistence: None,
        ..Default::default()
    }
}
