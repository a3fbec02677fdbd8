//! The buffer that a heap game's function writes its options into.

use cgt_core::{Error, Meter, Result};

use crate::nimber::Marks;

/// Receives the options of one heap from the function of a [`HeapGame`](super::HeapGame).
pub struct HeapOptions<'a> {
    /// The values of the smaller heaps, so one bounds check also finds a heap that is too large.
    values: &'a [u32],
    stamps: &'a mut [u32],
    stamp: u32,
    /// Behind a reference, so that the other fields can stay in registers.
    listing: &'a mut Listing,
}

impl<'a> HeapOptions<'a> {
    /// Marks the value of each option. Only a faulty one reaches `listing`.
    pub(super) fn marking(
        values: &'a [u32],
        marks: &'a mut Marks,
        listing: &'a mut Listing,
    ) -> HeapOptions<'a> {
        HeapOptions { values, stamps: &mut marks.stamps, stamp: marks.stamp, listing }
    }

    /// With no values and no marks, every option reaches `listing`.
    pub(super) fn listing(listing: &'a mut Listing) -> HeapOptions<'a> {
        HeapOptions { values: &[], stamps: &mut [], stamp: 0, listing }
    }

    /// Adds the option that leaves these heaps, such as `[]`, `[5]` or `[2, 3]`.
    ///
    /// Each must be smaller than the heap that is moved in. A heap of 0 is the same as none.
    #[inline(always)]
    pub fn push(&mut self, heaps: impl AsRef<[usize]>) {
        let value = heaps.as_ref().iter().try_fold(0, |sum, &n| Some(sum ^ self.values.get(n)?));
        match value.and_then(|value| self.stamps.get_mut(value as usize)) {
            Some(stamp) => *stamp = self.stamp,
            None => self.listing.push(heaps),
        }
    }
}

impl std::fmt::Debug for HeapOptions<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("HeapOptions").field("heap", &self.listing.heap).finish_non_exhaustive()
    }
}

/// The options of one heap as lists, up to the first error.
pub(super) struct Listing {
    pub(super) heap: usize,
    pub(super) options: Vec<Vec<usize>>,
    pub(super) error: Option<Error>,
    pub(super) meter: Meter,
}

impl Listing {
    pub(super) fn new(heap: usize, meter: Meter) -> Listing {
        Listing { heap, options: Vec::new(), error: None, meter }
    }

    #[cold]
    #[inline(never)]
    fn push(&mut self, heaps: impl AsRef<[usize]>) {
        if self.error.is_none() {
            self.error = self.try_push(heaps.as_ref()).err();
        }
    }

    fn try_push(&mut self, heaps: &[usize]) -> Result<()> {
        if let Some(large) = heaps.iter().find(|&&left| left >= self.heap) {
            return Err(Error::invalid(format_args!(
                "the option {heaps:?} has {large}, which is not smaller than {}",
                self.heap
            )));
        }
        self.meter.spend(1)?;
        let mut option: Vec<usize> = heaps.iter().copied().filter(|&left| left > 0).collect();
        option.sort_unstable();
        self.options.push(option);
        Ok(())
    }
}
