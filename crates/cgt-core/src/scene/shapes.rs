//! A picture as plain shapes, which each output format then writes down.

use super::label::{LINE, Label};

/// The space around all that is drawn.
const MARGIN: f64 = 12.0;

/// In CSS pixels, rightwards and downwards.
pub(crate) type Point = (f64, f64);

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(super) [u8; 3]);

/// The hues are from the palette of Okabe and Ito, which colour-blind readers can tell apart.
impl Colour {
    pub(crate) const BLUE: Colour = Colour([0, 114, 178]);
    pub(crate) const RED: Colour = Colour([213, 94, 0]);
    pub(crate) const GREEN: Colour = Colour([0, 158, 115]);
    pub(crate) const PURPLE: Colour = Colour([204, 121, 167]);
    pub(crate) const ORANGE: Colour = Colour([230, 159, 0]);
    pub(crate) const INK: Colour = Colour([34; 3]);
    pub(crate) const GREY: Colour = Colour([170; 3]);
    pub(crate) const SHADE: Colour = Colour([243; 3]);

    pub(crate) fn hex(self) -> String {
        let [red, green, blue] = self.0;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub(crate) colour: Colour,
    pub(crate) width: f64,
    /// The lengths of a dash and of a gap.
    pub(crate) dashes: Option<(f64, f64)>,
}

impl Pen {
    pub(crate) const fn solid(colour: Colour, width: f64) -> Pen {
        Pen { colour, width, dashes: None }
    }
}

/// The point of a label's middle line that its place refers to.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Line(Vec<Point>, Pen),
    Area(Vec<Point>, Colour),
    Text(Point, Anchor, Label),
}

/// Shapes, the lowest first.
#[derive(Debug, Default)]
pub(crate) struct Scene {
    pub(crate) shapes: Vec<Shape>,
}

impl Scene {
    pub(crate) fn line(&mut self, points: impl Into<Vec<Point>>, pen: Pen) {
        self.shapes.push(Shape::Line(points.into(), pen));
    }

    pub(crate) fn area(&mut self, points: impl Into<Vec<Point>>, colour: Colour) {
        self.shapes.push(Shape::Area(points.into(), colour));
    }

    pub(crate) fn text(&mut self, at: Point, anchor: Anchor, label: Label) {
        self.shapes.push(Shape::Text(at, anchor, label));
    }

    /// The top left corner and the size of a frame that holds every shape.
    pub(crate) fn frame(&self) -> (Point, Point) {
        let (mut low, mut high) = ((0.0f64, 0.0f64), (0.0f64, 0.0f64));
        let mut cover = |(x, y): Point| {
            (low, high) = ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)));
        };
        for shape in &self.shapes {
            match shape {
                Shape::Line(points, _) | Shape::Area(points, _) => {
                    points.iter().copied().for_each(&mut cover);
                }
                Shape::Text((x, y), anchor, label) => {
                    let start = x - label.width() * f64::from(*anchor as u8) / 2.0;
                    cover((start, y - LINE / 2.0));
                    cover((start + label.width(), y + LINE / 2.0));
                }
            }
        }
        let side = |low: f64, high: f64| (high - low + 2.0 * MARGIN).ceil();
        ((low.0 - MARGIN, low.1 - MARGIN), (side(low.0, high.0), side(low.1, high.1)))
    }
}

/// The corners of an upright rectangle, with the first one again at the end.
pub(crate) fn rectangle((left, top): Point, (right, bottom): Point) -> [Point; 5] {
    [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
}

/// A length to two places, as it is written to a file.
pub(crate) fn rounded(length: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (length * 100.0).round() / 100.0 + 0.0
}
