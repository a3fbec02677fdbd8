//! Reset Nim.

use cgt_core::{BigUint, Result};
use cgt_ordinal::{Dice, Ordinal, TransfiniteRuleset};

use super::row::{self, row_of_heaps};

/// Reset Nim: take at least one token from a heap, then set each heap to its right to any size.
///
/// The options are the rows that come earlier in lexicographic order, so the heaps are the
/// coefficients of the Grundy value: `G(n_k, …, n_1, n_0) = w^k*n_k + … + w*n_1 + n_0`. Values and
/// moves take linear time.
///
/// ```
/// use cgt_games::prelude::*;
///
/// let row = ResetNim::new([3, 2, 1]);
/// assert_eq!(row.grundy_value()?.to_string(), "w^2*3 + w*2 + 1");
/// assert!(row.has_option(&"(3, 1, 5)".parse()?));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ResetNim {
    heaps: Vec<BigUint>,
}

row_of_heaps!(ResetNim);

impl TransfiniteRuleset for ResetNim {
    fn has_option(&self, option: &ResetNim) -> bool {
        row::right_of_lowered(&self.heaps, &option.heaps).is_some()
    }

    fn random_option(&self, dice: &mut Dice) -> Option<ResetNim> {
        row::lower_at_random(&self.heaps, dice, |_, dice| dice.number()).map(ResetNim::new)
    }

    fn grundy_value(&self) -> Result<Ordinal> {
        row::polynomial(self.heaps.iter().cloned())
    }

    fn option_with_value(&self, value: &Ordinal) -> Result<Option<ResetNim>> {
        let option = row::coefficients(value, self.heaps.len()).map(ResetNim::new);
        Ok(option.filter(|option| self.has_option(option)))
    }
}
