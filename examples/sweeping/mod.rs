//! The command line that the two sweeps share: run one shard, merge shards, or do both at once.

use std::path::PathBuf;
use std::process::ExitCode;

use cgt_games::sweep::{Shard, Sweep};
use cgt_games::{Budget, Error, ErrorKind, Result};
use clap::{Arg, ArgMatches, Command, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Adds the flags that every sweep takes.
pub fn with_flags(command: Command) -> Command {
    let flag = |name, value| Arg::new(name).long(name).value_name(value);
    command.args([
        flag("shard", "I/N")
            .value_parser(value_parser!(Shard))
            .requires("file")
            .help("Run only shard I of N, counted from 1, and print no report"),
        flag("file", "FILE")
            .value_parser(value_parser!(PathBuf))
            .help("Append results to FILE, and skip the jobs that it has already"),
        flag("merge", "FILE")
            .value_parser(value_parser!(PathBuf))
            .num_args(1..)
            .conflicts_with_all(["shard", "file"])
            .help("Run nothing, and report on the files of all shards"),
        flag("threads", "N")
            .value_parser(value_parser!(u16).range(1..=1024))
            .help("Threads to use [default: all cores]"),
        flag("megabytes", "N")
            .value_parser(value_parser!(u32).range(16..))
            .default_value("4096")
            .help("Memory for the whole process"),
    ])
}

/// Prints a report, or the error in its place.
pub fn print(report: Result<String>) -> ExitCode {
    let printed = report.and_then(|text| {
        match std::io::Write::write_all(&mut std::io::stdout(), text.as_bytes()) {
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(io_error(error)),
            _ => Ok(()),
        }
    });
    printed.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Does what the flags ask for. The results are those of all jobs, or `None` after one shard.
pub fn results<S>(
    flags: &ArgMatches,
    sweep: Sweep,
    start: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, u64, &Budget) -> Result<String> + Sync,
) -> Result<Option<Vec<String>>> {
    let megabytes: u32 = *flags.get_one("megabytes").expect("a default");
    let budget = Budget::new().memory(u64::from(megabytes) << 20);
    if let Some(files) = flags.get_many::<PathBuf>("merge") {
        return sweep.merge(files, &budget).map(Some);
    }
    let scratch;
    let file = match flags.get_one::<PathBuf>("file") {
        Some(file) => file.as_path(),
        None => {
            scratch = tempfile::NamedTempFile::new().map_err(io_error)?;
            scratch.path()
        }
    };
    let shard = flags.get_one::<Shard>("shard").copied();
    let sweep = sweep.threads(flags.get_one::<u16>("threads").map_or(0, |&n| n.into()));
    sweep.run_with(shard.unwrap_or(Shard::WHOLE), file, start, work, &with_bar(&budget))?;
    shard.is_none().then(|| sweep.merge([file], &budget)).transpose()
}

/// Shows progress on standard error, if that is a terminal, until the budget is dropped.
fn with_bar(budget: &Budget) -> Budget {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} jobs, {elapsed}");
    let bar = ProgressBar::no_length().with_style(style.expect("a valid template"));
    let bar = bar.with_finish(ProgressFinish::AndClear);
    budget.clone().progress(move |progress| {
        bar.set_length(progress.total.unwrap_or_default());
        bar.set_position(progress.done);
    })
}

/// One field of a job's result.
pub fn field<T: std::str::FromStr>(text: Option<&str>) -> Result<T> {
    let error = || Error::new(ErrorKind::Parse, "a result is not in the format of this sweep");
    text.and_then(|text| text.parse().ok()).ok_or_else(error)
}

pub fn io_error(error: std::io::Error) -> Error {
    Error::new(ErrorKind::Io, error)
}
