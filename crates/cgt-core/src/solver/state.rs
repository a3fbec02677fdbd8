//! A node of the search: does Left win these parts plus this value, moving first?

use std::fmt;
use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use crate::ruleset::AnyPosition;
use crate::table::hash;
use crate::{Game, Player, Ruleset};

/// A normalized position or its negative.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Part<P> {
    /// The hash of the position, with its lowest bit set for the negative.
    tag: u64,
    pub(super) position: P,
}

impl<P: Ruleset> Part<P> {
    /// `position`, in which Left has the moves of `left`.
    #[inline]
    pub(super) fn new(position: P, left: Player) -> Part<P> {
        let negated = left == Player::Right && !position.is_impartial();
        Part { tag: hash(&position) & !1 | u64::from(negated), position }
    }

    #[inline]
    pub(super) fn unsigned_hash(&self) -> u64 {
        // The low six bits choose a HyperLogLog register, and must not depend on the sign.
        self.tag & !63 | self.tag >> 1 & 63
    }

    /// The player in the position whose moves Left has.
    #[inline]
    pub(super) fn left(&self) -> Player {
        if self.tag & 1 == 0 { Player::Left } else { Player::Right }
    }

    #[inline]
    pub(super) fn negated(&self) -> Part<P> {
        Part {
            tag: self.tag ^ u64::from(!self.position.is_impartial()),
            position: self.position.clone(),
        }
    }

    #[inline]
    fn cancels(&self, other: &Part<P>) -> bool {
        self.tag ^ other.tag == u64::from(!self.position.is_impartial())
            && self.position == other.position
    }
}

impl<P> Hash for Part<P> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.tag);
    }
}

/// A sum, with Left to move. Right's turn is Left's in the negative, so one entry serves both.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct State<P> {
    pub(super) value: Game,
    /// In the order of their tags.
    pub(super) parts: SmallVec<[Part<P>; 2]>,
}

impl<P: Ruleset> State<P> {
    #[inline]
    pub(super) fn new(value: Game) -> State<P> {
        State { value, parts: SmallVec::new() }
    }

    /// Adds a part, or cancels it against its negative.
    #[inline]
    pub(super) fn add(&mut self, part: Part<P>) {
        match self.parts.iter().position(|other| part.cancels(other)) {
            Some(at) => drop(self.parts.remove(at)),
            None => {
                self.parts.insert(self.parts.partition_point(|other| other.tag < part.tag), part)
            }
        }
    }

    /// The negative of the sum, without the part at `skipped`.
    #[inline(always)]
    pub(super) fn negated_without(&self, skipped: usize) -> State<P> {
        // Negating keeps the order, as no position is there with both signs.
        let mut state = State::new(-self.value);
        for (at, part) in self.parts.iter().enumerate() {
            if at != skipped {
                state.parts.push(part.negated());
            }
        }
        state
    }
}

impl State<AnyPosition> {
    pub(super) fn is_of_one_type(&self) -> bool {
        self.parts.windows(2).all(|pair| pair[0].position.kind() == pair[1].position.kind())
    }
}

impl<P: fmt::Debug> fmt::Debug for State<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, part) in self.parts.iter().enumerate() {
            write!(f, "{}{:?}", if at == 0 { "" } else { " + " }, part.position)?;
        }
        Ok(())
    }
}
