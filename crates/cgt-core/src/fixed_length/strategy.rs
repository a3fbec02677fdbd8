//! Best play, one move at a time.

use super::iterative::winner_after;
use super::line::Line;
use super::{FixedLengthGame, Winner};
use crate::{Budget, Result};

/// A strategy that gets the best result there is, for either player: it wins whenever the player
/// to move can force a win, and otherwise draws if they can force that.
///
/// Written out, a strategy is as large as the game tree. This one stores nothing, and finds each
/// move with one search, at the cost of [`solve`](super::solve).
///
/// ```
/// use cgt_core::fixed_length::{FixedLengthGame, Strategy, Winner};
///
/// /// The second player wins by repeating the first player's letter.
/// struct Echo;
///
/// impl FixedLengthGame for Echo {
///     type Move = char;
///     fn length(&self) -> usize { 2 }
///     fn moves(&self, _: &[char]) -> impl Iterator<Item = char> { 'a'..='z' }
///     fn winner(&self, play: &[char]) -> Winner { Winner::first_if(play[0] != play[1]) }
/// }
///
/// assert_eq!(Strategy::new(&Echo).next_move(&['q'])?, Some(('q', Winner::Second)));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Strategy<'g, G> {
    game: &'g G,
}

impl<'g, G: FixedLengthGame> Strategy<'g, G> {
    /// The best strategy in `game`.
    pub fn new(game: &'g G) -> Self {
        Strategy { game }
    }

    /// The first of the best moves after `play`, and the result that it forces. `None` once the
    /// game is over.
    ///
    /// # Errors
    /// A move of the play is illegal, or comes after the end of the game.
    pub fn next_move(&self, play: &[G::Move]) -> Result<Option<(G::Move, Winner)>> {
        self.next_move_within(play, &Budget::new())
    }

    /// [`Strategy::next_move`] under a budget.
    ///
    /// # Errors
    /// Those of [`Strategy::next_move`], or the budget is spent.
    pub fn next_move_within(
        &self,
        play: &[G::Move],
        budget: &Budget,
    ) -> Result<Option<(G::Move, Winner)>> {
        let mut line = Line::new(self.game, play, budget)?;
        if line.ending().is_some() { Ok(None) } else { line.best_move(winner_after) }
    }
}
