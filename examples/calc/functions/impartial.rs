//! Impartial games and their sequences.

use cgt_games::heap::BreakHeap;
use cgt_games::{
    BigUint, CutthroatStars, Error, Kayles, Nim, OctalGame, OctalHeap, Partizan, Period,
    PeriodicSet, Result, Sequence, SubtractionHeap, SubtractionSet, Sum, Wythoff, mex, ward,
};

use crate::language::{Call, Function, Value};

/// The search for the period of an infinite set stops at this many heaps, about half a gigabyte.
const MOST_HEAPS: usize = 1 << 26;
/// For a heap larger than this, `best_moves` shows only the first few moves to each value.
const FULLY_LISTED: u32 = 10_000;
const FEW_MOVES: usize = 20;

pub const FUNCTIONS: &[Function] = &[
    Function {
        usage: "nim(heap...)",
        about: "Nim: take any number of tokens from one heap",
        example: "nim(3, 5, 7)",
        run: |call| Ok(Value::position(Partizan(Nim::new(call.all::<BigUint>()?)))),
    },
    Function {
        usage: "wythoff(a, b)",
        about: "Wythoff's game: take from one heap, or the same from both",
        example: "wythoff(6, 9)",
        run: |call| {
            let position = Wythoff::new(call.get::<BigUint>(0)?, call.get::<BigUint>(1)?);
            Ok(Value::position(Partizan(position)))
        },
    },
    Function {
        usage: "kayles(n)",
        about: "Kayles: knock down one pin of a row, or two that stand together",
        example: "kayles(11)",
        run: |call| Ok(Value::position(Partizan(Kayles::new(call.get::<BigUint>(0)?)))),
    },
    Function {
        usage: "grundys_game(n)",
        about: "Grundy's game: split a heap into two of different sizes",
        example: "grundys_game(13)",
        run: |call| {
            let heap = OctalHeap::new(OctalGame::grundys_game(), call.get::<BigUint>(0)?);
            Ok(Value::position(Partizan(heap)))
        },
    },
    Function {
        usage: "octal(code, n)",
        about: "one heap of an octal game; 0.137 is Dawson's chess",
        example: "octal(\"0.137\", 10)",
        run: |call| {
            let heap = OctalHeap::new(call.parse(0)?, call.get::<BigUint>(1)?);
            Ok(Value::position(Partizan(heap)))
        },
    },
    Function {
        usage: "subtraction(S, n)",
        about: "one heap, from which a move takes a number of tokens in S",
        example: "subtraction([2, 4, 7], 1000000)",
        run: |call| {
            let size: BigUint = call.get(1)?;
            let heap = SubtractionHeap::new(set_up_to(call, 0, Some(&size))?, size);
            Ok(Value::position(Partizan(heap)))
        },
    },
    Function {
        usage: "cutthroat_stars(edges...)",
        about: "Cutthroat Stars: remove a star, or one of its edges",
        example: "cutthroat_stars(3, 4, 4)",
        run: |call| {
            let stars = CutthroatStars::new(call.all::<BigUint>()?);
            Ok(Value::position(Partizan(stars)))
        },
    },
    Function {
        usage: "mex(values)",
        about: "the least whole number that is not in a list",
        example: "mex([0, 1, 3])",
        run: |call| {
            Ok(mex(call.get::<Vec<BigUint>>(0)?.iter().filter_map(|n| n.try_into().ok())).into())
        },
    },
    Function {
        usage: "subtraction_values(S, count)",
        about: "the first Grundy values of a subtraction game",
        example: "subtraction_values([2, 4, 7], 14)",
        run: |call| {
            let count: usize = call.get(1)?;
            call.list(set_up_to(call, 0, Some(&count.into()))?.values(count, call.budget())?)
        },
    },
    Function {
        usage: "subtraction_period(S)",
        about: "their least [preperiod, period], proved",
        example: "subtraction_period([2, 4, 7])",
        run: |call| set(call, 0)?.period(call.budget()).map(period),
    },
    Function {
        usage: "outcome_period(S)",
        about: "the same for who wins alone",
        example: "outcome_period([4, 6, 11, 14])",
        run: |call| set(call, 0)?.outcome_period(call.budget()).map(period),
    },
    Function {
        usage: "mory(S, count)",
        about: "the mory sequence: add the period to S as a move, and repeat",
        example: "mory([2, 13], 5)",
        run: mory,
    },
    Function {
        usage: "ward(Z)",
        about: "over all x < y < z <= Z: [sets, exceptions to Ward's conjecture, sum of periods]",
        example: "ward(20)",
        run: |call| {
            let bound = call.get(0)?;
            let tally = ward(bound, call.threads(), call.budget())?;
            Ok(vec![tally.sets.into(), tally.exceptions.into(), tally.period_sum].into())
        },
    },
    Function {
        usage: "periodic_set_values(F, starts, step, count)",
        about: "the first Grundy values of the moves F, and the starts plus any multiple of step",
        example: "periodic_set_values([1, 4], [6, 7], 4, 14)",
        run: |call| call.list(periodic_set(call)?.values(call.get(3)?, call.budget())?),
    },
    Function {
        usage: "periodic_set_period(F, starts, step)",
        about: "their least [preperiod, period, increments], proved",
        example: "periodic_set_period([1, 3, 4], [6], 4)",
        run: |call| {
            let sequence =
                periodic_set(call)?.behaviour(MOST_HEAPS, call.budget())?.into_proved()?;
            let increments = call.list(sequence.increments())?;
            Ok(vec![sequence.head().len().into(), sequence.cycle().len().into(), increments].into())
        },
    },
    Function {
        usage: "octal_values(code, count)",
        about: "the first Grundy values of an octal game",
        example: "octal_values(\"0.77\", 12)",
        run: |call| call.list(call.parse::<OctalGame>(0)?.values(call.get(1)?, call.budget())?),
    },
    Function {
        usage: "octal_period(code)",
        about: "their least [preperiod, period], proved",
        example: "octal_period(\"0.77\")",
        run: |call| call.parse::<OctalGame>(0)?.period(call.budget()).map(period),
    },
];

