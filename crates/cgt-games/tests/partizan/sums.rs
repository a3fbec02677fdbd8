//! The search for the winner, on random sums of all rulesets and bare values.

use std::str::FromStr;

use cgt_games::prelude::*;
use fastrand::Rng;

use crate::sample::{self, word};

fn parsed<P: Ruleset + FromStr<Err = Error>>(text: &str) -> Sum {
    Sum::of(text.parse::<P>().unwrap())
}

fn board(rng: &mut Rng, alphabet: &str, rows: usize, cols: usize) -> String {
    (0..rows).map(|_| word(rng, alphabet, cols)).collect::<Vec<_>>().join("|")
}

fn component(rng: &mut Rng) -> Sum {
    const VALUES: [&str; 10] =
        ["1", "3/4", "*", "*3", "^", "^^*", "+-1", "{2|1/2}", "Tiny(1)", "{1|0,*}"];
    let sum = match rng.usize(..25) {
        0 => Sum::of(sample::hackenbush(rng, "LRE", 12)),
        1 => Sum::of(Cutcake::new(rng.u8(1..7), rng.u8(1..7))),
        2 => parsed::<ToadsAndFrogs>(&word(rng, "TTFF.", 14)),
        3 => parsed::<TopplingDominoes>(&word(rng, "LRE", 5)),
        4 => parsed::<Col>(&sample::colouring(rng, 11)),
        5 => parsed::<Snort>(&sample::colouring(rng, 10)),
        6 => Sum::of(sample::subtraction(rng, 12)),
        7 => Sum::of(sample::lawn(rng)),
        8 => parsed::<Domineering>(&board(rng, "......#", 4, 4)),
        9 => parsed::<Amazons>(&format!("x{}o", &board(rng, "...#", 2, 4)[1..8])),
        10 => parsed::<Clobber>(&board(rng, "xxoo.", 2, 4)),
        11 => parsed::<Konane>(&board(rng, "xo.", 3, 4)),
        12 => parsed::<Maize>(&format!("x{}", &board(rng, "....#", 4, 4)[1..])),
        13 => parsed::<Maze>(&format!("x{}", &board(rng, "....#", 4, 4)[1..])),
        14 => parsed::<Cram>(&board(rng, "......#", 3, 4)),
        15 => Sum::of(Partizan(Nim::new(sample::list(rng, 0..5, 3)))),
        16 => Sum::of(Partizan(Wythoff::new(rng.u8(..7), rng.u8(..7)))),
        17 => Sum::of(Partizan(Kayles::new(rng.u8(..12)))),
        18 => Sum::of(Partizan(DawsonsChess::new(rng.u8(..12)))),
        19 => Sum::of(Partizan(GrundysGame::new(rng.u8(1..12)))),
        20 => Sum::of(Partizan(CutthroatStars::new(sample::list(rng, 1..5, 3)))),
        _ => parsed::<Game>(VALUES[rng.usize(..VALUES.len())]),
    };
    if rng.bool() { sum } else { -sum }
}

fn sums(seed: u64) -> impl Iterator<Item = Sum> {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(move || (0..rng.usize(1..=3)).map(|_| component(&mut rng)).collect())
}

#[test]
fn the_search_agrees_with_the_sign_of_the_value() {
    let mut valuer = Solver::new();
    for sum in sums(1).take(600) {
        let value = valuer.value(&sum).unwrap();
        // Without its mean the sum is close, and a new solver has no cached values.
        for shift in [Game::ZERO, -Game::from(value.mean())] {
            assert_eq!(
                sum.clone().with(shift).outcome(),
                Ok((value + shift).outcome()),
                "{sum:?} + {shift}"
            );
        }
    }
}

#[test]
fn the_winning_moves_are_those_after_which_the_opponent_loses() {
    let mut valuer = Solver::new();
    for (sum, player) in sums(2).take(200).zip(Player::BOTH.into_iter().cycle()) {
        let mean = valuer.value(&sum).unwrap().mean();
        let sum = sum.with(-Game::from(mean));
        let after = |mv| {
            let mut parts = Parts::new();
            sum.play(player, &mv, &mut parts);
            parts.into_sum()
        };
        let wins = |after: &Sum| {
            valuer.value(after).unwrap().outcome().winner(player.opponent()) == player
        };
        let expected: Vec<Sum> = sum.moves(player).map(after).filter(wins).collect();
        let found: Vec<Sum> =
            Solver::new().winning_moves(&sum, player).unwrap().iter().map(Play::to_sum).collect();
        assert_eq!(found, expected, "{player} in {sum:?}");
    }
}
