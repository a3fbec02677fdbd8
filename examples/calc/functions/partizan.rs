//! Partizan games on rows and heaps, and Hackenbush.

use cgt_games::{
    BigUint, Cutcake, Hackenbush, PartizanSubtraction, Result, RollTheLawn, ToadsAndFrogs,
    TopplingDominoes,
};

use crate::language::{Call, Function, Value};

pub const FUNCTIONS: &[Function] = &[
    Function {
        usage: "hackenbush(picture)",
        about: "a stalk in L, R and E (either's), or edges such as \"0-1:L 1-2:E\" on the ground 0",
        example: "hackenbush(\"LRRL\")",
        run: |call| Ok(Value::position(call.parse::<Hackenbush>(0)?)),
    },
    Function {
        usage: "cutcake(rows, cols)",
        about: "Left cuts between columns, Right between rows",
        example: "cutcake(5, 11)",
        run: |call| {
            let cake = Cutcake::new(call.get::<BigUint>(0)?, call.get::<BigUint>(1)?);
            Ok(Value::position(cake))
        },
    },
    Function {
        usage: "toads_and_frogs(strip)",
        about: "Left moves each T rightwards, Right each F leftwards",
        example: "toads_and_frogs(\"TT..FF\")",
        run: |call| Ok(Value::position(call.parse::<ToadsAndFrogs>(0)?)),
    },
    Function {
        usage: "toppling_dominoes(row)",
        about: "Left topples L or E to either side, Right R or E",
        example: "toppling_dominoes(\"LRE\")",
        run: |call| Ok(Value::position(call.parse::<TopplingDominoes>(0)?)),
    },
    Function {
        usage: "partizan_subtraction(left, right, heap)",
        about: "each player takes from the heap a number in their own set",
        example: "partizan_subtraction([1, 2], [2, 3], 5)",
        run: |call| Ok(Value::position(subtraction(call, call.get(2)?)?)),
    },
    Function {
        usage: "partizan_outcome_period(left, right)",
        about: "the proved [preperiod, period] of the outcomes of partizan subtraction",
        example: "partizan_outcome_period([1, 2], [2, 3])",
        run: |call| {
            let period = subtraction(call, BigUint::ZERO)?.outcome_period(call.budget())?;
            call.list([period.preperiod(), period.period()])
        },
    },
    Function {
        usage: "roll_the_lawn(left, right)",
        about: "the bumps on each side of the roller; Left rolls leftwards",
        example: "roll_the_lawn([5], [1, 2])",
        run: |call| {
            let lawn = RollTheLawn::new(call.get::<Vec<BigUint>>(0)?, call.get::<Vec<BigUint>>(1)?);
            Ok(Value::position(lawn))
        },
    },
];

fn subtraction(call: &Call<'_>, heap: BigUint) -> Result<PartizanSubtraction> {
    PartizanSubtraction::new(call.get::<Vec<BigUint>>(0)?, call.get::<Vec<BigUint>>(1)?, heap)
}
