//! What is known of the nimber of an impartial position.

use crate::Game;
use crate::table::Packed;
use crate::value::store::Offset;

/// The impartial search tells apart the nimbers below this. It is a power of two, so nim sums stay below it.
pub(super) const LIMIT: u32 = 32;

/// The `n` of a value `*n`, if it is below [`LIMIT`].
#[inline]
pub(super) fn small_heap(value: Game) -> Option<u32> {
    match value.shape.small_up_star() {
        _ if value == Game::ZERO => Some(0),
        Some((0, heap)) if heap < LIMIT && value.offset == Offset::ZERO => Some(heap),
        _ => None,
    }
}

/// The nimbers that a position may still have.
///
/// ```text
/// bit 33                      bit 32             bit n
/// a thread is searching it    *32 or greater     *n
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Candidates(u64);

const BUSY: u64 = 2 << LIMIT;

impl Candidates {
    pub(super) const ALL: Candidates = Candidates(BUSY - 1);

    /// Just `heap`, or all from [`LIMIT`] on if it is `None`.
    #[inline]
    pub(super) fn only(heap: Option<u32>) -> Candidates {
        Candidates(1 << heap.unwrap_or(LIMIT))
    }

    #[inline]
    pub(super) fn contains(self, heap: u32) -> bool {
        self.0 >> heap & 1 == 1
    }

    /// The least candidate, if it is below [`LIMIT`].
    #[inline]
    pub(super) fn least(self) -> Option<u32> {
        Some(self.0.trailing_zeros()).filter(|&heap| heap < LIMIT)
    }

    /// The nimber, if it is known and below [`LIMIT`].
    #[inline]
    pub(super) fn exact(self) -> Option<u32> {
        self.least().filter(|&heap| self.0 & !BUSY == 1 << heap)
    }

    /// Whether the nimber is `heap`, if that is known.
    #[inline]
    pub(super) fn is(self, heap: u32) -> Option<bool> {
        if self.contains(heap) { self.exact().map(|_| true) } else { Some(false) }
    }

    #[inline]
    pub(super) fn without(self, heap: u32) -> Candidates {
        Candidates(self.0 & !(1 << heap))
    }

    /// What follows once it is known whether the nimber is `heap`.
    #[inline]
    pub(super) fn given(self, heap: u32, is_heap: bool) -> Candidates {
        if is_heap { Candidates::only(Some(heap)) } else { self.without(heap) }
    }

    #[inline]
    pub(super) fn at_most(self, heap: u32) -> Candidates {
        Candidates(self.0 & ((2 << heap) - 1))
    }

    /// What follows from both. It is not busy.
    #[inline]
    pub(super) fn and(self, other: Candidates) -> Candidates {
        Candidates(self.0 & other.0 & !BUSY)
    }

    #[inline]
    pub(super) fn busy(self) -> Candidates {
        Candidates(self.0 | BUSY)
    }

    /// This is only a hint: the thread may never finish.
    #[inline]
    pub(super) fn is_busy(self) -> bool {
        self.0 & BUSY != 0
    }
}

#[allow(unsafe_code)]
impl Packed for Candidates {
    #[inline]
    fn pack(self) -> u64 {
        self.0
    }

    #[inline]
    unsafe fn unpack(word: u64) -> Candidates {
        Candidates(word)
    }
}
