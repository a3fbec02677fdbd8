//! What games on heaps share: counting, lists of sizes, and pictures.

use cgt_core::picture::{Anchor, Rgb, Scene};
use cgt_core::text::Cursor;
use cgt_core::{BigUint, Result};

use crate::support::drawing::{MAX_DRAWN, cut_note, text_picture, token_row, with_note};

/// A heap is drawn with at most this many tokens.
const MOST_TOKENS: u8 = 30;

/// `1..=last`.
pub(super) fn up_to(last: &BigUint) -> impl Iterator<Item = BigUint> {
    std::iter::successors(Some(BigUint::from(1u8)), |n| Some(n + 1u8))
        .take_while(move |n| n <= last)
}

/// Whether `taken` is in `1..=size`.
pub(super) fn can_take(taken: &BigUint, size: &BigUint) -> bool {
    *taken != BigUint::ZERO && taken <= size
}

/// Reads `3, 5, 7`, bare or in brackets.
pub(super) fn parse_sizes(text: &str) -> Result<Vec<BigUint>> {
    Cursor::read_all(text, |cursor| {
        if cursor.at_end() {
            Ok(Vec::new())
        } else {
            cursor.list(&["[]", "()", ""], Cursor::whole_number)
        }
    })
}

/// Reads the rules of a game, a comma, and the size of a heap.
pub(super) fn read_heap<G>(
    text: &str,
    read_rules: fn(&mut Cursor) -> Result<G>,
) -> Result<(G, BigUint)> {
    Cursor::read_all(text, |cursor| {
        let rules = read_rules(cursor)?;
        cursor.expect(",")?;
        Ok((rules, cursor.whole_number()?))
    })
}

/// How many tokens of a heap are drawn, and its label.
pub(super) fn drawn(size: &BigUint) -> (u8, String) {
    match u8::try_from(size) {
        Ok(tokens) if tokens <= MOST_TOKENS => (tokens, format!("({size})")),
        _ if size.bits() <= 128 => (MOST_TOKENS, format!("... ({size})")),
        _ => (MOST_TOKENS, format!("... ({} bits)", size.bits())),
    }
}

/// One line for each heap: `start`, a `token` for each, and the size.
pub(super) fn rows_as_text(sizes: &[BigUint], start: &str, token: &str) -> String {
    let rows = sizes.iter().take(MAX_DRAWN).map(drawn);
    let lines =
        rows.map(|(tokens, label)| format!("{start}{}{label}", token.repeat(tokens.into())));
    text_picture(
        lines.chain(sizes.is_empty().then(|| "(no heaps)".into())),
        cut_note(sizes.len(), "heaps"),
    )
}

pub(super) fn rows_as_scene(sizes: &[BigUint]) -> Scene {
    let mut scene = Scene::new();
    let mut y = 0.0;
    for (tokens, label) in sizes.iter().take(MAX_DRAWN).map(drawn) {
        // A long heap takes two lines, so that it fits on a page.
        let first = if tokens > MOST_TOKENS / 2 { MOST_TOKENS / 2 } else { 0 };
        token_row(&mut scene, first.into(), y);
        y += if first > 0 { 20.0 } else { 0.0 };
        let end = token_row(&mut scene, (tokens - first).into(), y);
        scene.text((end, y), Anchor::Start, &label, Rgb::BLACK);
        y += 32.0;
    }
    with_note(scene, cut_note(sizes.len(), "heaps"))
}

/// Draws a position as rows of tokens, and saves it as its text.
macro_rules! shown_as_heaps {
    ($name:ident, $sizes:expr) => {
        impl cgt_core::Draw for $name {
            fn to_text(&self) -> String {
                super::sizes::rows_as_text($sizes(self), "", "o ")
            }

            fn scene(&self) -> cgt_core::picture::Scene {
                super::sizes::rows_as_scene($sizes(self))
            }
        }

        crate::support::notation::by_text!($name);
        super::sizes::outcome_and_value!($name);
    };
}

/// Gives an impartial position the two queries that a partizan one gets from `Ruleset`.
macro_rules! outcome_and_value {
    ($name:ident) => {
        impl $name {
            /// Who wins, by a new solver with no budget.
            ///
            /// # Errors
            /// As [`SpragueGrundy::outcome`](cgt_impartial::SpragueGrundy::outcome).
            pub fn outcome(&self) -> Result<cgt_core::Outcome> {
                cgt_impartial::SpragueGrundy::new().outcome(self)
            }

            /// The Grundy value as a [`Game`](cgt_core::Game).
            ///
            /// # Errors
            /// As [`ImpartialRuleset::grundy_value`].
            pub fn value(&self) -> Result<cgt_core::Game> {
                self.grundy_value().map(Into::into)
            }
        }
    };
}
pub(crate) use outcome_and_value;
pub(super) use shown_as_heaps;
