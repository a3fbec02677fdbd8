//! The impartial games on heaps.

mod families;
mod text;
mod wythoff;

use cgt_games::prelude::*;

fn read<P: std::str::FromStr<Err = Error>>(text: &str) -> P {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn assert_hooks(position: impl ImpartialRuleset) {
    let fault = check_hooks(&Partizan(position), &Budget::new()).unwrap();
    assert_eq!(fault.map(|fault| fault.to_string()), None);
}

fn vast() -> BigUint {
    BigUint::from(10u8).pow(40)
}

#[test]
fn every_hook_agrees_with_the_plain_rules() {
    assert_hooks(Nim::new([3u8, 0, 6, 5]));
    assert_hooks(CutthroatStars::new([3u8, 4, 1, 2]));
    assert_hooks(Wythoff::new(11u8, 9u8));
    assert_hooks(Kayles::new(20u8));
    assert_hooks(DawsonsChess::new(20u8));
    assert_hooks(GrundysGame::new(25u8));
    assert_hooks(read::<OctalHeap>("4.045, 18"));
    assert_hooks(read::<SubtractionHeap>("{4, 6, 14}, 80"));
    assert_hooks(read::<SubtractionHeap>("{}, 3"));
}

#[test]
fn vast_heaps_have_winning_moves() {
    let mut solver = SpragueGrundy::new();
    let nim = Nim::new([vast(), 3u8.into()]);
    assert_eq!(solver.winning_moves(&nim), Ok(vec![NimMove { heap: 0, taken: vast() - 3u8 }]));
    assert_eq!(
        solver.winning_moves(&SubtractionHeap::new(read("1..9"), vast() + 4u8)),
        Ok(vec![4])
    );

    let row = OctalHeap::from(Kayles::new(vast()));
    assert_eq!(solver.winning_moves(&row).unwrap_err().kind(), ErrorKind::TooLarge);
    let limited = Solver::builder().budget(Budget::new().moves_per_value(5)).build();
    let moves = SpragueGrundy::from(limited).winning_moves(&row).unwrap();
    #[expect(deprecated)]
    let listing = row.clone().listing_at_most(5);
    assert_eq!(solver.winning_moves(&listing).unwrap(), moves);
    assert_eq!(moves.len(), 5);
    for mv in moves {
        let mut parts = Parts::new();
        row.play(&mv, &mut parts);
        assert_eq!(solver.value_of_sum(parts.positions()), Ok(Nimber::ZERO));
    }
}
