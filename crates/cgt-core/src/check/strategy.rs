//! The test of a strategy against every reply.

use std::fmt;
use std::sync::Arc;

use hashbrown::HashMap;

use crate::{Budget, Error, Meter, NameMoves, Play, Player, Result, Ruleset, with_stack};

/// A move in a game that may have fallen into several parts, as [`check_strategy`] offers it.
#[derive(Clone, Debug)]
pub struct StrategyStep<P: Ruleset> {
    part: usize,
    play: Play<P>,
    after: Vec<P>,
}

impl<P: Ruleset> StrategyStep<P> {
    /// The index of the part that the move is made in.
    pub fn part(&self) -> usize {
        self.part
    }

    /// The move, in that part.
    pub fn play(&self) -> &Play<P> {
        &self.play
    }

    /// All parts after the move. What it leaves takes the place of the part that it was made in.
    pub fn after(&self) -> &[P] {
        &self.after
    }
}

impl<P: NameMoves + fmt::Display> fmt::Display for StrategyStep<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "in {}, {}", self.play.before(), self.play)
    }
}

/// Plays `strategy` for `player` against every reply, and returns a line of play that beats it.
///
/// `first` starts. At each of its turns the strategy gets the opponent's last step, if any, and
/// all its legal steps. It returns the index of one, or `None` to resign. Its choice must depend on
/// these arguments alone, since a position that it has won once is not played again.
///
/// The line ends where `player` has no move or resigns. `None` proves that the strategy wins.
///
/// ```
/// use cgt_core::{Budget, Game, Player, StrategyStep, check_strategy};
///
/// let (heap, budget) = (Game::nimber(3), Budget::new());
/// let leave = |rest: Game| {
///     move |_: Option<&StrategyStep<Game>>, steps: &[StrategyStep<Game>]| {
///         steps.iter().position(|step| step.after() == [rest])
///     }
/// };
/// let (left, first) = (Player::Left, Player::Left);
/// assert!(check_strategy(&heap, left, first, leave(Game::ZERO), &budget)?.is_none());
/// let line = check_strategy(&heap, left, first, leave(Game::STAR), &budget)?.unwrap();
/// assert_eq!(line[1].to_string(), "in *, Right: move to 0, leaving 0");
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Errors
/// The index is out of range, a position can follow itself, or the budget is spent. Or a move
/// leaves a bare value or a position of another type: check [`Sum::of`](crate::Sum::of) the
/// position then.
///
/// # Cost
/// It keeps every position that the strategy leaves to the opponent.
pub fn check_strategy<P: Ruleset>(
    position: &P,
    player: Player,
    first: Player,
    strategy: impl FnMut(Option<&StrategyStep<P>>, &[StrategyStep<P>]) -> Option<usize>,
    budget: &Budget,
) -> Result<Option<Vec<StrategyStep<P>>>> {
    let meter = Meter::new(budget, "moves");
    let mut check = StrategyCheck { player, strategy, is_won: HashMap::new(), meter };
    let parts = std::slice::from_ref(position);
    let mut line =
        if first == player { check.follow(parts, None)? } else { check.oppose(parts)? };
    line.iter_mut().for_each(|line| line.reverse());
    Ok(line)
}

/// A line that beats the strategy, last step first.
type Defeat<P> = Option<Vec<StrategyStep<P>>>;

struct StrategyCheck<P, S> {
    player: Player,
    strategy: S,
    /// The positions with the opponent to move. Those not yet won are on the current line.
    is_won: HashMap<Vec<P>, bool>,
    meter: Meter,
}

impl<P: Ruleset, S: FnMut(Option<&StrategyStep<P>>, &[StrategyStep<P>]) -> Option<usize>>
    StrategyCheck<P, S>
{
    fn follow(&mut self, parts: &[P], last: Option<&StrategyStep<P>>) -> Result<Defeat<P>> {
        let steps = self.steps(parts, self.player)?;
        let count = steps.len();
        let choice = if count == 0 { None } else { (self.strategy)(last, &steps) };
        let Some(index) = choice else { return Ok(Some(Vec::new())) };
        let step = steps.into_iter().nth(index).ok_or_else(|| {
            Error::invalid(format_args!("at {parts:?} the strategy chose the index {index}, but the last step has the index {}", count - 1))
        })?;
        let mut defeat = with_stack(|| self.oppose(&step.after))?;
        if let Some(line) = &mut defeat {
            line.push(step);
        }
        Ok(defeat)
    }

    fn oppose(&mut self, parts: &[P]) -> Result<Defeat<P>> {
        match self.is_won.get(parts) {
            Some(true) => return Ok(None),
            Some(false) => return Err(super::loopy(&parts)),
            None => self.meter.insert(&mut self.is_won, parts.to_vec(), false)?,
        }
        for step in self.steps(parts, self.player.opponent())? {
            if let Some(mut line) = self.follow(&step.after, Some(&step))? {
                line.push(step);
                return Ok(Some(line));
            }
        }
        self.is_won.insert(parts.to_vec(), true);
        Ok(None)
    }

    fn steps(&mut self, parts: &[P], player: Player) -> Result<Vec<StrategyStep<P>>> {
        let mut steps = Vec::new();
        for (part, position) in parts.iter().enumerate() {
            let before = Arc::new(position.clone());
            for mv in position.moves(player) {
                self.meter.advance(1)?;
                self.meter.spend(parts.len() as u64)?;
                let play = Play::new(Arc::clone(&before), player, mv);
                if !play.after().others().is_empty() {
                    return Err(Error::invalid(format_args!(
                        "a move in {position:?} leaves a bare value or a position of another type; \
                         check the strategy on `Sum::of` the position"
                    )));
                }
                let after = [&parts[..part], play.after().positions(), &parts[part + 1..]].concat();
                steps.push(StrategyStep { part, play, after });
            }
        }
        Ok(steps)
    }
}
