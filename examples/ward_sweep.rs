//! Tests Ward's conjecture on every subtraction set `x < y < z <= BOUND`, each period proved.
//!
//! Job `z - 3` has the sets whose largest move is `z`. Its result has three fields, split by tabs:
//! the sum of their periods; a digit for each set `{1, a, z}`, from `a = 2` up; and the exceptions,
//! as `x,y,z:period` with a space after each. The digit adds 1, 2 and 4 if the period divides
//! `1 + a`, `1 + z` and `a + z`.

mod sweeping;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf, absolute};
use std::process::ExitCode;

use cgt_games::picture::{Anchor, Rgb, Scene, Style};
use cgt_games::prelude::*;
use cgt_games::sweep::Sweep;
use clap::{Arg, ArgMatches, Command, value_parser};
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
    let map_path = flags.get_one::<PathBuf>("map");
    let check_map = || map_path.map_or(Ok(()), |path| check_not_results(path, flags));
    check_map()?;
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
    if let Some(path) = map_path {
        // The run may have made its file under another name for this path.
        check_map()?;
        std::fs::write(path, map(&rows).to_svg())
            .map_err(|error| io_error(error).at_place(path.display()))?;
    }
    Ok(text)
}

/// Refuses a path that holds results of a sweep, or is about to.
fn check_not_results(path: &Path, flags: &ArgMatches) -> Result<()> {
    let mut start = Vec::new();
    // A path that cannot be read holds no results. Dropping the zeros reads UTF-16 too.
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(256).read_to_end(&mut start));
    }
    start.retain(|&byte| byte != 0);
    let is_this = |file: &PathBuf| absolute(file).ok() == absolute(path).ok();
    if String::from_utf8_lossy(&start).contains("cgt-sweep")
        || flags.get_one("file").is_some_and(is_this)
    {
        let cause = "this is a file of results, which --map would erase; name another";
        return Err(Error::invalid(cause).at_place(path.display()));
    }
    Ok(())
}

/// The grey is for `b = a + 1`, where the conjecture names a period that need not divide a sum.
const CLASSES: [(char, Rgb, &str); 8] = [
    ('1', Rgb::SKY_BLUE, "1 + a"),
    ('2', Rgb::ORANGE, "1 + b"),
    ('4', Rgb::GREEN, "a + b"),
    ('3', Rgb::RED, "1 + a and 1 + b"),
    ('5', Rgb::BLUE, "1 + a and a + b"),
    ('6', Rgb::PURPLE, "1 + b and a + b"),
    ('7', Rgb::YELLOW, "all three"),
    ('0', Rgb::DARK_GREY, "none"),
];

/// The map, with `a` to the right and `b` upwards. `rows[b - 3]` has the digits of one `b`.
fn map(rows: &[String]) -> Scene {
    let (bound, mut map) = (rows.len() + 2, Scene::new());
    // A whole number of pixels to a cell avoids moiré.
    let cell = (768 / bound).max(1) as f64;
    let side = cell * bound as f64;
    map.rectangle((0.0, 0.0), (side, -side), Style::stroke(Rgb::GREY, 1.0));
    for n in (0..=bound).step_by((bound / 10).next_power_of_two()).skip(1) {
        let (text, at) = (n.to_string(), (n as f64 - 0.5) * cell);
        map.text((at, 14.0), Anchor::Middle, &text, Rgb::BLACK);
        map.text((-6.0, -at), Anchor::End, &text, Rgb::BLACK);
    }
    let title = "Which sums the period of the subtraction game {1, a, b} divides";
    map.text((side / 2.0, -side - 20.0), Anchor::Middle, title, Rgb::BLACK);
    map.text((side / 2.0, 36.0), Anchor::Middle, "a", Rgb::BLACK);
    map.text((-56.0, -side / 2.0), Anchor::Middle, "b", Rgb::BLACK);

    for (place, (digit, colour, name)) in (0u8..).zip(CLASSES) {
        let corners = (3u32..).zip(rows).flat_map(|(b, row)| {
            row.match_indices(digit)
                .map(move |(at, _)| (cell * (at + 1) as f64, -cell * f64::from(b)))
        });
        map.squares(corners, cell, Style::fill(colour));
        // The legend goes in the empty half, where b < a.
        let (x, y) = (side - 160.0, -200.0 + 24.0 * f64::from(place));
        map.squares([(x, y)], 16.0, Style::fill(colour));
        map.text((x + 24.0, y + 8.0), Anchor::Start, name, Rgb::BLACK);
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

#[test]
fn the_map_never_replaces_results() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("results");
    let path = path.to_str().unwrap();
    let run =
        |flags: &[&str]| report(&command().get_matches_from([&["ward", "9"], flags].concat()));
    let is_refused = |flags| run(flags).is_err_and(|e| e.to_string().contains("--map would erase"));
    let (same, other) = (["--file", path, "--map", path], ["--map", path]);
    assert!(is_refused(&same));
    let text = run(&["--file", path]).unwrap();
    assert!(is_refused(&other));
    assert_eq!(run(&["--merge", path]), Ok(text));
}

#[test]
fn ward_runs_no_job_of_the_host_while_it_waits() {
    use rayon::prelude::*;
    thread_local!(static IN_CALL: std::cell::RefCell<()> = const { std::cell::RefCell::new(()) });
    let job = |_| IN_CALL.with_borrow_mut(|()| ward(30, 2, &Budget::new()).unwrap().sets);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    let sets = pool.install(|| (0..20).into_par_iter().with_max_len(1).map(job).sum::<u64>());
    assert_eq!(sets, 20 * 4060);
}
