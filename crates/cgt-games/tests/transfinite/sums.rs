use cgt_games::prelude::*;

use crate::{heaps, ordinal_nim, prime_nim};

/// A row of Kayles: a short game whose moves leave several parts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Pins(usize);

impl Ruleset for Pins {
    type Move = (usize, usize);

    fn moves(&self, _: Player) -> impl Iterator<Item = (usize, usize)> {
        (1..=2).flat_map(move |hit| (hit..=self.0).map(move |end| (end - hit, self.0 - end)))
    }

    fn play(&self, _: Player, &(left, right): &(usize, usize), parts: &mut Parts<Pins>) {
        [left, right].into_iter().filter(|&n| n > 0).for_each(|n| parts.push(Pins(n)));
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

fn random_sum(dice: &mut Dice) -> TransfiniteSum {
    let mut sum = TransfiniteSum::new();
    for _ in 0..=dice.index(4).unwrap() {
        match dice.index(5).unwrap() {
            0 => sum.push(ResetNim::new(heaps(dice, 3))),
            1 => sum.push(RefillNim::new(heaps(dice, 4))),
            2 => sum.push(ordinal_nim(dice, "w^(w + 1)*2")),
            3 => sum.push(prime_nim(dice, 3)),
            _ => sum.push(FiniteGame::new(Pins(dice.index(9).unwrap())).unwrap()),
        }
    }
    sum
}

#[test]
fn the_nim_sum_is_the_grundy_value_of_a_mixed_sum() {
    crate::assert_grundy(random_sum);
}

#[test]
fn the_winning_side_wins_every_play_against_random_replies() {
    let mut dice = Dice::new(4);
    for _ in 0..100 {
        let mut sum = random_sum(&mut dice);
        let mut is_winners_turn = sum.outcome() == Ok(Outcome::Next);
        loop {
            let winning = sum.winning_moves().unwrap();
            assert_eq!(winning.is_empty(), !is_winners_turn, "{sum}");
            let planned = dice.choose(winning).map(|play| play.to_sum());
            let Some(next) = planned.or_else(|| sum.random_option(&mut dice)) else { break };
            assert!(sum.has_option(&next));
            (sum, is_winners_turn) = (next, !is_winners_turn);
        }
        assert!(!is_winners_turn);
    }
}

#[test]
fn winning_moves_are_real_positions() {
    let sum = TransfiniteSum::new().with(PrimeNim::new(3u8).unwrap());
    let sum = sum.with(FiniteGame::new(Pins(5)).unwrap());
    let [play] = &sum.winning_moves().unwrap()[..] else { panic!() };
    assert_eq!(play.to_string(), "component 0: PrimeNim(3) -> PrimeNim(2^4)");
    assert_eq!(sum.play(0, play.after::<PrimeNim>().unwrap().clone()), Ok(play.to_sum()));
    assert!(sum.play(1, FiniteGame::new(Sum::of(Pins(1)).with(Pins(3))).unwrap()).is_ok());

    let refusal = |index| sum.play(index, PrimeNim::new(5u8).unwrap()).unwrap_err().to_string();
    assert_eq!(refusal(0), "no move leads from component 0, PrimeNim(3), to PrimeNim(5)");
    assert_eq!(refusal(2), "there is no component 2 in a sum of 2");
}

#[test]
fn a_huge_finite_heap_is_not_listed() {
    let heap = |n: u128| FiniteGame::new(Game::nimber(n)).unwrap();
    assert!(heap(1 << 100).has_option(&heap(1 << 99)));
    assert!(!heap(1 << 99).has_option(&heap(1 << 100)));
    assert_eq!(heap(1 << 100).option_with_value(&(1u128 << 70).into()), Ok(Some(heap(1 << 70))));
}

#[test]
fn a_partizan_game_is_refused() {
    assert_eq!(FiniteGame::new(Game::UP).unwrap_err().kind(), ErrorKind::InvalidInput);
}
