//! A picture as a flat list of shapes and labels, independent of the output format.

use super::label::{self, LINE, Label, Span};
use super::{Rgb, Style};
use crate::typeset::Entry;

/// The space around all that is drawn.
const MARGIN: f64 = 12.0;
/// The width of the text in LaTeX's class `article`.
const TEXT_WIDTH: f64 = 460.0;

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

/// What an element draws with its points.
#[derive(Clone, Debug)]
pub(super) enum Element {
    Path,
    Curve,
    /// A width and a height. Each point is a top left corner.
    Rectangles(Point),
    Circle(f64),
    Text(Label),
}

impl Element {
    fn scaled(self, scale: f64) -> Element {
        match self {
            Element::Path | Element::Curve => self,
            Element::Rectangles((x, y)) => Element::Rectangles((scale * x, scale * y)),
            Element::Circle(radius) => Element::Circle(scale * radius),
            Element::Text(label) => Element::Text(Label { scale: scale * label.scale, ..label }),
        }
    }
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
    pub(super) elements: Vec<(Element, Vec<Point>, Style)>,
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
        self.add(Element::Path, points.into(), style);
    }

    /// A cubic Bézier curve: the start, two control points, and the end.
    pub fn curve(&mut self, points: [Point; 4], style: Style) {
        self.add(Element::Curve, points.into(), style);
    }

    /// An upright rectangle with opposite corners `a` and `b`.
    pub fn rectangle(&mut self, a: Point, b: Point, style: Style) {
        let size = ((a.0 - b.0).abs(), (a.1 - b.1).abs());
        self.add(Element::Rectangles(size), vec![(a.0.min(b.0), a.1.min(b.1))], style);
    }

    /// Equal squares with these top left corners, such as the cells of a table, written compactly.
    pub fn squares(&mut self, corners: impl IntoIterator<Item = Point>, side: f64, style: Style) {
        let corners = Vec::from_iter(corners);
        if !corners.is_empty() {
            self.add(Element::Rectangles((side, side)), corners, style);
        }
    }

    /// A circle around `centre`.
    pub fn circle(&mut self, centre: Point, radius: f64, style: Style) {
        self.add(Element::Circle(radius), vec![centre], style);
    }

    /// One line of text, 12 pixels high. It is escaped, so any text is safe. SVG sets it in a
    /// fixed-width font, and TikZ in the font of the page.
    pub fn text(&mut self, at: Point, anchor: Anchor, text: &str, colour: Rgb) {
        self.value(at, anchor, text, colour);
    }

    /// A value of any kind, which TikZ sets as a formula. A string stays text.
    pub fn value(&mut self, at: Point, anchor: Anchor, value: impl Into<Entry>, colour: Rgb) {
        self.spans(at, anchor, [Span::of(value.into(), usize::MAX)], colour);
    }

    /// The number of a row, a column or a cell. It is left out at the nodes of a tree, where it
    /// would be too small to read.
    pub fn index(&mut self, at: Point, anchor: Anchor, index: usize) {
        self.spans(at, anchor, [Span::Index(index.to_string())], Rgb::DARK_GREY);
    }

    /// Text in the notation of games, such as a value that is cut short.
    pub(crate) fn notation(&mut self, at: Point, anchor: Anchor, text: &str) {
        self.spans(at, anchor, [Span::Math(label::one_line(text, usize::MAX))], Rgb::BLACK);
    }

    /// The picture without what [`Scene::index`] drew, in a frame that holds just the rest.
    pub(crate) fn without_indices(self) -> Scene {
        let mut scene = Scene { elements: Vec::new(), low: self.high, high: self.low };
        for (element, points, style) in self.elements {
            if !matches!(&element, Element::Text(label) if matches!(label.spans[0], Span::Index(_)))
            {
                scene.add(element, points, style);
            }
        }
        if scene.elements.is_empty() { Scene::new() } else { scene }
    }

    /// One line of text, centred under everything drawn so far.
    pub fn caption(&mut self, text: &str) {
        let at = ((self.low.0 + self.high.0) / 2.0, self.high.1 + 0.8 * LINE);
        self.text(at, Anchor::Middle, text, Rgb::BLACK);
    }

    /// The `spans`, which hold no control characters, in one line.
    pub(crate) fn spans(
        &mut self,
        at: Point,
        anchor: Anchor,
        spans: impl Into<Vec<Span>>,
        colour: Rgb,
    ) {
        let label = Label { anchor, spans: spans.into(), scale: 1.0 };
        if !label.text().is_empty() {
            self.add(Element::Text(label), vec![at], Style::fill(colour));
        }
    }

    /// The width and the height of all that is drawn, with the origin.
    pub(crate) fn size(&self) -> Point {
        (self.high.0 - self.low.0, self.high.1 - self.low.1)
    }

    /// Draws `other` at `scale` times its size, with its top left corner at about `corner`.
    pub(crate) fn insert(&mut self, other: Scene, corner: Point, scale: f64) {
        // Whole pixels keep edges sharp.
        let dx = (corner.0 - scale * other.low.0).ceil();
        let dy = (corner.1 - scale * other.low.1).ceil();
        for (element, points, style) in other.elements {
            let points = points.iter().map(|(x, y)| (scale * x + dx, scale * y + dy));
            self.add(element.scaled(scale), points.collect(), style.scaled(scale));
        }
    }

    /// The `scenes` from left to right, with their middles in line. They wrap as the words of a
    /// paragraph do.
    pub(crate) fn side_by_side(scenes: Vec<Scene>) -> Scene {
        let (mut lines, mut x) = (Vec::<Vec<(f64, Scene)>>::new(), f64::INFINITY);
        for scene in scenes {
            let width = scene.size().0;
            if x + width > TEXT_WIDTH {
                lines.push(Vec::new());
                x = 0.0;
            }
            lines.last_mut().expect("the first scene starts a line").push((x, scene));
            x += width + MARGIN;
        }
        let (mut whole, mut top) = (Scene::new(), 0.0);
        for line in lines {
            let height = line.iter().map(|(_, scene)| scene.size().1).fold(0.0, f64::max);
            for (x, scene) in line {
                let y = top + (height - scene.size().1) / 2.0;
                whole.insert(scene, (x, y), 1.0);
            }
            top += height + MARGIN;
        }
        whole
    }

    /// The width to leave for `text`.
    pub fn text_width(text: &str) -> f64 {
        label::width(text)
    }

    fn add(&mut self, element: Element, points: Vec<Point>, style: Style) {
        // How far the element extends to the left of each point, above, to the right and below.
        let [left, up, right, down] = match element {
            Element::Path | Element::Curve => [0.0; 4],
            Element::Rectangles((width, height)) => [0.0, 0.0, width, height],
            Element::Circle(radius) => [radius; 4],
            Element::Text(ref label) => {
                let (width, share) =
                    (label::width(&label.text()), f64::from(label.anchor as u8) / 2.0);
                [share * width, LINE / 2.0, (1.0 - share) * width, LINE / 2.0]
                    .map(|x| label.scale * x)
            }
        };
        for (x, y) in &points {
            self.low = (self.low.0.min(x - left), self.low.1.min(y - up));
            self.high = (self.high.0.max(x + right), self.high.1.max(y + down));
        }
        self.elements.push((element, points, style));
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
