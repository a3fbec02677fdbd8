//! Pictures, and text for other programs.

use std::path::Path;

use cgt_games::loopy::LoopyGame;
use cgt_games::misere::GameTree;
use cgt_games::picture::{NodeLabel, Plot, Tree, TreeBuilder};
use cgt_games::typeset::{Latex, notation_to_latex};
use cgt_games::{Draw, Error, ErrorKind, Game, Ordinal, Result, Sum, with_stack};

use crate::language::{Call, Function, Position, Value};

pub const FUNCTIONS: &[Function] = &[
    Function {
        usage: "latex(G)",
        about: "a value of any kind, a misère form or a list, as text for LaTeX's math mode",
        example: "latex({1/2|v*})",
        run: |call| Ok(Value::Text(latex(call, &call.get(0)?)?.into())),
    },
    Function {
        usage: "cgsuite(G)",
        about: "the canonical form with each sum written out, as input for CGSuite",
        example: "cgsuite({1*2|0})",
        run: |call| Ok(Value::printed(call.get::<Game>(0)?.to_cgsuite(call.budget())?)),
    },
    Function {
        usage: "draw(P, file)",
        about: "draws a position, to a .svg file or as TikZ to a .tex file",
        example: "draw(domineering(\"..#|...\"), \"board.svg\")",
        run: |call| {
            let formats: [Format<Sum>; 2] = [("svg", Sum::to_svg), ("tex", Sum::to_tikz)];
            write_picture(call, &formats, || Ok(call.get::<Position>(0)?.sum()))
        },
    },
    Function {
        usage: "plot(G..., file)",
        about: "draws thermographs on one pair of axes, to a .svg file or as TikZ to a .tex file",
        example: "plot({4|1}, {3|2||-1}, \"thermographs.svg\")",
        run: plot,
    },
    Function {
        usage: "tree(G, file)",
        about: "draws the top of the game tree with its outcomes, to a .svg, .tex or .dot file",
        example: "tree({0,*|1}, \"tree.svg\")",
        run: |call| tree(call, Tree::builder(), NodeLabel::Outcome),
    },
    Function {
        usage: "position_tree(P, file)",
        about: "the same with each position and its value",
        example: "position_tree(domineering(2,2), \"tree.svg\")",
        run: |call| tree(call, Tree::builder().positions(true), NodeLabel::Value),
    },
];

fn latex(call: &Call<'_>, value: &Value) -> Result<String> {
    let budget = call.budget();
    Ok(match value {
        Value::Ordinal(ordinal) => ordinal.to_latex(),
        Value::Outcome(outcome) => outcome.to_latex(),
        Value::Drawn(outcome) => outcome.to_latex(),
        Value::Integer(n) => n.get().to_latex(),
        Value::List(list) => {
            let items = list.0.iter().map(|item| with_stack(|| latex(call, item)));
            format!("[{}]", items.collect::<Result<Vec<_>>>()?.join(", "))
        }
        Value::Printed(_) => {
            let error = Error::invalid("expected a value, found a result that can only be printed");
            return Err(error.with_note("a quotient has `latex_quotient`"));
        }
        // What `misere_form` gives.
        Value::Text(text) if text.trim_start().starts_with(['{', '*', '-', '@']) => {
            notation_to_latex(&GameTree::parse_within(text, budget)?.to_string_within(budget)?)
        }
        Value::Text(_) => call.convert::<Ordinal>(0, value)?.to_latex(),
        _ => notation_to_latex(&call.convert::<LoopyGame>(0, value)?.to_string_within(budget)?),
    })
}

fn plot(call: &Call<'_>) -> Result<Value> {
    write_picture(call, &[("svg", Plot::to_svg), ("tex", Plot::to_tikz)], || {
        if call.count() == 1 {
            return Err(Error::invalid("expected at least one game before the name of the file"));
        }
        (0..call.count() - 1).try_fold(Plot::new(), |plot, index| {
            let g: Game = call.get(index)?;
            match call.name(index) {
                Some(name) => Ok(plot.with(name, g.thermograph_within(call.budget())?)),
                None => plot.with_game(g, call.budget()),
            }
        })
    })
}

fn tree(call: &Call<'_>, builder: TreeBuilder, label: NodeLabel) -> Result<Value> {
    write_picture(call, TREE_FORMATS, || {
        // A position is expanded only as deep as it is drawn.
        let (root, is_loopy) = match call.get(0)? {
            Value::Position(position) => (position.sum(), position.is_loopy()),
            Value::Loopy(game) => (Sum::of(*game), true),
            _ => (Sum::of(call.form(0)?), false),
        };
        let mut solver = call.loopy_solver();
        match (is_loopy, label) {
            (false, _) => builder.label(label).build(&root, &mut call.solver()),
            (true, NodeLabel::Value) => builder.build_labelled(&root, |node| solver.value(node)),
            (true, _) => builder.build_labelled(&root, |node| solver.outcome(node)),
        }
    })
}

/// A file extension, and the function that writes a picture in that format.
pub type Format<P> = (&'static str, fn(&P) -> String);

pub const TREE_FORMATS: &[Format<Tree>] =
    &[("svg", Tree::to_svg), ("tex", Tree::to_tikz), ("dot", Tree::to_dot)];

/// Writes a picture to the file that the last argument names. The name is checked first.
pub fn write_picture<P>(
    call: &Call<'_>,
    formats: &[Format<P>],
    make: impl FnOnce() -> Result<P>,
) -> Result<Value> {
    let (file, write) = call.read(call.count() - 1, |file: String| {
        let ending = Path::new(&file).extension().unwrap_or_default();
        match formats.iter().find(|(known, _)| ending.eq_ignore_ascii_case(known)) {
            Some(&(_, write)) => Ok((file, write)),
            None => {
                let known: Vec<&str> = formats.iter().map(|format| format.0).collect();
                let known = known.join(" or .");
                Err(Error::invalid(format_args!("expected a file name that ends in .{known}")))
            }
        }
    })?;
    std::fs::write(&file, write(&make()?))
        .map_err(|cause| Error::new(ErrorKind::Io, format_args!("cannot write {file}: {cause}")))?;
    Ok(Value::printed(format_args!("wrote {file}")))
}
