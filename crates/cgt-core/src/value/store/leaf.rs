//! Ups plus a nimber, held as two counts and never as a tree.
//!
//! The payload of a leaf is `ups << 32 | nimber`, with `ups >= 0` since the handle holds the sign, or
//! `POOLED | i` for the pair at index `i` of the pool.

use num_bigint::{BigInt, BigUint, Sign};
use num_traits::{One, ToPrimitive, Zero};

use super::pool::Pool;
use super::shape::{AtomicShape, Header};
use super::{NodeKey, Offset, Shape};
use crate::{Game, Result};

/// Leaves with both counts below this store their options, so that the engine treats them as any
/// other shape. A power of two, as a move in ups flips the last bit of the nimber.
const EAGER: usize = 32;
const POOLED: u64 = 1 << 63;

static COUNTS: Pool<(BigUint, BigUint)> = Pool::new();
/// The eager leaves by ups and nimber, or 0 where one is not yet made.
static EAGER_LEAVES: [[AtomicShape; EAGER]; EAGER] =
    [const { [const { AtomicShape::new() }; EAGER] }; EAGER];

/// `ups·↑ + *nimber`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UpStar {
    pub(crate) ups: BigInt,
    pub(crate) nimber: BigUint,
}

impl UpStar {
    pub(crate) fn shape(&self) -> Result<Shape> {
        let shape = match (self.ups.magnitude().to_i32(), self.nimber.to_u32()) {
            (Some(ups), Some(nimber)) => Shape::up_star(ups.into(), nimber)?,
            _ => {
                let counts = (self.ups.magnitude().clone(), self.nimber.clone());
                let index = COUNTS.index(&counts, self.ups.bits() + self.nimber.bits());
                lazy(POOLED | u64::from(index), self.ups.is_zero())?
            }
        };
        Ok(if self.ups.sign() == Sign::Minus { -shape } else { shape })
    }

    pub(crate) fn plus(&self, other: &UpStar) -> UpStar {
        UpStar { ups: &self.ups + &other.ups, nimber: &self.nimber ^ &other.nimber }
    }

    /// The one Left option of a lazy leaf that is not a nimber.
    pub(crate) fn left_option(&self) -> UpStar {
        match self.ups.sign() {
            Sign::Minus => UpStar { ups: &self.ups + 1, nimber: &self.nimber ^ BigUint::one() },
            _ => UpStar { ups: BigInt::ZERO, nimber: BigUint::ZERO },
        }
    }
}

impl Shape {
    /// `ups·↑ + *nimber`.
    #[inline]
    pub(crate) fn up_star(ups: i64, nimber: u32) -> Result<Shape> {
        let count = usize::try_from(ups.unsigned_abs()).unwrap_or(usize::MAX);
        let known = EAGER_LEAVES.get(count).and_then(|row| row.get(nimber as usize));
        let shape = match known.map(AtomicShape::load) {
            Some(shape) if shape != Shape::ZERO => shape,
            _ if (ups, nimber) == (0, 0) => Shape::ZERO,
            _ => new_leaf(ups.unsigned_abs(), nimber)?,
        };
        Ok(if ups < 0 { -shape } else { shape })
    }

    /// The ups and the nimber of a leaf, if both fit a word.
    #[inline]
    pub(crate) fn small_up_star(self) -> Option<(i64, u32)> {
        let payload = self.node().payload().filter(|payload| payload & POOLED == 0)?;
        let ups = (payload >> 32) as i64;
        Some((if self.is_negated() { -ups } else { ups }, payload as u32))
    }

    pub(crate) fn as_up_star(self) -> Option<UpStar> {
        if let Some((ups, nimber)) = self.small_up_star() {
            return Some(UpStar { ups: ups.into(), nimber: nimber.into() });
        }
        let (ups, nimber) = COUNTS.get(self.node().payload()? as u32).clone();
        let sign = if self.is_negated() { Sign::Minus } else { Sign::Plus };
        Some(UpStar { ups: BigInt::from_biguint(sign, ups), nimber })
    }

    /// The leaf whose canonical form has these Left options and negated Right options, if any.
    pub(crate) fn recognise_leaf(left: &[Game], right: &[Game]) -> Result<Option<Shape>> {
        if !left.iter().chain(right).all(|g| g.offset == Offset::ZERO && g.shape.is_leaf()) {
            return Ok(None);
        }
        // The options of one side are distinct, so n nimbers below *n are all of them.
        let count = left.len() as u32;
        let below =
            |g: &Game| g.shape.small_up_star().is_some_and(|(ups, n)| ups == 0 && n < count);
        if left.len() == right.len() && left.iter().chain(right).all(below) {
            return Shape::up_star(0, count).map(Some);
        }
        for (sign, mine, theirs) in [(1, left, right), (-1, right, left)] {
            let [reply] = theirs else { continue };
            if *reply == Game::ZERO
                && mine.len() == 2
                && mine.contains(reply)
                && mine.contains(&Game::STAR)
            {
                return Shape::up_star(sign, 1).map(Some);
            }
            // {0 | ^n*m} is ^(n+1)*(m xor 1), for n >= 0.
            if mine == [Game::ZERO]
                && let Some(UpStar { ups, nimber }) = (-reply.shape).as_up_star()
                && ups.sign() != Sign::Minus
            {
                return UpStar { ups: (ups + 1) * sign, nimber: nimber ^ BigUint::one() }
                    .shape()
                    .map(Some);
            }
        }
        Ok(None)
    }
}

#[cold]
fn new_leaf(ups: u64, nimber: u32) -> Result<Shape> {
    if ups > i32::MAX as u64 {
        return UpStar { ups: ups.into(), nimber: nimber.into() }.shape();
    }
    let payload = ups << 32 | u64::from(nimber);
    if ups >= EAGER as u64 || nimber >= EAGER as u32 {
        return lazy(payload, ups == 0);
    }
    let eager = |sides: [&[Game]; 2], favours_right: bool| {
        let key = NodeKey::leaf(sides, payload);
        let mut header = key.header(Offset::ZERO, [true, favours_right]);
        header.flags |= Header::LEAF;
        key.store_with(header, ups == 0)
    };
    let leaf = |ups: i64, nimber: u32| Shape::up_star(ups, nimber).map(Game::from_shape);
    let shape = match (ups, nimber) {
        (0, 1) => Shape::STAR,
        (1, 0) => Shape::UP,
        (1, 1) => eager([&[Game::ZERO, Game::STAR], &[Game::ZERO]], true)?,
        (0, _) => {
            let options: Vec<Game> = (0..nimber).map(|n| leaf(0, n)).collect::<Result<_>>()?;
            eager([&options, &options], true)?
        }
        _ => eager([&[Game::ZERO], &[leaf(1 - ups as i64, nimber ^ 1)?]], false)?,
    };
    EAGER_LEAVES[ups as usize][nimber as usize].store(shape);
    Ok(shape)
}

/// A lazy leaf is a nimber, which is confused with 0, or else it is positive.
fn lazy(payload: u64, is_nimber: bool) -> Result<Shape> {
    let key = NodeKey::leaf([&[], &[]], payload);
    let mut header = key.header(Offset::ZERO, [true, is_nimber]);
    header.flags |= Header::LEAF | Header::LAZY | Header::HAS_LAZY_FOLLOWER;
    (header.height, header.tree_size) = (EAGER as u16, u8::MAX);
    key.store_with(header, is_nimber)
}
