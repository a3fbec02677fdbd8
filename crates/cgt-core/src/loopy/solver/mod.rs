//! Outcomes, advice and values for positions that can repeat.

mod advice;
mod positions;
mod table;

use std::fmt;

use advice::Analysis;
use hashbrown::HashMap;
use positions::{Part, Positions, partizan, split};
pub(crate) use table::{PositionTable, TypedTable};

use super::game::GameGraph;
use super::graph::Graph;
use super::sides::unless_too_large;
use super::stopper::Workspace;
use super::{LoopyGame, LoopyOutcome, SmithValue};
use crate::ruleset::Term;
use crate::{Budget, ErrorKind, Meter, Player, Result, Ruleset, Solver, Sum};

/// The outcome of a sum comes from the product of its graphs while that has at most this many
/// positions, or [`MAX_PRODUCT_FACTOR`] times those of the largest. Otherwise values are added.
const MAX_PRODUCT: usize = 1 << 16;
const MAX_PRODUCT_FACTOR: usize = 8;

/// Solves positions of any [`Ruleset`] in which play may return to a position. Endless play is a draw.
///
/// It lists all positions that can be reached, so they must be finitely many. It calls only
/// [`moves`](Ruleset::moves), [`play`](Ruleset::play) and the hooks that keep the game tree.
///
/// ```
/// use cgt_core::loopy::{LoopyGame, LoopyOutcome, LoopySolver};
/// use cgt_core::{Parts, Player, Ruleset};
///
/// /// Left may switch the lamp off. Right may press its button, which does nothing while it is lit.
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Lamp(bool);
///
/// impl Ruleset for Lamp {
///     type Move = ();
///
///     fn moves(&self, _: Player) -> impl Iterator<Item = ()> {
///         self.0.then_some(()).into_iter()
///     }
///
///     fn play(&self, player: Player, _: &(), parts: &mut Parts<Lamp>) {
///         parts.push(Lamp(player == Player::Right));
///     }
/// }
///
/// let mut solver = LoopySolver::new();
/// assert_eq!(solver.outcome(&Lamp(true))?, LoopyOutcome::Left);
/// assert_eq!(solver.value(&Lamp(true))?, LoopyGame::over());
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Errors
/// Every call fails if the budget is spent, or with [`TooLarge`](ErrorKind::TooLarge) if it would have
/// to visit every follower of a huge nimber or integer.
#[derive(Default)]
pub struct LoopySolver {
    budget: Budget,
    /// The graph that advice was last given on.
    analysis: Option<Analysis>,
}

/// A sum, as the graph of each distinct position in it with its number of copies, and its values.
#[derive(Default)]
struct Summands {
    graphs: Vec<(GameGraph, usize)>,
    values: Vec<LoopyGame>,
}

impl LoopySolver {
    /// A solver with no budget.
    pub fn new() -> LoopySolver {
        LoopySolver::default()
    }

    /// Limits each call by `budget`.
    #[must_use]
    pub fn budget(self, budget: Budget) -> LoopySolver {
        LoopySolver { budget, ..self }
    }

    /// Replaces the budget of each later call.
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    fn meter(&self) -> Meter {
        Meter::new(&self.budget, "positions")
    }

    /// The value. The components of a sum are evaluated apart.
    ///
    /// # Errors
    /// See [`LoopySolver`].
    pub fn value(&mut self, position: &impl Ruleset) -> Result<LoopyGame> {
        let meter = &mut self.meter();
        Summands::of(&Sum::of(position.clone()), false, meter)?.value(meter)
    }

    /// Who wins, by retrograde analysis.
    ///
    /// # Errors
    /// See [`LoopySolver`].
    ///
    /// # Cost
    /// Linear in the moves of the graph. A sum of impartial components costs what they cost alone;
    /// any other large sum is decided by the values of its components.
    pub fn outcome(&mut self, position: &impl Ruleset) -> Result<LoopyOutcome> {
        let meter = &mut self.meter();
        Summands::of(&Sum::of(position.clone()), false, meter)?.outcome(meter)
    }

    /// The Smith value of an impartial position, or of a sum of them.
    ///
    /// # Errors
    /// The players have different moves somewhere; or see [`LoopySolver`].
    ///
    /// # Cost
    /// One linear pass over each component for each nimber in it. The graph of a sum is not built.
    pub fn smith_value(&mut self, position: &impl Ruleset) -> Result<SmithValue> {
        let meter = &mut self.meter();
        Summands::of(&Sum::of(position.clone()), true, meter)?
            .smith_value(meter)?
            .ok_or_else(partizan)
    }
}

impl fmt::Debug for LoopySolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LoopySolver").field("budget", &self.budget).finish_non_exhaustive()
    }
}

