//! The palette, and how a shape is filled and outlined.

use std::fmt;

use crate::Player;

/// A colour in a picture. It prints as `#0072b2`.
///
/// The seven hues are the palette of Okabe and Ito, which colour-blind readers can tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub(super) [u8; 3]);

#[expect(missing_docs, reason = "a colour's name describes it")]
impl Rgb {
    pub const BLUE: Rgb = Rgb::new(0, 114, 178);
    pub const RED: Rgb = Rgb::new(213, 94, 0);
    pub const GREEN: Rgb = Rgb::new(0, 158, 115);
    pub const PURPLE: Rgb = Rgb::new(204, 121, 167);
    pub const ORANGE: Rgb = Rgb::new(230, 159, 0);
    pub const SKY_BLUE: Rgb = Rgb::new(86, 180, 233);
    pub const YELLOW: Rgb = Rgb::new(240, 228, 66);
    pub const BEIGE: Rgb = Rgb::new(246, 237, 214);
    pub const BLACK: Rgb = Rgb([34; 3]);
    pub const DARK_GREY: Rgb = Rgb([85; 3]);
    pub const GREY: Rgb = Rgb([170; 3]);
    pub const LIGHT_GREY: Rgb = Rgb([240; 3]);
    pub const WHITE: Rgb = Rgb([255; 3]);

    /// Any colour, in sRGB.
    pub const fn new(red: u8, green: u8, blue: u8) -> Rgb {
        Rgb([red, green, blue])
    }

    /// Blue for Left, red for Right.
    pub fn of(player: Player) -> Rgb {
        player.pick(Rgb::BLUE, Rgb::RED)
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// How a shape is filled and outlined.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Style {
    pub(super) fill: Option<Rgb>,
    /// The colour and the width of the outline.
    pub(super) stroke: Option<(Rgb, f64)>,
    /// The lengths of a dash and of a gap.
    pub(super) dashes: Option<(f64, f64)>,
}

impl Style {
    /// Filled, with no outline.
    pub const fn fill(colour: Rgb) -> Style {
        Style { fill: Some(colour), stroke: None, dashes: None }
    }

    /// A solid line or outline, not filled.
    pub const fn stroke(colour: Rgb, width: f64) -> Style {
        Style { fill: None, stroke: Some((colour, width)), dashes: None }
    }

    /// The same outline, filled.
    pub const fn filled(self, colour: Rgb) -> Style {
        Style { fill: Some(colour), ..self }
    }

    /// The same outline, in dashes and gaps of these lengths.
    pub const fn dashed(self, dash: f64, gap: f64) -> Style {
        Style { dashes: Some((dash, gap)), ..self }
    }

    /// The same style for a picture of `scale` times the size.
    pub(super) fn scaled(self, scale: f64) -> Style {
        let stroke = self.stroke.map(|(colour, width)| (colour, scale * width));
        Style { stroke, dashes: self.dashes.map(|(on, off)| (scale * on, scale * off)), ..self }
    }
}
