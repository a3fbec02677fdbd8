//! Testing a claimed set of P-positions.

use std::fmt;

use cgt_core::{Budget, Meter, Parts, Result, Solver};

use crate::nimber::Nimber;
use crate::ruleset::{ImpartialRuleset, SpragueGrundy};

/// A position on which a claim about the P-positions is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PPositionFault<P> {
    /// The position.
    pub position: P,
    /// Its true value. The claim omitted the position if this is 0, and included it otherwise.
    pub value: Nimber,
}

impl<P: fmt::Debug> fmt::Display for PPositionFault<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let PPositionFault { position, value } = self;
        if value.is_zero() {
            write!(f, "{position:?} is a P-position, but the claim leaves it out")
        } else {
            write!(f, "{position:?} is claimed to be a P-position, but has the value {value}")
        }
    }
}

/// Tests `claim`, which says whether a position is a P-position, on each of `positions` in turn, and
/// returns the first on which it is wrong.
///
/// The true values are computed from the moves alone, with no hooks, so this visits every follower.
///
/// ```
/// use cgt_core::{Budget, Parts};
/// use cgt_impartial::{ImpartialRuleset, check_p_positions};
///
/// /// Take a square number of tokens.
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Heap(u32);
///
/// impl ImpartialRuleset for Heap {
///     type Move = u32;
///
///     fn moves(&self) -> impl Iterator<Item = u32> {
///         (1..=self.0.isqrt()).map(|root| root * root)
///     }
///
///     fn play(&self, taken: &u32, parts: &mut Parts<Heap>) {
///         parts.push(Heap(self.0 - taken));
///     }
/// }
///
/// let claim = |heap: &Heap| matches!(heap.0 % 5, 0 | 2);
/// let wrong = check_p_positions((0..100).map(Heap), claim, &Budget::new())?;
/// assert_eq!(wrong.unwrap().position, Heap(25));
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Errors
/// As [`SpragueGrundy::value`].
pub fn check_p_positions<P: ImpartialRuleset>(
    positions: impl IntoIterator<Item = P>,
    mut claim: impl FnMut(&P) -> bool,
    budget: &Budget,
) -> Result<Option<PPositionFault<P>>> {
    let mut meter = Meter::new(budget, "positions");
    let mut solver = SpragueGrundy::from(Solver::builder().budget(meter.budget().clone()).build());
    for position in positions.into_iter().map(WithoutHooks) {
        meter.advance(1)?;
        let value = solver.value(&position)?;
        if claim(&position.0) != value.is_zero() {
            return Ok(Some(PPositionFault { position: position.0, value }));
        }
    }
    Ok(None)
}

/// A position with its hooks disabled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct WithoutHooks<P>(P);

impl<P: ImpartialRuleset> ImpartialRuleset for WithoutHooks<P> {
    type Move = P::Move;
    const IS_SPECIALIZED: bool = P::IS_SPECIALIZED;

    fn moves(&self) -> impl Iterator<Item = P::Move> {
        self.0.moves()
    }

    fn play(&self, mv: &P::Move, parts: &mut Parts<Self>) {
        parts.wrapped(WithoutHooks, |parts| self.0.play(mv, parts));
    }
}
