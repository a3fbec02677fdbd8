//! Tables, printed a row at a time, and the figures in them.

use crate::process::Run;

const NONE: &str = "–";

/// A table whose heading is printed with its first row.
pub struct Table {
    heading: Option<String>,
}

impl Table {
    pub fn new(title: &str, note: &str, columns: &[&str]) -> Table {
        let (names, rule) = (columns.join(" | "), " --- |".repeat(columns.len()));
        Table { heading: Some(format!("\n### {title}\n\n{note}\n\n| {names} |\n|{rule}")) }
    }

    pub fn row(&mut self, cells: &[&str]) {
        if let Some(heading) = self.heading.take() {
            println!("{heading}");
        }
        let cells: Vec<String> = cells.iter().map(|cell| cell.replace('|', "\\|")).collect();
        println!("| {} |", cells.join(" | "));
    }
}

/// Three significant digits, or the whole number.
pub fn figure(x: Option<f64>) -> String {
    let decimals = |x: f64| (2.0 - x.log10().floor()).clamp(0.0, 6.0) as usize;
    x.map_or(NONE.into(), |x| format!("{x:.*}", decimals(x)))
}

pub fn time(run: &Option<Run>) -> String {
    measure(run, |run| match run.seconds {
        ..1.0 => figure(Some(run.seconds * 1e3)) + " ms",
        seconds => figure(Some(seconds)) + " s",
    })
}

pub fn memory(run: &Option<Run>) -> String {
    measure(run, |run| figure(Some(run.peak_bytes / 1e6)) + " MB")
}

pub fn answer(run: &Option<Run>) -> String {
    run.as_ref().map_or("**failed**".into(), |run| match run.answer.char_indices().nth(48) {
        Some((cut, _)) => format!("`{}…`", &run.answer[..cut]),
        None => format!("`{}`", run.answer),
    })
}

fn measure(run: &Option<Run>, text: impl Fn(&Run) -> String) -> String {
    run.as_ref().map_or(NONE.into(), |run| text(run) + if run.is_old { " †" } else { "" })
}

pub fn time_ratio(above: &Option<Run>, below: &Option<Run>) -> Option<f64> {
    Some(above.as_ref()?.seconds / below.as_ref()?.seconds)
}

pub fn memory_ratio(above: &Option<Run>, below: &Option<Run>) -> Option<f64> {
    Some(above.as_ref()?.peak_bytes / below.as_ref()?.peak_bytes)
}

pub fn at_least(measured: Option<f64>, target: f64) -> String {
    format!("≥ {target}{}", verdict(measured.map(|x| x >= target)))
}

pub fn at_most(measured: Option<f64>, target: f64, unit: &str) -> String {
    format!("≤ {target}{unit}{}", verdict(measured.map(|x| x <= target)))
}

fn verdict(is_met: Option<bool>) -> &'static str {
    match is_met {
        Some(true) => ", met",
        Some(false) => ", **missed**",
        None => "",
    }
}
