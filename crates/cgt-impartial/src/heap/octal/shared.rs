//! The values that the clones of an octal game share.
//!
//! No lock is held while values are computed. A call takes a cache out, extends it, and puts it
//! back. A call that finds none starts another, so there are at most as many as calls at one time.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cgt_core::{Meter, Result};

use super::rules::Rules;
use super::values::ValueCache;
use crate::sequence::Period;

pub(super) struct Shared {
    pub(super) rules: Rules,
    /// The caches that no call is extending. The last one covers the most heaps.
    idle: Mutex<Vec<Arc<ValueCache>>>,
}

impl Shared {
    pub(super) fn new(rules: Rules) -> Shared {
        Shared { rules, idle: Mutex::default() }
    }

    /// A cache that covers the first `count` heaps.
    pub(super) fn covering(&self, count: u64, meter: &mut Meter) -> Result<Arc<ValueCache>> {
        let mut idle = self.idle();
        if let Some(cache) = idle.last().filter(|cache| cache.covered() >= count) {
            return Ok(Arc::clone(cache));
        }
        let best = idle.pop();
        drop(idle);
        let mut cache = best.unwrap_or_else(|| Arc::new(ValueCache::new(self.rules.clone())));
        let result = Arc::make_mut(&mut cache).cover(count, meter);

        let mut idle = self.idle();
        idle.push(Arc::clone(&cache));
        idle.sort_by_key(|cache| cache.covered());
        result.map(|()| cache)
    }

    /// The period, and a cache that covers all heaps by it.
    pub(super) fn periodic(&self, meter: &mut Meter) -> Result<(Arc<ValueCache>, Period)> {
        let cache = self.covering(u64::MAX, meter)?;
        let period = cache.period().expect("only a period covers all heaps");
        Ok((cache, period))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Arc<ValueCache>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
