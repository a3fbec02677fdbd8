//! A finer model, in which some heaps are counted apart from the rest.
//!
//! The product is that of the submonoid of the other generators and one counter for each such heap.
//! A heap that is neither counted nor a generator stands for the least position of its image. The
//! product maps onto the old monoid, so it is right about all that lies below the old least failure.

use cgt_core::{Meter, Result};

use super::heaps::Options;
use super::model::Model;
use super::monoid::{Element, Listing, Monoid};

/// Counts the copies of a heap in the monoid `t^(index+period) = t^index`.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    pub heap: usize,
    pub index: usize,
    pub period: usize,
}

impl Counter {
    pub fn order(self) -> usize {
        self.index + self.period
    }
}

/// A generator of the product. It acts on one of the two factors.
pub struct Letter {
    pub heap: usize,
    pub times: Vec<Element>,
    pub counts: Vec<u32>,
    /// How many different powers it has.
    pub powers: usize,
    /// For a counter, its weight in the mixed-radix number that holds all counts.
    stride: Option<usize>,
}

/// The element `(x, counts)` has the number `x << shift | counts`.
pub struct Product {
    /// In the order of their heaps.
    pub letters: Vec<Letter>,
    /// How many states the counters have together.
    pub states: usize,
    pub shift: u32,
    /// All elements have numbers below this.
    pub size: usize,
    /// The first factor, listed by all letters.
    pub kept: Listing,
    pub listing: Listing,
    /// The image of each heap.
    pub images: Vec<u32>,
}

impl Letter {
    #[inline]
    pub fn times(&self, shift: u32) -> impl Fn(u32) -> u32 {
        move |x| {
            u32::from(self.times[(x >> shift) as usize]) << shift
                | self.counts[(x & ((1 << shift) - 1)) as usize]
        }
    }
}

impl Product {
    /// `heaps` may be one more than the model has, if the last is counted.
    pub fn new(model: &Model, heaps: usize, counters: &[Counter]) -> Product {
        let monoid = model.monoid();
        let states: usize = counters.iter().map(|counter| counter.order()).product();
        let shift = states.next_power_of_two().ilog2();
        let letters = letters(monoid, counters, states);
        let on_kept = letters.iter().map(|letter| |x: u32| u32::from(letter.times[x as usize]));
        let kept = Listing::new(monoid.order(), on_kept);
        let size = monoid.order() << shift;
        let listing = Listing::new(size, letters.iter().map(|letter| letter.times(shift)));
        let letter = |heap| letters.binary_search_by_key(&heap, |letter| letter.heap);
        let times = |x, heap| letter(heap).map_or(x, |at| letters[at].times(shift)(x));
        let image = |heap| match letter(heap) {
            Ok(_) => times(0, heap),
            Err(_) => monoid.least_position(model.images[heap]).fold(0, times),
        };
        let images = (0..heaps).map(image).collect();
        Product { letters, states, shift, size, kept, listing, images }
    }

    fn split(&self, x: u32) -> (usize, usize) {
        ((x >> self.shift) as usize, (x & ((1 << self.shift) - 1)) as usize)
    }

    /// Each counter's letter, with its count in `counts` and its stride.
    fn counted(&self, counts: usize) -> impl Iterator<Item = (usize, usize, usize)> {
        self.letters.iter().enumerate().filter_map(move |(at, letter)| {
            letter.stride.map(|stride| (at, counts / stride % letter.powers, stride))
        })
    }

    fn add_counts(&self, counts: usize, more: usize) -> usize {
        let each = self.counted(more).flat_map(|(at, count, _)| std::iter::repeat_n(at, count));
        each.fold(counts, |counts, at| self.letters[at].counts[counts] as usize)
    }

    /// Whether each element's least position is `P`: whether it has no move to an element in `P`.
    /// The model must be right below `from`, which must be the least position of its element.
    pub fn mark(
        &self,
        model: &mut Model,
        heaps: &[Options],
        from: &[usize],
        meter: &mut Meter,
    ) -> Result<Vec<bool>> {
        let (mut is_p, start) = self.copy_marks(model, from);
        let (options, shifts) = self.options(model, heaps, meter)?;
        let with_rows = |options: &Vec<(Element, usize)>| {
            options.iter().map(|&(x, more)| (model.table.known_row(x), &*shifts[more])).collect()
        };
        let options: Vec<Vec<(&[Element], &[u32])>> = options.iter().map(with_rows).collect();
        let (rests, ranges) = self.rests(model.monoid().order());
        let count_rests: Vec<Vec<(usize, usize)>> = (0..self.states)
            .map(|counts| {
                let present = self.counted(counts).filter(|&(_, count, _)| count > 0);
                present.map(|(at, _, stride)| (at, counts - stride)).collect()
            })
            .collect();

        for chunk in self.listing.entries[start..].chunks(256) {
            meter.spend(32)?;
            for &(element, _) in chunk {
                let (x, counts) = self.split(element);
                let wins = |letter: usize, x: usize, counts: usize| {
                    options[letter].iter().any(|(row, add)| {
                        is_p[usize::from(row[x]) << self.shift | add[counts] as usize]
                    })
                };
                let (first, end) = ranges[x];
                let is_n = rests[first..end].iter().any(|&(at, x)| wins(at, x.into(), counts))
                    || count_rests[counts].iter().any(|&(at, counts)| wins(at, x, counts));
                is_p[element as usize] = !is_n;
            }
        }
        Ok(is_p)
    }

