//! A scene as a TikZ picture.

use super::elements::{Element, rounded};
use super::label::{BASELINE, FONT_SIZE, Span};
use super::{Point, Rgb, Scene, Style};
use crate::typeset::{notation_to_latex, text_to_latex, typewriter_to_latex};

/// A CSS pixel in TeX's points.
const PIXEL: f64 = 0.75;
/// TeX has no length above 16,383 points, so a larger picture is scaled down.
const LONGEST: f64 = 16_000.0;
/// TikZ takes time quadratic in the length of a path.
const RECTANGLES_PER_PATH: usize = 32;

impl Scene {
    /// A `tikzpicture` environment. It needs only `\usepackage{tikz}`.
    pub fn to_tikz(&self) -> String {
        let (corner, size) = self.frame();
        let unit = PIXEL.min(LONGEST / size.0.max(size.1));
        let length = |pixels: f64| format!("{}pt", rounded(pixels * unit));
        let place =
            |&(x, y): &Point| format!("({},{})", length(x - corner.0), length(corner.1 - y));
        let mut commands = String::new();
        for (element, points, style) in &self.elements {
            let (drop, per_path) = match element {
                Element::Text(label) => (label.scale * BASELINE, 1),
                Element::Rectangles(_) => (0.0, RECTANGLES_PER_PATH),
                _ => (0.0, usize::MAX),
            };
            for points in points.chunks(per_path) {
                let at = Vec::from_iter(points.iter().map(|&(x, y)| place(&(x, y + drop))));
                commands += &command(element, &at, style, &length);
            }
        }
        format!(
            "\\begin{{tikzpicture}}[line join=round, line cap=round, inner sep=0pt, \
             font=\\fontsize{{{font}}}{{{font}}}\\selectfont]\n{commands}\\end{{tikzpicture}}\n",
            font = length(FONT_SIZE),
        )
    }
}

fn command(
    element: &Element,
    at: &[String],
    style: &Style,
    length: &dyn Fn(f64) -> String,
) -> String {
    let path = match element {
        Element::Path => at.join(" -- "),
        Element::Curve => format!("{} .. controls {} and {} .. {}", at[0], at[1], at[2], at[3]),
        Element::Rectangles((width, height)) => {
            let size = format!("{},{}", length(*width), length(-height));
            Vec::from_iter(at.iter().map(|at| format!("{at} rectangle +({size})"))).join("\n    ")
        }
        Element::Circle(radius) => format!("{} circle[radius={}]", at[0], length(*radius)),
        Element::Text(label) => {
            let anchor = ["base west", "base", "base east"][label.anchor as usize];
            let mut options =
                format!("anchor={anchor}, text={}", rgb(style.fill.unwrap_or(Rgb::BLACK)));
            if label.scale != 1.0 {
                options += &format!(", scale={}", rounded(label.scale));
            }
            let text: String = label.spans.iter().map(latex).collect();
            return format!("  \\node[{options}] at {} {{{text}}};\n", at[0]);
        }
    };
    let mut options = format!("fill={}", style.fill.map_or("none".into(), rgb));
    if let Some((colour, width)) = style.stroke {
        options += &format!(", draw={}, line width={}", rgb(colour), length(width));
    }
    if let Some((on, off)) = style.dashes {
        options += &format!(", line cap=butt, dash pattern=on {} off {}", length(on), length(off));
    }
    format!("  \\path[{options}] {path};\n")
}

fn rgb(Rgb([red, green, blue]): Rgb) -> String {
    format!("{{rgb,255:red,{red};green,{green};blue,{blue}}}")
}

fn latex(span: &Span) -> String {
    match span {
        Span::Fixed(text) => typewriter_to_latex(text),
        Span::Prose(text) | Span::Index(text) => text_to_latex(text),
        Span::Math(text) => format!("${}$", notation_to_latex(text)),
        Span::Formula(_, latex) => format!("${latex}$"),
    }
}
