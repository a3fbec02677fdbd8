use cgt_games::prelude::*;

use crate::{assert_grundy, assert_read_back, heaps, ordinal_nim};

#[test]
fn the_values_are_grundy_values_and_positions_read_back() {
    assert_read_back(assert_grundy(|dice| ResetNim::new(heaps(dice, 7))));
    assert_read_back(assert_grundy(|dice| RefillNim::new(heaps(dice, 7))));
    assert_read_back(assert_grundy(|dice| ordinal_nim(dice, "w^(w^2*2 + 3)*4 + w^w + w*5")));
}

#[test]
fn the_moves_of_the_rules() {
    for (option, in_reset, in_refill) in [
        ([3u8, 2, 0], true, true),
        ([3, 1, 5], true, true),
        ([0, 2, 2], true, true),
        ([0, 2, 0], true, false),
        ([3, 2, 1], false, false),
        ([3, 3, 0], false, false),
    ] {
        assert_eq!(ResetNim::new([3u8, 2, 1]).has_option(&ResetNim::new(option)), in_reset);
        assert_eq!(RefillNim::new([3u8, 2, 1]).has_option(&RefillNim::new(option)), in_refill);
    }
    assert!(!ResetNim::new([3u8, 2]).has_option(&ResetNim::new([1u8])));
    assert!(!OrdinalNim::new([3u8, 2]).has_option(&OrdinalNim::new([2u8, 1])));
}

fn refill_by_recursion(row: &[BigUint]) -> Ordinal {
    let [front @ .., a, b] = row else { return row.first().cloned().unwrap_or_default().into() };
    let w = Ordinal::omega();
    let pair = if a <= b { Ordinal::from(b - a) } else { &w + Ordinal::from(a - b - 1u8) };
    (&w + &w).product(&refill_by_recursion(front)).unwrap() + pair
}

#[test]
fn refill_nim_follows_its_recursion() {
    let mut dice = Dice::new(3);
    for row in (0..1000).map(|_| heaps(&mut dice, 9)) {
        assert_eq!(RefillNim::new(row.clone()).grundy_value(), Ok(refill_by_recursion(&row)));
    }
}

#[test]
fn every_pair_of_small_refill_rows_bears_out_the_two_facts() {
    let rows: Vec<_> =
        (0..256u32).map(|n| RefillNim::new([6, 4, 2, 0].map(|s| n >> s & 3))).collect();
    let values: Vec<_> = rows.iter().map(|row| row.grundy_value().unwrap()).collect();
    for (row, value) in rows.iter().zip(&values) {
        for (other, target) in rows.iter().zip(&values) {
            assert!(target != value || !row.has_option(other));
            let option = row.option_with_value(target).unwrap();
            assert!(option.iter().all(|option| row.has_option(option)));
            let reached = option.map(|option| option.grundy_value().unwrap());
            assert_eq!(reached.as_ref(), (target < value).then_some(target));
        }
    }
}

#[test]
fn a_long_row_needs_no_stack() {
    let row = RefillNim::new((0..50_001u32).map(|n| n % 5 + 1));
    let option = row.option_with_value(&Ordinal::omega()).unwrap().unwrap();
    assert!(row.has_option(&option) && option.grundy_value() == Ok(Ordinal::omega()));
}

#[test]
fn rows_are_read_as_people_type_them() {
    for text in ["3,2", " [3, 2]\r\n", "\u{feff}（3，\u{a0}2）"] {
        assert_eq!(text.parse(), Ok(ResetNim::new([3u8, 2])));
    }
    assert_eq!("(w + 1)*2, 3".parse::<OrdinalNim>().unwrap().to_string(), "(w*2 + 1, 3)");
    let error = "(1, -2)".parse::<RefillNim>().unwrap_err();
    assert_eq!(error.to_string(), "column 5: expected a whole number, found `-`");
}

#[test]
fn bare_literals_are_accepted_unless_negative() -> Result<()> {
    assert_eq!(ResetNim::new([3, 2, 1]), "3, 2, 1".parse()?);
    assert_eq!(RefillNim::new(vec![3, 1]), RefillNim::new([3u8, 1]));
    assert_eq!(OrdinalNim::new([3, 1]), OrdinalNim::new([Ordinal::from(3), 1u8.into()]));
    assert_eq!(PrimeNim::new(12)?, PrimeNim::from_exponents([(1, 2), (2, 1)])?);
    assert_eq!(PrimeNim::new(-12).unwrap_err().to_string(), "a heap cannot be negative");
    assert!(std::panic::catch_unwind(|| ResetNim::new([-1])).is_err());
    Ok(())
}
