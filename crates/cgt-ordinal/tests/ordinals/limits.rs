use std::collections::HashSet;

use cgt_core::{Budget, Cancel, ErrorKind};
use cgt_ordinal::{Dice, Ordinal};

use crate::o;

fn tower(depth: usize, top: u8) -> String {
    format!("{}w^{top}{}", "w^(".repeat(depth - 1), ")".repeat(depth - 1))
}

#[test]
fn the_deepest_ordinal_is_handled_on_a_small_stack() {
    let work = || {
        let text = tower(Ordinal::MAX_DEPTH, 2);
        let (a, twin, b) = (o(&text), o(&text), o(&tower(Ordinal::MAX_DEPTH, 3)));
        assert!(a == twin && a < b && &a + &b == b && a.nim_sum(&twin).is_zero());
        assert!(a.to_string() == text && o(&a.to_latex()) == a && o(&a.to_unicode()) == a);
        assert!(a.product(&b).unwrap().div_rem(&a).unwrap() == (b.clone(), Ordinal::ZERO));
        assert!(Dice::new(1).ordinal_below(&a).unwrap() < a);
        assert_eq!(HashSet::from([a, twin, b]).len(), 2);
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_deeper_ordinal_is_refused() {
    let message = "the exponents of an ordinal may be nested at most 10000 deep";
    let deepest = o(&tower(Ordinal::MAX_DEPTH, 2));
    assert_eq!(o("w").pow(&deepest).unwrap_err().to_string(), message);
    for text in [tower(Ordinal::MAX_DEPTH + 1, 2), tower(200_000, 2), "w^".repeat(200_000) + "2"] {
        let error = text.parse::<Ordinal>().unwrap_err();
        assert!(error.to_string().ends_with("nested at most 10000 deep"), "{error}");
    }
}

#[test]
fn a_result_too_large_to_hold_is_refused() {
    for text in ["2^2^64", "9^9^9", "(w + 1)^(10^20)", "(w + 1)^(10^7)", "2^(w + 10^9)"] {
        assert_eq!(text.parse::<Ordinal>().unwrap_err().kind(), ErrorKind::TooLarge, "{text}");
    }
    assert_eq!(o("(w*2)^(10^20)").to_string(), "w^100000000000000000000*2");
    assert_eq!(o("1^(10^20) + 0^(10^20)"), o("1"));
}

#[test]
fn coefficients_of_any_length_read_back() {
    let a = o("w^(10^100000 + 1)*3^210000");
    for text in [a.to_string(), a.to_unicode()] {
        assert!(o(&text) == a);
    }
}

#[test]
fn long_work_obeys_its_budget() {
    let flag = Cancel::new();
    flag.raise();
    let budget = Budget::new().cancel(flag);
    let error = o("w + 1").pow_within(&o("1000000"), &budget).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
    let long = o("(w*3^9000 + 1)^9");
    assert_eq!(long.to_string_within(&budget).unwrap_err().kind(), ErrorKind::Cancelled);
    assert_eq!(long.to_string_within(&Budget::new()), Ok(long.to_string()));
}

#[test]
fn bare_literals_are_accepted_unless_negative() {
    assert_eq!(Ordinal::omega() + Ordinal::from(3), Ordinal::from_terms([(1, 1), (0, 3)]).unwrap());
    let error = Ordinal::from_terms([(1, -1)]).unwrap_err();
    assert_eq!(error.to_string(), "a coefficient cannot be negative");
    assert!(std::panic::catch_unwind(|| Ordinal::from(-1)).is_err());
}
