//! The notation of game trees, and the misère values that are read from it.
#![no_main]

use cgt_fuzz::{budget, prints_readably, reads_back};
use cgt_games::misere::{GameTree, ImpartialValue, Universe};
use cgt_games::typeset::Latex;

libfuzzer_sys::fuzz_target!(|text: &str| {
    reads_back::<Universe>(text);

    let tree = GameTree::parse_within(text, &budget());
    if let Ok(tree) = &tree {
        if tree.to_string_within(&budget()).is_err() {
            return;
        }
        assert_eq!(tree.to_latex().parse().as_ref(), Ok(tree));
        prints_readably(ImpartialValue::from_tree(tree, &budget()));
    }
    prints_readably(tree);
});
