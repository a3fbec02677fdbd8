//! A new partizan game: write down its rules, and get values, a thermograph and winning moves.
//!
//! `cargo run --release --example own_partizan [FILE.svg]`

use std::fmt;

use cgt_games::Presentation;
use cgt_games::picture::Plot;
use cgt_games::prelude::*;

/// Parking: a kerb of free bays. Left parks a car on two adjacent ones, and Right a van on three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Kerb(u32);

fn length(player: Player) -> u32 {
    player.pick(2, 3)
}

impl Ruleset for Kerb {
    /// The number of free bays before the vehicle.
    type Move = u32;

    fn moves(&self, player: Player) -> impl Iterator<Item = u32> {
        (0..self.0).filter(move |before| before + length(player) <= self.0)
    }

    fn play(&self, player: Player, &before: &u32, parts: &mut Parts<Kerb>) {
        parts.push(Kerb(before));
        parts.push(Kerb(self.0 - before - length(player)));
    }

    // This and the two traits below are needed only for printing.
    fn presentation() -> Presentation<Kerb> {
        Presentation::debug().with_text().with_move_names()
    }
}

impl NameMoves for Kerb {
    fn name_move(&self, player: Player, before: &u32) -> String {
        format!("park a {} after {before} free bays", player.pick("car", "van"))
    }
}

impl fmt::Display for Kerb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "kerb({})", self.0)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut solver = Solver::new();
    println!("bays  outcome  temperature  value");
    for bays in 0..=12 {
        let value = solver.value(&Kerb(bays))?;
        let temperature = value.temperature().to_string();
        println!("{bays:4}  {:7}  {temperature:11}  {value}", value.outcome());
    }

    let kerb = Kerb(9);
    let thermograph = solver.value(&kerb)?.thermograph();
    println!("\nThe thermograph of {kerb}:\n   t  left wall  right wall");
    for t in 0..=thermograph.temperature().to_f64() as i64 + 1 {
        let wall = |player| thermograph.wall(player, t).map(|wall| wall.to_string());
        println!("{t:4}  {:>9}  {:>10}", wall(Player::Left)?, wall(Player::Right)?);
    }
    if let Some(file) = std::env::args_os().nth(1) {
        std::fs::write(file, Plot::new().with(kerb.to_string(), thermograph).to_svg())?;
    }

    let sum = Sum::of(kerb).with("RL".parse::<Hackenbush>()?);
    println!("\nLeft's winning moves in {sum}, the kerb beside a Hackenbush stalk:");
    for play in solver.winning_moves(&sum, Player::Left)? {
        println!("  {play}");
    }
    Ok(())
}
