//! Naive implementations, against which the kernels are tested.

use crate::nimber::mex;
use crate::sequence::Period;

/// Up to 16 increasing moves, often near a multiple of the word size.
pub(crate) fn random_moves(random: &mut fastrand::Rng) -> Vec<usize> {
    let count = random.choice([1, 2, 3, 3, 4, 4, 5, 7, 16]).unwrap();
    let mut moves: Vec<usize> = (0..count)
        .map(|_| match random.u8(..4) {
            0 => random.usize(1..12),
            1 => 64 * random.usize(1..4) + random.usize(..3) - 1,
            _ => random.usize(1..140),
        })
        .collect();
    moves.sort_unstable();
    moves.dedup();
    moves
}

pub(crate) fn subtraction_values(moves: &[usize], count: usize) -> Vec<u32> {
    let mut values: Vec<u32> = Vec::new();
    for heap in 0..count {
        let options = moves.iter().filter_map(|mv| heap.checked_sub(*mv));
        values.push(mex(options.map(|option| values[option].into())) as u32);
    }
    values
}

/// The least preperiod and period, if the last `window` values have occurred before.
pub(crate) fn period(values: &[u32], window: usize) -> Option<Period> {
    let last = &values[values.len() - window..];
    let period = 1 + values.windows(window).rev().skip(1).position(|earlier| earlier == last)?;
    let preperiod = (0..values.len() - period).rfind(|&heap| values[heap] != values[heap + period]);
    Some(Period::new(preperiod.map_or(0, |heap| heap as u64 + 1), period as u64))
}
