//! A scene as an SVG document.

use svg::node::element::{Circle, Path, Polyline, Rectangle, Text};
use svg::{Document, Node};

use super::elements::{Element, rounded};
use super::label::{BASELINE, FONT_SIZE};
use super::{Point, Scene, Style};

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
        for (element, points, style) in &self.elements {
            let points = points.iter().map(|(x, y)| (rounded(x - corner.0), rounded(y - corner.1)));
            document.append(node(element, &Vec::from_iter(points), style));
        }
        format!("{document}\n")
    }
}

fn node(element: &Element, points: &[Point], style: &Style) -> Box<dyn Node> {
    let pairs: Vec<String> = points.iter().map(|(x, y)| format!("{x},{y}")).collect();
    let (x, y) = points.first().copied().unwrap_or_default();
    let mut node: Box<dyn Node> = match element {
        Element::Path => Polyline::new().set("points", pairs).into(),
        Element::Curve => {
            Path::new().set("d", format!("M{x},{y} C{}", pairs[1..].join(" "))).into()
        }
        Element::Rectangles(size) => {
            let (width, height) = (rounded(size.0), rounded(size.1));
            let sides = pairs.iter().map(|at| format!("M{at}h{width}v{height}h-{width}z"));
            // Antialiasing would show seams between neighbours.
            Path::new()
                .set("d", String::from_iter(sides))
                .set("shape-rendering", "crispEdges")
                .into()
        }
        Element::Circle(r) => Circle::new().set("cx", x).set("cy", y).set("r", rounded(*r)).into(),
        Element::Text(label) => {
            let anchor = ["start", "middle", "end"][label.anchor as usize];
            let text = Text::new(label.text()).set("text-anchor", anchor).set("x", x);
            let text = text.set("y", rounded(y + label.scale * BASELINE));
            let size = rounded(label.scale * FONT_SIZE);
            if size == FONT_SIZE { text } else { text.set("font-size", size) }.into()
        }
    };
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
