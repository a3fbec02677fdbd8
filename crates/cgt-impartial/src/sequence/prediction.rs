//! Claims that the library has not proved.

/// What a conjecture, a formula checked over a range, or an observed pattern says will happen.
///
/// The library never turns one into an answer: a search takes it only as a candidate to test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Prediction<T> {
    claim: T,
    source: &'static str,
}

impl<T> Prediction<T> {
    pub(crate) fn new(claim: T, source: &'static str) -> Prediction<T> {
        Prediction { claim, source }
    }

    /// What is predicted.
    pub fn claim(&self) -> &T {
        &self.claim
    }

    /// What is predicted, by value.
    pub fn into_claim(self) -> T {
        self.claim
    }

    /// Where it comes from, such as `Ward's conjecture`.
    pub fn source(&self) -> &'static str {
        self.source
    }
}

/// `claim (predicted by source)`.
impl<T: std::fmt::Display> std::fmt::Display for Prediction<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.claim.fmt(f)?;
        write!(f, " (predicted by {})", self.source)
    }
}
