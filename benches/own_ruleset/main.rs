//! Games that a user has written, for the side-by-side benchmark in `benches/peer` to time.
//!
//! `own_ruleset split BOARD` and `own_ruleset whole BOARD` print the temperature of a position of
//! Triomineering. `own_ruleset digits N` visits all `10^N` plays of a game of a fixed length.
//! `own_ruleset domineering BOARD` prints a value, and `own_ruleset clobber BOARD` an outcome.
//! `own_ruleset heap GAME METHOD N` computes the values of a heap game up to `N`.

mod boards;
mod heaps;
mod triomineering;

use cgt_games::fixed_length::{FixedLengthGame, Winner, solve};
use cgt_games::grid::GridGame;
use cgt_games::prelude::*;
use triomineering::Board;

impl<const SPLITS: bool> Ruleset for Board<SPLITS> {
    type Move = u64;

    fn moves(&self, player: Player) -> impl Iterator<Item = u64> {
        self.pieces(player == Player::Left)
    }

    fn play(&self, _: Player, &piece: &u64, parts: &mut Parts<Self>) {
        parts.push(self.without(piece));
    }

    fn split(self, parts: &mut Parts<Self>) {
        self.regions().for_each(|region| parts.push(region));
    }
}

/// Every play is a draw, so the solver can skip none.
struct Digits(usize);

impl FixedLengthGame for Digits {
    type Move = u8;

    fn length(&self) -> usize {
        self.0
    }

    fn moves(&self, _: &[u8]) -> impl Iterator<Item = u8> {
        0..10
    }

    fn winner(&self, _: &[u8]) -> Winner {
        Winner::Draw
    }
}

fn solver() -> Solver {
    Solver::builder().threads(1).build()
}

fn temperature(position: impl Ruleset) -> Result<String> {
    Ok(solver().value(&position)?.temperature().to_string())
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let answer = match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["split", board] => temperature(Board::<true>::new(board))?,
        ["whole", board] => temperature(Board::<false>::new(board))?,
        ["domineering", board] => {
            solver().value(&board.parse::<GridGame<boards::Dominoes>>()?)?.to_string()
        }
        ["clobber", board] => {
            solver().outcome(&board.parse::<GridGame<boards::Stones>>()?)?.to_string()
        }
        ["heap", game, method, size] => heaps::answer(game, method, size)?,
        ["digits", n] => solve(&Digits(n.parse().map_err(Error::invalid)?), &[])?.to_string(),
        _ => {
            return Err(Error::invalid(
                "expected a game and a board, `heap GAME METHOD N` or `digits N`",
            ));
        }
    };
    println!("{answer}");
    Ok(())
}
