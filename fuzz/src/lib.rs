//! What the fuzz targets check.

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::time::Duration;

use cgt_games::{Budget, Error, Result};

/// A short text can ask for a long computation, which is not a bug.
pub fn budget() -> Budget {
    Budget::new().time(Duration::from_millis(100)).memory(1 << 30).started()
}

/// If `text` reads as a `T`, that prints a text which reads as the same `T` and prints alike.
pub fn reads_back<T: FromStr<Err = Error> + Display + Debug + PartialEq>(text: &str) {
    prints_readably(text.parse::<T>());
}

/// The same for what has been read already. A refusal must be one line.
pub fn prints_readably<T: FromStr<Err = Error> + Display + Debug + PartialEq>(read: Result<T>) {
    match read {
        Ok(value) => {
            let printed = value.to_string();
            let again: T = printed.parse().unwrap_or_else(|error| panic!("{printed}: {error}"));
            assert_eq!(again, value);
            assert_eq!(again.to_string(), printed);
        }
        Err(error) => assert_eq!(error.to_string().lines().count(), 1, "{error}"),
    }
}
