//! The numbered positions of one type. This is all that is compiled for each ruleset, so that
//! listing a graph boxes nothing.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::loopy::graph::{Graph, next_position};
use crate::ruleset::AnyPosition;
use crate::{Error, ErrorKind, Meter, Parts, Player, Result, Ruleset, Sum};

/// A graph while it is being listed. Positions are numbered as they are met.
pub(crate) struct Listing {
    pub(super) graph: Graph,
    pub(super) meter: Meter,
    pub(super) count: usize,
    /// The number of each position of the table's type, with its hash.
    index: HashTable<(u32, u32)>,
}

/// Spreads 32 bits over the 64 that the table reads.
#[inline]
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Listing {
    pub(super) fn new(meter: Meter) -> Listing {
        Listing { graph: Graph::new(), meter, count: 0, index: HashTable::new() }
    }

    pub(super) fn next_number(&mut self) -> Result<u32> {
        self.meter.advance(1)?;
        self.count += 1;
        next_position(self.count - 1)
    }

    fn insert(&mut self, hash: u32) -> Result<u32> {
        let rehash = |entry: &(u32, u32)| widen(entry.1);
        if self.index.len() == self.index.capacity() {
            self.meter.reserve(2 * self.index.allocation_size() as u64)?;
            let grown = self.index.try_reserve(1, rehash);
            grown.map_err(|_| {
                Error::new(ErrorKind::OutOfMemory, "the table of positions cannot grow")
            })?;
        }
        let number = self.next_number()?;
        self.index.insert_unique(widen(hash), (number, hash), rehash);
        Ok(number)
    }
}

/// Each position comes with the player who has Left's moves in it.
pub(crate) trait PositionTable: Send + Sync {
    /// The number of a normalized position, perhaps a new one. `None` if it has another type.
    fn number(
        &mut self,
        position: &AnyPosition,
        left: Player,
        listing: &mut Listing,
    ) -> Option<Result<u32>>;

    /// Adds an edge for each move that leaves one position of this type, and appends what each other
    /// move leaves to `others`.
    fn expand(
        &mut self,
        number: u32,
        player: Player,
        listing: &mut Listing,
        others: &mut dyn FnMut(Sum, Player, &mut Listing) -> Result<()>,
    ) -> Result<()>;
}

/// The positions by their numbers, with gaps for those that are listed elsewhere.
pub(crate) struct TypedTable<P>(Vec<Option<(P, Player)>>);

impl<P: Ruleset> TypedTable<P> {
    pub(crate) fn boxed() -> Box<dyn PositionTable> {
        Box::new(TypedTable::<P>(Vec::new()))
    }

    #[inline]
    fn find_or_insert(&mut self, key: (P, Player), listing: &mut Listing) -> Result<u32> {
        let hash = FixedState::default().hash_one(&key) as u32;
        let is_it =
            |entry: &(u32, u32)| entry.1 == hash && self.0[entry.0 as usize].as_ref() == Some(&key);
        if let Some(&(number, _)) = listing.index.find(widen(hash), is_it) {
            return Ok(number);
        }
        let number = listing.insert(hash)?;
        let added = listing.count - self.0.len();
        listing.meter.reserve_amortized(&mut self.0, added)?;
        self.0.resize_with(number as usize, || None);
        self.0.push(Some(key));
        Ok(number)
    }
}

impl<P: Ruleset> PositionTable for TypedTable<P> {
    fn number(
        &mut self,
        position: &AnyPosition,
        left: Player,
        listing: &mut Listing,
    ) -> Option<Result<u32>> {
        Some(self.find_or_insert((position.get::<P>()?.clone(), left), listing))
    }

    fn expand(
        &mut self,
        number: u32,
        player: Player,
        listing: &mut Listing,
        others: &mut dyn FnMut(Sum, Player, &mut Listing) -> Result<()>,
    ) -> Result<()> {
        let (position, left) = self.0[number as usize].clone().expect("it was numbered here");
        let (mover, mut after) = (player.seen_by(left), Parts::new());
        let lone = |parts: &mut Parts<P>| {
            if parts.positions.len() == 1 && parts.others.is_empty() {
                parts.positions.pop()
            } else {
                None
            }
        };
        for mv in position.moves(mover) {
            position.play(mover, &mv, &mut after);
            if let Some(option) = lone(&mut after) {
                option.split_tree(&mut after);
            }
            match lone(&mut after) {
                Some(mut option) => {
                    let left = left.under(option.normalize_tree());
                    let number = self.find_or_insert((option, left), listing)?;
                    listing.graph.push_edge(number, &mut listing.meter)?;
                }
                None => others(std::mem::take(&mut after).into_sum(), left, listing)?,
            }
        }
        Ok(())
    }
}
