//! Loopy games: sides, degrees, Smith values, advice, and the loopy rulesets.

use std::collections::HashSet;

use cgt_games::loopy::{BackslidingToadsAndFrogs, Digraph, FoxAndGeese, LoopyGame};
use cgt_games::picture::PositionGraph;
use cgt_games::{Draw, Error, Meter, Parts, Player, Result, Ruleset, Solver, Sum};

use super::figures::{Format, write_picture};
use crate::language::{Call, Function, Position, Value};

pub const FUNCTIONS: &[Function] = &[
    Function {
        usage: "onside(G)",
        about: "the stopper that G equals if Left wins endless play",
        example: "onside(tis)",
        run: |call| Ok(game(call)?.onside()?.into()),
    },
    Function {
        usage: "offside(G)",
        about: "the stopper that G equals if Right wins endless play",
        example: "offside(over + under)",
        run: |call| Ok(game(call)?.offside()?.into()),
    },
    Function {
        usage: "upsum(G, H)",
        about: "the onside of G + H",
        example: "upsum(on, off)",
        run: |call| Ok(game(call)?.upsum(call.get(1)?, call.budget())?.into()),
    },
    Function {
        usage: "downsum(G, H)",
        about: "the offside of G + H",
        example: "downsum(upon, ^<on>)",
        run: |call| Ok(game(call)?.downsum(call.get(1)?, call.budget())?.into()),
    },
    Function {
        usage: "is_stopper(G)",
        about: "whether G equals a game with no endless alternating play",
        example: "is_stopper({0|pass})",
        run: |call| Ok(game(call)?.is_stopper(call.budget())?.into()),
    },
    Function {
        usage: "degree(G)",
        about: "how loopy a stopper is: upsum(G, -G)",
        example: "degree(upon)",
        run: |call| Ok(game(call)?.degree(call.budget())?.into()),
    },
    Function {
        usage: "follower_count(G)",
        about: "the number of positions in the canonical form of a stopper",
        example: "follower_count(a{0||||0|||a|*||*})",
        run: |call| Ok(game(call)?.follower_count(call.budget())?.into()),
    },
    Function {
        usage: "smith_value(P)",
        about: "n if an impartial P equals *n; or else each n for which P + *n is a first-player win",
        example: "smith_value(digraph(\"0>0 0>1\", 0) + nim(2))",
        run: smith_value,
    },
    Function {
        usage: "position_graph(P, file)",
        about: "draws each follower once, with arrows for moves, to a .svg, .tex or .dot file",
        example: "position_graph(backsliding_toads_and_frogs(\"T..F\"), \"graph.svg\")",
        run: position_graph,
    },
    Function {
        usage: "digraph(arrows, vertex)",
        about: "a token moves along an arrow: 0>1:L is Left's, 0>1:R Right's, and 0>1 either's",
        example: "digraph(\"0>1 1>0:L 1>2:R\", 0)",
        run: |call| Ok(Value::position(unqualified::<Digraph>(call)?.with_token(call.get(1)?))),
    },
    Function {
        usage: "fox_and_geese(board)",
        about: "Left's geese x step diagonally down; Right's fox o steps diagonally any way",
        example: "fox_and_geese(\".x.x|....|....|o...\")",
        run: |call| Ok(Value::position(call.parse::<FoxAndGeese>(0)?)),
    },
    Function {
        usage: "fox_and_geese(board, reach)",
        about: "the same with a fox that may slide up to this many squares",
        example: "fox_and_geese(\".x.x|....|....|o...\", 2)",
        run: |call| {
            let board: FoxAndGeese = unqualified(call)?;
            call.read(1, |reach| board.with_reach(reach)).map(Value::position)
        },
    },
    Function {
        usage: "backsliding_toads_and_frogs(strip)",
        about: "Toads and Frogs in which a piece may also step backwards",
        example: "backsliding_toads_and_frogs(\"TTT..FFF\")",
        run: |call| Ok(Value::position(call.parse::<BackslidingToadsAndFrogs>(0)?)),
    },
];

