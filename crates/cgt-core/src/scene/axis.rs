//! An axis: maps exact numbers to pixels, and chooses which of them to label.

use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::label::one_line;
use crate::Dyadic;

/// The most characters of a number. In a longer one, an ellipsis replaces the middle.
const LONGEST_NUMBER: usize = 41;
/// The leading binary digits that decide where a number is drawn.
const PRECISION: u64 = 64;

/// A linear scale on which `start` lies at 0 and `start + span` at `length`.
pub(crate) struct Axis {
    pub(crate) start: Dyadic,
    pub(crate) span: Dyadic,
    pub(crate) length: f64,
}

impl Axis {
    /// Subtracts before it rounds, so a narrow range of huge or tiny numbers is drawn accurately.
    pub(crate) fn at(&self, x: &Dyadic) -> f64 {
        let offset = x - &self.start;
        let exponent = offset.exponent().max(self.span.exponent());
        let (offset, span) = (offset.scaled(exponent), self.span.scaled(exponent));
        let excess = span.bits().saturating_sub(PRECISION);
        let share = BigRational::new(offset >> excess, span >> excess);
        self.length * share.to_f64().expect("the span is not 0")
    }

    /// The coordinates and labels of those `numbers` that fit beside the ones before them, where a label
    /// takes up `extent` along the axis.
    pub(crate) fn ticks(
        &self,
        numbers: impl IntoIterator<Item = Dyadic>,
        extent: impl Fn(&str) -> f64,
    ) -> Vec<Tick> {
        let mut ticks: Vec<Tick> = Vec::new();
        for number in numbers {
            let at = self.at(&number);
            let fits = |own: f64| {
                ticks.iter().all(|tick| 2.0 * (tick.at - at).abs() >= own + extent(&tick.label))
            };
            // Formatting a big number is slow, so first check that an empty label would fit.
            if fits(0.0) {
                let label = exact(&number);
                if fits(extent(&label)) {
                    ticks.push(Tick { number, at, label });
                }
            }
        }
        ticks
    }
}

pub(crate) struct Tick {
    pub(crate) number: Dyadic,
    pub(crate) at: f64,
    pub(crate) label: String,
}

pub(crate) fn exact(number: &Dyadic) -> String {
    one_line(&number.to_string(), LONGEST_NUMBER)
}
