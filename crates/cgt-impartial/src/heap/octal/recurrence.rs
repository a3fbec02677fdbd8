//! Finds where the last values of a sequence have occurred before.

use cgt_core::{Meter, Result};

use crate::sequence::{Period, rolling_hash};

/// The least distance at which the last `length` values also occur, starting at `earliest` or later,
/// with the preperiod for that distance. A rolling hash finds the place, which is then compared in full.
pub(super) fn least_period(
    values: &[u16],
    length: usize,
    earliest: usize,
    meter: &mut Meter,
) -> Result<Option<Period>> {
    let Some(start) = values.len().checked_sub(length) else { return Ok(None) };
    let mut wanted = 0;
    for chunk in values[start..].rchunks(1 << 12) {
        meter.spend(16)?;
        wanted = chunk.iter().rfold(wanted, |sum, &value| rolling_hash::append(sum, value.into()));
    }
    let (mut rolling, weight) = (wanted, rolling_hash::weight(length));
    for from in (earliest..start).rev() {
        if from % (1 << 12) == 0 {
            meter.spend(16)?;
        }
        rolling =
            rolling_hash::roll(rolling, values[from].into(), values[from + length].into(), weight);
        if rolling == wanted {
            meter.check()?;
            if values[from..from + length] == values[start..] {
                let period = start - from;
                let last = values[..from].iter().zip(&values[period..]).rposition(|(a, b)| a != b);
                let preperiod = last.map_or(0, |heap| heap as u64 + 1);
                return Ok(Some(Period::new(preperiod, period as u64)));
            }
        }
    }
    Ok(None)
}
