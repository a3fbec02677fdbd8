//! Misère play: who wins, and canonical forms in a universe.

use std::cmp::Ordering;

use cgt_games::misere::{GameTree, ImpartialValue, MisereSolver, PartizanValue, Universe};
use cgt_games::picture::Tree;
use cgt_games::text::Cursor;
use cgt_games::{Error, Meter, NameMoves, Player, Result, Sum};

use super::figures::{TREE_FORMATS, write_picture};
use crate::language::{Call, Function, Position, Value};

/// Where a huge heap has more winning moves than this, `misere_best_moves` shows only the first.
const FEW_MOVES: usize = 20;

pub const FUNCTIONS: &[Function] = &[
    Function {
        usage: "form(text)",
        about: "a position with exactly this game tree; {a,b} gives both players a and b",
        example: "outcome(form(\"{0,*|1}\"))",
        run: |call| {
            let tree = call.read(0, |text: String| GameTree::parse_within(&text, call.budget()))?;
            Ok(Value::position(tree))
        },
    },
    Function {
        usage: "misere_outcome(P)",
        about: "who wins if the player who cannot move wins: L, R, N or P",
        example: "misere_outcome(nim(1, 1, 1))",
        run: |call| Ok(solver(call).outcome(&position(call, 0)?)?.into()),
    },
    Function {
        usage: "misere_winning_parts(components, player)",
        about: "the indices of the components in which the player has a winning move",
        example: "misere_winning_parts([nim(1), nim(2), nim(2)], \"L\")",
        run: |call| {
            let sum: Sum = call.get::<Vec<Position>>(0)?.iter().map(Position::sum).collect();
            call.list(solver(call).winning_components(&sum, call.get(1)?)?)
        },
    },
    Function {
        usage: "misere_best_moves(components, player)",
        about: "each winning move in words, with what it leaves; of a long heap, the first 20",
        example: "misere_best_moves([nim(1, 1), nim(5)], \"L\")",
        run: best_moves,
    },
    Function {
        usage: "misere_compare(P, Q, universe)",
        about: "the order beside \"impartial\", \"dicot\", \"dead-ending\" or \"all\" games",
        example: "misere_compare(form(\"*+*\"), form(\"0\"), \"dicot\")",
        run: |call| {
            Ok(Value::from(match universe(call)? {
                None => (impartial(call, 0)? == impartial(call, 1)?).then_some(Ordering::Equal),
                Some(u) => partizan(call, 0, u)?.compare(&partizan(call, 1, u)?, call.budget())?,
            }))
        },
    },
    Function {
        usage: "misere_witness(P, Q, universe)",
        about: "a game of the universe beside which P and Q have different outcomes",
        example: "misere_witness(form(\"*+*\"), form(\"0\"), \"all\")",
        run: witness,
    },
    Function {
        usage: "misere_form(P, universe)",
        about: "the canonical form, as text for `form`",
        example: "misere_form(domineering(2, 3), \"dead-ending\")",
        run: |call| Ok(Value::Text(canonical(call)?.to_string_within(call.budget())?.into())),
    },
    Function {
        usage: "misere_size(P, universe)",
        about: "the [birthday, followers] of the canonical form",
        example: "misere_size(kayles(10), \"impartial\")",
        run: |call| {
            let form = canonical(call)?;
            call.list([form.birthday(), form.followers(call.budget())?.len()])
        },
    },
    Function {
        usage: "misere_born_by(day, universe)",
        about: "how many values the games born by that day have",
        example: "misere_born_by(2, \"dead-ending\")",
        run: |call| {
            Ok(match universe(call)? {
                None => ImpartialValue::count_born_by(call.get(0)?)?.into(),
                Some(u) => PartizanValue::born_by(call.get(0)?, u, call.budget())?.len().into(),
            })
        },
    },
    Function {
        usage: "misere_tree(P, file)",
        about: "draws the top of the game tree with its misère outcomes, as `tree` does",
        example: "misere_tree(form(\"{#,2|*}\"), \"tree.svg\")",
        run: |call| {
            let tree = || solver(call).tree(&position(call, 0)?, &Tree::builder());
            write_picture(call, TREE_FORMATS, tree)
        },
    },
];

