//! What the pictures of these games share.

use svg::node::element::{Circle, Group, Path, Rectangle, Text};
use svg::{Document, Node};

use super::Colour;

/// A picture shows at most so many cells, edges or vertices.
pub(crate) const MAX_DRAWN: usize = 200;

pub(crate) const INK: &str = "#222222";
pub(crate) const PAPER: &str = "#ffffff";

/// Pixels to a unit, which is the size of a cell.
const UNIT: f64 = 40.0;
const FONT_SIZE: f64 = 0.35;
/// Of a monospaced font, with some to spare.
const LETTER_WIDTH: f64 = 0.65 * FONT_SIZE;
const MARGIN: f64 = 0.3;

/// Rightwards and downwards, in units.
pub(crate) type Point = (f64, f64);

pub(crate) fn paint(colour: Colour) -> &'static str {
    colour.owner().map_or("#2e8b57", |player| player.pick("#1f5fbf", "#c9302c"))
}

/// The line under a picture of `count` items that shows only the first of them.
pub(crate) fn cut_note(count: usize, items: &str) -> Option<String> {
    (count > MAX_DRAWN).then(|| format!("({MAX_DRAWN} of {count} {items} shown)"))
}

/// The lines of a picture in text, and the note under them.
pub(crate) fn text_picture(
    lines: impl IntoIterator<Item = String>,
    note: Option<String>,
) -> String {
    let lines = lines.into_iter().chain(note).map(|line| line.trim_end().to_owned());
    super::notation::joined(lines, "\n")
}

/// A picture whose frame grows to hold what is drawn.
pub(crate) struct Sketch {
    shapes: Group,
    least: Point,
    most: Point,
}

fn pixels(units: f64) -> f64 {
    (units * UNIT * 10.0).round() / 10.0
}

impl Sketch {
    pub(crate) fn new() -> Sketch {
        Sketch { shapes: Group::new(), least: (0.0, 0.0), most: (0.0, 0.0) }
    }

    fn cover(&mut self, (x, y): Point, (dx, dy): Point) {
        self.least = (self.least.0.min(x - dx), self.least.1.min(y - dy));
        self.most = (self.most.0.max(x + dx), self.most.1.max(y + dy));
    }

    pub(crate) fn block(&mut self, centre: Point, (width, height): Point, fill: &str) {
        self.cover(centre, (width / 2.0, height / 2.0));
        let corner = Rectangle::new()
            .set("x", pixels(centre.0 - width / 2.0))
            .set("y", pixels(centre.1 - height / 2.0));
        let sized = corner.set("width", pixels(width)).set("height", pixels(height));
        self.shapes.append(sized.set("fill", fill).set("stroke", INK));
    }

    pub(crate) fn disc(&mut self, centre: Point, radius: f64, fill: &str) {
        self.cover(centre, (radius, radius));
        let circle = Circle::new().set("cx", pixels(centre.0)).set("cy", pixels(centre.1));
        self.shapes.append(circle.set("r", pixels(radius)).set("fill", fill).set("stroke", INK));
    }

    pub(crate) fn line(&mut self, from: Point, to: Point, stroke: &str) {
        self.curve([from, from, to, to], stroke);
    }

    /// A cubic Bézier curve.
    pub(crate) fn curve(&mut self, points: [Point; 4], stroke: &str) {
        points.iter().for_each(|&point| self.cover(point, (0.0, 0.0)));
        let [a, b, c, d] = points.map(|(x, y)| format!("{},{}", pixels(x), pixels(y)));
        let path = Path::new().set("d", format!("M{a} C{b} {c} {d}")).set("fill", "none");
        self.shapes.append(path.set("stroke", stroke).set("stroke-width", 2.5));
    }

    /// The width that [`Sketch::label`] needs for `text`.
    pub(crate) fn width_of(text: &str) -> f64 {
        text.chars().count() as f64 * LETTER_WIDTH
    }

    pub(crate) fn label(&mut self, centre: Point, text: &str, fill: &str) {
        self.cover(centre, (Sketch::width_of(text) / 2.0, FONT_SIZE / 2.0));
        let placed = Text::new(text)
            .set("x", pixels(centre.0))
            .set("y", pixels(centre.1 + 0.35 * FONT_SIZE));
        self.shapes.append(placed.set("fill", fill));
    }

    /// The SVG document, with `note` under the picture.
    pub(crate) fn finish(mut self, note: Option<String>) -> String {
        if let Some(note) = note {
            self.label(
                (self.least.0 + Sketch::width_of(&note) / 2.0, self.most.1 + 0.5),
                &note,
                INK,
            );
        }
        let (x, y) = (pixels(self.least.0 - MARGIN), pixels(self.least.1 - MARGIN));
        let width = pixels(self.most.0 - self.least.0 + 2.0 * MARGIN);
        let height = pixels(self.most.1 - self.least.1 + 2.0 * MARGIN);
        let shapes =
            self.shapes.set("font-family", "monospace").set("font-size", pixels(FONT_SIZE));
        let frame = Document::new()
            .set("viewBox", (x, y, width, height))
            .set("width", width)
            .set("height", height);
        frame.add(shapes.set("text-anchor", "middle")).to_string()
    }
}
