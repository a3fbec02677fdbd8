use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use cgt_core::{BigUint, Budget, Cancel, Draw, Error, ErrorKind};
use cgt_impartial::heap::{BreakGame, HeapGame, SaltusPeriod, TwoHeapTable};
use cgt_impartial::{Nimber, OctalGame, Sequence, mex};
use proptest::prelude::*;

use crate::{FREE, seeded};

fn kayles() -> HeapGame {
    HeapGame::new("Kayles", |n, options| {
        for left in n.saturating_sub(2)..n {
            (0..=left).for_each(|part| options.push([part, left - part]));
        }
    })
}

fn code(text: &str) -> BreakGame {
    text.parse().unwrap()
}

#[test]
fn a_function_gives_the_values_and_moves_of_its_code() {
    let (game, octal) = (kayles(), "0.77".parse::<OctalGame>().unwrap());
    assert_eq!(game.values(300, FREE), octal.values(300, FREE));
    assert_eq!(game.options(3, FREE).unwrap(), [&[1][..], &[1, 1], &[2]]);
    assert_eq!(game.moves_to(3, 0, FREE).unwrap(), [[1, 1]]);
    assert_eq!(game.predict(300, FREE).unwrap().unwrap().claim(), &octal.sequence(FREE).unwrap());
    assert_eq!(game.predict(60, FREE), Ok(None));
    assert!(game.chart(50, FREE).unwrap().to_svg().contains("Kayles"));
    assert!(game == game.clone() && game != kayles());
}

