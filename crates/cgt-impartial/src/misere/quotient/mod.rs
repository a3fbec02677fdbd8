//! Misère quotients, after Plambeck and Siegel.

mod engine;
mod moves;
mod period;
mod presentation;
mod search;

use std::fmt;

use cgt_core::{Budget, Error, Outcome, Result, whole_number};
use engine::{Element, Monoid};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
pub use search::QuotientSearch;

use super::{ImpartialValue, outcome};
use crate::{OctalGame, Period};

/// The misère quotient of the sums of some heaps. It is proved, for sums of any number of them.
///
/// Two sums are identified if no third one tells them apart. The classes form a commutative monoid,
/// of which the P-positions are a subset, the *P-portion*. So a sum is `P` just if the product of the
/// images of its heaps lies in the P-portion. A quotient prints as it does in a paper.
///
/// ```
/// use cgt_core::{Budget, Outcome};
/// use cgt_impartial::misere::Quotient;
///
/// let nim = Quotient::of_octal(&"0.333".parse()?, 3, &Budget::new())?;
/// assert_eq!(nim.presentation(), "<a, b | a^2 = 1, b^3 = b>");
/// let two = nim.image(2)?;
/// assert_eq!(nim.name(nim.product(two, two)), "b^2");
/// assert_eq!(nim.outcome([1, 2, 3])?, Outcome::Previous);
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Cost
/// A quotient may be infinite. The constructors then end at the default limits of a
/// [`QuotientSearch`], which can also raise them, and keeps the last quotient that it has verified.
#[derive(Clone)]
pub struct Quotient {
    monoid: Monoid,
    images: Vec<Element>,
    period: Option<Period>,
}

/// An element of a [`Quotient`]. It has a meaning only in the quotient that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct QuotientElement(Element);

impl QuotientElement {
    /// The image of the empty sum.
    pub const IDENTITY: QuotientElement = QuotientElement(0);

    /// Its place among the [elements](Quotient::elements).
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Quotient {
    /// The quotient of the heaps of at most `last` tokens in an octal game, or in Grundy's game.
    ///
    /// If a period is proved on the way, it is that of all heaps.
    ///
    /// # Errors
    /// As [`QuotientSearch::extend_to`].
    pub fn of_octal(
        game: &OctalGame,
        last: impl TryInto<BigUint>,
        budget: &Budget,
    ) -> Result<Self> {
        QuotientSearch::of_octal(game).extend_to(last, budget)
    }

    /// The quotient of all heaps of an octal game, with its proved [period](Quotient::period).
    ///
    /// # Errors
    /// As [`QuotientSearch::prove_period`].
    pub fn periodic(game: &OctalGame, budget: &Budget) -> Result<Quotient> {
        QuotientSearch::of_octal(game).prove_period(budget)
    }

    /// The quotient of all sums of the followers of a value. Heap `i` stands for the `i`-th of its
    /// [followers](ImpartialValue::followers), so the last heap is the value itself.
    ///
    /// # Errors
    /// As [`QuotientSearch::extend_to`].
    pub fn of_value(value: &ImpartialValue, budget: &Budget) -> Result<Quotient> {
        let budget = &budget.clone().started();
        let last = value.followers(budget)?.len() - 1;
        QuotientSearch::of_value(value, budget)?.extend_to(last, budget)
    }

    /// The number of elements.
    pub fn order(&self) -> usize {
        self.monoid.order()
    }

    /// All elements, in the order of their [least positions](Quotient::least_position).
    pub fn elements(&self) -> impl ExactSizeIterator<Item = QuotientElement> + use<> {
        (0..self.order() as Element).map(QuotientElement)
    }

    /// The elements that are P-positions.
    pub fn p_portion(&self) -> Vec<QuotientElement> {
        self.elements().filter(|&x| self.is_p(x)).collect()
    }

    /// Whether `x` lies in the P-portion.
    ///
    /// # Panics
    /// It may, if `x` is of another quotient.
    pub fn is_p(&self, x: QuotientElement) -> bool {
        self.monoid.is_p[x.index()]
    }

    /// The image of the sum of two positions with these images.
    ///
    /// # Panics
    /// It may, if an element is of another quotient.
    pub fn product(&self, x: QuotientElement, y: QuotientElement) -> QuotientElement {
        QuotientElement(self.monoid.product(x.0, y.0))
    }

    /// The heaps of the least sum whose image is `x`, largest first. Sums are compared as such lists.
    ///
    /// # Panics
    /// It may, if `x` is of another quotient.
    pub fn least_position(&self, x: QuotientElement) -> Vec<usize> {
        self.monoid.least_position(x.0).collect()
    }

    /// The heaps whose images are not products of those of smaller heaps. They generate the monoid.
    pub fn generators(&self) -> Vec<usize> {
        self.monoid.generators.iter().map(|generator| generator.heap).collect()
    }

    /// The largest heap that the quotient covers, or `None` if a period extends it to all.
    pub fn last_heap(&self) -> Option<usize> {
        self.period.is_none().then(|| self.images.len() - 1)
    }

    /// The least preperiod and period of the images of the heaps, if they are proved.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// The image of a heap.
    ///
    /// # Errors
    /// `heap` is negative, or past the [last heap](Quotient::last_heap).
    pub fn image(&self, heap: impl TryInto<BigUint>) -> Result<QuotientElement> {
        let heap = whole_number::checked(heap, "a heap")?;
        let index = self.period.map_or(heap.to_u64(), |period| Some(period.reduce(&heap)));
        let image = index.and_then(|index| self.images.get(usize::try_from(index).ok()?));
        image.copied().map(QuotientElement).ok_or_else(|| {
            let last = self.images.len() - 1;
            Error::invalid(format_args!("this quotient covers only the heaps up to {last}"))
        })
    }

    /// The image of a sum of heaps.
    ///
    /// # Errors
    /// As [`Quotient::image`].
    pub fn image_of_sum(
        &self,
        heaps: impl IntoIterator<Item: TryInto<BigUint>>,
    ) -> Result<QuotientElement> {
        let times = |x, heap| Ok(self.product(x, self.image(heap)?));
        heaps.into_iter().try_fold(QuotientElement::IDENTITY, times)
    }

    /// Who wins a sum of heaps in misère play.
    ///
    /// # Errors
    /// As [`Quotient::image`].
    pub fn outcome(&self, heaps: impl IntoIterator<Item: TryInto<BigUint>>) -> Result<Outcome> {
        Ok(outcome(self.is_p(self.image_of_sum(heaps)?)))
    }

    /// For each heap from 0 on, the least heap with the same image. With a period, it never ends.
    pub fn classes(&self) -> impl Iterator<Item = usize> {
        let mut least = vec![None; self.order()];
        let images = (0usize..).map_while(|heap| self.image(heap).ok());
        images.enumerate().map(move |(heap, image)| *least[image.index()].get_or_insert(heap))
    }
}

impl fmt::Debug for Quotient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Quotient")
            .field("order", &self.order())
            .field("last_heap", &self.last_heap())
            .field("period", &self.period)
            .finish_non_exhaustive()
    }
}
