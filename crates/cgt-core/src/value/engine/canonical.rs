//! Canonical forms of short games.
//!
//! Every short game equals exactly one game with no dominated or reversible option at any depth.
//! Given canonical options, only the top level is left to simplify.

use super::reversible::{Bypassed, Unsimplified};
use super::scalar::{Exact, Scalar, simplest};
use super::{Engine, mex};
use crate::value::store::{NodeKey, Shape};
use crate::{Game, Result};

/// Scratch buffers, reused so that simplifying does not allocate. Simplifications never nest.
#[derive(Default)]
pub(super) struct Buffers {
    undominated: [Vec<Game>; 2],
    pub(super) canonical: [Vec<Game>; 2],
    pub(super) open: Vec<Game>,
    pub(super) closed: Vec<Game>,
}

/// The adorned Left stop that moving to `option` secures.
#[inline]
fn secured<S: Scalar>(option: Game) -> S {
    S::of(option.offset).minus(&S::stop(-option.shape)).plus(&S::EPSILON)
}

impl Engine {
    /// The value of `{left | right}`.
    pub(crate) fn make(&mut self, left: &[Game], right: &[Game]) -> Result<Game> {
        self.meter.advance(self.counts_values.into())?;
        let negated: Vec<Game> = right.iter().map(|&g| -g).collect();
        self.simplify([left, &negated])
    }

    /// The value of the game with these Left options and these negated Right options.
    pub(crate) fn simplify(&mut self, sides: [&[Game]; 2]) -> Result<Game> {
        self.meter.spend(1)?;
        let mut buffers = self.caches.buffers.take().unwrap_or_default();
        let value = match self.simplify_in::<i64>(sides, &mut buffers)? {
            Some(value) => value,
            None => self.simplify_in::<Exact>(sides, &mut buffers)?.expect("`Exact` fits all"),
        };
        self.caches.buffers = Some(buffers);
        Ok(value)
    }

    /// The value, or `None` if some number on the way does not fit `S`.
    #[inline]
    fn simplify_in<S: Scalar>(
        &mut self,
        sides: [&[Game]; 2],
        buffers: &mut Buffers,
    ) -> Result<Option<Game>> {
        let mut stops = [None, None];
        for (stop, side) in stops.iter_mut().zip(sides) {
            for &g in side {
                if !S::IS_UNBOUNDED && !g.is_inline() {
                    return Ok(None);
                }
                let secured = secured::<S>(g);
                *stop = Some(match stop.take() {
                    Some(best) => secured.max(best),
                    None => secured,
                });
            }
        }
        // The simplicity theorem: if any number fits between the options, the simplest is the value.
        let stops = match stops {
            [Some(left), Some(right)] if left.plus(&right) > S::ZERO => [left, right],
            stops => return Ok(Some(Game { offset: simplest(&stops), shape: Shape::ZERO })),
        };

        let ((left, favours_left), (right, favours_right)) =
            (stops[0].unadorned(), stops[1].unadorned());
        let (centre, left_stop) = (left.minus(&right).halved(), left.plus(&right).halved());
        let offset = centre.offset();
        if !S::fits(offset) {
            return Ok(None);
        }
        // The mex rule. Without it, many nimbers would have to be compared in pairs.
        if left_stop == S::ZERO
            && let Some(heap) = mex(sides[0], offset)
            && mex(sides[1], -offset) == Some(heap)
        {
            return Ok(Some(Game { offset, shape: Shape::up_star(0, heap)? }));
        }
        let shifts = [centre.negated(), centre];
        for side in 0..2 {
            let kept = &mut buffers.undominated[side];
            self.keep_undominated(sides[side], &stops[side], kept)?;
            for option in kept {
                option.offset = S::of(option.offset).plus(&shifts[side]).offset();
                if !S::fits(option.offset) {
                    return Ok(None);
                }
            }
        }

        let mut undominated = std::mem::take(&mut buffers.undominated);
        let [left, right] = &mut undominated;
        let key = NodeKey::new(left, right);
        if let Some(shape) = self.caches.simplified.get(&key) {
            buffers.undominated = undominated;
            return Ok(Some(Game { offset, shape }));
        }
        let shape = match key.find() {
            Some(shape) => shape,
            None => {
                let stops = [stops[0].plus(&shifts[0]), stops[1].plus(&shifts[1])];
                let game =
                    Unsimplified { sides: key.sides(), stops, id: self.caches.order.next_id() };
                match self.bypass_reversible(&game, buffers)? {
                    Bypassed::Overflow => return Ok(None),
                    Bypassed::Equals(shape) => shape,
                    Bypassed::Listed => {
                        self.meter.check_store()?;
                        let [left, right] = &mut buffers.canonical;
                        match Shape::recognise_leaf(left, right)? {
                            Some(leaf) => leaf,
                            None => NodeKey::new(left, right)
                                .store(left_stop.offset(), [favours_left, favours_right])?,
                        }
                    }
                }
            }
        };
        self.caches.simplified.insert(&key, shape);
        buffers.undominated = undominated;
        Ok(Some(Game { offset, shape }))
    }

    /// Puts in `kept` the maximal ones of `options`, the best of which secures `stop`.
    #[inline]
    pub(super) fn keep_undominated<S: Scalar>(
        &mut self,
        options: &[Game],
        stop: &S,
        kept: &mut Vec<Game>,
    ) -> Result<()> {
        // An option wholly below the stop is dominated by the best one, unless it is that one.
        kept.clear();
        if let [only] = *options {
            kept.push(only);
            return Ok(());
        }
        kept.extend_from_slice(options);
        let mut count = 0;
        for &g in options {
            kept[count] = g;
            let reaches = S::of(g.offset).plus(&S::stop(g.shape)) >= *stop;
            count += usize::from(reaches | (secured::<S>(g) == *stop));
        }
        kept.truncate(count);
        if count == 1 {
            return Ok(());
        }
        // A greater game has at least the same offset, so in this order few are dropped later.
        kept.sort_unstable_by_key(|g| (std::cmp::Reverse(S::of(g.offset)), g.shape));
        kept.dedup();
        let mut len = 0;
        'candidates: for next in 0..kept.len() {
            let g = kept[next];
            self.meter.spend(len as u64)?;
            for h in &kept[..len] {
                if self.loses(g.shape, -h.shape, &S::of(g.offset).minus(&S::of(h.offset)))? {
                    continue 'candidates;
                }
            }
            let mut at = len;
            while at > 0 && kept[at - 1].offset == g.offset {
                at -= 1;
                if self.loses(kept[at].shape, -g.shape, &S::ZERO)? {
                    len -= 1;
                    kept[at] = kept[len];
                }
            }
            kept[len] = g;
            len += 1;
        }
        kept.truncate(len);
        Ok(())
    }
}
