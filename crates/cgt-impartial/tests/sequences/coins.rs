use cgt_impartial::Nimber;
use cgt_impartial::coins::TurningGame;

use crate::FREE;

const PLACES: usize = 9;

/// Every set of places whose last is `last`, in lexicographic order.
fn sets_ending_at(last: usize) -> Vec<Vec<usize>> {
    let set =
        |bits: usize| (1..=last).filter(|place| (bits | 1 << last) >> place & 1 != 0).collect();
    let mut sets: Vec<Vec<usize>> = (0..1 << last).step_by(2).map(set).collect();
    sets.sort();
    sets
}

#[test]
fn every_kind_of_code_agrees_with_its_definition() {
    let sets: Vec<_> = (0..=PLACES).map(sets_ending_at).collect();
    for count in ["1", "2", "3", "4", "1-2", "1-3", "2-4", "3-6", "1+", "2+", "5+"] {
        for letters in
            ["", "C", "E", "S", "F", "C(1)", "C(4)", "CF", "EF", "FS", "C(6)E", "C(7)S", "C(5)F"]
        {
            let text = format!("{count}{letters}");
            let game: TurningGame = text.parse().unwrap();
            assert_eq!(game.to_string(), text);
            for (last, sets) in sets.iter().enumerate().skip(1) {
                let mut listed: Vec<_> = game.moves(last, FREE).unwrap().collect();
                listed.sort();
                let allowed = sets.iter().filter(|set| game.allows_move(set, FREE).unwrap());
                assert!(listed.iter().eq(allowed), "{text} at {last}");
            }
            let rules = game.clone();
            let plain = TurningGame::new("plain", move |last, moves| {
                rules.moves(last, FREE).unwrap().for_each(|set| moves.push(&set[..set.len() - 1]));
            });
            for count in [4, 13] {
                assert_eq!(game.values(count, FREE), plain.values(count, FREE), "{text}");
            }
        }
    }
}

#[test]
fn mock_turtles_has_the_odious_numbers_and_motley_the_powers_of_two() {
    let odious = (0u32..).filter(|n| n.count_ones() % 2 == 1).map(Nimber::from);
    let values = |code: &str, count| code.parse::<TurningGame>().unwrap().values(count, FREE);
    assert_eq!(values("1-3", 2000), Ok(odious.take(2000).collect()));
    assert_eq!(values("1+", 101).unwrap()[100], Nimber::new(1u128 << 100));
}

#[test]
fn a_function_may_turn_only_earlier_coins() {
    let game =
        TurningGame::new("Twice", |last, moves| moves.push([last / 2, last / 2, last / 4 * 4]));
    assert!(game.moves(3, FREE).unwrap().eq([[3]]));
    let message = game.values(9, FREE).unwrap_err().to_string();
    assert_eq!(message, "Twice, place 4: the option [2, 2, 4] has 4, which is not smaller than 4");
}
