//! Finds every period, with or without a saltus, that the end of a list of terms shows.

use cgt_core::{Budget, Meter, Result};

use super::{Prediction, Sequence};

/// `terms[n + period] = terms[n] + saltus` for every `n >= start` that the list covers, and `start`
/// is least.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Repeat {
    pub(crate) start: usize,
    pub(crate) period: usize,
    pub(crate) saltus: u64,
}

/// The repeat of each period whose saltus is not negative, by increasing period, in linear time.
///
/// A period with a saltus is a plain period of the differences. The Z algorithm, run on those from
/// the end, gives the length over which each shift matches.
pub(crate) fn repeats<'a, T: Copy + Into<u64>>(
    terms: &'a [T],
    meter: &mut Meter,
) -> Result<impl Iterator<Item = Repeat> + Clone + use<'a, T>> {
    let last = terms.len().saturating_sub(1);
    let from_end = move |at: usize| -> u64 { terms[last - at].into() };
    let difference = |at| i128::from(from_end(at)) - i128::from(from_end(at + 1));
    let mut matched = meter.collect(std::iter::repeat_n(0, last))?;
    let mut window = 0..0usize;
    for shift in 1..last {
        meter.spend(1)?;
        let mut length = window.end.saturating_sub(shift).min(matched[shift - window.start]);
        while shift + length < last && difference(length) == difference(shift + length) {
            length += 1;
        }
        matched[shift] = length;
        if shift + length > window.end {
            window = shift..shift + length;
        }
    }
    let matched = std::rc::Rc::new(matched);
    Ok((1..last).filter_map(move |period| {
        let saltus = from_end(0).checked_sub(from_end(period))?;
        Some(Repeat { start: last - period - matched[period], period, saltus })
    }))
}

impl Sequence {
    /// Continues `terms` by the period that they seem to end in, which may have a saltus.
    ///
    /// The period must fill the last half of the terms, and occur three times. The least such period
    /// is taken. Nothing is proved: the break code `0.F6` follows a period from heap 604 to heap
    /// 1928, and then leaves it. The time is linear.
    ///
    /// ```
    /// use cgt_core::Budget;
    /// use cgt_impartial::Sequence;
    ///
    /// let guess = Sequence::predict(&[7u32, 0, 1, 4, 5, 8, 9, 12, 13], &Budget::new())?.unwrap();
    /// assert_eq!(guess.to_string(), "7, [0, 1](+4) (predicted by the terms observed)");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The budget is spent.
    pub fn predict(
        terms: &[impl Copy + Into<u64>],
        budget: &Budget,
    ) -> Result<Option<Prediction<Sequence>>> {
        let meter = &mut Meter::new(budget, "terms");
        let is_convincing = |repeat: &Repeat| {
            2 * repeat.start <= terms.len() && repeat.start + 3 * repeat.period <= terms.len()
        };
        let Some(repeat) = repeats(terms, meter)?.find(is_convincing) else { return Ok(None) };
        let known = terms[..repeat.start + repeat.period].iter().map(|&term| term.into());
        let sequence =
            Sequence::from_parts(repeat.start, meter.collect(known)?, vec![repeat.saltus]);
        Ok(Some(Prediction::new(sequence, "the terms observed")))
    }
}
