//! How many impartial games are born by each day.

use cgt_core::{Budget, Error, Outcome, Result};
use hashbrown::HashSet;

use super::ImpartialValue;

/// The count for day 6 has over a million digits.
const LAST_DAY: usize = 5;

impl ImpartialValue {
    /// How many values have a birthday of at most `day`. It takes under a millisecond.
    ///
    /// ```
    /// use cgt_impartial::misere::ImpartialValue;
    ///
    /// assert_eq!(ImpartialValue::count_born_by(4)?, 22);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// `day` is over 5.
    pub fn count_born_by(day: usize) -> Result<u64> {
        if day > LAST_DAY {
            return Err(Error::too_large(format_args!(
                "impartial misère games are counted up to day {LAST_DAY}, not day {day}"
            )));
        }
        let mut old = Vec::new();
        for _ in 0..day {
            old = values_of_subsets(&old)?;
        }
        // Each set of older values is canonical, unless it simplifies to exactly one H. It then has
        // the options of H, and some of the values that have H as an option.
        let simplified_to = |h: &ImpartialValue| {
            let reversible = || old.iter().filter(|g| g.options().any(|option| option == *h));
            let spared_by_proviso = match h.birthday() {
                0 => reversible().filter(|g| g.outcome() == Outcome::Next).count(),
                _ => 0,
            };
            (1 << reversible().count()) - (1 << spared_by_proviso)
        };
        Ok((1 << old.len()) - old.iter().map(simplified_to).sum::<u64>())
    }
}

fn values_of_subsets(values: &[ImpartialValue]) -> Result<Vec<ImpartialValue>> {
    let value = |subset: u32| {
        let chosen = (0..values.len()).filter(|index| subset >> index & 1 != 0);
        ImpartialValue::from_options(chosen.map(|index| values[index].clone()), &Budget::new())
    };
    let distinct: Result<HashSet<_>> = (0..1 << values.len()).map(value).collect();
    Ok(distinct?.into_iter().collect())
}
