//! The module `cgt_games._native`: conversions and calls, with no game theory of its own.
//!
//! Doc comments on classes and methods are their Python docstrings. `rs` is the Rust library.

mod base;
mod figures;
mod fixed_length;
mod heaps;
mod positions;
mod rulesets;
mod transfinite;
mod values;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    values::register(module)?;
    positions::register(module)?;
    rulesets::register(module)?;
    heaps::register(module)?;
    transfinite::register(module)?;
    fixed_length::register(module)?;
    figures::register(module)
}
