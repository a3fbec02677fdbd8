//! Reading, printing and drawing.

use std::fmt::Debug;
use std::str::FromStr;

use cgt_games::grid::{Chomp, Fission, NoGo};
use cgt_games::prelude::*;

use crate::read;

fn refusal<P: FromStr<Err = Error> + Debug>(text: &str) -> String {
    text.parse::<P>().unwrap_err().to_string()
}

#[test]
fn pasted_text_reads_as_clean_text() {
    for text in [
        "X.#o|...x",
        "\u{feff} x . # o\r\n\t. . . x\r\n",
        "\nx.#o|\n…x",
        "x.#o\n|...x",
        "B_#W|□³b",
        "x¹.#o⁰¹|.²x⁰.x",
        "ｘ.#o∣.\u{a0}..x",
    ] {
        assert_eq!(read::<Grid>(text).to_string(), "x.#o|...x", "{text}");
    }
    assert_eq!(
        read::<Maze>("X.|.. ; 1,1 − 0,1\n0,0-0,1 0,1-0,0").to_string(),
        "x.|..; 0,0-0,1 0,1-1,1"
    );
}

#[test]
fn a_board_with_no_cells_reads_back() {
    let board = Domineering::new(usize::MAX, 0).unwrap();
    assert_eq!(read::<Domineering>(&board.to_string()), board);
    assert_eq!(board.value().unwrap(), Game::ZERO);
}

#[test]
fn errors_name_the_place() {
    assert_eq!(
        refusal::<Domineering>("...|.x."),
        "column 6: row 2, cell 2: expected `.` or `#`, found `x`"
    );
    assert_eq!(
        refusal::<Clobber>("xo\nx?"),
        "column 5: row 2, cell 2: expected `.`, `#`, `x` or `o`, found `?`"
    );
    assert_eq!(refusal::<Cram>("...|.."), "row 2 has 2 cells, but row 1 has 3");
    assert_eq!(refusal::<Konane>("xo|ox|x"), "row 3 has 1 cell, but row 1 has 2");
    assert_eq!(refusal::<Amazons>("x.||.o"), "row 2 has no cells");
    assert_eq!(refusal::<Amazons>("x.|.o|"), "row 3 has no cells");
    assert_eq!(refusal::<Maize>("...|..."), "expected one token `x`, found none");
    assert_eq!(refusal::<Maize>("x..|..x"), "expected one token `x`, found them at 0,0 and 1,2");
    assert_eq!(refusal::<Maze>("x.|..; 0,0-1,1"), "wall 0,0-1,1: the cells are not adjacent");
    assert_eq!(
        refusal::<Maze>("x.|..; 1,1-1,2"),
        "wall 1,1-1,2: 1,2 is off the 2 by 2 board, whose first cell is 0,0"
    );
    assert_eq!(
        refusal::<Maze>("x.|..;0,0-1"),
        "walls: column 6: expected `,`, found the end of the text"
    );
    let error = Cram::try_from(read::<Grid>("..|o.")).unwrap_err();
    assert_eq!(error.to_string(), "cell 1,0: expected `.` or `#`, found `o`");
}

#[test]
fn a_board_past_the_limit_is_refused() {
    let error = Cram::new(513, 512).unwrap_err();
    assert_eq!(error.to_string(), "a board may have at most 262144 cells; this one is 513 by 512");
    assert_eq!(Grid::new(usize::MAX, usize::MAX).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(
        ".".repeat(Grid::MAX_CELLS + 1).parse::<Grid>().unwrap_err().kind(),
        ErrorKind::TooLarge
    );
}

#[test]
fn a_power_repeats_a_letter_up_to_a_limit() {
    assert_eq!(read::<Clobber>("x¹²o"), read(&("x".repeat(12) + "o")));
    assert_eq!(read::<ToadsAndFrogs>("T²□_f³"), read("TT..FFF"));
    assert_eq!(read::<Hackenbush>("GB²r"), read("ELLR"));
    let huge = "⁹".repeat(30);
    assert_eq!(refusal::<Clobber>(&format!("ox{huge}")), "a board may have at most 262144 cells");
    assert_eq!(
        refusal::<TopplingDominoes>(&format!("LR{huge}")),
        "domino 1: column 2: powers may make a row at most 10000000 long"
    );
    assert_eq!(refusal::<Cram>("².."), "column 1: row 1, cell 1: expected `.` or `#`, found `²`");
}

#[test]
fn illegal_positions_are_refused() {
    assert_eq!(refusal::<NoGo>(".xo|..x"), "the group at 0,2 has no liberty");
    assert_eq!(
        NoGo::new(65, 64).unwrap_err().to_string(),
        "a board of NoGo may have at most 4096 cells"
    );
    assert_eq!(
        refusal::<Fission>("xo."),
        "column 2: row 1, cell 2: expected `.`, `#` or `x`, found `o`"
    );
    assert_eq!(
        refusal::<Chomp>("[3, 2, 3]"),
        "row 3 has 3 squares, but the row above it has only 2"
    );
    assert_eq!(refusal::<Chomp>("[0]"), "a bar of Chomp needs at least the poisoned square");
    assert_eq!(Chomp::new([usize::MAX, 1]).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn a_bar_of_chomp_shows_its_poisoned_square() {
    let bar: Chomp = read("3, 2, 0");
    assert_eq!(bar.to_string(), "[3, 2]");
    assert_eq!(bar.to_text(), "  0 1 2\n0 x . .\n1 . . #");
}

#[test]
fn moves_are_put_into_words() {
    let plays = Solver::new().winning_moves(&read::<Domineering>("..|.#"), Player::Left).unwrap();
    assert_eq!(plays[0].to_string(), "Left: cover 0,0 and 1,0, leaving #.|##");
    let plays = Solver::new().winning_moves(&read::<Amazons>("x.o"), Player::Right).unwrap();
    assert_eq!(plays[0].to_string(), "Right: move 0,2 to 0,1 and shoot 0,2, leaving xo#");
}

#[test]
fn pictures_show_every_cell_and_wall() {
    let board: Maze = read("x..|.#.; 0,1-0,2 0,0-1,0");
    assert_eq!(board.to_text(), "  0 1 2\n0 x .|.\n  -\n1 . # .");
    let svg = board.to_svg();
    let marks = ["h36v36", "<circle", r#"stroke-width="4""#, "<polyline"];
    assert_eq!(marks.map(|mark| svg.matches(mark).count()), [1, 1, 2, 2 + 3]);
}

#[test]
fn a_large_picture_says_that_it_is_cut() {
    let board = Domineering::new(2, 500).unwrap();
    for picture in [board.to_text(), board.to_svg(), board.to_tikz()] {
        assert!(picture.contains("(cut to 2 by 100 of 2 by 500)"));
    }
}
