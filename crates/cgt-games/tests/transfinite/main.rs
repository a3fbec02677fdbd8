//! The transfinite games and the games of a fixed length.

mod formula;
mod prime_nim;
mod rows;
#[cfg(feature = "serde")]
mod saving;
mod sums;

use cgt_games::prelude::*;

fn heaps(dice: &mut Dice, most: usize) -> Vec<BigUint> {
    (0..dice.index(most + 1).unwrap()).map(|_| dice.number()).collect()
}

fn ordinal_nim(dice: &mut Dice, bound: &str) -> OrdinalNim {
    let bound = bound.parse().unwrap();
    OrdinalNim::new((0..dice.index(4).unwrap()).filter_map(|_| dice.ordinal_below(&bound)))
}

fn prime_nim(dice: &mut Dice, most: usize) -> PrimeNim {
    PrimeNim::from_exponents((1..).zip(heaps(dice, most))).unwrap()
}

/// No legal move keeps the value, and the move to a smaller value is legal and lands on it.
fn assert_grundy<P: TransfiniteRuleset>(position: impl Fn(&mut Dice) -> P) -> Vec<P> {
    let mut dice = Dice::new(1);
    let starts: Vec<P> = (0..200).map(|_| position(&mut dice)).collect();
    assert_eq!(check_transfinite(&starts, 5000, 2), Ok(None));
    starts
}

fn assert_read_back<P>(positions: Vec<P>)
where
    P: TransfiniteRuleset + std::fmt::Display + std::str::FromStr<Err = Error>,
{
    for position in positions {
        assert_eq!(position.to_string().parse(), Ok(position));
    }
}
