//! How closely the limits of time and memory hold. The work is in `benches/limits.rs`.

use crate::Result;
use crate::bench::Bench;
use crate::markdown::*;

/// The memory limit that the program sets.
const MEMORY_LIMIT: f64 = (20 << 20) as f64;

pub fn print(bench: &mut Bench) -> Result<()> {
    let note = "One run each. The calls go on after the memory limit refuses the first.";
    let mut table = Table::new("Limits", note, &["work", "measure", "figure", "target"]);
    let run = |bench: &Bench, name| {
        bench.example("limits", &[name]).run(&bench.scratch("output"), bench.options.timeout)
    };
    let label = "60 solvers of two threads in a parallel loop, each limited to 100 ms";
    if bench.wants("limits", label) {
        let overrun = Some(run(bench, "time")?.answer.parse()?);
        let measure = "the largest overrun, in seconds";
        table.row(&[label, measure, &figure(overrun), &at_most(overrun, 0.2, "")]);
    }
    let label = "10,000 calls that each store new values, limited to 20 MiB";
    if bench.wants("limits", label) {
        let ratio = Some(run(bench, "memory")?.peak_bytes / MEMORY_LIMIT);
        table.row(&[
            label,
            "peak memory over the limit",
            &figure(ratio),
            &at_most(ratio, 1.33, ""),
        ]);
    }
    Ok(())
}
