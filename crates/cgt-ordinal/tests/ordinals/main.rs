//! Ordinals: their laws, their text and their limits, and the checker of Grundy values.

mod checker;
mod laws;
mod limits;
mod nim_field;
mod text;

use cgt_core::BigUint;
use cgt_ordinal::Ordinal;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn o(text: &str) -> Ordinal {
    text.parse().unwrap()
}

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// Ordinals with few different exponents, so that terms meet, and coefficients made by `counts`.
fn ordinals_with(counts: BoxedStrategy<BigUint>) -> impl Strategy<Value = Ordinal> {
    let exponents = (0..4u8).prop_map(Ordinal::from).prop_recursive(2, 6, 2, |inner| {
        prop::collection::vec((inner, 1..3u8), 0..3).prop_map(falling)
    });
    prop::collection::vec((exponents, counts), 0..5).prop_map(falling)
}

fn falling(mut terms: Vec<(Ordinal, impl Into<BigUint>)>) -> Ordinal {
    terms.sort_by(|a, b| b.0.cmp(&a.0));
    Ordinal::from_terms(terms).unwrap()
}

fn ordinals() -> impl Strategy<Value = Ordinal> {
    let near_a_word = (0..4u128).prop_map(|n| (1 << 64) - 2 + n);
    ordinals_with(prop_oneof![4 => 1..5u128, 1 => near_a_word].prop_map(BigUint::from).boxed())
}

/// Small enough to be exponents.
fn small_ordinals() -> impl Strategy<Value = Ordinal> {
    ordinals_with((1..3u8).prop_map(BigUint::from).boxed())
}
