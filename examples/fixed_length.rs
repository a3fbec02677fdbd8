//! Games of a fixed length: a new one, the game of fifteen, and the formula game.

use cgt_games::fixed_length::{FixedLengthGame, Strategy, Winner, solve};
use cgt_games::prelude::*;

/// The players write a number of this many digits from left to right, with no digit twice. The
/// first player wins if 7 divides it.
struct Sevens(usize);

impl FixedLengthGame for Sevens {
    type Move = u64;

    fn length(&self) -> usize {
        self.0
    }

    fn moves(&self, play: &[u64]) -> impl Iterator<Item = u64> {
        (0..10).filter(|digit| !play.contains(digit))
    }

    fn winner(&self, play: &[u64]) -> Winner {
        Winner::first_if(play.iter().fold(0, |number, digit| 10 * number + digit) % 7 == 0)
    }
}

/// The play in which both sides follow the best strategy after `opening`.
fn best_play<G: FixedLengthGame>(game: &G, opening: &[G::Move]) -> Result<Vec<G::Move>> {
    let (strategy, mut play) = (Strategy::new(game), opening.to_vec());
    while let Some((mv, _)) = strategy.next_move(&play)? {
        play.push(mv);
    }
    Ok(play)
}

fn main() -> Result<()> {
    println!("Sevens: write different digits in turn; the first player wants a multiple of 7.");
    println!("digits  winner  best play");
    for game in (1..=7).map(Sevens) {
        println!("{:>6}  {:<6}  {:?}", game.0, solve(&game, &[])?, best_play(&game, &[])?);
    }

    println!(
        "\nFifteen from the start: {}. After the first player takes 5:",
        solve(&Fifteen, &[])?
    );
    println!(" reply  result  best play");
    for reply in Fifteen.moves(&[5]) {
        let opening = [5, reply];
        let (winner, play) = (solve(&Fifteen, &opening)?, best_play(&Fifteen, &opening)?);
        println!("{reply:>6}  {winner:<6}  {play:?}");
    }

    let formula = FormulaGame::new(3, [[2, 3], [-2, -3], [1, 2]])?;
    println!("\nThe formula game on (x2 or x3) and (not x2 or not x3) and (x1 or x2):");
    println!("the {} player wins, as in {:?}.", solve(&formula, &[])?, best_play(&formula, &[])?);
    Ok(())
}
