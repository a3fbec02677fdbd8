//! Carets, comments and lists as people type them.

use cgt_games::{Budget, Solver};

use crate::language::Session;

/// The answer, and whether it came with a note.
fn ask(query: &str) -> (String, bool) {
    let mut session = Session::new(1, Solver::builder());
    let answer = session.answer(query, &Budget::new());
    let answer = answer.map_or_else(|error| format!("error: {error}"), Option::unwrap);
    (answer, session.take_note().is_some())
}

#[test]
fn a_caret_is_a_power_where_only_a_number_can_stand() {
    for (query, answer) in [
        ("nim(3^0)", "*"),
        ("nim(2^10 - 1, 2.(2^3))", "*1007"),
        ("mex([0..2^4, 17^1])", "18"),
        ("[2^1..2^2]", "[2, 3, 4]"),
        ("nim_sum(2^64, 0^0)", "18446744073709551617"),
        ("cool(+-1, 3/2^4)", "+-13/16"),
        ("left_wall(+-1, -1/2^1)", "3/2"),
        ("nim(1^99999999999999999999)", "*"),
    ] {
        assert_eq!(ask(query), (answer.into(), false), "{query}");
    }
    assert!(ask("nim(10^1000000)").0.ends_with("a power may have at most 100000 digits"));
}

#[test]
fn elsewhere_a_caret_is_an_up_and_a_note_says_so() {
    for (query, answer) in [
        ("1/2^4", "1/2^4"),
        ("3^0", "3"),
        ("1^3*", "1^3*"),
        ("nim(mean(2^3))", "*2"),
        ("nim({1^3|})", "*2"),
    ] {
        assert_eq!(ask(query), (answer.into(), true), "{query}");
    }
    assert_eq!(ask("1^ + ^3"), ("1^4".into(), false));
}

#[test]
fn a_comment_may_follow_and_one_position_needs_no_list() {
    assert_eq!(ask("domineering(\".#|.#\") # \"it's\" 1").0, "1");
    assert_eq!(ask("winning_moves(nim(3,5), L)#").0, "[[0, 0]]");
}

#[test]
fn latex_reads_back() {
    let latex = ask("latex(domineering(4,4))").0;
    assert_eq!(ask(&format!("{} == domineering(4,4)", latex.trim_matches('"'))).0, "true");
    assert_eq!(ask("latex(ordinal(\"w*2\"))").0, r#""\omega \cdot 2""#);
}

#[test]
fn every_kind_of_value_has_latex() {
    for (query, latex) in [
        ("latex(2over)", r"2\mathbf{over}"),
        ("latex(outcome(dud))", r"\mathcal{D}"),
        ("latex(left_options({1/2|0}))", r"[\frac{1}{2}]"),
        ("latex(misere_form(nim(2,2), \"impartial\"))", r"\{{\ast}2,{\ast}3\}"),
        ("latex(\"{1}\")", r"\{1\}"),
        ("latex_genus(kayles(5))", "4^{146}"),
    ] {
        assert_eq!(ask(query).0, format!("\"{latex}\""));
    }
}

#[test]
fn what_a_move_leaves_can_be_typed_in() {
    for position in ["nogo(1, 3)", "chomp([2, 1])", "fission(\".|x|.\")"] {
        let moves = ask(&format!("moves({position}, L)")).0;
        let left = moves.lines().nth(1).unwrap_or_else(|| panic!("{moves}"));
        assert!(!ask(left).0.starts_with("error"), "{left}");
    }
}
