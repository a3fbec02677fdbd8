//! A sequence as a chart.

use cgt_core::picture::{Anchor, Point, Rgb, Scene, Style};

use super::Sequence;

/// More points than this could not be told apart.
const MOST_POINTS: usize = 5000;
const MOST_TITLE_CHARACTERS: usize = 70;
/// The size of the area inside the axes, on a screen and on a page.
const ON_SCREEN: Point = (660.0, 268.0);
const ON_PAGE: Point = (420.0, 170.0);

impl Sequence {
    /// [`Sequence::chart`] as an SVG document.
    pub fn to_svg(&self, title: &str, count: usize) -> String {
        self.chart(title, count).to_svg()
    }

    /// [`Sequence::chart`] as a `tikzpicture` environment, narrow enough for a page.
    pub fn to_tikz(&self, title: &str, count: usize) -> String {
        self.chart_of_size(title, count, ON_PAGE).to_tikz()
    }

    /// A chart of the first `count` terms against their index, to write as SVG or TikZ.
    ///
    /// The terms of the preperiod are grey, and every other period is shaded. The chart stops at
    /// 5,000 terms, and its caption then says so. A title is cut after 70 characters.
    pub fn chart(&self, title: &str, count: usize) -> Scene {
        self.chart_of_size(title, count, ON_SCREEN)
    }

    fn chart_of_size(&self, title: &str, count: usize, (width, height): Point) -> Scene {
        let terms: Vec<u64> = self.terms().take(count.min(MOST_POINTS)).collect();
        let highest = terms.iter().copied().max().unwrap_or(0).max(1);
        let spacing = width / terms.len().max(1) as f64;
        let x = |index: f64| (index + 0.5) * spacing;
        let y = |term: u64| height - 8.0 - term as f64 / highest as f64 * (height - 16.0);

        let (mut scene, period) = (Scene::new(), self.cycle().len());
        if period as f64 * spacing >= 4.0 {
            for start in (self.head..terms.len()).step_by(2 * period) {
                let [left, right] =
                    [start, terms.len().min(start + period)].map(|at| at as f64 * spacing);
                scene.rectangle((left, 0.0), (right, height), Style::fill(Rgb::LIGHT_GREY));
            }
        }
        for tick in ticks(highest) {
            scene.path([(0.0, y(tick)), (width, y(tick))], Style::stroke(Rgb::GREY, 0.5));
            scene.text((-8.0, y(tick)), Anchor::End, &tick.to_string(), Rgb::BLACK);
        }
        for tick in ticks(terms.len().saturating_sub(1) as u64) {
            scene.text(
                (x(tick as f64), height + 16.0),
                Anchor::Middle,
                &tick.to_string(),
                Rgb::BLACK,
            );
        }
        let radius = (spacing / 2.0).clamp(1.0, 3.5);
        for (index, &term) in terms.iter().enumerate() {
            let colour = if index < self.head && period > 0 { Rgb::GREY } else { Rgb::BLUE };
            scene.circle((x(index as f64), y(term)), radius, Style::fill(colour));
        }
        let ellipsis = title.chars().nth(MOST_TITLE_CHARACTERS).map_or("", |_| "…");
        let title = format!("{title:.MOST_TITLE_CHARACTERS$}{ellipsis}");
        let is_cut = count > MOST_POINTS && self.get(MOST_POINTS as u64).is_some();
        scene.text((0.0, -34.0), Anchor::Start, &title, Rgb::BLACK);
        scene.text((0.0, -16.0), Anchor::Start, &self.caption(is_cut), Rgb::DARK_GREY);
        scene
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

/// At most eleven round numbers from 0 to `highest`.
fn ticks(highest: u64) -> impl Iterator<Item = u64> {
    let power = 10u64.pow(highest.max(10).ilog10() - 1);
    let step = [1, 2, 5].map(|n| n * power).into_iter().find(|step| highest / step <= 10);
    let step = step.unwrap_or(10 * power);
    (0..=highest / step).map(move |n| n * step)
}
