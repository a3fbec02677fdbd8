//! The arena that holds the nodes of shapes: append-only, and read with no lock.
//!
//! Every comparison reads two nodes, so a read is one lookup in a small table of chunks, with no
//! bounds check. Invariant: a [`NodeIndex`] leaves this file only after its node is written, and
//! reaches another thread only through a lock or an acquiring load. Nodes are never changed or freed.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::ptr;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::shape::{Header, STATIC_NODES};
use crate::budget::memory;
use crate::{Error, ErrorKind, Game, Result};

/// Nodes start at multiples of this size, that of a header or two options.
const UNIT: usize = 16;
const CHUNK_BITS: u32 = 18;
const CHUNK_UNITS: u32 = 1 << CHUNK_BITS;
/// With chunks of 4 MiB, an index has 30 bits.
const CHUNK_COUNT: usize = 1 << 12;
/// A thread allocates this many units at once, so that the lock is seldom contended.
const BLOCK_UNITS: u32 = 1 << 10;

const _: () = assert!(size_of::<Header>() == UNIT && size_of::<Game>() == 8);

/// Chunk 0 holds the static nodes, to which constants such as `Game::STAR` point.
static CHUNKS: [AtomicPtr<u8>; CHUNK_COUNT] = {
    let mut chunks = [const { AtomicPtr::new(ptr::null_mut()) }; CHUNK_COUNT];
    chunks[0] = AtomicPtr::new(ptr::from_ref(&STATIC_NODES).cast::<u8>().cast_mut());
    chunks
};

/// The index of the first unit that no thread has allocated.
static NEXT: Mutex<u32> = Mutex::new(CHUNK_UNITS);

/// What ended threads left of their blocks. A call's threads end with it, and each would waste one.
static SPARE_BLOCKS: Mutex<Vec<(u32, u32)>> = Mutex::new(Vec::new());

thread_local! {
    /// The next index and the units left in this thread's block.
    static BLOCK: Cell<(u32, u32)> = const { Cell::new((0, 0)) };
    /// Apart from `BLOCK`, as a thread-local with a destructor is slower to reach.
    static RETURN_BLOCK: ReturnBlock = const { ReturnBlock };
}

/// Hands on the rest of a thread's block when the thread ends.
struct ReturnBlock;

impl Drop for ReturnBlock {
    fn drop(&mut self) {
        SPARE_BLOCKS.lock().unwrap_or_else(PoisonError::into_inner).push(BLOCK.take());
    }
}

/// The address of a node, in units.
#[derive(Clone, Copy)]
pub(super) struct NodeIndex(pub(super) u32);

impl NodeIndex {
    #[inline]
    fn pointer(self) -> *mut u8 {
        let chunk = CHUNKS[(self.0 >> CHUNK_BITS) as usize % CHUNK_COUNT].load(Relaxed);
        chunk.wrapping_add((self.0 % CHUNK_UNITS) as usize * UNIT)
    }

    #[inline]
    pub(super) fn header(self) -> &'static Header {
        // SAFETY: by the invariant, a header is here and is never freed.
        unsafe { &*self.pointer().cast() }
    }

    /// Left's options (side 0), or the negatives of Right's (side 1).
    #[inline]
    pub(super) fn side(self, side: usize) -> &'static [Game] {
        let counts = self.header().counts;
        let skipped = UNIT + (side & 1) * 8 * counts[0] as usize;
        // SAFETY: `write` put both lists after the header, with the lengths that it records.
        unsafe {
            let first = self.pointer().add(skipped).cast();
            std::slice::from_raw_parts(first, counts[side & 1] as usize)
        }
    }

    /// The word after the options. Only a leaf has one.
    #[inline]
    pub(super) fn payload(self) -> Option<u64> {
        let header = self.header();
        let skipped = UNIT + 8 * (header.counts[0] as usize + header.counts[1] as usize);
        // SAFETY: `write` put a payload after the options of every leaf.
        header.is_leaf().then(|| unsafe { self.pointer().add(skipped).cast::<u64>().read() })
    }
}

/// Stores a node. The payload is kept if the header is that of a leaf.
pub(super) fn write(header: Header, sides: [&[Game]; 2], payload: u64) -> Result<NodeIndex> {
    assert!(sides.map(<[Game]>::len) == header.counts.map(|count| count as usize));
    let words = sides[0].len() + sides[1].len() + usize::from(header.is_leaf());
    let node = allocate(u32::try_from(1 + words.div_ceil(2)).map_err(|_| full())?)?;
    // SAFETY: the units just allocated belong to this thread alone, are aligned, and hold all the words.
    unsafe {
        node.pointer().cast::<Header>().write(header);
        let mut at = node.pointer().add(UNIT).cast::<Game>();
        for side in sides {
            at.copy_from_nonoverlapping(side.as_ptr(), side.len());
            at = at.add(side.len());
        }
        if header.is_leaf() {
            at.cast::<u64>().write(payload);
        }
    }
    Ok(node)
}

fn allocate(units: u32) -> Result<NodeIndex> {
    if units > BLOCK_UNITS / 8 {
        return allocate_shared(units).map(NodeIndex);
    }
    let (next, left) = match BLOCK.get() {
        (next, left) if left >= units => (next, left),
        _ => next_block(units)?,
    };
    BLOCK.set((next + units, left - units));
    Ok(NodeIndex(next))
}

/// A block with at least `units` left.
#[cold]
fn next_block(units: u32) -> Result<(u32, u32)> {
    // The first use registers the destructor. This fails only while the thread ends.
    let _ = RETURN_BLOCK.try_with(|_| ());
    let spare = SPARE_BLOCKS.lock().unwrap_or_else(PoisonError::into_inner).pop();
    match spare.filter(|&(_, left)| left >= units) {
        Some(block) => Ok(block),
        None => Ok((allocate_shared(BLOCK_UNITS)?, BLOCK_UNITS)),
    }
}

/// Allocates units within one chunk. A node larger than a chunk gets an oversized one to itself.
fn allocate_shared(units: u32) -> Result<u32> {
    let mut next = NEXT.lock().unwrap_or_else(PoisonError::into_inner);
    let boundary = next.next_multiple_of(CHUNK_UNITS);
    if units > boundary - *next {
        let index = (boundary >> CHUNK_BITS) as usize;
        let slot = CHUNKS.get(index).ok_or_else(full)?;
        // The first chunk keeps small pages, so that a short run touches little memory.
        let chunk = memory::pages(units.max(CHUNK_UNITS) as usize * UNIT, index > 1)?;
        slot.store(Box::leak(Box::new(chunk)).as_mut_ptr(), Relaxed);
        *next = boundary;
    }
    let start = *next;
    *next += units.min(CHUNK_UNITS);
    memory::count_store_bytes(units as usize * UNIT);
    Ok(start)
}

fn full() -> Error {
    Error::new(ErrorKind::StoreFull, "the store is full: it holds at most 16 GiB of values")
}
