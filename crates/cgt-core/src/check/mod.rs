//! Tests a ruleset's hooks, or a player's strategy, against the plain rules.

mod hooks;
mod plain;
mod strategy;

pub use hooks::{Hook, HookFault, check_hooks};
pub use strategy::{StrategyStep, check_strategy};

use crate::{Error, ErrorKind};

fn loopy(position: &impl std::fmt::Debug) -> Error {
    let cause = format!("the position {position:?} can follow itself, so play need not end");
    Error::new(ErrorKind::Loopy, cause)
}
