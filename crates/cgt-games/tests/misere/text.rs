//! Game trees as text and as saved data.

use cgt_games::misere::{GameTree, PartizanValue, Universe};
use cgt_games::prelude::*;
use cgt_games::typeset::Latex;
use fastrand::Rng;

use crate::sample::{self, UNIVERSES, form};

#[test]
fn trees_print_by_name_and_in_order() {
    let cases = [
        ("{}", "0"),
        ("{ ∅ | ∅ }", "0"),
        ("{{0|}|}", "2"),
        ("−1 + − 2", "-3"),
        ("{*0, *1, * 2}", "*3"),
        ("{0,*|*}", "{*,0|*}"),
        ("{*2,-1,1,*|0,#}", "{*,1,*2,-1|#,0}"),
        ("{#|#}", "{#}"),
        ("{{0|1},{0|*},{*2}|}", "{{*2},{0|*},{0|1}|}"),
        ("@7 = {*|0}; {@7|@7}", "{{*|0}}"),
    ];
    for (typed, printed) in cases {
        assert_eq!(form(typed).to_string(), printed);
    }
    assert_eq!(format!("{:.5}", form("{*,0|*}")), "{*,0…");
}

#[test]
fn bad_text_names_its_cause() {
    let cases = [
        ("", "column 1: expected a form"),
        ("{0|", "column 4: expected `}`"),
        ("{0,|}", "column 4: expected a form"),
        ("{0|*|1}", "column 5: a form has at most one bar"),
        ("1/2", "no fractions"),
        ("1*", "with its `+`"),
        ("#", "expected a form"),
        ("1 0", "column 3: expected the end"),
        ("{@1|}", "`@1` is not defined"),
        ("100001", "at most 100000"),
        ("*4097", "at most 4096"),
    ];
    for (text, cause) in cases {
        let error = text.parse::<GameTree>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn printed_trees_read_back() {
    let rng = &mut Rng::with_seed(1);
    for tree in (0..200).map(|_| sample::tree(rng, Universe::All, 5)) {
        let canonical = PartizanValue::of(&tree, Universe::Dicot, &Budget::new()).unwrap();
        assert_eq!(form(&tree.to_string()), tree);
        assert_eq!(form(&canonical.to_latex()), *canonical.tree());
        assert_eq!(form(&canonical.to_string()), *canonical.tree());
    }
    // Written out, these would take over 2^60 characters.
    for wide in ["40+-40", "1 + *82"].map(form) {
        assert!(wide.to_string().starts_with("@1="));
        assert_eq!(form(&wide.to_string()), wide);
        assert_eq!(form(&wide.to_latex()), wide);
    }
}

#[test]
fn a_form_nested_10000_deep_is_read_compared_and_printed() {
    let nested = |core: &str, depth| "{".repeat(depth) + core + &"}".repeat(depth);
    let work = move || {
        let (text, budget) = (nested("0", 10_000), &Budget::new());
        let (g, h) = (form(&text), form(&nested("0", 9_998)));
        assert_eq!(g.to_string(), nested("*", 9_999));
        for universe in UNIVERSES {
            let [g, h] = [&g, &h].map(|tree| PartizanValue::of(tree, universe, budget).unwrap());
            let order = (universe == Universe::Dicot).then_some(std::cmp::Ordering::Equal);
            assert_eq!(g.compare(&h, budget), Ok(order));
            assert_eq!(form(&g.to_string()), *g.tree());
        }
        assert_eq!(g.value(), Ok(Game::ZERO));
        // One level more cannot be read with braces, and so prints with names.
        assert!(nested("0", 10_001).parse::<GameTree>().is_err());
        let deeper = GameTree::new([g], [], budget).unwrap();
        assert_eq!(form(&deeper.to_string()), deeper);
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(work).unwrap().join().unwrap();
}

#[cfg(feature = "serde")]
#[test]
fn saved_data_keeps_opening() {
    type Saved = (Vec<GameTree>, PartizanValue);
    let board = Domineering::new(2, 3).unwrap();
    let value = PartizanValue::of(&board, Universe::DeadEnding, &Budget::new()).unwrap();
    let expected: Saved = (["{#,*2|-1}", "5+-5"].map(form).into(), value);
    for json in [include_str!("saved.json"), &serde_json::to_string(&expected).unwrap()] {
        assert_eq!(serde_json::from_str::<Saved>(json).unwrap(), expected, "{json}");
    }
    let error = |json| serde_json::from_str::<GameTree>(json).unwrap_err().to_string();
    assert!(error(r#"{"version":2,"tree":"0"}"#).contains("format 2"));
    assert!(error(r#"{"version":1,"tree":"*+*"}"#).contains("column 2"));
}
