//! What a newcomer writes first, with only the prelude, for every ruleset.

use std::fmt::Display;

use cgt_games::prelude::*;

#[test]
fn constructors_take_bare_literals() -> Result<()> {
    assert_eq!(Nim::new([3, 4, 5]).value()?, Game::nimber(2));
    assert_eq!(Nim::new([1, 2, 3]).outcome()?, Outcome::Previous);
    assert_eq!(Kayles::new(5).value()?, Game::nimber(4));
    assert_eq!(DawsonsChess::new(4).outcome()?, Outcome::Previous);
    assert_eq!(GrundysGame::new(3).value()?, Game::STAR);
    assert_eq!(OctalHeap::new("0.137".parse()?, 10).outcome()?, Outcome::Next);
    assert_eq!(SubtractionHeap::new("1, 2".parse()?, 9).outcome()?, Outcome::Previous);
    assert_eq!(Wythoff::new(3, 5).outcome()?, Outcome::Previous);
    assert_eq!(CutthroatStars::new([3, 4, 4]).value()?, Game::STAR);
    assert_eq!(Cutcake::new(1, 2).value()?, Game::ONE);
    assert_eq!(RollTheLawn::new([3, 2, 1], [4, 3]).value()?, Game::ONE);
    assert_eq!(PartizanSubtraction::new([1], [2], 1)?.outcome()?, Outcome::Left);
    assert_eq!(Cram::new(1, 4)?.grundy_value()?.to_string(), "*2");
    Ok(())
}

#[test]
fn a_negative_number_is_an_error_where_there_is_a_result() {
    let error = PartizanSubtraction::new([1], [-2], 5).unwrap_err();
    assert_eq!(error.to_string(), "a move cannot be negative");
}

#[test]
#[should_panic(expected = "a heap cannot be negative")]
fn a_negative_heap_panics() {
    Nim::new([3, -4]);
}

/// A sum of the position alone prints, draws and names its winning plays as the position does.
fn check_sum<P: NameMoves + Draw + Display>(position: P) -> Result<()> {
    let sum = Sum::of(position.clone());
    assert!(sum.to_string().contains(&position.to_string()), "{sum}");
    assert!(sum.to_text().contains(position.to_text().trim_end()), "{sum}");
    let play = Solver::new().winning_moves(&sum, Player::Left)?.remove(0).to_string();
    let is_named = |mv| play.contains(&position.name_move(Player::Left, &mv));
    assert!(position.moves(Player::Left).any(is_named), "{play}");
    Ok(())
}

#[test]
fn every_ruleset_prints_in_a_sum() -> Result<()> {
    check_sum("x.o".parse::<Amazons>()?)?;
    check_sum("xo".parse::<Clobber>()?)?;
    check_sum("xo.".parse::<Konane>()?)?;
    check_sum("x|.".parse::<Maize>()?)?;
    check_sum("x|.".parse::<Maze>()?)?;
    check_sum(Cram::new(1, 2)?)?;
    check_sum(Domineering::new(2, 2)?)?;
    check_sum(Cutcake::new(1, 2))?;
    check_sum(Col::new(&Graph::path(1)?)?)?;
    check_sum(Snort::new(&Graph::path(3)?)?)?;
    check_sum(Hackenbush::stalk([Colour::Blue, Colour::Red])?)?;
    check_sum(TopplingDominoes::new([Colour::Blue, Colour::Red]))?;
    check_sum("T.".parse::<ToadsAndFrogs>()?)?;
    check_sum(RollTheLawn::new([1], []))?;
    check_sum(PartizanSubtraction::new([1], [2], 1)?)?;
    check_sum(Partizan(Nim::new([3, 4, 5])))?;
    check_sum(Partizan(Kayles::new(5)))?;
    check_sum(Partizan(DawsonsChess::new(3)))?;
    check_sum(Partizan(GrundysGame::new(3)))?;
    check_sum(Partizan(OctalHeap::new("0.137".parse()?, 10)))?;
    check_sum(Partizan(SubtractionHeap::new("1, 2".parse()?, 4)))?;
    check_sum(Partizan(Wythoff::new(3, 4)))?;
    check_sum(Partizan(CutthroatStars::new([3])))
}

/// Tries the moves of each position on every other, against the list of its own moves.
fn check_moves<P: Ruleset<Move: PartialEq>>(positions: impl IntoIterator<Item = P>) {
    let (positions, budget) = (Vec::from_iter(positions), Budget::new());
    for player in Player::BOTH {
        for mv in positions.iter().flat_map(|position| position.moves(player)) {
            for position in &positions {
                let is_legal = position.moves(player).any(|legal| legal == mv);
                let play = Play::checked(position, player, mv.clone(), &budget);
                assert_eq!(play.is_ok(), is_legal, "{mv:?} in {position:?}");
            }
        }
    }
}

#[test]
fn checked_moves_agree_with_the_rules() {
    let pairs = || (0..4).flat_map(|a| (0..4).map(move |b| (a, b)));
    check_moves(pairs().map(|(a, b)| Partizan(Nim::new(vec![a; b]))));
    check_moves(pairs().map(|(a, b)| Partizan(Wythoff::new(a, b))));
    check_moves(pairs().map(|(a, b)| Cutcake::new(a, b)));
    check_moves((0..9).map(|size| Partizan(Kayles::new(size))));
    let codes = ["0.137", "0.6", "4.04", "0.0125"].map(|code| code.parse().unwrap());
    let games = codes.into_iter().chain([OctalGame::grundys_game()]);
    check_moves(
        games.flat_map(|game| (0..9).map(move |n| Partizan(OctalHeap::new(game.clone(), n)))),
    );
}
