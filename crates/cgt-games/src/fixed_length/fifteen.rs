//! The game of fifteen.

use cgt_core::fixed_length::{FixedLengthGame, Winner};

/// The game of fifteen: the players take numbers from 1 to 9 in turn, each at most once. The first
/// to hold three that add up to 15 wins, and if neither does, it is a draw.
///
/// It is noughts and crosses on a magic square.
///
/// ```
/// use cgt_games::Fifteen;
/// use cgt_games::fixed_length::{Winner, solve};
///
/// assert_eq!(solve(&Fifteen, &[])?, Winner::Draw);
/// assert_eq!(solve(&Fifteen, &[5, 1])?, Winner::First);
/// # Ok::<(), cgt_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fifteen;

impl FixedLengthGame for Fifteen {
    type Move = u8;

    fn length(&self) -> usize {
        9
    }

    fn moves(&self, play: &[u8]) -> impl Iterator<Item = u8> {
        (1..=9).filter(|number| !play.contains(number))
    }

    fn winner(&self, play: &[u8]) -> Winner {
        self.early_winner(play).unwrap_or(Winner::Draw)
    }

    fn early_winner(&self, play: &[u8]) -> Option<Winner> {
        // The game had not ended, so a winning three holds the last number.
        let mut held = play.iter().rev().step_by(2).map(|&number| u32::from(number));
        let last = held.next()?;
        while let Some(second) = held.next() {
            if held.clone().any(|third| last + second + third == 15) {
                return Some(Winner::to_move(play.len() - 1));
            }
        }
        None
    }
}
