use cgt_core::{BigUint, Budget, ErrorKind};
use cgt_ordinal::Ordinal;
use proptest::prelude::*;

use crate::{falling, o, seeded};

const FREE: &Budget = &Budget::new();

fn times(a: &Ordinal, b: &Ordinal) -> Ordinal {
    a.nim_product(b, FREE).unwrap()
}

/// Sums of a few terms `w^(w^2*i + w*j + k) * c`, with `i`, `j` and `k` below `bounds`.
fn elements(bounds: [u32; 3]) -> impl Strategy<Value = Ordinal> {
    let exponent = bounds.map(|bound| 0..bound);
    let exponent =
        exponent.prop_map(|[i, j, k]| Ordinal::from_terms([(2, i), (1, j), (0, k)]).unwrap());
    let coefficient = prop_oneof![9 => 1..300u128, 1 => Just(1 << 70)];
    prop::collection::vec((exponent, coefficient), 0..4).prop_map(falling)
}

/// Lenstra, *On the algebraic closure of two* (1977).
#[test]
fn the_first_generators_have_lenstras_powers() {
    let table = [
        (3, "2"),
        (5, "4"),
        (7, "w + 1"),
        (11, "w^w + 1"),
        (13, "w + 4"),
        (17, "16"),
        (19, "w^3 + 4"),
        (23, "w^(w^3) + 1"),
        (29, "w^(w^2) + 4"),
        (31, "w^w + 1"),
        (37, "w^3 + 4"),
        (41, "w^w + 1"),
        (43, "w^(w^2) + 1"),
    ];
    for (k, (prime, alpha)) in table.into_iter().enumerate() {
        assert_eq!(o(&format!("w^(w^{k})")).nim_power(prime, FREE), Ok(o(alpha)), "{prime}");
    }
}

#[test]
fn what_is_outside_the_field_or_its_limits_is_refused() {
    let kind = |text: &str| o(text).nim_sqrt(FREE).unwrap_err().kind();
    assert_eq!(kind("w^(w^w) + 1"), ErrorKind::InvalidInput);
    assert_eq!(kind("w^(w^1000)"), ErrorKind::TooLarge);
    let level = |n| format!("w^{}", BigUint::from(3u8).pow(n));
    assert_eq!(kind(&level(1000)), ErrorKind::TooLarge);
    assert_eq!(o(&level(999)).nim_power(3, FREE), Ok(o(&level(998))));
    assert_eq!(Ordinal::ZERO.nim_inverse(FREE).unwrap_err().to_string(), "0 has no inverse");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn the_nim_product_is_that_of_a_commutative_ring(
        [a, b, c] in [(); 3].map(|()| elements([60, 30, 30])),
    ) {
        prop_assert_eq!(times(&a, &b), times(&b, &a));
        prop_assert_eq!(times(&times(&a, &b), &c), times(&a, &times(&b, &c)));
        prop_assert_eq!(times(&a, &b.nim_sum(&c)), times(&a, &b).nim_sum(&times(&a, &c)));
        prop_assert_eq!(times(&a, &1.into()), a);
    }

    #[test]
    fn every_element_has_a_square_root_and_powers(a in elements([60, 30, 30]), n in 0..6usize) {
        let root = a.nim_sqrt(FREE)?;
        prop_assert_eq!(&times(&root, &root), &a);
        prop_assert_eq!(a.nim_power(n, FREE)?, (0..n).fold(o("1"), |power, _| times(&power, &a)));
    }

    #[test]
    fn every_element_but_zero_has_an_inverse(
        a in prop_oneof![elements([1, 5, 9]), elements([7, 1, 3]), elements([1, 1, 27])],
    ) {
        prop_assume!(!a.is_zero());
        prop_assert_eq!(times(&a, &a.nim_inverse(FREE)?), 1.into());
    }
}
