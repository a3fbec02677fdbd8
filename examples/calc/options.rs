//! The command line.

use std::ffi::OsString;
use std::time::Duration;

use cgt_games::{Budget, Error, SolverMethod};
use clap::{Arg, ArgAction, Command, value_parser};

const FLAGS_WITH_VALUE: [&str; 4] = ["--threads", "--timeout", "--max-memory", "--method"];

pub struct Options {
    /// 0 means all cores.
    pub threads: usize,
    pub method: SolverMethod,
    /// What each query may spend.
    pub budget: Budget,
    pub queries: Vec<OsString>,
}

impl Options {
    /// An argument is a query unless it is a known flag, so that `-1/2` needs no `--`.
    pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Options, clap::Error> {
        let (mut flags, mut queries) = (Vec::new(), Vec::new());
        let mut arguments = arguments.into_iter();
        while let Some(argument) = arguments.next() {
            let text = argument.to_string_lossy().into_owned();
            match text.split_once('=') {
                None if text == "--" => queries.extend(&mut arguments),
                None if text == "--help" => flags.push(argument),
                None if FLAGS_WITH_VALUE.contains(&&*text) => {
                    flags.extend([argument].into_iter().chain(arguments.next()));
                }
                Some((flag, _)) if FLAGS_WITH_VALUE.contains(&flag) => flags.push(argument),
                _ => queries.push(argument),
            }
        }
        let mut matches = command().try_get_matches_from(flags)?;
        let mut budget = Budget::new().memory(matches.remove_one("max-memory").expect("a default"));
        if let Some(limit) = matches.remove_one("timeout") {
            budget = budget.time(limit);
        }
        let threads = matches.remove_one::<u16>("threads").map_or(0, usize::from);
        let method = matches.remove_one("method").unwrap_or_default();
        Ok(Options { threads, method, budget: budget.threads(threads), queries })
    }
}

/// A mistyped flag is taken for a query, and fails as one.
pub fn hint_at_flags(query: &str, error: Error) -> Error {
    let name = query.strip_prefix("--").or(query.strip_prefix('-').filter(|name| name.len() == 1));
    let is_flag = |name: &str| name.starts_with(char::is_alphabetic) && !name.contains(['(', ' ']);
    if !name.is_some_and(is_flag) {
        return error;
    }
    error.with_note(format_args!("the flags are {} and --help", FLAGS_WITH_VALUE.join(", ")))
}

fn command() -> Command {
    let flag = |name, value| Arg::new(name).long(name).value_name(value).allow_hyphen_values(true);
    Command::new("calc")
        .about(
            "A calculator for combinatorial games.\n\n\
             Each argument is a query. With none, each line of standard input is one.\n\
             The query `help` lists the functions.",
        )
        .override_usage("calc [OPTIONS] [QUERY]...")
        .after_help("Example:\n  calc 'g = domineering(4,4)' 'temperature(g)' 'outcome(g + *)'")
        .no_binary_name(true)
        .args_override_self(true)
        .disable_help_flag(true)
        .args([
            flag("threads", "N")
                .value_parser(value_parser!(u16).range(1..=1024))
                .help("Threads to use [default: all cores]"),
            flag("method", "METHOD")
                .value_parser(method)
                .help("How to find values: automatic, enumeration or search [default: automatic]"),
            flag("timeout", "SECONDS")
                .value_parser(seconds)
                .help("Time for each query [default: no limit]"),
            flag("max-memory", "SIZE")
                .value_parser(bytes)
                .default_value("4G")
                .help("Memory for the whole process, such as 500M; `ulimit -v` holds too"),
            Arg::new("help").long("help").action(ArgAction::Help).help("Print this help"),
        ])
}

fn method(text: &str) -> Result<SolverMethod, &'static str> {
    match &*text.trim().to_ascii_lowercase() {
        "automatic" => Ok(SolverMethod::Automatic),
        "enumeration" => Ok(SolverMethod::Enumeration),
        "search" => Ok(SolverMethod::Search),
        _ => Err("expected automatic, enumeration or search"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let seconds = seconds.ok_or("expected a positive number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// Reads `500M`, `1.5G` or `2GiB`. Units are powers of 1024.
fn bytes(text: &str) -> Result<u64, &'static str> {
    let text = text.trim().to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let prefix = unit.strip_suffix("IB").or(unit.strip_suffix('B')).unwrap_or(unit);
    let power = ["", "K", "M", "G", "T"].iter().position(|&known| known == prefix);
    let size = number.trim().parse::<f64>().ok().zip(power);
    let size = size.map(|(number, power)| (number * 1024f64.powi(power as i32)) as u64);
    size.filter(|&size| size >= 1 << 20).ok_or("expected a size of 1M or more, such as 500M or 4G")
}
