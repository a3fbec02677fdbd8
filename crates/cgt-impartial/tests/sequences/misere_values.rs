//! Misère canonical forms and the genus, against plain recursion on game trees.

use std::collections::{HashMap, HashSet};

use cgt_core::misere::GameTree;
use cgt_core::typeset::Latex;
use cgt_core::{ErrorKind, Game, Outcome, Player, Sum};
use cgt_impartial::mex;
use cgt_impartial::misere::{ImpartialValue, Quotient};
use fastrand::Rng;

use crate::FREE;

fn tree(options: Vec<GameTree>) -> GameTree {
    GameTree::new(options.clone(), options, FREE).unwrap()
}

/// Trees whose options are drawn from the earlier ones, with birthdays of at most `days`.
pub fn random_trees(rng: &mut Rng, count: usize, days: usize) -> Vec<GameTree> {
    let mut trees: Vec<GameTree> = ["0", "*", "*2"].map(|text| text.parse().unwrap()).into();
    while trees.len() < count {
        let options = (0..rng.usize(1..5)).map(|_| rng.choice(&trees).unwrap().clone());
        let new = tree(options.collect::<Vec<_>>());
        if new.birthday() <= days && !trees.contains(&new) {
            trees.push(new);
        }
    }
    trees
}

/// Misère Grundy values of sums, by the definition.
#[derive(Default)]
pub struct Plain(HashMap<Vec<GameTree>, u64>);

impl Plain {
    fn value(&mut self, parts: &[GameTree]) -> u64 {
        if let Some(&value) = self.0.get(parts) {
            return value;
        }
        let mut values = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            for option in part.options(Player::Left) {
                let mut after = parts.to_vec();
                after[index] = option.clone();
                values.push(self.value(&after));
            }
        }
        let value = if values.is_empty() { 1 } else { mex(values) };
        self.0.insert(parts.to_vec(), value);
        value
    }

    pub fn outcome(&mut self, parts: &[GameTree]) -> Outcome {
        if self.value(parts) == 0 { Outcome::Previous } else { Outcome::Next }
    }
}

fn value(tree: &GameTree) -> ImpartialValue {
    ImpartialValue::from_tree(tree, FREE).unwrap()
}

fn read(text: &str) -> ImpartialValue {
    text.parse().unwrap()
}

#[test]
fn a_form_and_its_canonical_form_act_alike_in_random_sums() {
    let (rng, mut plain) = (&mut Rng::with_seed(1), Plain::default());
    let trees = random_trees(rng, 300, 6);
    assert!(trees.iter().filter(|g| value(g).tree() != *g).count() > 100);
    for _ in 0..1500 {
        let [g, x, y] = [(); 3].map(|()| rng.choice(&trees).unwrap().clone());
        let expected = plain.outcome(&[g.clone(), x.clone(), y.clone()]);
        assert_eq!(
            plain.outcome(&[value(&g).tree().clone(), x.clone(), y.clone()]),
            expected,
            "{g}"
        );
        if rng.usize(..10) == 0 {
            let sum = ImpartialValue::of(&(Sum::of(g).with(x) - Sum::of(y)), FREE).unwrap();
            assert_eq!(sum.outcome(), expected);
        }
    }
}

/// So no two different canonical forms are equal.
#[test]
fn a_witness_tells_its_games_apart() {
    let (trees, mut plain) = (random_trees(&mut Rng::with_seed(2), 110, 7), Plain::default());
    let mut latest_born = 0;
    for (index, g) in trees.iter().enumerate() {
        for h in &trees[..index] {
            let witness = value(g).witness(&value(h), FREE).unwrap();
            assert_eq!(witness.is_none(), value(g) == value(h));
            let Some(witness) = witness else { continue };
            let mut beside = |g: &GameTree| plain.outcome(&[g.clone(), witness.tree().clone()]);
            assert_ne!(beside(g), beside(h), "{g} and {h} beside {witness}");
            latest_born = latest_born.max(witness.birthday());
        }
    }
    assert!(latest_born > 4, "the general construction was never needed");
}

#[test]
fn the_genus_has_the_values_beside_copies_of_star_two() {
    let mut plain = Plain::default();
    for g in random_trees(&mut Rng::with_seed(3), 60, 7) {
        let genus = value(&g).genus(FREE).unwrap();
        let mut sum = vec![g.clone()];
        for copies in 0..6 {
            assert_eq!(genus.misere_value(copies), plain.value(&sum), "{g} and {copies}");
            sum.push("*2".parse().unwrap());
        }
        let normal = g.to_form(FREE).unwrap().value();
        assert_eq!(normal, format!("*{}", genus.grundy_value()).parse().unwrap());
    }
}