/// Whether the one position in `part` is for the loopy solver.
pub fn is_loopy(part: &Sum) -> bool {
    part.get::<LoopyGame>(0).is_some()
        || part.get::<Digraph>(0).is_some()
        || part.get::<FoxAndGeese>(0).is_some()
        || part.get::<BackslidingToadsAndFrogs>(0).is_some()
}

/// The call that makes a position of a loopy ruleset. What follows `;` in its text is an argument.
pub fn call_of(part: &Sum) -> Option<String> {
    let call = |name: &str, text: String| match text.split_once("; ") {
        Some((text, number)) => format!("{name}(\"{text}\", {number})"),
        None => format!("{name}(\"{text}\")"),
    };
    let strip = |p: &BackslidingToadsAndFrogs| call("backsliding_toads_and_frogs", p.to_string());
    (part.get(0).map(strip))
        .or_else(|| part.get(0).map(|p: &Digraph| call("digraph", p.to_string())))
        .or_else(|| part.get(0).map(|p: &FoxAndGeese| call("fox_and_geese", p.to_string())))
}

fn game(call: &Call<'_>) -> Result<LoopyGame> {
    call.get(0)
}

/// The first argument, parsed. The second takes the place of a number after `;`.
fn unqualified<P: std::str::FromStr<Err = Error>>(call: &Call<'_>) -> Result<P> {
    call.read(0, |text: String| match text.contains(';') {
        true => Err(Error::invalid("expected no `;`, as the second argument gives that number")),
        false => text.parse(),
    })
}

fn smith_value(call: &Call<'_>) -> Result<Value> {
    // A partizan position stays, to be refused even if its value is a nimber.
    let sum = call.partly_evaluated(&call.get(0)?, Sum::is_impartial)?;
    let value = call.loopy_solver().smith_value(&sum)?;
    match value.as_finite() {
        Some(n) => Ok(n.clone().into()),
        None => call.list(value.as_infinite().into_iter().flatten().cloned()),
    }
}

const GRAPH_FORMATS: &[Format<PositionGraph>] =
    &[("svg", Draw::to_svg), ("tex", Draw::to_tikz), ("dot", PositionGraph::to_dot)];

fn position_graph(call: &Call<'_>) -> Result<Value> {
    let label = |node: &Sum| match node.get::<Digraph>(0) {
        Some(graph) => graph.token().to_string(),
        None => format!("{node:.24}"),
    };
    write_picture(call, GRAPH_FORMATS, || match call.get(0)? {
        Value::Position(position) => Ok(PositionGraph::new(&position.sum(), label)),
        value => call.convert(0, &value).map(PositionGraph::of_value),
    })
}

/// `winning_moves` of components among which one is loopy. Each option is solved apart, as the graph
/// of the whole sum may be far too large.
pub fn winning_moves(call: &Call<'_>, components: &[Position], player: Player) -> Result<Value> {
    let sums = components.iter().map(|component| call.partly_evaluated(component, |_| true));
    let (sums, mut solver) = (sums.collect::<Result<Vec<Sum>>>()?, call.loopy_solver());
    let (mut moves, mut meter) = (Vec::new(), Meter::new(call.budget(), "moves"));
    for (index, component) in components.iter().map(Position::sum).enumerate() {
        if component.moves(player).nth(Solver::MAX_RANKED_MOVES).is_some() {
            let most = Solver::MAX_RANKED_MOVES;
            let cause = format!("beside a loopy game, a component may have at most {most} moves");
            return Err(Error::too_large(cause));
        }
        let rest: Sum = sums[..index].iter().chain(&sums[index + 1..]).cloned().collect();
        let mut seen = HashSet::new();
        for mv in component.moves(player) {
            meter.advance(1).and_then(|()| meter.check())?;
            let mut parts = Parts::new();
            component.play(player, &mv, &mut parts);
            let after = call.solver().with_short_parts_evaluated(&parts.into_sum())?;
            let outcome = solver.outcome(&rest.clone().with(after.clone()))?;
            if outcome.winner(player.opponent()) == Some(player) {
                let value = solver.value(&after)?;
                moves.extend(seen.insert(value).then(|| vec![index.into(), Value::from(value)]));
            }
        }
    }
    call.list(moves)
}
