//! Ordinals, transfinite games and games of a fixed length.

use cgt_games::fixed_length::solve_within;
use cgt_games::{
    BigUint, Error, Fifteen, FormulaGame, Meter, Ordinal, OrdinalNim, PrimeNim, RefillNim,
    ResetNim, Result, TransfiniteRuleset,
};

use crate::language::{Call, Function, Value};

pub const FUNCTIONS: &[Function] = &[
    Function {
        usage: "ordinal(a)",
        about: "the Cantor normal form of an ordinal, typed as text or as a whole number",
        example: "ordinal(\"1 + w + w\")",
        run: |call| call.get(0).map(ordinal),
    },
    Function {
        usage: "ordinal_add(a, b)",
        about: "the ordinal sum",
        example: "ordinal_add(\"w + 1\", \"w\")",
        run: |call| Ok(ordinal(call.get::<Ordinal>(0)? + call.get::<Ordinal>(1)?)),
    },
    Function {
        usage: "ordinal_mul(a, b)",
        about: "the ordinal product: b copies of a",
        example: "ordinal_mul(\"w + 1\", 2)",
        run: |call| {
            call.get::<Ordinal>(0)?.product_within(&call.get(1)?, call.budget()).map(ordinal)
        },
    },
    Function {
        usage: "ordinal_pow(a, b)",
        about: "the ordinal power",
        example: "ordinal_pow(\"w + 1\", 3)",
        run: |call| call.get::<Ordinal>(0)?.pow_within(&call.get(1)?, call.budget()).map(ordinal),
    },
    Function {
        usage: "ordinal_compare(a, b)",
        about: "the order of two ordinals",
        example: "ordinal_compare(\"w + 1\", \"1 + w\")",
        run: |call| Ok(call.get::<Ordinal>(0)?.partial_cmp(&call.get(1)?).into()),
    },
    Function {
        usage: "nim_sum(a...)",
        about: "the nim sum of whole numbers or ordinals",
        example: "nim_sum(\"w*3 + 1\", \"w\", 3)",
        run: |call| Ok(ordinal(Ordinal::nim_sum_of(&call.all()?))),
    },
    Function {
        usage: "nim_product(a, b)",
        about: "the product in the field of nimbers, of whole numbers or ordinals below w^(w^w)",
        example: "nim_product(4, 9)",
        run: |call| call.get::<Ordinal>(0)?.nim_product(&call.get(1)?, call.budget()).map(ordinal),
    },
    Function {
        usage: "nim_power(a, n)",
        about: "the product of n copies in that field",
        example: "nim_power(\"w\", 3)",
        run: |call| {
            call.get::<Ordinal>(0)?.nim_power(call.get::<BigUint>(1)?, call.budget()).map(ordinal)
        },
    },
    Function {
        usage: "nim_inverse(a)",
        about: "the inverse in that field",
        example: "nim_inverse(4)",
        run: |call| call.get::<Ordinal>(0)?.nim_inverse(call.budget()).map(ordinal),
    },
    Function {
        usage: "nim_sqrt(a)",
        about: "the square root in that field",
        example: "nim_sqrt(6)",
        run: |call| call.get::<Ordinal>(0)?.nim_sqrt(call.budget()).map(ordinal),
    },
    Function {
        usage: "ordinal_nim_moves(heap...)",
        about: "every winning move in Nim on ordinal heaps, as [index, new heap]",
        example: "ordinal_nim_moves(\"w*2\", \"w + 1\")",
        run: ordinal_nim_moves,
    },
    Function {
        usage: "reset_nim(heap...)",
        about: "the Grundy value: take from a heap, then set those to its right to anything",
        example: "reset_nim(3, 2, 1)",
        run: |call| ResetNim::new(call.all::<BigUint>()?).grundy_value().map(ordinal),
    },
    Function {
        usage: "refill_nim(heap...)",
        about: "the Grundy value: take from a heap, then add anything to those to its right",
        example: "refill_nim(1, 3, 1)",
        run: |call| RefillNim::new(call.all::<BigUint>()?).grundy_value().map(ordinal),
    },
    Function {
        usage: "prime_nim(heap)",
        about: "the Grundy value of Reset Nim on the exponents of the heap's primes",
        example: "prime_nim(30)",
        run: |call| {
            let heap = call.read(0, |n: BigUint| PrimeNim::new_within(n, call.budget()))?;
            heap.grundy_value().map(ordinal)
        },
    },
    Function {
        usage: "formula_game(n, clauses)",
        about: "whether the first player, who sets the odd variables, can force every clause",
        example: "formula_game(3, [[2, -3], [-2, 3]])",
        run: |call| {
            let variables = call.get(0)?;
            let game =
                call.read(1, |clauses: Vec<Vec<i64>>| FormulaGame::new(variables, clauses))?;
            Ok(game.first_player_wins_within(call.budget())?.into())
        },
    },
    Function {
        usage: "fifteen(moves)",
        about: "who wins the game of fifteen after these moves: first, second or draw",
        example: "fifteen([5, 1])",
        run: |call| call.read(0, |moves| fifteen(moves, call)),
    },
];

/// A finite ordinal becomes a whole number, which every other function takes too.
fn ordinal(ordinal: Ordinal) -> Value {
    ordinal.as_finite().cloned().map_or_else(|| ordinal.into(), Value::from)
}

fn ordinal_nim_moves(call: &Call<'_>) -> Result<Value> {
    let nim = OrdinalNim::new(call.all::<Ordinal>()?);
    let mut meter = Meter::new(call.budget(), "moves");
    let entry = |(index, heap): (usize, Ordinal)| {
        meter.advance(1)?;
        meter.check().map(|()| vec![index.into(), ordinal(heap)])
    };
    Ok(nim.winning_moves().map(entry).collect::<Result<Vec<_>>>()?.into())
}

fn fifteen(moves: Vec<i64>, call: &Call<'_>) -> Result<Value> {
    let number = |&n: &i64| {
        let number = u8::try_from(n).ok().filter(|number| (1..=9).contains(number));
        number
            .ok_or_else(|| Error::invalid(format_args!("expected a number from 1 to 9, found {n}")))
    };
    let opening = moves.iter().map(number).collect::<Result<Vec<u8>>>()?;
    solve_within(&Fifteen, &opening, call.budget()).map(Value::printed)
}
