//! Nim on ordinal heaps.

use cgt_core::{Budget, Result};
use cgt_ordinal::{Dice, Ordinal, TransfiniteRuleset};

use super::row::{self, row_of_heaps};

/// Nim on ordinal heaps: replace one heap by any smaller ordinal.
///
/// The Grundy value is the [nim sum](Ordinal::nim_sum) of the heaps.
///
/// ```
/// use cgt_games::prelude::*;
///
/// let nim: OrdinalNim = "w*2 + 1, w*2, 4".parse()?;
/// assert_eq!(nim.outcome()?, Outcome::Next);
/// assert!(nim.winning_moves().eq([(2, Ordinal::from(1))]));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct OrdinalNim {
    heaps: Vec<Ordinal>,
}

row_of_heaps!(OrdinalNim, Ordinal, Into<Ordinal>, Into::into, |cursor| Ordinal::read(
    cursor,
    &Budget::new()
));

impl OrdinalNim {
    /// Every winning move, as the index of a heap and its new size. Each costs one nim sum.
    pub fn winning_moves(&self) -> impl Iterator<Item = (usize, Ordinal)> {
        Ordinal::nim_moves(&self.heaps, &Ordinal::ZERO)
    }

    fn with_heap(&self, (index, heap): (usize, Ordinal)) -> OrdinalNim {
        let mut option = self.clone();
        option.heaps[index] = heap;
        option
    }
}

impl TransfiniteRuleset for OrdinalNim {
    fn has_option(&self, option: &OrdinalNim) -> bool {
        row::right_of_lowered(&self.heaps, &option.heaps)
            .is_some_and(|mut right| right.all(|(before, after)| before == after))
    }

    fn random_option(&self, dice: &mut Dice) -> Option<OrdinalNim> {
        let (index, heap) =
            dice.choose(self.heaps.iter().enumerate().filter(|h| !h.1.is_zero()))?;
        Some(self.with_heap((index, dice.ordinal_below(heap)?)))
    }

    fn grundy_value(&self) -> Result<Ordinal> {
        Ok(Ordinal::nim_sum_of(&self.heaps))
    }

    fn option_with_value(&self, value: &Ordinal) -> Result<Option<OrdinalNim>> {
        Ok(Ordinal::nim_moves(&self.heaps, value).next().map(|change| self.with_heap(change)))
    }
}
