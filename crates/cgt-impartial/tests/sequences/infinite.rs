use cgt_impartial::{Behaviour, PeriodicSet};
use proptest::prelude::*;

use crate::{FREE, plain_values, seeded, set};

fn few(bound: u64) -> impl Strategy<Value = Vec<u64>> {
    prop::collection::vec(1..bound, 0..4)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn values_are_those_of_all_moves_listed(finite in few(80), starts in few(80), step in 1..12u64) {
        let repeated = starts.iter().flat_map(|&start| (start..700).step_by(step as usize));
        let moves: Vec<u64> = repeated.chain(finite.clone()).collect();
        let values = PeriodicSet::new(set(finite), set(starts), step)?.values(700, FREE)?;
        prop_assert_eq!(values, plain_values(&moves, 700));
    }

    #[test]
    fn a_proved_pattern_goes_on_far_past_its_proof(finite in few(14), starts in few(18), step in 1..9u64) {
        let game = PeriodicSet::new(set(finite), set(starts), step)?;
        let Behaviour::Proved(sequence) = game.behaviour(1 << 12, FREE)? else { return Err(TestCaseError::reject("slow")) };
        let values = game.values(1 << 16, FREE)?;
        prop_assert!(sequence.terms().zip(&values).all(|(term, &value)| term == u64::from(value)));
        let (head, period) = (sequence.head().len(), sequence.cycle().len());
        let is_straight = |at: usize, step: usize| values[at] + values[at + 2 * step] == 2 * values[at + step];
        prop_assert!(head == 0 || !is_straight(head - 1, period));
        prop_assert!((1..period).all(|shorter| (head..1 << 14).any(|at| !is_straight(at, shorter))));
    }
}

#[test]
fn a_pattern_that_a_far_move_breaks_is_only_a_candidate() {
    let game: PeriodicSet = "2000, [1](+2)".parse().unwrap();
    let behaviour = game.behaviour(1000, FREE).unwrap();
    let Behaviour::NotSettled { candidate: Some(candidate), .. } = &behaviour else {
        panic!("{behaviour:?}")
    };
    assert_eq!(candidate.to_string(), "[0, 1] (predicted by observation)");
    assert_eq!(
        behaviour.into_proved().unwrap_err().to_string(),
        "not settled after 1000 heaps; the best candidate has preperiod 0 and period 2"
    );
    assert_eq!(game.behaviour(1 << 20, FREE).unwrap().into_proved().unwrap().cycle().len(), 4000);
}

#[test]
fn a_set_may_show_no_pattern() {
    let game: PeriodicSet = "5, 8, 21, 24, [12, 22](+11)".parse().unwrap();
    for heaps in [0, 1, 5, 1 << 16] {
        assert!(matches!(game.behaviour(heaps, FREE), Ok(Behaviour::NotSettled { .. })));
    }
}

#[test]
fn the_step_may_be_huge() {
    let game = PeriodicSet::new(set([1, u64::MAX]), set([2]), u64::MAX).unwrap();
    assert_eq!(game.values(5, FREE), Ok(vec![0, 1, 2, 0, 1]));
    assert!(matches!(game.behaviour(500, FREE), Ok(Behaviour::NotSettled { .. })));
}
