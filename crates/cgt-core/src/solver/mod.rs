//! The solver: who wins, which moves win, and the value.

mod analysis;
mod builder;
mod candidates;
mod gift_horse;
mod impartial;
mod long_sum;
mod path;
mod regions;
mod results;
mod root;
mod schedule;
mod search;
mod shortcuts;
mod state;
mod stops;
mod tables;
mod threads;
mod value_sum;
mod values;
mod winning;
mod worker;

use std::fmt;

pub use analysis::RankedMove;
pub use builder::{SolverBuilder, SolverMethod};
pub use regions::Region;
use schedule::Goal;
pub(crate) use state::Part;
use threads::Threads;
pub(crate) use worker::Worker;

use crate::{Budget, Game, Meter, Outcome, Play, Player, Result, Ruleset, Sum};

/// Finds who wins a position, which moves win, and its value, in increasing order of cost.
///
/// It keeps solved positions of all rulesets in transposition tables until it is dropped. No answer
/// depends on what the tables hold, or on the number of threads.
///
/// ```
/// use std::time::Duration;
/// use cgt_core::{Budget, Game, Player, Solver, Sum};
///
/// let budget = Budget::new().time(Duration::from_secs(60));
/// let mut solver = Solver::builder().threads(2).budget(budget).build();
/// let heaps = Sum::of(Game::nimber(5)).with(Game::nimber(3));
/// let plays = solver.winning_moves(&heaps, Player::Left)?;
/// assert_eq!(plays[0].mv().get(), Some(&Game::nimber(3)));
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub struct Solver {
    budget: Budget,
    threads: Threads,
}

impl Solver {
    /// A solver with no budget, on all cores.
    pub fn new() -> Solver {
        Solver::builder().build()
    }

    /// A builder, to set the threads, the budget and the size of the tables.
    pub fn builder() -> SolverBuilder {
        SolverBuilder::default()
    }

    /// Replaces the budget for later calls.
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// Clears the tables, to free their memory.
    pub fn forget(&mut self) {
        self.threads.forget();
    }

    /// The exact value. At worst it visits every follower of every part, up to symmetry.
    ///
    /// # Errors
    /// The budget is spent; it meets a position that follows itself ([`Loopy`](crate::ErrorKind::Loopy)); or
    /// a play lasts more than 10,000,000 moves.
    pub fn value(&mut self, position: &impl Ruleset) -> Result<Game> {
        self.value_of(&Sum::of(position.clone()), &self.meter())
    }

    /// Who wins. The search stops at the first winning move, so it reaches much further than
    /// [`Solver::value`].
    ///
    /// # Errors
    /// As [`Solver::value`].
    pub fn outcome(&mut self, position: &impl Ruleset) -> Result<Outcome> {
        let (sum, meter) = (Sum::of(position.clone()), self.meter());
        let left = self.wins_in(&sum, Player::Left, &meter)?;
        Ok(Outcome::from_first_moves(left, self.wins_in(&sum, Player::Right, &meter)?))
    }

    /// Whether `first` wins moving first: half the work of [`Solver::outcome`].
    ///
    /// # Errors
    /// As [`Solver::value`].
    pub fn wins(&mut self, position: &impl Ruleset, first: Player) -> Result<bool> {
        self.wins_in(&Sum::of(position.clone()), first, &self.meter())
    }

    /// Every move with which `player` wins, dominated ones too. It costs one search for each move.
    ///
    /// # Errors
    /// As [`Solver::value`].
    pub fn winning_moves<P: Ruleset>(
        &mut self,
        position: &P,
        player: Player,
    ) -> Result<Vec<Play<P>>> {
        self.winning_moves_beside(position, &Sum::new(), player)
    }

    /// Every move in `position` with which `player` wins `position + rest`.
    ///
    /// # Errors
    /// As [`Solver::value`].
    pub fn winning_moves_beside<P: Ruleset>(
        &mut self,
        position: &P,
        rest: &Sum,
        player: Player,
    ) -> Result<Vec<Play<P>>> {
        winning::plays(self, position, rest, player)
    }

    fn meter(&self) -> Meter {
        Meter::new(&self.threads.limit(&self.budget), "positions")
    }

    fn value_of(&mut self, sum: &Sum, meter: &Meter) -> Result<Game> {
        self.threads.run(meter, Goal::Value, &|worker| worker.value_of_terms(sum.terms().cloned()))
    }
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("budget", &self.budget).finish_non_exhaustive()
    }
}
