//! A sequence as an SVG chart.

use svg::Document;
use svg::node::element::{Circle, Line, Rectangle, Text};

use super::Sequence;

/// More points than this could not be told apart.
const MOST_POINTS: usize = 5000;
const MOST_TITLE_CHARACTERS: usize = 70;
const WIDTH: f64 = 720.0;
const HEIGHT: f64 = 360.0;
const TOP: f64 = 56.0;
const BOTTOM: f64 = HEIGHT - 36.0;
const RIGHT: f64 = WIDTH - 28.0;
/// A generous width for one digit of a label.
const DIGIT: f64 = 8.0;

impl Sequence {
    /// A chart of the first `count` terms against their index, as an SVG document.
    ///
    /// The head is grey, and every other lap of the cycle is shaded. The chart stops at 5,000 terms,
    /// and its caption then says so.
    pub fn to_svg(&self, title: &str, count: usize) -> String {
        let terms: Vec<u64> = self.terms().take(count.min(MOST_POINTS)).collect();
        let highest = terms.iter().copied().max().unwrap_or(0).max(1);
        let left = 20.0 + DIGIT * highest.to_string().len() as f64;
        let pitch = (RIGHT - left) / terms.len().max(1) as f64;
        let x = |index: f64| rounded(left + (index + 0.5) * pitch);
        let y = |term: u64| {
            rounded(BOTTOM - 8.0 - term as f64 / highest as f64 * (BOTTOM - TOP - 16.0))
        };

        let mut chart = Document::new()
            .set("viewBox", (0, 0, WIDTH, HEIGHT))
            .set("width", WIDTH)
            .set("height", HEIGHT)
            .set("font-family", "sans-serif")
            .set("font-size", 12)
            .add(band(0.0, WIDTH, 0.0, HEIGHT, "white"));
        let period = self.cycle().len();
        if period as f64 * pitch >= 4.0 {
            for start in (self.head..terms.len()).step_by(2 * period) {
                let end = terms.len().min(start + period);
                chart = chart.add(band(
                    x(start as f64 - 0.5),
                    x(end as f64 - 0.5),
                    TOP,
                    BOTTOM,
                    "#e8f0fa",
                ));
            }
        }
        for tick in ticks(highest) {
            let rule =
                Line::new().set("x1", left).set("x2", RIGHT).set("y1", y(tick)).set("y2", y(tick));
            chart = chart.add(rule.set("stroke", "#d0d0d0"));
            chart = chart.add(label(tick.to_string(), left - 8.0, y(tick) + 4.0, "end"));
        }
        for tick in ticks(terms.len().saturating_sub(1) as u64) {
            chart = chart.add(label(tick.to_string(), x(tick as f64), BOTTOM + 20.0, "middle"));
        }
        for (index, &term) in terms.iter().enumerate() {
            let point = Circle::new().set("cx", x(index as f64)).set("cy", y(term));
            let colour = if index < self.head && period > 0 { "#777777" } else { "#1a5fb4" };
            chart = chart
                .add(point.set("r", rounded((pitch / 2.0).clamp(1.0, 3.5))).set("fill", colour));
        }
        let is_cut = count > MOST_POINTS && self.get(MOST_POINTS as u64).is_some();
        chart
            .add(label(shortened(title), 16.0, 24.0, "start").set("font-size", 15))
            .add(label(self.caption(is_cut), 16.0, 43.0, "start").set("fill", "#555555"))
            .to_string()
    }

    fn caption(&self, is_cut: bool) -> String {
        let period = format!("preperiod {}, period {}", self.head, self.cycle().len());
        let caption = match self.common_increment() {
            _ if self.cycle().is_empty() => format!("{} terms", self.head),
            Some(0) => period,
            Some(increment) => format!("{period}, increment {increment}"),
            None => format!("{period}, several increments"),
        };
        if is_cut { format!("{caption}; cut at {MOST_POINTS} terms") } else { caption }
    }
}

fn rounded(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

/// At most eleven round numbers from 0 to `highest`.
fn ticks(highest: u64) -> impl Iterator<Item = u64> {
    let power = 10u64.pow(highest.max(10).ilog10() - 1);
    let step = [1, 2, 5].map(|n| n * power).into_iter().find(|step| highest / step <= 10);
    let step = step.unwrap_or(10 * power);
    (0..=highest / step).map(move |n| n * step)
}

fn band(left: f64, right: f64, top: f64, bottom: f64, colour: &str) -> Rectangle {
    let band = Rectangle::new().set("x", left).set("y", top).set("fill", colour);
    band.set("width", rounded(right - left)).set("height", bottom - top)
}

fn label(text: String, x: f64, y: f64, anchor: &str) -> Text {
    Text::new(text).set("x", x).set("y", rounded(y)).set("text-anchor", anchor)
}

/// The title as far as it fits, less the characters that XML forbids.
fn shortened(title: &str) -> String {
    let mut characters =
        title.chars().filter(|&c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}'));
    let shown: String = characters.by_ref().take(MOST_TITLE_CHARACTERS).collect();
    if characters.next().is_some() { shown + "…" } else { shown }
}
