//! A file of results that is open for one run alone.

use std::fs::File;
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;

use fs4::{FileExt, TryLockError};

use super::file::io_error;
use crate::{Error, ErrorKind, Result};

pub(super) struct Writer(pub(super) File);

impl Writer {
    /// Opens or creates the file, and locks it. The system ends the lock if the process is killed.
    pub(super) fn open(path: &Path) -> Result<Writer> {
        let mut options = File::options();
        let file = options.read(true).write(true).create(true).open(path).map_err(io_error)?;
        match FileExt::try_lock(&file) {
            Err(TryLockError::WouldBlock) => Err(Error::new(
                ErrorKind::Io,
                "another run is writing to the file; wait for it, or give each shard its own file",
            )),
            // The file systems of some clusters have no locks, and sweeps must still run there.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Writer(file)),
        }
    }

    /// Writes a whole line or, on a full disk say, nothing: another thread's line may come next.
    pub(super) fn append(&mut self, line: &str) -> Result<()> {
        let file = &mut self.0;
        let end = file.seek(SeekFrom::End(0)).map_err(io_error)?;
        file.write_all(line.as_bytes())
            .or_else(|error| file.set_len(end).and(Err(error)))
            .map_err(io_error)
    }
}

/// Closing is not enough: a child process that was forked meanwhile would keep the lock.
impl Drop for Writer {
    fn drop(&mut self) {
        let _ = FileExt::unlock(&self.0);
    }
}
