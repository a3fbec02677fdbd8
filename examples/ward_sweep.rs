//! Tests Ward's conjecture on every subtraction set `x < y < z <= BOUND`, each period proved.
//!
//! Job `z - 3` has the sets whose largest move is `z`. Its result has three fields, split by tabs:
//! the sum of their periods; a digit for each set `{1, a, z}`, from `a = 2` up; and the exceptions,
//! as `x,y,z:period` with a space after each. The digit adds 1, 2 and 4 if the period divides
//! `1 + a`, `1 + z` and `a + z`.

mod sweeping;

use std::path::PathBuf;
use std::process::ExitCode;

use cgt_games::prelude::*;
use cgt_games::sweep::Sweep;
use clap::{Arg, ArgMatches, Command, value_parser};
use svg::node::element::{Path, Rectangle, Text};
use sweeping::{field, io_error};

fn main() -> ExitCode {
    sweeping::print(report(&command().get_matches()))
}

fn command() -> Command {
    let command = Command::new("ward_sweep")
        .about("Tests Ward's conjecture on the period of every subtraction set of three moves")
        .args([
            Arg::new("BOUND")
                .value_parser(value_parser!(u32).range(3..=100_000))
                .default_value("128")
                .help("The largest move"),
            Arg::new("map")
                .long("map")
                .value_name("FILE.svg")
                .value_parser(value_parser!(PathBuf))
                .conflicts_with("shard")
                .help("Draw which sums the period of {1, a, b} divides"),
        ]);
    sweeping::with_flags(command)
}

fn job(search: &mut TripleSearch, job: u64, budget: &Budget) -> Result<String> {
    let (z, mut meter) = (job as u32 + 3, Meter::new(budget, "heaps"));
    let (mut total, mut digits, mut exceptions) = (0u128, String::new(), String::new());
    for (x, y) in (2..z).flat_map(|y| (1..y).map(move |x| (x, y))) {
        let triple = Triple::new(x, y, z)?;
        let period = search.period(triple, &mut meter)?;
        total += u128::from(period);
        if !triple.ward_prediction().claim().allows(period) {
            exceptions += &format!("{x},{y},{z}:{period} ");
        }
        if x == 1 {
            let divided = triple.sums().map(|sum| u8::from(sum.is_multiple_of(period)));
            digits.push(char::from(b'0' + divided[0] + 2 * divided[1] + 4 * divided[2]));
        }
    }
    Ok(format!("{total}\t{digits}\t{exceptions}"))
}

fn report(flags: &ArgMatches) -> Result<String> {
    let bound = u64::from(*flags.get_one::<u32>("BOUND").expect("a default"));
    let sweep = Sweep::new(format!("ward {bound}"), bound - 2)?;
    let Some(results) = sweeping::results(flags, sweep, TripleSearch::new, job)? else {
        return Ok(String::new());
    };
    let (mut total, mut rows, mut exceptions) = (0, Vec::new(), Vec::new());
    for result in &results {
        let mut fields = result.split('\t');
        total += field::<u128>(fields.next())?;
        rows.push(field::<String>(fields.next())?);
        exceptions.extend(fields.flat_map(str::split_whitespace));
    }
    let sets = bound * (bound - 1) * (bound - 2) / 6;
    let mut text = format!("sets with x < y < z <= {bound}: {sets}\n");
    text += &format!("sum of their periods: {total}\n");
    text += &format!("exceptions to Ward's conjecture: {}\n", exceptions.len());
    text.extend(exceptions.iter().map(|exception| format!("  {exception}\n")));
    text += "sets {1, a, b}, by the sums that the period divides:\n";
    for (digit, _, name) in CLASSES {
        let count: usize = rows.iter().map(|row| row.matches(digit).count()).sum();
        text += &format!("{count:>10}  {name}\n");
    }
    if let Some(path) = flags.get_one::<PathBuf>("map") {
        svg::save(path, &map(&rows)).map_err(|error| io_error(error).at_place(path.display()))?;
    }
    Ok(text)
}

