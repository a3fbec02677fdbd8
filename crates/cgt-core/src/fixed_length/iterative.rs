//! The iterative solver, which stores only the current line of play.

use super::line::Line;
use super::{FixedLengthGame, Winner};
use crate::{Budget, Result};

/// Who wins with best play after `opening`, which may be empty.
///
/// The search is a loop that stores one line of play, so its memory is proportional to the length
/// of the game. At each turn it stops at the first winning move. At worst it visits every play.
///
/// # Errors
/// A move of the opening is illegal, or comes after the end of the game.
pub fn solve<G: FixedLengthGame>(game: &G, opening: &[G::Move]) -> Result<Winner> {
    solve_within(game, opening, &Budget::new())
}

/// [`solve`] under a budget.
///
/// # Errors
/// Those of [`solve`], or the budget is spent.
pub fn solve_within<G: FixedLengthGame>(
    game: &G,
    opening: &[G::Move],
    budget: &Budget,
) -> Result<Winner> {
    winner_after(&mut Line::new(game, opening, budget)?)
}

/// What is known of one turn on the line.
struct Turn {
    tried: usize,
    best: Winner,
}

/// Solves the rest of the game, and leaves the line as it was.
pub(super) fn winner_after<G: FixedLengthGame>(line: &mut Line<'_, G>) -> Result<Winner> {
    let mut turns: Vec<Turn> = Vec::new();
    let mut solved = line.ending();
    // Invariant. `turns` has an entry for each move that the line has gained. In that turn the
    // moves before index `tried` are solved, the best of them for the mover gives `best`, which is
    // not yet a win, and the line goes on with move `tried`. If `solved` is `Some`, it is the
    // winner with best play after the line; otherwise the game goes on and no move from there has
    // been tried.
    //
    // The lists of indices come in lexicographic order, and each is met at most twice: on the way
    // down and, solved, on the way up. So the loop ends.
    loop {
        let turn = match solved {
            None => Turn { tried: 0, best: Winner::loss(line.moves_made()) },
            Some(result) => {
                let Some(Turn { tried, best }) = turns.pop() else { return Ok(result) };
                line.take_back();
                let best = if result.improves_on(best, line.moves_made()) { result } else { best };
                Turn { tried: tried + 1, best }
            }
        };
        if turn.best != Winner::to_move(line.moves_made()) && line.try_move(turn.tried)? {
            turns.push(turn);
            solved = line.ending();
        } else {
            solved = Some(turn.best);
        }
    }
}
