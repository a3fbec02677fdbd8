use cgt_core::{BigUint, Meter};
use cgt_impartial::{Triple, TripleSearch, WardClaim, ward};
use proptest::prelude::*;

use crate::{FREE, plain_period, plain_values, seeded, set};

fn moves() -> impl Strategy<Value = Vec<u64>> {
    prop::collection::vec(1..45u64, 1..5)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn fergusons_pairing(moves in prop::collection::vec(1..200u64, 1..12)) {
        let (set, values) = (set(moves.clone()), set(moves).values(2000, FREE)?);
        for (lower, higher) in values.iter().zip(&values[set.moves()[0] as usize..]) {
            prop_assert_eq!(*lower == 0, *higher == 1);
        }
    }

    #[test]
    fn scaling_the_moves_scales_the_sequence(moves in moves(), factor in 1..5u64) {
        let scaled: Vec<u64> = moves.iter().map(|mv| mv * factor).collect();
        let period = set(scaled.clone()).period(FREE)?;
        prop_assert_eq!(period.period(), plain_period(&scaled));
        prop_assert_eq!(period.preperiod(), factor * set(moves).period(FREE)?.preperiod());
        let sequence = set(scaled.clone()).sequence(FREE)?;
        prop_assert!(sequence.terms().take(3000).eq(plain_values(&scaled, 3000).into_iter().map(u64::from)));
    }

    #[test]
    fn the_outcome_period_divides_the_period_and_no_move_is_a_multiple(moves in moves()) {
        let set = set(moves);
        let period = set.period(FREE)?.period();
        prop_assert_eq!(period % set.outcome_period(FREE)?.period(), 0);
        prop_assert!(set.moves().iter().all(|mv| mv % period != 0));
    }

    #[test]
    fn a_heap_of_any_size_has_its_value_and_moves(moves in moves(), factor in 1..3u64, heap in 0..50_000usize) {
        let moves: Vec<u64> = moves.iter().map(|mv| mv * factor).collect();
        let (values, period) = (plain_values(&moves, heap + 1), set(moves.clone()).period(FREE)?);
        let laps = if heap as u64 > period.preperiod() + 100 { BigUint::from(7u8).pow(50) } else { BigUint::ZERO };
        for size in [heap.into(), laps * period.period() + heap] {
            // A new set has no period in hand.
            let set = set(moves.clone());
            prop_assert_eq!(set.value(&size, FREE)?, values[heap]);
            let wins = |mv: &u64| heap.checked_sub(*mv as usize).is_some_and(|left| values[left] == 0);
            prop_assert_eq!(set.moves_to(&size, 0, FREE)?, Vec::from_iter(set.moves().iter().copied().filter(wins)));
        }
    }

    #[test]
    fn many_moves_have_the_values_of_the_definition(moves in prop::collection::vec(1..300u64, 5..200)) {
        prop_assert_eq!(set(moves.clone()).values(1000, FREE)?, plain_values(&moves, 1000));
    }
}

#[test]
fn long_periods_of_althoefer_and_buelterman() {
    for s in [1, 7, 16, 33, 70] {
        let period = set([s, 4 * s, 12 * s + 1, 16 * s + 1]).period(FREE).unwrap().period();
        assert_eq!(period, 56 * s * s * s + 52 * s * s + 9 * s + 1);
    }
}

#[test]
fn a_false_period_may_last_for_millions_of_heaps() {
    assert_eq!(set([1, 3_000_000]).period(FREE).unwrap().to_string(), "[0, 3000001]");
    assert_eq!(set(1..=100_000).period(FREE).unwrap().to_string(), "[0, 100001]");
    assert_eq!(set([]).outcome_period(FREE).unwrap().to_string(), "[0, 1]");
}

#[test]
fn the_sweep_adds_up_the_plain_periods() {
    let mut sum = 0;
    for z in 3..=24 {
        for (x, y) in (2..z).flat_map(|y| (1..y).map(move |x| (x, y))) {
            let period = plain_period(&[x, y, z].map(u64::from));
            assert!(Triple::new(x, y, z).unwrap().ward_prediction().claim().allows(period));
            sum += u128::from(period);
        }
    }
    assert_eq!(ward(24, 1, FREE).unwrap().period_sum, sum);
}

#[test]
fn the_sweep_is_the_same_on_any_number_of_threads() {
    let tally = ward(80, 1, FREE).unwrap();
    assert_eq!((tally.sets, tally.exceptions), (82_160, 0));
    assert_eq!([ward(80, 0, FREE), ward(80, 3, FREE)], [Ok(tally), Ok(tally)]);
}

#[test]
fn a_triple_beyond_the_buffers_goes_to_the_general_search() {
    let (mut search, meter) = (TripleSearch::new(), &mut Meter::new(FREE, "sets"));
    for [x, y, z] in [
        [70, 90, 300],
        [1501, 3502, 5003],
        [70, 90, 301],
        [2, 3, 3_000_001],
        [9001, 20_000, 31_000],
    ] {
        let period = set([x, y, z].map(u64::from)).period(FREE).unwrap().period();
        assert_eq!(search.period(Triple::new(x, y, z).unwrap(), meter), Ok(period));
    }
}

#[test]
fn long_moves_have_the_period_that_their_planes_prove() {
    let (mut search, meter) = (TripleSearch::new(), &mut Meter::new(FREE, "sets"));
    for step in 0..100 {
        let [x, y, z] = [400 + 37 * step, 4500 + 101 * step, 15_000 + 53 * step];
        let period = set([x, y, z].map(u64::from)).period(FREE).unwrap().period();
        assert_eq!(search.period(Triple::new(x, y, z).unwrap(), meter), Ok(period));
    }
}

#[test]
fn wards_claim_can_fail() {
    let allowed =
        |claim: WardClaim| Vec::from_iter((0..100).filter(|&period| claim.allows(period)));
    assert_eq!(allowed(WardClaim::GcdOfSums([6, 9, 11])), [1, 3, 6, 9, 11]);
    assert_eq!(allowed(WardClaim::Exactly(81)), [81]);
}
