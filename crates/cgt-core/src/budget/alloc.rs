//! Checked allocation: growing a collection past the memory limit, or past what the system
//! grants, is an error and never an abort.

use std::hash::Hash;

use hashbrown::HashMap;

use super::{Meter, memory};
use crate::Result;

impl Meter {
    /// [`Vec::reserve_exact`] within the memory limit.
    ///
    /// # Errors
    /// The memory limit or the system does not allow `additional` more items.
    pub fn reserve_for<T>(&self, items: &mut Vec<T>, additional: usize) -> Result<()> {
        let bytes = (additional as u64).saturating_mul(size_of::<T>() as u64);
        self.reserve(bytes)?;
        items.try_reserve_exact(additional).map_err(|cause| memory::refused(bytes, cause))
    }

    /// [`Vec::reserve`] within the memory limit: it also reserves spare capacity, for a vector that
    /// grows by small steps.
    ///
    /// # Errors
    /// As [`Meter::reserve_for`].
    #[inline]
    pub fn reserve_amortized<T>(&self, items: &mut Vec<T>, additional: usize) -> Result<()> {
        if additional <= items.capacity() - items.len() {
            return Ok(());
        }
        // Spare capacity counts against the limit, so a large vector does not double.
        let spare = if size_of_val(&items[..]) < 1 << 20 { items.len() } else { items.len() / 4 };
        self.reserve_for(items, additional.max(spare))
    }

    /// [`Vec::extend`] within the budget. It reserves no spare capacity, so call
    /// [`Meter::reserve_for`] before a loop of small calls.
    ///
    /// # Errors
    /// The budget is spent, or the system refuses the memory.
    pub fn extend<T>(
        &mut self,
        items: &mut Vec<T>,
        mut more: impl ExactSizeIterator<Item = T>,
    ) -> Result<()> {
        self.reserve_for(items, more.len())?;
        // Writing to fresh pages is slow, so the time limit is checked between batches.
        while more.len() > 0 {
            self.spend(more.len() as u64 / 64)?;
            items.extend(more.by_ref().take(1 << 16));
        }
        Ok(())
    }

    /// [`Iterator::collect`] within the budget.
    ///
    /// # Errors
    /// The budget is spent, or the system refuses the memory.
    pub fn collect<T>(&mut self, items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
        let mut all = Vec::new();
        self.extend(&mut all, items).map(|()| all)
    }

    /// [`HashMap::insert`] within the memory limit. A full map doubles its capacity.
    pub(crate) fn insert<K: Eq + Hash, V>(
        &self,
        map: &mut HashMap<K, V>,
        key: K,
        value: V,
    ) -> Result<()> {
        if map.len() == map.capacity() {
            let bytes = 2 * map.allocation_size() as u64;
            self.reserve(bytes)?;
            map.try_reserve(1).map_err(|_| memory::refused(bytes, "a hash table cannot grow"))?;
        }
        map.insert(key, value);
        Ok(())
    }
}
