//! The calculator's files of queries, in any encoding.
#![no_main]

#[path = "../../examples/calc/functions/mod.rs"]
mod functions;
#[path = "../../examples/calc/input.rs"]
#[expect(dead_code, reason = "there are no arguments here")]
mod input;
#[path = "../../examples/calc/language/mod.rs"]
#[expect(dead_code, reason = "there is no standard error here")]
mod language;

use cgt_fuzz::budget;
use cgt_games::text::Cursor;
use functions::Function;
use language::Session;

fn may_write_a_file(query: &str) -> bool {
    let plain = Cursor::new(query).take_while(|_| true).to_ascii_lowercase();
    Function::all().any(|function| function.writes_a_file() && plain.contains(function.name()))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut session = Session::new(1, cgt_games::Solver::builder());
    let lines = input::Lines::new(bytes).unwrap().filter_map(|line| line.unwrap().ok());
    for query in lines.filter(|query| !may_write_a_file(query)).take(8) {
        if let Err(error) = session.answer(&query, &budget()) {
            assert_eq!(error.to_string().lines().count(), 1, "{error}");
        }
        // Only games and positions can be negated. Once named, they print as they are typed.
        let Ok(Some(printed)) = session.answer(&format!("it = -({query})"), &budget()) else {
            continue;
        };
        match session.answer(&format!("it = {printed}"), &budget()) {
            Ok(again) if !printed.contains(' ') => assert_eq!(again, Some(printed)),
            Ok(_) => {}
            Err(error) => assert!(error.is_budget_spent(), "{printed}: {error}"),
        }
    }
});
