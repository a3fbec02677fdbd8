//! Every shortcut, at every follower, on every bitboard type.

use cgt_games::grid::{Chomp, Fission, NoGo};
use cgt_games::prelude::*;
use fastrand::Rng;

use crate::random::{self, BORDERS};
use crate::{Board, read};

fn hold<P: Board>(boards: impl IntoIterator<Item = impl AsRef<str>>) {
    for text in boards {
        if let Some(fault) = check_hooks(&read::<P>(text.as_ref()), &Budget::new()).unwrap() {
            panic!("{}: {fault}", text.as_ref());
        }
    }
}

fn hold_at_random<P: Board>(cells: usize, patch: (usize, usize), letters: &str) {
    let mut rng = Rng::with_seed(4);
    hold::<P>((0..12).map(|_| random::small(&mut rng, cells, letters)));
    hold::<P>(BORDERS.map(|size| random::corners(&mut rng, size, patch, letters)));
}

#[test]
fn domineering() {
    hold_at_random::<Domineering>(20, (2, 3), "......#");
    hold::<Domineering>(["....|....|....|....", "#.#.#|#.#.#|.....|#.#.#|#.#.#|#.#.#"]);
}

/// The bound and the dominated moves turn on shapes that are rare among the followers of a few
/// boards, so they are tried on many, against values that the other tests verify.
#[test]
fn domineering_keeps_its_bounds_and_its_best_moves() {
    let (mut rng, mut solver) = (Rng::with_seed(5), crate::solver());
    for _ in 0..2_000 {
        let (rows, cols) = (rng.usize(3..=7), rng.usize(3..=7));
        let board = Domineering::from_fn(rows, cols, |_| rng.usize(..rows * cols) >= 20).unwrap();
        let [left, right] = Player::BOTH.map(|player| {
            let mut parts = Parts::new();
            board.moves(player).for_each(|mv| board.play(player, &mv, &mut parts));
            parts.positions().iter().map(|option| solver.value(option).unwrap()).collect::<Vec<_>>()
        });
        let value = Game::new(left, right);
        assert_eq!(solver.value(&board).unwrap(), value, "{board}");
        let mut parts = Parts::new();
        board.clone().split(&mut parts);
        for (first, lead) in (-6..=6).flat_map(|lead| Player::BOTH.map(|first| (first, lead))) {
            let bound = |player| parts.others().bound_beside(player, first, lead).unwrap();
            let [least, most] = Player::BOTH.map(bound);
            assert!(least <= value && value <= most, "{board}: {least} <= {value} <= {most}");
        }
    }
}

#[test]
fn cram() {
    hold_at_random::<Cram>(16, (2, 3), "......#");
    hold::<Cram>([
        "...|.#.|...",
        "....|.##.|....",
        "...#..|.#.#.#|...#..",
        ".....|..#..|.....",
        "#.#|...|#.#",
    ]);
}

#[test]
fn amazons() {
    hold_at_random::<Amazons>(7, (1, 3), "....xo#");
    hold::<Amazons>(["x..|...|..#", ".#.#.|#.o.#|.#.#.", "x.#.|..#o"]);
}

#[test]
fn clobber() {
    hold_at_random::<Clobber>(10, (2, 2), "xxxooo.#");
    hold::<Clobber>([118, 119, 120].map(|n| "x".repeat(n) + "o"));
}

#[test]
fn konane() {
    hold_at_random::<Konane>(20, (3, 3), "xxxooo....#");
    hold::<Konane>(["xoxo|o..x|xoxo".to_string(), "x".to_string() + &"o.".repeat(70)]);
}

#[test]
fn fission_nogo_and_chomp() {
    hold::<Fission>(["....|.x..|....", ".x.#.|...#x|.x...", "..x......x.."]);
    hold::<NoGo>(["...|...", ".x.o|x..o|.xo.", ".xo..x.o.", "x.o.|.#.o|x..x"]);
    hold::<Partizan<Chomp>>(["[4, 4, 4, 4]", "[10, 3, 2]"]);
}

#[test]
fn maize_and_maze() {
    let mut rng = Rng::with_seed(6);
    let board = |_| {
        let grid = random::board(6, 7, |row, col| {
            if row + col == 0 { 'x' } else { random::letter(&mut rng, "..........#") }
        });
        let walls = (0..3).map(|_| {
            let (row, col, down) = (rng.usize(..5), rng.usize(..6), rng.usize(..2));
            format!(" {row},{col}-{},{}", row + down, col + 1 - down)
        });
        grid + ";" + &walls.collect::<String>()
    };
    let boards: Vec<String> = (0..30).map(board).collect();
    hold::<Maize>(&boards);
    hold::<Maze>(&boards);
}
