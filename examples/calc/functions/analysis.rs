//! Legal moves, best moves, regions and lines of play.

use std::time::{Duration, Instant};

use cgt_games::analysis::RankedMove;
use cgt_games::loopy::LoopyGame;
use cgt_games::{
    Dyadic, Error, ErrorKind, Game, Meter, NameMoves, Parts, Play, Player, Result, Ruleset, Solver,
    Sum, SumMove,
};

use super::moves_shown;
use crate::language::{Call, Function, Position, Value};

pub const FUNCTIONS: &[Function] = &[
    Function {
        usage: "moves(position, player)",
        about: "each legal move in words, and the position that it leaves",
        example: "moves(domineering(2,2), \"L\")",
        run: moves,
    },
    Function {
        usage: "best_moves(positions, player)",
        about: "all moves in words, best first, with their stops and whether they win",
        example: "best_moves([+-2, +-1, 1/2], \"L\")",
        run: best_moves,
    },
    Function {
        usage: "move_stops(positions, player)",
        about: "each move in the sum, as [index of the component, the stop that it leads to]",
        example: "move_stops([+-2, +-1, 1/2], \"L\")",
        run: move_stops,
    },
    Function {
        usage: "analyse(positions)",
        about: "the regions with values, means and temperatures; the stops; lines of best play",
        example: "analyse({5|3||0} +- 1)",
        run: analyse,
    },
];

/// Stops need values, which on a large board are far harder to find than winners. So `best_moves`
/// gives them this long, or this many times what the winners took, and then shows only those.
const RANKING_TIME: (Duration, u32) = (Duration::from_secs(20), 10);
/// `analyse` shows at most this many moves of a line.
const MAX_LINE: usize = 200;

/// The sum of the first argument: a list of components, or one.
fn components(call: &Call<'_>) -> Result<Sum> {
    Ok(call.get::<Vec<Position>>(0)?.iter().map(Position::sum).collect())
}

fn move_stops(call: &Call<'_>) -> Result<Value> {
    let (sum, player) = (components(call)?, call.get(1)?);
    for part in parts_of(sum.clone()).flat_map(parts_of) {
        part.get::<LoopyGame>(0).or((-&part).get(0)).copied().map(Game::try_from).transpose()?;
    }
    let stops = call.solver().move_stops(&sum, player)?;
    call.list(stops.into_iter().map(|(index, stop)| vec![Game::from(index), stop.into()]))
}

fn moves(call: &Call<'_>) -> Result<Value> {
    let (sum, player): (_, Player) = (components(call)?, call.get(1)?);
    if sum.moves(player).nth(Solver::MAX_RANKED_MOVES).is_some() {
        let most = Solver::MAX_RANKED_MOVES;
        return Err(Error::too_large(format_args!("{player} has more than {most} moves")));
    }
    let entries = sum.moves(player).map(|mv| entry(&sum, player, &mv, call));
    Ok(listing(entries.collect::<Result<_>>()?, player))
}

/// Loopy games have no stops. The quickest win comes first, and the slowest loss before other losses.
fn best_loopy_moves(call: &Call<'_>, sum: &Sum, player: Player) -> Result<Value> {
    let (mut solver, mut entries) = (call.loopy_solver(), Vec::new());
    for (verdict, plays) in [
        ("wins", solver.winning_moves(sum, player)?),
        ("draws", solver.drawing_moves(sum, player)?),
        ("loses", solver.losing_moves(sum, player)?),
    ] {
        for play in plays {
            entries.push(format!("{verdict}: {}", entry(sum, player, play.mv(), call)?));
        }
    }
    Ok(listing(entries, player))
}