/// The seven colours are Okabe and Ito's, which colour-blind readers can tell apart. The
/// grey is for `b = a + 1`, where the conjecture names a period that need not divide a sum.
const CLASSES: [(char, &str, &str); 8] = [
    ('1', "#56b4e9", "1 + a"),
    ('2', "#e69f00", "1 + b"),
    ('4', "#009e73", "a + b"),
    ('3', "#d55e00", "1 + a and 1 + b"),
    ('5', "#0072b2", "1 + a and a + b"),
    ('6', "#cc79a7", "1 + b and a + b"),
    ('7', "#f0e442", "all three"),
    ('0', "#444444", "none"),
];

/// The map, with `a` to the right and `b` upwards. `rows[b - 3]` has the digits of one `b`.
fn map(rows: &[String]) -> svg::Document {
    const MARGIN: f64 = 70.0;
    let bound = rows.len() + 2;
    // Whole pixels to a cell, or the pattern would shimmer.
    let cell = (768 / bound).max(1) as f64;
    let side = (cell * bound as f64).max(640.0);
    let (cell, size) = (side / bound as f64, side + 2.0 * MARGIN);
    let label = |text: &str, x: f64, y: f64, anchor: &str| {
        Text::new(text).set("x", x).set("y", y).set("text-anchor", anchor)
    };
    let square = |x: f64, y: f64, side: f64, fill: &str| {
        let square = Rectangle::new().set("width", side).set("height", side);
        square.set("x", x).set("y", y).set("fill", fill)
    };
    let title = "Which sums the period of the subtraction game {1, a, b} divides";
    let mut map = svg::Document::new()
        .set("viewBox", (0.0, 0.0, size, size))
        .set("font-family", "sans-serif")
        .set("font-size", 16)
        .add(square(0.0, 0.0, size, "white"))
        .add(square(MARGIN, MARGIN, side, "none").set("stroke", "#888888"))
        .add(label(title, size / 2.0, 40.0, "middle"))
        .add(label("a", size / 2.0, size - 20.0, "middle"))
        .add(label("b", 16.0, size / 2.0, "middle"));

    let steps = (0..6).flat_map(|power| [1, 2, 5].map(|step| step * 10usize.pow(power)));
    let step = steps.into_iter().find(|step| bound / step <= 12).unwrap_or(bound);
    for n in (step..=bound).step_by(step) {
        let (text, at) = (n.to_string(), MARGIN + (n as f64 - 0.5) * cell);
        map = map.add(label(&text, at, size - MARGIN + 22.0, "middle"));
        map = map.add(label(&text, MARGIN - 6.0, size - at + 6.0, "end"));
    }

    let to_cells = format!("translate({MARGIN} {}) scale({cell} -{cell})", size - MARGIN);
    for (place, (digit, colour, name)) in (0u8..).zip(CLASSES) {
        let cells = rows.iter().enumerate().flat_map(|(y, row)| {
            row.match_indices(digit).map(move |(x, _)| format!("M{} {}h1v1h-1z", x + 1, y + 2))
        });
        let cells = Path::new().set("d", cells.collect::<String>()).set("fill", colour);
        // The key stands in the half where b < a.
        let (x, y) = (size - MARGIN - 190.0, size - MARGIN - 230.0 + 26.0 * f64::from(place));
        map = map
            .add(cells.set("transform", to_cells.as_str()).set("shape-rendering", "crispEdges"))
            .add(square(x, y, 18.0, colour))
            .add(label(name, x + 28.0, y + 15.0, "start"));
    }
    map
}

#[test]
fn the_report_agrees_with_the_library() -> Result<()> {
    let text = report(&command().get_matches_from(["ward_sweep", "30"]))?;
    let tally = ward(30, 1, &Budget::new())?;
    assert!(
        text.contains(&format!("{}\nsum of their periods: {}\n", tally.sets, tally.period_sum))
    );
    // The period is 2 if `a` and `b` are odd, and there are 14 odd numbers to choose them from.
    assert!(text.contains(&format!(" {}  all three", 14 * 13 / 2)), "{text}");
    Ok(())
}
