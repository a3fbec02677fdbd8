//! Tables in the unit t, in which the times of programs that cannot run here are quoted.

use crate::bench::Bench;
use crate::markdown::*;
use crate::process::{Call, Run};
use crate::values;

/// A query, its answer, another program, and that program's time in t.
pub type QuotedRow = (&'static str, &'static str, &'static str, f64);

/// A table of ratios to quoted times.
pub struct Quoted {
    /// What selects the table on the command line.
    pub name: &'static str,
    pub title: &'static str,
    pub rows: &'static [QuotedRow],
    /// The targets: the least ratio, the geometric mean of the ratios, and the most memory in MB.
    pub least: f64,
    pub mean: f64,
    pub megabytes: f64,
}

impl Quoted {
    pub fn print(&self, bench: &mut Bench) {
        let rows: Vec<_> = self.rows.iter().filter(|row| bench.wants(self.name, row.0)).collect();
        if rows.is_empty() {
            return;
        }
        let calls: Vec<_> =
            rows.iter().map(|row| (row.0, bench.calc(&[&written_out(row.0)]))).collect();
        let (t, runs) = values::beside_unit(bench, &calls);
        let note = format!("{} The other programs were not run.", unit_note(&t));
        let columns = ["query", "answer", "ours", "quoted", "ratio", "target", "memory", "target"];
        let (mut table, mut product) = (Table::new(self.title, &note, &columns), Some(1.0));
        for (&&(query, expected, program, quoted), ours) in rows.iter().zip(runs) {
            let ours = bench.checked(query, ours, Some(expected));
            let ratio = time_ratio(&t, &ours).map(|ratio| ratio * quoted);
            product = product.zip(ratio).map(|(product, ratio)| product * ratio);
            table.row(&[
                &format!("`{query}`"),
                &answer(&ours),
                &time(&ours),
                &format!("{program}, {quoted} t"),
                &figure(ratio),
                &at_least(ratio, self.least),
                &memory(&ours),
                &at_most(ours.as_ref().map(|run| run.peak_bytes / 1e6), self.megabytes, " MB"),
            ]);
        }
        let mean = product.map(|product| product.powf(1.0 / rows.len() as f64));
        let target = at_least(mean, self.mean);
        table.row(&["**geometric mean**", "", "", "", &figure(mean), &target, "", ""]);
    }
}

/// The query, with `(xo)n` replaced by `n` times `xo`.
fn written_out(query: &str) -> String {
    let pairs = query.split_once("(xo)").and_then(|(start, rest)| {
        let (count, end) = rest.split_once('"')?;
        Some(format!("{start}{}\"{end}", "xo".repeat(count.parse().ok()?)))
    });
    pairs.unwrap_or_else(|| query.into())
}

/// Work for one process, with the time that it may take.
pub struct Timed {
    pub label: String,
    pub call: Call,
    /// The known answers, joined by spaces.
    pub answer: Option<String>,
    /// In t.
    pub target: f64,
}

/// Prints the table `name`, of times in t.
pub fn print_timed(bench: &mut Bench, name: &str, title: &str, note: &str, mut rows: Vec<Timed>) {
    rows.retain(|row| bench.wants(name, &row.label));
    if rows.is_empty() {
        return;
    }
    let calls: Vec<_> = rows.iter().map(|row| (row.label.as_str(), row.call.clone())).collect();
    let (t, runs) = values::beside_unit(bench, &calls);
    let note = format!("{} {note}", unit_note(&t));
    let mut table = Table::new(title, &note, &["work", "ours", "in t", "target", "memory"]);
    for (Timed { label, answer, target, .. }, ours) in rows.into_iter().zip(runs) {
        let ours = bench.checked(&label, ours, answer.as_deref());
        let in_t = time_ratio(&ours, &t);
        let target = at_most(in_t, target, " t");
        table.row(&[&label, &time(&ours), &figure(in_t), &target, &memory(&ours)]);
    }
}

fn unit_note(t: &Option<Run>) -> String {
    format!("Here t is {}.", time(t))
}