fn solver(call: &Call<'_>) -> MisereSolver {
    MisereSolver::new().threads(call.threads()).budget(call.budget().clone())
}

fn position(call: &Call<'_>, index: usize) -> Result<Sum> {
    Ok(call.get::<Position>(index)?.sum())
}

/// The last argument. `None` stands for the impartial games.
fn universe(call: &Call<'_>) -> Result<Option<Universe>> {
    call.read(call.count() - 1, |name: String| {
        let mut cursor = Cursor::new(&name);
        if cursor.eat("impartial") && cursor.at_end() {
            return Ok(None);
        }
        name.parse().map(Some).map_err(|error: Error| error.with_note("there is also `impartial`"))
    })
}

fn impartial(call: &Call<'_>, index: usize) -> Result<ImpartialValue> {
    call.read(index, |position: Position| ImpartialValue::of(&position.sum(), call.budget()))
}

fn partizan(call: &Call<'_>, index: usize, universe: Universe) -> Result<PartizanValue> {
    call.read(index, |p: Position| PartizanValue::of(&p.sum(), universe, call.budget()))
}

fn canonical(call: &Call<'_>) -> Result<GameTree> {
    Ok(match universe(call)? {
        None => impartial(call, 0)?.tree().clone(),
        Some(universe) => partizan(call, 0, universe)?.tree().clone(),
    })
}

fn witness(call: &Call<'_>) -> Result<Value> {
    let budget = call.budget();
    let (forms, witness) = match universe(call)? {
        None => {
            let (g, h) = (impartial(call, 0)?, impartial(call, 1)?);
            ([g.tree().clone(), h.tree().clone()], g.witness(&h, budget)?.map(|x| x.tree().clone()))
        }
        Some(universe) => {
            let (g, h) = (partizan(call, 0, universe)?, partizan(call, 1, universe)?);
            ([g.tree().clone(), h.tree().clone()], g.witness(&h, budget)?)
        }
    };
    let Some(witness) = witness else { return Ok(Value::printed("none: they are equal")) };
    let mut solver = solver(call);
    let [first, second] = forms.map(|g| solver.outcome(&Sum::of(g).with(witness.clone())));
    Ok(Value::printed(format_args!(
        "form(\"{}\")\n  beside it the first has the outcome {}, and the second {}",
        witness.to_string_within(budget)?,
        first?,
        second?
    )))
}

fn best_moves(call: &Call<'_>) -> Result<Value> {
    let (components, player): (Vec<Position>, Player) = (call.get(0)?, call.get(1)?);
    let sum: Sum = components.iter().map(Position::sum).collect();
    let mut solver = solver(call).budget(call.budget().clone().moves_per_value(FEW_MOVES));
    let (mut text, mut meter) = (String::new(), Meter::new(call.budget(), "moves"));
    for play in solver.winning_moves(&sum, player)? {
        meter.advance(1).and_then(|()| meter.check())?;
        let query = |component: Sum| match Position::from_parts(parts(&component)) {
            _ if component.is_empty() => Ok("form(\"0\")".into()),
            position => position.query(call.budget()),
        };
        let after = parts(&play.after().positions()[0]).map(query).collect::<Result<Vec<_>>>()?;
        text += &format!("{}\n  [{}]\n", sum.name_move(player, play.mv()), after.join(", "));
    }
    Ok(Value::printed(match text.is_empty() {
        true if solver.wins(&sum, player)? => format!("{player} need not move, and so has won"),
        true => format!("{player} has no winning move"),
        false => text,
    }))
}

fn parts(sum: &Sum) -> impl Iterator<Item = Sum> {
    (0..sum.len()).filter_map(|index| sum.component(index))
}
