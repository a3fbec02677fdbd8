//! The solver's interface for impartial games.

use cgt_core::{Game, Outcome, Play, Player, Result, Solver, Sum};

use crate::nimber::Nimber;
use crate::ruleset::{ImpartialRuleset, Partizan};

/// Finds the values and winning moves of impartial positions under normal play.
///
/// By the theorem of Sprague and Grundy, the value of a position is the mex of its options' values,
/// and that of a sum is the nim sum of its parts'. Make one [from](From) a [`Solver`] to set threads
/// and a budget. It caches the positions that it has solved.
#[derive(Debug, Default)]
pub struct SpragueGrundy {
    solver: Solver,
}

impl SpragueGrundy {
    /// A solver with no budget, on all cores.
    pub fn new() -> SpragueGrundy {
        SpragueGrundy::default()
    }

    /// The Grundy value. It visits every follower that has no closed form.
    ///
    /// # Errors
    /// As [`Solver::value`].
    pub fn value(&mut self, position: &impl ImpartialRuleset) -> Result<Nimber> {
        self.solver.value(&Partizan(position.clone()))?.try_into()
    }

    /// Whether the player to move loses. The search stops at the first winning move.
    ///
    /// # Errors
    /// As [`Solver::value`].
    pub fn is_p_position(&mut self, position: &impl ImpartialRuleset) -> Result<bool> {
        Ok(!self.solver.wins(&Partizan(position.clone()), Player::Left)?)
    }

    /// [`Outcome::Previous`] for a P-position, and otherwise [`Outcome::Next`].
    ///
    /// # Errors
    /// As [`Solver::value`].
    pub fn outcome(&mut self, position: &impl ImpartialRuleset) -> Result<Outcome> {
        Ok(if self.is_p_position(position)? { Outcome::Previous } else { Outcome::Next })
    }

    /// Every move to a P-position.
    ///
    /// # Errors
    /// As [`Solver::value`].
    pub fn winning_moves<P: ImpartialRuleset>(&mut self, position: &P) -> Result<Vec<P::Move>> {
        self.moves_to(position, &Nimber::ZERO)
    }

    /// Every move to the value `target`: these win a sum whose other components add up to it.
    ///
    /// # Errors
    /// As [`Solver::value`].
    pub fn moves_to<P: ImpartialRuleset>(
        &mut self,
        position: &P,
        target: &Nimber,
    ) -> Result<Vec<P::Move>> {
        let rest = if target.is_zero() { Sum::new() } else { Sum::of(Game::from(target.clone())) };
        let plays =
            self.solver.winning_moves_beside(&Partizan(position.clone()), &rest, Player::Left)?;
        Ok(plays.iter().map(Play::mv).cloned().collect())
    }

    /// The Grundy value of `components` played as one sum.
    ///
    /// # Errors
    /// As [`Solver::value`].
    pub fn value_of_sum<P: ImpartialRuleset>(&mut self, components: &[P]) -> Result<Nimber> {
        self.solver.value(&sum_of(components))?.try_into()
    }

    /// Every winning move in the sum of `components`, with the index of the one that it is made in.
    ///
    /// For a sum of different rulesets, give [`Solver::winning_moves`] a [`Sum`] of [`Partizan`]s.
    ///
    /// # Errors
    /// As [`Solver::value`].
    pub fn winning_moves_in_sum<P: ImpartialRuleset>(
        &mut self,
        components: &[P],
    ) -> Result<Vec<(usize, P::Move)>> {
        let plays = self.solver.winning_moves(&sum_of(components), Player::Left)?;
        let moves = plays.iter().map(Play::mv);
        Ok(moves.filter_map(|mv| Some((mv.component(), mv.get::<P::Move>()?.clone()))).collect())
    }
}

fn sum_of<P: ImpartialRuleset>(components: &[P]) -> Sum {
    components.iter().cloned().map(Partizan).collect()
}

impl From<Solver> for SpragueGrundy {
    fn from(solver: Solver) -> SpragueGrundy {
        SpragueGrundy { solver }
    }
}
