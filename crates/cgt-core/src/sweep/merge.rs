//! Putting the shards together.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

use super::file::{Results, in_file, io_error};
use super::{Shard, Sweep};
use crate::{Budget, Error, Meter, Result};

/// The most shards that one error names.
const MAX_NAMED: usize = 100;

impl Sweep {
    /// The results of all jobs, in the order of the jobs, from the files of all shards.
    ///
    /// They do not depend on the number of shards or threads, or on how often a run was resumed.
    /// The files may come in any order, and are not changed.
    ///
    /// # Errors
    /// A file cannot be read, is damaged, or is from another sweep; the files split the sweep in
    /// different ways, or disagree; shards are missing or unfinished, and then they are named; or
    /// the budget is spent.
    pub fn merge(
        &self,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
        budget: &Budget,
    ) -> Result<Vec<String>> {
        let mut meter = Meter::new(budget, "files");
        let mut results = Results::new();
        let mut shards: Vec<Shard> = Vec::new();
        for path in paths {
            let path = path.as_ref();
            let contents = File::open(path)
                .map_err(io_error)
                .and_then(|file| self.read(&file, &mut results, &mut meter))
                .map_err(in_file(path))?;
            shards.extend(contents.shard);
            if let [first, .., last] = shards[..]
                && first.count() != last.count()
            {
                let cause = format!("shard {last} does not belong with shard {first}");
                return Err(in_file(path)(Error::invalid(cause)));
            }
            meter.advance(1)?;
        }
        if results.len() as u64 == self.jobs {
            Ok(results.into_values().collect())
        } else {
            let gaps = self.gaps(&shards, &results)?;
            Err(Error::invalid(format_args!("the sweep `{}` is not complete: {gaps}", self.name)))
        }
    }

    /// Names the shards that lack jobs.
    fn gaps(&self, shards: &[Shard], results: &Results) -> Result<String> {
        let Some(count) = shards.first().map(|shard| shard.count()) else {
            return Ok("no shard was given".into());
        };
        let mut done: BTreeMap<u64, u64> = shards.iter().map(|shard| (shard.index(), 0)).collect();
        results.keys().for_each(|job| *done.entry(job % count + 1).or_default() += 1);
        let mut gaps = Vec::new();
        // A shard past the last job has nothing to do.
        for index in 1..=count.min(self.jobs) {
            let shard = Shard::new(index, count)?;
            let share = shard.job_count(self.jobs);
            match done.get(&index) {
                Some(&done) if done == share => {}
                _ if gaps.len() == MAX_NAMED => return Ok(gaps.join(", ") + ", and more"),
                Some(done) => gaps.push(format!("shard {shard} has {done} of its {share} jobs")),
                None => gaps.push(format!("shard {shard} is missing")),
            }
        }
        Ok(gaps.join(", "))
    }
}
