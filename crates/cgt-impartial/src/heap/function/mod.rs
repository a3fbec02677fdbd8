//! A heap game that is given as a function.

mod options;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::picture::Scene;
use cgt_core::{Budget, Meter, Result};
pub use options::HeapOptions;
use options::Listing;

use crate::heap::heaps;
use crate::nimber::Marks;
use crate::sequence::{Cache, Prediction, Sequence, Terms, check_terms};

type Function = dyn Fn(usize, &mut HeapOptions) -> Result<()> + Send + Sync;

/// An impartial game on heaps, given by one function from a size to its options.
///
/// An option is a list of smaller heaps. A heap of 0 has no options, and the function is not called
/// for it. The function must give the same options each time. `==` means a clone of the same game.
///
/// ```
/// use cgt_core::Budget;
/// use cgt_impartial::heap::HeapGame;
///
/// let squares = HeapGame::new("subtract a square", |n, options| {
///     (1..=n.isqrt()).for_each(|root| options.push([n - root * root]));
/// });
/// assert_eq!(squares.values(10, &Budget::new())?, [0, 1, 0, 1, 2, 0, 1, 0, 1, 2]);
/// assert_eq!(squares.moves_to(11, 0, &Budget::new())?, [[2], [7], [10]]);
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Cost
/// The value of a heap takes one call for each size up to it, and one table lookup for each heap of
/// each option. Values take four bytes a heap, are shared by clones, and are kept when the budget
/// is spent. The budget is checked between calls.
#[derive(Clone)]
pub struct HeapGame(Arc<Shared>);

struct Shared {
    name: String,
    /// What an error calls the function's argument.
    noun: &'static str,
    function: Box<Function>,
    cache: Cache<Table>,
}

#[derive(Clone, Default)]
pub(crate) struct Table {
    pub(crate) values: Vec<u32>,
    marks: Marks,
}

impl Terms for Table {
    fn count(&self) -> usize {
        self.values.len()
    }
}

impl HeapGame {
    /// The game in which `function` pushes the options of a heap. `name` appears in its positions'
    /// text, in plots and in errors.
    pub fn new(
        name: impl Into<String>,
        function: impl Fn(usize, &mut HeapOptions) + Send + Sync + 'static,
    ) -> HeapGame {
        HeapGame::try_new(name, infallible(function))
    }

    /// As [`HeapGame::new`], for a function that can fail. Its error ends the query that called it.
    pub fn try_new(
        name: impl Into<String>,
        function: impl Fn(usize, &mut HeapOptions) -> Result<()> + Send + Sync + 'static,
    ) -> HeapGame {
        HeapGame::with_noun(name.into(), "heap", Box::new(function))
    }

    pub(crate) fn with_noun(name: String, noun: &'static str, function: Box<Function>) -> HeapGame {
        HeapGame(Arc::new(Shared { name, noun, function, cache: Cache::default() }))
    }

    /// The name that it was given.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The options of `heap`, sorted and each once. Each lists its nonempty heaps in ascending order.
    ///
    /// # Errors
    /// The function fails, an option has a heap that is not smaller, or the budget is spent.
    pub fn options(&self, heap: usize, budget: &Budget) -> Result<Vec<Vec<usize>>> {
        let mut listing = Listing::new(heap, Meter::new(budget, "options"));
        let called = self.call(heap, &mut HeapOptions::listing(&mut listing));
        self.check(called, &mut listing)?;
        listing.options.sort_unstable();
        listing.options.dedup();
        Ok(listing.options)
    }

    /// The Grundy values of the first `count` heaps.
    ///
    /// # Errors
    /// As [`HeapGame::options`] for any of these heaps, or `count` is over 2·10⁹.
    pub fn values(&self, count: usize, budget: &Budget) -> Result<Vec<u32>> {
        let meter = &mut heaps(budget);
        let table = self.table(count, meter)?;
        meter.collect(table.values[..count].iter().copied())
    }

    /// The Grundy value of one heap.
    ///
    /// # Errors
    /// As [`HeapGame::values`].
    pub fn value(&self, heap: usize, budget: &Budget) -> Result<u32> {
        Ok(self.table(heap.saturating_add(1), &mut heaps(budget))?.values[heap])
    }

    /// The [options](HeapGame::options) of `heap` with the value `target`. Those of value 0 are the
    /// winning moves.
    ///
    /// # Errors
    /// As [`HeapGame::values`].
    pub fn moves_to(&self, heap: usize, target: u32, budget: &Budget) -> Result<Vec<Vec<usize>>> {
        let meter = &mut heaps(budget);
        let table = self.table(heap, meter)?;
        let mut options = self.options(heap, meter.budget())?;
        options.retain(|option| option.iter().fold(0, |sum, &n| sum ^ table.values[n]) == target);
        Ok(options)
    }

    /// What the first `count` values suggest for all of them: see [`Sequence::predict`]. No period
    /// can be proved from a function.
    ///
    /// # Errors
    /// As [`HeapGame::values`].
    pub fn predict(&self, count: usize, budget: &Budget) -> Result<Option<Prediction<Sequence>>> {
        let meter = &mut heaps(budget);
        Sequence::predict(&self.table(count, meter)?.values[..count], meter.budget())
    }

    /// A plot of the first `count` values, as [`Sequence::chart`] draws it.
    ///
    /// # Errors
    /// As [`HeapGame::values`].
    pub fn chart(&self, count: usize, budget: &Budget) -> Result<Scene> {
        let values = Sequence::from_iter(self.values(count, budget)?.into_iter().map(u64::from));
        Ok(values.chart(self.name(), count))
    }

    pub(crate) fn table(&self, count: usize, meter: &mut Meter) -> Result<Arc<Table>> {
        check_terms(count)?;
        let extend = |Table { values, marks }: &mut Table| {
            if count > values.capacity() {
                meter.reserve_for(values, (count - values.len()).max(values.len() / 4))?;
            }
            let mut listing = Listing::new(0, meter.clone());
            for heap in values.len()..count {
                meter.advance(1)?;
                marks.clear();
                listing.heap = heap;
                let called =
                    self.call(heap, &mut HeapOptions::marking(values, marks, &mut listing));
                self.check(called, &mut listing)?;
                values.push(marks.mex(meter)?);
            }
            Ok(())
        };
        self.0.cache.get(|table| table.count() >= count, extend)
    }

    fn call(&self, heap: usize, options: &mut HeapOptions) -> Result<()> {
        if heap == 0 { Ok(()) } else { (self.0.function)(heap, options) }
    }

    /// The first error of a call, with its place.
    fn check(&self, called: Result<()>, listing: &mut Listing) -> Result<()> {
        let (Shared { name, noun, .. }, heap) = (&*self.0, listing.heap);
        let result = listing.error.take().map_or(called, Err);
        result.map_err(|error| error.at_place(format_args!("{name}, {noun} {heap}")))
    }
}

pub(crate) fn infallible(
    function: impl Fn(usize, &mut HeapOptions),
) -> impl Fn(usize, &mut HeapOptions) -> Result<()> {
    move |heap, options| {
        function(heap, options);
        Ok(())
    }
}

impl PartialEq for HeapGame {
    fn eq(&self, other: &HeapGame) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for HeapGame {}

/// By name, as a hash of the address would differ from run to run.
impl Hash for HeapGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

/// The name in quotes, so that it cannot be mistaken for a code.
impl fmt::Display for HeapGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.name())
    }
}

impl fmt::Debug for HeapGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "HeapGame({self})")
    }
}
