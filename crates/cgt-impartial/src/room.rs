//! Memory whose size follows the input.

use cgt_core::{Error, ErrorKind, Meter, Result};

/// The most terms of one sequence that are held in memory.
pub(crate) const MAX_TERMS: usize = 2_000_000_000;

/// Refuses to hold more than [`MAX_TERMS`] terms.
pub(crate) fn check_terms(count: impl TryInto<usize>) -> Result<usize> {
    count.try_into().ok().filter(|&count| count <= MAX_TERMS).ok_or_else(|| {
        Error::too_large(format_args!("at most {MAX_TERMS} terms of a sequence can be held"))
    })
}

/// Makes room for `more` items, if the budget and the machine allow.
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize, meter: &Meter) -> Result<()> {
    meter.reserve((more as u64).saturating_mul(size_of::<T>() as u64))?;
    items.try_reserve_exact(more).map_err(|_| {
        Error::new(ErrorKind::OutOfMemory, "the machine has too little memory for the sequence")
    })
}

/// An empty vector with room for `capacity` items.
pub(crate) fn with_capacity<T>(capacity: usize, meter: &Meter) -> Result<Vec<T>> {
    let mut items = Vec::new();
    reserve(&mut items, capacity, meter).map(|()| items)
}

/// Appends `more`, and keeps the time limit while the pages are first touched.
pub(crate) fn extend<T>(
    items: &mut Vec<T>,
    mut more: impl ExactSizeIterator<Item = T>,
    meter: &mut Meter,
) -> Result<()> {
    while more.len() > 0 {
        meter.spend(more.len() as u64 / 64)?;
        items.extend(more.by_ref().take(1 << 16));
    }
    Ok(())
}

/// All `items`, within the budget.
pub(crate) fn collect<T>(
    items: impl ExactSizeIterator<Item = T>,
    meter: &mut Meter,
) -> Result<Vec<T>> {
    let mut all = with_capacity(items.len(), meter)?;
    extend(&mut all, items, meter).map(|()| all)
}
