//! Small random positions.

use cgt_games::prelude::*;
use fastrand::Rng;

/// `length` letters, each drawn from `alphabet`.
pub fn word(rng: &mut Rng, alphabet: &str, length: usize) -> String {
    (0..length).map(|_| char::from(alphabet.as_bytes()[rng.usize(..alphabet.len())])).collect()
}

/// Every word of `length` letters.
pub fn words(alphabet: &str, length: usize) -> Vec<String> {
    let longer = |word: &String| {
        alphabet.chars().map(|letter| format!("{word}{letter}")).collect::<Vec<_>>()
    };
    (0..length).fold(vec![String::new()], |words, _| words.iter().flat_map(longer).collect())
}

/// Up to `most` edges, with loops and parallel edges.
pub fn hackenbush(rng: &mut Rng, colours: &str, most: usize) -> Hackenbush {
    let (mut last, mut text) = (0, String::new());
    for _ in 0..rng.usize(..=most) {
        let from = rng.usize(..=last);
        let to = if rng.bool() { last + 1 } else { rng.usize(..=last) };
        last = last.max(to);
        text += &format!("{from}-{to}:{} ", word(rng, colours, 1));
    }
    text.parse().unwrap()
}

/// The text of a position of Col or Snort.
pub fn colouring(rng: &mut Rng, most: usize) -> String {
    let (vertices, density) = (rng.usize(1..=most), rng.u8(2..6));
    let letters = word(rng, "........LR", vertices);
    let pairs = (0..vertices).flat_map(|to| (0..to).map(move |from| format!(" {from}-{to}")));
    letters + ";" + &pairs.filter(|_| rng.u8(..8) < density).collect::<String>()
}

pub fn list(rng: &mut Rng, entries: std::ops::Range<u32>, most: usize) -> Vec<u32> {
    (0..rng.usize(..=most)).map(|_| rng.u32(entries.clone())).collect()
}

pub fn subtraction(rng: &mut Rng, heap: u32) -> PartizanSubtraction {
    let factor = rng.u32(1..3);
    let [left, right] =
        [(); 2].map(|()| list(rng, 1..6, 3).into_iter().map(move |taken| taken * factor));
    PartizanSubtraction::new(left, right, heap).unwrap()
}

pub fn lawn(rng: &mut Rng) -> RollTheLawn {
    RollTheLawn::new(list(rng, 0..4, 3), list(rng, 0..4, 3))
}
