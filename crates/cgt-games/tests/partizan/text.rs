//! Reading, printing, drawing, naming and saving.

use std::fmt::Display;
use std::str::FromStr;

use cgt_games::prelude::*;
use fastrand::Rng;

use crate::sample::{self, word};

fn reads_back_and_draws<P: Ruleset + Draw + Display + FromStr<Err = Error>>(position: P) {
    assert_eq!(position.to_string().parse(), Ok(position.clone()));
    assert!(!position.to_text().ends_with(' '));
    let svg = position.to_svg();
    assert!(svg.starts_with("<svg") && !svg.contains("NaN") && !svg.contains("inf"), "{svg}");
}

#[test]
fn what_is_printed_reads_back() {
    let rng = &mut Rng::with_seed(1);
    for length in 0..50 {
        reads_back_and_draws(sample::hackenbush(rng, "LRE", 9));
        reads_back_and_draws(word(rng, "LRE", 7 * length).parse::<Hackenbush>().unwrap());
        reads_back_and_draws(word(rng, "LRE", 7 * length).parse::<TopplingDominoes>().unwrap());
        reads_back_and_draws(word(rng, "TF.", 7 * length).parse::<ToadsAndFrogs>().unwrap());
        reads_back_and_draws(sample::colouring(rng, 9).parse::<Col>().unwrap());
        reads_back_and_draws(Snort::new(&Graph::grid(length, 5).unwrap()).unwrap());
        reads_back_and_draws(sample::subtraction(rng, 7 * length as u32));
        reads_back_and_draws(sample::lawn(rng));
        reads_back_and_draws(Cutcake::new(length, 3u8));
        let graph = Graph::new(length + 2, [(1, 0)]).unwrap();
        assert_eq!(graph.to_string().parse(), Ok(graph));
    }
}

#[test]
fn pasted_text_is_read() {
    assert_eq!("\u{feff}tt…\u{a0}Ff\r\n".parse(), "TT...FF".parse::<ToadsAndFrogs>());
    assert_eq!(" 0–1 : l,\t1 − 2:r ".parse(), "LR".parse::<Hackenbush>());
    assert_eq!("5 × 11".parse(), Ok(Cutcake::new(5u8, 11u8)));
}

#[test]
fn errors_name_the_place() {
    fn error<P: FromStr<Err = Error>>(text: &str) -> String {
        text.parse::<P>().err().unwrap().to_string()
    }
    let cases = [
        (
            error::<Hackenbush>("0-1:L 1-2:Q"),
            "edge 1: column 11: expected `L`, `R` or `E`, found `Q`",
        ),
        (error::<Hackenbush>("0-1"), "edge 0: column 4: expected `:`, found the end of the text"),
        (
            error::<Hackenbush>("0-9999999999:L"),
            "edge 0: column 3: the number of a vertex may be at most 4294967295",
        ),
        (error::<ToadsAndFrogs>("T?F"), "cell 1: column 2: expected `T`, `F` or `.`, found `?`"),
        (
            error::<TopplingDominoes>("LR."),
            "domino 2: column 3: expected `L`, `R` or `E`, found `.`",
        ),
        (error::<Col>("..; 0-5"), "edge 0-5: there is no vertex 5; the last is 1"),
        (error::<Snort>("..; 1-1"), "edge 1-1: an edge must join two different vertices"),
        (
            error::<Snort>("..; 0-"),
            "edge 0: column 7: expected the number of a vertex, found the end of the text",
        ),
        (error::<RollTheLawn>("[1 2], []"), "column 4: expected `,` or `]`, found `2`"),
        (
            error::<PartizanSubtraction>("[1], [0], 3"),
            "Right's set holds 0, but a move must take at least 1",
        ),
    ];
    cases.into_iter().for_each(|(found, expected)| assert_eq!(found, expected));
}

#[test]
fn winning_moves_print_in_words() {
    fn first<P: NameMoves + Display + FromStr<Err = Error>>(text: &str) -> String {
        Solver::new().winning_moves(&text.parse::<P>().unwrap(), Player::Left).unwrap()[0]
            .to_string()
    }
    assert_eq!(first::<Hackenbush>("LR"), "Left: cut the blue edge 0-1, leaving nothing");
    assert_eq!(first::<Cutcake>("1x2"), "Left: cut between columns 0 and 1, leaving 1x1 + 1x1");
    assert_eq!(first::<ToadsAndFrogs>("TF.."), "Left: jump with the toad in cell 0, leaving .FT.");
    assert_eq!(first::<TopplingDominoes>("RL"), "Left: topple domino 1 leftwards, leaving nothing");
    assert_eq!(first::<Snort>("..; 0-1"), "Left: colour vertex 0, leaving L.; 0-1");
    assert_eq!(
        first::<RollTheLawn>("[3], []"),
        "Left: roll leftwards over 1 bump, leaving [], [2]"
    );
    assert_eq!(first::<PartizanSubtraction>("[2], [1], 2"), "Left: take 2, leaving [2], [1], 0");
}

#[test]
fn pictures_in_text() {
    let bush: Hackenbush = "0-1:L 0-2:E 1-3:R 2-1:E".parse().unwrap();
    assert_eq!(
        bush.to_text(),
        "ground\n  0 --L-- 1\n    1 --R-- 3\n    1 --E-- 2 (closes a cycle)\n  0 --E-- 2"
    );
    assert_eq!("L..; 0-1".parse::<Col>().unwrap().to_text(), "0 [L] -- 1\n1 [.] -- 0\n2 [.]");
    assert!(Cutcake::new(2u8, 1000u32).to_text().ends_with("[]\n(2x40 of 2x1000 shown)"));
}

#[cfg(feature = "serde")]
#[test]
fn the_fixture_opens_and_damaged_data_does_not() {
    type Saved = (
        Graph,
        Hackenbush,
        Cutcake,
        ToadsAndFrogs,
        TopplingDominoes,
        Col,
        Snort,
        PartizanSubtraction,
        RollTheLawn,
        PartizanPeriod,
        Colour,
    );
    let fixture = include_str!("positions-0.1.json").trim();
    let saved: Saved = serde_json::from_str(fixture).unwrap();
    assert_eq!(saved.2, Cutcake::new(5u8, 11u8));
    assert_eq!(saved.7.outcome_period(&Budget::new()), Ok(saved.9));
    assert_eq!(serde_json::to_string(&saved).unwrap(), fixture);
    assert!(serde_json::from_str::<Col>("\"..; 0-2\"").is_err());
    assert!(serde_json::from_str::<PartizanPeriod>(r#"{"preperiod":0,"period":0}"#).is_err());
}
