//! Searches sparse Domineering shapes for high temperatures, by simulated annealing.
//!
//! A job is one run of the annealing, seeded by the job's number. Its result is the hottest shape
//! that it met, as `temperature:board`.

mod sweeping;

use std::cmp::Reverse;
use std::process::ExitCode;

use cgt_games::prelude::*;
use cgt_games::sweep::Sweep;
use clap::{Arg, ArgMatches, Command, value_parser};
use fastrand::Rng;
use sweeping::field;

/// Independent cycles in the graph of a shape's cells. Denser shapes take far longer to evaluate.
const MAX_CYCLES: usize = 5;
/// At the start of a run, a change that loses this much temperature is kept with probability 1/e.
const TOLERATED_LOSS: f64 = 0.12;
const REPORTED: usize = 10;

fn main() -> ExitCode {
    sweeping::print(report(&command().get_matches()))
}

fn command() -> Command {
    let count = |name, range, default| {
        Arg::new(name).value_parser(value_parser!(u32).range(range)).default_value(default)
    };
    let command = Command::new("hot_shapes")
        .about("Searches sparse Domineering shapes for high temperatures")
        .args([
            count("CELLS", 2..=64, "20").help("The most cells in a shape"),
            count("RUNS", 1..=1_000_000, "20").help("Independent runs"),
            count("STEPS", 1..=1_000_000_000, "20000").help("Shapes tried in each run"),
        ]);
    sweeping::with_flags(command)
}

fn size(shape: &Grid) -> usize {
    shape.cells_with(Content::Empty).count()
}

fn free_neighbours(shape: &Grid, cell: Cell) -> usize {
    let neighbours = Direction::ORTHOGONAL.into_iter().filter_map(|to| shape.step(cell, to));
    neighbours.filter(|&next| shape.get(next) == Some(Content::Empty)).count()
}

fn is_sparse(shape: &Grid) -> bool {
    let degrees = shape.cells_with(Content::Empty).map(|cell| free_neighbours(shape, cell));
    degrees.sum::<usize>() / 2 < size(shape) + MAX_CYCLES
}

/// Adds or removes up to three cells, and keeps the largest region.
fn changed(shape: &Grid, rng: &mut Rng) -> Result<Grid> {
    let inner =
        |cell: Cell| shape.get(Cell::new(cell.row.checked_sub(1)?, cell.col.checked_sub(1)?));
    let mut padded = Grid::from_fn(shape.rows() + 2, shape.cols() + 2, |cell| {
        inner(cell).unwrap_or(Content::Blocked)
    })?;
    for _ in 0..rng.usize(1..=3) {
        let mut contents = [Content::Empty, Content::Blocked];
        rng.shuffle(&mut contents);
        let [old, new] = contents;
        let cells = padded.cells_with(old).filter(|&cell| free_neighbours(&padded, cell) > 0);
        if let Some(cell) = rng.choice(cells.collect::<Vec<_>>()) {
            padded.replace(cell, new);
        }
    }
    let largest = padded.regions(Direction::ORTHOGONAL).into_iter().max_by_key(size);
    Ok(largest.unwrap_or_else(|| shape.clone()))
}

/// Hotter shapes are better, and of those the smaller.
fn merit((temperature, shape): &(Dyadic, Grid)) -> (Dyadic, Reverse<usize>) {
    (temperature.clone(), Reverse(size(shape)))
}

#[derive(Clone, Copy)]
struct Annealing {
    cells: u32,
    steps: u32,
}

impl Annealing {
    fn run(self, solver: &mut Solver, seed: u64, budget: &Budget) -> Result<String> {
        solver.set_budget(budget.clone());
        let mut measure = |shape: Grid| -> Result<(Dyadic, Grid)> {
            let value = solver.value(&Domineering::try_from(shape.clone())?)?;
            Ok((value.temperature_within(budget)?, shape))
        };
        let mut rng = Rng::with_seed(seed);
        let mut current = measure(Grid::new(1, 2)?)?;
        let mut best = current.clone();
        for step in 0..self.steps {
            let shape = changed(&current.1, &mut rng)?;
            if size(&shape) > self.cells as usize || !is_sparse(&shape) {
                continue;
            }
            let next = measure(shape)?;
            if merit(&next) > merit(&best) {
                best = next.clone();
            }
            let tolerated = TOLERATED_LOSS * (1.0 - f64::from(step) / f64::from(self.steps));
            if rng.f64() < ((next.0.to_f64() - current.0.to_f64()) / tolerated).exp() {
                current = next;
            }
        }
        Ok(format!("{}:{}", best.0, best.1))
    }
}

fn report(flags: &ArgMatches) -> Result<String> {
    let [cells, runs, steps] =
        ["CELLS", "RUNS", "STEPS"].map(|name| *flags.get_one::<u32>(name).expect("a default"));
    let sweep = Sweep::new(format!("hot shapes of {cells} cells in {steps} steps"), runs.into())?;
    let annealing = Annealing { cells, steps };
    let start = || Solver::builder().threads(1).build();
    let work = |solver: &mut Solver, job, budget: &Budget| annealing.run(solver, job, budget);
    let Some(results) = sweeping::results(flags, sweep, start, work)? else {
        return Ok(String::new());
    };

    let mut found = Vec::<(Dyadic, Grid)>::new();
    for mut fields in results.iter().map(|line| line.split(':')) {
        let (temperature, mut shape): (_, Grid) = (field(fields.next())?, field(fields.next())?);
        // Turning a board changes at most the sign of its value.
        shape.normalize();
        found.push((temperature, shape));
    }
    found.sort_by_cached_key(|entry| (Reverse(merit(entry)), entry.1.to_string()));
    found.dedup();
    let mut text = String::from("temperature  cells  shape\n");
    for (temperature, shape) in found.iter().take(REPORTED) {
        text += &format!("{:>11}  {:>5}  {shape}\n", temperature.to_string(), size(shape));
    }
    Ok(text)
}

#[test]
fn it_finds_the_hottest_of_all_small_shapes() -> Result<()> {
    use cgt_games::grid::{Transform, shapes};

    let text = report(&command().get_matches_from(["hot_shapes", "7", "4", "2000"]))?;
    let fields: Vec<&str> = text.lines().nth(1).unwrap().split_whitespace().collect();
    let temperature =
        |shape: Grid| Domineering::try_from(shape).unwrap().value().unwrap().temperature();
    let of_size = |cells| shapes(cells, Transform::SQUARE, &Budget::new()).unwrap();
    let all = (2..=7).flat_map(of_size).map(|shape| temperature(shape.unwrap()));
    assert_eq!(all.max(), Some(fields[0].parse()?));
    assert_eq!(temperature(fields[2].parse()?), fields[0].parse()?);
    Ok(())
}
