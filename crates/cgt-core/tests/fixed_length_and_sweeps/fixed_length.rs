use std::cell::Cell;
use std::hash::{DefaultHasher, Hash, Hasher};

use cgt_core::fixed_length::*;
use cgt_core::{Budget, Cancel, ErrorKind};

/// A game whose moves, early endings and winners are a hash of the play.
#[derive(Debug)]
struct Random {
    seed: u64,
    has_draws: bool,
}

impl Random {
    fn roll(&self, play: &[u64], purpose: u8, sides: u64) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.seed, play, purpose).hash(&mut hasher);
        hasher.finish() % sides
    }
}

impl FixedLengthGame for Random {
    type Move = u64;

    fn length(&self) -> usize {
        self.seed as usize % 8
    }

    fn moves(&self, play: &[u64]) -> impl Iterator<Item = u64> {
        0..self.roll(play, 0, 13).div_ceil(4)
    }

    fn winner(&self, play: &[u64]) -> Winner {
        let sides = 2 + u64::from(self.has_draws);
        [Winner::First, Winner::Second, Winner::Draw][self.roll(play, 1, sides) as usize]
    }

    fn early_winner(&self, play: &[u64]) -> Option<Winner> {
        (self.roll(play, 2, 12) == 0).then(|| self.winner(play))
    }
}

fn games() -> impl Iterator<Item = Random> {
    (0..600).map(|seed| Random { seed, has_draws: seed % 3 == 0 })
}

fn score(winner: Winner) -> i8 {
    i8::from(winner == Winner::First) - i8::from(winner == Winner::Second)
}

/// Minimax over every play. The player at the turns of parity `planner` follows the strategy.
fn minimax(game: &Random, play: &[u64], planner: Option<usize>) -> i8 {
    let sign = if play.len().is_multiple_of(2) { 1 } else { -1 };
    let after = |mv| minimax(game, &[play, &[mv]].concat(), planner);
    if play.len() == game.length() || game.early_winner(play).is_some() {
        score(game.winner(play))
    } else if planner == Some(play.len() % 2) {
        let planned = Strategy::new(game).next_move(play).unwrap();
        assert_eq!(planned.is_none(), result_of(game, play).unwrap().is_some());
        planned.map_or(-sign, |(mv, promised)| {
            let result = after(mv);
            assert_eq!(result, score(promised));
            result
        })
    } else {
        sign * game.moves(play).map(|mv| sign * after(mv)).max().unwrap_or(-1)
    }
}

#[test]
fn both_solvers_agree_with_minimax() {
    for game in games() {
        let winner = solve(&game, &[]).unwrap();
        assert_eq!(solve_recursively(&game, &[]), Ok(winner), "{game:?}");
        assert_eq!(score(winner), minimax(&game, &[], None), "{game:?}");
    }
}

#[test]
fn the_strategy_holds_against_every_reply() {
    for game in games() {
        for planner in 0..2 {
            assert_eq!(minimax(&game, &[], Some(planner)), minimax(&game, &[], None), "{game:?}");
        }
    }
}

/// The first player has two moves at each turn, and the second `replies`. The first always wins.
struct Walk {
    length: usize,
    replies: u8,
    plays_seen: Cell<u32>,
}

fn walk(length: usize, replies: u8) -> Walk {
    Walk { length, replies, plays_seen: Cell::new(0) }
}

impl FixedLengthGame for Walk {
    type Move = u8;

    fn length(&self) -> usize {
        self.length
    }

    fn moves(&self, play: &[u8]) -> impl Iterator<Item = u8> {
        0..[2, self.replies][play.len() % 2]
    }

    fn winner(&self, _: &[u8]) -> Winner {
        self.plays_seen.set(self.plays_seen.get() + 1);
        Winner::First
    }
}

#[test]
fn both_solvers_stop_at_the_first_winning_move() {
    for solver in [solve, solve_recursively] {
        let game = walk(7, 3);
        assert_eq!(solver(&game, &[]), Ok(Winner::First));
        assert_eq!(game.plays_seen.get(), 3 * 3 * 3);
    }
}

#[test]
fn a_million_moves_fit_on_a_small_stack() {
    let work = || (solve(&walk(1_000_001, 1), &[]), solve_recursively(&walk(100_000, 1), &[]));
    let thread = std::thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap();
    assert_eq!(thread.join().unwrap(), (Ok(Winner::First), Ok(Winner::First)));
}

#[test]
fn an_illegal_opening_is_refused() {
    let refusal = |opening: &[u8]| solve(&walk(2, 1), opening).unwrap_err().to_string();
    assert_eq!(refusal(&[1, 1]), "move 2, 1, is not on offer");
    assert_eq!(refusal(&[1, 0, 0]), "move 3, 0, comes after the end of the game");
}

#[test]
fn a_search_obeys_its_budget() {
    let flag = Cancel::new();
    flag.raise();
    let budget = Budget::new().cancel(flag);
    for solver in [solve_within, solve_recursively_within] {
        assert_eq!(solver(&walk(200, 2), &[], &budget).unwrap_err().kind(), ErrorKind::Cancelled);
    }
}
