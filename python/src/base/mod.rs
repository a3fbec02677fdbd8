//! What every class needs: arguments, errors, long calls, text and pickles.

mod arguments;
mod call;
mod limits;
mod numbers;
mod package;
pub mod release;
pub mod saving;
pub mod text;

pub use arguments::{
    Like, List, MAX_LISTED, Player, expected, for_each, listed, missing, naturals, parse, text_or,
    text_or_all,
};
pub use call::{check_budget, guard, in_python, run, run_quick, run_threaded};
pub use cgt_games as rs;
pub use limits::Limits;
pub use numbers::{Natural, Number, as_rational, hash_of_number};
pub use package::{Object, OrRaise, make, member, order_symbol};

/// Lets a type be an argument, which the closure converts from a Python object.
macro_rules! argument {
    ($type:ty, |$object:ident| $convert:expr) => {
        impl<'py> FromPyObject<'_, 'py> for $type {
            type Error = PyErr;

            fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
                let $object: &Bound<'py, PyAny> = &object;
                $convert
            }
        }
    };
}
pub(crate) use argument;

/// Defines `register`, which adds classes and functions to the module.
macro_rules! exports {
    ($($class:ty),* $(; $($function:path),*)?) => {
        pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
            $(module.add_class::<$class>()?;)*
            $($(module.add_function(wrap_pyfunction!($function, module)?)?;)*)?
            Ok(())
        }
    };
}
pub(crate) use exports;
