//! Writes a position as the call that makes it, so that what is printed can be typed back in.

use std::fmt::Display;

use cgt_games::grid::{Chomp, Fission, NoGo};
use cgt_games::misere::GameTree;
use cgt_games::{
    Amazons, Clobber, Cram, Cutcake, CutthroatStars, Domineering, Hackenbush, Kayles, Konane,
    Maize, Maze, Nim, OctalGame, OctalHeap, Partizan, PartizanSubtraction, RollTheLawn, Ruleset,
    SubtractionHeap, Sum, ToadsAndFrogs, TopplingDominoes, Wythoff,
};

/// One entry for each ruleset. It gives `None` for a position of another type.
const CALLS: &[fn(&Sum) -> Option<String>] = &[
    |p| quoted::<Domineering>("domineering", p),
    |p| quoted::<Cram>("cram", p),
    |p| quoted::<Amazons>("amazons", p),
    |p| quoted::<Clobber>("clobber", p),
    |p| quoted::<Konane>("konane", p),
    |p| quoted::<NoGo>("nogo", p),
    |p| quoted::<Fission>("fission", p),
    |p| p.get(0).map(|p: &Partizan<Chomp>| format!("chomp({p})")),
    |p| quoted::<Maize>("maize", p),
    |p| quoted::<Maze>("maze", p),
    |p| quoted::<Hackenbush>("hackenbush", p),
    |p| quoted::<ToadsAndFrogs>("toads_and_frogs", p),
    |p| quoted::<TopplingDominoes>("toppling_dominoes", p),
    |p| p.get(0).map(|p: &Cutcake| format!("cutcake({}, {})", p.rows(), p.cols())),
    |p| bare::<PartizanSubtraction>("partizan_subtraction", p),
    |p| bare::<RollTheLawn>("roll_the_lawn", p),
    |p| bare::<Partizan<Nim>>("nim", p),
    |p| bare::<Partizan<Wythoff>>("wythoff", p),
    |p| bare::<Partizan<Kayles>>("kayles", p),
    |p| bare::<Partizan<SubtractionHeap>>("subtraction", p),
    |p| bare::<Partizan<CutthroatStars>>("cutthroat_stars", p),
    |p| p.get(0).map(octal),
    |p| quoted::<GameTree>("form", p),
    super::graphs::call_of,
    super::heaps::call_of,
    super::loopy::call_of,
];

/// The call that makes the one position in `part`.
pub fn call_of(part: &Sum) -> Option<String> {
    CALLS.iter().find_map(|call| call(part))
}

/// The position's text as the arguments. A set is written as a list.
fn bare<P: Ruleset + Display>(name: &str, part: &Sum) -> Option<String> {
    Some(format!("{name}({})", part.get::<P>(0)?).replace('{', "[").replace('}', "]"))
}

/// The position's text in quotes. Walls, which follow a semicolon, are a second argument.
fn quoted<P: Ruleset + Display>(name: &str, part: &Sum) -> Option<String> {
    Some(format!("{name}(\"{}\")", part.get::<P>(0)?).replace("; ", "\", \""))
}

fn octal(Partizan(heap): &Partizan<OctalHeap>) -> String {
    match *heap.game() == OctalGame::grundys_game() {
        true => format!("grundys_game({})", heap.size()),
        false => format!("octal(\"{}\", {})", heap.game(), heap.size()),
    }
}
