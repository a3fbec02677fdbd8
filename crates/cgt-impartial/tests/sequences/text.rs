use std::fmt::{Debug, Display};
use std::str::FromStr;

use cgt_core::Error;
use cgt_impartial::{Nimber, OctalGame, Period, PeriodicSet, Sequence, SubtractionSet};
use proptest::prelude::*;

use crate::seeded;

/// What `text` prints as once it is read, which must read back, or else the error.
fn reprinted<T: FromStr<Err = Error> + Display + Debug + PartialEq>(text: &str) -> String {
    match text.parse::<T>() {
        Ok(value) => {
            assert_eq!(value.to_string().parse().as_ref(), Ok(&value));
            value.to_string()
        }
        Err(error) => error.to_string(),
    }
}

#[test]
fn pasted_text_is_read() {
    assert_eq!(reprinted::<SubtractionSet>("\u{feff}[9,\u{a0}1..4, 2, 10]\r\n"), "{1..4, 9, 10}");
    assert_eq!(reprinted::<OctalGame>(" ·1370 "), "0.137");
    assert_eq!(reprinted::<OctalGame>("4."), "4.0");
    assert_eq!(reprinted::<Sequence>("5,[1,0](2,+2)"), "5, [1, 0](+2)");
    assert_eq!(reprinted::<PeriodicSet>("4, 1, [7, 6](+4)"), "1, 4, [6, 7](+4)");
    assert_eq!(reprinted::<Nimber>("∗1"), "*");
}

#[test]
fn errors_name_the_place_and_the_cause() {
    assert_eq!(
        reprinted::<SubtractionSet>("{2, 0}"),
        "column 5: a move must take at least 1 token, not 0"
    );
    assert_eq!(reprinted::<SubtractionSet>("5..3"), "column 1: the range 5..3 runs backwards");
    assert_eq!(
        reprinted::<OctalGame>("0.18"),
        "column 4: expected an octal digit, from 0 to 7, found `8`"
    );
    assert_eq!(
        reprinted::<Sequence>("[1, 2, 3](+1, +2)"),
        "column 10: a cycle of 3 terms needs one increment or 3, not 2"
    );
    assert_eq!(
        reprinted::<Period>("[3, 0]"),
        "column 6: a period must be at least 1, and end below 2^64"
    );
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn whatever_is_read_prints_and_reads_back(text in r"(0|1|4|7|20|,|\.|\.\.|\[|\]|\]\(\+3\)|\{|\}|\*| ){0,7}") {
        reprinted::<SubtractionSet>(&text);
        reprinted::<OctalGame>(&text);
        reprinted::<Sequence>(&text);
        reprinted::<PeriodicSet>(&text);
        reprinted::<Period>(&text);
        reprinted::<Nimber>(&text);
    }
}

#[test]
fn a_chart_has_a_point_for_each_term_and_escapes_its_title() {
    let sequence: Sequence = "5, [1, 0](+1)".parse().unwrap();
    let chart = sequence.to_svg("a < b", 30);
    assert_eq!(chart.matches("<circle").count(), 30);
    assert!(chart.contains("a &lt; b") && chart.contains("preperiod 1, period 2, increment 1"));
    assert!(sequence.to_svg("", usize::MAX).contains("cut at 5000 terms"));
    assert!(Sequence::from_iter([]).to_svg("", 9).contains("0 terms"));
    assert!(Sequence::from_iter([u64::MAX]).to_svg("", 9).contains("18000000000000000000"));
}

#[cfg(feature = "serde")]
#[test]
fn saved_data_opens_and_damaged_data_does_not() {
    type Saved = (Nimber, SubtractionSet, Period, Sequence, PeriodicSet, OctalGame);
    let fixture = include_str!("saved-0.1.json").trim_end();
    let saved: Saved = serde_json::from_str(fixture).unwrap();
    assert_eq!(
        (saved.1.period(crate::FREE), saved.1.sequence(crate::FREE)),
        (Ok(saved.2), Ok(saved.3.clone()))
    );
    assert_eq!(serde_json::to_string(&saved).unwrap(), fixture);
    for (good, bad) in [("[8, 3]", "[8, 0]"), ("{2,", "{0,"), ("(+4)", "(+0)"), ("0.137", "0.139")]
    {
        assert!(serde_json::from_str::<Saved>(&fixture.replace(good, bad)).is_err());
    }
}
