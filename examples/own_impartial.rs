//! A new impartial game: write down its rules, and get Grundy values and winning moves.
//!
//! `cargo run --release --example own_impartial`

use cgt_games::prelude::*;

/// Square Bowling: a row of pins. A move knocks down a square number of adjacent ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Pins(u32);

#[derive(Clone, Copy, Debug)]
struct Throw {
    /// The number of pins that stay to the left of those that fall.
    before: u32,
    fallen: u32,
}

impl ImpartialRuleset for Pins {
    type Move = Throw;

    fn moves(&self) -> impl Iterator<Item = Throw> {
        let squares = (1..=self.0.isqrt()).map(|root| root * root);
        squares.flat_map(|fallen| (0..=self.0 - fallen).map(move |before| Throw { before, fallen }))
    }

    fn play(&self, throw: &Throw, parts: &mut Parts<Pins>) {
        parts.push(Pins(throw.before));
        parts.push(Pins(self.0 - throw.before - throw.fallen));
    }
}

fn main() -> Result<()> {
    let mut solver = SpragueGrundy::new();
    println!("The values of rows of 0 to 59 pins:");
    for first in (0..60).step_by(10) {
        print!("{first:3}:");
        for pins in first..first + 10 {
            print!("{:>5}", solver.value(&Pins(pins))?.to_string());
        }
        println!();
    }

    let row = Pins(23);
    println!("\nThe winning moves in a row of {}:", row.0);
    for Throw { before, fallen } in solver.winning_moves(&row)? {
        println!("  pass over {before} pins and knock down {fallen}");
    }

    // Wrapped, it can be added to any partizan game.
    let sum = Sum::of(Partizan(row)).with(Snort::new(&Graph::path(3)?)?);
    let value = sum.value()?;
    println!("\nBeside Snort on a path of 3 it makes {value}, with outcome {}.", sum.outcome()?);
    println!("The temperature of that sum is {}.", value.temperature());
    Ok(())
}
