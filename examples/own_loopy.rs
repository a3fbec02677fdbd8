//! A new loopy game: write down its rules, and get outcomes with draws, values and advice.
//!
//! `cargo run --release --example own_loopy [FILE.svg]`

use cgt_games::loopy::LoopySolver;
use cgt_games::picture::PositionGraph;
use cgt_games::prelude::*;

/// Tug: a flag is tied to a rope, this many paces from Left's end. A player pulls it towards their
/// own end, Left by one pace or three and Right by two. Neither may pull it past the end, and once
/// it is at an end the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Flag(i32);

const ROPE: i32 = 7;

impl Ruleset for Flag {
    /// The new place of the flag.
    type Move = i32;

    // Nothing here says that play can circle. The solver finds that out.
    fn moves(&self, player: Player) -> impl Iterator<Item = i32> {
        let pulls: &[i32] = player.pick(&[-1, -3], &[2]);
        let is_over = self.0 == 0 || self.0 == ROPE;
        pulls.iter().map(|pull| self.0 + pull).filter(move |to| !is_over && (0..=ROPE).contains(to))
    }

    fn play(&self, _: Player, &to: &i32, parts: &mut Parts<Flag>) {
        parts.push(Flag(to));
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut solver = LoopySolver::new();
    println!("flag  outcome  value");
    for flag in (0..=ROPE).map(Flag) {
        println!("{:4}  {:7}  {}", flag.0, solver.outcome(&flag)?, solver.value(&flag)?);
    }

    let mut sum = Sum::of(Flag(4)).with(Flag(2)).with(Game::nimber(2));
    println!("\n{sum} has the outcome {}. Both players follow the advice:", solver.outcome(&sum)?);
    // If it is a draw, the play never ends.
    for player in Player::BOTH.into_iter().cycle().take(20) {
        let Some(play) = solver.best_move(&sum, player)? else {
            println!("  {player} has no move, and loses");
            break;
        };
        println!("  {play}");
        sum = play.after().positions()[0].clone();
    }

    if let Some(file) = std::env::args_os().nth(1) {
        std::fs::write(file, PositionGraph::new(&Flag(4), Sum::to_string).to_svg())?;
    }
    Ok(())
}
