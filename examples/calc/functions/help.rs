//! The `help` function.

use cgt_games::Result;

use super::SUBJECTS;
use crate::language::{Call, Function, Session, Value};

pub const FUNCTIONS: &[Function] = &[
    Function { usage: "help()", about: "this list", example: "help", run: overview },
    Function {
        usage: "help(function)",
        about: "one function, with an example",
        example: "help(outcome)",
        run: one_function,
    },
];

const NOTATION: &str = "\
Notation
  games      0  -3/4  *2  ^*  v3  ^[2]  {2|1||0}  +-1  Tiny(2)
  operators  G + H  G - H  -G  3.G  ==  !=  <  <=  >  >=  <> (confused with)
  others     [1..4, 9]  \"text\"  true  false  L  R  N  P
  names      g = domineering(4,4)
";

fn overview(_: &Call<'_>) -> Result<Value> {
    let mut text = String::from(NOTATION);
    for &(subject, functions) in SUBJECTS {
        text += &format!("\n{subject}\n");
        let width = functions.iter().map(|function| function.usage.len()).max().unwrap_or(0);
        for Function { usage, about, .. } in functions {
            text += &format!("  {usage:width$}  {about}\n");
        }
    }
    Ok(Value::printed(text))
}

fn one_function(call: &Call<'_>) -> Result<Value> {
    let name = call.name(0).map_or_else(|| call.get(0), |name| Ok(name.to_owned()))?;
    let mut text = String::new();
    for function @ Function { usage, about, example, .. } in Function::named(&name)? {
        text += &format!("{usage}: {about}\n  > {example}\n");
        if !function.writes_a_file() && function.name() != "help" {
            let answer =
                Session::new(1, cgt_games::Solver::builder()).answer(example, call.budget())?;
            text.extend(answer.unwrap_or_default().lines().map(|line| format!("  {line}\n")));
        }
    }
    Ok(Value::printed(text))
}
