//! What the outcomes of two games say about the outcome of their sum.

use crate::Outcome;

impl Outcome {
    /// The outcomes that a sum can have, when its parts have this outcome and `other`.
    ///
    /// ```
    /// use cgt_core::Outcome::{Left, Next, Previous, Right};
    ///
    /// assert_eq!(Left.of_sum_with(Previous), [Left]);
    /// assert_eq!(Left.of_sum_with(Next), [Left, Next]);
    /// assert_eq!(Left.of_sum_with(Right), [Left, Right, Next, Previous]);
    /// ```
    pub fn of_sum_with(self, other: Outcome) -> &'static [Outcome] {
        use Outcome::{Left, Next, Previous, Right};
        match (self, other) {
            (Previous, Previous) => &[Previous],
            (Next, Previous) | (Previous, Next) => &[Next],
            (Left, Left | Previous) | (Previous, Left) => &[Left],
            (Right, Right | Previous) | (Previous, Right) => &[Right],
            (Left, Next) | (Next, Left) => &[Left, Next],
            (Right, Next) | (Next, Right) => &[Right, Next],
            (Left, Right) | (Right, Left) | (Next, Next) => &[Left, Right, Next, Previous],
        }
    }
}
