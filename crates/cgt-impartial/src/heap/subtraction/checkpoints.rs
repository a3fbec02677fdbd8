//! Saved windows, and the detection of their recurrence.
//!
//! A window can recur at any bit offset in a row. So each checkpoint inserts the hashes of all its
//! shifts into a hash set, behind a Bloom filter, and the live stream looks up one rolling hash for
//! each row. Every match is then compared in full.

use std::collections::VecDeque;

use cgt_core::Meter;
use hashbrown::HashSet;

use super::stream::{Halt, Kernel, Stream};
use crate::sequence::rolling_hash::{append, roll, weight};
use crate::simd::vectorized;

/// The Bloom filter has `2^FILTER_BITS` bits. With all checkpoints in it, one row in 100 passes.
const FILTER_BITS: u32 = 17;

struct Checkpoint<K: Kernel> {
    stream: Stream<K>,
    /// For each shift, the hash of the window that ends that many heaps before the stream does.
    hashes: Vec<u64>,
}

pub(super) struct Checkpoints<K: Kernel> {
    saved: VecDeque<Checkpoint<K>>,
    most_saved: usize,
    filter: Box<[u64; 1 << (FILTER_BITS - 6)]>,
    hashes: HashSet<u64>,
    /// The hash of the live stream's window.
    hash: u64,
    /// The digests of that window, as a ring buffer that starts at `oldest`.
    digests: Vec<u64>,
    oldest: usize,
    window: usize,
    /// The weight in the hash of the row that is about to leave the window.
    oldest_weight: u64,
}

impl<K: Kernel> Checkpoints<K> {
    pub(super) fn new(window: usize, most_saved: usize) -> Checkpoints<K> {
        Checkpoints {
            saved: VecDeque::new(),
            most_saved,
            filter: Box::new([0; 1 << (FILTER_BITS - 6)]),
            hashes: HashSet::new(),
            hash: 0,
            digests: Vec::new(),
            oldest: 0,
            window,
            oldest_weight: weight(window),
        }
    }

    /// The saved streams, oldest first.
    pub(super) fn into_streams(self) -> Vec<Stream<K>> {
        self.saved.into_iter().map(|checkpoint| checkpoint.stream).collect()
    }

    /// Saves the live stream's window. Returns the period if that is less than a row.
    pub(super) fn save(
        &mut self,
        live: &Stream<K>,
        meter: &mut Meter,
    ) -> Result<Option<Match>, Halt> {
        if self.saved.len() == self.most_saved {
            self.saved.pop_front();
            self.filter.fill(0);
            self.hashes.clear();
        }
        let mut hashes = vec![0; K::HEAPS];
        (self.digests, self.oldest) =
            (meter.collect(live.last(self.window).iter().map(K::digest))?, 0);
        for pair in live.history().windows(2) {
            meter.spend(1)?;
            let bits = u128::from(K::digest(&pair[1])) << 64 | u128::from(K::digest(&pair[0]));
            for (shift, hash) in hashes.iter_mut().enumerate() {
                *hash = append(*hash, (bits >> (64 - shift)) as u64);
            }
        }
        self.hash = hashes[0];
        self.saved.push_back(Checkpoint { stream: live.snapshot(meter)?, hashes });
        let entered = if self.hashes.is_empty() { 0 } else { self.saved.len() - 1 };
        for &hash in self.saved.range(entered..).flat_map(|checkpoint| &checkpoint.hashes) {
            let (word, bit) = slot(hash);
            self.filter[word] |= bit;
            self.hashes.insert(hash);
        }
        self.confirm(live.history(), live.end(), meter)
    }

    /// Looks for a saved window at each of the `count` rows that the live stream has just computed.
    pub(super) fn find_match(
        &mut self,
        live: &Stream<K>,
        count: usize,
        meter: &mut Meter,
    ) -> Result<Option<Match>, Halt> {
        let mut rows = live.last(count);
        while !rows.is_empty() {
            let (passed, is_hit) = vectorized(
                #[inline(always)]
                || self.roll_to_hit(rows),
            );
            rows = &rows[passed..];
            if is_hit && self.hashes.contains(&self.hash) {
                let history = &live.last(self.window + 1 + rows.len())[..=self.window];
                if let Some(found) = self.confirm(history, live.end() - rows.len() as u64, meter)? {
                    return Ok(Some(found));
                }
            }
        }
        Ok(None)
    }

    /// Rolls the hash until it passes the filter. Returns the rows consumed, and whether it passed.
    #[inline(always)]
    fn roll_to_hit(&mut self, rows: &[K::Row]) -> (usize, bool) {
        let (mut hash, weight, mut at) = (self.hash, self.oldest_weight, self.oldest);
        let (digests, filter) = (&mut self.digests[..], &*self.filter);
        let hit = rows.iter().position(
            #[inline(always)]
            |row| {
                let entering = K::digest(row);
                hash = roll(hash, entering, std::mem::replace(&mut digests[at], entering), weight);
                at = if at + 1 == digests.len() { 0 } else { at + 1 };
                let (word, bit) = slot(hash);
                filter[word] & bit != 0
            },
        );
        (self.hash, self.oldest) = (hash, at);
        hit.map_or((rows.len(), false), |at| (at + 1, true))
    }

    /// Compares the saved windows that have the live hash with `history`, which ends at row `end`.
    ///
    /// Every shift of a checkpoint is compared from the same first heap. So either all distances
    /// that are periods match or none does, and the first to match is the least period.
    fn confirm(
        &self,
        history: &[K::Row],
        end: u64,
        meter: &mut Meter,
    ) -> Result<Option<Match>, Halt> {
        for (checkpoint, saved) in self.saved.iter().enumerate() {
            for shift in (0..K::HEAPS).filter(|&shift| saved.hashes[shift] == self.hash) {
                let period = (end - saved.stream.end()) * K::HEAPS as u64 + shift as u64;
                if period == 0 {
                    continue;
                }
                let live =
                    history.windows(2).map(|pair| K::shifted_row(&pair[0], &pair[1], shift as u32));
                let alike = live.zip(saved.stream.history()).take_while(|(a, b)| a == *b).count();
                if alike == self.window {
                    return Ok(Some(Match { checkpoint, period }));
                }
                meter.spend(1 + alike as u64 / 64)?;
            }
        }
        Ok(None)
    }
}

/// The first recurrence of a saved window.
pub(super) struct Match {
    /// Its index among the saved streams.
    pub(super) checkpoint: usize,
    pub(super) period: u64,
}

#[inline(always)]
fn slot(hash: u64) -> (usize, u64) {
    let index = hash >> (64 - FILTER_BITS);
    (index as usize / 64, 1 << (index % 64))
}
