//! Finite commutative monoids, with their elements numbered by least positions.
//!
//! A position is a list of heaps, largest first, and positions are ordered as such lists are. Moves
//! go down in this order, and adding a position to both sides keeps it. So every part of a least
//! position is itself the least position of its element.

use std::ops::Range;

/// The identity is 0.
pub type Element = u16;

/// A heap whose image is not a product of the images of smaller heaps.
#[derive(Clone, Debug)]
pub struct Generator {
    pub heap: usize,
    /// The product of each element and the image of this heap.
    pub times: Vec<Element>,
    /// The elements whose least position starts with this heap. The first is its image.
    pub elements: Range<usize>,
}

/// A monoid and its P-portion. Only the products by generators are stored.
#[derive(Clone, Debug)]
pub struct Monoid {
    pub generators: Vec<Generator>,
    /// For each element, the one whose least position lacks the first heap of its own.
    pub parents: Vec<Element>,
    pub is_p: Vec<bool>,
}

impl Monoid {
    /// The quotient of no heaps.
    pub fn trivial() -> Monoid {
        Monoid { generators: Vec::new(), parents: vec![0], is_p: vec![false] }
    }

    pub fn order(&self) -> usize {
        self.parents.len()
    }

    /// The order of the submonoid that the heaps up to `heap` generate. Its elements come first.
    pub fn order_up_to(&self, heap: usize) -> usize {
        let count = self.generators.partition_point(|generator| generator.heap <= heap);
        self.generators[..count].last().map_or(1, |generator| generator.elements.end)
    }

    /// The least position of `x`, as indices of generators, largest first.
    pub fn word(&self, x: Element) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(x), |&x| Some(self.parents[usize::from(x)]))
            .take_while(|&x| x != 0)
            .map(|x| self.generators.partition_point(|g| g.elements.end <= usize::from(x)))
    }

    pub fn least_position(&self, x: Element) -> impl Iterator<Item = usize> {
        self.word(x).map(|generator| self.generators[generator].heap)
    }

    pub fn times_generator(&self, x: Element, generator: usize) -> Element {
        self.generators[generator].times[usize::from(x)]
    }

    pub fn product(&self, x: Element, y: Element) -> Element {
        self.word(y).fold(x, |x, generator| self.times_generator(x, generator))
    }

    /// Extends a row of the multiplication table, which holds at least its first entry, to `len`.
    pub fn extend_row(&self, row: &mut Vec<Element>, len: usize) {
        let known = row.len();
        row.resize(known.max(len), 0);
        for generator in &self.generators {
            let start = generator.elements.start.max(known);
            let parents = self.parents.get(start..generator.elements.end.min(len));
            for (z, &parent) in (start..).zip(parents.unwrap_or_default()) {
                row[z] = generator.times[usize::from(row[usize::from(parent)])];
            }
        }
    }

    /// The least `(i, p)` for which `x^(i+p) = x^i`.
    pub fn index_and_period(&self, x: Element) -> (usize, usize) {
        let mut powers = vec![0];
        loop {
            let next = self.product(powers[powers.len() - 1], x);
            match powers.iter().position(|&power| power == next) {
                Some(index) => return (index, powers.len() - index),
                None => powers.push(next),
            }
        }
    }
}

/// The elements that some letters generate, in the order of their least words.
pub struct Listing {
    /// Each element, with the one whose least word lacks the first letter of its own.
    pub entries: Vec<(u32, u32)>,
    /// For each letter, the entries whose least word starts with it.
    pub ranges: Vec<Range<usize>>,
}

impl Listing {
    /// Lists a submonoid of one whose elements are numbered below `size`, the identity as 0. Each
    /// letter is the function that multiplies by it.
    pub fn new(size: usize, letters: impl Iterator<Item = impl Fn(u32) -> u32>) -> Listing {
        let (mut entries, mut is_listed) = (vec![(0, 0)], vec![false; size]);
        is_listed[0] = true;
        let ranges = letters.map(|times| {
            let (start, mut next) = (entries.len(), 0);
            while let Some(&(x, _)) = entries.get(next) {
                let product = times(x);
                if !std::mem::replace(&mut is_listed[product as usize], true) {
                    entries.push((product, x));
                }
                next += 1;
            }
            start..entries.len()
        });
        let ranges = ranges.collect();
        Listing { entries, ranges }
    }
}
