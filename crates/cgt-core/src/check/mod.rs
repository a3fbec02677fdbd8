//! Tests a ruleset's hooks, or a player's strategy, against the plain rules.

mod bisimulation;
mod hooks;
mod legality;
mod plain;
mod strategy;
mod tree;

pub use hooks::{Hook, HookFault, check_hooks};
pub use strategy::{StrategyStep, check_strategy};
pub use tree::{TreeFault, check_tree_hooks};

use crate::{Error, ErrorKind};

fn loopy(position: &impl std::fmt::Debug) -> Error {
    let cause = format!("the position {position:?} can follow itself, so play need not end");
    Error::new(ErrorKind::Loopy, cause)
}
