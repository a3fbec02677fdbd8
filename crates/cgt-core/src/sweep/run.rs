//! Running one shard.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::file::{Results, in_file, io_error};
use super::writer::Writer;
use super::{Shard, Sweep};
use crate::{Budget, Error, Meter, Result, threads};

impl Sweep {
    /// Does the jobs of `shard` that the file at `path` lacks, and appends their results to it.
    ///
    /// `work` gets the number of a job and the budget that is left, and returns one line of text,
    /// which should depend on the job alone. Progress is counted in jobs, those of earlier runs too.
    /// The file is locked during the run, if its file system has locks.
    ///
    /// # Errors
    /// The file cannot be read or written; it is damaged, from another sweep or shard, or in use by
    /// another run, and then it is left as it was; a job fails; or the budget is spent. Finished
    /// jobs stay in the file.
    pub fn run(
        &self,
        shard: Shard,
        path: impl AsRef<Path>,
        work: impl Fn(u64, &Budget) -> Result<String> + Sync,
        budget: &Budget,
    ) -> Result<()> {
        self.run_with(shard, path, || (), |(), job, budget| work(job, budget), budget)
    }

    /// Like [`Sweep::run`], where each thread keeps a state from job to job, such as a solver with
    /// its tables. `start` makes it.
    ///
    /// # Errors
    /// Those of [`Sweep::run`].
    pub fn run_with<S>(
        &self,
        shard: Shard,
        path: impl AsRef<Path>,
        start: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, u64, &Budget) -> Result<String> + Sync,
        budget: &Budget,
    ) -> Result<()> {
        let path = path.as_ref();
        let share = shard.job_count(self.jobs);
        let mut meter = Meter::new(budget, "jobs").with_total(share);
        let (file, done) = self.resume(shard, path, &mut meter).map_err(in_file(path))?;
        let missing = share - done.len() as u64;
        if missing == 0 {
            return Ok(());
        }
        meter.advance(done.len() as u64)?;
        meter.check()?;

        let (file, next) = (Mutex::new(file), AtomicU64::new(0));
        let take_jobs = |_, meter: &mut Meter| {
            // A job reports progress in units of its own, which must not mix with the count of jobs.
            let mut job_budget = meter.budget().clone();
            job_budget.progress = None;
            let mut state = start();
            let claimed = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            let claimed = claimed.take_while(|&n| n < share).map(|n| shard.job(n));
            for job in claimed.filter(|job| !done.contains_key(job)) {
                let line = work(&mut state, job, &job_budget)
                    .and_then(|result| self.line(job, &result))
                    .map_err(|error| error.at_place(format_args!("job {job}")))?;
                let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
                file.append(&line).map_err(in_file(path))?;
                drop(file);
                meter.advance(1)?;
                meter.check()?;
            }
            Ok(())
        };
        let count = if self.threads == 0 { threads::cores() } else { self.threads };
        let count = count.min(missing.try_into().unwrap_or(usize::MAX));
        threads::share(count, &meter, take_jobs).map_err(|error| {
            error.with_note(format_args!("the finished jobs are in {}", path.display()))
        })?;
        let file = file.into_inner().unwrap_or_else(PoisonError::into_inner);
        file.0.sync_data().map_err(io_error).map_err(in_file(path))
    }

    /// Opens or starts the shard's file, and cuts off an incomplete last line.
    fn resume(&self, shard: Shard, path: &Path, meter: &mut Meter) -> Result<(Writer, Results)> {
        let mut file = Writer::open(path)?;
        let mut done = Results::new();
        let contents = self.read(&file.0, &mut done, meter)?;
        if let Some(other) = contents.shard.filter(|&other| other != shard) {
            return Err(Error::invalid(format_args!("the file holds shard {other}, not {shard}")));
        }
        file.0.set_len(contents.length).map_err(io_error)?;
        if contents.needs_line_end {
            file.append("\n")?;
        }
        if contents.shard.is_none() {
            file.append(&self.header(shard))?;
        }
        Ok((file, done))
    }
}
