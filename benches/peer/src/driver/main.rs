//! Builds `calc` and the baselines, times each query in a fresh process, and prints the tables of
//! `docs/performance.md` as Markdown. It runs on Linux and macOS.

mod bench;
mod growth;
mod latex;
mod limits;
mod loopy;
mod markdown;
mod process;
mod quoted;
mod quotients;
mod sequences;
mod sums;
mod toolkits;
mod values;
mod winners;

use std::process::ExitCode;

use bench::{Bench, Options};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const TABLES: &[&str] = &[
    "values",
    "scale",
    "irregular",
    "own",
    "toolkits",
    "threads",
    "start",
    "winners",
    "sums",
    "sequences",
    "octal",
    "quotients",
    "loopy",
    "growth",
    "limits",
];

const USAGE: &str = "\
Usage: cargo run --release --manifest-path benches/peer/Cargo.toml -- [FLAG]... [NAME]...

A NAME selects a table, or each row whose query contains it. With none, all are run.

  --no-baselines     run only this library; the baselines of an earlier run are shown, marked †
  --no-build         use the programs as they were last built
  --build-only       build the programs, and time nothing
  --once             do not repeat short runs
  --timeout SECONDS  end a run after this long (default: 600)

The exit status is 1 if a run fails or two answers differ.";

fn options() -> Result<Option<Options>> {
    let mut options = Options { timeout: 600, ..Options::default() };
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--no-baselines" => options.no_baselines = true,
            "--no-build" => options.no_build = true,
            "--build-only" => options.build_only = true,
            "--once" => options.once = true,
            "--timeout" => {
                let seconds = arguments.next().and_then(|text| text.parse().ok());
                options.timeout = seconds.ok_or("--timeout takes a whole number of seconds")?;
            }
            "--help" | "-h" => return Ok(None),
            flag if flag.starts_with("--") => Err(format!("unknown flag `{flag}`; try --help"))?,
            _ => options.names.push(argument),
        }
    }
    Ok(Some(options))
}

fn run() -> Result<()> {
    let Some(options) = options()? else {
        println!("{USAGE}\nThe tables: {}.", TABLES.join(", "));
        return Ok(());
    };
    let mut bench = Bench::new(options)?;
    if bench.options.build_only {
        return Ok(());
    }
    println!("{}", bench.method());
    values::print(&mut bench);
    toolkits::print(&mut bench);
    winners::print(&mut bench);
    sums::print(&mut bench);
    sequences::print(&mut bench);
    quotients::print(&mut bench);
    loopy::print(&mut bench);
    growth::print(&mut bench)?;
    limits::print(&mut bench)?;
    bench.finish()
}

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
