//! Sums and comparisons with lazy leaves: nimbers and counts of ups too large to expand.

use std::borrow::Cow;
use std::collections::btree_set::{BTreeSet, IntoIter};

use hashbrown::{HashMap, HashSet};
use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};
use smallvec::{SmallVec, smallvec};

use super::Engine;
use crate::value::followers::MAX_CHAIN;
use crate::value::store::{Offset, Shape, UpStar};
use crate::{Error, Game, Meter, Player, Result, with_stack};

/// The nimbers that some follower of `shapes` can distinguish from the rest, and one of the rest.
///
/// All other nimbers compare with each follower `G` as that last one does. For a leaf `^n*m` only
/// `*m` and `*(m xor 1)` are exceptions. Any other `G` is no nimber, so it is either above none of them
/// or below none; and then `G <= *k` just when no `G^L >= *k`, which by induction does not depend on `k`.
pub(crate) fn distinguishable_nimbers(
    shapes: Vec<Shape>,
    meter: &mut Meter,
) -> Result<(BTreeSet<BigUint>, BigUint)> {
    let mut special = BTreeSet::from([BigUint::ZERO, BigUint::one()]);
    for nimber in leaf_nimbers(shapes, meter)? {
        special.extend([&nimber ^ BigUint::one(), nimber]);
    }
    let mut ordinary = BigUint::ZERO;
    while special.contains(&ordinary) {
        ordinary += 1u8;
    }
    Ok((special, ordinary))
}

/// The nimbers of the leaves at which the trees of `shapes` end.
pub(super) fn leaf_nimbers(mut shapes: Vec<Shape>, meter: &mut Meter) -> Result<Vec<BigUint>> {
    let (mut nimbers, mut seen) = (Vec::new(), HashSet::new());
    while let Some(shape) = shapes.pop() {
        meter.spend(1)?;
        if !seen.insert(shape.min(-shape)) {
            continue;
        }
        match shape.as_up_star() {
            Some(leaf) => nimbers.push(leaf.nimber),
            None => {
                shapes.extend(shape.options().iter().chain((-shape).options()).map(|g| g.shape))
            }
        }
    }
    Ok(nimbers)
}

/// The least `n` for which `offset + *n` is not among `options`, if they all have that form.
#[inline]
pub(crate) fn mex(options: &[Game], offset: Offset) -> Option<u32> {
    let mut seen: SmallVec<[u64; 4]> = smallvec![0; options.len() / 64 + 1];
    for option in options {
        if option.offset != offset || !option.shape.is_nimber() {
            return None;
        }
        let heap = option.shape.small_up_star().map_or(usize::MAX, |(_, heap)| heap as usize);
        if let Some(word) = seen.get_mut(heap / 64) {
            *word |= 1 << (heap % 64);
        }
    }
    let full = seen.iter().take_while(|&&word| word == u64::MAX).count();
    u32::try_from(64 * full + seen[full].trailing_ones() as usize).ok()
}

fn nimber(nimber: BigUint) -> Result<Game> {
    UpStar { ups: 0.into(), nimber }.shape().map(Game::from_shape)
}

impl Engine {
    #[inline]
    pub(super) fn add_leaves(&mut self, a: Shape, b: Shape) -> Result<Shape> {
        match (a.small_up_star(), b.small_up_star()) {
            (Some((ups, m)), Some((more, n))) => Shape::up_star(ups + more, m ^ n),
            _ => counts(a).plus(&counts(b)).shape(),
        }
    }

    /// Whether the sum of two leaves is `<= 0`: it is 0, or it has downs and is not `v*`.
    #[inline]
    pub(super) fn leaves_lose(&mut self, a: Shape, b: Shape) -> Result<bool> {
        let (Some((ups, m)), Some((more, n))) = (a.small_up_star(), b.small_up_star()) else {
            return Ok(!self.add_leaves(a, b)?.favours_left());
        };
        Ok(matches!((ups + more, m ^ n), (0, 0) | (-1, 0 | 2..) | (..-1, _)))
    }

    /// Left's options in a lazy leaf, with one nimber for all that `others` cannot distinguish.
    #[cold]
    pub(super) fn lazy_options_against(
        &mut self,
        leaf: Shape,
        others: Vec<Shape>,
    ) -> Result<Vec<Game>> {
        let leaf = counts(leaf);
        if !leaf.ups.is_zero() {
            return Ok(vec![Game::from_shape(leaf.left_option().shape()?)]);
        }
        self.representative_nimbers(others)?.take_while(|n| *n < leaf.nimber).map(nimber).collect()
    }

    /// One nimber from each class that `shapes` can distinguish, in increasing order.
    fn representative_nimbers(&mut self, shapes: Vec<Shape>) -> Result<IntoIter<BigUint>> {
        let (mut special, ordinary) = distinguishable_nimbers(shapes, &mut self.meter)?;
        special.insert(ordinary);
        Ok(special.into_iter())
    }

