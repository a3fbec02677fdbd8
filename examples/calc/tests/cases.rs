//! The tables of `crates/cgt-games/tests/cases`: `query<TAB>expected<TAB>topic`.

use std::fs;
use std::path::Path;

use cgt_games::Budget;

use crate::language::Session;

/// The functions whose lists come in any order.
const FREE_ORDER: [&str; 6] = [
    "left_options(",
    "right_options(",
    "left_incentives(",
    "right_incentives(",
    "winning_moves(",
    "ordinal_nim_moves(",
];

fn answer(session: &mut Session, query: &str) -> String {
    match session.answer(query, &Budget::new().memory(4 << 30)) {
        Ok(text) => text.unwrap_or_default(),
        Err(error) => format!("error: {error}"),
    }
}

/// The items of a printed list, sorted.
fn sorted_items(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_between_items = |c| {
        depth += i32::from("[{(".contains(c)) - i32::from("]})".contains(c));
        depth == 0 || depth == 1 && ",[".contains(c)
    };
    let mut items: Vec<&str> = list.split(is_between_items).map(str::trim).collect();
    items.sort_unstable();
    items
}

/// A value has many spellings, so the expected one is first read and printed again.
fn is_right(query: &str, expected: &str, topic: &str, answer: &str) -> bool {
    if expected == "error" {
        return answer.starts_with("error: ");
    }
    if answer == expected || topic == "exact text" {
        return answer == expected;
    }
    let Ok(Some(expected)) = Session::new(1, usize::MAX).answer(expected, &Budget::new()) else {
        return false;
    };
    let is_free = FREE_ORDER.iter().any(|name| query.starts_with(name));
    answer == expected || is_free && sorted_items(answer) == sorted_items(&expected)
}

/// Runs each file in a session of its own, with the table limit for its name.
fn check_all(threads: usize, table_limit: fn(&Path) -> usize) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");
    let (mut count, mut failures) = (0, Vec::new());
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|e| e.unwrap().path()).collect();
    paths.sort();
    for path in paths {
        let mut session = Session::new(threads, table_limit(&path));
        for line in fs::read_to_string(path).unwrap().lines() {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let [query, expected, topic] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!("not a case: {line}")
            };
            count += 1;
            let answer = answer(&mut session, query);
            if !is_right(query, expected, topic, &answer) {
                failures
                    .push(format!("{query:.200}\n  expected {expected:.200}\n  got {answer:.200}"));
            }
        }
    }
    assert!(count > 1900, "only {count} cases were found");
    assert!(failures.is_empty(), "{} cases failed:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn on_one_thread() {
    check_all(1, |_| usize::MAX);
}

#[test]
fn on_several_threads() {
    check_all(3, |_| usize::MAX);
}

#[test]
fn with_tables_that_forget_all_the_time() {
    // The published positions are the large ones. They outgrow 8192 entries, and 256 would take too long.
    check_all(2, |path| if path.ends_with("published.tsv") { 8192 } else { 256 });
}

#[test]
fn a_wrong_answer_is_noticed() {
    assert!(is_right("winning_moves(…)", "[[1, {0|0}], [0, 2]]", "", "[[0, 2], [1, *]]"));
    assert!(!is_right("winning_moves(…)", "[[1, 0], [0, 2]]", "", "[[0, 1], [0, 2]]"));
    assert!(!is_right("mory(…)", "[1, 2]", "", "[2, 1]"));
    assert!(!is_right("*", "{0|0}", "exact text", "*"));
    assert!(!is_right("1/3", "error", "", "0"));
}