fn set(call: &Call<'_>, index: usize) -> Result<SubtractionSet> {
    set_up_to(call, index, None)
}

/// A set for heaps up to `largest`. Moves larger than that may exceed 64 bits, and are dropped.
fn set_up_to(call: &Call<'_>, index: usize, largest: Option<&BigUint>) -> Result<SubtractionSet> {
    call.read(index, |moves: Vec<BigUint>| {
        let matters =
            |mv: &&BigUint| mv.bits() <= 64 || largest.is_none_or(|largest| *mv <= largest);
        let moves: Result<Vec<u64>, _> = moves.iter().filter(matters).map(u64::try_from).collect();
        SubtractionSet::new(moves.map_err(|_| Error::too_large("a move must be below 2^64"))?)
    })
}

fn periodic_set(call: &Call<'_>) -> Result<PeriodicSet> {
    let (finite, starts) = (set(call, 0)?, set(call, 1)?);
    call.read(2, |step| PeriodicSet::new(finite, starts, step))
}

fn period(period: Period) -> Value {
    vec![period.preperiod(), period.period()].into()
}

/// How many moves to each value `best_moves` shows in `part`, if not all.
pub fn moves_shown(part: &Sum) -> Option<usize> {
    let octal = part.get(0).map(|heap: &Partizan<OctalHeap>| heap.0.size());
    let broken = part.get(0).map(|heap: &Partizan<BreakHeap>| heap.0.size());
    let size = octal.or(broken).or(part.get(0).map(|row: &Partizan<Kayles>| row.0.size()))?;
    (*size > FULLY_LISTED.into()).then_some(FEW_MOVES)
}

fn mory(call: &Call<'_>) -> Result<Value> {
    let (set, count) = (set(call, 0)?, call.get(1)?);
    if count > SubtractionSet::MAX_MOVES {
        let most = SubtractionSet::MAX_MOVES;
        return Err(Error::too_large(format_args!(
            "each term is a move, and a set may have at most {most}"
        )));
    }
    let mut mory = set.mory(call.budget());
    let error = mory.by_ref().take(count).find_map(Result::err);
    let terms = mory.terms().iter().copied();
    match error {
        None => call.list(terms),
        Some(error) => {
            Err(error
                .with_note(format_args!("found so far: [{:.100}]", Sequence::from_iter(terms))))
        }
    }
}
