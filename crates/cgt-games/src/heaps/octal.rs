//! One heap of an octal game, and the octal games that have names.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use cgt_core::text::Cursor;
use cgt_core::{BigUint, Error, Meter, Parts, Result, whole_number};
use cgt_impartial::{ImpartialRuleset, NameImpartialMoves, Nimber, OctalGame, OctalMove, Partizan};
use num_traits::Zero;

use super::sizes::{read_heap, shown_as_heaps};

/// The most moves to one value that are listed. A heap of 10⁴⁰ can have 10³⁹ winning moves.
const MAX_LISTED: usize = 1_000_000;

/// A heap of an [`OctalGame`]. It parses and prints as `0.137, 10`.
///
/// It may have any size: see [`OctalGame::value`]. To list over 1,000,000 winning moves is an
/// error, unless [`Budget::moves_per_value`](cgt_core::Budget::moves_per_value) asks for fewer.
///
/// ```
/// use cgt_games::prelude::*;
///
/// assert_eq!(OctalHeap::new("0.137".parse()?, 10).grundy_value()?.to_string(), "*3");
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
    ///
    /// # Panics
    /// If `size` is negative. An unsigned argument never panics.
    #[track_caller]
    pub fn new(game: OctalGame, size: impl TryInto<BigUint>) -> OctalHeap {
        OctalHeap { game, size: whole_number::expect(size, "a heap"), listed: None }
    }

    /// Lets the solver stop after `count` moves to each value, at least one, when it lists the
    /// winning moves of this heap. The position, as it is compared and printed, stays the same.
    #[must_use]
    #[deprecated(note = "a limit belongs to the query: use `Budget::moves_per_value`")]
    pub fn listing_at_most(self, count: usize) -> OctalHeap {
        OctalHeap { listed: Some(count.max(1)), ..self }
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
    crate::support::public_ruleset!(Partizan<Self>);

    fn moves(&self) -> impl Iterator<Item = OctalMove> {
        self.game.moves(&self.size)
    }

    fn play(&self, mv: &OctalMove, parts: &mut Parts<OctalHeap>) {
        let sizes = [mv.split_off.clone(), &self.size - mv.taken - &mv.split_off];
        for size in sizes.into_iter().filter(|size| !size.is_zero()) {
            parts.push(OctalHeap::new(self.game.clone(), size));
        }
    }

    /// The rules ask only whether each heap that is left is empty, and whether the two are equal. So
    /// the move is looked up on the smallest heap where the answers are the same.
    fn allows_move(&self, mv: &OctalMove, meter: &mut Meter) -> Result<bool> {
        let least = &mv.split_off * 2u8 + mv.taken;
        // The code has a digit for each number of tokens that a move may take.
        if self.size < least || mv.taken > self.game.to_string().len() {
            return Ok(false);
        }
        let mut small = mv.clone();
        small.split_off = BigUint::from(!mv.split_off.is_zero());
        let heap = &small.split_off * 2u8 + mv.taken + u8::from(self.size > least);
        cgt_core::is_listed(self.game.moves(&heap), &small, meter)
    }

    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Nimber>> {
        Ok(Some(self.game.value(&self.size, meter.budget())?.into()))
    }

    fn moves_to(&self, target: &Nimber, meter: &mut Meter) -> Result<Option<Vec<OctalMove>>> {
        let Ok(target) = target.size().try_into() else { return Ok(Some(Vec::new())) };
        let asked = self.listed.or(meter.moves_per_value());
        let most = asked.map_or(MAX_LISTED + 1, |count| count.min(MAX_LISTED));
        let moves = self.game.moves_to(&self.size, target, most, meter.budget())?;
        if moves.len() > MAX_LISTED {
            return Err(Error::too_large(format_args!(
                "the heap has over {MAX_LISTED} moves to one value; `Budget::moves_per_value` gives the first"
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
        read_heap(text, OctalGame::read).map(|(game, size)| OctalHeap::new(game, size))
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
            ///
            /// # Panics
            /// If `size` is negative. An unsigned argument never panics.
            #[track_caller]
            pub fn new(size: impl TryInto<BigUint>) -> $name {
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
            crate::support::public_ruleset!(Partizan<Self>);

            fn moves(&self) -> impl Iterator<Item = OctalMove> {
                self.0.moves()
            }

            fn play(&self, mv: &OctalMove, parts: &mut Parts<$name>) {
                parts.wrapped($name, |parts| self.0.play(mv, parts));
            }

            fn allows_move(&self, mv: &OctalMove, meter: &mut Meter) -> Result<bool> {
                self.0.allows_move(mv, meter)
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
                Cursor::read_all(text, Cursor::whole_number).map($name::new)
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
