//! Reversible options: a move whose answer is at least as good for the opponent as the game itself.

use smallvec::SmallVec;

use super::Engine;
use super::canonical::Buffers;
use super::order::by_stops;
use super::scalar::Scalar;
use crate::value::store::Shape;
use crate::{Game, Result};

/// A centred game that is not a number, with canonical options that may still be reversible.
pub(super) struct Unsimplified<'a, S> {
    /// Left's options, and the negatives of Right's.
    pub(super) sides: [&'a [Game]; 2],
    /// The adorned Left stops of the game and of its negative.
    pub(super) stops: [S; 2],
    /// Identifies the game in the cache of comparisons.
    pub(super) id: u32,
}

/// The result of bypassing the reversible options of a game.
pub(super) enum Bypassed {
    /// Its canonical options are in the buffers.
    Listed,
    /// It is this nimber, whose options are too many to list.
    Equals(Shape),
    /// A follower has a number that does not fit the scalar type.
    Overflow,
}

impl Engine {
    /// Finds the canonical options of `game`.
    ///
    /// Bypassing keeps the value, so each test can be made against the original game.
    pub(super) fn bypass_reversible<S: Scalar>(
        &mut self,
        game: &Unsimplified<S>,
        buffers: &mut Buffers,
    ) -> Result<Bypassed> {
        let Buffers { canonical, open, closed, .. } = buffers;
        for (side, canonical) in canonical.iter_mut().enumerate() {
            open.clear();
            open.extend_from_slice(game.sides[side]);
            closed.clear();
            let mut seen = None;
            while let Some(option) = open.pop() {
                self.meter.spend(1)?;
                let Some(mut reply) = self.reversing_reply(game, side, option)? else {
                    closed.push(option);
                    continue;
                };
                if !S::fits(reply.offset) {
                    return Ok(Bypassed::Overflow);
                }
                let seen = seen.get_or_insert_with(Seen::default);
                if reply.shape.is_lazy() && reply.shape.is_nimber() {
                    if self.unsimplified_loses(game, side, reply.shape, &S::of(-reply.offset))? {
                        return Ok(Bypassed::Equals(reply.shape));
                    }
                    // All nimbers above the least one that is below the game reverse through it.
                    if let Some(least) = self.reversing_reply(game, side, reply)? {
                        open.extend(seen.insert(least).then_some(least));
                        reply = least;
                    }
                }
                // A number that reverses a move lies below the stop, and so do its own options.
                for &next in self.all_options(reply.shape)?.iter() {
                    let next = Game { offset: next.offset + reply.offset, ..next };
                    if !S::fits(next.offset) {
                        return Ok(Bypassed::Overflow);
                    }
                    if seen.insert(next) {
                        open.push(next);
                    }
                }
            }
            match seen {
                Some(_) => self.keep_undominated(closed, &game.stops[side], canonical)?,
                None => std::mem::swap(closed, canonical),
            }
        }
        Ok(Bypassed::Listed)
    }

    /// A Right option of `option` that is `<=` the game, seen from `side`.
    #[inline]
    fn reversing_reply<S: Scalar>(
        &mut self,
        game: &Unsimplified<S>,
        side: usize,
        option: Game,
    ) -> Result<Option<Game>> {
        // A large nimber mostly reverses through a small one, and then the others need not be listed.
        if option.shape.is_lazy() && option.shape.is_nimber() {
            let small = Game { shape: Shape::up_star(0, 4)?, ..option };
            if let Some(reply) = self.reversing_reply(game, side, small)? {
                return Ok(Some(reply));
            }
        }
        for &reply in self.options_against(-option.shape, || game.shapes())?.iter() {
            let shift = S::of(option.offset).minus(&S::of(reply.offset));
            if self.unsimplified_loses(game, 1 - side, -reply.shape, &shift)? {
                return Ok(Some(Game { offset: shift.offset(), shape: -reply.shape }));
            }
        }
        Ok(None)
    }

    /// Whether Left, moving first, loses `shape + shift` plus the game as seen from `side`.
    #[inline(always)]
    fn unsimplified_loses<S: Scalar>(
        &mut self,
        game: &Unsimplified<S>,
        side: usize,
        shape: Shape,
        shift: &S,
    ) -> Result<bool> {
        let stops = [&game.stops[side], &game.stops[1 - side]];
        match by_stops(stops, [&S::stop(shape), &S::stop(-shape)], shift) {
            Some(result) => Ok(result),
            None => self.unsimplified_loses_by_options(game, side, shape, shift),
        }
    }

    fn unsimplified_loses_by_options<S: Scalar>(
        &mut self,
        game: &Unsimplified<S>,
        side: usize,
        shape: Shape,
        shift: &S,
    ) -> Result<bool> {
        self.steps += 1;
        let compare = |engine: &mut Engine| {
            if engine.wins_among(game.sides[side], shape, shift)? {
                return Ok(false);
            }
            for option in engine.options_against(shape, || game.shapes())?.iter() {
                let shift = S::of(option.offset).plus(shift).negated();
                if engine.unsimplified_loses(game, 1 - side, -option.shape, &shift)? {
                    return Ok(false);
                }
            }
            Ok(true)
        };
        if shape.tree_size() < u8::MAX {
            return compare(self);
        }
        self.cached([side as u32, shape.bits(), shift.offset().0 as u32, game.id], compare)
    }
}

impl<S> Unsimplified<'_, S> {
    fn shapes(&self) -> Vec<Shape> {
        self.sides.into_iter().flatten().map(|g| g.shape).collect()
    }
}

/// The options visited while bypassing, so that a shared follower is expanded only once.
#[derive(Default)]
struct Seen {
    few: SmallVec<[Game; 16]>,
    more: hashbrown::HashSet<Game>,
}

impl Seen {
    fn insert(&mut self, g: Game) -> bool {
        if self.few.contains(&g) {
            return false;
        }
        if self.few.len() == self.few.inline_size() {
            return self.more.insert(g);
        }
        self.few.push(g);
        true
    }
}
