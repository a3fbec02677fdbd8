//! A scene as an SVG document.

use svg::node::element::{Circle, Path, Polyline, Rectangle, Text};
use svg::{Document, Node};

use super::elements::{Element, rounded};
use super::label::FONT_SIZE;
use super::{Point, Scene, Style};

/// From the middle of a line of text down to its baseline. Not every viewer can centre by itself.
const BASELINE: f64 = 0.35 * FONT_SIZE;

impl Scene {
    /// A complete SVG document, with a white background.
    pub fn to_svg(&self) -> String {
        let (corner, (width, height)) = self.frame();
        let mut document = Document::new()
            .set("viewBox", (0, 0, width, height))
            .set("width", width)
            .set("height", height)
            .set("font-family", "DejaVu Sans Mono, Menlo, Consolas, monospace")
            .set("font-size", FONT_SIZE)
            .set("stroke-linejoin", "round")
            .set("stroke-linecap", "round")
            .add(Rectangle::new().set("width", width).set("height", height).set("fill", "white"));
        for (element, style) in &self.elements {
            document.append(styled(node(element, corner), style));
        }
        format!("{document}\n")
    }
}

fn node(element: &Element, corner: Point) -> Box<dyn Node> {
    let place = |(x, y): Point| (rounded(x - corner.0), rounded(y - corner.1));
    let pair = |&point: &Point| format!("{},{}", place(point).0, place(point).1);
    let pairs = |points: &[Point]| points.iter().map(pair).collect::<Vec<_>>().join(" ");
    match element {
        Element::Path(points) => Polyline::new().set("points", pairs(points)).into(),
        Element::Curve([start, rest @ ..]) => {
            Path::new().set("d", format!("M{} C{}", pair(start), pairs(rest))).into()
        }
        Element::Rectangle(low, high) => {
            let ((x, y), (right, bottom)) = (place(*low), place(*high));
            let placed = Rectangle::new().set("x", x).set("y", y);
            placed.set("width", rounded(right - x)).set("height", rounded(bottom - y)).into()
        }
        Element::Squares(corners, side) => {
            let square = |at| format!("M{}h{1}v{1}h-{1}z", pair(at), rounded(*side));
            let squares: String = corners.iter().map(square).collect();
            Path::new().set("d", squares).set("shape-rendering", "crispEdges").into()
        }
        Element::Circle(centre, radius) => {
            let (x, y) = place(*centre);
            Circle::new().set("cx", x).set("cy", y).set("r", rounded(*radius)).into()
        }
        Element::Text((x, y), anchor, label) => {
            let (x, y) = place((*x, y + BASELINE));
            let anchor = ["start", "middle", "end"][*anchor as usize];
            Text::new(label.as_str()).set("text-anchor", anchor).set("x", x).set("y", y).into()
        }
    }
}

fn styled(mut node: Box<dyn Node>, style: &Style) -> Box<dyn Node> {
    let attributes = node.get_attributes_mut().expect("every SVG element has attributes");
    let mut set = |name: &str, value: String| attributes.insert(name.into(), value.into());
    set("fill", style.fill.map_or("none".into(), |colour| colour.to_string()));
    if let Some((colour, width)) = style.stroke {
        set("stroke", colour.to_string());
        set("stroke-width", width.to_string());
    }
    if let Some((dash, gap)) = style.dashes {
        set("stroke-dasharray", format!("{dash} {gap}"));
        // Round caps would close the gaps.
        set("stroke-linecap", "butt".into());
    }
    node
}
