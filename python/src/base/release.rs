//! Frees the Python objects of a failed call in the background.
//!
//! A long search holds so many of a user's positions that freeing them takes seconds, and Ctrl-C
//! must not wait for that.

use std::cell::RefCell;
use std::ops::Deref;

use pyo3::prelude::*;

use super::Object;

/// Fewer objects are freed at once, in some milliseconds.
const WORTH_A_THREAD: usize = 10_000;

thread_local! {
    /// The objects that were dropped since [`defer`].
    static DEFERRED: RefCell<Option<Vec<Object>>> = const { RefCell::new(None) };
}

/// A reference to a Python object, whose release can be deferred.
pub struct Held(Option<Object>);

impl Held {
    pub fn new(object: Object) -> Held {
        Held(Some(object))
    }
}

impl Deref for Held {
    type Target = Object;

    fn deref(&self) -> &Object {
        self.0.as_ref().expect("only `drop` takes the object")
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        // A thread that is ending has no list, and defers nothing.
        let _ = DEFERRED.try_with(|deferred| {
            if let Some(objects) = &mut *deferred.borrow_mut() {
                objects.extend(self.0.take());
            }
        });
    }
}

/// Keeps the object of each [`Held`] that this thread drops, until [`finish`].
pub fn defer() {
    DEFERRED.with_borrow_mut(|deferred| {
        deferred.get_or_insert_default();
    });
}

/// Releases what was deferred, on a Python thread if it is much.
pub fn finish(py: Python<'_>) {
    if let Some(objects) = DEFERRED.take().filter(|objects| objects.len() >= WORTH_A_THREAD) {
        // If no thread starts, the objects are freed here, and the call keeps its own exception.
        let module = py.import("cgt_games._release");
        let _ = module.and_then(|module| module.call_method1("in_background", (objects,)));
    }
}