    /// The marks of the elements before that of `from`, by the old model, and how many they are.
    fn copy_marks(&self, model: &Model, from: &[usize]) -> (Vec<bool>, usize) {
        let letters_of = |heap| self.letters.iter().filter(move |letter| letter.heap == heap);
        let letters = from.iter().flat_map(|&heap| letters_of(heap));
        let first = letters.fold(0, |x, letter| letter.times(self.shift)(x));
        let (mut is_p, mut old) = (vec![false; self.size], vec![0; self.size]);
        for (letter, range) in self.letters.iter().zip(&self.listing.ranges) {
            for (at, &(x, parent)) in range.clone().zip(&self.listing.entries[range.clone()]) {
                if x == first {
                    return (is_p, at);
                }
                let row = model.table.known_row(model.images[letter.heap]);
                old[x as usize] = row[usize::from(old[parent as usize])];
                is_p[x as usize] = model.monoid().is_p[usize::from(old[x as usize])];
            }
        }
        unreachable!("a least position that is not empty is listed")
    }

    /// The different images of the options of each letter, as a kept element, whose row is then
    /// known, and the index of the table that adds its counts.
    #[expect(clippy::type_complexity)]
    fn options(
        &self,
        model: &mut Model,
        heaps: &[Options],
        meter: &mut Meter,
    ) -> Result<(Vec<Vec<(Element, usize)>>, Vec<Vec<u32>>)> {
        let (mut all, mut adders) = (Vec::new(), vec![Vec::new(); self.states]);
        let prepare = |model: &mut Model, adders: &mut [Vec<u32>], (x, more), meter: &mut Meter| {
            let adder: &mut Vec<u32> = &mut adders[more];
            adder.extend((adder.len()..self.states).map(|old| self.add_counts(old, more) as u32));
            model.table.row(x as Element, meter).map(|_| ())
        };
        for &image in &self.images {
            prepare(model, &mut adders, self.split(image), meter)?;
        }
        for letter in &self.letters {
            let mut images = Vec::new();
            let times = |(x, counts): (Element, usize), &heap: &usize| {
                let (y, more) = self.split(self.images[heap]);
                (model.table.known_row(y as Element)[usize::from(x)], adders[more][counts] as usize)
            };
            heaps[letter.heap].for_each(|sum| images.push(sum.iter().fold((0, 0), times)));
            images.sort_unstable();
            images.dedup();
            for &(x, more) in &images {
                prepare(model, &mut adders, (x.into(), more), meter)?;
            }
            all.push(images);
        }
        Ok((all, adders))
    }

    /// For each kept element, a range of pairs: a letter of its least position, and the rest.
    #[expect(clippy::type_complexity)]
    fn rests(&self, order: usize) -> (Vec<(usize, Element)>, Vec<(usize, usize)>) {
        let (mut rests, mut ranges) = (Vec::<(usize, Element)>::new(), vec![(0, 0); order]);
        for (at, (letter, range)) in self.letters.iter().zip(&self.kept.ranges).enumerate() {
            for &(x, parent) in &self.kept.entries[range.clone()] {
                let (start, (first, end)) = (rests.len(), ranges[parent as usize]);
                rests.push((at, parent as Element));
                for index in first..end {
                    let (other, rest) = rests[index];
                    if other != at {
                        rests.push((other, letter.times[usize::from(rest)]));
                    }
                }
                ranges[x as usize] = (start, rests.len());
            }
        }
        (rests, ranges)
    }
}

fn letters(monoid: &Monoid, counters: &[Counter], states: usize) -> Vec<Letter> {
    let is_counted = |heap| counters.iter().any(|counter| counter.heap == heap);
    let kept = monoid.generators.iter().filter(|generator| !is_counted(generator.heap));
    let mut letters: Vec<Letter> = kept
        .map(|generator| {
            let (index, period) = monoid.index_and_period(generator.elements.start as Element);
            let (times, counts) = (generator.times.clone(), (0..states as u32).collect());
            Letter { heap: generator.heap, times, counts, powers: index + period, stride: None }
        })
        .collect();
    let mut stride = 1;
    for counter in counters {
        let add_one = |counts: usize| match counts / stride % counter.order() + 1 {
            count if count < counter.order() => (counts + stride) as u32,
            _ => (counts - (counter.period - 1) * stride) as u32,
        };
        letters.push(Letter {
            heap: counter.heap,
            times: (0..monoid.order() as Element).collect(),
            counts: (0..states).map(add_one).collect(),
            powers: counter.order(),
            stride: Some(stride),
        });
        stride *= counter.order();
    }
    letters.sort_unstable_by_key(|letter| letter.heap);
    letters
}
