//! The recursive solver: minimax, as in the definition.

use super::line::Line;
use super::{FixedLengthGame, Winner};
use crate::{Budget, Result, with_stack};

/// Who wins with best play after `opening`, by recursion on the rest of the game.
///
/// It visits the same plays as [`solve`](super::solve), but takes a stack frame for each move of
/// the current line. The stack grows as needed.
///
/// # Errors
/// A move of the opening is illegal, or comes after the end of the game.
pub fn solve_recursively<G: FixedLengthGame>(game: &G, opening: &[G::Move]) -> Result<Winner> {
    solve_recursively_within(game, opening, &Budget::new())
}

/// [`solve_recursively`] under a budget.
///
/// # Errors
/// Those of [`solve_recursively`], or the budget is spent.
pub fn solve_recursively_within<G: FixedLengthGame>(
    game: &G,
    opening: &[G::Move],
    budget: &Budget,
) -> Result<Winner> {
    winner_after(&mut Line::new(game, opening, budget)?)
}

fn winner_after<G: FixedLengthGame>(line: &mut Line<'_, G>) -> Result<Winner> {
    if let Some(winner) = line.ending() {
        return Ok(winner);
    }
    let best = with_stack(|| line.best_move(winner_after))?;
    Ok(best.map_or(Winner::loss(line.moves_made()), |(_, winner)| winner))
}
