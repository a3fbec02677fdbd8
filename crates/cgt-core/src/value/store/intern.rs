//! Hash-consing: the index that finds a stored form by its options.

use std::hash::{BuildHasher, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossbeam_utils::CachePadded;
use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::shape::Header;
use super::{Offset, Shape, arena};
use crate::budget::memory;
use crate::{Game, Result};

/// Enough that 64 threads seldom want the same one.
const SHARD_COUNT: usize = 256;

/// Each entry keeps its hash, so that growing reads no node.
type Shard = HashTable<(u32, Shape)>;

static SHARDS: [CachePadded<Mutex<Shard>>; SHARD_COUNT] =
    [const { CachePadded::new(Mutex::new(Shard::new())) }; SHARD_COUNT];

/// The options of a centred form, in the order and with the sign under which it would be stored.
pub(crate) struct Record<'a> {
    sides: [&'a [Game]; 2],
    payload: Option<u64>,
    negated: bool,
    hash: u64,
}

impl<'a> Record<'a> {
    /// Takes Left's options and the negatives of Right's.
    #[inline]
    pub(crate) fn new(left: &'a mut [Game], right: &'a mut [Game]) -> Record<'a> {
        left.sort_unstable_by_key(|g| g.bits());
        right.sort_unstable_by_key(|g| g.bits());
        let negated = left.iter().map(|g| g.bits()).gt(right.iter().map(|g| g.bits()));
        let sides: [&[Game]; 2] = if negated { [right, left] } else { [left, right] };
        let mut hasher = FixedState::default().build_hasher();
        hasher.write_usize(sides[0].len());
        sides.iter().for_each(|side| side.iter().for_each(|g| hasher.write_u64(g.bits())));
        Record { sides, payload: None, negated, hash: hasher.finish() }
    }

    pub(super) fn leaf(sides: [&'a [Game]; 2], payload: u64) -> Record<'a> {
        let hash = FixedState::default().hash_one(payload);
        Record { sides, payload: Some(payload), negated: false, hash }
    }

    /// Left's options and the negatives of Right's.
    #[inline]
    pub(crate) fn sides(&self) -> [&'a [Game]; 2] {
        [self.sides[usize::from(self.negated)], self.sides[usize::from(!self.negated)]]
    }

    /// The sides in the order that a form and its negative share.
    #[inline]
    pub(crate) fn stored_sides(&self) -> [&'a [Game]; 2] {
        self.sides
    }

    #[inline]
    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }

    /// The stored form with these options. If there is one, they are canonical.
    pub(crate) fn find(&self) -> Option<Shape> {
        self.find_in(&self.shard())
    }

    /// Stores the form, which must be canonical, with its Left stop and both adornments.
    pub(crate) fn store(&self, width: Offset, favours: [bool; 2]) -> Result<Shape> {
        let mut header = self.header(width, favours);
        if !width.is_inline() {
            header.flags |= Header::POOLED;
        }
        self.store_with(header, self.sides[0] == self.sides[1])
    }

    pub(super) fn header(&self, width: Offset, favours: [bool; 2]) -> Header {
        let favours = |side: usize| u8::from(favours[side ^ usize::from(self.negated)]) << side;
        let counts = self.sides.map(|side| side.len() as u32);
        let mut header =
            Header { width, counts, height: 0, weight: 1, flags: favours(0) | favours(1) };
        for option in self.sides.into_iter().flatten() {
            let below = option.shape.header();
            header.height = header.height.max(below.height.saturating_add(1));
            header.weight = header.weight.saturating_add(below.weight);
            header.flags |= below.flags & (Header::POOLED | Header::OVER_LAZY);
            header.flags |= if option.offset.is_inline() { 0 } else { Header::POOLED };
        }
        header
    }

    pub(super) fn store_with(&self, header: Header, symmetric: bool) -> Result<Shape> {
        let mut shard = self.shard();
        if let Some(shape) = self.find_in(&shard) {
            return Ok(shape);
        }
        let shape =
            Shape::at(arena::write(header, self.sides, self.payload.unwrap_or(0))?, symmetric);
        let (tag, before) = (self.hash as u32, shard.allocation_size());
        shard.insert_unique(spread(tag), (tag, shape), |&(tag, _)| spread(tag));
        if shard.allocation_size() > before {
            memory::count_store_bytes(shard.allocation_size() - before);
        }
        Ok(self.signed(shape))
    }

    fn shard(&self) -> MutexGuard<'static, Shard> {
        SHARDS[(self.hash >> 48) as usize % SHARD_COUNT]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    fn find_in(&self, shard: &Shard) -> Option<Shape> {
        let tag = self.hash as u32;
        let matches = |place: arena::Place| {
            place.payload() == self.payload && [place.side(0), place.side(1)] == self.sides
        };
        let entry = shard.find(spread(tag), |entry| entry.0 == tag && matches(entry.1.place()))?;
        Some(self.signed(entry.1))
    }

    /// Turns the shape of the stored sides into that of the form, or back.
    #[inline]
    pub(crate) fn signed(&self, stored: Shape) -> Shape {
        if self.negated { -stored } else { stored }
    }
}

/// `hashbrown` reads both ends of a hash.
fn spread(tag: u32) -> u64 {
    u64::from(tag) << 32 | u64::from(tag)
}
