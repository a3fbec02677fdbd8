//! The rules of heap games and coin games, and their sequences of values.

mod codes;
mod function;
mod sequence;
mod subtraction;

use pyo3::prelude::*;

pub use codes::{BreakGame, OctalGame};
pub use function::{HeapGame, TurningGame, given_name};
pub use sequence::period_object;
pub use subtraction::SubtractionSet;

use crate::base::exports;

exports!(
    SubtractionSet, subtraction::PeriodicSet, OctalGame, BreakGame, HeapGame, TurningGame,
    sequence::Sequence;
    subtraction::ward, function::two_heap_table
);

/// The methods of every heap game whose first values can be listed.
macro_rules! listed_values {
    ($class:ident) => {
        #[pymethods]
        impl $class {
            /// The Grundy values of the heaps from 0 to `count - 1`.
            #[pyo3(signature = (count, **limits))]
            fn values(&self, count: Natural, limits: Option<Limits>) -> PyResult<Vec<u32>> {
                run(limits, |budget| self.0.values(count.0, budget))
            }

            /// A chart of the first `count` Grundy values.
            #[pyo3(signature = (count, *, title=None, **limits))]
            fn chart(
                &self,
                count: Natural,
                title: Option<String>,
                limits: Option<Limits>,
            ) -> PyResult<Object> {
                let values = run(limits, |budget| self.0.values(count.0, budget))?;
                let values = values.into_iter().map(u64::from).collect();
                let text = self.0.to_string();
                let title = title.as_deref().unwrap_or(super::given_name(text.trim_matches('"')));
                $crate::heaps::sequence::Sequence(values).chart(count, title)
            }
        }
    };
}
use listed_values;
