//! The order, canonical forms and witnesses of partizan games.

use std::cmp::Ordering;

use cgt_games::misere::{GameTree, PartizanValue, Universe};
use cgt_games::prelude::*;
use fastrand::Rng;

use crate::plain::Plain;
use crate::sample::{self, UNIVERSES, form};

fn value(tree: &GameTree, universe: Universe) -> PartizanValue {
    PartizanValue::of(tree, universe, &Budget::new()).unwrap()
}

fn is_at_least(g: Outcome, h: Outcome) -> bool {
    g == h || g == Outcome::Left || h == Outcome::Right
}

#[test]
fn a_form_and_its_canonical_form_act_alike_in_random_sums() {
    let (rng, plain) = (&mut Rng::with_seed(1), &mut Plain::default());
    for universe in UNIVERSES {
        let mut simplified = 0;
        for round in 0..120 {
            let g = sample::tree(rng, if round % 3 == 0 { Universe::All } else { universe }, 4);
            let canonical = value(&g, universe);
            assert_eq!(value(canonical.tree(), universe), canonical);
            simplified += usize::from(*canonical.tree() != g);
            for x in (0..8).map(|_| sample::tree(rng, universe, 3)) {
                let outcomes = [&g, canonical.tree()].map(|g| plain.outcome_beside(g, &x));
                assert_eq!(outcomes[0], outcomes[1], "{g} + {x} in {universe}");
            }
        }
        assert!(simplified > 5, "{universe}");
    }
}

/// Checks the order on random sums, and the witness by plain recursion. Returns the witness.
fn check_pair(g: &GameTree, h: &GameTree, universe: Universe, rng: &mut Rng) -> Option<GameTree> {
    let (budget, plain) = (&Budget::new(), &mut Plain::default());
    let (a, b) = (value(g, universe), value(h, universe));
    let (order, witness) = (a.compare(&b, budget).unwrap(), a.witness(&b, budget).unwrap());
    assert_eq!((order == Some(Ordering::Equal), witness.is_none()), (a == b, a == b));
    if let Some(x) = &witness {
        assert!(universe.contains(x, budget).unwrap(), "{x} in {universe}");
        assert_ne!(plain.outcome_beside(g, x), plain.outcome_beside(h, x), "{g}, {h}, {x}");
    }
    if let Some(order) = order {
        let (high, low) = if order.is_ge() { (g, h) } else { (h, g) };
        for x in (0..5).map(|_| sample::tree(rng, universe, 3)).chain(witness.clone()) {
            assert!(is_at_least(plain.outcome_beside(high, &x), plain.outcome_beside(low, &x)));
        }
    }
    witness
}

#[test]
fn the_order_holds_in_random_sums_and_a_witness_tells_its_games_apart() {
    let (rng, budget) = (&mut Rng::with_seed(2), &Budget::new());
    for universe in UNIVERSES {
        let mut constructed = 0;
        for round in 0..60 {
            // Games that differ in one deep option are seldom told apart by a small one.
            let source = if round % 4 == 0 { Universe::All } else { universe };
            let [mut g, mut h] = [(); 2].map(|()| sample::tree(rng, source, 3));
            for _ in 0..round % 3 {
                let [own, other] = [(); 2].map(|()| sample::tree(rng, universe, 2));
                [g, h] = [g, h].map(|g| {
                    let g = GameTree::new([g, own.clone()], [other.clone()], budget).unwrap();
                    g.conjugate(budget).unwrap()
                });
            }
            let witness = check_pair(&g, &h, universe, rng);
            constructed += usize::from(witness.is_some_and(|x| x.birthday() > 2));
        }
        assert!(constructed > 2, "{universe}: {constructed}");
    }
}

#[test]
fn deep_games_that_are_comparable_stay_so() {
    // From some depth on, outcomes beside integers are used to refute comparisons.
    let wrapped = |g: &GameTree| form(&format!("{}{g}{}", "{*|{".repeat(20), ",-1|0}}".repeat(20)));
    let (rng, budget) = (&mut Rng::with_seed(3), &Budget::new());
    for universe in UNIVERSES {
        let mut comparable = 0;
        for _ in 0..60 {
            let [g, h] = [(); 2].map(|()| sample::tree(rng, universe, 2));
            let order = |g, h| value(g, universe).compare(&value(h, universe), budget).unwrap();
            if order(&g, &h) == Some(Ordering::Greater) {
                comparable += 1;
                assert!(order(&wrapped(&g), &wrapped(&h)).is_some_and(Ordering::is_ge), "{g} {h}");
            }
        }
        assert!(comparable > 0, "{universe}");
    }
}

#[test]
fn values_by_day() {
    let count =
        |universe, day| PartizanValue::born_by(day, universe, &Budget::new()).map(|v| v.len());
    let counts = UNIVERSES.map(|universe| [0, 1, 2].map(|day| count(universe, day).unwrap()));
    assert_eq!(counts, [[1, 2, 9], [1, 4, 196], [1, 4, 256]]);
    assert_eq!(count(Universe::Dicot, 3), Ok(1268));
    assert_eq!(count(Universe::All, 3).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn universes_are_kept_apart() {
    let [dicot, all] = [Universe::Dicot, Universe::All].map(|universe| value(&form("0"), universe));
    assert_ne!(dicot, all);
    assert_eq!(dicot.compare(&all, &Budget::new()).unwrap_err().kind(), ErrorKind::InvalidInput);
    assert_eq!(" Dead–Ending".parse(), Ok(Universe::DeadEnding));
    assert!("dead".parse::<Universe>().is_err());
}
