//! A user's own games on the toolkit, and the checker on their declarations.

use std::collections::HashSet;

use cgt_games::grid::{Bitboard, Fission, GridGame, GridMove, GridRules, Index, Transform, shapes};
use cgt_games::prelude::*;
use cgt_games::{TreeFault, check_tree_hooks};
use fastrand::Rng;

use crate::random::{self, BORDERS};
use crate::read;

/// Domineering. Each `MISTAKE` but 0 declares something false.
struct Dominoes<const MISTAKE: u8>;

impl<const MISTAKE: u8> GridRules for Dominoes<MISTAKE> {
    type Planes<B: Bitboard> = [B; 1];
    type Move = [Index; 2];
    const LETTERS: &str = ".";
    const NEIGHBOURS: &[Direction] =
        if MISTAKE == 1 { &[Direction::DOWN] } else { &Direction::ORTHOGONAL };
    const SYMMETRIES: &[Transform] =
        if MISTAKE == 2 { Transform::SQUARE } else { Transform::RECTANGLE };
    const EXCHANGES: &[Transform] = if MISTAKE == 2 { &[] } else { &[Transform::Transpose] };

    fn moves<B: Bitboard>([empty]: [B; 1], player: Player) -> impl Iterator<Item = [Index; 2]> {
        let line = player.pick(Direction::DOWN, Direction::RIGHT);
        empty.pairs(line).steps(line)
    }

    fn play<B: Bitboard>([empty]: [B; 1], _: Player, [a, b]: [Index; 2]) -> [B; 1] {
        [empty.except(a).except(b)]
    }

    /// A region of value 0 has moves all the same.
    fn regions<B: Bitboard>(planes: [B; 1], mut found: impl FnMut([B; 1])) {
        let is_zero = |[region]: &[B; 1]| {
            let extent = region.extent();
            (extent.rows, extent.cols, region.len()) == (3, 3, 5)
                && region.pairs(Direction::DOWN).pairs(Direction::DOWN).len() == 1
                && region.lone(Direction::RIGHT).pairs(Direction::DOWN).len() == 1
                && region.lone(Direction::DOWN).pairs(Direction::RIGHT).len() == 1
        };
        B::regions(&planes, Self::NEIGHBOURS, |region| {
            if MISTAKE != 3 || !is_zero(&region) {
                found(region);
            }
        });
    }
}

fn fault<const MISTAKE: u8>() -> Option<String> {
    let board: GridGame<Dominoes<MISTAKE>> = read("...|...|...");
    check_hooks(&board, &Budget::new()).unwrap().map(|fault| fault.to_string())
}

#[test]
fn a_false_declaration_is_shown_on_a_small_board() {
    assert_eq!(fault::<0>(), None);
    assert_eq!(
        fault::<1>().unwrap(),
        r#"`split_tree` is wrong at "..", whose value is -1: it gives 0, which has another game tree"#
    );
    assert_eq!(
        fault::<2>().unwrap(),
        r#"`normalize_tree` is wrong at ".|.", whose value is 1: it gives "..", which has another game tree"#
    );
    let keeps_only_the_value = fault::<3>().unwrap();
    assert!(keeps_only_the_value.starts_with("`split_tree`"), "{keeps_only_the_value}");
    assert!(keeps_only_the_value.contains("value is 0: it gives 0,"), "{keeps_only_the_value}");
}

/// A knight leaps to an empty cell and blocks the one that it left. Either player may take a `c`.
struct Knights;

const LEAPS: [Direction; 4] =
    [Direction::new(1, 2), Direction::new(2, 1), Direction::new(1, -2), Direction::new(2, -1)];

impl GridRules for Knights {
    type Planes<B: Bitboard> = [B; 4];
    type Move = [Index; 2];
    const LETTERS: &str = ".cNn";
    const NEIGHBOURS: &[Direction] = &LEAPS;
    const SYMMETRIES: &[Transform] = &[Transform::TurnLeft, Transform::AntiTranspose];
    const EXCHANGES: &[Transform] = &[Transform::Identity];
    const OPPOSITES: &[[u8; 2]] = &[*b"Nn"];

