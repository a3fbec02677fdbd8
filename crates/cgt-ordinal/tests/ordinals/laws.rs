use cgt_core::BigUint;
use cgt_ordinal::{Dice, Ordinal};
use proptest::prelude::*;

use crate::{o, ordinals, seeded, small_ordinals};

fn product(a: &Ordinal, b: &Ordinal) -> Ordinal {
    a.product(b).unwrap()
}

fn pow(a: &Ordinal, b: &Ordinal) -> Ordinal {
    a.pow(b).unwrap()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_sum_is_associative(a in ordinals(), b in ordinals(), c in ordinals()) {
        prop_assert_eq!((&a + &b) + &c, &a + (&b + &c));
        prop_assert_eq!(&a + &b + &c, [a, b, c].into_iter().sum());
    }

    #[test]
    fn the_product_is_associative(a in ordinals(), b in ordinals(), c in ordinals()) {
        prop_assert_eq!(product(&product(&a, &b), &c), product(&a, &product(&b, &c)));
    }

    #[test]
    fn the_product_distributes_from_the_left(a in ordinals(), b in ordinals(), c in ordinals()) {
        prop_assert_eq!(product(&a, &(&b + &c)), product(&a, &b) + product(&a, &c));
    }

    #[test]
    fn the_laws_of_exponents(a in small_ordinals(), b in small_ordinals(), c in small_ordinals()) {
        prop_assert_eq!(pow(&a, &(&b + &c)), product(&pow(&a, &b), &pow(&a, &c)));
        prop_assert_eq!(pow(&a, &product(&b, &c)), pow(&pow(&a, &b), &c));
    }

    #[test]
    fn a_finite_operand_repeats_the_operation_below(a in ordinals(), n in 0..6usize) {
        let copies = std::iter::repeat_n(a.clone(), n);
        prop_assert_eq!(product(&a, &n.into()), copies.clone().sum());
        prop_assert_eq!(pow(&a, &n.into()), copies.fold(o("1"), |p, a| product(&p, &a)));
    }

    #[test]
    fn operations_are_strictly_monotone_on_the_right(
        a in ordinals(), b in small_ordinals(), c in small_ordinals()
    ) {
        let (base, order) = (&a + o("2"), b.cmp(&c));
        prop_assert_eq!((&a + &b).cmp(&(&a + &c)), order);
        prop_assert_eq!(product(&base, &b).cmp(&product(&base, &c)), order);
        prop_assert_eq!(pow(&base, &b).cmp(&pow(&base, &c)), order);
    }

    #[test]
    fn left_subtraction_undoes_the_sum(a in ordinals(), b in ordinals()) {
        prop_assert_eq!((&a + &b).left_sub(&a), Ok(b.clone()));
        prop_assert_eq!(b.left_sub(&a).ok().map(|rest| &a + rest), (a <= b).then_some(b));
    }

    #[test]
    fn division_with_remainder(a in ordinals(), b in ordinals()) {
        prop_assume!(!b.is_zero());
        let (quotient, remainder) = a.div_rem(&b).unwrap();
        prop_assert!(remainder < b);
        prop_assert_eq!(product(&b, &quotient) + remainder, a);
    }

    #[test]
    fn the_nim_sum_is_a_group_of_exponent_two(a in ordinals(), b in ordinals(), c in ordinals()) {
        prop_assert_eq!(a.nim_sum(&b).nim_sum(&c), a.nim_sum(&b.nim_sum(&c)));
        prop_assert_eq!(a.nim_sum(&b), b.nim_sum(&a));
        prop_assert_eq!(&a.nim_sum(&Ordinal::ZERO), &a);
        prop_assert!(a.nim_sum(&a).is_zero());
    }

    #[test]
    fn the_natural_sum_commutes_and_bounds_the_others(
        a in ordinals(), b in ordinals(), c in ordinals()
    ) {
        let sum = a.natural_sum(&b);
        prop_assert_eq!(&sum, &b.natural_sum(&a));
        prop_assert_eq!(sum.natural_sum(&c), a.natural_sum(&b.natural_sum(&c)));
        prop_assert_eq!(a.natural_sum(&c).cmp(&b.natural_sum(&c)), a.cmp(&b));
        prop_assert!(&a + &b <= sum && a.nim_sum(&b) <= sum);
    }

    #[test]
    fn boutons_rule_finds_every_heap_that_falls(
        heaps in prop::collection::vec(ordinals(), 0..5), target in ordinals()
    ) {
        let change = heaps.iter().fold(target.clone(), |sum, heap| sum.nim_sum(heap));
        let changed = heaps.iter().map(|heap| heap.nim_sum(&change)).enumerate();
        let plain: Vec<_> = changed.filter(|(index, heap)| *heap < heaps[*index]).collect();
        prop_assert_eq!(Ordinal::nim_moves(&heaps, &target).collect::<Vec<_>>(), plain);
    }

    #[test]
    fn finite_ordinals_are_whole_numbers(a: u64, b in 1..u64::MAX, n in 0..9u32) {
        let (x, y, big) = (Ordinal::from(a), Ordinal::from(b), BigUint::from(a));
        prop_assert_eq!(&x + &y, (&big + b).into());
        prop_assert_eq!(product(&x, &y), (&big * b).into());
        prop_assert_eq!(pow(&x, &n.into()), big.pow(n).into());
        prop_assert_eq!(x.div_rem(&y), Ok(((a / b).into(), (a % b).into())));
        prop_assert_eq!(x.nim_sum(&y), (a ^ b).into());
    }

    #[test]
    fn the_dice_stay_below_their_bound(bound in ordinals(), seed: u64) {
        let below = Dice::new(seed).ordinal_below(&bound);
        prop_assert!(below.map_or(bound.is_zero(), |below| below < bound));
    }
}

#[test]
fn the_laws_that_must_fail() {
    let (w, one, two) = (o("w"), o("1"), o("2"));
    assert_ne!(&one + &w, &w + &one, "the sum does not commute");
    assert_ne!(product(&two, &w), product(&w, &two), "the product does not commute");
    assert_ne!(
        product(&two, &w),
        product(&one, &w) + product(&one, &w),
        "no distribution on the right"
    );
    assert_eq!(&one + &w, &two + &w, "no cancellation on the right");
    let squares = product(&pow(&w, &two), &pow(&two, &two));
    assert_ne!(
        pow(&product(&w, &two), &two),
        squares,
        "a power does not distribute over a product"
    );
}

#[test]
fn the_mex_passes_over_infinite_ordinals() {
    assert_eq!(Ordinal::mex(&[]), o("0"));
    assert_eq!(Ordinal::mex(&["1", "w + 2", "0", "1", "3", "2^64 + 2"].map(o)), o("2"));
}
