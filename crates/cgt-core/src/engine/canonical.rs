//! Canonical forms of short games.
//!
//! Every short game equals exactly one game with no dominated or reversible option at any depth.
//! Given canonical options, only the top level is left to simplify.

use smallvec::SmallVec;

use super::Engine;
use super::order::by_stops;
use super::scalar::{Exact, Scalar, simplest};
use crate::store::{Record, Shape};
use crate::{Game, Result};

type List = SmallVec<[Game; 16]>;

/// A game that is not a number, with canonical options that may still be reversible.
struct Draft<S> {
    /// Left's options, and the negatives of Right's.
    sides: [List; 2],
    /// The adorned Left stops of the game and of its negative.
    stops: [S; 2],
    serial: u32,
}

/// What became of a draft when its reversible options were bypassed.
#[allow(clippy::large_enum_variant)] // It lives only between one call and its caller.
enum Bypassed {
    Nothing,
    To([List; 2]),
    /// It is this game, whose options are too many to list.
    Equals(Game),
    /// A follower lies beyond the numbers that the scalar holds.
    Overflow,
}

/// The adorned Left stop that moving to `option` secures.
#[inline]
fn secured<S: Scalar>(option: Game) -> S {
    S::of(option.offset).minus(&S::stop(-option.shape)).plus(&S::TICK)
}

impl Engine {
    /// The value of `{left | right}`.
    pub(crate) fn make(&mut self, left: &[Game], right: &[Game]) -> Result<Game> {
        self.meter.advance(self.counts_values.into())?;
        let negated: List = right.iter().map(|&g| -g).collect();
        self.simplify([left, &negated])
    }

    /// The value of the game with these Left options and these negated Right options.
    pub(crate) fn simplify(&mut self, sides: [&[Game]; 2]) -> Result<Game> {
        self.meter.spend(1)?;
        if sides.iter().all(|side| side.iter().all(|g| g.is_inline())) {
            self.simplify_in::<i64>(sides)
        } else {
            self.simplify_in::<Exact>(sides)
        }
    }

    fn simplify_in<S: Scalar>(&mut self, sides: [&[Game]; 2]) -> Result<Game> {
        // The simplicity theorem: if any number fits between the options, the simplest is the value.
        let stops = match sides.map(|side| side.iter().map(|&g| secured::<S>(g)).max()) {
            [Some(left), Some(right)] if left.plus(&right) > S::ZERO => [left, right],
            stops => return Ok(Game { offset: simplest(&stops), shape: Shape::ZERO }),
        };
        let mut draft = Draft { sides: [List::new(), List::new()], stops, serial: 0 };
        for side in 0..2 {
            self.keep_undominated(sides[side], &draft.stops[side], &mut draft.sides[side])?;
        }

        let [(left, favours_left), (right, favours_right)] =
            draft.stops.each_ref().map(S::unadorned);
        let (centre, width) = (left.minus(&right).halved(), left.plus(&right).halved());
        let centred = |sides: &[List; 2]| -> [List; 2] {
            [(&sides[0], centre.negated()), (&sides[1], centre.clone())].map(|(side, shift)| {
                let moved = |g: &Game| Game { offset: S::of(g.offset).plus(&shift).offset(), ..*g };
                side.iter().map(moved).collect()
            })
        };
        let value = |shape: Shape| Ok(Game { offset: centre.offset(), shape });

        let [mut left, mut right] = centred(&draft.sides);
        if let Some(shape) = Record::new(&mut left, &mut right).find() {
            return value(shape);
        }
        match self.bypass_reversible(&mut draft)? {
            Bypassed::Nothing => {}
            Bypassed::To(sides) => [left, right] = centred(&sides),
            Bypassed::Equals(game) => return Ok(game),
            Bypassed::Overflow => return self.simplify_in::<Exact>(sides),
        }
        match Shape::recognise_leaf(&left, &right)? {
            Some(leaf) => value(leaf),
            None => value(
                Record::new(&mut left, &mut right)
                    .store(width.offset(), [favours_left, favours_right])?,
            ),
        }
    }

    /// Puts in `kept` the maximal ones of `options`, the best of which secures `stop`.
    #[inline]
    fn keep_undominated<S: Scalar>(
        &mut self,
        options: &[Game],
        stop: &S,
        kept: &mut List,
    ) -> Result<()> {
        // An option wholly below the stop is dominated by the best one, unless it is that one.
        let in_reach = |g: &Game| {
            S::of(g.offset).plus(&S::stop(g.shape)) >= *stop || secured::<S>(*g) == *stop
        };
        let mut candidates: List = options.iter().copied().filter(in_reach).collect();
        // A greater game has at least the same offset, so in this order few are kept in vain.
        candidates.sort_unstable_by(|g, h| S::of(h.offset).cmp(&S::of(g.offset)));
        'candidates: for &g in &candidates {
            self.meter.spend(kept.len() as u64)?;
            for h in kept.iter() {
                if self.loses(g.shape, -h.shape, &S::of(g.offset).minus(&S::of(h.offset)))? {
                    continue 'candidates;
                }
            }
            let mut at = kept.len();
            while at > 0 && kept[at - 1].offset == g.offset {
                at -= 1;
                if self.loses(kept[at].shape, -g.shape, &S::ZERO)? {
                    kept.remove(at);
                }
            }
            kept.push(g);
        }
        Ok(())
    }

    /// The canonical options of `draft`.
    ///
    /// Bypassing keeps the value, so each test can be made against the draft as it first was.
    fn bypass_reversible<S: Scalar>(&mut self, draft: &mut Draft<S>) -> Result<Bypassed> {
        draft.serial = self.memos.order.new_draft();
        let mut canonical = None;
        for side in 0..2 {
            let mut open = draft.sides[side].clone();
            let mut closed = List::new();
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
                if reply.shape.is_lazy() && reply.shape == -reply.shape {
                    if self.draft_loses(draft, side, reply.shape, &S::of(-reply.offset))? {
                        return Ok(Bypassed::Equals(if side == 0 { reply } else { -reply }));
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
            if seen.is_some() {
                let kept = &mut canonical.get_or_insert_with(|| draft.sides.clone())[side];
                kept.clear();
                self.keep_undominated(&closed, &draft.stops[side], kept)?;
            }
        }
        Ok(canonical.map_or(Bypassed::Nothing, Bypassed::To))
    }

    /// A Right option of `option` that is `<=` the draft, seen from `side`.
    #[inline]
    fn reversing_reply<S: Scalar>(
        &mut self,
        draft: &Draft<S>,
        side: usize,
        option: Game,
    ) -> Result<Option<Game>> {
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
            if engine.wins_among(&draft.sides[side], shape, shift)? {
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

impl<S> Draft<S> {
    fn shapes(&self) -> Vec<Shape> {
        self.sides.iter().flatten().map(|g| g.shape).collect()
    }
}

/// The options met while bypassing. Without it, a shared follower would be expanded once for each path.
#[derive(Default)]
struct Seen {
    few: List,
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
