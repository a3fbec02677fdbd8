//! Smith's values of impartial loopy games.

use std::fmt;
use std::ops::Add;

use num_bigint::BigUint;

use super::LoopyOutcome;
use super::graph::Graph;
use crate::typeset::Latex;
use crate::{Meter, Player, Result};

/// How an impartial loopy game acts in sums of impartial games (Smith, 1966).
///
/// It either equals a nimber `*n`, or has the value `∞(K)`: the first player wins it beside `*k` for
/// each `k` in `K`, and beside any other nimber it is a draw. Values add without a search. Two games
/// with the same `∞(K)` need not be equal as [`LoopyGame`](super::LoopyGame)s.
///
/// ```
/// use cgt_core::loopy::{LoopyOutcome, SmithValue};
///
/// let value = &SmithValue::infinite([0u8, 1]) + &SmithValue::finite(2u8);
/// assert_eq!(value.to_string(), "∞(2,3)");
/// assert_eq!(value.outcome(), LoopyOutcome::Draw);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SmithValue(Kind);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Finite(BigUint),
    /// Rising.
    Infinite(Vec<BigUint>),
}

impl SmithValue {
    /// The value of `*n`.
    pub fn finite(n: impl Into<BigUint>) -> SmithValue {
        SmithValue(Kind::Finite(n.into()))
    }

    /// `∞(K)`, the value of a game that is no nimber and has a move to `*k` for each `k` of `exits`.
    pub fn infinite(exits: impl IntoIterator<Item = impl Into<BigUint>>) -> SmithValue {
        let mut exits: Vec<BigUint> = exits.into_iter().map(Into::into).collect();
        exits.sort_unstable();
        exits.dedup();
        SmithValue(Kind::Infinite(exits))
    }

    /// The value of position 0 of an impartial graph.
    pub(super) fn of_graph(graph: &Graph, meter: &mut Meter) -> Result<SmithValue> {
        let labels = graph.smith_labels(meter)?;
        let exits = graph.options(0, Player::Left).iter().filter_map(|&to| labels[to as usize]);
        Ok(labels[0].map_or_else(|| SmithValue::infinite(exits), SmithValue::finite))
    }

    /// `n`, if the game equals `*n`.
    pub fn as_finite(&self) -> Option<&BigUint> {
        match &self.0 {
            Kind::Finite(n) => Some(n),
            Kind::Infinite(_) => None,
        }
    }

    /// `K` in rising order, if the value is `∞(K)`.
    pub fn as_infinite(&self) -> Option<&[BigUint]> {
        match &self.0 {
            Kind::Finite(_) => None,
            Kind::Infinite(exits) => Some(exits),
        }
    }

    /// `P`, `N` or `D`.
    pub fn outcome(&self) -> LoopyOutcome {
        match &self.0 {
            Kind::Finite(n) if *n == BigUint::ZERO => LoopyOutcome::Previous,
            Kind::Infinite(exits) if exits.first() != Some(&BigUint::ZERO) => LoopyOutcome::Draw,
            _ => LoopyOutcome::Next,
        }
    }
}

impl Add for &SmithValue {
    type Output = SmithValue;

    #[allow(clippy::suspicious_arithmetic_impl, reason = "nimbers add by xor")]
    fn add(self, other: &SmithValue) -> SmithValue {
        match (&self.0, &other.0) {
            (Kind::Finite(a), Kind::Finite(b)) => SmithValue::finite(a ^ b),
            (Kind::Finite(a), Kind::Infinite(exits)) | (Kind::Infinite(exits), Kind::Finite(a)) => {
                SmithValue::infinite(exits.iter().map(|k| a ^ k))
            }
            (Kind::Infinite(_), Kind::Infinite(_)) => SmithValue(Kind::Infinite(Vec::new())),
        }
    }
}

/// `3` for `*3`, or `∞(0,2)`.
impl fmt::Display for SmithValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Finite(n) => n.fmt(f),
            Kind::Infinite(exits) => {
                let exits: Vec<String> = exits.iter().map(BigUint::to_string).collect();
                f.pad(&format!("∞({})", exits.join(",")))
            }
        }
    }
}

impl Latex for SmithValue {
    fn to_latex(&self) -> String {
        self.to_string().replace('∞', r"\infty")
    }
}
