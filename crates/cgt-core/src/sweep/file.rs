//! Reading and writing the lines of a sweep's file. The format is described in the parent module.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use super::lines::Lines;
use super::{Shard, Sweep};
use crate::base::checksum::fnv1a;
use crate::{Error, ErrorKind, Meter, Result};

const MAGIC: &str = "cgt-sweep\t";
const VERSION: &str = "1";
/// How much longer than the name a header may be. A large file of another kind is not read past it.
const HEADER_MARGIN: usize = 1 << 16;

/// The results found so far, by job.
pub(super) type Results = BTreeMap<u64, String>;

/// What a file holds besides its results.
pub(super) struct Contents {
    /// `None` for a run that was killed before its header was complete.
    pub(super) shard: Option<Shard>,
    /// The length without what a killed run left of its last line.
    pub(super) length: u64,
    /// Whether a whole last line lacks its line end.
    pub(super) needs_line_end: bool,
}

impl Sweep {
    pub(super) fn header(&self, shard: impl Display) -> String {
        format!("{MAGIC}{VERSION}\t{shard}\t{}\t{}\n", self.jobs, self.name)
    }

    pub(super) fn line(&self, job: u64, result: &str) -> Result<String> {
        if result.contains(['\n', '\r']) {
            return Err(Error::invalid("the result of a job must be one line"));
        }
        let record = format!("{job}\t{result}");
        Ok(format!("{record}\t{}\n", self.checksum(&record)))
    }

    fn checksum(&self, record: &str) -> String {
        format!("{:08x}", fnv1a([&self.name, "\t", record].into_iter().flat_map(str::bytes)))
    }

    /// Checks a file, and adds its results to `results`.
    pub(super) fn read(
        &self,
        file: &File,
        results: &mut Results,
        meter: &mut Meter,
    ) -> Result<Contents> {
        let mut lines = Lines::new(BufReader::new(file));
        let mut line = lines.next(self.name.len() + HEADER_MARGIN, meter)?;
        if !line.is_ended && self.is_torn_header(&line.bytes) {
            return Ok(Contents { shard: None, length: line.start, needs_line_end: false });
        }
        let shard = self.read_header(&line.bytes)?;
        let mut jobs = HashSet::new();
        while line.is_ended {
            line = lines.next(usize::MAX, meter)?;
            let text = String::from_utf8_lossy(&line.bytes);
            let at_line = |error: Error| error.at_place(format_args!("line {}", line.number));
            match self.record(text.trim_ascii()) {
                Some((job, result)) => {
                    self.add_result(job, result, shard, results).map_err(at_line)?;
                    jobs.insert(job);
                }
                None if text.trim_ascii().is_empty() => {}
                None if !line.is_ended && self.is_torn_record(&text, shard, &jobs) => {
                    let length = line.start;
                    return Ok(Contents { shard: Some(shard), length, needs_line_end: false });
                }
                None => {
                    let cause = "the line is damaged; delete it and run the shard again";
                    return Err(at_line(Error::new(ErrorKind::Parse, cause)));
                }
            }
        }
        Ok(Contents {
            shard: Some(shard),
            length: line.end,
            needs_line_end: !line.bytes.is_empty(),
        })
    }

    /// Whether `line` is the start of a header of this sweep, and not all of it.
    fn is_torn_header(&self, line: &[u8]) -> bool {
        let shard = line.iter().skip(format!("{MAGIC}{VERSION}\t").len());
        let shard = shard.map(|&byte| char::from(byte));
        let shard: String = shard.take_while(|c| matches!(c, '0'..='9' | '/')).collect();
        self.header(shard).as_bytes().strip_prefix(line).is_some_and(|rest| rest != b"\n")
    }

    /// Whether `line` is the start of a line that a run could have been writing, after `done`.
    fn is_torn_record(&self, line: &str, shard: Shard, done: &HashSet<u64>) -> bool {
        let digits = line.split('\t').next().unwrap_or_default();
        let Some(job) = digits.parse::<u64>().ok().filter(|job| job.to_string() == digits) else {
            return false;
        };
        let is_checksum = |field: &str| field.len() == 8 && u32::from_str_radix(field, 16).is_ok();
        // With a whole checksum it is a finished line, which has been changed.
        let is_whole = line.split('\t').skip(2).last().is_some_and(is_checksum);
        job < self.jobs && (digits == line || shard.has(job) && !done.contains(&job) && !is_whole)
    }

    fn read_header(&self, header: &[u8]) -> Result<Shard> {
        if header.starts_with(&[0xff, 0xfe]) || header.starts_with(&[0xfe, 0xff]) {
            return Err(Error::invalid("the file is in UTF-16 or UTF-32; save it as UTF-8"));
        }
        let header = String::from_utf8_lossy(header.trim_ascii_start());
        if header.contains(MAGIC.trim_end()) && !header.starts_with(MAGIC) {
            let cause = "the header is damaged; fields are separated by tabs, and have no quotes";
            return Err(Error::new(ErrorKind::Parse, cause));
        }
        let fields: Vec<&str> =
            header.strip_prefix(MAGIC).ok_or_else(not_a_sweep_file)?.split('\t').collect();
        let is_ours = |name: &str| name == self.name || name.trim() == self.name;
        // A spreadsheet pads short rows with empty fields.
        let padding = fields.iter().skip(4).rev().take_while(|field| field.is_empty()).count();
        match fields[..fields.len() - padding] {
            [VERSION, shard, jobs, name] if is_ours(name) && jobs == self.jobs.to_string() => {
                shard.parse().map_err(|error: Error| error.at_place("the shard in the header"))
            }
            [VERSION, _, jobs, name] => Err(Error::invalid(format_args!(
                "the file is from another sweep: `{name}` with {jobs} jobs, not `{}` with {}",
                self.name, self.jobs
            ))),
            [version, ..] if version != VERSION => Err(Error::invalid(format_args!(
                "the file has version {version} of the format, and this release reads version {VERSION}"
            ))),
            _ => Err(Error::new(ErrorKind::Parse, "the header is damaged")),
        }
    }

    /// The job and the result of a line whose checksum is right.
    fn record<'a>(&self, line: &'a str) -> Option<(u64, &'a str)> {
        let (record, check) = line.rsplit_once('\t')?;
        let (job, result) = record.split_once('\t').filter(|_| self.checksum(record) == check)?;
        Some((job.parse().ok()?, result))
    }

    fn add_result(
        &self,
        job: u64,
        result: &str,
        shard: Shard,
        results: &mut Results,
    ) -> Result<()> {
        if job >= self.jobs || !shard.has(job) {
            return Err(Error::invalid(format_args!("job {job} is not in shard {shard}")));
        }
        // A job that was run twice does no harm, if it gave the same result.
        if results.entry(job).or_insert_with(|| result.into()) != result {
            return Err(Error::invalid(format_args!("job {job} has two different results")));
        }
        Ok(())
    }
}

fn not_a_sweep_file() -> Error {
    Error::invalid("the file is not from a sweep: it does not start with a `cgt-sweep` line")
}

pub(super) fn io_error(error: io::Error) -> Error {
    Error::new(ErrorKind::Io, error)
}

/// Names the file in an error about it.
pub(super) fn in_file(path: &Path) -> impl Fn(Error) -> Error {
    move |error| error.at_place(path.display())
}
