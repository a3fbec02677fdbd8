//! A scene as a TikZ picture.

use super::elements::{Element, rounded};
use super::label::{FONT_SIZE, Label};
use super::{Point, Rgb, Scene, Style};

/// A CSS pixel in TeX's points.
const PIXEL: f64 = 0.75;
/// TeX has no length above 16,383 points, so a larger picture is scaled down.
const LONGEST: f64 = 16_000.0;

impl Scene {
    /// A `tikzpicture` environment. It needs only `\usepackage{tikz}`.
    pub fn to_tikz(&self) -> String {
        let (corner, size) = self.frame();
        let unit = PIXEL.min(LONGEST / size.0.max(size.1));
        let commands =
            self.elements.iter().map(|(element, style)| command(element, style, corner, unit));
        format!(
            "\\begin{{tikzpicture}}[line join=round, line cap=round, inner sep=0pt, \
             font=\\fontsize{{{font}pt}}{{{font}pt}}\\ttfamily]\n{}\\end{{tikzpicture}}\n",
            commands.collect::<String>(),
            font = rounded(FONT_SIZE * unit),
        )
    }
}

/// `unit` is the length of a pixel in points.
fn command(element: &Element, style: &Style, corner: Point, unit: f64) -> String {
    let length = |pixels: f64| format!("{}pt", rounded(pixels * unit));
    let place = |&(x, y): &Point| format!("({},{})", length(x - corner.0), length(corner.1 - y));
    let rectangle = |low: &Point, high: Point| format!("{} rectangle {}", place(low), place(&high));
    let path = match element {
        Element::Path(points) => points.iter().map(place).collect::<Vec<_>>().join(" -- "),
        Element::Curve(points) => {
            let [start, first, second, end] = points.each_ref().map(place);
            format!("{start} .. controls {first} and {second} .. {end}")
        }
        Element::Rectangle(low, high) => rectangle(low, *high),
        Element::Squares(corners, side) => {
            corners.iter().map(|at| rectangle(at, (at.0 + side, at.1 + side)) + "\n   ").collect()
        }
        Element::Circle(at, radius) => format!("{} circle[radius={}]", place(at), length(*radius)),
        Element::Text(at, anchor, label) => {
            let anchor = ["mid west", "mid", "mid east"][*anchor as usize];
            let (colour, at, text) =
                (rgb(style.fill.unwrap_or(Rgb::BLACK)), place(at), escaped(label));
            return format!("  \\node[anchor={anchor}, text={colour}] at {at} {{{text}}};\n");
        }
    };
    let options = [
        style.fill.map(|colour| format!("fill={}", rgb(colour))),
        style
            .stroke
            .map(|(colour, width)| format!("draw={}, line width={}", rgb(colour), length(width))),
        style.dashes.map(|(on, off)| {
            format!("line cap=butt, dash pattern=on {} off {}", length(on), length(off))
        }),
    ];
    format!("  \\path[{}] {path};\n", Vec::from_iter(options.into_iter().flatten()).join(", "))
}

fn rgb(Rgb([red, green, blue]): Rgb) -> String {
    format!("{{rgb,255:red,{red};green,{green};blue,{blue}}}")
}

/// Writes punctuation as `\char` codes: a typewriter font has each sign at its ASCII code, and
/// packages such as babel cannot redefine a code.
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
