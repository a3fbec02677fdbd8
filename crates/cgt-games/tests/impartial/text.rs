use std::fmt::Display;
use std::str::FromStr;

use cgt_games::prelude::*;

use crate::read;

/// Checks how a position prints, draws, and names its last move.
fn assert_shown<P>(typed: &str, printed: &str, drawn: &str, named: &str)
where
    P: NameImpartialMoves + Draw + Display + FromStr<Err = Error>,
{
    let position: P = read(typed);
    assert_eq!((position.to_string(), read::<P>(printed)), (printed.into(), position.clone()));
    assert_eq!(position.to_text(), drawn);
    assert!(position.to_svg().matches("<circle").count() >= drawn.matches('o').count());
    assert_eq!(position.name_move(&position.moves().last().unwrap()), named);
}

#[test]
fn positions_print_draw_and_name_their_moves() {
    assert_shown::<Nim>("[0,\u{a0}2]", "0, 2", "(0)\no o (2)", "take 2 from heap 1");
    assert_shown::<Wythoff>("(1,2)", "1, 2", "o (1)\no o (2)", "take 1 from both heaps");
    assert_shown::<CutthroatStars>("0,2", "2", "* -o -o (2)", "remove one edge of star 0");
    assert_shown::<Kayles>(" 4", "4", "o o o o (4)", "take 2 and split off 1");
    assert_shown::<DawsonsChess>("3", "3", "o o o (3)", "take 3");
    assert_shown::<GrundysGame>("4", "4", "o o o o (4)", "split off 1");
    assert_shown::<OctalHeap>(".30,2", "0.3, 2", "o o (2)", "take 1");
    assert_shown::<SubtractionHeap>("[7,2],3", "{2, 7}, 3", "o o o (3)", "take 2");
}

#[test]
fn a_large_picture_is_cut_and_says_so() {
    let text = Nim::new(vec![BigUint::from(1u8) << 200u8; 500]).to_text();
    assert!(text.ends_with("o ... (201 bits)\n(200 of 500 heaps shown)"), "{text}");
}

#[test]
fn errors_name_the_place_and_the_cause() {
    assert_eq!(
        "3, -1".parse::<Nim>().unwrap_err().to_string(),
        "column 4: expected a whole number, found `-`"
    );
    assert_eq!("1, 2, 3".parse::<Wythoff>().unwrap_err().to_string(), "expected 2 heaps, found 3");
}

#[cfg(feature = "serde")]
#[test]
fn saved_positions_open_and_damaged_ones_do_not() {
    type Saved = (
        Partizan<Nim>,
        Wythoff,
        CutthroatStars,
        Kayles,
        DawsonsChess,
        GrundysGame,
        OctalHeap,
        SubtractionHeap,
    );
    let fixture = include_str!("positions.json").trim_end();
    let saved: Saved = serde_json::from_str(fixture).unwrap();
    assert_eq!((&saved.0.0, &saved.3), (&Nim::new([3u8, 5, 7]), &Kayles::new(11u8)));
    assert_eq!(serde_json::to_string(&saved).unwrap(), fixture);
    assert!(serde_json::from_str::<Saved>(&fixture.replace("6, 9", "6")).is_err());
}
