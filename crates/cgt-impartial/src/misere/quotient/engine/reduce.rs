//! Merging the elements of a marked product that no context tells apart.
//!
//! Each element gets a hash of its outcomes in all contexts. As letters commute, one pass for each
//! letter does that: it hashes together the hashes of `x`, `xa`, `xa²` and so on, by doubling.
//! Elements with different hashes are different. That equal hashes form a congruence is checked, so
//! a collision costs a retry and never an answer.

use cgt_core::{Meter, Result};
use hashbrown::HashTable;

use super::monoid::{Element, Generator, Monoid};
use super::product::Product;

/// The reduced monoid and the images of the heaps, or `None` if its order is over `max_order`.
pub fn reduce(
    product: &Product,
    is_p: &[bool],
    max_order: usize,
    meter: &mut Meter,
) -> Result<Option<(Monoid, Vec<Element>)>> {
    let mut multiplier = 0x9e37_79b9_7f4a_7c15;
    loop {
        let hashes = hashes(product, is_p, multiplier, meter)?;
        let Some((classes, firsts)) = number(product, &hashes, max_order) else { return Ok(None) };
        if let Some(monoid) = quotient(product, is_p, &classes, &firsts, meter)? {
            let images = product.images.iter().map(|&x| classes[x as usize]);
            return Ok(Some((monoid, images.collect())));
        }
        multiplier = mix(multiplier, 1, multiplier) | 1;
    }
}

#[inline]
fn mix(first: u64, second: u64, multiplier: u64) -> u64 {
    let wide = u128::from(first) * u128::from(multiplier);
    (wide as u64 ^ (wide >> 64) as u64).wrapping_add(second)
}

fn hashes(
    product: &Product,
    is_p: &[bool],
    multiplier: u64,
    meter: &mut Meter,
) -> Result<Vec<u64>> {
    let mut hashes = meter.collect(is_p.iter().map(|&is_p| multiplier << u32::from(is_p)))?;
    let (mut next, mut salt) = (vec![0; hashes.len()], multiplier);
    let states = |x: usize| x << product.shift..(x << product.shift) + product.states;
    for letter in &product.letters {
        let (mut times, mut counts) = (letter.times.clone(), letter.counts.clone());
        for round in 0..letter.powers.next_power_of_two().ilog2() {
            meter.spend(product.listing.entries.len() as u64 / 256)?;
            if round > 0 {
                times = times.iter().map(|&x| times[usize::from(x)]).collect();
                counts = counts.iter().map(|&state| counts[state as usize]).collect();
            }
            salt = mix(salt, 1, multiplier) | 1;
            for x in product.kept.entries.iter().map(|&(x, _)| x as usize) {
                let (own, further) = (&hashes[states(x)], &hashes[states(times[x].into())]);
                for ((next, &own), &state) in next[states(x)].iter_mut().zip(own).zip(&counts) {
                    *next = mix(own, further[state as usize], salt);
                }
            }
            std::mem::swap(&mut hashes, &mut next);
        }
    }
    Ok(hashes)
}

/// The class of each element, and the first entry of each class in the listing.
fn number(product: &Product, hashes: &[u64], most: usize) -> Option<(Vec<Element>, Vec<usize>)> {
    let (mut classes, mut firsts) = (vec![0; product.size], Vec::new());
    let mut known = HashTable::<(u64, Element)>::with_capacity(product.kept.entries.len() * 2);
    for (at, &(x, _)) in product.listing.entries.iter().enumerate() {
        let hash = hashes[x as usize];
        let class =
            known.entry(hash, |entry| entry.0 == hash, |entry| entry.0).or_insert_with(|| {
                firsts.push(at);
                (hash, (firsts.len() - 1) as Element)
            });
        classes[x as usize] = class.get().1;
        if firsts.len() > most {
            return None;
        }
    }
    Some((classes, firsts))
}

/// The monoid of the classes, unless they fail to respect the marks or the products.
fn quotient(
    product: &Product,
    is_p: &[bool],
    classes: &[Element],
    firsts: &[usize],
    meter: &mut Meter,
) -> Result<Option<Monoid>> {
    let entries = &product.listing.entries;
    let leaders = || firsts.iter().map(|&at| entries[at]);
    let class = |x: u32| classes[x as usize];
    let mut monoid = Monoid {
        generators: Vec::new(),
        parents: leaders().map(|(_, parent)| class(parent)).collect(),
        is_p: leaders().map(|(x, _)| is_p[x as usize]).collect(),
    };
    let mut is_sound =
        entries.iter().all(|&(x, _)| monoid.is_p[usize::from(class(x))] == is_p[x as usize]);
    let states = |x: usize| &classes[x << product.shift..][..product.states];
    for (letter, range) in product.letters.iter().zip(&product.listing.ranges) {
        meter.spend(entries.len() as u64 / 256)?;
        let times: Vec<_> = leaders().map(|(x, _)| class(letter.times(product.shift)(x))).collect();
        for x in product.kept.entries.iter().map(|&(x, _)| x as usize) {
            let further = states(letter.times[x].into());
            for (&class, &state) in states(x).iter().zip(&letter.counts) {
                is_sound &= times[usize::from(class)] == further[state as usize];
            }
        }
        let classes_before = |entry| firsts.partition_point(|&at| at < entry);
        let elements = classes_before(range.start)..classes_before(range.end);
        if !elements.is_empty() {
            monoid.generators.push(Generator { heap: letter.heap, times, elements });
        }
    }
    Ok(is_sound.then_some(monoid))
}
