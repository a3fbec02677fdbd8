use std::time::Duration;

use cgt_core::{BigUint, Budget, Cancel, ErrorKind, Result};
use cgt_impartial::{Nimber, OctalGame, PeriodicSet, SubtractionSet, Triple, ward};

use crate::{FREE, set};

fn kind<T>(result: Result<T>) -> Option<ErrorKind> {
    result.err().map(|error| error.kind())
}

#[test]
fn every_long_call_ends_with_its_budget() {
    let budget = &Budget::new().time(Duration::from_millis(10));
    let (hard, vast) = (set([3, 24, 91, 112, 115]), BigUint::from(10u8).pow(50));
    let octal: OctalGame = "0.007".parse().unwrap();
    let infinite: PeriodicSet = "5, 8, 21, 24, [12, 22](+11)".parse().unwrap();
    let nimber = Nimber::from(BigUint::from(3u8).pow(100_000));
    let kinds = [
        kind(hard.period(budget)),
        kind(hard.outcome_period(budget)),
        kind(hard.value(&vast, budget)),
        kind(octal.period(budget)),
        kind(octal.value(&vast, budget)),
        kind(infinite.behaviour(1 << 28, budget)),
        kind(ward(5000, 2, budget)),
        kind(nimber.mul_within(&nimber, budget)),
    ];
    assert_eq!(kinds, [Some(ErrorKind::Timeout); 8]);
    let message = hard.period(budget).unwrap_err().to_string();
    assert!(message.ends_with(" heaps; no period is proved yet"), "{message}");
    assert_eq!(octal.values(3000, FREE), "0.007".parse::<OctalGame>().unwrap().values(3000, FREE));
}

#[test]
fn a_mory_sequence_keeps_its_terms_and_resumes() {
    let cancel = Cancel::new();
    let mut mory = set([2, 13]).mory(&Budget::new().cancel(cancel.clone()));
    assert_eq!(mory.nth(2), Some(Ok(56)));
    cancel.raise();
    let error = mory.next().unwrap().unwrap_err();
    assert!(error.to_string().starts_with("mory term 4: the work was cancelled"), "{error}");
    assert_eq!((mory.next(), mory.terms()), (None, &[15, 54, 56][..]));
    mory.resume(FREE);
    assert_eq!(mory.next(), Some(Ok(136)));
}

#[test]
fn what_does_not_fit_in_memory_is_refused_before_it_is_made() {
    let budget = &Budget::new().memory(200 << 20);
    assert_eq!(kind(set([1, 999_999_998]).period(budget)), Some(ErrorKind::OutOfMemory));
    assert_eq!(kind(set([1]).values(1_000_000_000, budget)), Some(ErrorKind::OutOfMemory));
}

#[test]
fn sizes_past_the_limits_are_refused_at_once() {
    let kinds = [
        kind(SubtractionSet::new(1..u64::MAX)),
        kind("1..99999999999".parse::<SubtractionSet>()),
        kind(set([1, 1 << 40]).period(FREE)),
        kind(set([1 << 63]).period(FREE)),
        kind(set([1]).values(usize::MAX, FREE)),
        kind(format!("0.{}", "7".repeat(1001)).parse::<OctalGame>()),
        kind(OctalGame::grundys_game().value(&u64::MAX.into(), FREE)),
        kind(Triple::new(1, 2, u32::MAX)),
        kind(ward(u32::MAX, 1, FREE)),
    ];
    assert_eq!(kinds, [Some(ErrorKind::TooLarge); 9]);
}

#[test]
fn long_moves_cost_nothing_where_they_scale_or_do_not_matter() {
    assert_eq!(set([2 << 50, 4 << 50, 7 << 50]).period(FREE).unwrap().period(), 3 << 50);
    let (a, b) = (1_000_000_000_000, 3_500_000_000_001);
    assert_eq!(set([a, b]).period(FREE).unwrap().period(), a + b);
    assert_eq!(set([a, b]).value(&(BigUint::from(a + b).pow(3) + a), FREE), Ok(1));
    assert_eq!(set([1, u64::MAX]).values(3, FREE), Ok(vec![0, 1, 0]));
    assert_eq!(set([1, u64::MAX]).value(&(1u64 << 60).into(), FREE), Ok(0));
}

#[test]
fn a_clone_of_an_octal_game_answers_while_another_searches() {
    let game: OctalGame = "0.007".parse().unwrap();
    let (clone, cancel) = (game.clone(), Cancel::new());
    // The callback runs inside the search, so a lock held by the search would never be released.
    let budget = Budget::new().cancel(cancel.clone()).progress(move |_| {
        assert_eq!(clone.values(7, FREE), Ok(vec![0, 0, 0, 1, 1, 1, 2]));
        cancel.raise();
    });
    assert_eq!(kind(game.period(&budget)), Some(ErrorKind::Cancelled));
}
