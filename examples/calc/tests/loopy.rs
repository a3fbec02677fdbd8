//! Loopy games among names, positions and the other functions.

use super::language::ask;

#[test]
fn a_named_position_reads_back() {
    for position in [
        r#"digraph("0>1 1>0:L 1>2:R", 1)"#,
        r#"fox_and_geese(".x.x|o...", 2) - backsliding_toads_and_frogs("T..F") + 2 & -1"#,
        r#"-fox_and_geese(".x.x|o...") + v[on] + nim(2)"#,
        r#"-(nim(1) + on & 0)"#,
    ] {
        let printed = ask(&format!("g = {position}"));
        assert!(printed.contains('('), "{printed}");
        assert_eq!(ask(&format!("({printed}) == ({position})")), "true", "{printed}");
    }
}

#[test]
fn a_value_is_printed_without_the_names_that_are_hidden() {
    for (lines, answer) in [
        ("over = 3\n{0|pass}", "a{0|a}"),
        ("over = 3\n1 + {0|pass}", "1over"),
        ("on = {on|0}", "{a{a|}|0}"),
        ("off = 1\ng = nim(1) + {|pass}", "nim(1) + a{|a}"),
        ("off = 1\nshared({|pass})", "@1 = {|@1}; @1"),
        ("a = 3\na{0|a}", "over"),
        ("[outcome(dud) == D, outcome(tis) == N, outcome(tis)]", "[true, false, PHat]"),
    ] {
        assert_eq!(ask(lines), answer, "{lines}");
    }
}

#[test]
fn huge_short_games_stand_beside_loopy_ones() {
    for (query, answer) in [
        (r#"smith_value(digraph("0>0 0>1", 0) + nim(10^12))"#, "[1000000000000]"),
        (r#"outcome(digraph("0>0 0>1", 0) + nim(10^12))"#, "D"),
        ("off + *1000000000000", "off"),
        ("1000000000000.over + 1000000000000", "1000000000000over"),
    ] {
        assert_eq!(ask(query), answer, "{query}");
    }
}

#[test]
fn a_function_of_short_games_takes_a_loopy_position_only_if_its_value_is_short() {
    assert_eq!(ask(r#"right_stop(fox_and_geese(".x.x.x.x|........|........|o......."))"#), "7/2");
    for query in ["mean(over - over)", "move_stops([over, 1], \"L\")", "explain({0|pass})"] {
        assert!(ask(query).contains("expected a short game, found the loopy game"), "{query}");
    }
}

#[test]
fn best_moves_win_quickly_or_draw_or_lose() {
    let moves = ask(r#"best_moves(digraph("0>1 0>2 0>3 0>6 1>6 2>2 3>4 4>5", 0), "L")"#);
    let verdicts: Vec<&str> = moves.lines().step_by(2).collect();
    let expected = [("wins", 6), ("wins", 3), ("draws", 2), ("loses", 1)];
    assert_eq!(verdicts, expected.map(|(end, to)| format!("{end}: move the token from 0 to {to}")));
}