    fn moves<B: Bitboard>(planes: [B; 4], player: Player) -> impl Iterator<Item = [Index; 2]> {
        let [empty, coins, left, right] = planes;
        let knights = player.pick(left, right);
        let leaps = LEAPS.into_iter().flat_map(|leap| [leap, -leap]);
        let leaps = leaps.flat_map(move |leap| knights.facing(leap, &empty).steps(leap));
        coins.indices().map(|coin| [coin; 2]).chain(leaps)
    }

    fn play<B: Bitboard>(planes: [B; 4], _: Player, [from, to]: [Index; 2]) -> [B; 4] {
        planes.map(|plane| match plane.contains(from) {
            true if from != to => plane.except(from).with(to),
            _ => plane.except(to),
        })
    }
}

#[test]
fn long_leaps_do_not_wrap_round_on_any_bitboard() {
    let mut rng = Rng::with_seed(8);
    let mut boards: Vec<String> =
        (0..10).map(|_| random::small(&mut rng, 10, ".....cNn#")).collect();
    boards.extend(BORDERS.map(|size| random::corners(&mut rng, size, (2, 3), "....Nn##")));
    for text in boards {
        let board: GridGame<Knights> = read(&text);
        assert_eq!(board.to_string(), text);
        let is_leap =
            |from: Cell, to: Cell| from.row.abs_diff(to.row) * from.col.abs_diff(to.col) == 2;
        let with = |letter| {
            board.cells().filter(|&cell| board.get(cell) == Some(letter)).collect::<Vec<_>>()
        };
        let leaps = with('N')
            .into_iter()
            .flat_map(|from| with('.').into_iter().filter(move |&to| is_leap(from, to)));
        assert_eq!(board.moves(Player::Left).count(), leaps.count() + with('c').len(), "{text}");
        assert_eq!(check_hooks(&board, &Budget::new()).unwrap(), None, "{text}");
    }
}

#[test]
fn text_pictures_and_move_names_come_with_the_rules() {
    let board: GridGame<Knights> = read("N_C\n##□");
    assert_eq!(board.to_text(), "  0 1 2\n0 N . c\n1 # # .");
    assert_eq!(board.to_svg().matches("<text").count(), 2 + 3 + 2, "rows, columns and pieces");
    let play = Play::named(&board, Player::Left, "block 0,0 and put N at 1,2", &Budget::new());
    assert_eq!(play.unwrap().after().positions(), [read("#.c|##N")]);
    let take = |col| GridMove::new([(Cell::new(0, col), '#')]);
    assert!(Play::checked(&board, Player::Right, take(2), &Budget::new()).is_ok());
    assert!(Play::checked(&board, Player::Right, take(1), &Budget::new()).is_err());
    assert_eq!(
        "N.x".parse::<GridGame<Knights>>().unwrap_err().to_string(),
        "column 3: row 1, cell 3: expected `.`, `#`, `c`, `N` or `n`, found `x`"
    );
    let error = Fission::from_fn(1, 2, |_| 'o').unwrap_err();
    assert_eq!(error.to_string(), "cell 0,0: expected `.`, `#` or `x`, found `o`");
}

/// A piece steps to an empty cell, so play need not end. Left steps along columns, and Right along
/// rows. `IS_WRONG` forgets that.
struct Shuffle<const IS_WRONG: bool>;

impl<const IS_WRONG: bool> GridRules for Shuffle<IS_WRONG> {
    type Planes<B: Bitboard> = [B; 2];
    type Move = [Index; 2];
    const LETTERS: &str = ".x";
    const NEIGHBOURS: &[Direction] = &Direction::ORTHOGONAL;
    const SYMMETRIES: &[Transform] =
        if IS_WRONG { Transform::SQUARE } else { Transform::RECTANGLE };
    const EXCHANGES: &[Transform] = if IS_WRONG { &[] } else { &[Transform::TurnRight] };