#[test]
fn a_genus_prints_as_in_the_books() {
    let genus = |text| read(text).genus(FREE).unwrap();
    assert_eq!([genus("0"), genus("*13")].map(|genus| genus.to_string()), ["0^120", "13^(13,15)"]);
    assert_eq!(genus("*").to_latex(), "1^{031}");
}

#[test]
fn sums_of_tame_games_are_tame_and_follow_nim() {
    let values = random_trees(&mut Rng::with_seed(4), 80, 6).into_iter().map(|g| value(&g));
    let (tame, wild): (HashSet<_>, HashSet<_>) = values.partition(|g| g.is_tame(FREE).unwrap());
    assert!(tame.len() > 5 && wild.len() > 5);
    let pair = |g: &ImpartialValue| g.genus(FREE).map(|g| (g.grundy_value(), g.misere_value(0)));
    for (g, h) in tame.iter().flat_map(|g| tame.iter().map(move |h| (g, h))) {
        let ((a, a0), (b, b0)) = (pair(g).unwrap(), pair(h).unwrap());
        assert!((g + h).is_tame(FREE).unwrap());
        assert_eq!(pair(&(g + h)), Ok((a ^ b, a ^ b ^ u64::from(a != a0 && b != b0))));
    }
}

#[test]
fn the_counts_by_day_are_those_of_grundy_and_smith() {
    let counts: Vec<u64> = (0..=5).map(|day| ImpartialValue::count_born_by(day).unwrap()).collect();
    assert_eq!(counts, [1, 2, 3, 5, 22, 4_171_780]);
    assert_eq!(ImpartialValue::count_born_by(6).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn what_is_not_an_impartial_tree_is_refused() {
    // The second has equal options for both players, but only once they are simplified.
    for text in ["1", "{0|{*}}", "{{0|*}}", "{#,0}"] {
        let sum = Sum::of("*".parse::<GameTree>().unwrap()).with(text.parse::<GameTree>().unwrap());
        let error = ImpartialValue::of(&sum, FREE).unwrap_err();
        assert!(error.to_string().contains("not impartial"), "{text}: {error}");
    }
    assert!(ImpartialValue::of(&Game::STAR, FREE).unwrap_err().to_string().contains("normal play"));
    assert_eq!(ImpartialValue::nim_heap(3, FREE), Ok(read("*2+*")));
    assert_eq!(ImpartialValue::nim_heap(4097, FREE).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn a_form_nested_ten_thousand_deep_needs_no_stack() {
    let nested = |depth| format!("{}*2{}", "{".repeat(depth), "}".repeat(depth));
    let work = move || {
        let (g, h) = (read(&nested(10_000)), read(&nested(9_998)));
        assert_eq!((g.birthday(), read(&g.to_string())), (10_002, g.clone()));
        assert_eq!(&(&g + &read("*")) + &read("*"), g);
        assert_eq!(g.genus(FREE), h.genus(FREE));
        assert_eq!(Quotient::of_value(&g, FREE).unwrap().last_heap(), Some(10_002));
        let witness = g.witness(&h, FREE).unwrap().unwrap();
        assert!(witness.birthday() > 0);
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(work).unwrap().join().unwrap();
}

#[cfg(feature = "serde")]
#[test]
fn saved_values_load() {
    let saved: Vec<ImpartialValue> = serde_json::from_str(include_str!("misere.json")).unwrap();
    assert_eq!(saved, ["0", "*3", "*2+*2", "{*,{*2}}"].map(read));
    let large = read("*3+*5+*7+*9");
    let json = serde_json::to_string(&large).unwrap();
    assert_eq!(serde_json::from_str::<ImpartialValue>(&json).unwrap(), large);

    let load = |universe, version, tree| {
        let form = serde_json::json!({"version": version, "tree": tree});
        serde_json::from_value(serde_json::json!({"universe": universe, "form": form})).ok()
    };
    assert_eq!(load("impartial", 1, "{*}"), Some(ImpartialValue::zero()));
    assert_eq!(
        [load("all", 1, "*"), load("impartial", 2, "*"), load("impartial", 1, "1")],
        [None, None, None]
    );
}
