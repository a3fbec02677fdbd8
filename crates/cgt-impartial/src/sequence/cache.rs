//! Terms that are computed on demand and shared between threads.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cgt_core::Result;

/// The state of a computation that yields the terms of a sequence in order.
pub(crate) trait Terms: Clone + Default {
    /// How many terms are known.
    fn count(&self) -> usize;
}

/// The longest run of terms computed so far.
///
/// No lock is held while terms are computed, as that may call a user's function. A thread takes the
/// state out to extend it, so another that needs terms meanwhile computes its own.
#[derive(Default)]
pub(crate) struct Cache<T>(Mutex<Arc<T>>);

impl<T: Terms> Cache<T> {
    /// The state, after `extend` has run on it unless it `is_enough`. `extend` must leave a valid
    /// state when it fails, as its terms are kept.
    pub(crate) fn get(
        &self,
        is_enough: impl FnOnce(&T) -> bool,
        extend: impl FnOnce(&mut T) -> Result<()>,
    ) -> Result<Arc<T>> {
        let mut state = {
            let mut shared = self.lock();
            if is_enough(&shared) {
                return Ok(Arc::clone(&shared));
            }
            std::mem::take(&mut *shared)
        };
        let extended = extend(Arc::make_mut(&mut state));
        let mut shared = self.lock();
        if shared.count() <= state.count() {
            *shared = Arc::clone(&state);
        }
        extended.map(|()| state)
    }

    fn lock(&self) -> MutexGuard<'_, Arc<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
