//! The programs under test, and what a run of the benchmark has learnt of them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Result;
use crate::process::{Call, Run};

/// A run is repeated until this much time is spent, or it has been made [`MOST_RUNS`] times.
const SECONDS_PER_QUERY: f64 = 8.0;
const MOST_RUNS: usize = 21;

#[derive(Default)]
pub struct Options {
    pub names: Vec<String>,
    pub no_baselines: bool,
    pub no_build: bool,
    pub build_only: bool,
    pub once: bool,
    pub timeout: u32,
}

pub struct Bench {
    pub options: Options,
    /// The root of the library's workspace.
    root: PathBuf,
    /// The baselines by their arguments, kept in a file from one run to the next.
    baselines: BTreeMap<String, Run>,
    unused_names: Vec<String>,
    faults: Vec<String>,
}

impl Bench {
    pub fn new(options: Options) -> Result<Bench> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize()?;
        let unused_names = options.names.clone();
        let mut bench =
            Bench { options, root, baselines: BTreeMap::new(), unused_names, faults: Vec::new() };
        fs::create_dir_all(bench.scratch(""))?;
        let saved = fs::read_to_string(bench.scratch("baselines.tsv")).unwrap_or_default();
        bench.baselines = saved.lines().filter_map(read_baseline).collect();
        if !bench.options.no_build {
            bench.build()?;
        }
        Ok(bench)
    }

    fn build(&self) -> Result<()> {
        let run = |folder: &str, program: &str, arguments: &str| -> Result<()> {
            let mut command = Command::new(program);
            command.current_dir(self.root.join(folder)).args(arguments.split(' '));
            let status = command.status().map_err(|error| format!("{program}: {error}"))?;
            if status.success() { Ok(()) } else { Err(format!("`{program} {arguments}` failed"))? }
        };
        let (cargo, build) = (env!("CARGO"), "build --release --target-dir target");
        // Cargo's default, as in a user's project. The workspace sets fewer units to build sooner.
        let units = "--config profile.release.codegen-units=16";
        let examples = "--example calc --example own_ruleset --example limits";
        run(".", cargo, &format!("{build} {units} {examples}"))?;
        if !self.options.no_baselines {
            run("benches/peer", cargo, &format!("{build} --bin peer"))?;
            let compile = "-O3 -march=native -o target/scratch/plain_period plain_period.c";
            run("benches/peer", "cc", compile)?;
        }
        Ok(())
    }

    pub fn method(&self) -> String {
        let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
        let model = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let mut text = format!(
            "Measured on {}, {cores} cores. Each time is the wall time of a fresh process, on one \
             thread unless stated. Memory is the peak resident size.",
            model.map_or(std::env::consts::ARCH, |(_, name)| name)
        );
        if !self.options.once {
            text += &format!(
                " A run under {SECONDS_PER_QUERY} s is made 3 to {MOST_RUNS} times, and the median \
                 is given."
            );
        }
        if self.options.no_baselines {
            text += " No baseline was run: † marks one from an earlier run.";
        }
        text
    }

    pub fn scratch(&self, name: &str) -> PathBuf {
        self.root.join("benches/peer/target/scratch").join(name)
    }

    pub fn example(&self, name: &str, arguments: &[&str]) -> Call {
        Call::new(self.root.join("target/release/examples").join(name), arguments)
    }

    /// `calc` on one thread.
    pub fn calc(&self, queries: &[&str]) -> Call {
        self.example("calc", &[&["--threads", "1"], queries].concat())
    }

    pub fn peer(&self, ruleset: &str, position: &str) -> Call {
        Call::new(self.root.join("benches/peer/target/release/peer"), &[ruleset, position])
    }

    /// Whether this row of this table is to be run.
    pub fn wants(&mut self, table: &str, label: &str) -> bool {
        let selects = |name: &String| match crate::TABLES.contains(&name.as_str()) {
            true => name == table,
            false => label.contains(name.as_str()),
        };
        self.unused_names.retain(|name| !selects(name));
        self.options.names.is_empty() || self.options.names.iter().any(selects)
    }

    /// The median run. A failure is kept for the end, so that the other rows are still measured.
    pub fn time(&mut self, label: &str, call: &Call) -> Option<Run> {
        let [run] = self.time_in_turn(label, [call]);
        run
    }

    /// The same for calls that take turns, so that a change in the machine's speed meets all alike.
    pub fn time_in_turn<const N: usize>(
        &mut self,
        label: &str,
        calls: [&Call; N],
    ) -> [Option<Run>; N] {
        let mut medians = self.medians(&calls.map(|call| (label, call))).into_iter();
        calls.map(|_| medians.next().flatten())
    }

    /// A short call is run more often than a long one, and the runs of each are spread evenly.
    fn medians(&mut self, calls: &[(&str, &Call)]) -> Vec<Option<Run>> {
        let mut results: Vec<Result<Vec<Run>>> = calls.iter().map(|_| Ok(Vec::new())).collect();
        for round in 0..if self.options.once { 1 } else { MOST_RUNS } {
            for ((_, call), result) in calls.iter().zip(&mut results) {
                let Ok(runs) = result else { continue };
                let count = runs.first().map_or(1, |first| run_count(first.seconds));
                if runs.len() <= round * (count - 1) / (MOST_RUNS - 1) {
                    match call.run(&self.scratch("output"), self.options.timeout) {
                        Ok(run) => runs.push(run),
                        Err(error) => *result = Err(error),
                    }
                }
            }
        }
        let medians = calls.iter().zip(results).map(|((label, _), runs)| {
            let median = runs.and_then(median);
            median.map_err(|error| self.faults.push(format!("{label}: {error}"))).ok()
        });
        medians.collect()
    }

    /// The run of the baseline `theirs`, and those of our labelled calls, all timed in turns.
    pub fn beside_baseline(
        &mut self,
        theirs: &Call,
        ours: &[(&str, &Call)],
    ) -> (Option<Run>, Vec<Option<Run>>) {
        let key = theirs.arguments.join(" ");
        if self.options.no_baselines {
            return (self.baselines.get(&key).cloned(), self.medians(ours));
        }
        let mut runs = self.medians(&[ours, &[(&format!("the baseline {key}"), theirs)]].concat());
        let baseline = runs.pop().flatten();
        self.baselines.extend(baseline.clone().map(|run| (key, run)));
        let line = |(key, run): (&String, &Run)| {
            format!("{key}\t{}\t{}\t{}\n", run.seconds, run.peak_bytes, run.answer)
        };
        let lines: String = self.baselines.iter().map(line).collect();
        if let Err(error) = fs::write(self.scratch("baselines.tsv"), lines) {
            self.faults.push(format!("saving the baselines: {error}"));
        }
        (baseline, runs)
    }

    /// The run, unless its answer is not the expected one: a wrong answer has no time.
    pub fn checked(&mut self, label: &str, run: Option<Run>, answer: Option<&str>) -> Option<Run> {
        match (&run, answer) {
            (Some(run), Some(answer)) if run.answer != answer => {
                self.faults
                    .push(format!("{label}: the answer is `{}`, not `{answer}`", run.answer));
                None
            }
            _ => run,
        }
    }

    /// Our run and the baseline's, which must agree.
    pub fn pair(&mut self, label: &str, ours: &Call, theirs: &Call) -> (Option<Run>, Option<Run>) {
        let (theirs, mut ours) = self.beside_baseline(theirs, &[(label, ours)]);
        let ours = ours.pop().flatten();
        (self.checked(label, ours, theirs.as_ref().map(|run| run.answer.as_str())), theirs)
    }

    pub fn finish(mut self) -> Result<()> {
        let unused =
            self.unused_names.iter().map(|name| format!("no table or row matches `{name}`"));
        self.faults.extend(unused);
        if self.faults.is_empty() { Ok(()) } else { Err(self.faults.join("\nerror: "))? }
    }
}

/// How often to make a run that takes this long. The count is odd, so that there is a median.
fn run_count(seconds: f64) -> usize {
    match (SECONDS_PER_QUERY / seconds) as usize {
        0 => 1,
        count => count.clamp(3, MOST_RUNS) | 1,
    }
}

fn median(mut runs: Vec<Run>) -> Result<Run> {
    if runs.iter().any(|run| run.answer != runs[0].answer) {
        Err("the answer changes from run to run")?;
    }
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    Ok(runs.swap_remove(runs.len() / 2))
}

fn read_baseline(line: &str) -> Option<(String, Run)> {
    let [key, seconds, bytes, answer] = line.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (seconds, peak_bytes) = (seconds.parse().ok()?, bytes.parse().ok()?);
    Some((key.into(), Run { seconds, peak_bytes, answer: answer.into(), is_old: true }))
}