    /// All of Left's options in `shape`, if they fit in memory.
    pub(super) fn all_options(&mut self, shape: Shape) -> Result<Cow<'static, [Game]>> {
        if !shape.is_lazy() || shape != -shape {
            return self.options_against(shape, Vec::new);
        }
        let count = counts(shape).nimber.to_u64().unwrap_or(u64::MAX);
        // Each option takes a node, an entry in the index and one in the list.
        self.meter.reserve(count.saturating_mul(64))?;
        (0..count).map(|n| self.meter.spend(1).and_then(|()| nimber(n.into()))).collect()
    }

    /// A game with no lazy follower and a lazy leaf that add up to `shape`, if a simple guess finds them.
    #[cold]
    pub(super) fn factor_out_leaf(&mut self, shape: Shape) -> Result<Option<(Game, Shape)>> {
        let mut leaf = shape;
        while !leaf.is_leaf() {
            let mut below = [leaf, -leaf].map(|side| side.options().iter().map(|g| g.shape));
            let lazy = |shape: &Shape| shape.has_lazy_follower();
            match below[0].find(lazy).or(below[1].find(lazy).map(|shape| -shape)) {
                Some(next) => leaf = next,
                None => return Ok(None),
            }
        }
        let negative = counts(-leaf);
        let plain = self.map_leaves(shape, &|own| own.plus(&negative), &mut HashMap::new())?;
        let is_correct = !plain.shape.has_lazy_follower()
            && self.add(plain, Game::from_shape(leaf))? == Game::from_shape(shape);
        Ok(is_correct.then_some((plain, leaf)))
    }

    /// The game whose tree is that of `shape`, with each of its leaves replaced.
    pub(super) fn map_leaves(
        &mut self,
        shape: Shape,
        replace: &dyn Fn(UpStar) -> UpStar,
        known: &mut HashMap<Shape, Game>,
    ) -> Result<Game> {
        if let Some(leaf) = shape.as_up_star() {
            return replace(leaf).shape().map(Game::from_shape);
        }
        if let Some(&game) = known.get(&shape) {
            return Ok(game);
        }
        let mut sides = [Vec::new(), Vec::new()];
        for (side, player) in sides.iter_mut().zip(Player::BOTH) {
            for option in Game::from_shape(shape).raw_options(player) {
                let mapped = with_stack(|| self.map_leaves(option.shape, replace, known))?;
                side.push(Game { offset: mapped.offset + option.offset, ..mapped }.seen_by(player));
            }
        }
        let game = self.simplify([&sides[0], &sides[1]])?;
        known.insert(shape, game);
        Ok(game)
    }

    /// Pushes Left's moves in the lazy nimber `leaf`, in its sum with `other`.
    ///
    /// Each option can have as many options as the nimber. So those that the incentives of `other`
    /// show to be dominated or reversible are dropped or bypassed before they are computed.
    #[cold]
    pub(super) fn push_moves_in_nimber(&mut self, leaf: Shape, other: Shape) -> Result<()> {
        let game = Game::from_shape(other);
        let heap = leaf.small_up_star().map(|(_, heap)| heap).filter(|&heap| heap <= MAX_CHAIN);
        let Some(heap) = heap else {
            let [game, leaf] = [game, Game::from_shape(leaf)];
            return Err(Error::too_large(format_args!(
                "the canonical form of {game:.40} + {leaf:.40} needs an option for each smaller \
                 nimber, and the limit for that is *{MAX_CHAIN}"
            )));
        };
        // With lazy followers its incentives would be sums like the current one.
        let mut gains = [Vec::new(), Vec::new()];
        for player in Player::BOTH.into_iter().filter(|_| !other.has_lazy_follower()) {
            for option in game.raw_options(player) {
                gains[player as usize].push((option, self.add(option, -game)?.seen_by(player)));
            }
        }
        let mut pushed = HashSet::new();
        for smaller in 0..heap {
            self.meter.spend(64)?;
            let (option, incentive) = (nimber(smaller.into())?, nimber((smaller ^ heap).into())?);
            if self.first_gaining(&gains[0], incentive)?.is_some() {
                continue;
            }
            let options: Vec<Game> = match self.first_gaining(&gains[1], incentive)? {
                Some(reply) => self.add(reply, option)?.raw_options(Player::Left).collect(),
                None => vec![self.add(game, option)?],
            };
            self.meter.spend(options.len() as u64)?;
            self.options.extend(options.into_iter().filter(|&option| pushed.insert(option)));
        }
        Ok(())
    }

    /// The first of some options, each with its incentive, that gains at least `least`.
    fn first_gaining(&mut self, gains: &[(Game, Game)], least: Game) -> Result<Option<Game>> {
        for &(option, incentive) in gains {
            if self.le(least, incentive)? {
                return Ok(Some(option));
            }
        }
        Ok(None)
    }

    /// Whether Left's moves in the lazy `leaf` are all dominated in its sum with `other`.
    ///
    /// They are if for each of them some move in `other` has at least the same incentive.
    pub(super) fn dominates_moves_in(&mut self, other: Shape, leaf: Shape) -> Result<bool> {
        // Its incentives would be sums like the current one, so the recursion might not end.
        if other.has_lazy_follower() {
            return Ok(false);
        }
        let mut incentives = Vec::new();
        for &option in other.options() {
            incentives.push(self.add(option, Game::from_shape(-other))?);
        }
        let leaf_incentives = if leaf == -leaf {
            // The incentives of *m are nonzero nimbers with no more bits than m.
            let shapes = incentives.iter().map(|g| g.shape).collect();
            let bits = counts(leaf).nimber.bits();
            let nonzero = self.representative_nimbers(shapes)?.skip(1);
            nonzero.filter(|n| n.bits() <= bits).map(nimber).collect::<Result<_>>()?
        } else {
            vec![Game::from_shape(counts(leaf).left_option().plus(&counts(-leaf)).shape()?)]
        };
        'leaf_incentives: for leaf_incentive in leaf_incentives {
            for &incentive in &incentives {
                if self.le(leaf_incentive, incentive)? {
                    continue 'leaf_incentives;
                }
            }
            return Ok(false);
        }
        Ok(true)
    }
}

fn counts(leaf: Shape) -> UpStar {
    leaf.as_up_star().expect("only leaves are passed")
}
