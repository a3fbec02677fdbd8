//! A scene as a TikZ picture.

use super::label::{FONT_SIZE, Label};
use super::shapes::{Colour, Point, Scene, Shape, rounded};

/// A CSS pixel in TeX's points.
const PIXEL: f64 = 0.75;
/// TeX has no length above 16,383 points, so a larger picture is scaled down.
const LONGEST: f64 = 16_000.0;

pub(crate) fn write(scene: &Scene) -> String {
    let (corner, size) = scene.frame();
    let unit = PIXEL.min(LONGEST / size.0.max(size.1));
    let length = |pixels: f64| format!("{}pt", rounded(pixels * unit));
    let place = |(x, y): Point| format!("({},{})", length(x - corner.0), length(corner.1 - y));
    let path = |points: &[Point]| points.iter().map(|&p| place(p)).collect::<Vec<_>>().join(" -- ");
    let command = |shape: &Shape| match shape {
        Shape::Line(points, pen) => {
            let dashes = pen.dashes.map_or_else(String::new, |(on, off)| {
                format!(", dash pattern=on {} off {}", length(on), length(off))
            });
            let (colour, width) = (rgb(pen.colour), length(pen.width));
            format!("  \\draw[color={colour}, line width={width}{dashes}] {};\n", path(points))
        }
        Shape::Area(points, colour) => {
            format!("  \\fill[color={}] {} -- cycle;\n", rgb(*colour), path(points))
        }
        Shape::Text(at, anchor, label) => {
            let anchor = ["mid west", "mid", "mid east"][*anchor as usize];
            format!("  \\node[anchor={anchor}] at {} {{{}}};\n", place(*at), escaped(label))
        }
    };
    format!(
        "\\begin{{tikzpicture}}[line join=round, inner sep=0pt, \
         font=\\fontsize{{{font}}}{{{font}}}\\ttfamily]\n{}\\end{{tikzpicture}}\n",
        scene.shapes.iter().map(command).collect::<String>(),
        font = length(FONT_SIZE),
    )
}

fn rgb(Colour([red, green, blue]): Colour) -> String {
    format!("{{rgb,255:red,{red};green,{green};blue,{blue}}}")
}

/// A typewriter font has each ASCII sign at its own code, which no package can make active.
fn escaped(label: &Label) -> String {
    let piece = |c: char| match c {
        '…' => ".\\kern-.35em.\\kern-.35em.".into(),
        _ if c.is_ascii_punctuation() && !"()*+,-./=[]".contains(c) => {
            format!("{{\\char{}}}", u32::from(c))
        }
        _ => c.to_string(),
    };
    label.as_str().chars().map(piece).collect()
}
