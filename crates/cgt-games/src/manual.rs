//! The code in the README and the manual, as doc tests. They run from a clone only.

#[doc = include_str!("../../../README.md")]
mod readme {}

#[doc = include_str!("../../README.md")]
mod packaged_readme {}

#[doc = include_str!("../../../docs/first-steps.md")]
mod first_steps {}

#[doc = include_str!("../../../docs/values.md")]
mod values {}

#[doc = include_str!("../../../docs/temperature.md")]
mod temperature {}

#[doc = include_str!("../../../docs/papers.md")]
mod papers {}

#[doc = include_str!("../../../docs/rulesets.md")]
mod rulesets {}

#[doc = include_str!("../../../docs/boards.md")]
mod boards {}

#[doc = include_str!("../../../docs/graphs.md")]
mod graphs {}

#[doc = include_str!("../../../docs/heaps.md")]
mod heaps {}

#[doc = include_str!("../../../docs/impartial.md")]
mod impartial {}

#[doc = include_str!("../../../docs/quotients.md")]
mod quotients {}

#[doc = include_str!("../../../docs/misere.md")]
mod misere {}

#[doc = include_str!("../../../docs/loopy.md")]
mod loopy {}

#[doc = include_str!("../../../docs/transfinite.md")]
mod transfinite {}

#[doc = include_str!("../../../docs/fixed-length.md")]
mod fixed_length {}

#[doc = include_str!("../../../docs/sweeps.md")]
mod sweeps {}

#[doc = include_str!("../../../docs/saving.md")]
mod saving {}

#[doc = include_str!("../../../docs/limits.md")]
mod limits {}

#[doc = include_str!("../../../docs/cgsuite.md")]
mod cgsuite {}
