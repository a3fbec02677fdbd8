//! What rulesets of different kinds share.

pub(crate) mod bits;
mod colour;
pub(crate) mod drawing;
pub(crate) mod notation;

use cgt_core::{BigUint, whole_number};
pub use colour::Colour;

/// The items that every public ruleset has in its `impl Ruleset` or `impl ImpartialRuleset`.
///
/// A public position splits into a compact private type or has a closed form, so the solver is not
/// monomorphised for it. In a `Sum` it keeps its text, picture and move names.
macro_rules! public_ruleset {
    ($presented:ty $(, $regions:expr)?) => {
        const IS_SPECIALIZED: bool = false;

        fn presentation() -> cgt_core::Presentation<$presented> {
            cgt_core::Presentation::full()$(.with_regions($regions))?
        }
    };
}
pub(crate) use public_ruleset;

/// Converts each of `numbers`, and panics at the caller's line if one is negative.
#[track_caller]
pub(crate) fn whole_numbers(
    numbers: impl IntoIterator<Item = impl TryInto<BigUint>>,
    what: &str,
) -> Vec<BigUint> {
    // A closure would hide the caller's location.
    let mut converted = Vec::new();
    for number in numbers {
        converted.push(whole_number::expect(number, what));
    }
    converted
}
