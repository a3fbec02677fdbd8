//! Games on boards.

use std::fmt::Display;
use std::str::FromStr;

use cgt_games::grid::{Chomp, Fission, NoGo};
use cgt_games::{
    Amazons, Clobber, Cram, Domineering, Error, Konane, Maize, Maze, Partizan, Result, Ruleset,
};

use crate::language::{Call, Function, Value};

pub const FUNCTIONS: &[Function] = &[
    Function {
        usage: "domineering(rows, cols)",
        about: "an empty board; Left places vertical dominoes, and Right horizontal ones",
        example: "domineering(2, 3)",
        run: |call| Ok(Value::position(Domineering::new(call.get(0)?, call.get(1)?)?)),
    },
    Function {
        usage: "domineering(board)",
        about: "a board of empty (.) and blocked (#) cells, with | between its rows",
        example: r#"domineering("..#|..#|...")"#,
        run: board::<Domineering>,
    },
    Function {
        usage: "cram(rows, cols)",
        about: "an empty board; both players place dominoes either way",
        example: "cram(3, 6)",
        run: |call| Ok(Value::position(Cram::new(call.get(0)?, call.get(1)?)?)),
    },
    Function {
        usage: "cram(board)",
        about: "a board of empty (.) and blocked (#) cells",
        example: r#"cram("....|#..#|....")"#,
        run: board::<Cram>,
    },
    Function {
        usage: "amazons(board)",
        about: "Left's x and Right's o move as queens, then shoot an arrow that blocks a cell",
        example: r#"amazons("x..|..o")"#,
        run: board::<Amazons>,
    },
    Function {
        usage: "clobber(board)",
        about: "Left's x and Right's o move onto an adjacent opposing stone, which is removed",
        example: r#"clobber("xox|ox.")"#,
        run: board::<Clobber>,
    },
    Function {
        usage: "konane(board)",
        about: "Left's x and Right's o capture by jumping, once or more in one straight line",
        example: r#"konane("xo.|ox.")"#,
        run: board::<Konane>,
    },
    Function {
        usage: "nogo(rows, cols)",
        about: "an empty board; place a stone so that every group still touches an empty cell",
        example: "nogo(2, 3)",
        run: |call| Ok(Value::position(NoGo::new(call.get(0)?, call.get(1)?)?)),
    },
    Function {
        usage: "nogo(board)",
        about: "the same with Left's stones x, Right's stones o and blocked cells #",
        example: r#"nogo("x..|.#o")"#,
        run: board::<NoGo>,
    },
    Function {
        usage: "fission(board)",
        about: "Left splits a stone x into the empty cells above and below it, and Right sideways",
        example: r#"fission("...|.x.|...")"#,
        run: board::<Fission>,
    },
    Function {
        usage: "chomp(rows)",
        about: "eat a square and all to its right and below it, but never the top left one",
        example: "chomp([5, 5, 3])",
        run: |call| {
            Ok(Value::position(Partizan(call.read(0, |rows: Vec<usize>| Chomp::new(rows))?)))
        },
    },
    Function {
        usage: "maize(board)",
        about: "Left moves the token x one cell down, and Right one cell to the right",
        example: r#"maize("x..|.#.|...")"#,
        run: labyrinth::<Maize>,
    },
    Function {
        usage: "maize(board, walls)",
        about: "the same with walls between cells, each as row,col-row,col from 0",
        example: r#"maize("x..|...|...", "0,1-0,2 1,0-1,1")"#,
        run: labyrinth::<Maize>,
    },
    Function {
        usage: "maze(board)",
        about: "Left moves the token x down, and Right to the right, by any distance",
        example: r#"maze("x...|.#.#|....|.#.#")"#,
        run: labyrinth::<Maze>,
    },
    Function {
        usage: "maze(board, walls)",
        about: "the same with walls between cells, each as row,col-row,col from 0",
        example: r#"maze("x..|...|...", "0,1-0,2 1,0-1,1")"#,
        run: labyrinth::<Maze>,
    },
];

/// A ruleset whose positions are typed as text.
trait Board: Ruleset + Display + FromStr<Err = Error> {}

impl<P: Ruleset + Display + FromStr<Err = Error>> Board for P {}

fn board<P: Board>(call: &Call<'_>) -> Result<Value> {
    Ok(Value::position(call.parse::<P>(0)?))
}

/// The library reads the walls after a semicolon.
fn labyrinth<P: Board>(call: &Call<'_>) -> Result<Value> {
    let bare = call.parse::<P>(0)?;
    if call.count() == 1 {
        return Ok(Value::position(bare));
    }
    Ok(Value::position(call.read(1, |walls: String| format!("{bare};{walls}").parse::<P>())?))
}
