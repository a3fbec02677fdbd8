use cgt_core::{ErrorKind, Result};
use cgt_impartial::theorems::*;
use cgt_impartial::{PeriodicSet, Prediction, Sequence, SubtractionSet};

use crate::{FREE, plain_period, plain_values, set};

fn pairs(bound: u64) -> impl Iterator<Item = (u64, u64)> + Clone {
    (2..=bound).flat_map(|b| (1..b).map(move |a| (a, b)))
}

/// Holds a theorem to the plain recurrence on each of `sets` that it accepts, and counts those.
fn holds_on(
    theorem: fn(&SubtractionSet) -> Result<Prediction<Sequence>>,
    sets: impl Iterator<Item = Vec<u64>>,
) -> usize {
    let mut accepted = 0;
    for mut moves in sets {
        let Ok(prediction) = theorem(&set(moves.clone())) else { continue };
        let claim = prediction.claim();
        for term in claim.terms().take(claim.head().len() + 2 * claim.cycle().len() + 1) {
            assert_eq!(plain_period(&moves), term, "{prediction} for {moves:?}");
            moves.push(term);
        }
        accepted += 1;
    }
    accepted
}

#[test]
fn theorems_1_and_2_on_runs() {
    assert_eq!(holds_on(theorem_1, pairs(16).map(|(a, b)| (a..=b).collect())), 120);
    assert_eq!(holds_on(theorem_2, pairs(20).map(|(a, b)| (1..=a).chain([b]).collect())), 190);
}

#[test]
fn theorems_3_to_5_on_three_moves() {
    let sets = pairs(36).map(|(a, b)| vec![1, a, b]);
    assert_eq!(holds_on(theorem_3, sets.clone()), 153);
    assert_eq!(holds_on(theorem_4, sets.clone()), 42);
    assert_eq!(holds_on(theorem_5, sets), 16);
}

#[test]
fn theorems_6_and_7_on_two_moves() {
    let sets = pairs(20).map(|(a, b)| vec![a, b]);
    assert!(holds_on(theorem_6, sets.clone()) > 100);
    assert!(holds_on(theorem_7, sets) > 20);
}

#[test]
fn predictions_scale_with_the_gcd() {
    assert_eq!(holds_on(predict_mory, pairs(12).map(|(a, b)| vec![a, b])), 66);
}

#[test]
fn the_folklore_blocks_are_one_period_of_the_values() {
    let mut accepted = 0;
    for moves in pairs(50).map(|(a, b)| [a, b, a + b]) {
        let Ok(period) = folklore_period(&set(moves)) else { continue };
        assert_eq!(set(moves).period(FREE), Ok(period));
        let blocks = folklore_blocks(&set(moves)).unwrap().into_claim();
        let values = blocks.into_iter().flat_map(|(value, length)| (0..length).map(move |_| value));
        assert!(values.eq(plain_values(&moves, period.period() as usize)), "{moves:?}");
        accepted += 1;
    }
    assert!(accepted > 150);
}

#[test]
fn a_theorem_says_when_it_does_not_apply() {
    let error = theorem_5(&set([1, 2, 4])).unwrap_err();
    assert_eq!(
        error.to_string(),
        "Theorem 5 does not apply: it needs a set {1, a, 2a} with a >= 3"
    );
    assert!(folklore_period(&set([4, 10, 14])).is_err());
    assert!(predict_mory(&set([1, 4, 10])).is_err() && predict_mory(&set([])).is_err());
    for moves in [[1, 999_999_999_989], [1, u64::MAX], [400_000_000_001, 1_000_000_000_000]] {
        assert_eq!(predict_mory(&set(moves)).unwrap_err().kind(), ErrorKind::TooLarge);
    }
}

#[test]
fn moriwakis_question_has_the_answer_yes_on_small_sets() {
    for (a, b) in pairs(9) {
        let Ok(prediction) = theorem_6(&set([a, b])) else { continue };
        let whole = PeriodicSet::joined(&set([a, b]), prediction.claim()).unwrap();
        let values = whole.behaviour(1 << 20, FREE).unwrap().into_proved().unwrap();
        assert!(values.common_increment() > Some(0), "{whole}");
    }
}
