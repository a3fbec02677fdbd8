//! A table against a program that cannot run here, whose times are quoted in the unit t.

use crate::bench::Bench;
use crate::markdown::*;
use crate::values;

/// The least ratio that any row should reach.
const LEAST_RATIO: f64 = 20.0;

pub struct Quoted {
    /// What selects the table on the command line.
    pub name: &'static str,
    pub title: &'static str,
    pub peer: &'static str,
    /// Each query, its answer, and the peer's time.
    pub rows: &'static [(&'static str, &'static str, f64)],
    /// The geometric mean of the ratios that should be reached.
    pub target: f64,
}

impl Quoted {
    pub fn print(&self, bench: &mut Bench) {
        let rows: Vec<_> = self.rows.iter().filter(|row| bench.wants(self.name, row.0)).collect();
        if rows.is_empty() {
            return;
        }
        let t = values::unit(bench);
        let note = format!(
            "The times of {} are quoted in the unit t, which was {}, and were not measured.",
            self.peer,
            time(&t)
        );
        let peer = format!("{} (quoted)", self.peer);
        let columns = ["query", "answer", "ours", &peer, "ratio", "target", "memory"];
        let (mut table, mut product) = (Table::new(self.title, &note, &columns), Some(1.0));
        for &&(query, expected, quoted) in &rows {
            let ours = bench.time(query, &bench.calc(&[query]));
            let ours = bench.checked(query, ours, Some(expected));
            let ratio = time_ratio(&t, &ours).map(|ratio| ratio * quoted);
            product = product.zip(ratio).map(|(product, ratio)| product * ratio);
            table.row(&[
                &format!("`{query}`"),
                &answer(&ours),
                &time(&ours),
                &format!("{quoted} t"),
                &figure(ratio),
                &at_least(ratio, LEAST_RATIO),
                &memory(&ours),
            ]);
        }
        let mean = product.map(|product| product.powf(1.0 / rows.len() as f64));
        table.row(&[
            "**geometric mean**",
            "",
            "",
            "",
            &figure(mean),
            &at_least(mean, self.target),
            "",
        ]);
    }
}
