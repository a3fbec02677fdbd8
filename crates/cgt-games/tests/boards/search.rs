//! The search against the plain rules, on positions and sums: on one thread and several, and with
//! tables that forget.

use std::collections::HashMap;

use cgt_games::SolverMethod;
use cgt_games::prelude::*;
use fastrand::Rng;

use crate::plain::{self, Letters, Rule};
use crate::{Board, read};

/// Asks about the fullest followers of `boards`, which are too large to be evaluated outright.
fn agree<P: Board>(rule: Rule, boards: &[&str], counted: &[char]) {
    let mut known = HashMap::new();
    boards.iter().for_each(|&board| _ = plain::value(&Letters(board.into()), rule, &mut known));
    let mut positions: Vec<(String, Game)> =
        known.into_iter().map(|(letters, value)| (letters.0, value)).collect();
    positions
        .sort_by_cached_key(|(text, _)| (usize::MAX - text.matches(counted).count(), text.clone()));
    positions.truncate(1500);

    let mut rng = Rng::with_seed(7);
    let extras = ["0", "*", "*2", "^", "1/2", "-1", "{1|-1}"].map(read::<Game>);
    for (threads, limit) in [(1, usize::MAX), (3, usize::MAX), (1, 2048), (3, 2048)] {
        let builder = Solver::builder().threads(threads).method(SolverMethod::Search);
        let mut solver = builder.table_limit(limit).build();
        for round in 0..300 {
            if round % 10 == 0 {
                solver.forget();
            }
            let [(first, value), (second, other)] =
                [(); 2].map(|()| rng.choice(&positions).unwrap());
            let (first, second) = (read::<P>(first), Sum::of(read::<P>(second)));
            let extra = rng.choice(extras).unwrap();
            // The last two lie close to zero, where a wrong shortcut changes the winner.
            let (sum, total) = match round % 5 {
                0 | 1 => (Sum::of(first.clone()), *value),
                2 => (Sum::of(first.clone()) - second, *value - *other),
                3 => (Sum::of(first.clone()).with(-*value), Game::ZERO),
                _ => (second.with(first.clone()).with(-*value - *other), Game::ZERO),
            };
            let sum = sum.with(extra);
            assert_eq!(solver.outcome(&sum).unwrap(), (total + extra).outcome(), "{sum}");
            assert_eq!(solver.value(&first).unwrap(), *value, "{first}");
        }
    }
}

/// A square board, and a wide and a tall one that fit in a word only as oblongs.
const EMPTY: [&str; 3] =
    ["#....|.....|....#|#...#", "#...#...#|.........|..#####.#", ".#|..|..|..|#.|..|..|..|..|.#"];

#[test]
fn domineering() {
    agree::<Domineering>(plain::domineering, &EMPTY, &['.']);
}

#[test]
fn cram() {
    agree::<Cram>(plain::cram, &EMPTY, &['.']);
}

#[test]
fn clobber() {
    let boards = ["xoxoxxoxoxooxoxo", "xoxo|oxox|xo.o|.x..", "xo|o.|xo|.x|xo|o.|x.|ox|x."];
    agree::<Clobber>(plain::clobber, &boards, &['x', 'o']);
}
