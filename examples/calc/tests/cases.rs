//! Runs every `.tsv` file in `crates/cgt-games/tests/cases`. A new file needs no registration.
//!
//! A case is a line `query<TAB>expected<TAB>topic`, and `#` starts a comment line. The expected
//! answer is the exact text that `calc` prints, or `error: ` and a part of the message that names
//! the cause.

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

fn is_right(query: &str, expected: &str, answer: &str) -> bool {
    if let Some(cause) = expected.strip_prefix("error: ") {
        let message = answer.strip_prefix("error: ");
        return !cause.trim().is_empty() && message.is_some_and(|message| message.contains(cause));
    }
    let is_free = FREE_ORDER.iter().any(|name| query.starts_with(name))
        && [answer, expected].iter().all(|text| text.starts_with('['));
    answer == expected || is_free && sorted_items(answer) == sorted_items(expected)
}

/// Runs each file in a session of its own, with the table limit for its name.
fn check_all(threads: usize, table_limit: fn(&Path) -> usize) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");
    let (mut count, mut failures) = (0, Vec::new());
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|e| e.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "tsv"));
    paths.sort();
    for path in paths {
        let mut session =
            Session::new(threads, cgt_games::Solver::builder().table_limit(table_limit(&path)));
        let file = path.file_name().unwrap().display();
        for (number, line) in (1..).zip(fs::read_to_string(&path).unwrap().lines()) {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let [query, expected, _topic] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{file}:{number}: expected three fields split by tabs: {line}")
            };
            count += 1;
            let answer = answer(&mut session, query);
            if !is_right(query, expected, &answer) {
                failures.push(format!(
                    "{file}:{number}: {query:.200}\n  expected {expected:.200}\n  got {answer:.200}"
                ));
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
fn with_small_tables_that_keep_evicting() {
    // The published positions are the large ones. They outgrow 8192 entries, and 256 would take too long.
    check_all(2, |path| if path.ends_with("published.tsv") { 8192 } else { 256 });
}

#[test]
fn a_wrong_answer_is_noticed() {
    assert!(is_right("winning_moves(…)", "[[1, *], [0, 2]]", "[[0, 2], [1, *]]"));
    assert!(!is_right("winning_moves(…)", "[[1, 0], [0, 2]]", "[[0, 1], [0, 2]]"));
    assert!(!is_right("winning_moves(…)", "[1]", "2"));
    assert!(!is_right("mory(…)", "[1, 2]", "[2, 1]"));
    assert!(!is_right("*", "{0|0}", "*"));
    assert!(is_right("1/0", "error: is 0", "error: the denominator is 0"));
    for expected in ["error", "error: ", "error: too large"] {
        assert!(!is_right("1/0", expected, "error: the denominator is 0"));
    }
    assert!(!is_right("1/0", "error: 0", "0"));
}
