//! Long computations made of numbered, independent jobs: split over threads and machines, resumed
//! after an interruption, and merged.
//!
//! A [`Sweep`] runs one [`Shard`] of its jobs and appends a line to a file as each job ends. A run
//! on a file that exists does only the jobs that the file lacks. Starting the shards is left to a
//! scheduler such as GNU parallel or Slurm.
//!
//! ```
//! use cgt_core::Budget;
//! use cgt_core::sweep::{Shard, Sweep};
//!
//! # let folder = tempfile::tempdir().unwrap();
//! # let folder = folder.path();
//! let sweep = Sweep::new("squares", 5)?;
//! let files = [folder.join("1.tsv"), folder.join("2.tsv")];
//! for (index, file) in (1..).zip(&files) {
//!     let square = |job: u64, _: &Budget| Ok((job * job).to_string());
//!     sweep.run(Shard::new(index, 2)?, file, square, &Budget::new())?;
//! }
//! assert_eq!(sweep.merge(&files, &Budget::new())?, ["0", "1", "4", "9", "16"]);
//! # Ok::<(), cgt_core::Error>(())
//! ```
//!
//! # The file format, version 1
//!
//! UTF-8 lines that end with a line feed; the fields are separated by tabs, shown here as `→`.
//!
//! ```text
//! cgt-sweep→1→SHARD/SHARDS→JOBS→NAME
//! JOB→RESULT→CHECK
//! ```
//!
//! The first line is the header. Each further line is one finished job, in no fixed order. `RESULT`
//! is any text on one line, tabs included. `CHECK` is the 32-bit FNV-1a hash of `NAME→JOB→RESULT`,
//! in eight lower-case hexadecimal digits.
//!
//! A byte-order mark, any line ends and blank lines are accepted. If the file ends in the middle of
//! the line of an unfinished job, a run was killed: that line is ignored, and cut off when the run
//! resumes. Any other damage is an error, and the file is left as it is.

mod file;
mod lines;
mod merge;
mod run;
mod shard;
mod writer;

pub use shard::Shard;

use crate::{Error, Result};

/// A named list of jobs, numbered from 0. See the [module](self).
#[derive(Clone, Debug)]
pub struct Sweep {
    name: String,
    jobs: u64,
    threads: usize,
}

impl Sweep {
    /// A sweep of `jobs` jobs.
    ///
    /// The name is what tells its files from those of other sweeps, so it should hold every
    /// parameter that the results depend on. A job costs one write to a file: make it
    /// milliseconds or longer.
    ///
    /// # Errors
    /// The name holds a control character, such as a tab or a line break.
    pub fn new(name: impl Into<String>, jobs: u64) -> Result<Sweep> {
        let name = name.into();
        if name.contains(char::is_control) {
            let cause = format!("the name of a sweep may hold no control character: {name:?}");
            return Err(Error::invalid(cause));
        }
        Ok(Sweep { name, jobs, threads: 0 })
    }

    /// Runs this many jobs at a time, at most 1024. The default, 0, means one on each core.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Sweep {
        self.threads = threads;
        self
    }

    /// The number of jobs in all shards together.
    pub fn jobs(&self) -> u64 {
        self.jobs
    }
}
