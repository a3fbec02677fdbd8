//! Cycle detection on the line of play that a thread is following.

use std::any::Any;
use std::fmt::Debug;

use crate::{Error, Result};

const MAX_DEPTH: usize = 10_000_000;
/// Most games end before this depth, and so are never checked.
const FIRST_CHECKPOINT: usize = 64;
const MAX_SHOWN: usize = 200;

/// Brent's method: each step is compared with the one at the last depth that was a power of two.
#[derive(Default)]
pub(super) struct Path {
    depth: usize,
    checkpoints: Vec<Box<dyn Any + Send + Sync>>,
}

impl Path {
    #[inline]
    pub(super) fn enter<T: Any + Clone + Eq + Debug + Send + Sync>(
        &mut self,
        step: &T,
    ) -> Result<()> {
        self.depth += 1;
        if self.depth < FIRST_CHECKPOINT { Ok(()) } else { self.check_for_cycle(step) }
    }

    #[inline]
    pub(super) fn leave(&mut self) {
        if self.depth >= FIRST_CHECKPOINT && self.depth.is_power_of_two() {
            self.checkpoints.pop();
        }
        self.depth -= 1;
    }

    #[cold]
    fn check_for_cycle<T: Any + Clone + Eq + Debug + Send + Sync>(
        &mut self,
        step: &T,
    ) -> Result<()> {
        if self.checkpoints.last().is_some_and(|checkpoint| checkpoint.downcast_ref() == Some(step))
        {
            return Err(repeats(step));
        }
        if self.depth > MAX_DEPTH {
            let cause = format!("a play lasts more than {MAX_DEPTH} moves; does the game end?");
            return Err(Error::too_large(cause));
        }
        if self.depth.is_power_of_two() {
            self.checkpoints.push(Box::new(step.clone()));
        }
        Ok(())
    }
}

fn repeats(step: &dyn Debug) -> Error {
    let shown: String = format!("{step:?}").chars().take(MAX_SHOWN).collect();
    Error::loopy(format_args!("the position {shown}"))
}
