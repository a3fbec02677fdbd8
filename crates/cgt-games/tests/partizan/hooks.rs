//! Every shortcut against the plain rules.

use cgt_games::prelude::*;
use fastrand::Rng;

use crate::sample::{self, word, words};

#[track_caller]
fn check(position: impl Ruleset) {
    if let Some(fault) = check_hooks(&position, &Budget::new()).unwrap() {
        panic!("from {position:?}: {fault}");
    }
}

/// Checks many positions at once, so that they share their followers.
#[track_caller]
fn check_all<P: Ruleset + std::str::FromStr<Err = Error>>(texts: impl IntoIterator<Item = String>) {
    let all: Sum = texts.into_iter().map(|text| text.parse::<P>().unwrap()).collect();
    if let Some(fault) = check_hooks(&all, &Budget::new()).unwrap() {
        panic!("{fault}");
    }
}

#[test]
fn toads_and_frogs_on_every_short_strip() {
    check_all::<ToadsAndFrogs>((0..=8).flat_map(|length| words("TF.", length)));
}

#[test]
fn toads_and_frogs_on_longer_strips() {
    let rng = &mut Rng::with_seed(1);
    check_all::<ToadsAndFrogs>((0..15).map(|_| word(rng, "TTFF.", 12)).chain(["TTT...FFF".into()]));
}

#[test]
fn toads_and_frogs_across_the_word_border() {
    let rng = &mut Rng::with_seed(2);
    // Strips with few pieces, one frog or a long deadlock have few followers.
    let sparse = [31, 32, 62, 63].map(|length| format!("T{}F", ".".repeat(length - 2)));
    let jammed = (28..70).map(|length| format!("T.FTT{}FFT.F", word(rng, "TF", length - 10)));
    let strips = jammed.chain(sparse).chain([format!("{}.F", "T".repeat(33))]);
    check_all::<ToadsAndFrogs>(strips);
}

#[test]
fn toppling_dominoes() {
    check_all::<TopplingDominoes>(words("LRE", 6));
    check_all::<TopplingDominoes>([format!("{}ER{}", "L".repeat(20), "R".repeat(8))]);
}

#[test]
fn col_and_snort_on_random_graphs() {
    let rng = &mut Rng::with_seed(3);
    let graphs: Vec<String> = (0..150).map(|_| sample::colouring(rng, 7)).collect();
    check_all::<Col>(graphs.clone());
    check_all::<Snort>(graphs);
}

#[test]
fn col_on_chains() {
    let path = |inner| Graph::path(inner + 2).unwrap();
    let chains = |inner| {
        words("LR.", 2).into_iter().map(move |ends| {
            format!("{}{}{}; {}", &ends[..1], ".".repeat(inner), &ends[1..], path(inner))
        })
    };
    check_all::<Col>((0..=6).flat_map(chains));
}

/// In a dense graph Col ends soon, so its plain rules can be followed at any size.
#[test]
fn col_across_the_word_borders() {
    let rng = &mut Rng::with_seed(4);
    for size in [16, 17, 32, 33, 64, 65] {
        // A vertex of each colour tints all but a few of the others.
        let tints = (3..size).map(|vertex| (vertex, size + vertex % 8 / 7));
        let pairs = (0..size).flat_map(|to| (0..to).map(move |from| (from, to)));
        let edges: Vec<_> =
            pairs.filter(|_| rng.usize(..size * size / 8) > 0).chain(tints).collect();
        let colours = vec![None; size].into_iter().chain(Player::BOTH.map(Some));
        check(Col::with_colours(&Graph::new(size + 2, edges).unwrap(), colours).unwrap());
    }
}

/// Snort has 2^n plain followers, but a star's value follows from one line of reasoning.
#[test]
fn snort_across_the_word_borders() {
    for size in [3, 16, 17, 32, 33, 64, 65, 70] {
        let star = Graph::new(size, (1..size).map(|leaf| (0, leaf))).unwrap();
        let leaves = Game::from(size as i64 - 1);
        assert_eq!(Snort::new(&star).unwrap().value(), Ok(Game::new([leaves], [-leaves])));

        // With one leaf taken, Left's move in the centre reserves all that is left.
        let colours = (0..size).map(|vertex| (vertex == size - 1).then_some(Player::Left));
        let value = Snort::with_colours(&star, colours).unwrap().value().unwrap();
        assert_eq!(value.stop(Player::Left), Dyadic::from(size as i64 - 2));
    }
}

#[test]
fn hackenbush() {
    let rng = &mut Rng::with_seed(5);
    check_all::<Hackenbush>(words("LRE", 5).into_iter().chain(words("LR", 8)));
    for colours in ["LRE", "LR", "E", "EEEEEL", "LLLLLR", "RRRRRE"] {
        (0..60).for_each(|_| check(sample::hackenbush(rng, colours, 8)));
    }
    check_all::<Hackenbush>(["0-4000000000:L 4000000000-7:R 7-0:E 7-9:L".into(), "LR".repeat(40)]);
}

#[test]
fn hackenbush_on_blue_red_trees() {
    let rng = &mut Rng::with_seed(6);
    let mut edge =
        |to: usize| format!("{}-{to}:{} ", rng.usize(to.saturating_sub(3)..to), word(rng, "LR", 1));
    check_all::<Hackenbush>((0..30).map(|_| (1..=11).map(&mut edge).collect()));
}

#[test]
fn cutcake() {
    [(20u8, 20u8), (3, 70), (0, 5), (5, 0)]
        .into_iter()
        .for_each(|(rows, cols)| check(Cutcake::new(rows, cols)));
}

#[test]
fn roll_the_lawn() {
    let rng = &mut Rng::with_seed(7);
    (0..100).for_each(|_| check(sample::lawn(rng)));
}

#[test]
fn partizan_subtraction() {
    let rng = &mut Rng::with_seed(8);
    (0..40).for_each(|_| check(sample::subtraction(rng, 110)));
}

#[test]
fn the_period_of_outcomes_holds_and_is_least() {
    let rng = &mut Rng::with_seed(9);
    for _ in 0..300 {
        let sets = [(); 2].map(|()| sample::list(rng, 1..12, 3));
        let mut wins: Vec<[bool; 2]> = Vec::new();
        for heap in 0..1000 {
            let can_win = |side: usize| {
                sets[side]
                    .iter()
                    .any(|&taken| taken <= heap && !wins[(heap - taken) as usize][1 - side])
            };
            wins.push([0, 1].map(can_win));
        }
        let holds = |start: usize, period: usize| {
            (start..1000 - period).all(|heap| wins[heap] == wins[heap + period])
        };
        let period = (1..).find(|&period| holds(500, period)).unwrap();
        let preperiod = (0..).find(|&start| holds(start, period)).unwrap();

        let heap = BigUint::from(period) * u128::MAX + 600u32;
        let game = PartizanSubtraction::new(sets[0].clone(), sets[1].clone(), heap).unwrap();
        let found = game.outcome_period(&Budget::new()).unwrap();
        assert_eq!(
            (found.preperiod(), found.period()),
            (preperiod as u64, period as u64),
            "{game}"
        );
        assert_eq!(game.outcome(), Ok(Outcome::from_first_moves(wins[600][0], wins[600][1])));
    }
}
