//! The search for the least position that a model calls `N`, but that has no move to `P`.
//!
//! Positions are built in increasing order, depth first, by adding ever smaller heaps. A node holds
//! the image `x` of the heaps chosen so far, and the set of all `z` such that, if the remaining
//! heaps multiply to `z`, the whole is `N` and no chosen heap has a winning move. A node whose set
//! holds the identity is a failure.
//!
//! What follows a choice of heap `h` depends only on `x` and `z`, so each triple is expanded once,
//! and a model of order `n` takes at most `n²` steps for each heap. It takes far fewer, as `z` lies
//! in the submonoid of the heaps up to `h`.

use cgt_core::{Meter, Result, with_stack};

use super::bits::{Bits, ones};
use super::model::{Model, Position};
use super::monoid::Element;
use super::table::Table;

const END: Element = Element::MAX;

/// A heap that may occur in the least failure.
pub struct Suspect {
    heap: usize,
    image: Element,
    /// The contexts in which it may occur.
    contexts: Bits,
    /// The order of the submonoid of the heaps up to this one.
    order: usize,
    division: Division,
}

/// Division by an element within a submonoid. The quotients of each multiple form a linked list.
#[derive(Default)]
struct Division {
    multiples: Bits,
    first: Vec<Element>,
    next: Vec<Element>,
}

impl Suspect {
    pub fn new(heap: usize, image: Element, contexts: Bits, order: usize) -> Suspect {
        Suspect { heap, image, contexts, order, division: Division::default() }
    }
}

impl Division {
    /// `row` has the products of the divisor and each element of the submonoid.
    fn new(row: &[Element]) -> Division {
        let (mut first, mut multiples) = (vec![END; row.len()], Bits::empty(row.len()));
        let link = |(z, &multiple): (usize, &Element)| {
            multiples.insert(multiple.into());
            std::mem::replace(&mut first[usize::from(multiple)], z as Element)
        };
        let next = row.iter().enumerate().map(link).collect();
        Division { multiples, first, next }
    }
}

/// The least failure of `model`, given that none is below `from`. `known` is the least position with
/// a move from `P` to `P`.
pub fn least_failure(
    model: &mut Model,
    from: &[usize],
    known: Option<Position>,
    meter: &mut Meter,
) -> Result<Option<Position>> {
    let Model { table, suspects, .. } = model;
    for suspect in suspects.iter_mut().filter(|suspect| suspect.division.next.is_empty()) {
        suspect.division = Division::new(&table.row(suspect.image, meter)?[..suspect.order]);
    }
    let sets = Bits::select(&table.monoid.is_p, |is_p| !is_p).0.to_vec();
    let expanded = vec![Vec::new(); table.monoid.order()];
    let mut search =
        Search { table, suspects, meter, from, known, position: Vec::new(), sets, expanded };
    Ok(if search.visit(0, 0, suspects.len(), true)? { Some(search.position) } else { search.known })
}

struct Search<'a> {
    table: &'a mut Table,
    suspects: &'a [Suspect],
    meter: &'a mut Meter,
    from: &'a [usize],
    known: Option<Position>,
    position: Position,
    /// The sets of the nodes on the current path, end to end.
    sets: Vec<u64>,
    /// For each `x`, the sets of the `z` that were expanded by each suspect, end to end.
    expanded: Vec<Vec<u64>>,
}

impl Search<'_> {
    /// Adds each of the first `count` suspects to the position, whose image is `x` and whose set
    /// starts at `set`. Returns whether the position is then the least failure.
    fn visit(&mut self, x: Element, set: usize, count: usize, starts_from: bool) -> Result<bool> {
        let least = self.from.get(self.position.len()).filter(|_| starts_from).copied();
        let (child, mut end) = (self.sets.len(), 0);
        let words = |suspect: &Suspect| suspect.order.div_ceil(64);
        let (expanded, len) =
            (&mut self.expanded[usize::from(x)], self.suspects[..count].iter().map(words).sum());
        expanded.resize(expanded.len().max(len), 0);
        self.meter.spend(1 + len as u64 / 16)?;
        self.table.steps += 2 * len as u64;

        for (index, suspect) in self.suspects[..count].iter().enumerate() {
            let start = end;
            end += words(suspect);
            if Some(suspect.heap) < least || !self.expand(x, set, suspect, start)? {
                continue;
            }
            self.position.push(suspect.heap);
            if let Some(known) = self.known.take_if(|known| *known <= self.position) {
                self.position = known;
                return Ok(true);
            }
            let product = self.table.known_row(suspect.image)[usize::from(x)];
            let starts_from = Some(suspect.heap) == least;
            if self.sets[child] & 1 != 0
                || with_stack(|| self.visit(product, child, index + 1, starts_from))?
            {
                return Ok(true);
            }
            self.position.pop();
            self.sets.truncate(child);
        }
        Ok(false)
    }

    /// Pushes the set of the node that adding `suspect` leads to, unless it is empty.
    #[inline]
    fn expand(&mut self, x: Element, set: usize, suspect: &Suspect, start: usize) -> Result<bool> {
        let Division { multiples, first, next } = &suspect.division;
        let (multiples, contexts) = (&multiples.0[..], &suspect.contexts.0[..]);
        let expanded = &mut self.expanded[usize::from(x)][start..][..multiples.len()];
        let mut words = self.sets[set..].iter().zip(multiples).zip(&*expanded);
        if words.all(|((set, multiples), expanded)| set & multiples & !expanded == 0) {
            return Ok(false);
        }
        let row = self.table.row_up_to(x, suspect.order, self.meter)?;
        let child = self.sets.len();
        self.sets.resize(child + multiples.len(), 0);
        let (parents, found) = self.sets.split_at_mut(child);
        for (at, ((set, multiples), expanded)) in
            parents[set..].iter().zip(multiples).zip(expanded).enumerate()
        {
            let fresh = set & multiples & !*expanded;
            *expanded |= fresh;
            for multiple in ones(at, fresh) {
                let mut z = usize::from(first[multiple]);
                while z != usize::from(END) {
                    let context = usize::from(row[z]);
                    found[z / 64] |= (contexts[context / 64] >> (context % 64) & 1) << (z % 64);
                    z = next[z].into();
                }
            }
        }
        let is_empty = found.iter().all(|&word| word == 0);
        if is_empty {
            self.sets.truncate(child);
        }
        Ok(!is_empty)
    }
}
