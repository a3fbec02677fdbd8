//! The values of up to four sets that share `x` and `y`, one in each SIMD lane.
//!
//! Only planes 0 and 2 are computed: by Ferguson's pairing plane 1 is plane 0 shifted up by `x`, and
//! plane 3 is what remains.

use crate::heap::by_rounds;
use crate::simd::{Quad, Shift, Vector};

/// 64 heaps in plane 0 and in plane 2.
pub(super) type Word = [Quad; 2];

/// Computes the words from `from` on. `short` are the moves below 64, which all lanes must share.
#[inline(always)]
pub(super) fn extend<V: Vector>(
    words: &mut [Word],
    from: usize,
    moves: &[Shift; 3],
    short: &[u32],
) {
    match *short {
        [] => extend_with::<V, 0>(words, from, moves, 0, &[]),
        [x] => extend_with::<V, 1>(words, from, moves, x, &[]),
        [x, ref others @ ..] => extend_with::<V, 2>(words, from, moves, x, others),
    }
}

/// The same, for no, one, or more short moves.
#[inline(always)]
fn extend_with<V: Vector, const SHORT: usize>(
    words: &mut [Word],
    from: usize,
    [x, y, z]: &[Shift; 3],
    shortest: u32,
    others: &[u32],
) {
    let all = V::splat(u64::MAX);
    let mut last = [V::load(&words[from - 1][0]), V::load(&words[from - 1][1])];
    for at in from..words.len() {
        if SHORT > 1 {
            words[at] = [Quad([0; 4]); 2];
        }
        let mut open = all;
        for (plane, last) in last.iter_mut().enumerate() {
            let by_x = if SHORT > 0 { x.carry(*last) } else { earlier::<V>(words, at, plane, x) };
            let by_others = earlier::<V>(words, at, plane, y).or(earlier(words, at, plane, z));
            let candidates = open.without(by_others).without(by_x);
            *last = if SHORT > 0 { by_rounds(candidates, shortest, others) } else { candidates };
            open = all.without(*last).without(by_x);
            if SHORT > 0 {
                open = open.without(last.raised(shortest));
            }
        }
        words[at] = [last[0].store(), last[1].store()];
    }
}

/// The heaps of a plane that lie `shift` before those of word `at`.
#[inline(always)]
fn earlier<V: Vector>(words: &[Word], at: usize, plane: usize, shift: &Shift) -> V {
    let near = at - shift.words;
    shift.join(V::load(&words[near][plane]), V::load(&words[near - 1][plane]))
}

/// The mask of those `lanes` in which the last `window` words equal the words a period earlier.
#[inline(always)]
pub(super) fn repeating<V: Vector>(
    words: &[Word],
    window: usize,
    period: &Shift,
    lanes: u32,
) -> u32 {
    let last = words.len() - 1;
    let mut changed = earlier::<V>(words, last, 0, period).xor(V::load(&words[last][0]));
    if changed.zero_lanes() & lanes == 0 {
        return 0;
    }
    for at in words.len() - window..words.len() {
        for plane in 0..2 {
            changed =
                changed.or(earlier::<V>(words, at, plane, period).xor(V::load(&words[at][plane])));
        }
    }
    changed.zero_lanes() & lanes
}

/// The first comparison of [`repeating`], in one lane.
#[inline(always)]
pub(super) fn may_repeat(words: &[Word], lane: usize, period: usize) -> bool {
    let (last, bits) = (words.len() - 1, period % 64);
    let zeros = |at: usize| words[at][0].0[lane % 4];
    zeros(last - period / 64) << bits | (zeros(last - period / 64 - 1) >> 1) >> (63 - bits)
        == zeros(last)
}
