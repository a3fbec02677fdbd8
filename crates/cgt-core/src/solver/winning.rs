//! All winning moves.

use std::any::Any;
use std::cmp::Ordering;
use std::sync::Arc;

use super::Solver;
use super::schedule::Goal;
use crate::ruleset::{AnyMove, Term};
use crate::value::engine::{NimberSpan, distinguishable_nimbers};
use crate::{BigUint, Game, Meter, Play, Player, Result, Ruleset, Sum};

/// Up to this many moves, a search after each is cheaper than the values of the rest of the sum.
const FEW_MOVES: usize = 256;

pub(super) fn plays<P: Ruleset>(
    solver: &mut Solver,
    position: &P,
    rest: &Sum,
    player: Player,
) -> Result<Vec<Play<P>>> {
    let (sum, mut meter) = (Sum::of(position.clone()), solver.meter());
    let (before, mut plays) = (Arc::new(position.clone()), Vec::new());
    for (at, term) in sum.terms().enumerate() {
        let others = sum.terms().enumerate().filter(|other| other.0 != at).map(|other| other.1);
        let beside: Vec<Term> = others.chain(rest.terms()).cloned().collect();
        for mv in moves_in(solver, term, &beside, player, usize::MAX, &mut meter)? {
            meter.spend(64)?;
            plays.push(play_in(&before, at, mv, player));
        }
    }
    Ok(plays)
}

/// The play of `mv` in the term at `at` of `position`. Only a `Sum` has several terms.
pub(super) fn play_in<P: Ruleset>(
    position: &Arc<P>,
    at: usize,
    mv: AnyMove,
    player: Player,
) -> Play<P> {
    let mv = match (&**position as &dyn Any).downcast_ref::<Sum>() {
        Some(sum) => AnyMove::new(sum.move_in(at, mv)),
        None => mv,
    };
    Play::new(Arc::clone(position), player, mv.of::<P>().clone())
}

/// Whether `player` wins by making the move `mv` in `term`.
pub(super) fn wins_with(
    solver: &mut Solver,
    term: &Term,
    mv: &AnyMove,
    beside: &[Term],
    player: Player,
    meter: &mut Meter,
) -> Result<bool> {
    meter.check()?;
    let after = Sum::from_terms(term.after(player, mv).into_iter().chain(beside.iter().cloned()));
    Ok(!solver.wins_in(&after, player.opponent(), meter)?)
}

/// The first `count` winning moves in `term`.
pub(super) fn moves_in(
    solver: &mut Solver,
    term: &Term,
    beside: &[Term],
    player: Player,
    count: usize,
    meter: &mut Meter,
) -> Result<Vec<AnyMove>> {
    let (position, mover) = term.position(player);
    if position.moves(mover).nth(FEW_MOVES).is_some()
        && let Some(mut moves) = by_nimbers(solver, term, beside, player, meter)?
    {
        moves.truncate(count);
        return Ok(moves);
    }
    let mut winning = Vec::new();
    for mv in position.moves(mover) {
        if wins_with(solver, term, &mv, beside, player, meter)? {
            winning.push(mv);
        }
        if winning.len() == count {
            break;
        }
    }
    Ok(winning)
}

/// The winning moves in an impartial term, if only a few nimbers win and it can find its moves to them.
fn by_nimbers(
    solver: &mut Solver,
    term: &Term,
    beside: &[Term],
    player: Player,
    meter: &mut Meter,
) -> Result<Option<Vec<AnyMove>>> {
    // A number plus a nimber has the moves of the nimber.
    let (term, number) = term.centred();
    let (position, mover) = term.position(player);
    if !position.is_impartial() || position.moves_to(mover, Game::ZERO, meter)?.is_none() {
        return Ok(None);
    }
    let rest = beside.iter().cloned().chain(number.map(Term::Value));
    let rest: Vec<Term> = rest.map(|term| term.seen_by(player.opponent())).collect();
    let Some(targets) = nimbers_that_refute(solver, &rest, meter)? else { return Ok(None) };
    let mut winning = Vec::new();
    for target in targets {
        let Some(moves) = position.moves_to(mover, target, meter)? else { return Ok(None) };
        let placed = |mv: AnyMove| {
            number.map_or_else(|| mv.clone(), |number| AnyMove::new(*mv.of::<Game>() + number))
        };
        winning.extend(moves.into_iter().map(placed));
    }
    Ok(Some(winning))
}

/// The nimbers beside which Left loses `terms` moving first, unless almost all are such.
fn nimbers_that_refute(
    solver: &mut Solver,
    terms: &[Term],
    meter: &mut Meter,
) -> Result<Option<Vec<Game>>> {
    let mut sum = solver.threads.run(meter, Goal::Winner, &|w| w.reduce_all(terms.to_vec()))?;
    for part in &sum.parts {
        sum.values.push(solver.value_of_part(part, meter)?);
    }
    let values = sum.values;
    match solver.threads.run(meter, Goal::Winner, &|worker| worker.sign_of_left_stop(&values))? {
        Ordering::Greater => return Ok(Some(Vec::new())),
        Ordering::Less => return Ok(None),
        Ordering::Equal => {}
    }
    let (values, telling, ordinary) = telling_nimbers(solver, values, meter)?;
    let mut refutes = |nimber: Game| {
        let values = [&values[..], &[nimber]].concat();
        let wins = solver.threads.run(meter, Goal::Winner, &|w| w.left_wins_values(&values));
        wins.map(|wins| !wins)
    };
    if refutes(Game::nimber(ordinary))? {
        return Ok(None);
    }
    let mut refuting = Vec::new();
    for nimber in telling.into_iter().map(Game::nimber) {
        refuting.extend(refutes(nimber)?.then_some(nimber));
    }
    Ok(Some(refuting))
}

/// Terms with the sum of `values`, the nimbers that they can tell from the rest, and one of the rest.
fn telling_nimbers(
    solver: &mut Solver,
    values: Vec<Game>,
    meter: &mut Meter,
) -> Result<(Vec<Game>, Vec<BigUint>, BigUint)> {
    let (leaves, mut values): (Vec<Game>, _) = values.into_iter().partition(|g| g.shape.is_leaf());
    values.push(leaves.into_iter().sum());
    let span = NimberSpan::of(&values, meter)?;
    if let Some(members) = span.members(FEW_MOVES) {
        return Ok((values, members, span.outsider()));
    }
    let total = solver.value_of(&values.into_iter().collect(), meter)?;
    let (telling, ordinary) = distinguishable_nimbers(vec![total.shape], meter)?;
    Ok((vec![total], telling.into_iter().collect(), ordinary))
}
