//! Moves below 64, which act within one word of a plane.
//!
//! Given the *candidates* of a word, those heaps that no earlier word keeps out of the plane, keep
//! each one, from the lowest up, unless a short move leads to one that was kept.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl};
use std::sync::Arc;

use super::lanes::Lanes;

/// Six look-ups cover a word, and the table of 16 KB stays in the first-level cache.
const INDEX_BITS: u32 = 11;

/// The cheapest way to apply the short moves of one set.
#[derive(Clone)]
pub(super) enum ShortMoves {
    None,
    /// By [`by_rounds`], in all lanes at once.
    Rounds {
        shortest: u32,
        others: Arc<[u32]>,
    },
    /// For each pattern of candidates, the heaps that those kept among them rule out.
    Table(Arc<[u64; 1 << INDEX_BITS]>),
}

impl ShortMoves {
    /// `moves` are increasing and below 64.
    pub(super) fn new(moves: &[u32], planes: usize) -> ShortMoves {
        let Some((&shortest, others)) = moves.split_first() else { return ShortMoves::None };
        let rounds = others.first().map_or(1, |&second| 64u32.div_ceil(second)) as usize;
        let steps = 3 * ((63 / shortest).ilog2() as usize + 1) + others.len();
        if rounds * steps * planes.div_ceil(8) <= 55 + 8 * planes {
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

    /// The candidates that are kept. Only the first `planes` lanes have any.
    #[inline(always)]
    pub(super) fn keep<const L: usize>(&self, mut candidates: Lanes<L>, planes: usize) -> Lanes<L> {
        match self {
            ShortMoves::None => candidates,
            ShortMoves::Rounds { shortest, others } => by_rounds(candidates, *shortest, others),
            ShortMoves::Table(table) => {
                for word in &mut candidates.0[..planes] {
                    for at in (0..64).step_by(INDEX_BITS as usize) {
                        *word &= !(table[(*word >> at) as usize % table.len()] << at);
                    }
                }
                candidates
            }
        }
    }
}

/// Keeps candidates in rounds. Each gets as many more bits right as the second move is long.
#[inline(always)]
pub(crate) fn by_rounds<W>(candidates: W, shortest: u32, others: &[u32]) -> W
where
    W: Copy
        + BitAnd<Output = W>
        + BitOr<Output = W>
        + BitXor<Output = W>
        + Not<Output = W>
        + Shl<u32, Output = W>,
{
    // With one move, kept[i] = open[i] ^ (open[i] & kept[i - shortest]): a parallel prefix.
    let alternate = |mut open: W| {
        let (mut kept, mut stride) = (open, shortest);
        while stride < 64 {
            kept = kept ^ (open & (kept << stride));
            open = open & (open << stride);
            stride *= 2;
        }
        kept
    };
    let mut kept = alternate(candidates);
    let Some((&second, rest)) = others.split_first() else { return kept };
    let mut right = second;
    while right < 64 {
        let mut ruled_out = kept << second;
        for &mv in rest {
            ruled_out = ruled_out | kept << mv;
        }
        kept = alternate(candidates & !ruled_out);
        right += second;
    }
    kept
}
