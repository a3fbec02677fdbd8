//! The infinite terms of an ordinal. The type is recursive here, so this guards against stack overflow.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::with_stack;
use num_bigint::BigUint;

use super::Ordinal;

/// An exponent and its coefficient.
pub(super) type Term = (Ordinal, BigUint);

/// See [`Ordinal::MAX_SIZE`]. A shared exponent counts each time, so the size bounds every traversal.
pub(super) fn size_of_term((exponent, coefficient): &Term) -> u64 {
    1 + exponent.size() + coefficient.bits() / 64
}

/// See [`Ordinal::MAX_DEPTH`]. The exponents 0 and 1 are not printed.
pub(super) fn depth_of_power(exponent: &Ordinal) -> usize {
    if exponent.is_zero() || exponent.is_one() { 0 } else { 1 + exponent.depth() }
}

/// A limit ordinal: at least one term, and no exponent 0.
#[derive(Clone)]
pub(super) struct Limit(Arc<Node>);

struct Node {
    terms: Box<[Term]>,
    size: u64,
    depth: usize,
}

impl Limit {
    pub(super) fn new(terms: Vec<Term>) -> Option<Limit> {
        let depth = terms.iter().map(|(exponent, _)| depth_of_power(exponent)).max()?;
        let size = terms.iter().map(size_of_term).sum();
        Some(Limit(Arc::new(Node { terms: terms.into(), size, depth })))
    }

    pub(super) fn terms(&self) -> &[Term] {
        &self.0.terms
    }

    pub(super) fn size(&self) -> u64 {
        self.0.size
    }

    pub(super) fn depth(&self) -> usize {
        self.0.depth
    }
}

impl Ord for Limit {
    fn cmp(&self, other: &Limit) -> Ordering {
        if Arc::ptr_eq(&self.0, &other.0) {
            return Ordering::Equal;
        }
        with_stack(|| self.terms().cmp(other.terms()))
    }
}

impl PartialOrd for Limit {
    fn partial_cmp(&self, other: &Limit) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Limit {
    fn eq(&self, other: &Limit) -> bool {
        self.size() == other.size() && self.cmp(other).is_eq()
    }
}

impl Eq for Limit {}

impl Hash for Limit {
    fn hash<H: Hasher>(&self, state: &mut H) {
        with_stack(|| self.terms().hash(state));
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        with_stack(|| drop(std::mem::take(&mut self.terms)));
    }
}
