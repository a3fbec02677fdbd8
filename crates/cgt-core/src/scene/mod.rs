//! Shapes and labels, written as SVG or TikZ. Every picture is drawn as a scene.

pub(crate) mod axis;
mod draw;
pub(crate) mod label;
pub(crate) mod shapes;
pub(crate) mod svg;
pub(crate) mod tikz;

pub use draw::Draw;
