//! The mory sequence of a subtraction set, beside what the theorems predict, with charts.
//!
//! ```text
//! cargo run --release --example mory -- 1,15 --chart mory.svg --values values.svg
//! cargo run --release --example mory -- 2,13 --terms 14 --seconds 5
//! ```

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use cgt_games::prelude::{Budget, PeriodicSet, Sequence, SubtractionSet, theorems};
use clap::{ArgMatches, Command, arg, value_parser};

fn main() -> ExitCode {
    let options = Command::new("mory")
        .about("Adds the period of a subtraction set to it as a move, again and again")
        .arg(arg!([set] "The moves, such as 2,13 or 1..4,9").default_value("1,15"))
        .arg(
            arg!(--terms <COUNT> "How many terms to find")
                .value_parser(value_parser!(usize))
                .default_value("12"),
        )
        .arg(
            arg!(--seconds <LIMIT> "When to stop")
                .value_parser(value_parser!(u64))
                .default_value("10"),
        )
        .arg(arg!(--chart <FILE> "Draw the terms as SVG").value_parser(value_parser!(PathBuf)))
        .arg(
            arg!(--values <FILE> "Draw the set's Grundy values as SVG")
                .value_parser(value_parser!(PathBuf)),
        )
        .get_matches();
    let outcome = run(&options).inspect_err(|error| eprintln!("error: {error}"));
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run(options: &ArgMatches) -> Result<(), Box<dyn Error>> {
    let set: SubtractionSet = options.get_one::<String>("set").ok_or("no set")?.parse()?;
    let count: usize = *options.get_one("terms").ok_or("no count")?;
    let limit = Duration::from_secs(*options.get_one("seconds").ok_or("no limit")?);
    let budget = Budget::new().time(limit).memory(4 << 30);

    let mut mory = set.mory(&budget);
    println!("The mory sequence of {set}, each term a proved period:");
    for (term, number) in mory.by_ref().take(count).zip(1..) {
        match term {
            Ok(term) => println!("{number:>4}  {term}"),
            Err(error) => println!("      {error}"),
        }
    }
    let found: Sequence = mory.terms().iter().copied().collect();

    match theorems::predict_mory(&set) {
        Err(error) => println!("No prediction: {error}."),
        Ok(prediction) => {
            let agrees = prediction.claim().terms().zip(found.terms()).all(|(a, b)| a == b);
            println!("{prediction:.20}: the terms {}.", if agrees { "agree" } else { "DISAGREE" });
            if !prediction.claim().cycle().is_empty() {
                // Moriwaki asks whether these values are always arithmetic.
                let whole = PeriodicSet::joined(&set, prediction.claim())?;
                match whole.behaviour(1 << 22, &budget)?.into_proved() {
                    Ok(values) => {
                        println!("With all of those as moves, the values are {values:.20}.")
                    }
                    Err(error) => println!("With all of those as moves, the values are {error}."),
                }
            }
        }
    }

    let save = |file: &PathBuf, svg: String| {
        std::fs::write(file, svg).map_err(|cause| format!("{}: {cause}", file.display()))
    };
    if let Some(file) = options.get_one("chart") {
        save(file, found.to_svg(&format!("The mory sequence of {set}"), count))?;
    }
    if let Some(file) = options.get_one("values") {
        let values = set.sequence(&budget)?;
        let shown = values.head().len() + 4 * values.cycle().len();
        save(file, values.to_svg(&format!("The Grundy values of {set}"), shown))?;
    }
    Ok(())
}
