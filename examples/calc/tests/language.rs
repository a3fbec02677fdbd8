//! Names, lists, positions, help and messages.

use cgt_games::text::MAX_NESTING;
use cgt_games::{Budget, Cancel, ErrorKind};

use crate::functions::Function;
use crate::language::Session;

/// The answer to the last of the lines.
pub fn ask(lines: &str) -> String {
    let mut session = Session::new(1, cgt_games::Solver::builder());
    let answers = lines.lines().map(|line| session.answer(line, &Budget::new()));
    let last = answers.collect::<Vec<_>>().pop().unwrap();
    last.map_or_else(|error| format!("error: {error}"), Option::unwrap)
}

#[test]
fn lists_relations_and_names() {
    for (lines, answer) in [
        ("[1..4, 9, 3..2, [-1..0]]", "[1, 2, 3, 4, 9, [-1, 0]]"),
        ("[-70000 .. -69999, 18446744073709551616]", "[-70000, -69999, 18446744073709551616]"),
        ("n = mex([0, 1])\n[[n, 3] == [2, 1 + 2], [0] == [*], n + *]", "[true, false, 2*]"),
        ("n = 2\n[n..n+1]", "[2, 3]"),
        ("[v<2, v<2> < 0, * <> 0, 1 != 1, (1 >= 1) == true]", "[true, true, true, false, true]"),
        ("[outcome(*) == N, [nim(1), 2] == [*, 2], ordinal(\"w\") > 5]", "[true, true, true]"),
        ("value = 1\nvalue = value + value\nvalue", "2"),
        ("g = 1\ng = 1/3\ng", "1"),
    ] {
        assert_eq!(ask(lines), answer, "{lines}");
    }
}

#[test]
fn errors_name_the_place_and_what_was_expected() {
    for (query, message) in [
        ("1 + outcme(1)", "column 5: unknown function `outcme`; did you mean `outcome`?"),
        ("compare(1)", "column 1: expected `compare(G, H)`, found 1 argument"),
        ("birthday", "column 1: `birthday` is a function; call it as `birthday(G)`"),
        ("{1, [2]|}", "column 5: expected a game, found a list"),
        ("vv = 1", "column 1: `vv` is a value already; choose another name"),
        ("\"a", "column 3: expected the closing `\"`, found the end of the text"),
        (
            "birthday(compare(1, true))",
            "`compare` at column 10: argument 2 (H): expected a game, found `true`",
        ),
    ] {
        assert_eq!(ask(query), format!("error: {message}"));
    }
}

#[test]
fn a_named_position_is_printed_as_it_is_and_reads_back() {
    // Its value is far out of reach.
    let text = ask("g = -(1^) + domineering(12,12) - nim(3,5) + +-1");
    assert!(text.contains("domineering(") && text.contains(" - nim("), "{text}");
    assert_eq!(ask(&format!("g = {text}")), text);
    let small = "2.domineering(2,3) - (nim(1,2) - 1^) - (+-1)";
    assert_eq!(ask(&ask(&format!("g = {small}"))), ask(small));
}

#[test]
fn each_best_move_leads_to_a_sum_with_the_stated_winner() {
    let sum =
        "[domineering(2,3) - domineering(3,3), -nim(2,3), kayles(5), hackenbush(\"LRE\"), +-1]";
    for player in ["L", "R"] {
        let moves = ask(&format!("best_moves({sum}, \"{player}\")"));
        let opponent = if player == "L" { "R" } else { "L" };
        let lines: Vec<&str> = moves.lines().collect();
        for entry in lines.chunks(2) {
            let replies = ask(&format!("winning_moves({}, \"{opponent}\")", entry[1]));
            assert_eq!(replies == "[]", entry[0].contains(", wins: "), "{entry:?}");
        }
        assert!(!moves.starts_with("error"), "{moves}");
    }
    let ranked = "stop 1, wins: move to 2 in component 1\n  [+-1, 2]\n\
                  stop -1, loses: move to 1 in component 0\n  [1, +-2]";
    assert_eq!(ask("best_moves([+-1, +-2], \"L\")"), ranked);
}

#[test]
fn a_huge_value_is_named_and_offered_in_shared_form() {
    let switches: String = (0..50).map(|k| format!("+-{}", 1u64 << k)).collect();
    assert!(ask(&format!("g = {switches}")).contains("`shared(G)`"));
    let shared = ask(&format!("g = {switches}\nshared(g)"));
    assert_eq!(ask(&format!("({shared}) == {switches}")), "true");
}

#[test]
fn a_cancelled_query_keeps_the_names() {
    let (mut session, cancel) = (Session::new(2, cgt_games::Solver::builder()), Cancel::new());
    session.answer("g = 1/2", &Budget::new()).unwrap();
    let flag = cancel.clone();
    let budget = Budget::new().cancel(cancel).progress(move |_| flag.raise());
    let ended = session.answer("g = mean(domineering(9,9))", &budget);
    assert_eq!(ended.unwrap_err().kind(), ErrorKind::Cancelled);
    assert_eq!(session.answer("g", &Budget::new()), Ok(Some("1/2".into())));
}

#[test]
fn deep_queries_fit_a_small_stack() {
    let check = || {
        let list = "[".repeat(MAX_NESTING) + &"]".repeat(MAX_NESTING);
        assert_eq!(ask(&format!("a = {list}\n[a] == [a]")), "true");
        assert_eq!(ask(&("birthday(".repeat(MAX_NESTING) + "1" + &")".repeat(MAX_NESTING))), "1");
        assert!(ask(&format!("[{list}]")).contains("nested at most 10000 deep"));
    };
    std::thread::Builder::new().stack_size(64 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn every_function_has_help_with_an_example_that_runs() {
    let (overview, folder) = (ask("help"), tempfile::tempdir().unwrap());
    let manual = include_str!("../../../docs/calc.md");
    for function in Function::all() {
        let (name, mut example) = (function.name(), function.example.to_owned());
        assert!(overview.contains(function.usage) && example.contains(name), "{name}");
        assert!(manual.contains(&format!("`{name}(")), "the manual lacks {name}");
        assert!(ask(&format!("help({name})")).contains(&example), "{name}");
        if function.writes_a_file() {
            let file = example.rsplit('"').nth(1).unwrap();
            example = example.replace(file, folder.path().join(file).to_str().unwrap());
        }
        let answer = ask(&example);
        assert!(!answer.starts_with("error"), "{example}: {answer}");
        // A position that has a name prints as a call, and not as its value.
        let named = ask(&format!("g = {example}"));
        assert!(named == answer || named.starts_with(name) && ask(&named) == answer, "{named}");
    }
}
