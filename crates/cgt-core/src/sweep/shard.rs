//! One machine's share of a sweep.

use std::fmt;
use std::str::FromStr;

use crate::base::cursor::Cursor;
use crate::{Error, Result};

/// Shard `i` of `n`, written `i/n` and counted from 1. It has the jobs `i - 1`, `i - 1 + n`,
/// `i - 1 + 2n`, …, so shards take similar time even if jobs get harder along the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    /// The shard that has every job, `1/1`.
    pub const WHOLE: Shard = Shard { index: 1, count: 1 };

    /// Shard `index` of `count`.
    ///
    /// # Errors
    /// `index` is not in `1..=count`.
    pub fn new(index: u64, count: u64) -> Result<Shard> {
        if !(1..=count).contains(&index) {
            return Err(Error::invalid(format_args!(
                "there is no shard {index}/{count}: the shards of n are 1/n to n/n"
            )));
        }
        Ok(Shard { index, count })
    }

    /// The `i` of `i/n`.
    pub fn index(self) -> u64 {
        self.index
    }

    /// The `n` of `i/n`.
    pub fn count(self) -> u64 {
        self.count
    }

    /// How many of a sweep's `jobs` it has.
    pub(super) fn job_count(self, jobs: u64) -> u64 {
        jobs.saturating_sub(self.index - 1).div_ceil(self.count)
    }

    /// Its `n`th job, counted from 0.
    pub(super) fn job(self, n: u64) -> u64 {
        n * self.count + (self.index - 1)
    }

    pub(super) fn has(self, job: u64) -> bool {
        job % self.count == self.index - 1
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Shard> {
        let number = |cursor: &mut Cursor<'_>| {
            let start = cursor.clone();
            u64::try_from(cursor.whole_number()?)
                .map_err(|_| start.error("the number is too large"))
        };
        let mut cursor = Cursor::new(text);
        let index = number(&mut cursor)?;
        cursor.expect("/")?;
        let count = number(&mut cursor)?;
        cursor.expect_end()?;
        Shard::new(index, count)
    }
}
