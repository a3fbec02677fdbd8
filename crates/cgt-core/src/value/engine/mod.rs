//! Order, sum and canonical form, under a budget.
//!
//! Every rule is written for Left alone: Right's options are held as Left's options of the negative.

mod canonical;
mod drafts;
mod memo;
mod nimbers;
mod order;
mod reversible;
mod scalar;
mod sum;

use std::cell::Cell;

use canonical::Lists;
use drafts::DraftMemo;
use memo::OrderMemo;
pub(crate) use nimbers::{mex, telling_nimbers};

use crate::table::Table;
use crate::value::store::Shape;
use crate::{Budget, Game, Meter, Result};

/// The slots of a thread's own memo of sums: 68 MiB at most. A solver's follows its budget instead.
const OWN_SUMS: usize = 1 << 22;

/// The memo of sums of two shapes.
pub(crate) type Sums = Table<(Shape, Shape), Game>;

thread_local! {
    /// The memos that operators reuse from one call to the next.
    static IDLE: Cell<Option<Box<Memos>>> = const { Cell::new(None) };
}

struct Memos {
    sums: Sums,
    order: OrderMemo,
    drafts: DraftMemo,
    lists: Option<Box<Lists>>,
}

/// One thread's means of computing with values.
pub(crate) struct Engine {
    meter: Meter,
    memos: Box<Memos>,
    /// The options of the sums in progress, innermost last.
    options: Vec<Game>,
    /// Forms expanded so far: the measure of what a result cost.
    steps: u64,
    /// Whether sums are the meter's unit of progress. A solver counts positions instead.
    counts_values: bool,
}

impl Engine {
    pub(crate) fn new(meter: Meter, sums: Sums) -> Engine {
        let (order, drafts) = Default::default();
        Engine::with_memos(meter, Box::new(Memos { sums, order, drafts, lists: None }))
    }

    fn with_memos(meter: Meter, memos: Box<Memos>) -> Engine {
        Engine { meter, memos, options: Vec::new(), steps: 0, counts_values: false }
    }

    /// Runs `work` with this thread's memos. After an error they are dropped, to free their memory.
    pub(crate) fn run<T>(
        budget: &Budget,
        work: impl FnOnce(&mut Engine) -> Result<T>,
    ) -> Result<T> {
        let meter = Meter::new(budget, "values");
        let mut engine = match IDLE.try_with(Cell::take).ok().flatten() {
            Some(memos) => Engine::with_memos(meter, memos),
            None => Engine::new(meter, Sums::new(OWN_SUMS)?),
        };
        engine.counts_values = true;
        let result = work(&mut engine)?;
        // This fails only while the thread ends, when the memos are no longer wanted.
        let _ = IDLE.try_with(|idle| idle.set(Some(engine.memos)));
        Ok(result)
    }

    /// Runs `work` for an operator, which has no way to return an error.
    pub(crate) fn unlimited<T>(work: impl FnOnce(&mut Engine) -> Result<T>) -> T {
        or_out_of_memory(Engine::run(&Budget::new(), work))
    }

    /// Takes up new work, after the last has ended in any way.
    pub(crate) fn restart(&mut self, meter: Meter) {
        self.meter = meter;
        self.options.clear();
    }

    #[inline]
    pub(crate) fn meter(&mut self) -> &mut Meter {
        &mut self.meter
    }
}

/// With no budget, all that can go wrong is that memory runs out, and then `Vec` gives up too.
pub(crate) fn or_out_of_memory<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| panic!("{error}"))
}
