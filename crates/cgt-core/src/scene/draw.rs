//! The trait of positions that can be drawn.

/// A position that can be drawn. Where it is too large, the picture is cut, and says so.
pub trait Draw {
    /// A picture for a terminal, of one or more lines, with no line break at the end.
    fn to_text(&self) -> String;

    /// A complete SVG document.
    fn to_svg(&self) -> String;
}
