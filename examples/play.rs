//! A game against the computer in the terminal. It knows no strategy, only the solver.
//!
//! `cargo run --release --example play -- toads "TTT...FFF"`; `--help` lists the games.

use std::io::{self, BufRead, Write};
use std::process::ExitCode;
use std::str::FromStr;
use std::time::Duration;

use cgt_games::prelude::*;
use clap::{Arg, ArgAction, Command};

type Fallible = Result<(), Box<dyn std::error::Error>>;
type Start = fn(&str, Player) -> Fallible;

/// The computer moves without a proof of a win once it has thought so long.
const THINKING_TIME: Duration = Duration::from_secs(5);
const THINKING_MEMORY: u64 = 1 << 30;
/// A longer list of moves would be of no use to a person.
const MAX_MOVES: usize = 2000;

/// Each game's name, its usual start, and how to play it from a text with a player to begin.
const GAMES: [(&str, &str, Start); 8] = [
    ("domineering", ".....|.....|.....|.....", play::<Domineering>),
    ("clobber", "xoxo|oxox|xoxo", play::<Clobber>),
    ("amazons", "x...|....|...o", play::<Amazons>),
    ("toads", "TTT...FFF", play::<ToadsAndFrogs>),
    ("hackenbush", "0-1:L 1-2:R 1-3:E 0-4:R 4-3:L 4-5:L", play::<Hackenbush>),
    ("toppling", "LRRELRRL", play::<TopplingDominoes>),
    ("snort", "......; 0-1 1-2 2-3 3-4 4-5", play::<Snort>),
    ("cutcake", "4x7", play::<Cutcake>),
];

fn main() -> ExitCode {
    let arguments = Command::new("play")
        .about("Play Left against the computer. Whoever cannot move loses.")
        .arg(Arg::new("game").value_parser(GAMES.map(|game| game.0)).default_value(GAMES[0].0))
        .arg(Arg::new("position").help("The start, in the game's own notation"))
        .arg(
            Arg::new("second")
                .long("second")
                .action(ArgAction::SetTrue)
                .help("Let the computer begin"),
        )
        .get_matches();
    let text = |name| arguments.get_one::<String>(name).map(String::as_str);
    let (_, start, play) =
        GAMES.into_iter().find(|game| Some(game.0) == text("game")).unwrap_or(GAMES[0]);
    let first = if arguments.get_flag("second") { Player::Right } else { Player::Left };
    match play(text("position").unwrap_or(start), first) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// A move in words, and all parts of the game after it.
struct Choice<P> {
    name: String,
    after: Vec<P>,
}

fn play<P: NameMoves + Draw + FromStr<Err = Error>>(start: &str, mut player: Player) -> Fallible {
    let (mut parts, mut solver, mut out) = (vec![start.parse::<P>()?], Solver::new(), io::stdout());
    loop {
        for (index, part) in parts.iter().enumerate() {
            let title = if parts.len() > 1 { format!("part {index}:\n") } else { String::new() };
            writeln!(out, "\n{title}{}", part.to_text())?;
        }
        let mut choices = choices(&parts, player)?;
        if choices.is_empty() {
            return Ok(writeln!(
                out,
                "\n{}",
                player.pick("You have no move: I win.", "I have no move: you win.")
            )?);
        }
        let chosen = match player {
            Player::Left => ask(&choices)?,
            Player::Right => Some(think(&choices, &mut solver)?),
        };
        let Some(Choice { name, after }) = chosen.map(|index| choices.swap_remove(index)) else {
            return Ok(());
        };
        writeln!(out, "\n{} {name}.", player.pick("You", "I"))?;
        (parts, player) = (after, player.opponent());
    }
}

fn choices<P: NameMoves>(parts: &[P], player: Player) -> Result<Vec<Choice<P>>> {
    let mut choices = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        for mv in part.moves(player) {
            if choices.len() == MAX_MOVES {
                return Err(Error::too_large(format_args!(
                    "there are over {MAX_MOVES} moves to choose from"
                )));
            }
            let mut left = Parts::new();
            part.play(player, &mv, &mut left);
            let place = if parts.len() > 1 { format!(" in part {index}") } else { String::new() };
            let after = [&parts[..index], left.positions(), &parts[index + 1..]].concat();
            choices.push(Choice { name: part.name_move(player, &mv) + &place, after });
        }
    }
    Ok(choices)
}

/// The person's choice, or `None` if they leave.
fn ask<P>(choices: &[Choice<P>]) -> io::Result<Option<usize>> {
    let mut out = io::stdout();
    writeln!(out)?;
    for (number, choice) in (1..).zip(choices) {
        writeln!(out, "{number:3}. {}", choice.name)?;
    }
    loop {
        write!(out, "Your move, 1 to {}, or q to quit: ", choices.len())?;
        out.flush()?;
        let Some(line) = io::stdin().lock().lines().next().transpose()? else { return Ok(None) };
        match line.trim().parse::<usize>() {
            Ok(number) if (1..=choices.len()).contains(&number) => return Ok(Some(number - 1)),
            _ if line.trim().eq_ignore_ascii_case("q") => return Ok(None),
            _ => {}
        }
    }
}

/// A move that wins, or else one that is not known to lose, or else the first.
fn think<P: Ruleset>(choices: &[Choice<P>], solver: &mut Solver) -> Result<usize> {
    solver.set_budget(Budget::new().time(THINKING_TIME).memory(THINKING_MEMORY).started());
    for (index, choice) in choices.iter().enumerate() {
        match solver.wins(&choice.after.iter().cloned().collect::<Sum>(), Player::Left) {
            Ok(true) => {}
            Err(error) if !error.is_budget_spent() => return Err(error),
            _ => return Ok(index),
        }
    }
    Ok(0)
}