fn best_moves(call: &Call<'_>) -> Result<Value> {
    let (positions, player): (Vec<Position>, Player) = (call.get(0)?, call.get(1)?);
    let sum: Sum = positions.iter().map(Position::sum).collect();
    if positions.iter().any(Position::is_loopy) {
        return best_loopy_moves(call, &sum, player);
    }
    let budget = match parts_of(sum.clone()).flat_map(parts_of).find_map(|part| moves_shown(&part))
    {
        Some(count) => call.budget().clone().moves_per_value(count),
        None => call.budget().clone(),
    };
    let (mut solver, start) = (call.solver(), Instant::now());
    solver.set_budget(budget.clone());
    let has_many = |part: Sum| part.moves(player).nth(Solver::MAX_RANKED_MOVES).is_some();
    let is_complete = !parts_of(sum.clone()).flat_map(parts_of).any(has_many);
    let mut winning = None;
    if is_complete {
        winning = Some(solver.winning_moves(&sum, player)?);
        solver.set_budget(budget.portion(RANKING_TIME.0.max(RANKING_TIME.1 * start.elapsed())));
    }
    let written = |verdict: String, play: &Play<Sum>| {
        Ok(format!("{verdict}: {}", entry(&sum, player, play.mv(), call)?))
    };
    let (entries, note): (Result<Vec<String>>, _) = match solver.ranked_moves(&sum, player) {
        Ok(ranked) => (
            ranked.iter().map(|mv| written(verdict(mv), mv.play())).collect(),
            (!is_complete).then(|| "of a huge heap's moves only some are shown".into()),
        ),
        Err(error) if matches!(error.kind(), ErrorKind::Timeout | ErrorKind::TooLarge) => {
            let winning = winning.map_or_else(|| solver.winning_moves(&sum, player), Ok)?;
            let note = match winning.is_empty() {
                true => format!("{player} has no winning move, and the others could not be ranked"),
                false => "the moves could not be ranked, so only those that win are shown".into(),
            };
            (winning.iter().map(|play| written("wins".into(), play)).collect(), Some(note))
        }
        Err(error) => return Err(error),
    };
    Ok(listing(entries?.into_iter().chain(note).collect(), player))
}

fn analyse(call: &Call<'_>) -> Result<Value> {
    let sum = match call.unadded(0)? {
        Value::Position(position) => position.sum(),
        other => call.convert::<Vec<Position>>(0, &other)?.iter().map(Position::sum).collect(),
    };
    let (mut lines, mut solver) = (Vec::new(), call.solver());
    let regions = solver.regions(&sum)?;
    for region in &regions {
        let value = region.value().to_shared_string_within(call.budget())?;
        let (mean, temperature) = (region.mean(), region.temperature());
        let (index, position) = (region.component(), region.position());
        let shown = match position.get::<Game>(0) {
            Some(_) => value,
            None => {
                let text = query(position, call).unwrap_or_else(|_| format!("\"{position}\""));
                format!("{text} = {value}")
            }
        };
        let place = if sum.len() > 1 { format!("in component {index}: ") } else { String::new() };
        lines.push(format!("{place}{shown}, mean {mean}, temperature {temperature}"));
    }
    let mean: Dyadic = regions.iter().map(|region| region.mean().clone()).sum();
    let [left, right] = [solver.stop(&sum, Player::Left)?, solver.stop(&sum, Player::Right)?];
    lines.push(format!("in all: mean {mean}, Left stop {left}, Right stop {right}"));
    for first in Player::BOTH {
        let result = if solver.wins(&sum, first)? { "wins" } else { "loses" };
        lines.push(format!("{first} starts and {result}"));
        let line = solver.best_line(&sum, first, MAX_LINE + 1)?;
        for (best, number) in line.iter().zip(1..=MAX_LINE) {
            let (play, player) = (best.play(), best.play().player());
            lines
                .push(format!("  {number}. {player}: {}", words(play.before(), player, play.mv())));
        }
        lines.extend((line.len() > MAX_LINE).then(|| "  and so on".into()));
    }
    Ok(Value::printed(lines.join("\n")))
}

fn verdict(mv: &RankedMove<Sum>) -> String {
    format!("stop {}, {}", mv.stop(), if mv.wins() { "wins" } else { "loses" })
}

fn listing(entries: Vec<String>, player: Player) -> Value {
    match entries.is_empty() {
        true => Value::printed(format_args!("{player} has no move")),
        false => Value::printed(entries.join("\n")),
    }
}

/// A move in words, and below them what it leaves, ready to be typed in.
fn entry(sum: &Sum, player: Player, mv: &SumMove, call: &Call<'_>) -> Result<String> {
    Meter::new(call.budget(), "moves").check()?;
    let mut after = Parts::new();
    sum.play(player, mv, &mut after);
    let components = parts_of(after.positions()[0].clone());
    let queries: Vec<String> = components.map(|sum| query(&sum, call)).collect::<Result<_>>()?;
    let [open, close] = if queries.len() == 1 { ["", ""] } else { ["[", "]"] };
    Ok(format!("{}\n  {open}{}{close}", words(sum, player, mv), queries.join(", ")))
}

fn words(sum: &Sum, player: Player, mv: &SumMove) -> String {
    match mv.get::<Game>() {
        // Its whole text may be exponentially long.
        Some(option) if sum.len() == 1 => format!("move to {option:.40}"),
        Some(option) => format!("move to {option:.40} in component {}", mv.component()),
        None => sum.name_move(player, mv),
    }
}

fn query(component: &Sum, call: &Call<'_>) -> Result<String> {
    Position::from_parts(parts_of(component.clone())).query(call.budget())
}

fn parts_of(component: Sum) -> impl Iterator<Item = Sum> {
    (0..component.len()).filter_map(move |index| component.component(index))
}
