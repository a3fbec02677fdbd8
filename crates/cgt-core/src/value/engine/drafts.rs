//! The memo of simplifications: which short lists of undominated options make which shape.
//!
//! Most positions of a ruleset repeat a list seen before. A hit saves the test for reversible
//! options and the lock on the store's index, and touches one cache line.

use crate::Game;
use crate::value::store::{Record, Shape};

const MOST_OPTIONS: usize = 7;
const FIRST_LEN: usize = 1 << 6;
const MAX_LEN: usize = 1 << 13;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Line {
    options: [Game; MOST_OPTIONS],
    /// Both 0 in an empty line: a draft is no number, so it has options.
    counts: [u8; 2],
    shape: Shape,
}

#[derive(Default)]
pub(super) struct DraftMemo {
    lines: Vec<Line>,
    inserted: usize,
}

impl DraftMemo {
    #[inline]
    fn place(&self, record: &Record) -> usize {
        record.hash() as usize & self.lines.len().wrapping_sub(1)
    }

    #[inline]
    pub(super) fn get(&self, record: &Record) -> Option<Shape> {
        let line = self.lines.get(self.place(record))?;
        let [left, right] = record.stored_sides();
        let is_hit = line.counts.map(usize::from) == [left.len(), right.len()]
            && left.iter().chain(right).zip(&line.options).all(|(g, h)| g == h);
        is_hit.then(|| record.signed(line.shape))
    }

    #[inline]
    pub(super) fn insert(&mut self, record: &Record, shape: Shape) {
        let [left, right] = record.stored_sides();
        if left.len() + right.len() > MOST_OPTIONS {
            return;
        }
        let mut line = Line {
            options: [Game::ZERO; MOST_OPTIONS],
            counts: [0; 2],
            shape: record.signed(shape),
        };
        self.inserted += 1;
        if self.inserted > 2 * self.lines.len() && self.lines.len() < MAX_LEN {
            self.lines = vec![line; (4 * self.lines.len()).clamp(FIRST_LEN, MAX_LEN)];
        }
        line.counts = [left.len() as u8, right.len() as u8];
        line.options.iter_mut().zip(left.iter().chain(right)).for_each(|(slot, &g)| *slot = g);
        let place = self.place(record);
        self.lines[place] = line;
    }
}
