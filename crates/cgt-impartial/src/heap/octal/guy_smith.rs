//! The theorem of Guy and Smith: if no move takes more than `t` tokens, `N >= 1`, and
//! `g(n + p) = g(n)` for `N <= n < 2N + p + t`, then that holds for all `n >= N`.

use cgt_core::{Meter, Result};

use crate::sequence::{Period, rolling_hash};

/// The least period that `values` prove, if any.
///
/// The hypothesis holds exactly when the last `(values.len() + t) / 2` values occur `p` heaps earlier
/// too. A rolling hash finds the nearest such place, which is then compared in full.
pub(super) fn prove(
    values: &[u16],
    most_taken: usize,
    meter: &mut Meter,
) -> Result<Option<Period>> {
    let length = (values.len() + most_taken).div_ceil(2);
    let Some(start) = values.len().checked_sub(length) else { return Ok(None) };
    let mut wanted = 0;
    for chunk in values[start..].rchunks(1 << 12) {
        meter.spend(16)?;
        wanted = chunk.iter().rfold(wanted, |sum, &value| rolling_hash::append(sum, value.into()));
    }
    let (mut rolling, weight) = (wanted, rolling_hash::weight(length));
    for from in (1..start).rev() {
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
