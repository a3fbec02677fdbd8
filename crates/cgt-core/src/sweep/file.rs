//! Reading and writing the lines of a sweep's file. The format is described in the parent module.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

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
    /// The length without an incomplete last line.
    pub(super) complete_bytes: u64,
}

impl Sweep {
    pub(super) fn header(&self, shard: Shard) -> String {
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
        let mut reader = BufReader::new(file);
        let mut line = Vec::new();
        let longest_header = (self.name.len() + HEADER_MARGIN) as u64;
        (&mut reader).take(longest_header).read_until(b'\n', &mut line).map_err(io_error)?;
        let Some(header) = text_of(&line) else {
            let is_ours = MAGIC.bytes().zip(&line).all(|(a, &b)| a == b);
            let is_truncated = is_ours && (line.len() as u64) < longest_header;
            return is_truncated
                .then_some(Contents { shard: None, complete_bytes: 0 })
                .ok_or_else(not_a_sweep_file);
        };
        let shard = self.read_header(&header)?;
        let mut complete_bytes = 0;
        for number in 2u64.. {
            complete_bytes += line.len() as u64;
            line.clear();
            reader.read_until(b'\n', &mut line).map_err(io_error)?;
            meter.spend(1 + line.len() as u64 / 256)?;
            let Some(text) = text_of(&line) else { break };
            self.read_line(&text, shard, results)
                .map_err(|error| error.at_place(format_args!("line {number}")))?;
        }
        Ok(Contents { shard: Some(shard), complete_bytes })
    }

    fn read_header(&self, header: &str) -> Result<Shard> {
        let fields: Vec<&str> =
            header.strip_prefix(MAGIC).ok_or_else(not_a_sweep_file)?.split('\t').collect();
        match fields[..] {
            [VERSION, shard, jobs, name] if name == self.name && jobs == self.jobs.to_string() => {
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

    fn read_line(&self, line: &str, shard: Shard, results: &mut Results) -> Result<()> {
        let checked =
            line.rsplit_once('\t').filter(|(record, check)| self.checksum(record) == *check);
        let fields = checked.and_then(|(record, _)| record.split_once('\t'));
        let Some((Ok(job), result)) = fields.map(|(job, result)| (job.parse(), result)) else {
            let cause = "the line is damaged; delete it and run the shard again";
            return Err(Error::new(ErrorKind::Parse, cause));
        };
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

/// A complete line without its line ending, which may have become CRLF on the way from another machine.
fn text_of(line: &[u8]) -> Option<std::borrow::Cow<'_, str>> {
    let line = line.strip_suffix(b"\n")?;
    Some(String::from_utf8_lossy(line.strip_suffix(b"\r").unwrap_or(line)))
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
