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

/// Enough that 64 threads seldom contend for one.
const SHARD_COUNT: usize = 256;

/// Each entry keeps 32 bits of its hash, so that rehashing reads no node.
type Shard = HashTable<(u32, Shape)>;

static SHARDS: [CachePadded<Mutex<Shard>>; SHARD_COUNT] =
    [const { CachePadded::new(Mutex::new(Shard::new())) }; SHARD_COUNT];

/// The lookup key of a centred form: its sorted options. A form and its negative share one key.
pub(crate) struct NodeKey<'a> {
    sides: [&'a [Game]; 2],
    payload: Option<u64>,
    negated: bool,
    hash: u64,
}

impl<'a> NodeKey<'a> {
    /// Takes Left's options and the negatives of Right's.
    #[inline]
    pub(crate) fn new(left: &'a mut [Game], right: &'a mut [Game]) -> NodeKey<'a> {
        left.sort_unstable_by_key(|g| g.bits());
        right.sort_unstable_by_key(|g| g.bits());
        let negated = left.iter().map(|g| g.bits()).gt(right.iter().map(|g| g.bits()));
        let sides: [&[Game]; 2] = if negated { [right, left] } else { [left, right] };
        let mut hasher = FixedState::default().build_hasher();
        hasher.write_usize(sides[0].len());
        sides.iter().for_each(|side| side.iter().for_each(|g| hasher.write_u64(g.bits())));
        NodeKey { sides, payload: None, negated, hash: hasher.finish() }
    }

    pub(super) fn leaf(sides: [&'a [Game]; 2], payload: u64) -> NodeKey<'a> {
        let hash = FixedState::default().hash_one(payload);
        NodeKey { sides, payload: Some(payload), negated: false, hash }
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
    pub(crate) fn store(&self, left_stop: Offset, favours: [bool; 2]) -> Result<Shape> {
        self.store_with(self.header(left_stop, favours), self.sides[0] == self.sides[1])
    }

    pub(super) fn header(&self, left_stop: Offset, favours: [bool; 2]) -> Header {
        let favours = |side: usize| u8::from(favours[side ^ usize::from(self.negated)]) << side;
        let counts = self.sides.map(|side| side.len() as u32);
        let pooled = |offset: Offset| if offset.is_inline() { 0 } else { Header::POOLED };
        let flags = favours(0) | favours(1) | pooled(left_stop);
        let mut header = Header { left_stop, counts, height: 0, tree_size: 1, flags };
        for option in self.sides.into_iter().flatten() {
            let below = option.shape.header();
            header.height = header.height.max(below.height.saturating_add(1));
            header.tree_size = header.tree_size.saturating_add(below.tree_size);
            header.flags |= below.flags & (Header::POOLED | Header::HAS_LAZY_FOLLOWER);
            header.flags |= pooled(option.offset);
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
        let matches = |node: arena::NodeIndex| {
            node.payload() == self.payload && [node.side(0), node.side(1)] == self.sides
        };
        let entry = shard.find(spread(tag), |entry| entry.0 == tag && matches(entry.1.node()))?;
        Some(self.signed(entry.1))
    }

    /// Negates the shape if the key is that of the negative of the form.
    #[inline]
    pub(crate) fn signed(&self, stored: Shape) -> Shape {
        if self.negated { -stored } else { stored }
    }
}

/// Widens a stored hash, since `hashbrown` uses both the high and the low bits.
fn spread(tag: u32) -> u64 {
    u64::from(tag) << 32 | u64::from(tag)
}
