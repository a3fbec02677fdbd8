//! Lists the sets of coins that a code allows.

use super::code::Code;

pub(super) type Moves = Box<dyn Iterator<Item = Vec<usize>>>;

/// The sets whose last place is `last`, each in ascending order, lazily.
pub(super) fn ending_at(code: Code, last: usize) -> Moves {
    let alone = code.allows_alone(last).then(|| vec![last]);
    let counts = move |first: usize| code.least.max(2)..=code.most.min(last - first + 1);
    let longer = code.starts(last).rev().flat_map(move |first| {
        counts(first).flat_map(move |count| with_ends(code, first, last, count))
    });
    Box::new(alone.into_iter().chain(longer))
}

/// The sets of `count` coins, at least two, from `first` to `last`.
fn with_ends(code: Code, first: usize, last: usize, count: usize) -> Moves {
    let span = last - first;
    if let Some(largest) = code.largest_step() {
        let step = span / (count - 1);
        let fits = step * (count - 1) == span && step <= largest;
        return Box::new(fits.then(|| (first..=last).step_by(step).collect()).into_iter());
    }
    if !code.is_symmetric {
        let inner = subsets(first + 1, last, count - 2);
        return Box::new(inner.map(move |inner| [&[first], &inner[..], &[last]].concat()));
    }
    let has_middle = count % 2 == 1;
    if has_middle && span % 2 == 1 {
        return Box::new(std::iter::empty());
    }
    Box::new(subsets(first + 1, first + span.div_ceil(2), count / 2 - 1).map(move |inner| {
        let half = || std::iter::once(first).chain(inner.iter().copied());
        let mirrored = half().rev().map(|place| first + last - place);
        half().chain(has_middle.then_some(first + span / 2)).chain(mirrored).collect()
    }))
}

/// The subsets of `start..end` with `count` members, in lexicographic order.
fn subsets(start: usize, end: usize, count: usize) -> impl Iterator<Item = Vec<usize>> {
    let first = (start + count <= end).then(|| Vec::from_iter(start..start + count));
    std::iter::successors(first, move |subset| {
        let at = (0..count).rfind(|&at| subset[at] + count - at < end)?;
        Some(subset[..at].iter().copied().chain(subset[at] + 1..).take(count).collect())
    })
}
