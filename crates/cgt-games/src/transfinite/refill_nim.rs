//! Refill Nim.
//!
//! Pair the heaps from the right; a heap that is left over plays as the pair `(0, n)`. The value of
//! a pair `(a, b)` depends only on its gap `b - a`, and a move further left can make that gap
//! anything. So a move from the row `P` to `P'` reaches the whole block `(w*2)*G(P') + [0, w*2)` of
//! values, and the moves within the last pair stay in the block of `G(P)`. That proves the
//! recursion in the documentation of [`RefillNim`].

use cgt_core::{BigInt, BigUint, Result};
use cgt_ordinal::{Dice, Ordinal, TransfiniteRuleset};
use num_traits::Signed;

use super::row::{self, row_of_heaps};

/// Refill Nim: take at least one token from a heap, then add any number of tokens, possibly none,
/// to each heap to its right.
///
/// Two heaps have the Grundy value `f(a, b) = b - a` if `a <= b`, and `w + (a - b - 1)` otherwise.
/// One heap is a Nim heap, and with a row `P` in front, `G(P, a, b) = (w*2) * G(P) + f(a, b)`.
/// Values and moves take linear time.
///
/// ```
/// use cgt_games::prelude::*;
///
/// let row = RefillNim::new([1, 3, 1]);
/// assert_eq!(row.grundy_value()?.to_string(), "w*3 + 1");
/// assert_eq!(row.option_with_value(&Ordinal::ZERO)?, Some("(0, 3, 3)".parse()?));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RefillNim {
    heaps: Vec<BigUint>,
}

row_of_heaps!(RefillNim);

impl TransfiniteRuleset for RefillNim {
    fn has_option(&self, option: &RefillNim) -> bool {
        row::right_of_lowered(&self.heaps, &option.heaps)
            .is_some_and(|mut right| right.all(|(before, after)| before <= after))
    }

    fn random_option(&self, dice: &mut Dice) -> Option<RefillNim> {
        let refill = |heap: &BigUint, dice: &mut Dice| heap + dice.number();
        row::lower_at_random(&self.heaps, dice, refill).map(RefillNim::new)
    }

    fn grundy_value(&self) -> Result<Ordinal> {
        let gaps = self.heaps.rchunks(2).rev().map(gap);
        row::polynomial(coefficients_of(gaps).into_iter())
    }

    fn option_with_value(&self, value: &Ordinal) -> Result<Option<RefillNim>> {
        let count = self.heaps.len().div_ceil(2) + 1;
        let is_smaller = *value < self.grundy_value()?;
        let Some(coefficients) = row::coefficients(value, count).filter(|_| is_smaller) else {
            return Ok(None);
        };
        let mut heaps = self.heaps.clone();
        let changes = heaps.rchunks_mut(2).rev().zip(gaps_of(&coefficients));
        let changes = changes.map(|(pair, wanted)| (wanted - gap(pair), pair));
        let mut has_taken = false;
        for (rise, pair) in changes.filter(|(rise, _)| *rise != BigInt::ZERO) {
            // The first pair to change gets a smaller value: so its gap falls from above 0, or
            // rises from below 0, and either way there are tokens to take.
            let amount = rise.magnitude();
            match (pair, rise.is_positive(), has_taken) {
                ([a, b], true, false) => (*a, *b) = (&*a - 1u8, &*b + amount - 1u8),
                ([.., b], false, false) => *b -= amount,
                ([.., b], true, _) => *b += amount,
                ([a, ..], false, true) => *a += amount,
                ([], ..) => {}
            }
            has_taken = true;
        }
        Ok(Some(RefillNim { heaps }))
    }
}

fn gap(pair: &[BigUint]) -> BigInt {
    pair.iter().fold(BigInt::ZERO, |before, heap| BigInt::from(heap.clone()) - before)
}

/// The recursion, multiplied out. A pair of value `w*e + m` adds `e` to one coefficient, and `2m`
/// to the next; the last pair adds `m`.
fn coefficients_of(gaps: impl Iterator<Item = BigInt>) -> Vec<BigUint> {
    let (mut coefficients, mut last) = (Vec::new(), BigUint::ZERO);
    for gap in gaps {
        let e = u8::from(gap.is_negative());
        coefficients.push(last * 2u8 + e);
        last = gap.magnitude() - e;
    }
    coefficients.push(last);
    coefficients
}

/// The inverse of [`coefficients_of`].
fn gaps_of(coefficients: &[BigUint]) -> impl Iterator<Item = BigInt> {
    (1..coefficients.len()).map(move |index| {
        let is_last = index + 1 == coefficients.len();
        let m = BigInt::from(&coefficients[index] >> u8::from(!is_last));
        if coefficients[index - 1].bit(0) { -m - 1u8 } else { m }
    })
}
