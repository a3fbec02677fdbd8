//! The quotient of the heaps so far, extended by one heap at a time.
//!
//! If no element can be the image of a new heap, the heap gets a counter. Then the model is marked,
//! reduced and verified. On a failure, some heaps of the failure get counters, and so on. The least
//! failure only ever grows, so each verification resumes where the last one stopped. The loop ends
//! with a reduced model that is right about every position, which is the quotient.

mod bits;
mod counters;
mod heaps;
mod model;
mod monoid;
mod product;
mod reduce;
mod table;
mod verify;

use bits::Bits;
use cgt_core::{Error, Meter, Result};
pub use heaps::{Options, Splits};
use model::Model;
pub use monoid::{Element, Monoid};
use product::Product;
use verify::least_failure;

/// The most elements of a product, before it is reduced.
const MAX_PRODUCT: usize = 1 << 24;
/// A mark, two hashes, an entry of the listing, a class and the like.
const BYTES_PER_PRODUCT_ELEMENT: u64 = 40;

/// Where the search gives up.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The most elements of a reduced model.
    pub order: usize,
    /// The most steps in all. A step is about one product.
    pub steps: u64,
}

impl Limits {
    /// It leaves one value of an `Element` free, to mark the end of a list.
    pub const LARGEST_ORDER: usize = Element::MAX as usize;

    fn check(self, steps: u64) -> Result<()> {
        if steps > self.steps { Err(past_limit(self.steps, "steps")) } else { Ok(()) }
    }
}

fn past_limit(limit: u64, unit: &str) -> Error {
    Error::too_large(format_args!(
        "the search passed its limit of {limit} {unit}, and the quotient may be infinite"
    ))
}

/// Invariant: the model is the verified quotient of the heaps, also after an error.
pub struct Engine {
    heaps: Vec<Options>,
    model: Model,
    steps: u64,
}

impl Engine {
    /// The quotient of heap 0, which has no moves.
    pub fn new() -> Engine {
        let mut model = Model::new(Monoid::trivial());
        model.push_finished();
        Engine { heaps: vec![Options::default()], model, steps: 0 }
    }

    pub fn monoid(&self) -> &Monoid {
        self.model.monoid()
    }

    pub fn images(&self) -> &[Element] {
        &self.model.images
    }

    /// Adds the next heap.
    pub fn push(&mut self, options: Options, limits: Limits, meter: &mut Meter) -> Result<()> {
        self.steps += std::mem::take(&mut self.model.table.steps);
        limits.check(self.steps)?;
        self.heaps.push(options);
        let result = match self.fit(meter) {
            Ok(false) => self.grow(limits, meter).map(|model| self.model = model),
            result => result.map(|_| ()),
        };
        self.heaps.truncate(self.model.images.len());
        result
    }

    /// Gives the new heap an image in the present quotient, if one is right.
    fn fit(&mut self, meter: &mut Meter) -> Result<bool> {
        let (model, options) = (&mut self.model, &self.heaps[self.heaps.len() - 1]);
        if options.is_empty() {
            model.push_finished();
            return Ok(true);
        }
        let wins = model.winning_contexts(options, meter)?;
        // Most heaps win wherever all earlier heaps with their image do, and need no search.
        let mut covered: Vec<Element> = Vec::new();
        for (&image, won) in &model.always_won {
            if won.0.iter().zip(&wins.0).all(|(won, wins)| won & !wins == 0) {
                covered.push(image);
            }
        }
        for image in covered {
            if model.table.losing_contexts(image, meter)?.least_common(&wins).is_none() {
                return model.push(image, &wins, meter).map(|()| true);
            }
        }
        self.fit_by_search(&wins, meter)
    }

    fn fit_by_search(&mut self, wins: &Bits, meter: &mut Meter) -> Result<bool> {
        let (heap, model, row) = (self.heaps.len() - 1, &mut self.model, &mut Vec::new());
        // Positions that were shown to be P, each as its copies of the new heap and the rest.
        let mut lost: Vec<(usize, Element)> = Vec::new();
        for image in 0..model.monoid().order() as Element {
            meter.spend(1)?;
            let monoid = model.monoid();
            let is_p = |&(copies, rest): &(usize, Element)| {
                monoid.is_p[usize::from((0..copies).fold(rest, |x, _| monoid.product(x, image)))]
            };
            if monoid.is_p[usize::from(image)] == wins.contains(0)
                || !lost.iter().all(is_p)
                || model.table.loses_in_any(image, wins, row)
            {
                continue;
            }
            let (known, suspect) = (model.suspects.len(), model.suspect(image, wins, meter)?);
            model.suspects.extend(suspect);
            let failure =
                least_failure(model, &[heap], None, meter).and_then(|failure| match failure {
                    None => model.push(image, wins, meter).map(|()| None),
                    failure => Ok(failure),
                });
            if matches!(failure, Ok(None)) {
                return Ok(true);
            }
            model.suspects.truncate(known);
            let failure = failure?.unwrap_or_default();
            let copies = failure.partition_point(|&other| other == heap);
            let times = |x, &other: &usize| model.monoid().product(x, model.images[other]);
            lost.push((copies, failure[copies..].iter().fold(0, times)));
        }
        Ok(false)
    }

    /// The quotient with the new heap.
    fn grow(&mut self, limits: Limits, meter: &mut Meter) -> Result<Model> {
        let mut failure = vec![self.heaps.len() - 1];
        let mut counters = vec![counters::for_new_heap(failure[0])];
        let mut wrong = None;
        loop {
            let model = wrong.as_mut().unwrap_or(&mut self.model);
            let orders = counters.iter().map(|counter| counter.order());
            let size = orders.fold(model.monoid().order(), usize::saturating_mul);
            if size > MAX_PRODUCT {
                return Err(past_limit(MAX_PRODUCT as u64, "elements before reduction"));
            }
            limits.check(self.steps)?;
            meter.reserve(2 * size as u64 * BYTES_PER_PRODUCT_ELEMENT)?;
            let product = Product::new(model, self.heaps.len(), &counters);
            let is_p = product.mark(model, &self.heaps, &failure, meter)?;
            let (monoid, images) = reduce::reduce(&product, &is_p, limits.order, meter)?
                .ok_or_else(|| past_limit(limits.order as u64, "elements"))?;
            let (mut model, known) = Model::of(monoid, &self.heaps, &images, meter)?;
            let least = least_failure(&mut model, &failure, known, meter)?;
            self.steps += (product.listing.entries.len() * product.letters.len()) as u64
                + std::mem::take(&mut model.table.steps);
            match least {
                None => {
                    debug_assert_eq!(least_failure(&mut model, &[], None, meter)?, None);
                    return Ok(model);
                }
                Some(least) => failure = least,
            }
            counters = counters::for_failure(&model, &failure);
            wrong = Some(model);
        }
    }
}
