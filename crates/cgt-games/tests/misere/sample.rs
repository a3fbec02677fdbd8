//! Small random positions and trees.

use std::str::FromStr;

use cgt_games::misere::{GameTree, Universe};
use cgt_games::prelude::*;
use fastrand::Rng;

pub const UNIVERSES: [Universe; 3] = [Universe::Dicot, Universe::DeadEnding, Universe::All];

fn word(rng: &mut Rng, letters: &str, length: usize) -> String {
    (0..length).map(|_| char::from(rng.choice(letters.bytes()).unwrap())).collect()
}

fn board(rng: &mut Rng, letters: &str) -> String {
    let (rows, cols) = rng.choice([(1, 5), (2, 3), (3, 2)]).unwrap();
    (0..rows).map(|_| word(rng, letters, cols)).collect::<Vec<_>>().join("|")
}

/// A board with exactly one `x`.
fn labyrinth(rng: &mut Rng) -> String {
    format!("x{}|{}|{}", word(rng, "...#", 2), word(rng, "...#", 3), word(rng, "...#", 3))
}

fn colouring(rng: &mut Rng) -> String {
    let pairs = (0..5).flat_map(|to| (0..to).map(move |from| format!(" {from}-{to}")));
    word(rng, "......LR", 5) + ";" + &pairs.filter(|_| rng.u8(..3) == 0).collect::<String>()
}

fn hackenbush(rng: &mut Rng) -> String {
    let edge =
        |to| format!("{}-{}:{} ", rng.usize(..to), rng.usize(to - 1..=to), word(rng, "LRE", 1));
    (1..=5).map(edge).collect()
}

fn read<P: Ruleset + FromStr<Err = Error>>(text: String) -> Sum {
    Sum::of(text.parse::<P>().unwrap())
}

fn sizes(rng: &mut Rng, count: usize, most: u32) -> Vec<u32> {
    (0..count).map(|_| rng.u32(..=most)).collect()
}

fn set(rng: &mut Rng) -> String {
    format!("{{{}, {}}}", rng.u32(1..3), rng.u32(3..6))
}

/// One maker for each built-in ruleset.
pub const RULESETS: &[fn(&mut Rng) -> Sum] = &[
    |rng| read::<Amazons>(board(rng, "...#xo")),
    |rng| read::<Clobber>(board(rng, "xxoo.")),
    |rng| read::<Cram>(board(rng, "....#")),
    |rng| Sum::of(Cutcake::new(rng.u32(1..3), rng.u32(1..4))),
    |rng| read::<Domineering>(board(rng, "....#")),
    |rng| read::<Konane>(board(rng, "xo.")),
    |rng| read::<Maize>(labyrinth(rng)),
    |rng| read::<Maze>(labyrinth(rng)),
    |rng| read::<Col>(colouring(rng)),
    |rng| read::<Snort>(colouring(rng)),
    |rng| read::<Hackenbush>(hackenbush(rng)),
    |rng| Sum::of(RollTheLawn::new(sizes(rng, 2, 2), sizes(rng, 2, 2))),
    |rng| read::<ToadsAndFrogs>(word(rng, "TTFF...", 7)),
    |rng| read::<TopplingDominoes>(word(rng, "LRE", 4)),
    |rng| {
        let (factor, heap) = (rng.u32(1..3), rng.u32(..12));
        let [left, right] = [(); 2].map(|()| [rng.u32(1..3) * factor, rng.u32(3..6) * factor]);
        Sum::of(PartizanSubtraction::new(left, right, heap).unwrap())
    },
    |rng| Sum::of(Partizan(CutthroatStars::new(sizes(rng, 2, 3)))),
    |rng| Sum::of(Partizan(DawsonsChess::new(rng.u32(..8)))),
    |rng| Sum::of(Partizan(GrundysGame::new(rng.u32(..8)))),
    |rng| Sum::of(Partizan(Kayles::new(rng.u32(..6)))),
    |rng| Sum::of(Partizan(Nim::new(sizes(rng, 2, 4)))),
    |rng| read::<Partizan<OctalHeap>>(format!("0.{}, {}", word(rng, "01234567", 3), rng.u32(..7))),
    |rng| read::<Partizan<SubtractionHeap>>(format!("{}, {}", set(rng), rng.u32(..14))),
    |rng| Sum::of(Partizan(Wythoff::new(rng.u32(..4), rng.u32(..4)))),
    |rng| Sum::of(tree(rng, Universe::All, 3)),
];

/// A position of any ruleset, perhaps with the players exchanged.
pub fn position(rng: &mut Rng) -> Sum {
    let position = rng.choice(RULESETS).unwrap()(rng);
    if rng.bool() { position } else { -position }
}

/// A game of `universe` born by `day`.
pub fn tree(rng: &mut Rng, universe: Universe, day: usize) -> GameTree {
    loop {
        let [left, right] = [(); 2].map(|()| {
            let count = if day == 0 { 0 } else { rng.usize(..=2) };
            let option = |_| {
                let earlier = day - 1 - rng.usize(..day) * rng.usize(..2);
                tree(rng, universe, earlier)
            };
            (0..count).map(option).collect::<Vec<_>>()
        });
        let tree = GameTree::new(left, right, &Budget::new()).unwrap();
        if universe.contains(&tree, &Budget::new()).unwrap() {
            return tree;
        }
    }
}

pub fn form(text: &str) -> GameTree {
    text.parse().unwrap()
}
