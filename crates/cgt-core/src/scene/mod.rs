//! Shapes and labels, written as SVG or TikZ. Every picture is drawn as a scene.

pub(crate) mod axis;
mod draw;
mod elements;
pub(crate) mod label;
mod style;
mod svg;
mod tikz;

pub use draw::Draw;
pub use elements::{Anchor, Point, Scene};
pub use style::{Rgb, Style};
