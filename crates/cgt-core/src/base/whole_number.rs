//! Arguments that must be whole numbers: 0, 1, 2 and so on.
//!
//! A parameter `impl TryInto<BigUint>` accepts a bare literal, any integer type and a big integer.
//! These functions convert it. `what` names the argument in the message: `"a heap"`.
//!
//! ```
//! use cgt_core::whole_number;
//!
//! assert_eq!(whole_number::expect(3, "a heap"), 3u8.into());
//! let error = whole_number::checked(-3, "a heap").unwrap_err();
//! assert_eq!(error.to_string(), "a heap cannot be negative");
//! ```

use num_bigint::BigUint;

use crate::{Error, Result};

/// Converts `n`, for a function that returns a `Result`.
///
/// # Errors
/// `n` is negative.
pub fn checked(n: impl TryInto<BigUint>, what: &str) -> Result<BigUint> {
    n.try_into().map_err(|_| Error::invalid(format_args!("{what} cannot be negative")))
}

/// Converts `n`, for a function that returns no `Result`.
///
/// # Panics
/// If `n` is negative. An unsigned argument never panics.
#[track_caller]
pub fn expect(n: impl TryInto<BigUint>, what: &str) -> BigUint {
    match checked(n, what) {
        Ok(n) => n,
        Err(error) => panic!("{error}"),
    }
}
