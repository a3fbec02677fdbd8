//! The genus and the quotients of impartial games in misère play.

use cgt_games::misere::{ImpartialValue, Quotient};
use cgt_games::typeset::Latex;
use cgt_games::{BigUint, Error, Result};

use crate::language::{Call, Function, Position, Value};

/// The last heap that `misere_classes` lists.
const MOST_CLASSES: usize = 10_000_000;

pub const FUNCTIONS: &[Function] = &[
    Function {
        usage: "genus(P)",
        about: "[Grundy value, [misère Grundy values beside 0, 1, 2 … copies of *2]]",
        example: "genus(kayles(5))",
        run: |call| {
            let genus = value(call)?.genus(call.budget())?;
            let superscript: Value = genus.superscript().to_vec().into();
            Ok(vec![genus.grundy_value().into(), superscript].into())
        },
    },
    Function {
        usage: "is_tame(P)",
        about: "whether every follower of the canonical form has the genus of a Nim position",
        example: "is_tame(kayles(5))",
        run: |call| Ok(value(call)?.is_tame(call.budget())?.into()),
    },
    Function {
        usage: "misere_quotient(code, n)",
        about: "[order, size of the P-portion] for the heaps up to n of an octal game",
        example: "misere_quotient(\"0.77\", 12)",
        run: |call| Ok(sizes(&of_heaps(call)?).to_vec().into()),
    },
    Function {
        usage: "misere_quotient(P)",
        about: "the same for the followers of an impartial position",
        example: "misere_quotient(nim(4))",
        run: |call| {
            if let Value::Text(_) = call.get(0)? {
                let cause = "an octal code needs a last heap, as in misere_quotient(\"0.77\", 12)";
                return Err(Error::invalid(cause).with_note("`misere_period` covers all heaps"));
            }
            Ok(sizes(&Quotient::of_value(&value(call)?, call.budget())?).to_vec().into())
        },
    },
    Function {
        usage: "misere_classes(code, n)",
        about: "for each heap up to n, the least heap with the same image in that quotient",
        example: "misere_classes(\"0.77\", 4)",
        run: |call| {
            let last = call.read(1, |last: usize| match last {
                ..=MOST_CLASSES => Ok(last),
                _ => Err(Error::too_large(format_args!("the list may end at heap {MOST_CLASSES}"))),
            })?;
            call.list(of_heaps(call)?.classes().take(last + 1))
        },
    },
    Function {
        usage: "misere_period(code)",
        about: "[preperiod, period, order, size of the P-portion] for all heaps, proved",
        example: "misere_period(\"0.77\")",
        run: |call| {
            let quotient = Quotient::periodic(&call.parse(0)?, call.budget())?;
            let period = quotient.period().map(|period| [period.preperiod(), period.period()]);
            call.list(period.into_iter().flatten().chain(sizes(&quotient)))
        },
    },
    Function {
        usage: "show_quotient(code, n)",
        about: "a presentation, the P-portion, and the image of each heap up to n",
        example: "show_quotient(\"0.77\", 5)",
        run: |call| of_heaps(call).map(Value::printed),
    },
    Function {
        usage: "show_quotient(P)",
        about: "the same for the followers of a position, or for all heaps of an octal code",
        example: "show_quotient(\"0.75\")",
        run: |call| match call.get(0)? {
            Value::Text(_) => {
                Quotient::periodic(&call.parse(0)?, call.budget()).map(Value::printed)
            }
            _ => show_followers(call).map(Value::printed),
        },
    },
    Function {
        usage: "latex_genus(P)",
        about: "the genus as books print it, as text for LaTeX's math mode",
        example: "latex_genus(kayles(5))",
        run: |call| Ok(latex(value(call)?.genus(call.budget())?)),
    },
    Function {
        usage: "latex_quotient(code, n)",
        about: "the presentation and the P-portion for the heaps up to n, likewise",
        example: "latex_quotient(\"0.77\", 2)",
        run: |call| of_heaps(call).map(latex),
    },
    Function {
        usage: "latex_quotient(P)",
        about: "the same for the followers of a position, or for all heaps of an octal code",
        example: "latex_quotient(\"0.75\")",
        run: |call| match call.get(0)? {
            Value::Text(_) => Quotient::periodic(&call.parse(0)?, call.budget()).map(latex),
            _ => Quotient::of_value(&value(call)?, call.budget()).map(latex),
        },
    },
];

fn latex(value: impl Latex) -> Value {
    Value::Text(value.to_latex().into())
}

fn value(call: &Call<'_>) -> Result<ImpartialValue> {
    call.read(0, |position: Position| ImpartialValue::of(&position.sum(), call.budget()))
}

fn of_heaps(call: &Call<'_>) -> Result<Quotient> {
    Quotient::of_octal(&call.parse(0)?, call.get::<BigUint>(1)?, call.budget())
}

fn sizes(quotient: &Quotient) -> [u64; 2] {
    [quotient.order() as u64, quotient.p_portion().len() as u64]
}

/// The quotient, and the follower that each generator stands for.
fn show_followers(call: &Call<'_>) -> Result<String> {
    let value = value(call)?;
    let quotient = Quotient::of_value(&value, call.budget())?;
    let followers = value.followers(call.budget())?;
    let mut text = format!("{quotient}\nthe heaps are the followers, and the position is the last");
    for heap in quotient.generators() {
        let form = followers[heap].tree().to_string_within(call.budget())?;
        text += &format!("\n{} is {form}", quotient.name(quotient.image(heap)?));
    }
    Ok(text)
}
