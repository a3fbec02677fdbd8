//! Stops, temperature and infinitesimals.

use cgt_games::Player::{Left, Right};
use cgt_games::{Dyadic, Game, Player, Result};

use crate::language::{Call, Function, Value};

pub const FUNCTIONS: &[Function] = &[
    Function {
        usage: "explain(G)",
        about: "each dominated or reversible option that goes on the way to the canonical form",
        example: "explain({0,*|1})",
        run: |call| Ok(Value::printed(call.form(0)?.explain_within(call.budget())?)),
    },
    Function {
        usage: "left_incentives(G)",
        about: "what Left gains by each move of the canonical form",
        example: "left_incentives(^)",
        run: |call| call.list(game(call)?.incentives_within(Left, call.budget())?),
    },
    Function {
        usage: "right_incentives(G)",
        about: "what Right gains by each move of the canonical form",
        example: "right_incentives(^)",
        run: |call| call.list(game(call)?.incentives_within(Right, call.budget())?),
    },
    Function {
        usage: "left_stop(G)",
        about: "the number that best play reaches when Left starts",
        example: "left_stop({4|2||-2})",
        run: |call| stop(call, Left),
    },
    Function {
        usage: "right_stop(G)",
        about: "the number that best play reaches when Right starts",
        example: "right_stop({4|2||-2})",
        run: |call| stop(call, Right),
    },
    Function {
        usage: "confusion(G)",
        about: "the interval of the numbers that are confused with G",
        example: "confusion({*|-1})",
        run: |call| Ok(Value::printed(game(call)?.confusion_interval())),
    },
    Function {
        usage: "mean(G)",
        about: "what one of many copies of G is worth",
        example: "mean({4|2||-2})",
        run: mean,
    },
    Function {
        usage: "temperature(G)",
        about: "how urgent it is to move in G; it is negative for a number",
        example: "temperature({4|2||-2})",
        run: |call| Ok(game(call)?.temperature_within(call.budget())?.into()),
    },
    Function {
        usage: "left_wall(G, t)",
        about: "the Left wall of the thermograph at a height t >= -1",
        example: "left_wall({4|1}, 1)",
        run: |call| wall(call, Left),
    },
    Function {
        usage: "right_wall(G, t)",
        about: "the Right wall of the thermograph at a height t >= -1",
        example: "right_wall({4|1}, 1)",
        run: |call| wall(call, Right),
    },
    Function {
        usage: "cool(G, t)",
        about: "G with a tax on each move, of a number t above -1",
        example: "cool(+-2, 1)",
        run: |call| Ok(game(call)?.cool_within(call.get::<Dyadic>(1)?, call.budget())?.into()),
    },
    Function {
        usage: "freeze(G)",
        about: "G cooled by its own temperature",
        example: "freeze({3|1})",
        run: |call| Ok(game(call)?.freeze_within(call.budget())?.into()),
    },
    Function {
        usage: "heat(G, T)",
        about: "G with a bonus of T for each move; numbers stay as they are",
        example: "heat(^, 1)",
        run: |call| Ok(game(call)?.heat_within(call.get(1)?, call.budget())?.into()),
    },
    Function {
        usage: "overheat(G, S, T)",
        about: "G with n.S for each integer n, and a bonus of T for each other move",
        example: "overheat(1/2, 1*, 1)",
        run: |call| {
            Ok(game(call)?.overheat_within(call.get(1)?, call.get(2)?, call.budget())?.into())
        },
    },
    Function {
        usage: "is_infinitesimal(G)",
        about: "whether G lies between all negative and all positive numbers",
        example: "is_infinitesimal(Tiny(2))",
        run: |call| Ok(game(call)?.is_infinitesimal().into()),
    },
    Function {
        usage: "is_all_small(G)",
        about: "whether in every follower of G both players can move, or neither",
        example: "is_all_small(Tiny(2))",
        run: |call| Ok(game(call)?.is_all_small().into()),
    },
    Function {
        usage: "atomic_weight(G)",
        about: "the number of ups that an infinitesimal is most like",
        example: "atomic_weight({^^*|v*})",
        run: |call| Ok(game(call)?.atomic_weight_within(call.budget())?.into()),
    },
    Function {
        usage: "reduced(G)",
        about: "the simplest game that is infinitesimally close to G",
        example: "reduced({3*|1^})",
        run: |call| Ok(game(call)?.reduced_within(call.budget())?.into()),
    },
    Function {
        usage: "ordinal_sum(G, H)",
        about: "G:H, in which a move in the canonical form of G wipes out H",
        example: "ordinal_sum(*, 1)",
        run: |call| Ok(game(call)?.ordinal_sum_within(call.get(1)?, call.budget())?.into()),
    },
    Function {
        usage: "norton(G, U)",
        about: "Norton's product: G copies of the positive game U",
        example: "norton(1/2, ^)",
        run: |call| Ok(game(call)?.norton_product_within(call.get(1)?, call.budget())?.into()),
    },
    Function {
        usage: "born_by(n)",
        about: "how many values are born by day n <= 3",
        example: "born_by(2)",
        run: |call| Ok(call.read(0, Game::born_by)?.len().into()),
    },
];

fn game(call: &Call<'_>) -> Result<Game> {
    call.get(0)
}

fn stop(call: &Call<'_>, first: Player) -> Result<Value> {
    Ok(match call.unadded(0)? {
        Value::Position(position) => call.solver().stop(&position.sum(), first)?.into(),
        other => call.convert::<Game>(0, &other)?.stop(first).into(),
    })
}

fn mean(call: &Call<'_>) -> Result<Value> {
    Ok(match call.unadded(0)? {
        Value::Position(position) => {
            let regions = call.solver().regions(&position.sum())?;
            regions.iter().map(|region| region.mean().clone()).sum::<Dyadic>().into()
        }
        other => call.convert::<Game>(0, &other)?.mean_within(call.budget())?.into(),
    })
}

fn wall(call: &Call<'_>, player: Player) -> Result<Value> {
    Ok(game(call)?.wall_within(player, call.get::<Dyadic>(1)?, call.budget())?.into())
}
