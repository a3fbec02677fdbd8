//! Break codes and coin turning.

use cgt_games::coins::{CoinRow, Tartan, TurningGame};
use cgt_games::heap::{BreakGame, BreakHeap};
use cgt_games::{BigUint, Partizan, Sum};

use crate::language::{Function, Value};

pub const FUNCTIONS: &[Function] = &[
    Function {
        usage: "take_break(code, n)",
        about: "one heap of a break code: hexadecimal, with ! for unequal heaps and [] to repeat",
        example: "take_break(\"0.3F\", 20)",
        run: |call| {
            let heap = BreakHeap::new(call.parse(0)?, call.get::<BigUint>(1)?);
            Ok(Value::position(Partizan(heap)))
        },
    },
    Function {
        usage: "take_break_values(code, count)",
        about: "the first Grundy values of a break code; 4.[3] is Lasker's Nim",
        example: "take_break_values(\"4.[3]\", 9)",
        run: |call| call.list(call.parse::<BreakGame>(0)?.values(call.get(1)?, call.budget())?),
    },
    Function {
        usage: "take_break_period(code)",
        about: "their least [preperiod, period, saltus], proved",
        example: "take_break_period(\"0.89\")",
        run: |call| {
            let period = call.parse::<BreakGame>(0)?.period(call.budget())?;
            Ok(vec![period.preperiod(), period.period(), period.saltus()].into())
        },
    },
    Function {
        usage: "turning(code, coins)",
        about: "a row of coins: turn some, the last from heads to tails; 1-3 is Mock Turtles",
        example: "turning(\"1-3\", \"HTTH\")",
        run: |call| {
            let game = call.parse(0)?;
            let row =
                call.read(1, |coins: String| CoinRow::from_text(&game, &coins, call.budget()));
            Ok(Value::position(Partizan(row?)))
        },
    },
    Function {
        usage: "turning_values(code, count)",
        about: "the Grundy values of a lone head in places 1 to count; 1+C is Ruler",
        example: "turning_values(\"1+C\", 8)",
        run: |call| {
            let values = call.parse::<TurningGame>(0)?.values(call.get(1)?, call.budget())?;
            call.list(values.into_iter().map(BigUint::from))
        },
    },
    Function {
        usage: "tartan(rows, cols, coins)",
        about: "a grid of coins: turn those at a set of rows by a set of columns, under two codes",
        example: "tartan(\"1-2\", \"1-2\", \"HT|TH\")",
        run: |call| {
            let (rows, cols) = (call.parse(0)?, call.parse(1)?);
            let grid = |coins: String| Tartan::from_text(&rows, &cols, &coins, call.budget());
            Ok(Value::position(Partizan(call.read(2, grid)?)))
        },
    },
];

/// The call that makes the one position in `part`, if it is of this subject.
pub fn call_of(part: &Sum) -> Option<String> {
    if let Some(Partizan(heap)) = part.get::<Partizan<BreakHeap>>(0) {
        return Some(format!("take_break(\"{}\", {})", heap.game(), heap.size()));
    }
    let row = part.get(0).map(|row: &Partizan<CoinRow>| ("turning", row.to_string()));
    let grid = || part.get(0).map(|grid: &Partizan<Tartan>| ("tartan", grid.to_string()));
    row.or_else(grid).map(|(name, text)| format!("{name}(\"{}\")", text.replace(", ", "\", \"")))
}
