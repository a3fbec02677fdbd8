//! All winning moves.

use std::any::Any;
use std::sync::Arc;

use super::Solver;
use crate::ruleset::{AnyMove, Term};
use crate::value::engine::distinguishable_nimbers;
use crate::{Game, Meter, Play, Player, Result, Ruleset, Sum};

/// Up to this many moves, a search after each is cheaper than the value of the rest of the sum.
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
        for mv in moves_in(solver, term, &beside, player, &mut meter)? {
            meter.spend(64)?;
            let mv = match (position as &dyn Any).downcast_ref::<Sum>() {
                Some(sum) => AnyMove::new(sum.move_in(at, mv)),
                None => mv,
            };
            plays.push(Play::new(Arc::clone(&before), player, mv.of::<P>().clone()));
        }
    }
    Ok(plays)
}

fn moves_in(
    solver: &mut Solver,
    term: &Term,
    beside: &[Term],
    player: Player,
    meter: &mut Meter,
) -> Result<Vec<AnyMove>> {
    let (position, mover) = term.position(player);
    if position.moves(mover).nth(FEW_MOVES).is_some()
        && let Some(moves) = by_nimbers(solver, term, beside, player, meter)?
    {
        return Ok(moves);
    }
    let mut winning = Vec::new();
    for mv in position.moves(mover) {
        meter.check()?;
        let after =
            Sum::from_terms(term.after(player, &mv).into_iter().chain(beside.iter().cloned()));
        if !solver.wins_in(&after, player.opponent(), meter)? {
            winning.push(mv);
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
    let (term, number) = match term {
        Term::Value(value) => (Term::Value(value.centred().1), Some(Game::from(value.centred().0))),
        term => (term.clone(), None),
    };
    let (position, mover) = term.position(player);
    if !position.is_impartial() || position.moves_to(mover, Game::ZERO, meter)?.is_none() {
        return Ok(None);
    }
    let rest = Sum::from_terms(beside.iter().cloned().chain(number.map(Term::Value)));
    let rest = solver.value_of(&rest, meter)?.seen_by(player);
    let (telling, ordinary) = distinguishable_nimbers(vec![rest.shape], meter)?;
    let budget = meter.budget().clone();
    let wins = |nimber: Game| {
        nimber.compare_within(-rest, &budget).map(|order| order.is_some_and(|order| order.is_ge()))
    };
    if wins(Game::nimber(ordinary))? {
        return Ok(None);
    }
    let mut winning = Vec::new();
    for target in telling.into_iter().map(Game::nimber) {
        if wins(target)? {
            let Some(moves) = position.moves_to(mover, target, meter)? else { return Ok(None) };
            let placed = |mv: AnyMove| {
                number.map_or_else(|| mv.clone(), |number| AnyMove::new(*mv.of::<Game>() + number))
            };
            winning.extend(moves.into_iter().map(placed));
        }
    }
    Ok(Some(winning))
}
