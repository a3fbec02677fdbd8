//! Who wins under misère play, and by which moves.

use cgt_core::misere::{GameTree, Search};
use cgt_core::picture::{Tree, TreeBuilder};
use cgt_core::typeset::{Latex, notation_to_latex};
use cgt_core::{Budget, Meter, Outcome, Play, Player, Result, Ruleset, Sum};

use super::heaps::HeapTheorems;

/// Finds who wins a position of any ruleset, or a [`Sum`], if the player who cannot move wins.
///
/// It uses [`moves`](Ruleset::moves), [`play`](Ruleset::play) and the hooks that keep the game tree,
/// [`split_tree`](Ruleset::split_tree) and [`normalize_tree`](Ruleset::normalize_tree). It keeps
/// solved sums in a table until it is dropped. No answer depends on the table or on the threads.
///
/// ```
/// use cgt_games::misere::MisereSolver;
/// use cgt_games::prelude::*;
///
/// let nim = Partizan(Nim::new([1, 1, 5]));
/// let plays = MisereSolver::new().threads(2).winning_moves(&nim, Player::Left)?;
/// assert_eq!(plays[0].to_string(), "Left: take 4 from heap 2, leaving 1, 1, 1");
/// # Ok::<(), Error>(())
/// ```
///
/// # Cost
/// At worst it visits every follower of the whole sum, since parts have no values that add. Heaps
/// may have any size in these sums:
///
/// - [`Nim`](crate::Nim) and [subtraction](crate::SubtractionHeap) heaps, also beside a tame game;
/// - one Nim heap beside any game;
/// - heaps of one [octal game](crate::OctalHeap), once its misère period is proved.
#[derive(Debug)]
pub struct MisereSolver {
    search: Search<HeapTheorems>,
    budget: Budget,
    threads: usize,
    table_limit: usize,
}

impl MisereSolver {
    /// A solver with no budget, on all cores.
    pub fn new() -> MisereSolver {
        let (threads, table_limit) = (0, usize::MAX);
        let search = Search::new(threads, table_limit);
        MisereSolver { search, budget: Budget::new(), threads, table_limit }
    }

    /// Uses up to `count` threads, as [`SolverBuilder::threads`](crate::SolverBuilder::threads)
    /// does. It clears the table.
    #[must_use]
    pub fn threads(mut self, count: usize) -> MisereSolver {
        self.threads = count;
        self.forget();
        self
    }

    /// Limits the table to `entries`, and clears it. A full table evicts what is cheapest to recompute.
    #[must_use]
    pub fn table_limit(mut self, entries: usize) -> MisereSolver {
        self.table_limit = entries;
        self.forget();
        self
    }

    /// Limits each call by `budget`.
    #[must_use]
    pub fn budget(self, budget: Budget) -> MisereSolver {
        MisereSolver { budget, ..self }
    }

    /// Replaces the budget for later calls.
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// Clears the table, to free its memory.
    pub fn forget(&mut self) {
        self.search = Search::new(self.threads, self.table_limit);
    }

    /// Who wins.
    ///
    /// # Errors
    /// It meets a bare [`Game`](crate::Game), in the sum or after a move; a position that follows
    /// itself ([`Loopy`](crate::ErrorKind::Loopy)); a part in which a player has more than 100,000
    /// moves; or a play of more than 1,000,000 moves. Or the budget is spent.
    pub fn outcome(&mut self, position: &impl Ruleset) -> Result<Outcome> {
        self.outcome_of(&Sum::of(position.clone()), &mut self.meter())
    }

    /// Whether `first` wins moving first, which they do if they have no move.
    ///
    /// # Errors
    /// As [`MisereSolver::outcome`].
    pub fn wins(&mut self, position: &impl Ruleset, first: Player) -> Result<bool> {
        self.search.wins(&Sum::of(position.clone()), first, &mut self.meter())
    }

    /// Every move with which `player` wins. It is empty too if they have no move, and so have won.
    /// It costs one search for each move.
    ///
    /// # Errors
    /// As [`MisereSolver::outcome`]; or a huge heap has over 1,000,000 winning moves, and
    /// [`Budget::moves_per_value`] does not ask for fewer.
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
    /// As [`MisereSolver::winning_moves`].
    pub fn winning_moves_beside<P: Ruleset>(
        &mut self,
        position: &P,
        rest: &Sum,
        player: Player,
    ) -> Result<Vec<Play<P>>> {
        self.search.winning_moves(position, rest, player, usize::MAX, &mut self.meter())
    }

    /// The indices, increasing, of the components in which `player` has a winning move. It stops at
    /// the first such move in each part.
    ///
    /// # Errors
    /// As [`MisereSolver::outcome`].
    pub fn winning_components(&mut self, sum: &Sum, player: Player) -> Result<Vec<usize>> {
        let meter = &mut Meter::new(&self.budget.clone().moves_per_value(1), "positions");
        let plays = self.search.winning_moves(sum, &Sum::new(), player, 1, meter)?;
        let mut components: Vec<usize> = plays.iter().map(|play| play.mv().component()).collect();
        components.dedup();
        Ok(components)
    }

    /// A picture of the top of the game tree, with the misère outcome at each node. A `#` on one side
    /// of it is that player's tombstone.
    ///
    /// ```
    /// use cgt_games::misere::{GameTree, MisereSolver};
    /// use cgt_games::picture::Tree;
    ///
    /// let form: GameTree = "{#|0}".parse()?;
    /// assert!(MisereSolver::new().tree(&form, &Tree::builder())?.to_svg().contains("# L"));
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`MisereSolver::outcome`] and [`TreeBuilder::build`].
    pub fn tree(&mut self, position: &impl Ruleset, settings: &TreeBuilder) -> Result<Tree> {
        let meter = &mut self.meter();
        settings.build_labelled(position, |node| {
            let has = |player| node.get(0).is_some_and(|g: &GameTree| g.has_tombstone(player));
            Ok(Label { outcome: self.outcome_of(node, meter)?, tombstones: Player::BOTH.map(has) })
        })
    }

    fn outcome_of(&mut self, sum: &Sum, meter: &mut Meter) -> Result<Outcome> {
        let left = self.search.wins(sum, Player::Left, meter)?;
        Ok(Outcome::from_first_moves(left, self.search.wins(sum, Player::Right, meter)?))
    }

    fn meter(&self) -> Meter {
        Meter::new(&self.budget, "positions")
    }
}

impl Default for MisereSolver {
    fn default() -> MisereSolver {
        MisereSolver::new()
    }
}

/// A node of a drawn tree: its outcome, between the tombstones that it has.
struct Label {
    outcome: Outcome,
    tombstones: [bool; 2],
}

impl Label {
    fn spell(&self, outcome: String, tombstone: &str, space: &str) -> String {
        let [left, right] = self.tombstones.map(|has| has.then_some(tombstone));
        Vec::from_iter([left, Some(&outcome), right].into_iter().flatten()).join(space)
    }
}

impl std::fmt::Display for Label {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.spell(self.outcome.to_string(), "#", " "))
    }
}

impl Latex for Label {
    fn to_latex(&self) -> String {
        self.spell(self.outcome.to_latex(), &notation_to_latex("#"), r"\,")
    }
}
