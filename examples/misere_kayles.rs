//! Solves misère Kayles, in which whoever knocks down the last pin loses.
//!
//! It finds and prints the misère quotient, with the proved period of the rows. Then it says how to
//! win the rows whose lengths are its arguments, which may have any size.

use cgt_games::misere::QuotientSearch;
use cgt_games::{BigUint, Budget, Outcome};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let row = |text: String| text.parse().map_err(|_| format!("`{text}` is not a number of pins"));
    let mut rows: Vec<BigUint> = std::env::args().skip(1).map(row).collect::<Result<_, _>>()?;
    if rows.is_empty() {
        rows = vec![BigUint::from(10u8).pow(30) + 2u8, 9u8.into()];
    }

    let budget = Budget::new().moves_per_value(3);
    let mut kayles = QuotientSearch::of_octal(&"0.77".parse()?);
    let quotient = kayles.prove_period(&budget)?;
    println!("{quotient}\n");

    let image = quotient.name(quotient.image_of_sum(rows.clone())?);
    let verdict = if kayles.outcome(&rows, &budget)? == Outcome::Next { "wins" } else { "loses" };
    println!("The rows {rows:?} have the image {image}, so the player to move {verdict}.");
    for (index, mv) in kayles.winning_moves(&rows, &budget)? {
        let (row, taken, kept) = (&rows[index], mv.taken, mv.split_off);
        println!("  In the row of {row}, skip {kept} and knock down {taken}.");
    }
    Ok(())
}
