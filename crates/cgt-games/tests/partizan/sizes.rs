//! Positions far past what the plain rules can reach.

use cgt_games::prelude::*;

fn value<P: Ruleset + std::str::FromStr<Err = Error>>(text: &str) -> Game {
    text.parse::<P>().unwrap().value().unwrap()
}

const EDGES: usize = 200_000;

#[test]
fn long_stalks() {
    let tiny = Game::from(Dyadic::new(1, EDGES as u64));
    assert!(value::<Hackenbush>(&format!("L{}", "R".repeat(EDGES))) == tiny);
    assert_eq!(value::<Hackenbush>(&"E".repeat(EDGES)), Game::nimber(EDGES));
}

#[test]
fn a_tall_tree_with_a_long_value() {
    // The trunk's edges alternate in colour, and each carries two twigs that cancel.
    let storey = |at: usize| {
        let (top, twig) = (at + 1, 2 * at + EDGES);
        format!("{at}-{top}:{} {top}-{twig}:L {top}-{}:R ", ["L", "R"][at % 2], twig + 1)
    };
    let tree: String = (0..EDGES / 4).map(storey).collect();
    assert!(value::<Hackenbush>(&tree) == value::<Hackenbush>(&"LR".repeat(EDGES / 8)));
}

#[test]
fn large_graphs_of_one_colour() {
    let grid = Graph::grid(200, 201).unwrap();
    let edges = grid.edges().len();
    let value = |colour| Hackenbush::new(&grid, vec![colour; edges]).unwrap().value().unwrap();
    assert_eq!(value(Colour::Green), Game::nimber(edges % 2));
    assert_eq!(value(Colour::Red), Game::from(-(edges as i64)));
}

#[test]
fn huge_cakes_heaps_and_bumps() {
    let huge = BigUint::from(3u8).pow(200);
    assert_eq!(Cutcake::new(1u8, &huge + 1u8).value(), Ok(BigInt::from(huge.clone()).into()));
    assert_eq!(value::<RollTheLawn>(&format!("[{huge}, 1], [2]")), Game::from(2));
    assert_eq!(value::<PartizanSubtraction>(&format!("[1], [1], {huge}")), Game::STAR);
    assert_eq!(
        value::<PartizanSubtraction>(&format!("[{huge}], [], {}", &huge * 7u8)),
        Game::from(7)
    );
    assert_eq!(
        value::<PartizanSubtraction>(&format!("[1, 2], [1, 2], {}", huge + 2u8)),
        Game::nimber(2u8)
    );
}

#[test]
fn values_that_never_repeat_are_refused_for_a_huge_heap() {
    let game = PartizanSubtraction::new([1u8, 3], [2, 3], u128::MAX).unwrap();
    assert_eq!(game.value().unwrap_err().kind(), ErrorKind::NotSettled);
    assert_eq!(game.outcome(), Ok(Outcome::Left));
}

#[test]
fn long_strips_and_paths() {
    assert_eq!(
        value::<ToadsAndFrogs>(&format!("TT{}", ".".repeat(EDGES))),
        Game::from(2 * EDGES as i64)
    );
    assert_eq!(
        value::<ToadsAndFrogs>(&"T.TFFTTFF".repeat(1001)),
        value::<ToadsAndFrogs>("T.TFF").times(1001)
    );
    assert_eq!(Col::new(&Graph::path(EDGES).unwrap()).unwrap().value(), Ok(Game::ZERO));
    assert_eq!(value::<Snort>(&".".repeat(EDGES + 1)), Game::STAR);
    assert_eq!(Graph::grid(usize::MAX, 2).unwrap_err().kind(), ErrorKind::TooLarge);
}
