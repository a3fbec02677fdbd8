//! Moves, hooks, and what each solver does with a loopy position.

use cgt_games::check_tree_hooks;
use cgt_games::loopy::{
    BackslidingToadsAndFrogs, Digraph, FoxAndGeese, LoopyGame, LoopyOutcome, LoopySolver,
    SmithValue,
};
use cgt_games::prelude::*;
use fastrand::Rng;

fn move_names<P: NameMoves>(position: &P, player: Player) -> Vec<String> {
    position.moves(player).map(|mv| position.name_move(player, &mv)).collect()
}

fn random_board(rng: &mut Rng, rows: usize, cols: usize, geese: usize) -> FoxAndGeese {
    let (mut grid, colour) = (Grid::new(rows, cols).unwrap(), rng.usize(..2));
    let mut squares: Vec<Cell> = grid.cells().filter(|c| (c.row + c.col) % 2 == colour).collect();
    rng.shuffle(&mut squares);
    squares.truncate(geese + 1);
    // Mostly the fox is lowest, so that it has not escaped.
    if rng.u8(..8) > 0 {
        squares.sort_by_key(|cell| cell.row);
    }
    grid.replace(squares.pop().unwrap(), Content::Piece(Player::Right));
    squares.into_iter().for_each(|cell| _ = grid.replace(cell, Content::Piece(Player::Left)));
    FoxAndGeese::try_from(grid).unwrap().with_reach(rng.usize(1..4)).unwrap()
}

#[test]
fn the_bitboard_of_fox_and_geese_has_the_tree_of_the_plain_rules() {
    let mut rng = Rng::with_seed(1);
    let small = (0..60).map(|case| (2 + case % 4, 1 + case % 7, 1 + case % 3));
    // The last boards that fit a word, and the first that do not.
    for (rows, cols, geese) in small.chain([(11, 10, 1), (12, 10, 1), (2, 62, 1), (2, 63, 1)]) {
        let board = random_board(&mut rng, rows, cols, geese);
        assert!(check_tree_hooks(&board, &Budget::new()).unwrap().is_none(), "{board}");
    }
}

#[test]
fn the_bitboard_of_backsliding_toads_and_frogs_has_the_tree_of_the_plain_rules() {
    let mut rng = Rng::with_seed(2);
    let cells = [None, Some(Player::Left), Some(Player::Right)];
    let strips = (0..80).map(|case| {
        BackslidingToadsAndFrogs::new((0..case % 9).map(|_| rng.choice(cells).unwrap()))
    });
    let long = ["F⁶⁰T.TF", "F⁶¹T.TF"].map(|text| text.parse().unwrap());
    for strip in strips.chain(long) {
        assert!(check_tree_hooks(&strip, &Budget::new()).unwrap().is_none(), "{strip}");
    }
}

#[test]
fn a_fox_slides_until_it_is_blocked_and_passes_once_it_has_escaped() {
    let board: FoxAndGeese = "x...|....|..o.|....; 3".parse().unwrap();
    assert_eq!(move_names(&board, Player::Left), ["move 0,0 to 1,1"]);
    let targets: Vec<_> = board.moves(Player::Right).map(|mv| mv.to().to_string()).collect();
    assert_eq!(targets, ["3,1", "3,3", "1,1", "1,3"]);
    let free: FoxAndGeese = ".x.o|....".parse().unwrap();
    assert!(free.has_escaped() && free.moves(Player::Left).next().is_none());
    assert_eq!(move_names(&free, Player::Right), ["pass"]);
    assert_eq!(LoopySolver::new().value(&free), Ok(LoopyGame::off()));
}

#[test]
fn a_piece_steps_back_but_never_jumps_back() {
    let strip: BackslidingToadsAndFrogs = ".TF.FT.".parse().unwrap();
    let toads = ["jump with the toad in cell 1", "step back with the toad in cell 1"];
    assert_eq!(move_names(&strip, Player::Left)[..2], toads);
    assert_eq!(strip.moves(Player::Left).collect::<Vec<_>>(), [(1, 3), (1, 0), (5, 6)]);
    assert_eq!(strip.moves(Player::Right).collect::<Vec<_>>(), [(2, 0), (2, 3), (4, 3)]);
}

fn assert_refused(position: impl Ruleset) {
    let difference = Sum::of(position.clone()) - Sum::of(position.clone());
    let errors = [position.value().err(), position.outcome().err(), difference.outcome().err()];
    for error in errors.map(|error| error.unwrap_or_else(|| panic!("{position:?} was answered"))) {
        assert_eq!(error.kind(), ErrorKind::Loopy);
        assert!(error.to_string().contains("LoopySolver"), "{error}");
    }
}

#[test]
fn the_short_solver_refuses_and_names_the_call_to_use() {
    assert_refused("x.x.|....|o...".parse::<FoxAndGeese>().unwrap());
    assert_refused("T..F".parse::<BackslidingToadsAndFrogs>().unwrap());
    assert_refused("0>1 0>2 2>2:L".parse::<Digraph>().unwrap());
    assert_refused("0>1 0>2 2>0".parse::<Digraph>().unwrap());
    assert_refused(LoopyGame::on());
}

#[test]
fn the_short_solver_takes_exactly_the_tokens_that_reach_no_cycle() {
    let mut rng = Rng::with_seed(3);
    let (mut short, mut loopy) = (0, 0);
    for case in 0..200 {
        let colours = &[Colour::Green, Colour::Blue, Colour::Red][..1 + case % 3];
        let arrow = |_| (7 * rng.u32(..8), 7 * rng.u32(..8), *rng.choice(colours).unwrap());
        let graph = Digraph::new((0..9).map(arrow)).unwrap();
        assert_eq!(graph.is_impartial(), graph.arrows().all(|arrow| arrow.2 == Colour::Green));
        // A walk of as many moves as there are vertices must repeat one.
        let ends = (0..8).fold(vec![0], |ends, _| {
            graph.arrows().filter(|arrow| ends.contains(&arrow.0)).map(|arrow| arrow.1).collect()
        });
        if ends.is_empty() {
            assert_eq!(graph.value().map(LoopyGame::from), LoopySolver::new().value(&graph));
            short += 1;
        } else {
            assert_eq!(graph.value().unwrap_err().kind(), ErrorKind::Loopy, "{graph}");
            loopy += 1;
        }
    }
    assert!(short > 50 && loopy > 50, "{short} and {loopy}");
}

#[test]
fn a_long_cycle_with_an_exit_is_won_by_parity() {
    let length = 100_000;
    let cycle = (0..length).map(|at| (at, (at + 1) % length, Colour::Green));
    let graph = Digraph::new(cycle.chain([(0, length, Colour::Green)])).unwrap();
    let mut solver = LoopySolver::new();
    assert_eq!(solver.outcome(&graph.with_token(1)), Ok(LoopyOutcome::Previous));
    assert_eq!(solver.smith_value(&graph), Ok(SmithValue::finite(1u8)));
}
