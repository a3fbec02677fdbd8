//! Reversible options: a move whose answer is at least as good for the opponent as the game itself.

use smallvec::SmallVec;

use super::Engine;
use super::canonical::Lists;
use super::order::by_stops;
use super::scalar::Scalar;
use crate::value::store::Shape;
use crate::{Game, Result};

/// A centred game that is not a number, with canonical options that may still be reversible.
pub(super) struct Draft<'a, S> {
    /// Left's options, and the negatives of Right's.
    pub(super) sides: [&'a [Game]; 2],
    /// The adorned Left stops of the game and of its negative.
    pub(super) stops: [S; 2],
    pub(super) serial: u32,
}

/// What became of a draft when its reversible options were bypassed.
pub(super) enum Bypassed {
    /// Its canonical options are in the lists.
    Listed,
    /// It is this nimber, whose options are too many to list.
    Equals(Shape),
    /// A follower lies beyond the numbers that the scalar holds.
    Overflow,
}

impl Engine {
    /// Finds the canonical options of `draft`.
    ///
    /// Bypassing keeps the value, so each test can be made against the draft as it first was.
    pub(super) fn bypass_reversible<S: Scalar>(
        &mut self,
        draft: &Draft<S>,
        lists: &mut Lists,
    ) -> Result<Bypassed> {
        let Lists { canonical, open, closed, .. } = lists;
        for (side, canonical) in canonical.iter_mut().enumerate() {
            open.clear();
            open.extend_from_slice(draft.sides[side]);
            closed.clear();
            let mut seen = None;
            while let Some(option) = open.pop() {
                self.meter.spend(1)?;
                let Some(mut reply) = self.reversing_reply(draft, side, option)? else {
                    closed.push(option);
                    continue;
                };
                if !S::holds(reply.offset) {
                    return Ok(Bypassed::Overflow);
                }
                let seen = seen.get_or_insert_with(Seen::default);
                if reply.shape.is_lazy() && reply.shape.is_nimber() {
                    if self.draft_loses(draft, side, reply.shape, &S::of(-reply.offset))? {
                        return Ok(Bypassed::Equals(reply.shape));
                    }
                    // All nimbers above the least one that is below the draft reverse through it.
                    if let Some(least) = self.reversing_reply(draft, side, reply)? {
                        open.extend(seen.insert(least).then_some(least));
                        reply = least;
                    }
                }
                // A number that reverses a move lies below the stop, and so do its own options.
                for &next in self.all_options(reply.shape)?.iter() {
                    let next = Game { offset: next.offset + reply.offset, ..next };
                    if !S::holds(next.offset) {
                        return Ok(Bypassed::Overflow);
                    }
                    if seen.insert(next) {
                        open.push(next);
                    }
                }
            }
            match seen {
                Some(_) => self.keep_undominated(closed, &draft.stops[side], canonical)?,
                None => std::mem::swap(closed, canonical),
            }
        }
        Ok(Bypassed::Listed)
    }

    /// A Right option of `option` that is `<=` the draft, seen from `side`.
    #[inline]
    fn reversing_reply<S: Scalar>(
        &mut self,
        draft: &Draft<S>,
        side: usize,
        option: Game,
    ) -> Result<Option<Game>> {
        // A large nimber mostly reverses through a small one, and then the others need not be listed.
        if option.shape.is_lazy() && option.shape.is_nimber() {
            let small = Game { shape: Shape::up_star(0, 4)?, ..option };
            if let Some(reply) = self.reversing_reply(draft, side, small)? {
                return Ok(Some(reply));
            }
        }
        for &reply in self.options_against(-option.shape, || draft.shapes())?.iter() {
            let shift = S::of(option.offset).minus(&S::of(reply.offset));
            if self.draft_loses(draft, 1 - side, -reply.shape, &shift)? {
                return Ok(Some(Game { offset: shift.offset(), shape: -reply.shape }));
            }
        }
        Ok(None)
    }

    /// Whether Left, moving first, loses `shape + shift` plus the draft as seen from `side`.
    #[inline(always)]
    fn draft_loses<S: Scalar>(
        &mut self,
        draft: &Draft<S>,
        side: usize,
        shape: Shape,
        shift: &S,
    ) -> Result<bool> {
        let stops = [&draft.stops[side], &draft.stops[1 - side]];
        match by_stops(stops, [&S::stop(shape), &S::stop(-shape)], shift) {
            Some(result) => Ok(result),
            None => self.draft_loses_by_options(draft, side, shape, shift),
        }
    }

    fn draft_loses_by_options<S: Scalar>(
        &mut self,
        draft: &Draft<S>,
        side: usize,
        shape: Shape,
        shift: &S,
    ) -> Result<bool> {
        self.steps += 1;
        let compare = |engine: &mut Engine| {
            if engine.wins_among(draft.sides[side], shape, shift)? {
                return Ok(false);
            }
            for option in engine.options_against(shape, || draft.shapes())?.iter() {
                let shift = S::of(option.offset).plus(shift).negated();
                if engine.draft_loses(draft, 1 - side, -option.shape, &shift)? {
                    return Ok(false);
                }
            }
            Ok(true)
        };
        if shape.weight() < u8::MAX {
            return compare(self);
        }
        self.remembered([side as u32, shape.bits(), shift.offset().0 as u32, draft.serial], compare)
    }
}

impl<S> Draft<'_, S> {
    fn shapes(&self) -> Vec<Shape> {
        self.sides.into_iter().flatten().map(|g| g.shape).collect()
    }
}

/// The options met while bypassing. Without it, a shared follower would be expanded once for each path.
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
