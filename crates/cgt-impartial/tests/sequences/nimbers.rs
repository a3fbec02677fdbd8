use cgt_core::{BigUint, Game};
use cgt_impartial::{Nimber, mex};
use proptest::prelude::*;

use crate::{FREE, seeded};

fn nimbers() -> impl Strategy<Value = Nimber> {
    prop::collection::vec(any::<u8>(), 0..20)
        .prop_map(|bytes| BigUint::from_bytes_le(&bytes).into())
}

#[test]
fn the_product_is_conways_mex() {
    let mut table = [[0u64; 40]; 40];
    for a in 0..40 {
        for b in 0..40 {
            let pairs = (0..a).flat_map(|i| (0..b).map(move |j| (i, j)));
            table[a][b] = mex(pairs.map(|(i, j)| table[i][b] ^ table[a][j] ^ table[i][j]));
            assert_eq!(Nimber::from(a) * Nimber::from(b), table[a][b].into());
        }
    }
}

#[test]
fn a_fermat_power_squared_is_three_halves_of_it() {
    for exponent in 0..10 {
        let power = BigUint::from(1u8) << (1u32 << exponent);
        let nimber = Nimber::from(power.clone());
        assert_eq!(&nimber * &nimber, (power * 3u8 / 2u8).into());
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn nimbers_are_a_commutative_ring(a in nimbers(), b in nimbers(), c in nimbers()) {
        prop_assert_eq!(&a * &b, &b * &a);
        prop_assert_eq!(&(&a * &b) * &c, &a * &(&b * &c));
        prop_assert_eq!(&a * &(&b + &c), &a * &b + &a * &c);
    }

    #[test]
    fn nimbers_have_inverses_roots_and_powers(a in nimbers(), n in 0..20usize) {
        let (one, root) = (Nimber::new(1), a.nim_sqrt(FREE)?);
        prop_assert_eq!(&(&root * &root), &a);
        prop_assert_eq!(a.nim_inverse(FREE).ok().map(|b| &a * &b), (!a.is_zero()).then_some(one.clone()));
        for base in [Nimber::new(n % 5), a] {
            prop_assert_eq!(base.nim_power(n, FREE)?, (0..n).fold(one.clone(), |power, _| &power * &base));
        }
    }

    #[test]
    fn nimbers_add_and_print_as_games(a in nimbers(), b in nimbers()) {
        let sum = Game::from(a.clone()) + Game::from(b.clone());
        prop_assert_eq!(sum.to_string().parse(), Ok(&a + &b));
        prop_assert_eq!(Nimber::try_from(sum), Ok(a + b));
    }

    #[test]
    fn mex_is_the_least_absent(run in 0..200u64, others in prop::collection::vec(0..210u64, 0..99)) {
        let values: Vec<u64> = (0..run).rev().chain(others).chain([u64::MAX]).collect();
        prop_assert_eq!(Some(mex(values.clone())), (0..).find(|n| !values.contains(n)));
    }
}
