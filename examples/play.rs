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
type Parser = fn(&str) -> Result<Sum>;

/// The computer moves without a proof of a win once it has thought this long.
const THINKING_TIME: Duration = Duration::from_secs(5);
const THINKING_MEMORY: u64 = 1 << 30;
/// A longer list of moves would be of no use to a person.
const MAX_MOVES: usize = 2000;

/// Each game's name, its usual start, and its parser.
const GAMES: [(&str, &str, Parser); 8] = [
    ("domineering", ".....|.....|.....|.....", parse::<Domineering>),
    ("clobber", "xoxo|oxox|xoxo", parse::<Clobber>),
    ("amazons", "x...|....|...o", parse::<Amazons>),
    ("toads", "TTT...FFF", parse::<ToadsAndFrogs>),
    ("hackenbush", "0-1:L 1-2:R 1-3:E 0-4:R 4-3:L 4-5:L", parse::<Hackenbush>),
    ("toppling", "LRRELRRL", parse::<TopplingDominoes>),
    ("snort", "......; 0-1 1-2 2-3 3-4 4-5", parse::<Snort>),
    ("cutcake", "4x7", parse::<Cutcake>),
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
    let (_, start, parse) =
        GAMES.into_iter().find(|game| Some(game.0) == text("game")).unwrap_or(GAMES[0]);
    let first = if arguments.get_flag("second") { Player::Right } else { Player::Left };
    let game = parse(text("position").unwrap_or(start));
    match game.map_err(Into::into).and_then(|game| play(game, first)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn parse<P: Ruleset + FromStr<Err = Error>>(text: &str) -> Result<Sum> {
    text.parse::<P>().map(Sum::of)
}

fn play(mut game: Sum, mut player: Player) -> Fallible {
    let (mut solver, mut out) = (Solver::new(), io::stdout());
    loop {
        let parts = game.component(0).unwrap_or_default();
        for (index, part) in (0..).map_while(|index| parts.component(index)).enumerate() {
            let title = if parts.len() > 1 { format!("part {index}:\n") } else { String::new() };
            writeln!(out, "\n{title}{}", part.to_text())?;
        }
        let moves: Vec<SumMove> = game.moves(player).take(MAX_MOVES + 1).collect();
        let chosen = match (moves.len(), player) {
            (0, Player::Left) => return Ok(writeln!(out, "\nYou have no move: I win.")?),
            (0, Player::Right) => return Ok(writeln!(out, "\nI have no move: you win.")?),
            (1..=MAX_MOVES, Player::Left) => ask(&game, &moves)?,
            (1..=MAX_MOVES, Player::Right) => think(&game, moves, &mut solver)?,
            _ => return Err(format!("there are over {MAX_MOVES} moves to choose from").into()),
        };
        let Some(play) = chosen else { return Ok(()) };
        writeln!(out, "\n{} {}.", player.pick("You", "I"), game.name_move(player, play.mv()))?;
        (game, player) = (play.to_sum(), player.opponent());
    }
}

/// The person's move, by its number or in words, or `None` if they leave.
fn ask(game: &Sum, moves: &[SumMove]) -> io::Result<Option<Play<Sum>>> {
    let (mut out, budget) = (io::stdout(), Budget::new());
    writeln!(out)?;
    for (number, mv) in (1..).zip(moves) {
        writeln!(out, "{number:3}. {}", game.name_move(Player::Left, mv))?;
    }
    loop {
        write!(out, "Your move, 1 to {} or in words, or q to quit: ", moves.len())?;
        out.flush()?;
        let Some(line) = io::stdin().lock().lines().next().transpose()? else { return Ok(None) };
        let index = line.trim().parse().ok().and_then(|number: usize| number.checked_sub(1));
        let play = match index.and_then(|index| moves.get(index)) {
            Some(mv) => Play::checked(game, Player::Left, mv.clone(), &budget),
            None if line.trim().eq_ignore_ascii_case("q") => return Ok(None),
            None => Play::named(game, Player::Left, &line, &budget),
        };
        match play {
            Ok(play) => return Ok(Some(play)),
            Err(error) => writeln!(out, "{error}")?,
        }
    }
}

/// A move that wins, or else one that is not known to lose, or else the first.
fn think(game: &Sum, moves: Vec<SumMove>, solver: &mut Solver) -> Result<Option<Play<Sum>>> {
    solver.set_budget(Budget::new().time(THINKING_TIME).memory(THINKING_MEMORY).started());
    let mut first = None;
    for mv in moves {
        let play = Play::checked(game, Player::Right, mv, &Budget::new())?;
        match solver.wins(&play.to_sum(), Player::Left) {
            Ok(true) => first = first.or(Some(play)),
            Err(error) if !error.is_budget_spent() => return Err(error),
            _ => return Ok(Some(play)),
        }
    }
    Ok(first)
}
