//! Random games on both sides of each threshold where the engine changes its representation.

use cgt_core::{BigInt, Dyadic, Game};
use proptest::prelude::*;

/// Numbers up to the 14 binary places that fit a handle and past them, and ups and nimbers up to
/// the 32 whose options are stored and past them.
fn leaves() -> impl Strategy<Value = Game> {
    let number = prop_oneof![
        6 => Just(Dyadic::ZERO),
        6 => (-6..=6, 0..2u32).prop_map(|(n, e)| Dyadic::new(n, e.into())),
        1 => (-3..=3, 13..17u32).prop_map(|(n, e)| Dyadic::new(n, e.into())),
    ];
    let ups = prop_oneof![20 => Just(0), 8 => -2..=2, 1 => prop::sample::select(vec![-33, -32, -31, 31, 32, 33])];
    let nimber = prop_oneof![12 => 0..2u32, 5 => 2..4u32, 1 => 30..35u32];
    (number, ups, nimber).prop_map(|(x, ups, n)| Game::from(x) + Game::ups(ups) + Game::nimber(n))
}

pub fn games() -> impl Strategy<Value = Game> {
    leaves().prop_recursive(3, 14, 3, |inner| {
        (
            prop::collection::vec(inner.clone(), 0..3),
            prop::collection::vec(inner, 1..3),
            any::<bool>(),
        )
            .prop_map(
                |(left, right, flip)| {
                    if flip { Game::new(left, right) } else { Game::new(right, left) }
                },
            )
    })
}

/// Integers next to the powers of two where a representation changes.
pub fn boundary_integers() -> impl Strategy<Value = BigInt> {
    let bits = prop::sample::select(vec![15u32, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128]);
    (bits, -2..=2).prop_map(|(bits, step)| (BigInt::from(1) << bits) + step)
}
