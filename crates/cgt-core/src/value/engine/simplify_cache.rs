//! A direct-mapped cache from short lists of undominated options to the shape they simplify to.
//!
//! Most positions of a ruleset repeat a list seen before. A hit saves the test for reversible
//! options and the lock on the store's index, and touches one cache line.

use crate::Game;
use crate::value::store::{NodeKey, Shape};

const MAX_OPTIONS: usize = 7;
const INITIAL_LEN: usize = 1 << 6;
const MAX_LEN: usize = 1 << 13;

/// One entry, which fills one cache line exactly.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Line {
    options: [Game; MAX_OPTIONS],
    /// Both 0 in an empty line: numbers are not cached, so every key has options.
    counts: [u8; 2],
    shape: Shape,
}

#[derive(Default)]
pub(super) struct SimplifyCache {
    lines: Vec<Line>,
    inserted: usize,
}

impl SimplifyCache {
    #[inline]
    fn index(&self, key: &NodeKey) -> usize {
        key.hash() as usize & self.lines.len().wrapping_sub(1)
    }

    #[inline]
    pub(super) fn get(&self, key: &NodeKey) -> Option<Shape> {
        let line = self.lines.get(self.index(key))?;
        let [left, right] = key.stored_sides();
        let is_hit = line.counts.map(usize::from) == [left.len(), right.len()]
            && left.iter().chain(right).zip(&line.options).all(|(g, h)| g == h);
        is_hit.then(|| key.signed(line.shape))
    }

    #[inline]
    pub(super) fn insert(&mut self, key: &NodeKey, shape: Shape) {
        let [left, right] = key.stored_sides();
        if left.len() + right.len() > MAX_OPTIONS {
            return;
        }
        let mut line = Line { shape: key.signed(shape), ..Line::default() };
        self.inserted += 1;
        if self.inserted > 2 * self.lines.len() && self.lines.len() < MAX_LEN {
            self.lines = vec![line; (4 * self.lines.len()).clamp(INITIAL_LEN, MAX_LEN)];
        }
        line.counts = [left.len() as u8, right.len() as u8];
        line.options.iter_mut().zip(left.iter().chain(right)).for_each(|(slot, &g)| *slot = g);
        let index = self.index(key);
        self.lines[index] = line;
    }
}
