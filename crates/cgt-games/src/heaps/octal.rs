//! One heap of an octal game, and the octal games that have names.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use cgt_core::text::Cursor;
use cgt_core::{BigUint, Error, Meter, Parts, Result};
use cgt_impartial::{ImpartialRuleset, NameImpartialMoves, Nimber, OctalGame, OctalMove};
use num_traits::Zero;

use super::sizes::{last_size, shown_as_heaps};

/// The most moves to one value that are listed. A heap of 10⁴⁰ can have 10³⁹ winning moves.
const MAX_LISTED: usize = 1_000_000;

/// A heap of an [`OctalGame`]. It parses and prints as `0.137, 10`.
///
/// It may have any size: see [`OctalGame::value`]. To list over 1,000,000 winning moves is an
/// error, unless [`OctalHeap::listing_at_most`] has asked for only the first.
///
/// ```
/// use cgt_games::prelude::*;
///
/// assert_eq!(OctalHeap::new("0.137".parse()?, 10u8).grundy_value()?.to_string(), "*3");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct OctalHeap {
    game: OctalGame,
    size: BigUint,
    listed: Option<usize>,
}

impl OctalHeap {
    /// A heap of `size` tokens.
    pub fn new(game: OctalGame, size: impl Into<BigUint>) -> OctalHeap {
        OctalHeap { game, size: size.into(), listed: None }
    }

    /// Lets the solver stop after `count` moves to each value, at least one, when it lists the
    /// winning moves of this heap. The position, as it is compared and printed, stays the same.
    #[must_use]
    pub fn listing_at_most(self, count: usize) -> OctalHeap {
        OctalHeap { listed: Some(count.clamp(1, MAX_LISTED)), ..self }
    }

    /// The rules.
    pub fn game(&self) -> &OctalGame {
        &self.game
    }

    /// The number of tokens.
    pub fn size(&self) -> &BigUint {
        &self.size
    }

    fn sizes(&self) -> &[BigUint] {
        std::slice::from_ref(&self.size)
    }
}

impl PartialEq for OctalHeap {
    fn eq(&self, other: &OctalHeap) -> bool {
        (&self.size, &self.game) == (&other.size, &other.game)
    }
}

impl Eq for OctalHeap {}

impl std::hash::Hash for OctalHeap {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (&self.size, &self.game).hash(state);
    }
}

impl ImpartialRuleset for OctalHeap {
    type Move = OctalMove;
    const IS_SPECIALIZED: bool = false;

    fn moves(&self) -> impl Iterator<Item = OctalMove> {
        self.game.moves(&self.size)
    }

    fn play(&self, mv: &OctalMove, parts: &mut Parts<OctalHeap>) {
        let sizes = [mv.split_off.clone(), &self.size - mv.taken - &mv.split_off];
        for size in sizes.into_iter().filter(|size| !size.is_zero()) {
            parts.push(OctalHeap::new(self.game.clone(), size));
        }
    }

    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Nimber>> {
        Ok(Some(self.game.value(&self.size, meter.budget())?.into()))
    }

    fn moves_to(&self, target: &Nimber, meter: &mut Meter) -> Result<Option<Vec<OctalMove>>> {
        let Ok(target) = target.size().try_into() else { return Ok(Some(Vec::new())) };
        let most = self.listed.unwrap_or(MAX_LISTED + 1);
        let moves = self.game.moves_to(&self.size, target, most, meter.budget())?;
        if moves.len() > MAX_LISTED {
            return Err(Error::too_large(format_args!(
                "the heap has over {MAX_LISTED} moves to one value; `OctalHeap::listing_at_most` gives the first"
            )));
        }
        Ok(Some(moves))
    }
}

impl NameImpartialMoves for OctalHeap {
    fn name_move(&self, mv: &OctalMove) -> String {
        match (mv.taken, &mv.split_off) {
            (taken, part) if part.is_zero() => format!("take {taken}"),
            (0, part) => format!("split off {part}"),
            (taken, part) => format!("take {taken} and split off {part}"),
        }
    }
}

impl FromStr for OctalHeap {
    type Err = Error;

    fn from_str(text: &str) -> Result<OctalHeap> {
        let cursor = &mut Cursor::new(text);
        let game = OctalGame::read(cursor)?;
        cursor.expect(",")?;
        Ok(OctalHeap::new(game, last_size(cursor)?))
    }
}

impl fmt::Display for OctalHeap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.game, self.size)
    }
}

shown_as_heaps!(OctalHeap, OctalHeap::sizes);

static KAYLES: LazyLock<OctalGame> = LazyLock::new(|| "0.77".parse().expect("it is an octal code"));
static DAWSONS_CHESS: LazyLock<OctalGame> =
    LazyLock::new(|| "0.137".parse().expect("it is an octal code"));

/// An [`OctalHeap`] of one game, which parses and prints as its size alone.
macro_rules! named_game {
    ($(#[$doc:meta])* $name:ident, $game:expr) => {
        $(#[$doc])*
        ///
        /// It parses and prints as its size, and plays as the [`OctalHeap`] that it converts to.
        #[derive(Clone, PartialEq, Eq, Hash)]
        pub struct $name(OctalHeap);

        impl $name {
            /// One row or heap of this size.
            pub fn new(size: impl Into<BigUint>) -> $name {
                $name(OctalHeap::new($game, size))
            }

            /// The size.
            pub fn size(&self) -> &BigUint {
                self.0.size()
            }

            fn sizes(&self) -> &[BigUint] {
                self.0.sizes()
            }
        }

        impl From<$name> for OctalHeap {
            fn from(position: $name) -> OctalHeap {
                position.0
            }
        }

        impl ImpartialRuleset for $name {
            type Move = OctalMove;
            const IS_SPECIALIZED: bool = false;

            fn moves(&self) -> impl Iterator<Item = OctalMove> {
                self.0.moves()
            }

            fn play(&self, mv: &OctalMove, parts: &mut Parts<$name>) {
                parts.wrapped($name, |parts| self.0.play(mv, parts));
            }

            fn closed_form(&self, meter: &mut Meter) -> Result<Option<Nimber>> {
                self.0.closed_form(meter)
            }

            fn moves_to(&self, target: &Nimber, meter: &mut Meter) -> Result<Option<Vec<OctalMove>>> {
                self.0.moves_to(target, meter)
            }
        }

        impl NameImpartialMoves for $name {
            fn name_move(&self, mv: &OctalMove) -> String {
                self.0.name_move(mv)
            }
        }

        impl FromStr for $name {
            type Err = Error;

            fn from_str(text: &str) -> Result<$name> {
                last_size(&mut Cursor::new(text)).map($name::new)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.size().fmt(f)
            }
        }

        shown_as_heaps!($name, $name::sizes);
    };
}

named_game!(
    /// Kayles, the octal game `0.77`: knock down one pin of a row, or two that stand together.
    Kayles,
    KAYLES.clone()
);
named_game!(
    /// Dawson's chess, the octal game `0.137`: mark a cell of a row, which removes its neighbours too.
    DawsonsChess,
    DAWSONS_CHESS.clone()
);
named_game!(
    /// Grundy's game: split a heap into two of different sizes.
    ///
    /// No period is known, so a value takes time in proportion to the heap, which may be up to 2·10⁹.
    GrundysGame,
    OctalGame::grundys_game()
);
