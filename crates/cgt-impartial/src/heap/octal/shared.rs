//! The values that the clones of an octal game share.
//!
//! No lock is held while values are computed. A call takes a cache out, extends it, and puts it
//! back. A call that finds none starts another, so there are at most as many as calls at one time.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use cgt_core::{Meter, Result};

use super::cache::ValueCache;
use super::rules::Rules;
use super::window::{Verdict, WindowSearch};
use crate::sequence::Period;

/// The search for a period keeps this many values before it tries to go on with a window.
const KEPT_VALUES: u64 = if cfg!(test) { 1 << 12 } else { 1 << 24 };

pub(super) struct Shared {
    pub(super) rules: Rules,
    /// The caches that no call is extending. The last one covers the most heaps.
    idle: Mutex<Vec<Arc<ValueCache>>>,
    /// A search that ran out of budget.
    search: Mutex<Option<WindowSearch>>,
    period: OnceLock<Period>,
}

impl Shared {
    pub(super) fn new(rules: Rules) -> Shared {
        Shared { rules, idle: Mutex::default(), search: Mutex::default(), period: OnceLock::new() }
    }

    /// A cache that covers the first `count` heaps.
    pub(super) fn covering(&self, count: u64, meter: &mut Meter) -> Result<Arc<ValueCache>> {
        let mut idle = lock(&self.idle);
        if let Some(cache) = idle.last().filter(|cache| cache.covered() >= count) {
            return Ok(Arc::clone(cache));
        }
        let best = idle.pop();
        drop(idle);
        let mut cache = best.unwrap_or_else(|| Arc::new(ValueCache::new(self.rules.clone())));
        let result = Arc::make_mut(&mut cache).cover(count, meter);

        let mut idle = lock(&self.idle);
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

    /// The period alone, in little memory if the rare heaps are few.
    pub(super) fn period(&self, meter: &mut Meter) -> Result<Period> {
        let mut search = lock(&self.search).take();
        let result = self.search_period(&mut search, meter);
        if let Ok(period) = result {
            self.period.get_or_init(|| period);
        } else if search.is_some() {
            *lock(&self.search) = search;
        }
        result
    }

    fn search_period(
        &self,
        search: &mut Option<WindowSearch>,
        meter: &mut Meter,
    ) -> Result<Period> {
        if let Some(&period) = self.period.get() {
            return Ok(period);
        }
        let mut count = search.as_ref().map_or(KEPT_VALUES, WindowSearch::start);
        loop {
            let cache = self.covering(count, meter)?;
            if let Some(period) = cache.period() {
                return Ok(period);
            }
            if search.is_none() {
                *search = WindowSearch::after(cache.values(), meter)?;
            }
            let first = cache.values().all();
            let verdict = search.as_mut().map(|search| search.run(first, meter)).transpose()?;
            let unsettled = match verdict {
                Some(Verdict::Proved(period)) => return Ok(period),
                Some(Verdict::Unsettled(heap)) => heap,
                None => cache.covered(),
            };
            (*search, count) = (None, unsettled + unsettled / 8);
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
