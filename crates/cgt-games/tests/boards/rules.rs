//! Each ruleset against the plain rules.

use std::collections::HashMap;

use cgt_games::grid::{Chomp, Fission, NoGo};
use cgt_games::prelude::*;
use fastrand::Rng;

use crate::plain::{self, Letters, Rule};
use crate::random::{self, BORDERS};
use crate::{Board, read, solver};

/// Compares the moves, the value, and the winner beside some other games.
fn agree<P: Board>(rule: Rule, boards: impl IntoIterator<Item = String>) {
    let (mut known, mut valuer, mut searcher) = (HashMap::new(), solver(), solver());
    for text in boards {
        let (board, letters) = (read::<P>(&text), Letters(text.clone()));
        for player in Player::BOTH {
            let mut parts = Parts::new();
            board.moves(player).for_each(|mv| board.play(player, &mv, &mut parts));
            let mut options: Vec<String> = parts.positions().iter().map(P::to_string).collect();
            let mut expected: Vec<String> =
                rule(&letters, player).into_iter().map(|option| option.0).collect();
            options.sort();
            expected.sort();
            assert_eq!(options, expected, "{player} in {text}");
        }
        let value = plain::value(&letters, rule, &mut known);
        for other in [Game::ZERO, Game::STAR, Game::ONE, -value, Game::DOWN - value] {
            let outcome = searcher.outcome(&Sum::of(board.clone()).with(other)).unwrap();
            assert_eq!(outcome, (value + other).outcome(), "{text} + {other}");
        }
        assert_eq!(valuer.value(&board).unwrap(), value, "{text}");
    }
}

fn irregular(cells: usize, patch: (usize, usize), letters: &str) -> Vec<String> {
    let mut rng = Rng::with_seed(1);
    let mut boards: Vec<String> =
        (0..40).map(|_| random::small(&mut rng, cells, letters)).collect();
    boards.extend(BORDERS.map(|size| random::corners(&mut rng, size, patch, letters)));
    boards
}

fn winding(letters: &str) -> Vec<String> {
    let mut rng = Rng::with_seed(2);
    BORDERS[..6].iter().map(|&size| random::winding(&mut rng, size, letters)).collect()
}

#[test]
fn domineering() {
    agree::<Domineering>(
        plain::domineering,
        [irregular(20, (2, 3), ".....#"), winding(".")].concat(),
    );
}

#[test]
fn cram() {
    agree::<Cram>(plain::cram, [irregular(18, (2, 3), ".....#"), winding(".")].concat());
}

#[test]
fn amazons() {
    agree::<Amazons>(plain::amazons, irregular(8, (2, 2), "....xo#"));
    agree::<Amazons>(plain::amazons, irregular(12, (1, 3), ".....x##"));
    let diagonal = |side| {
        random::board(side, side, |row, col| match (row == col, row) {
            (false, _) => '#',
            (true, 2) => 'x',
            (true, 7) => 'o',
            _ => '.',
        })
    };
    agree::<Amazons>(plain::amazons, [8, 9, 10, 11].map(diagonal));
}

#[test]
fn clobber() {
    agree::<Clobber>(plain::clobber, irregular(12, (2, 2), "xxxooo.#"));
    let rows =
        [60, 130].into_iter().flat_map(|n| ["x".repeat(n) + "o", "x".to_string() + &"o".repeat(n)]);
    agree::<Clobber>(plain::clobber, rows.chain(["x".repeat(120) + "ox", "x".repeat(120) + ".xo"]));
}

#[test]
fn konane() {
    agree::<Konane>(plain::konane, irregular(24, (3, 3), "xxxooo....#"));
    let hurdles = [3, 4, 59, 60].map(|n| "x".to_string() + &"o.".repeat(n));
    agree::<Konane>(
        plain::konane,
        hurdles.iter().flat_map(|row| [row.clone(), column(row), row.chars().rev().collect()]),
    );
}

#[test]
fn fission() {
    agree::<Fission>(plain::fission, irregular(14, (2, 3), "......xx#"));
}

#[test]
fn nogo() {
    let boards = irregular(12, (2, 2), ".....xxoo#").into_iter();
    let (legal, illegal): (Vec<_>, Vec<_>) =
        boards.partition(|text| plain::is_legal_nogo(&Letters(text.clone())));
    assert!(legal.len() > 10 && illegal.len() > 10);
    assert!(illegal.iter().all(|text| text.parse::<NoGo>().is_err()));
    agree::<NoGo>(plain::nogo, legal);
}

/// The first player wins a square only by leaving an L, and two rows only by eating one square.
#[test]
fn chomp() {
    let wins = |rows: &[usize]| {
        SpragueGrundy::new().winning_moves(&Chomp::new(rows.to_vec()).unwrap()).unwrap()
    };
    assert_eq!(wins(&[5; 5]), [Cell::new(1, 1)]);
    assert_eq!(wins(&[61, 61]), [Cell::new(1, 60)]);
    assert_eq!(Chomp::new([100_000, 1]).unwrap().grundy_value().unwrap(), Nimber::new(99_999 ^ 1));
}

fn column(row: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join("|")
}

#[test]
fn maize_and_maze() {
    let mut rng = Rng::with_seed(3);
    let boards: Vec<String> =
        (0..60).map(|_| random::small(&mut rng, 50, "......#").replacen('.', "x", 1)).collect();
    agree::<Maize>(plain::maize, boards.clone());
    agree::<Maze>(plain::maze, boards);
}

#[test]
fn a_wall_stops_the_token() {
    let board: Maze = read("x...|....; 0,3-0,2 0,0-1,0");
    let ends = |player| board.moves(player).map(|mv| mv.to()).collect::<Vec<_>>();
    assert_eq!(ends(Player::Left), []);
    assert_eq!(ends(Player::Right), [Cell::new(0, 1), Cell::new(0, 2)]);
}

#[test]
fn a_strip_of_cram_is_dawsons_kayles() {
    let mut values = vec![0usize; 2];
    for cells in 2..300 {
        let options: Vec<usize> =
            (0..=cells - 2).map(|i| values[i] ^ values[cells - 2 - i]).collect();
        values.push((0..).find(|n| !options.contains(n)).unwrap());
        assert_eq!(
            Cram::new(1, cells).unwrap().value().unwrap(),
            Game::nimber(values[cells]),
            "{cells}"
        );
    }
}

#[test]
fn the_largest_boards_are_solved_where_a_theorem_applies() {
    let most = Grid::MAX_CELLS;
    assert_eq!(Domineering::new(most, 1).unwrap().value().unwrap(), Game::from(most / 2));
    assert_eq!(Cram::new(512, 512).unwrap().value().unwrap(), Game::ZERO);
    let open = random::board(500, 300, |row, col| if row + col == 0 { 'x' } else { '.' });
    assert_eq!(read::<Maze>(&open).value().unwrap(), Game::from(200));
    assert_eq!(read::<Amazons>(&open).value().unwrap(), Game::from(149_999));
    assert_eq!(read::<Clobber>(&("x".repeat(100_000) + "o")).value().unwrap(), Game::ups(99_999));
}
