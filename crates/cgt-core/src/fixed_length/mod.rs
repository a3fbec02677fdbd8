//! Games in which two players alternate for a fixed number of moves, and the finished play names
//! the winner.
//!
//! Such a game is a quantified formula: the first player wins if *there is* a first move such that
//! *for all* second moves *there is* a third, and so on. Write the rules as a [`FixedLengthGame`],
//! ask who wins with [`solve`], and play it with a [`Strategy`].
//!
//! ```
//! use cgt_core::fixed_length::{FixedLengthGame, Winner, solve};
//!
//! /// The players name digits in turn. The first player wants a sum that 7 divides.
//! struct Sevens(usize);
//!
//! impl FixedLengthGame for Sevens {
//!     type Move = u32;
//!
//!     fn length(&self) -> usize {
//!         self.0
//!     }
//!
//!     fn moves(&self, _play: &[u32]) -> impl Iterator<Item = u32> {
//!         0..10
//!     }
//!
//!     fn winner(&self, play: &[u32]) -> Winner {
//!         Winner::first_if(play.iter().sum::<u32>() % 7 == 0)
//!     }
//! }
//!
//! assert_eq!(solve(&Sevens(3), &[])?, Winner::First);
//! assert_eq!(solve(&Sevens(4), &[])?, Winner::Second);
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod iterative;
mod line;
mod recursive;
mod rules;
mod strategy;

pub use iterative::{solve, solve_within};
pub use line::result_of;
pub use recursive::{solve_recursively, solve_recursively_within};
pub use rules::{FixedLengthGame, Winner};
pub use strategy::Strategy;
