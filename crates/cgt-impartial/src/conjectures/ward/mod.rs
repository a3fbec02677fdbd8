//! Subtraction games with three moves, and Ward's conjecture on their periods.

mod planes;
mod search;
mod sweep;

use std::fmt;

use cgt_core::{Error, Result};
use num_integer::Integer;
pub use search::TripleSearch;
pub use sweep::{WardTally, ward};

use crate::sequence::Prediction;

/// The largest move. Every predicted period then fits in 64 bits.
const MAX_MOVE: u32 = 1_000_000_000;

/// A subtraction set of three moves `x < y < z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Triple {
    x: u32,
    y: u32,
    z: u32,
}

impl Triple {
    /// The set of these moves, in any order.
    ///
    /// # Errors
    /// A move is 0 or over 10⁹, or two are equal.
    pub fn new(x: u32, y: u32, z: u32) -> Result<Triple> {
        let mut moves = [x, y, z];
        moves.sort_unstable();
        let [x, y, z] = moves;
        if x == 0 || x == y || y == z {
            return Err(Error::invalid(format_args!(
                "{x}, {y} and {z} are not three different positive moves"
            )));
        }
        if z > MAX_MOVE {
            return Err(Error::too_large(format!("a move of a triple may be at most {MAX_MOVE}")));
        }
        Ok(Triple { x, y, z })
    }

    /// `[x, y, z]`.
    pub fn moves(self) -> [u32; 3] {
        [self.x, self.y, self.z]
    }

    /// `[x + y, x + z, y + z]`.
    #[inline]
    pub fn sums(self) -> [u64; 3] {
        [(self.x + self.y).into(), (self.x + self.z).into(), (self.y + self.z).into()]
    }

    /// What M. D. Ward's conjecture (arXiv:1606.04029) says of the period.
    ///
    /// ```
    /// use cgt_impartial::{Triple, WardClaim};
    ///
    /// assert_eq!(*Triple::new(3, 13, 16)?.ward_prediction().claim(), WardClaim::Exactly(81));
    /// assert!(Triple::new(2, 4, 7)?.ward_prediction().claim().allows(3));
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    #[inline]
    pub fn ward_prediction(self) -> Prediction<WardClaim> {
        let (x, y, z) = (u64::from(self.x), u64::from(self.y), u64::from(self.z));
        let claim = match (z == x + y).then(|| (y - x) % (2 * x)) {
            None => WardClaim::GcdOfSums(self.sums()),
            Some(j) if j < x => WardClaim::Exactly(y + z - j),
            Some(j) => WardClaim::Exactly(x / x.gcd(&(2 * x - j)) * (y + z + j - 2 * x)),
        };
        Prediction::new(claim, "Ward's conjecture")
    }
}

/// `{x, y, z}`.
impl fmt::Display for Triple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}, {}, {}}}", self.x, self.y, self.z)
    }
}

/// The two cases of Ward's conjecture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WardClaim {
    /// For `z = x + y`: the period is this.
    Exactly(u64),
    /// Otherwise: the period divides one of these sums at least, and is the gcd of those it divides.
    GcdOfSums([u64; 3]),
}

impl WardClaim {
    /// Whether a set with this least period satisfies the claim.
    #[inline]
    pub fn allows(&self, period: u64) -> bool {
        match *self {
            WardClaim::Exactly(claimed) => period == claimed,
            WardClaim::GcdOfSums(sums) => {
                let divided = sums.into_iter().filter(|sum| u64::is_multiple_of(*sum, period));
                period > 0
                    && ((sums[0] == period) | (sums[1] == period) | (sums[2] == period)
                        || divided.reduce(|a, b| a.gcd(&b)) == Some(period))
            }
        }
    }
}

impl fmt::Display for WardClaim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            WardClaim::Exactly(period) => write!(f, "{period}"),
            WardClaim::GcdOfSums([a, b, c]) => write!(f, "the gcd of some of {a}, {b} and {c}"),
        }
    }
}
