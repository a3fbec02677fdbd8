//! Canonical forms, winners and winning moves.

use std::collections::HashSet;

use cgt_games::loopy::LoopyGame;
use cgt_games::{Game, Meter, Player, Result, Sum};

use crate::language::{Call, Function, Position, Value};

pub const FUNCTIONS: &[Function] = &[
    Function {
        usage: "outcome(G)",
        about: "who wins: L, R, N (next), P (previous), or a kind of draw; a position is searched",
        example: "outcome(^ + *)",
        run: outcome,
    },
    Function {
        usage: "compare(G, H)",
        about: "the order of two games: <, >, = or || (confused)",
        example: "compare(^, *)",
        run: compare,
    },
    Function {
        usage: "birthday(G)",
        about: "the height of the canonical form's tree",
        example: "birthday(3/4)",
        run: |call| Ok(call.get::<Game>(0)?.birthday_within(call.budget())?.into()),
    },
    Function {
        usage: "left_options(G)",
        about: "Left's options in the canonical form",
        example: "left_options(^*)",
        run: |call| options(call, Player::Left),
    },
    Function {
        usage: "right_options(G)",
        about: "Right's options in the canonical form",
        example: "right_options(^^)",
        run: |call| options(call, Player::Right),
    },
    Function {
        usage: "is_number(G)",
        about: "whether G is a number",
        example: "is_number({0|1})",
        run: |call| Ok(call.get::<LoopyGame>(0)?.as_short().is_some_and(Game::is_number).into()),
    },
    Function {
        usage: "shared(G)",
        about: "G with each repeated part written once, as @1, @2, ...; it reads back",
        example: "shared(+-8 +- 4 +- 2 +- 1)",
        run: shared,
    },
    Function {
        usage: "winning_moves(positions, player)",
        about: "each winning move in the sum, as [index of the component, its new value]",
        example: "winning_moves([*3, *5], \"L\")",
        run: winning_moves,
    },
    Function {
        usage: "show(position)",
        about: "a position, drawn",
        example: "show({1|0} + *)",
        run: |call| Ok(Value::printed(call.get::<Position>(0)?.drawing(call.budget())?)),
    },
];

fn outcome(call: &Call<'_>) -> Result<Value> {
    let position: Position = call.convert(0, &call.compared()?[0])?;
    if position.is_loopy() {
        return Ok(call
            .loopy_solver()
            .outcome(&call.partly_evaluated(&position, |_| true)?)?
            .into());
    }
    let sum = position.sum();
    match sum.get::<Game>(0) {
        Some(game) if sum.len() == 1 => Ok(game.outcome().into()),
        _ => Ok(call.solver().outcome(&sum)?.into()),
    }
}

fn compare(call: &Call<'_>) -> Result<Value> {
    let sides = call.compared()?;
    let (g, h) = (&sides[0], &sides[1]);
    let order = match Position::pair(g, h) {
        Some([g, h]) => call.solver().compare(&g, &h)?,
        None => {
            call.convert::<LoopyGame>(0, g)?.compare_within(call.convert(1, h)?, call.budget())?
        }
    };
    Ok(order.into())
}

fn options(call: &Call<'_>, player: Player) -> Result<Value> {
    let game: LoopyGame = call.get(0)?;
    match game.as_short() {
        // It knows how many options it has, so that too many are refused at once.
        Some(game) => call.list(game.options(player)),
        None => call.list(game.options(player)?),
    }
}

fn shared(call: &Call<'_>) -> Result<Value> {
    let game: LoopyGame = call.get(0)?;
    Ok(Value::printed(match game.as_short() {
        Some(game) => game.to_shared_string_within(call.budget())?,
        None => game.to_shared_string_avoiding(|word| call.is_named(word), call.budget())?,
    }))
}

fn winning_moves(call: &Call<'_>) -> Result<Value> {
    let (components, player): (Vec<Position>, Player) = (call.get(0)?, call.get(1)?);
    if components.iter().any(Position::is_loopy) {
        return super::loopy::winning_moves(call, &components, player);
    }
    let sum: Sum = components.iter().map(Position::sum).collect();
    let mut solver = call.solver();
    // Moves to the same value print alike, so one of each is enough.
    solver.set_budget(call.budget().clone().moves_per_value(1));
    let (mut moves, mut seen) = (Vec::new(), HashSet::new());
    let mut meter = Meter::new(call.budget(), "moves");
    for play in solver.winning_moves(&sum, player)? {
        meter.advance(1).and_then(|()| meter.check())?;
        let index = play.mv().component();
        let after: Sum = play.after().positions().iter().flat_map(|s| s.component(index)).collect();
        let value = solver.value(&after)?;
        if seen.insert((index, value)) {
            moves.push(vec![Game::from(index), value]);
        }
    }
    call.list(moves)
}
