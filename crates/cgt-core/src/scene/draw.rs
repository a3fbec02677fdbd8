//! The trait of positions that can be drawn.

use super::label::{LINE, Span, one_line};
use super::{Anchor, Rgb, Scene};

/// A position that can be drawn. Where it is too large, the picture is cut, and says so.
///
/// Implement `to_text` and `scene`: SVG and TikZ both come from the scene.
pub trait Draw {
    /// A picture for a terminal, of one or more lines, with no line break at the end.
    fn to_text(&self) -> String;

    /// The picture as shapes and labels. The default is the text picture in a fixed-width font.
    fn scene(&self) -> Scene {
        let mut scene = Scene::new();
        for (row, line) in self.to_text().lines().enumerate() {
            // SVG and TeX both collapse runs of spaces, so each word is placed separately.
            let mut x = 0.0;
            for word in line.split(' ') {
                let span = Span::Fixed(one_line(word, usize::MAX));
                scene.spans((x, row as f64 * LINE), Anchor::Start, [span], Rgb::BLACK);
                x += Scene::text_width(word) + Scene::text_width(" ");
            }
        }
        scene
    }

    /// A complete SVG document.
    fn to_svg(&self) -> String {
        self.scene().to_svg()
    }

    /// A `tikzpicture` environment.
    fn to_tikz(&self) -> String {
        self.scene().to_tikz()
    }
}
