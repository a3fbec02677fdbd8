//! Finds the temperature of every Domineering position on a grid, and reports the hottest.
//!
//! A position is numbered by its free cells: the cell in row `r` and column `c` is bit
//! `r * COLUMNS + c`. A job has 4096 consecutive positions. Its result lists its ten highest
//! temperatures, separated by spaces, each as `temperature:count:example`.

mod sweeping;

use std::collections::{BTreeMap, HashMap};
use std::process::ExitCode;

use cgt_games::prelude::*;
use cgt_games::sweep::Sweep;
use clap::{Arg, ArgMatches, Command, value_parser};
use sweeping::field;

const POSITIONS_PER_JOB: u64 = 4096;
/// A temperature among the highest of the grid is among the highest of each job that has it, so the
/// merged counts are exact.
const KEPT: usize = 10;
/// The results of all jobs must fit in memory to be merged: at this size, some gigabytes.
const MAX_CELLS: usize = 36;

fn main() -> ExitCode {
    sweeping::print(report(&command().get_matches()))
}

fn command() -> Command {
    let side = |name| Arg::new(name).value_parser(value_parser!(u8).range(1..)).default_value("4");
    let command = Command::new("census")
        .about("Reports the hottest of all Domineering positions on a grid")
        .args([side("ROWS"), side("COLUMNS")]);
    sweeping::with_flags(command)
}

/// For each temperature, how many positions have it, and the first with the fewest free cells.
#[derive(Default)]
struct Tally(BTreeMap<Dyadic, (u64, u64)>);

impl Tally {
    fn add(&mut self, temperature: Dyadic, count: u64, example: u64) {
        let (total, best) = self.0.entry(temperature).or_insert((0, example));
        *total += count;
        *best = std::cmp::min_by_key(*best, example, |&free| (free.count_ones(), free));
    }

    fn hottest(&self) -> impl Iterator<Item = (&Dyadic, u64, u64)> {
        self.0.iter().rev().take(KEPT).map(|(temperature, &(n, example))| (temperature, n, example))
    }
}

#[derive(Clone, Copy)]
struct Census {
    rows: usize,
    columns: usize,
}

impl Census {
    fn positions(self) -> u64 {
        1 << (self.rows * self.columns)
    }

    fn position(self, free: u64) -> Result<Domineering> {
        let content = |cell: Cell| match free >> (cell.row * self.columns + cell.col) & 1 {
            1 => Content::Empty,
            _ => Content::Blocked,
        };
        Grid::from_fn(self.rows, self.columns, content)?.try_into()
    }

    /// The solver's table, kept from job to job, answers most positions at once.
    fn job(self, solver: &mut Solver, job: u64, budget: &Budget) -> Result<String> {
        solver.set_budget(budget.clone());
        let (mut tally, mut known) = (Tally::default(), HashMap::<Game, Dyadic>::new());
        for free in job * POSITIONS_PER_JOB..self.positions().min((job + 1) * POSITIONS_PER_JOB) {
            let value = solver.value(&self.position(free)?)?;
            if let std::collections::hash_map::Entry::Vacant(entry) = known.entry(value) {
                entry.insert(value.temperature_within(budget)?);
            }
            tally.add(known[&value].clone(), 1, free);
        }
        let entries = tally.hottest().map(|(t, count, example)| format!("{t}:{count}:{example}"));
        Ok(entries.collect::<Vec<_>>().join(" "))
    }
}

fn report(flags: &ArgMatches) -> Result<String> {
    let side = |name| usize::from(*flags.get_one::<u8>(name).expect("a default"));
    let (rows, columns) = (side("ROWS"), side("COLUMNS"));
    if rows * columns > MAX_CELLS {
        let cause = format!("a census takes at most {MAX_CELLS} cells, not {rows} by {columns}");
        return Err(Error::too_large(cause));
    }
    let census = Census { rows, columns };
    let jobs = census.positions().div_ceil(POSITIONS_PER_JOB);
    let sweep = Sweep::new(format!("domineering census {rows}x{columns}"), jobs)?;
    let start = || Solver::builder().threads(1).build();
    let work = |solver: &mut Solver, job, budget: &Budget| census.job(solver, job, budget);
    let Some(results) = sweeping::results(flags, sweep, start, work)? else {
        return Ok(String::new());
    };

    let mut tally = Tally::default();
    for mut fields in results.iter().flat_map(|line| line.split(' ')).map(|entry| entry.split(':'))
    {
        tally.add(field(fields.next())?, field(fields.next())?, field(fields.next())?);
    }
    let mut text = format!(
        "The hottest of the {} Domineering positions on {rows} rows and {columns} columns:\n\
         temperature   positions  a smallest one, and its value\n",
        census.positions()
    );
    for (temperature, count, example) in tally.hottest() {
        let (temperature, position) = (temperature.to_string(), census.position(example)?);
        text += &format!("{temperature:>11}  {count:>10}  {position}  {}\n", position.value()?);
    }
    Ok(text)
}

#[test]
fn the_merged_jobs_agree_with_one_plain_loop() -> Result<()> {
    let text = report(&command().get_matches_from(["census", "3", "5"]))?;
    let (census, mut solver) = (Census { rows: 3, columns: 5 }, Solver::new());
    let mut counts = BTreeMap::<Dyadic, u64>::new();
    for free in 0..census.positions() {
        *counts.entry(solver.value(&census.position(free)?)?.temperature()).or_default() += 1;
    }
    let reported = text.lines().skip(2).map(|line| line.split_whitespace().take(2).collect());
    let plain = counts.iter().rev().take(KEPT).map(|(t, n)| vec![t.to_string(), n.to_string()]);
    assert_eq!(reported.collect::<Vec<Vec<&str>>>(), plain.collect::<Vec<_>>());
    Ok(())
}
