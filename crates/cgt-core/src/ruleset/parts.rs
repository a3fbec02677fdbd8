//! The buffer that a move writes its result into.

use smallvec::SmallVec;

use super::{Ruleset, Sum, Term};
use crate::Game;

/// What is left after a move or a split: positions of type `P`, and perhaps others, played as a sum.
///
/// The solver owns the buffer and reuses it, so a move need not allocate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parts<P> {
    pub(crate) positions: SmallVec<[P; 4]>,
    pub(crate) others: Sum,
}

impl<P> Default for Parts<P> {
    #[inline]
    fn default() -> Parts<P> {
        Parts { positions: SmallVec::new(), others: Sum::new() }
    }
}

impl<P> Parts<P> {
    /// No parts: a game that is over.
    #[inline]
    pub fn new() -> Parts<P> {
        Parts::default()
    }

    /// Adds a position.
    #[inline]
    pub fn push(&mut self, position: P) {
        self.positions.push(position);
    }

    /// Adds a bare value.
    #[inline]
    pub fn push_value(&mut self, value: Game) {
        self.others.push_term(Term::Value(value));
    }

    /// Adds a position of another type. It is boxed, so avoid this on a hot path.
    pub fn push_other(&mut self, position: impl Ruleset) {
        self.others.push(position);
    }

    /// Lets `fill` push positions of an inner type, and adds each one as `wrap` makes it.
    ///
    /// This is how a newtype or an enum forwards [`Ruleset::play`] and [`Ruleset::split`].
    #[inline]
    pub fn wrapped<Q>(&mut self, wrap: impl Fn(Q) -> P, fill: impl FnOnce(&mut Parts<Q>)) {
        let mut inner =
            Parts { positions: SmallVec::new(), others: std::mem::take(&mut self.others) };
        fill(&mut inner);
        self.others = inner.others;
        for position in inner.positions {
            self.push(wrap(position));
        }
    }

    /// The positions of type `P`.
    #[inline]
    pub fn positions(&self) -> &[P] {
        &self.positions
    }

    /// The bare values, and the positions of other types.
    #[inline]
    pub fn others(&self) -> &Sum {
        &self.others
    }
}

impl<P: Ruleset> Parts<P> {
    /// All parts, each as a component: the positions of type `P` first.
    pub fn into_sum(self) -> Sum {
        self.positions.into_iter().collect::<Sum>() + self.others
    }
}
