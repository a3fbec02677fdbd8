//! The mex of many sets in a row, with nothing cleared between them.

use cgt_core::{Meter, Result};

/// Marks the values of one position's options. A value is marked if its entry equals the stamp.
///
/// The length is a power of two above every mex returned, so any nim sum of those is an index.
#[derive(Clone)]
pub(crate) struct Marks {
    pub(crate) stamps: Vec<u32>,
    pub(crate) stamp: u32,
}

impl Default for Marks {
    fn default() -> Marks {
        Marks { stamps: vec![0], stamp: 0 }
    }
}

impl Marks {
    /// Unmarks all values.
    pub(crate) fn clear(&mut self) {
        if self.stamp == u32::MAX {
            self.stamps.fill(0);
            self.stamp = 0;
        }
        self.stamp += 1;
    }

    /// The least value that is not marked.
    pub(crate) fn mex(&mut self, meter: &mut Meter) -> Result<u32> {
        let width = self.stamps.len();
        let mex = self.stamps.iter().position(|&stamp| stamp != self.stamp).unwrap_or(width);
        if mex == width {
            super::set::check_value(mex)?;
            meter.extend(&mut self.stamps, std::iter::repeat_n(0, width))?;
        }
        Ok(mex as u32)
    }
}
