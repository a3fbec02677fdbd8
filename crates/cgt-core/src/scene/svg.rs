//! A scene as an SVG document.

use svg::node::element::{Polygon, Polyline, Rectangle, Text};
use svg::{Document, Node};

use super::label::FONT_SIZE;
use super::shapes::{Colour, Point, Scene, Shape, rounded};

/// From the middle of a line of text down to its baseline. Not every viewer can centre by itself.
const BASELINE: f64 = 0.35 * FONT_SIZE;

pub(crate) fn write(scene: &Scene) -> String {
    let (corner, (width, height)) = scene.frame();
    let place = |(x, y): Point| (rounded(x - corner.0), rounded(y - corner.1));
    let path = |points: &[Point]| {
        let pairs = points.iter().map(|&point| place(point)).map(|(x, y)| format!("{x},{y}"));
        pairs.collect::<Vec<_>>().join(" ")
    };
    let mut document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "DejaVu Sans Mono, Menlo, Consolas, monospace")
        .set("font-size", FONT_SIZE)
        .set("fill", Colour::INK.hex())
        .set("stroke-linejoin", "round")
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", "white"));
    for shape in &scene.shapes {
        match shape {
            Shape::Line(points, pen) => {
                let mut line = Polyline::new()
                    .set("points", path(points))
                    .set("fill", "none")
                    .set("stroke", pen.colour.hex())
                    .set("stroke-width", pen.width);
                if let Some(dashes) = pen.dashes {
                    line.assign("stroke-dasharray", dashes);
                }
                document.append(line);
            }
            Shape::Area(points, colour) => {
                document
                    .append(Polygon::new().set("points", path(points)).set("fill", colour.hex()));
            }
            Shape::Text((x, y), anchor, label) => {
                let (x, y) = place((*x, y + BASELINE));
                let anchor = ["start", "middle", "end"][*anchor as usize];
                let text = Text::new(label.as_str()).set("text-anchor", anchor);
                document.append(text.set("x", x).set("y", y));
            }
        }
    }
    format!("{document}\n")
}
