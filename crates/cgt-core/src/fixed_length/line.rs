//! The line of play that a solver is looking at.

use super::{FixedLengthGame, Winner};
use crate::{Budget, Error, Meter, Result};

/// Who has won `play`, or `None` if the game goes on. It does no search.
///
/// # Errors
/// A move is illegal, or comes after the end of the game.
pub fn result_of<G: FixedLengthGame>(game: &G, play: &[G::Move]) -> Result<Option<Winner>> {
    let line = Line::new(game, play, &Budget::new())?;
    let is_stuck = || game.moves(play).next().is_none();
    Ok(line.ending().or_else(|| is_stuck().then_some(Winner::loss(play.len()))))
}

/// A legal play on which moves are made and taken back, with the meter of the search.
pub(super) struct Line<'g, G: FixedLengthGame> {
    game: &'g G,
    length: usize,
    play: Vec<G::Move>,
    meter: Meter,
}

impl<'g, G: FixedLengthGame> Line<'g, G> {
    /// Replays `opening`, and checks each of its moves.
    pub(super) fn new(game: &'g G, opening: &[G::Move], budget: &Budget) -> Result<Self> {
        let meter = Meter::new(budget, "positions");
        let mut line = Line { game, length: game.length(), play: Vec::new(), meter };
        for (number, mv) in (1usize..).zip(opening) {
            let refusal = |cause| Error::invalid(format_args!("move {number}, {mv:?}, {cause}"));
            if line.ending().is_some() {
                return Err(refusal("comes after the end of the game"));
            }
            if !line.is_legal(mv)? {
                return Err(refusal("is not on offer"));
            }
            line.push(mv.clone())?;
        }
        Ok(line)
    }

    fn is_legal(&mut self, mv: &G::Move) -> Result<bool> {
        for offered in self.game.moves(&self.play) {
            if offered == *mv {
                return Ok(true);
            }
            self.meter.spend(1)?;
        }
        Ok(false)
    }

    pub(super) fn moves_made(&self) -> usize {
        self.play.len()
    }

    /// The winner, if the rules end the game here.
    pub(super) fn ending(&self) -> Option<Winner> {
        if self.play.len() == self.length {
            Some(self.game.winner(&self.play))
        } else {
            self.game.early_winner(&self.play)
        }
    }

    /// Makes the sensible move with this index, if there is one.
    pub(super) fn try_move(&mut self, index: usize) -> Result<bool> {
        self.meter.spend(index as u64 / 64)?;
        let next = self.game.sensible_moves(&self.play).nth(index);
        next.map_or(Ok(false), |mv| self.push(mv).map(|()| true))
    }

    fn push(&mut self, mv: G::Move) -> Result<()> {
        self.meter.advance(1)?;
        // The rules may be slow, and may read the whole play.
        self.meter.spend(32 + self.play.len() as u64 / 256)?;
        let length = self.play.len();
        if length == self.play.capacity() {
            self.meter.reserve_for(&mut self.play, length.max(4))?;
        }
        self.play.push(mv);
        Ok(())
    }

    /// The first of the best moves, and its result. `solve` gives the winner after a move.
    pub(super) fn best_move(
        &mut self,
        solve: impl Fn(&mut Self) -> Result<Winner>,
    ) -> Result<Option<(G::Move, Winner)>> {
        let (turn, mut best, mut tried) = (self.moves_made(), None, 0);
        while !matches!(best, Some((_, won)) if won == Winner::to_move(turn))
            && self.try_move(tried)?
        {
            let (result, mv) = (solve(self)?, self.take_back());
            tried += 1;
            if best.as_ref().is_none_or(|&(_, known)| result.improves_on(known, turn)) {
                best = mv.map(|mv| (mv, result));
            }
        }
        Ok(best)
    }

    pub(super) fn take_back(&mut self) -> Option<G::Move> {
        self.play.pop()
    }
}
