//! A picture as a flat list of shapes and labels, independent of the output format.
//!
//! Coordinates are absolute and the bounding box is known, so a scene can be placed in another by
//! translating its elements.

use super::label::{LINE, Label};
use super::{Rgb, Style};

/// The space around all that is drawn.
const MARGIN: f64 = 12.0;

/// In CSS pixels, rightwards and downwards.
pub type Point = (f64, f64);

/// Which point of a label is placed. Vertically it is always the middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Anchor {
    /// The left end.
    Start,
    /// The centre.
    Middle,
    /// The right end.
    End,
}

#[derive(Clone, Debug)]
pub(super) enum Element {
    Path(Vec<Point>),
    Curve([Point; 4]),
    /// The top left and bottom right corners.
    Rectangle(Point, Point),
    /// The top left corners, and the side.
    Squares(Vec<Point>, f64),
    Circle(Point, f64),
    Text(Point, Anchor, Label),
}

/// A picture made of shapes and labels, which can be written as SVG or TikZ.
///
/// Later shapes cover earlier ones. Lengths are in CSS pixels and must be finite. The frame grows
/// to hold the origin and everything drawn.
///
/// ```
/// use cgt_core::picture::{Anchor, Rgb, Scene, Style};
///
/// let mut scene = Scene::new();
/// scene.circle((0.0, 0.0), 12.0, Style::stroke(Rgb::BLACK, 1.0).filled(Rgb::BLUE));
/// scene.text((20.0, 0.0), Anchor::Start, "G < 0", Rgb::BLACK);
/// assert!(scene.to_svg().contains("G &lt; 0") && scene.to_tikz().contains("circle"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub(super) elements: Vec<(Element, Style)>,
    /// The top left and bottom right corners of the bounding box.
    low: Point,
    high: Point,
}

impl Scene {
    /// An empty scene.
    pub fn new() -> Scene {
        Scene::default()
    }

    /// Straight lines through `points`. With a fill, it is a polygon.
    pub fn path(&mut self, points: impl Into<Vec<Point>>, style: Style) {
        let points = points.into();
        self.include(points.iter().copied());
        self.elements.push((Element::Path(points), style));
    }

    /// A cubic Bézier curve: the start, two control points, and the end.
    pub fn curve(&mut self, points: [Point; 4], style: Style) {
        self.include(points);
        self.elements.push((Element::Curve(points), style));
    }

    /// An upright rectangle with opposite corners `a` and `b`.
    pub fn rectangle(&mut self, a: Point, b: Point, style: Style) {
        self.include([a, b]);
        let (low, high) = ((a.0.min(b.0), a.1.min(b.1)), (a.0.max(b.0), a.1.max(b.1)));
        self.elements.push((Element::Rectangle(low, high), style));
    }

    /// Equal squares with these top left corners, such as the cells of a large table. They are
    /// written compactly, and no seam shows between neighbours.
    pub fn squares(&mut self, corners: impl IntoIterator<Item = Point>, side: f64, style: Style) {
        let corners = Vec::from_iter(corners);
        self.include(corners.iter().flat_map(|&(x, y)| [(x, y), (x + side, y + side)]));
        self.elements.push((Element::Squares(corners, side), style));
    }

    /// A circle around `centre`.
    pub fn circle(&mut self, centre: Point, radius: f64, style: Style) {
        self.include([-radius, radius].map(|offset| (centre.0 + offset, centre.1 + offset)));
        self.elements.push((Element::Circle(centre, radius), style));
    }

    /// One line of text, in a 12-pixel fixed-width font. It is escaped, so any text is safe.
    pub fn text(&mut self, at: Point, anchor: Anchor, text: &str, colour: Rgb) {
        if !text.is_empty() {
            let label = Label::new(text, usize::MAX);
            let left = at.0 - label.width() * f64::from(anchor as u8) / 2.0;
            self.include([(left, at.1 - LINE / 2.0), (left + label.width(), at.1 + LINE / 2.0)]);
            self.elements.push((Element::Text(at, anchor, label), Style::fill(colour)));
        }
    }

    /// One line of text, centred under everything drawn so far.
    pub fn caption(&mut self, text: &str) {
        let at = ((self.low.0 + self.high.0) / 2.0, self.high.1 + 0.8 * LINE);
        self.text(at, Anchor::Middle, text, Rgb::BLACK);
    }

    /// Places `other` under everything drawn so far, with their left edges in line.
    pub(crate) fn append_below(&mut self, mut other: Scene) {
        let gap = if self.elements.is_empty() { 0.0 } else { MARGIN };
        let (dx, dy) = (self.low.0 - other.low.0, self.high.1 + gap - other.low.1);
        // Whole pixels keep edges sharp.
        let shift = |point: &mut Point| *point = (point.0 + dx.ceil(), point.1 + dy.ceil());
        for (element, _) in &mut other.elements {
            match element {
                Element::Path(points) | Element::Squares(points, _) => {
                    points.iter_mut().for_each(shift)
                }
                Element::Curve(points) => points.iter_mut().for_each(shift),
                Element::Rectangle(low, high) => [low, high].into_iter().for_each(shift),
                Element::Circle(at, _) | Element::Text(at, ..) => shift(at),
            }
        }
        shift(&mut other.high);
        self.include([other.high]);
        self.elements.append(&mut other.elements);
    }

    /// The width to leave for `text`.
    pub fn text_width(text: &str) -> f64 {
        Label::new(text, usize::MAX).width()
    }

    fn include(&mut self, points: impl IntoIterator<Item = Point>) {
        for (x, y) in points {
            self.low = (self.low.0.min(x), self.low.1.min(y));
            self.high = (self.high.0.max(x), self.high.1.max(y));
        }
    }

    /// The top left corner and the size of the frame, in whole pixels so that edges stay sharp.
    pub(super) fn frame(&self) -> (Point, Point) {
        let (x, y) = ((self.low.0 - MARGIN).floor(), (self.low.1 - MARGIN).floor());
        ((x, y), ((self.high.0 + MARGIN - x).ceil(), (self.high.1 + MARGIN - y).ceil()))
    }
}

/// A length to two decimal places, as it is written to a file.
pub(super) fn rounded(length: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (length * 100.0).round() / 100.0 + 0.0
}
