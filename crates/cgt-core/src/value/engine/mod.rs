//! Order, sum and canonical form, under a budget.
//!
//! Every rule is written for Left alone: Right's options are held as Left's options of the negative.

mod canonical;
mod lazy_leaves;
mod nimber_span;
mod order;
mod order_cache;
mod reversible;
mod scalar;
mod simplify_cache;
mod sum;

use canonical::Buffers;
pub(crate) use lazy_leaves::{distinguishable_nimbers, mex};
pub(crate) use nimber_span::NimberSpan;
use order_cache::OrderCache;
use simplify_cache::SimplifyCache;

use crate::budget::caches::IdleCache;
use crate::table::Table;
use crate::value::store::Shape;
use crate::{Budget, Game, Meter, Result, store_bytes};

/// The most slots in a thread's own cache of sums: 68 MiB. A solver's is limited by its budget.
const MAX_THREAD_SUMS: usize = 1 << 22;

/// The cache of sums of two shapes.
pub(crate) type Sums = Table<(Shape, Shape), Game>;

thread_local! {
    /// The caches that operators reuse from one call to the next.
    static CACHES: IdleCache<Caches> = IdleCache::new();
}

struct Caches {
    sums: Sums,
    order: OrderCache,
    simplified: SimplifyCache,
    buffers: Option<Box<Buffers>>,
}

/// One thread's meter, caches and buffers for computing with values.
pub(crate) struct Engine {
    meter: Meter,
    caches: Box<Caches>,
    /// The options of the sums in progress, innermost last.
    options: Vec<Game>,
    /// Forms expanded so far: the measure of cost for the caches.
    steps: u64,
    /// Whether sums are the meter's unit of progress. A solver counts positions instead.
    counts_values: bool,
    /// Whether the sum in progress is known to have no nimbers that could be made smaller.
    has_small_nimbers: bool,
}

impl Engine {
    pub(crate) fn new(meter: Meter, sums: Sums) -> Engine {
        let (order, simplified, buffers) = Default::default();
        Engine::with_caches(meter, Box::new(Caches { sums, order, simplified, buffers }))
    }

    fn with_caches(meter: Meter, caches: Box<Caches>) -> Engine {
        let options = Vec::new();
        Engine { meter, caches, options, steps: 0, counts_values: false, has_small_nimbers: false }
    }

    /// Runs `work` with this thread's caches. They are dropped after an error, or when memory is short.
    pub(crate) fn run<T>(
        budget: &Budget,
        work: impl FnOnce(&mut Engine) -> Result<T>,
    ) -> Result<T> {
        let (mut engine, stored) = (Engine::of_this_thread(budget)?, store_bytes());
        let result = work(&mut engine)?;
        engine.finish(stored).map(|()| result)
    }

    fn of_this_thread(budget: &Budget) -> Result<Engine> {
        let meter = Meter::new(budget, "values");
        let mut engine = match CACHES.try_with(IdleCache::take).ok().flatten() {
            Some(caches) => Engine::with_caches(meter, caches),
            None => Engine::new(meter, Sums::new(MAX_THREAD_SUMS)?),
        };
        engine.counts_values = true;
        Ok(engine)
    }

    /// Gives the caches back to the thread. `stored` was the size of the store before the work.
    fn finish(self, stored: u64) -> Result<()> {
        // Numbers that the work met on its way were stored unchecked.
        if store_bytes() > stored {
            self.meter.check_store()?;
        }
        if !self.meter.is_short_of_memory() {
            // This fails only while the thread ends, when the caches are no longer needed.
            let _ = CACHES.try_with(|idle| idle.keep(self.caches));
        }
        Ok(())
    }

    /// Runs `work` for an operator, which has no way to return an error.
    pub(crate) fn unlimited<T>(work: impl FnOnce(&mut Engine) -> Result<T>) -> T {
        or_out_of_memory(Engine::run(&Budget::new(), work))
    }

    /// Resets the engine for a new computation, even if the last one failed.
    pub(crate) fn restart(&mut self, meter: Meter) {
        self.meter = meter;
        self.options.clear();
        self.has_small_nimbers = false;
    }

    #[inline]
    pub(crate) fn meter(&mut self) -> &mut Meter {
        &mut self.meter
    }
}

/// Unwraps the result of work with no budget. Its only error is that memory ran out.
pub(crate) fn or_out_of_memory<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| panic!("{error}"))
}
