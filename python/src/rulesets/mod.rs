//! The built-in rulesets: a class for each, which makes a position and takes it apart.

mod graph;
mod graphs;
mod grids;
mod heaps;
mod rows;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

pub use heaps::Heap;
pub use rows::GameTree;

use crate::base::{Object, rs};

/// Defines the class of a ruleset. Its `repr` and its pickle hold the text of the position, unless
/// the class has its own.
macro_rules! ruleset {
    ($(#[$doc:meta])* $class:ident($inner:ty)) => {
        $crate::rulesets::ruleset!($(#[$doc])* $class($inner), with its own pickle);

        #[pymethods]
        impl $class {
            fn __repr__(&self) -> PyResult<String> {
                $crate::base::text::call_numbers_or_text(stringify!($class), &self.0.to_string())
            }
        }

        $crate::base::saving::pickled!(
            $class as String,
            |this, _py| PyResult::Ok(this.0.to_string()),
            |text, _py| $crate::base::parse(&text).map($class::of)
        );
    };
    (repr $class:ident) => {
        #[pymethods]
        impl $class {
            fn __repr__(&self) -> PyResult<String> {
                $crate::base::text::call_text(stringify!($class), &self.0.to_string())
            }
        }
    };
    ($(#[$doc:meta])* $class:ident($inner:ty), with its own pickle) => {
        $(#[$doc])*
        #[pyclass(extends = $crate::positions::Position, frozen, eq, hash, module = "cgt_games")]
        #[derive(PartialEq, Hash)]
        pub struct $class($inner);

        impl $class {
            fn of(position: $inner) -> PyClassInitializer<Self> {
                let base = $crate::positions::Position(Some(rs::Sum::of(position.clone())));
                PyClassInitializer::from(base).add_subclass($class(position))
            }

            pub fn object(py: Python<'_>, position: $inner) -> PyResult<$crate::base::Object> {
                Py::new(py, Self::of(position)).map(Py::into_any)
            }

            pub fn find(py: Python<'_>, part: &rs::Sum) -> Option<PyResult<$crate::base::Object>> {
                part.get::<$inner>(0).map(|position| Self::object(py, position.clone()))
            }
        }

        #[pymethods]
        impl $class {
            fn __str__(&self) -> String {
                self.0.to_string()
            }
        }
    };
}
use ruleset;

type New<T> = PyResult<PyClassInitializer<T>>;

/// The argument `name`, which is needed unless the first one is text.
fn needed<T>(argument: Option<T>, name: &str) -> PyResult<T> {
    argument.ok_or_else(|| PyTypeError::new_err(format!("missing the argument '{name}'")))
}

/// Text stands for a whole position, so it is an error for more arguments to come with it.
fn text_alone_or<'py, T: std::str::FromStr<Err = rs::Error> + Send>(
    first: &Bound<'py, PyAny>,
    has_more: bool,
    make: impl FnOnce(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<T> {
    if has_more { make(first) } else { crate::base::text_or(first, make) }
}

macro_rules! all {
    ($($module:ident: $($class:ident)*;)*) => {
        crate::base::exports!(graph::Graph, $($($module::$class),*),*; grids::shapes);

        /// The instance of a built-in class that a single part is.
        pub fn built_in(py: Python<'_>, part: &rs::Sum) -> Option<PyResult<Object>> {
            [$($($module::$class::find),*),*].iter().find_map(|find| find(py, part))
        }
    };
}

all! {
    grids: Amazons Chomp Clobber Cram Cutcake Domineering Fission FoxAndGeese Konane Maize Maze NoGo;
    graphs: ArcKayles Col Digraph Hackenbush NodeKayles Snort;
    rows: BackslidingToadsAndFrogs CoinRow GameTree RollTheLawn Tartan ToadsAndFrogs TopplingDominoes;
    heaps: BreakHeap CutthroatStars DawsonsChess GrundysGame Heap Kayles Nim OctalHeap
        PartizanSubtraction SubtractionHeap Wythoff;
}

/// `text` as a position of the same ruleset as `part`, if that is one whose regions have a type that
/// only the solver uses.
pub fn read_like(part: &rs::Sum, text: &str) -> Option<rs::Sum> {
    fn read<P: rs::Ruleset + std::str::FromStr>(part: &rs::Sum, text: &str) -> Option<rs::Sum> {
        part.get::<P>(0).and_then(|_| text.parse::<P>().ok()).map(rs::Sum::of)
    }
    let readers = [
        read::<rs::Amazons>,
        read::<rs::Clobber>,
        read::<rs::Col>,
        read::<rs::Cram>,
        read::<rs::Domineering>,
        read::<rs::Hackenbush>,
        read::<rs::Konane>,
        read::<rs::Snort>,
        read::<rs::ToadsAndFrogs>,
        read::<rs::graph::ArcKayles>,
        read::<rs::graph::NodeKayles>,
        read::<rs::grid::Fission>,
        read::<rs::grid::NoGo>,
    ];
    readers.iter().find_map(|read| read(part, text))
}