    fn moves<B: Bitboard>(
        [empty, pieces]: [B; 2],
        player: Player,
    ) -> impl Iterator<Item = [Index; 2]> {
        let line = player.pick(Direction::DOWN, Direction::RIGHT);
        [line, -line].into_iter().flat_map(move |step| pieces.facing(step, &empty).steps(step))
    }

    fn play<B: Bitboard>([empty, pieces]: [B; 2], _: Player, [from, to]: [Index; 2]) -> [B; 2] {
        [empty.with(from).except(to), pieces.except(from).with(to)]
    }
}

#[test]
fn the_hooks_of_a_loopy_game_are_checked() {
    fn fault<const IS_WRONG: bool>() -> Option<TreeFault> {
        let board: GridGame<Shuffle<IS_WRONG>> = read("x.#.|.##x|..#.");
        check_tree_hooks(&board, &Budget::new()).unwrap()
    }
    assert_eq!(fault::<false>(), None);
    assert_eq!(fault::<true>().map(|fault| fault.hook()), Some(Hook::NormalizeTree));
}

/// Take one or two. `allows_move` accepts any number up to `limit`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Heap {
    size: u32,
    limit: u32,
}

impl Ruleset for Heap {
    type Move = u32;
    const IS_SPECIALIZED: bool = false;

    fn moves(&self, _: Player) -> impl Iterator<Item = u32> {
        1..=self.size.min(2)
    }

    fn play(&self, _: Player, taken: &u32, parts: &mut Parts<Heap>) {
        parts.push(Heap { size: self.size - taken, ..*self });
    }

    fn allows_move(&self, _: Player, taken: &u32, _: &mut Meter) -> Result<bool> {
        Ok(*taken <= self.limit)
    }
}

#[test]
fn allows_move_is_checked_both_ways() {
    let fault = |limit| check_hooks(&Heap { size: 5, limit }, &Budget::new()).unwrap().unwrap();
    assert_eq!((fault(0).hook(), fault(1).hook()), (Hook::AllowsMove, Hook::AllowsMove));
    assert!(fault(0).to_string().ends_with("it refuses Left the legal move 1"));
    assert!(
        fault(1).to_string().ends_with("it allows Left the move 1, which `moves` does not list")
    );
}

/// The counts are A001168, A056780 and A000105 in the OEIS, and A000988 for rotations.
#[test]
fn shapes_are_counted_as_in_the_literature() {
    let counts: [(&[Transform], [usize; 8]); 4] = [
        (&[], [0, 1, 2, 6, 19, 63, 216, 760]),
        (Transform::RECTANGLE, [0, 1, 2, 3, 9, 21, 68, 208]),
        (Transform::SQUARE, [0, 1, 1, 2, 5, 12, 35, 108]),
        (&[Transform::TurnLeft], [0, 1, 1, 2, 7, 18, 60, 196]),
    ];
    for (symmetries, counts) in counts {
        for (cells, count) in counts.into_iter().enumerate() {
            let all = shapes(cells, symmetries, &Budget::new()).unwrap().map(Result::unwrap);
            let all: Vec<Grid> = all.collect();
            assert_eq!((all.len(), all.iter().collect::<HashSet<_>>().len()), (count, count));
            for shape in all {
                assert_eq!(shape.cells_with(Content::Empty).count(), cells);
                assert_eq!(shape.regions(Direction::ORTHOGONAL), [shape]);
            }
        }
    }
}

#[test]
fn shapes_stop_at_a_limit_or_a_spent_budget() {
    assert_eq!(shapes(33, &[], &Budget::new()).err().unwrap().kind(), ErrorKind::TooLarge);
    let cancel = Cancel::new();
    cancel.raise();
    let last = shapes(32, Transform::SQUARE, &Budget::new().cancel(cancel)).unwrap().last();
    assert!(last.unwrap().is_err());
}
