//! Seeded random games.

use cgt_core::{Dyadic, Form, Game, NumberUpStar};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn config() -> ProptestConfig {
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(1976), None);
    ProptestConfig { cases: 300, rng_seed, failure_persistence, ..ProptestConfig::default() }
}

pub fn game(text: &str) -> Game {
    text.parse().unwrap()
}

pub fn form(text: &str) -> Form {
    text.parse().unwrap()
}

pub fn numbers() -> BoxedStrategy<Dyadic> {
    (-12..=12, 0..3u64).prop_map(|(n, exponent)| Dyadic::new(n, exponent)).boxed()
}

/// Quarters from `lowest / 4` to 6.
pub fn heights(lowest: i32) -> BoxedStrategy<Dyadic> {
    (lowest..=24).prop_map(|n| Dyadic::new(n, 2)).boxed()
}

fn ups_and_stars() -> BoxedStrategy<Game> {
    let leaf = |(ups, nimber): (i32, u8)| {
        NumberUpStar { number: Dyadic::ZERO, ups: ups.into(), nimber: nimber.into() }.into()
    };
    prop_oneof![Just(Game::ZERO), (-3..=3, 0..4u8).prop_map(leaf)].boxed()
}

fn trees(leaves: BoxedStrategy<Game>, depth: u32) -> BoxedStrategy<Game> {
    if depth == 0 {
        return leaves;
    }
    let side = vec(trees(leaves.clone(), depth - 1), 1..3);
    let braces = (side.clone(), side).prop_map(|(left, right)| Game::new(left, right));
    prop_oneof![1 => leaves, 4 => braces].boxed()
}

pub fn all_small() -> BoxedStrategy<Game> {
    trees(ups_and_stars(), 3)
}

/// Mostly hot games: Left's options are raised and Right's lowered.
pub fn games_of_depth(depth: u32) -> BoxedStrategy<Game> {
    let leaves = (numbers(), ups_and_stars()).prop_map(|(x, small)| Game::from(x) + small).boxed();
    if depth == 0 {
        return leaves;
    }
    let side = vec(games_of_depth(depth - 1), 1..3);
    let braces = (side.clone(), side, 0..4).prop_map(|(left, right, gap)| {
        let gap = Game::from(gap);
        Game::new(left.into_iter().map(|g| g + gap), right.into_iter().map(|g| g - gap))
    });
    prop_oneof![2 => leaves, 1 => trees(ups_and_stars(), 1), 8 => braces].boxed()
}

pub fn games() -> BoxedStrategy<Game> {
    games_of_depth(3)
}

/// Games small enough to add and multiply.
pub fn small_games() -> BoxedStrategy<Game> {
    games_of_depth(2)
}

pub fn forms(depth: u32) -> BoxedStrategy<Form> {
    let leaves =
        proptest::sample::select(&["0", "0", "1", "-1", "*", "^", "1/2"][..]).prop_map(form);
    if depth == 0 {
        return leaves.boxed();
    }
    let side = vec(forms(depth - 1), 0..3);
    let braces = (side.clone(), side).prop_map(|(left, right)| Form::new(left, right));
    prop_oneof![1 => leaves, 4 => braces].boxed()
}
