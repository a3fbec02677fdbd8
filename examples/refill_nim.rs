//! Refill Nim: a table of Grundy values that are ordinals, and how to win a sum of such games.

use cgt_games::prelude::*;

fn main() -> Result<()> {
    println!("Refill Nim: take from a heap, then add anything to the heaps to its right.");
    println!("The Grundy values of two heaps (a, b):\n");
    println!("a \\ b {}", (0..8).map(|b| format!("{b:>7}")).collect::<String>());
    for a in 0..8 {
        print!("{a:>5} ");
        for b in 0..8 {
            print!("{:>7}", RefillNim::new([a, b]).grundy_value()?);
        }
        println!();
    }

    let row = RefillNim::new([2, 0, 3, 1]);
    println!("\nThe row {row} has the value {}.", row.grundy_value()?);
    match check_transfinite(std::slice::from_ref(&row), 10_000, 1)? {
        None => println!("10,000 random positions after it show no fault in the formula."),
        Some(fault) => println!("The formula is wrong: {fault}."),
    }

    let mut sum = TransfiniteSum::new()
        .with(row)
        .with(PrimeNim::new(30)?)
        .with(FiniteGame::new(Game::nimber(5))?);
    println!("\nThe first player wins this sum, here against random replies.");
    println!("{:>8}  {sum}, of value {}", "start", sum.grundy_value()?);
    let mut dice = Dice::new(3);
    for round in 1.. {
        let Some(play) = sum.winning_moves()?.pop() else { break };
        let Some(reply) = play.to_sum().random_option(&mut dice) else {
            println!("{:>8}  {play}\nNo reply is left after {round} winning moves.", "at last");
            break;
        };
        if round <= 3 {
            println!("{:>8}  {play}\n{:>8}  {reply}", "wins by", "reply");
        }
        sum = reply;
    }
    Ok(())
}
