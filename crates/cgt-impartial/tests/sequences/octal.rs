use cgt_core::BigUint;
use cgt_impartial::{OctalGame, OctalMove};

use crate::FREE;

fn game(code: &str) -> OctalGame {
    code.parse().unwrap()
}

/// The figures are those of *Winning Ways* and of Gangolli and Plambeck.
#[test]
fn published_periods() {
    let periods = [
        ("0.77", "[71, 12]"),
        ("0.524", "[1, 52]"),
        ("0.156", "[3479, 349]"),
        ("0.165", "[5181, 1550]"),
        ("0.16", "[105351, 149459]"),
    ];
    for (code, period) in periods {
        assert_eq!(game(code).period(FREE).unwrap().to_string(), period);
    }
}

#[test]
fn a_code_with_no_splits_is_a_subtraction_game() {
    assert_eq!(game("0.0303003").sequence(FREE), crate::set([2, 4, 7]).sequence(FREE));
    assert_eq!(game("0.").period(FREE).unwrap().to_string(), "[0, 1]");
}

#[test]
fn moves_to_a_value_are_those_of_all_moves_that_have_it() {
    for game in ["0.77", "0.137", "4.3", "0.524", "0.04", "0.1", "grundy"].map(game) {
        let values = game.values(700, FREE).unwrap();
        for heap in (0..40).chain([698, 699]) {
            let size = BigUint::from(heap);
            let value_after = |mv: &OctalMove| {
                let part = usize::try_from(&mv.split_off).unwrap();
                values[part] ^ values[heap - mv.taken - part]
            };
            assert_eq!(
                cgt_impartial::mex(game.moves(&size).map(|mv| value_after(&mv).into())),
                u64::from(values[heap])
            );
            for target in 0..16 {
                let expected: Vec<_> =
                    game.moves(&size).filter(|mv| value_after(mv) == target).collect();
                assert_eq!(game.moves_to(&size, target, usize::MAX, FREE), Ok(expected));
            }
        }
    }
}

#[test]
fn a_vast_heap_plays_as_one_that_is_whole_periods_smaller() {
    let kayles = game("0.77");
    for laps in [BigUint::from(u64::MAX / 12 - 100), BigUint::from(10u8).pow(50)] {
        for (heap, target) in
            (500..512u32).flat_map(|heap| (0..17).map(move |target| (heap, target)))
        {
            let vast = &laps * 12u8 + heap;
            assert_eq!(kayles.value(&vast, FREE), kayles.value(&heap.into(), FREE));
            assert_eq!(
                kayles.moves_to(&vast, target, 1, FREE),
                kayles.moves_to(&heap.into(), target, 1, FREE)
            );
        }
    }
}
