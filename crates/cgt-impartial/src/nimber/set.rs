//! Sets of small nimbers, as bitsets.

use cgt_core::{Error, Meter, Result};

/// A set of nimbers below 2³². Bit `b` of word `w` stands for `64w + b`.
#[derive(Clone, Default)]
pub(crate) struct NimberSet {
    words: Vec<u64>,
    /// The first words, this many, are known to be full.
    full: usize,
}

impl NimberSet {
    /// The set of the values `v` with `is_member[v]`.
    pub(crate) fn from_flags<T>(flags: &[T], is_member: impl Fn(&T) -> bool) -> NimberSet {
        let pack =
            |flags: &[T]| flags.iter().rfold(0, |word, f| word << 1 | u64::from(is_member(f)));
        let used = flags.iter().rposition(&is_member).map_or(0, |last| last + 1);
        NimberSet { words: flags[..used].chunks(64).map(pack).collect(), full: 0 }
    }

    pub(crate) fn contains(&self, value: u32) -> bool {
        self.word(value as usize / 64) >> (value % 64) & 1 != 0
    }

    #[inline]
    pub(crate) fn word(&self, index: usize) -> u64 {
        self.words.get(index).copied().unwrap_or(0)
    }

    /// Word `index` of the set in which `shift` is nim-added to every member.
    #[inline]
    pub(crate) fn shifted_word(&self, index: usize, shift: u32) -> u64 {
        shift_bits(self.word(index ^ (shift as usize / 64)), shift)
    }

    pub(crate) fn insert(&mut self, value: u32, meter: &mut Meter) -> Result<()> {
        self.insert_word(value as usize / 64, 1 << (value % 64), meter)
    }

    #[inline]
    pub(crate) fn insert_word(&mut self, index: usize, word: u64, meter: &mut Meter) -> Result<()> {
        if index >= self.words.len() {
            let more = (index + 1).next_power_of_two() - self.words.len();
            meter.extend(&mut self.words, std::iter::repeat_n(0, more))?;
        }
        self.words[index] |= word;
        Ok(())
    }

    /// Inserts the nim sum of `shift` and each member of `other`.
    pub(crate) fn insert_shifted(
        &mut self,
        other: &NimberSet,
        shift: u32,
        meter: &mut Meter,
    ) -> Result<()> {
        meter.spend(1 + other.words.len() as u64 / 64)?;
        for (index, &word) in other.words.iter().enumerate().filter(|entry| *entry.1 != 0) {
            self.insert_word(index ^ (shift as usize / 64), shift_bits(word, shift), meter)?;
        }
        Ok(())
    }

    /// The least value that is neither in the set nor in the words that `more` gives by index.
    pub(crate) fn mex_with(&mut self, mut more: impl FnMut(usize) -> Result<u64>) -> Result<u32> {
        while self.word(self.full) == u64::MAX {
            self.full += 1;
        }
        let mut index = self.full;
        loop {
            let word = self.word(index) | more(index)?;
            if word != u64::MAX {
                return check_value(64 * index + word.trailing_ones() as usize);
            }
            index += 1;
        }
    }

    pub(crate) fn mex(&mut self) -> Result<u32> {
        self.mex_with(|_| Ok(0))
    }
}

/// Word `index` of the set that has only `value`.
#[inline]
pub(crate) fn single_word(index: usize, value: u32) -> u64 {
    u64::from(value as usize / 64 == index) << (value % 64)
}

/// Moves bit `b` to `b xor shift`, for the low six bits of `shift`.
#[inline]
fn shift_bits(mut word: u64, shift: u32) -> u64 {
    for level in 0..6 {
        let distance = 1 << level;
        // The lower half of every block of `2 * distance` bits.
        let low = u64::MAX / ((1 << distance) + 1);
        let swapped = (word & low) << distance | (word >> distance) & low;
        word = if shift & distance != 0 { swapped } else { word };
    }
    word
}

/// Rejects a Grundy value that a table of `u32` cannot hold.
pub(super) fn check_value(value: usize) -> Result<u32> {
    value.try_into().map_err(|_| Error::too_large("a Grundy value of this game passes 2^32"))
}
