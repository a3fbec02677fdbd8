//! Timing one fresh process.

use std::fs::File;
use std::io::Read;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::Result;

/// Only this much of an answer is kept. A child's peak memory starts from that of this process.
const ANSWER_BYTES: u64 = 4096;

/// A program with its arguments, and perhaps a file for its standard input.
#[derive(Clone)]
pub struct Call {
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub input: Option<PathBuf>,
}

/// What a call cost and said.
#[derive(Clone)]
pub struct Run {
    pub seconds: f64,
    pub peak_bytes: f64,
    pub answer: String,
    /// Whether it was measured in an earlier run of the benchmark.
    pub is_old: bool,
}

impl Call {
    pub fn new(program: PathBuf, arguments: &[&str]) -> Call {
        Call { program, arguments: arguments.iter().map(|&a| a.into()).collect(), input: None }
    }

    /// The wall time from start to exit. Standard output goes through the file `output`.
    pub fn run(&self, output: &Path, timeout: u32) -> Result<Run> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdout(File::create(output)?);
        command.stdin(match &self.input {
            Some(path) => File::open(path)?.into(),
            None => Stdio::null(),
        });
        // On a terminal `calc` would draw its progress.
        command.stderr(File::create(output.with_extension("err"))?);
        // SAFETY: `alarm` is async-signal-safe. The alarm outlives `exec`, and ends the child.
        unsafe {
            command.pre_exec(move || {
                libc::alarm(timeout);
                Ok(())
            })
        };
        let start = Instant::now();
        let child = command.spawn().map_err(|e| format!("{}: {e}", self.program.display()))?;
        let (status, peak_bytes) = wait(child.id())?;
        let seconds = start.elapsed().as_secs_f64();

        let answer = beginning_of(output)?;
        if libc::WIFSIGNALED(status) && libc::WTERMSIG(status) == libc::SIGALRM {
            Err(format!("over {timeout} s"))?;
        } else if status != 0 {
            let complaint = beginning_of(&output.with_extension("err"))?;
            Err(format!("wait status {status}: {answer} {complaint}"))?;
        }
        Ok(Run { seconds, peak_bytes, answer, is_old: false })
    }
}

/// The wait status and the peak resident memory of a child.
fn wait(id: u32) -> Result<(i32, f64)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, and both pointers are valid for the call.
    let (waited, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::wait4(id as libc::pid_t, &mut status, 0, &mut usage), usage)
    };
    if waited < 0 {
        Err(std::io::Error::last_os_error())?;
    }
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    Ok((status, usage.ru_maxrss as f64 * unit))
}

/// The first lines of a file, joined by spaces.
fn beginning_of(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(ANSWER_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).trim().replace('\n', " "))
}