#[test]
fn a_fault_of_the_function_names_its_place() {
    let game = HeapGame::new("Stuck", |n, options| options.push([1, n % 7 + n / 7 * 8 - 1]));
    let message = "Stuck, heap 1: the option [1, 0] has 1, which is not smaller than 1";
    assert_eq!(game.values(9, FREE).unwrap_err().to_string(), message);
    assert_eq!(game.options(1, FREE).unwrap_err().to_string(), message);
    assert_eq!(game.value(usize::MAX, FREE).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn values_survive_a_failed_call() {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    let nim = HeapGame::try_new("Nim", |n, options| {
        (0..n).for_each(|left| options.push([left]));
        if CALLS.fetch_add(1, Relaxed) == 4 { Err(Error::invalid("interrupted")) } else { Ok(()) }
    });
    assert_eq!(nim.value(9, FREE).unwrap_err().to_string(), "Nim, heap 5: interrupted");
    assert_eq!(nim.values(10, FREE), Ok(Vec::from_iter(0..10)));
    assert_eq!(CALLS.load(Relaxed), 10);
}

#[test]
fn a_spent_budget_ends_the_search_for_a_period() {
    let cancel = Cancel::new();
    cancel.raise();
    let error = code("0.3F").period(&Budget::new().cancel(cancel)).unwrap_err();
    assert!(error.is_budget_spent() && error.to_string().ends_with("no period is proved yet"));
}

#[test]
fn a_period_that_breaks_is_predicted_but_not_proved() {
    let values = code("0.F6").values(1930, FREE).unwrap();
    let guess = Sequence::predict(&values[..1929], FREE).unwrap().unwrap().into_claim();
    assert_eq!((guess.head().len(), guess.cycle().len()), (604, 43));
    assert_ne!(guess.get(1929), Some(values[1929].into()));
}

#[test]
fn proved_periods_hold_far_past_their_proofs() {
    for text in ["0.8", "8.0", "0.89", "0.9B", "0.A8", "0.BB", "0.F8", "0.A2", "0.F1", "0.F3"] {
        let game = code(text);
        let period = game.period(FREE).unwrap();
        assert_eq!(period.to_string().parse::<SaltusPeriod>(), Ok(period));
        // Repeating zeros change no move, but keep the theorems from being tried.
        let direct = code(&format!("{text}[0]")).values(1000, FREE).unwrap();
        assert_eq!(game.values(1000, FREE).unwrap(), direct, "{text}");
        assert_eq!(
            game.sequence(FREE),
            Ok(Sequence::predict(&direct, FREE).unwrap().unwrap().into_claim())
        );
    }
}

#[test]
fn a_vast_heap_has_legal_moves_to_each_smaller_value() {
    let (game, heap) = (code("0.F3"), BigUint::from(10u8).pow(30) + 3u8);
    let value = |heap: &BigUint| game.value(heap, FREE).unwrap();
    assert_eq!(game.moves_to(&heap, &value(&heap), 9, FREE), Ok(vec![]));
    for target in (0..value(&heap).to_u64().unwrap()).map(Nimber::from) {
        let moves = game.moves_to(&heap, &target, 9, FREE).unwrap();
        assert!(!moves.is_empty() && moves.iter().all(|left| game.allows_move(&heap, left)));
        assert!(moves.iter().all(|left| left.iter().map(value).sum::<Nimber>() == target));
    }
}

#[test]
fn a_table_of_two_heaps_is_the_mex_of_its_options() {
    // Take from the first heap, or take two from the second and put one on the first.
    fn options(a: usize, b: usize) -> impl Iterator<Item = (usize, usize)> {
        (0..a).map(move |left| (left, b)).chain(b.checked_sub(2).map(|left| (a + 1, left)))
    }
    let table = |rows| {
        TwoHeapTable::new(rows, 9, |a, b, to| options(a, b).for_each(|(a, b)| to.push(a, b)), FREE)
    };
    let (small, large) = (table(7).unwrap(), table(8).unwrap());
    for (a, b) in (0..7).flat_map(|a| (0..9).map(move |b| (a, b))) {
        let expected = mex(options(a, b).map(|(a, b)| large.get(a, b).unwrap().into()));
        assert_eq!(small.get(a, b).map(u64::from), Some(expected));
    }
    assert_eq!(small.to_text().matches('P').count(), small.p_positions().count());
    assert_eq!(table(usize::MAX).unwrap_err().kind(), ErrorKind::TooLarge);
    let swap = TwoHeapTable::new(3, 3, |a, b, to| (0..a).for_each(|_| to.push(b, a)), FREE);
    let message = "heaps (1, 0): the option (0, 1) does not have fewer tokens";
    assert_eq!(swap.unwrap_err().to_string(), message);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn break_codes_agree_with_their_listed_moves(
        text in r"[048C]\.[0-9A-F]{1,3}|[048C]!?\.([0-9A-F]!?){0,3}(\[([0-9A-F]!?){1,3}\])?",
        target in 0..4u32,
    ) {
        let (game, heap) = (code(&text), BigUint::from(30u8));
        prop_assert_eq!(&code(&game.to_string()), &game);
        let values = HeapGame::from(&game).values(31, FREE)?;
        prop_assert_eq!(&game.values(31, FREE)?, &values);

        let value = |left: &Vec<BigUint>| {
            left.iter().fold(0, |sum, size| sum ^ values[usize::try_from(size).unwrap()])
        };
        let expected: Vec<_> = game.moves(&heap).filter(|left| value(left) == target).collect();
        prop_assert_eq!(game.moves_to(&heap, &target.into(), usize::MAX, FREE)?, expected);

        // Every list of up to three heaps below 8, in any order.
        let lists = (0..512u32).map(|n| {
            [n / 64, n / 8 % 8, n % 8].into_iter().filter(|&size| size > 0).map(BigUint::from).collect()
        });
        let small = BigUint::from(7u8);
        let listed: Vec<Vec<BigUint>> = game.moves(&small).collect();
        for left in lists {
            prop_assert_eq!(listed.contains(&left), game.allows_move(&small, &left));
        }
    }
}

#[test]
fn unequal_triples_agree_with_a_plain_loop_on_wide_values() {
    let plain = HeapGame::new("Nim with unequal triples", |n, options| {
        (0..n).for_each(|left| options.push([left]));
        for a in 1..n / 3 {
            (a + 1..(n - a).div_ceil(2)).for_each(|b| options.push([a, b, n - a - b]));
        }
    });
    assert_eq!(code("8!.[3]").values(200, FREE), plain.values(200, FREE));
}
