//! Which heaps to count, so that a failure comes out right.
//!
//! Marking is right about least positions. So it is enough, and it is necessary, that the failure
//! becomes the least position of its element. Beyond that, these choices affect only the time.

use num_integer::Integer;

use super::model::Model;
use super::monoid::{Listing, Monoid};
use super::product::Counter;

/// The counter for a heap that makes the quotient grow.
///
/// Here and for a failure, the index is a little more than is needed. On 107 octal games that took
/// the same time as the least index, and solved more heaps within a limit.
pub fn for_new_heap(heap: usize) -> Counter {
    Counter { heap, index: 3, period: 2 }
}

/// Counters that make `failure` a least position. Each maps onto the powers of its heap's image.
pub fn for_failure(model: &Model, failure: &[usize]) -> Vec<Counter> {
    let monoid = model.monoid();
    let counter = |copies: &[usize]| {
        let (heap, count) = (copies[0], copies.len());
        let (index, period) = monoid.index_and_period(model.images[heap]);
        Counter { heap, index: index.max(count + 1), period: period.lcm(&likely_period(count)) }
    };
    // A heap that is no generator is in no least position unless it is counted.
    let is_generator = |heap| monoid.generators.iter().any(|generator| generator.heap == heap);
    let (mut optional, mut counted): (Vec<_>, Vec<_>) =
        failure.chunk_by(usize::eq).map(counter).partition(|counter| is_generator(counter.heap));
    let mut is_enough = !counted.is_empty() && try_counting(monoid, failure, &counted).0;
    while !is_enough {
        let with = |(at, &counter): (usize, &Counter)| {
            let (is_enough, kept) =
                try_counting(monoid, failure, &[&counted, &[counter][..]].concat());
            (!is_enough, kept * counter.order(), at)
        };
        let best = optional.iter().enumerate().map(with).min();
        let (needs_more, _, at) = best.expect("counting all heaps of the failure is enough");
        counted.push(optional.remove(at));
        is_enough = !needs_more;
    }
    counted
}

/// Nearly all elements have period 2, but 3, 4 and 6 occur, and make failures ever longer until the
/// counter allows for them. Each guess divides the next, so that wrong ones do not multiply.
fn likely_period(copies: usize) -> usize {
    match copies {
        ..12 => 2,
        12..24 => 4,
        24..72 => 12,
        72..240 => 24,
        _ => 120,
    }
}

/// Whether the heaps of `failure` that are not counted are a least position in the submonoid of the
/// generators that are not counted, and the order of that submonoid.
fn try_counting(monoid: &Monoid, failure: &[usize], counted: &[Counter]) -> (bool, usize) {
    let is_kept = |heap| counted.iter().all(|counter| counter.heap != heap);
    let kept = || monoid.generators.iter().filter(|generator| is_kept(generator.heap));
    let letters = kept().map(|generator| |x: u32| u32::from(generator.times[x as usize]));
    let listing = Listing::new(monoid.order(), letters);
    let mut x = 0;
    let is_least = kept().zip(&listing.ranges).all(|(generator, range)| {
        failure.iter().filter(|&&heap| heap == generator.heap).all(|_| {
            let parent = x;
            x = generator.times[parent as usize].into();
            listing.entries[range.clone()].contains(&(x, parent))
        })
    });
    (is_least, listing.entries.len())
}