impl Summands {
    fn of(sum: &Sum, must_be_impartial: bool, meter: &mut Meter) -> Result<Summands> {
        let (mut parts, mut summands, mut places) =
            (Vec::new(), Summands::default(), HashMap::new());
        split(sum, Player::Left, &mut parts, meter)?;
        for part in parts {
            if let Part::Value(value) = part {
                summands.values.push(LoopyGame(value));
                continue;
            }
            let place = *places.entry(part.clone()).or_insert(summands.graphs.len());
            if place == summands.graphs.len() {
                summands
                    .graphs
                    .push((Positions::graph_of(vec![part], must_be_impartial, meter)?, 0));
            }
            summands.graphs[place].1 += 1;
        }
        Ok(summands)
    }

    fn value(self, meter: &Meter) -> Result<LoopyGame> {
        let (budget, mut values) = (meter.budget(), self.values);
        for (graph, copies) in self.graphs {
            values.push(
                Workspace::run(budget, |work| graph.value(work))?.times_within(copies, budget)?,
            );
        }
        // Short games add fastest among themselves.
        values.sort_by_key(|value| value.as_short().is_none());
        values
            .into_iter()
            .try_fold(LoopyGame::default(), |sum, value| sum.add_within(value, budget))
    }

    fn outcome(self, meter: &mut Meter) -> Result<LoopyOutcome> {
        match (&self.graphs[..], &self.values[..]) {
            ([(graph, 1)], []) => return graph.outcome(meter),
            ([], _) => return Ok(self.value(meter)?.outcome()),
            _ => {}
        }
        if let Some(value) = unless_too_large(self.smith_value(meter))?.flatten() {
            return Ok(value.outcome());
        }
        match unless_too_large(self.small_product(meter))?.flatten() {
            Some(graph) => GameGraph { graph, leaves: Vec::new() }.outcome(meter),
            None => Ok(self.value(meter)?.outcome()),
        }
    }

    /// `None` unless all are impartial.
    fn smith_value(&self, meter: &mut Meter) -> Result<Option<SmithValue>> {
        let of_graph = |graph: &Graph, meter: &mut Meter| {
            let is_impartial = graph.positions().all(|at| graph.is_impartial_at(at));
            is_impartial.then(|| SmithValue::of_graph(graph, meter)).transpose()
        };
        let mut sum = SmithValue::finite(0u8);
        for &game in &self.values {
            let value = match game.as_short() {
                Some(game) => game.as_nimber().map(SmithValue::finite),
                None => of_graph(&GameGraph::played(game, meter)?, meter)?,
            };
            let Some(value) = value else { return Ok(None) };
            sum = &sum + &value;
        }
        for (graph, copies) in &self.graphs {
            let Some(value) = of_graph(&*graph.plain(meter)?, meter)? else { return Ok(None) };
            sum = (0..*copies).fold(sum, |sum, _| &sum + &value);
        }
        Ok(Some(sum))
    }

    fn small_product(&self, meter: &mut Meter) -> Result<Option<Graph>> {
        let largest = self.graphs.iter().map(|(graph, _)| graph.graph.len()).max().unwrap_or(0);
        let limit = MAX_PRODUCT.max(MAX_PRODUCT_FACTOR * largest);
        let mut factors = Vec::new();
        for (graph, copies) in &self.graphs {
            factors.push((graph.plain(meter)?, *copies));
        }
        for &value in &self.values {
            factors.push((std::borrow::Cow::Owned(GameGraph::played(value, meter)?), 1));
        }
        let factors =
            factors.iter().flat_map(|(graph, copies)| std::iter::repeat_n(graph, *copies));
        if factors.clone().fold(1, |size, graph| graph.len().saturating_mul(size)) > limit {
            return Ok(None);
        }
        let mut product = GameGraph::played(LoopyGame::default(), meter)?;
        for graph in factors {
            product = product.product(graph, meter)?;
        }
        Ok(Some(product))
    }
}

impl Solver {
    /// The sum with each short part replaced by its value, for a
    /// [`LoopySolver`](crate::loopy::LoopySolver). That solver would list every position of the part,
    /// while this one uses all hooks. Parts that it refuses as [`Loopy`](ErrorKind::Loopy) stay.
    ///
    /// It trusts the hooks, as always. Those of the built-in loopy rulesets refuse at once.
    ///
    /// # Errors
    /// The other errors of [`Solver::value`].
    pub fn with_short_parts_evaluated(&mut self, sum: &Sum) -> Result<Sum> {
        let mut terms = Vec::new();
        for term in sum.terms() {
            terms.push(match self.value(&Sum::from_terms([term.clone()])) {
                Err(error) if error.kind() == ErrorKind::Loopy => term.clone(),
                value => Term::Value(value?),
            });
        }
        Ok(Sum::from_terms(terms))
    }
}
