//! The search for a quotient, heap by heap, within its limits.

use std::fmt;

use cgt_core::{Budget, Error, ErrorKind, Meter, Result, whole_number};
use num_bigint::BigUint;
use smallvec::smallvec;

use super::engine::{Engine, Limits, Options, Splits};
use super::{Quotient, period};
use crate::heap::{HeapGame, heaps};
use crate::misere::ImpartialValue;
use crate::{OctalGame, Period};

/// Each takes some hundred bytes.
const MAX_HEAPS: usize = 1_000_000;

/// Finds the [`Quotient`] of ever more heaps of one game. After an error it still holds the last one
/// that it verified, and can go on with a new budget.
///
/// ```
/// use cgt_core::{Budget, ErrorKind};
/// use cgt_impartial::misere::QuotientSearch;
///
/// let mut search = QuotientSearch::of_octal(&"0.31011".parse()?).max_order(500);
/// let error = search.extend_to(10, &Budget::new()).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::TooLarge);
/// assert_eq!((search.quotient().last_heap(), search.quotient().order()), (Some(4), 14));
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Limits
/// A quotient may be infinite, and no method is known that tells. So besides the budget, the search
/// has a [limit on the order](QuotientSearch::max_order) and a [limit on its
/// steps](QuotientSearch::max_steps), and solves at most a million heaps one by one. Ending at a limit
/// does not prove that the quotient is infinite.
///
/// # Cost
/// A heap that leaves the quotient as it is costs about as much as listing its options. One that
/// makes it grow to order `n` takes some tens of trials, each of up to `n²` steps and `2n²` bytes.
pub struct QuotientSearch {
    pub(super) rules: Rules,
    engine: Engine,
    limits: Limits,
    period: Option<Period>,
}

pub(super) enum Rules {
    Octal(OctalGame),
    Function(HeapGame),
    /// The options of each follower of a value.
    Followers(Vec<Vec<usize>>),
}

impl QuotientSearch {
    /// A search in an octal game, or in Grundy's game. A subtraction game is a code of 0s and 3s.
    pub fn of_octal(game: &OctalGame) -> QuotientSearch {
        QuotientSearch::new(Rules::Octal(game.clone()))
    }

    /// A search in a heap game of your own.
    pub fn of_heap_game(game: &HeapGame) -> QuotientSearch {
        QuotientSearch::new(Rules::Function(game.clone()))
    }

    /// A search in which heap `i` is the `i`-th of the [followers](ImpartialValue::followers) of `value`.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn of_value(value: &ImpartialValue, budget: &Budget) -> Result<QuotientSearch> {
        Ok(QuotientSearch::new(Rules::Followers(value.follower_graph(budget)?)))
    }

    fn new(rules: Rules) -> QuotientSearch {
        let limits = Limits { order: 20_000, steps: 2_000_000_000 };
        QuotientSearch { rules, engine: Engine::new(), limits, period: None }
    }

    /// Gives up at a trial monoid of more than `order` elements: 20,000 by default, and at most
    /// 65,535. Trials may be several times as large as the quotient that they lead to.
    #[must_use]
    pub fn max_order(mut self, order: usize) -> QuotientSearch {
        self.limits.order = order.min(Limits::LARGEST_ORDER);
        self
    }

    /// Gives up once the search has taken this many steps in all, of some nanoseconds each. The
    /// default is 2·10⁹. Unlike a time limit, it stops at the same point on every machine.
    #[must_use]
    pub fn max_steps(mut self, steps: u64) -> QuotientSearch {
        self.limits.steps = steps;
        self
    }

    /// The quotient of all heaps that are solved so far.
    pub fn quotient(&self) -> Quotient {
        let (monoid, images) = (self.engine.monoid().clone(), self.engine.images().to_vec());
        Quotient { monoid, images, period: self.period }
    }

    /// Solves the heaps up to `last`, and returns the quotient of all that are solved. That is more
    /// if an earlier call went further, and all heaps if a period is proved on the way.
    ///
    /// # Errors
    /// The budget is spent, or a limit is reached: the message then names the last heap solved and
    /// its order. Or `last` is negative or past the followers of a value, or a heap game fails.
    pub fn extend_to(&mut self, last: impl TryInto<BigUint>, budget: &Budget) -> Result<Quotient> {
        let last = usize::try_from(whole_number::checked(last, "a heap")?).unwrap_or(usize::MAX);
        match &self.rules {
            Rules::Followers(followers) if last >= followers.len() => Err(Error::invalid(
                format_args!("the followers are numbered from 0 to {}", followers.len() - 1),
            )),
            _ if last > MAX_HEAPS && self.code_length().is_none() => Err(too_many_heaps()),
            _ => self.solve(last, &mut heaps(budget)),
        }
    }

    /// Solves heaps until their images are proved periodic, and returns the quotient of all heaps.
    ///
    /// # Errors
    /// The game has no octal code, so that the periodicity theorem does not apply; or as
    /// [`QuotientSearch::extend_to`].
    pub fn prove_period(&mut self, budget: &Budget) -> Result<Quotient> {
        if self.code_length().is_none() {
            let cause = "a misère period can be proved only for a game with an octal code";
            return Err(Error::new(ErrorKind::NotSettled, cause));
        }
        self.solve(usize::MAX, &mut heaps(budget))
    }

    fn code_length(&self) -> Option<usize> {
        if let Rules::Octal(game) = &self.rules { game.code_length() } else { None }
    }

    fn solve(&mut self, last: usize, meter: &mut Meter) -> Result<Quotient> {
        while self.period.is_none() && self.engine.images().len() <= last {
            self.solve_next(meter).map_err(|error| {
                let (heap, order) = (self.engine.images().len() - 1, self.engine.monoid().order());
                error.with_note(format_args!(
                    "the last heap solved is {heap}, with a quotient of order {order}"
                ))
            })?;
        }
        Ok(self.quotient())
    }

    fn solve_next(&mut self, meter: &mut Meter) -> Result<()> {
        let heap = self.engine.images().len();
        if heap > MAX_HEAPS {
            return Err(too_many_heaps());
        }
        meter.advance(1)?;
        self.engine.push(self.rules.options(heap, meter.budget())?, self.limits, meter)?;
        // A test costs a step for each heap, so it runs 16 times each time that their number doubles.
        if let Some(most_taken) =
            self.code_length().filter(|_| heap.ilog2() <= heap.trailing_zeros() + 4)
        {
            self.period = period::prove(self.engine.images(), most_taken, meter)?;
        }
        Ok(())
    }
}

fn too_many_heaps() -> Error {
    Error::too_large(format_args!("with no period, a quotient covers at most {MAX_HEAPS} heaps"))
}

impl Rules {
    pub(super) fn options(&self, heap: usize, budget: &Budget) -> Result<Options> {
        let mut options = Options::default();
        match self {
            Rules::Octal(game) => {
                for (taken, parts) in game.removals(heap as u64) {
                    let (total, last) = (heap - taken, *parts.end() as usize);
                    options.sums.extend(parts.contains(&0).then(|| smallvec![total]));
                    options.splits.extend((last > 0).then_some(Splits { total, last }));
                }
            }
            Rules::Function(game) => {
                options.sums.extend(game.options(heap, budget)?.into_iter().map(Into::into));
            }
            Rules::Followers(followers) => {
                options.sums.extend(followers[heap].iter().map(|&option| smallvec![option]));
            }
        }
        Ok(options)
    }
}

impl fmt::Debug for QuotientSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("QuotientSearch").field("quotient", &self.quotient()).finish_non_exhaustive()
    }
}
