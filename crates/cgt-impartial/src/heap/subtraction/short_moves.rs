//! Moves below 64, which act within one word of a plane.
//!
//! The *candidates* of a word are the heaps that no earlier word excludes from the plane. From the
//! lowest up, a candidate is *kept* unless a short move leads from it to one that was kept.

use std::sync::Arc;

use crate::simd::{Quad, Vector};

/// Five look-ups cover a word. Of the table's 64 KB, the part in use stays in the L1 cache.
const INDEX_BITS: u32 = 13;

type Lookup = [u64; 1 << INDEX_BITS];

/// The cheapest way to apply the short moves of one set.
#[derive(Clone)]
pub(super) enum ShortMoves {
    None,
    /// By [`by_rounds`], in all lanes at once.
    Rounds {
        shortest: u32,
        others: Arc<[u32]>,
    },
    /// For each pattern of candidates, the heaps that its kept candidates exclude.
    Table(Arc<Lookup>),
}

impl ShortMoves {
    /// `moves` are increasing and below 64. A table is built only if `for_long_run`.
    pub(super) fn new(moves: &[u32], planes: usize, for_long_run: bool) -> ShortMoves {
        let Some((&shortest, others)) = moves.split_first() else { return ShortMoves::None };
        let rounds = others.first().map_or(1, |&second| 64u32.div_ceil(second)) as usize;
        let steps = 3 * ((63 / shortest).ilog2() as usize + 1) + others.len();
        if !for_long_run || rounds * steps * planes.div_ceil(4) <= 60 + 6 * planes {
            return ShortMoves::Rounds { shortest, others: others.into() };
        }
        let reach = moves.iter().fold(0u64, |reach, mv| reach | 1 << mv);
        let mut table = [0; 1 << INDEX_BITS];
        for pattern in 1..table.len() {
            let ruled_out = reach << pattern.trailing_zeros();
            table[pattern] = ruled_out | table[pattern & (pattern - 1) & !ruled_out as usize];
        }
        ShortMoves::Table(Arc::new(table))
    }

    /// Drops from `row` the candidates that are not kept.
    #[inline(always)]
    pub(super) fn keep<V: Vector>(&self, row: &mut [V]) {
        match self {
            ShortMoves::None => {}
            ShortMoves::Rounds { shortest, others } => {
                for lanes in row {
                    *lanes = by_rounds(*lanes, *shortest, others);
                }
            }
            ShortMoves::Table(table) => {
                // With no loop, a row stays in registers and its look-ups overlap.
                if let [a, b, c] = row {
                    (*a, *b, *c) = (by_table(*a, table), by_table(*b, table), by_table(*c, table));
                    return;
                }
                for lanes in row {
                    // The highest planes are mostly empty.
                    if lanes.zero_lanes() != 0b1111 {
                        *lanes = by_table(*lanes, table);
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn by_table<V: Vector>(candidates: V, table: &Lookup) -> V {
    let Quad(mut words) = candidates.store();
    for step in 0..64u32.div_ceil(INDEX_BITS) {
        let at = step * INDEX_BITS;
        for word in &mut words {
            *word &= !(table[(*word >> at) as usize % table.len()] << at);
        }
    }
    V::load(&Quad(words))
}

/// Finds the kept candidates by iteration. Each round settles as many bits as the second move.
#[inline(always)]
pub(crate) fn by_rounds<V: Vector>(candidates: V, shortest: u32, others: &[u32]) -> V {
    let mut kept = alternate(candidates, shortest);
    let Some(&second) = others.first() else { return kept };
    let mut right = second;
    while right < 64 {
        let mut open = candidates;
        for &mv in others {
            open = open.without(kept.raised(mv));
        }
        kept = alternate(open, shortest);
        right += second;
    }
    kept
}

/// With one move, `kept[i] = open[i] ^ (open[i] & kept[i - stride])`: a parallel prefix.
#[inline(always)]
fn alternate<V: Vector>(mut open: V, mut stride: u32) -> V {
    let mut kept = open;
    while stride < 64 {
        kept = kept.xor(open.and(kept.raised(stride)));
        open = open.and(open.raised(stride));
        stride *= 2;
    }
    kept
}
