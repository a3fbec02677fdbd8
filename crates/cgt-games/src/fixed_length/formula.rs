//! The formula game.

use cgt_core::fixed_length::{FixedLengthGame, Winner, solve_within};
use cgt_core::{Budget, Error, Result};

/// The formula game: the players set the variables 1 to `n` to true or false in turn, the first
/// player the odd ones. The first player wins if every clause holds.
///
/// A clause is a list of literals, one of which must hold: `2` is variable 2, and `-2` its
/// negation. A play ends as soon as all the literals of a clause are false. To decide the winner is
/// PSPACE-complete (Stockmeyer and Meyer), so the time can be exponential.
///
/// ```
/// use cgt_games::FormulaGame;
///
/// // Variable 3 must equal variable 2, so the first player copies the second.
/// let game = FormulaGame::new(3, [[2, -3], [-2, 3]])?;
/// assert!(game.first_player_wins()?);
/// # Ok::<(), cgt_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Saved", into = "Saved"))]
pub struct FormulaGame {
    variables: usize,
    /// Each is sorted by variable.
    clauses: Vec<Vec<i64>>,
    /// Each literal with the index of its clause, sorted by variable.
    occurrences: Vec<(i64, usize)>,
}

impl FormulaGame {
    /// The game on these clauses and this many variables.
    ///
    /// # Errors
    /// A literal is 0, or names a variable past the last.
    pub fn new(
        variables: usize,
        clauses: impl IntoIterator<Item = impl IntoIterator<Item = i64>>,
    ) -> Result<FormulaGame> {
        let mut clauses: Vec<Vec<i64>> = clauses.into_iter().map(Vec::from_iter).collect();
        let mut occurrences = Vec::new();
        for (index, clause) in clauses.iter_mut().enumerate() {
            let range = 1..=variables as u64;
            if let Some(literal) = clause.iter().find(|l| !range.contains(&l.unsigned_abs())) {
                return Err(Error::invalid(format_args!(
                    "clause {} has the literal {literal}, but there are {variables} variables, \
                     numbered from 1",
                    index + 1
                )));
            }
            clause.sort_unstable_by_key(|&literal| (variable(literal), literal));
            clause.dedup();
            occurrences.extend(clause.iter().map(|&literal| (literal, index)));
        }
        occurrences.sort_by_key(|&(literal, _)| variable(literal));
        Ok(FormulaGame { variables, clauses, occurrences })
    }

    /// Whether the first player can force every clause to hold.
    ///
    /// It agrees with [`solve`](cgt_core::fixed_length::solve), but simplifies the formula first:
    /// variables that occur in no clause cost nothing.
    ///
    /// # Errors
    /// The line of play is too long to allocate.
    pub fn first_player_wins(&self) -> Result<bool> {
        self.first_player_wins_within(&Budget::new())
    }

    /// [`FormulaGame::first_player_wins`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn first_player_wins_within(&self, budget: &Budget) -> Result<bool> {
        Ok(solve_within(&self.simplified()?, &[], budget)? == Winner::First)
    }

    /// A game with the same winner, in which at least every other variable matters.
    fn simplified(&self) -> Result<FormulaGame> {
        let always_holds =
            |clause: &[i64]| clause.windows(2).any(|l| variable(l[0]) == variable(l[1]));
        // Universal reduction: literals that the second player sets last will be made false.
        let clauses: Vec<&[i64]> = (self.clauses.iter().filter(|clause| !always_holds(clause)))
            .map(|clause| &clause[..clause.iter().rposition(|l| l % 2 != 0).map_or(0, |at| at + 1)])
            .collect();
        let mut used: Vec<usize> = clauses.concat().into_iter().map(variable).collect();
        used.sort_unstable();
        used.dedup();
        // The new numbers keep the order, and the parity that says whose variable it is.
        let mut last = 0;
        let renumber = |&old: &usize| {
            last += 2 - (last + old % 2) % 2;
            last as i64
        };
        let numbers: Vec<i64> = used.iter().map(renumber).collect();
        let renamed = |&l: &i64| l.signum() * numbers[used.partition_point(|&v| v < variable(l))];
        FormulaGame::new(last, clauses.iter().map(|clause| clause.iter().map(renamed)))
    }

    /// The literals of this variable, each with its clause, for the clauses that `play` has not
    /// satisfied.
    fn open_clauses(&self, of: usize, play: &[bool]) -> impl Iterator<Item = (i64, &[i64])> {
        let start = self.occurrences.partition_point(|&(literal, _)| variable(literal) < of);
        let found = self.occurrences[start..].iter().take_while(move |o| variable(o.0) == of);
        let found = found.map(|&(literal, index)| (literal, self.clauses[index].as_slice()));
        found.filter(|(_, clause)| !holds(clause, play))
    }
}

fn variable(literal: i64) -> usize {
    literal.unsigned_abs() as usize
}

/// Whether the variables set so far make the clause true.
fn holds(clause: &[i64], play: &[bool]) -> bool {
    let mut set = clause.iter().map_while(|&l| Some((l, *play.get(variable(l) - 1)?)));
    set.any(|(literal, value)| value == (literal > 0))
}

impl FixedLengthGame for FormulaGame {
    type Move = bool;

    fn length(&self) -> usize {
        self.variables
    }

    fn moves(&self, _play: &[bool]) -> impl Iterator<Item = bool> {
        [false, true].into_iter()
    }

    fn winner(&self, play: &[bool]) -> Winner {
        Winner::first_if(self.clauses.iter().all(|clause| holds(clause, play)))
    }

    fn early_winner(&self, play: &[bool]) -> Option<Winner> {
        let is_all_set = |clause: &[i64]| clause.last().is_none_or(|&l| variable(l) <= play.len());
        let has_failed = match play.len() {
            0 => self.clauses.iter().any(Vec::is_empty),
            last => self.open_clauses(last, play).any(|(_, clause)| is_all_set(clause)),
        };
        has_failed.then_some(Winner::Second)
    }

    /// The pure literal rule: if the variable has only one sign in the unsatisfied clauses, the
    /// first player makes that literal true and the second player false.
    fn sensible_moves(&self, play: &[bool]) -> impl Iterator<Item = bool> {
        let is_wanted = |value| self.open_clauses(play.len() + 1, play).any(|o| (o.0 > 0) == value);
        let is_first = Winner::to_move(play.len()) == Winner::First;
        let (first, second) = match (is_wanted(false), is_wanted(true)) {
            (true, true) => (false, Some(true)),
            (_, wanted) => (wanted == is_first, None),
        };
        std::iter::once(first).chain(second)
    }
}

/// What is saved of a game. Loading goes through [`FormulaGame::new`].
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
struct Saved {
    variables: usize,
    clauses: Vec<Vec<i64>>,
}

#[cfg(feature = "serde")]
impl From<FormulaGame> for Saved {
    fn from(FormulaGame { variables, clauses, .. }: FormulaGame) -> Saved {
        Saved { variables, clauses }
    }
}

#[cfg(feature = "serde")]
impl TryFrom<Saved> for FormulaGame {
    type Error = Error;

    fn try_from(saved: Saved) -> Result<FormulaGame> {
        FormulaGame::new(saved.variables, saved.clauses)
    }
}
