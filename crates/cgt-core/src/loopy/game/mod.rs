//! Values of loopy games.

mod constants;
mod diagram;
mod graph;
mod names;
mod order;
mod parse;
mod play;
mod print;
#[cfg(feature = "serde")]
mod saving;
mod sum;
mod unsolved;

use std::hash::{Hash, Hasher};

use diagram::Diagram;
pub(super) use graph::GameGraph;
use unsolved::Unsolved;

use super::LoopyOutcome;
use super::stopper::Stopper;
use crate::notation::loops::GraphOption;
use crate::value::followers::unlimited;
use crate::{Budget, Error, ErrorKind, Game, Player, Result};

/// The value of a game in which play may last for ever. Endless play is a draw.
///
/// Most values are `S & T` for two *stoppers*, games with no endless alternating play: the onside `S`
/// is what the game is worth if Left wins endless play, and the offside `T` if Right does. Stoppers
/// are stored once each, in canonical form, and a short game is one. For a few games, such as Bach's
/// carousel, no side is found. They are kept as graphs, and outcome, sum and order still answer.
///
/// `G >= H` means that Left does no worse in `G + X` than in `H + X`, for every `X`. Values are no
/// group: `on == on`, but `on - on` is `dud`.
///
/// ```
/// use cgt_core::Game;
/// use cgt_core::loopy::LoopyGame;
///
/// let (over, under) = (LoopyGame::over(), -LoopyGame::over());
/// assert_eq!((over + under).onside()?, over);
/// assert_eq!(LoopyGame::new([under], [over]).as_short(), Some(Game::ZERO));
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Cost
/// Where both sides are found, `==` and hashing take constant time. Otherwise `==` compares the
/// graphs, and hashing ignores them. Like a [`Game`], a value is never freed.
///
/// # Panics
/// Operators take no budget. They panic if memory runs out, or if they would have to visit every
/// follower of a huge nimber or integer. The methods that end in `_within` return an error instead.
#[derive(Clone, Copy)]
pub struct LoopyGame(pub(super) Handle);

/// `==` on handles is identity: two unsolved games may be equal without it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Handle {
    /// The onside and the offside.
    Sides([Stopper; 2]),
    /// A position of a graph, with a side that was not found.
    Unsolved(&'static Unsolved, u32),
}

impl Handle {
    fn side(self, player: Player) -> Option<Stopper> {
        match self {
            Handle::Sides(sides) => Some(sides[player as usize]),
            Handle::Unsolved(graph, at) => graph.sides(at)[player as usize],
        }
    }

    fn as_stopper(self) -> Option<Stopper> {
        match self {
            Handle::Sides([onside, offside]) if onside == offside => Some(onside),
            _ => None,
        }
    }
}

/// Left wins if she wins the offside, and loses if she loses the onside.
pub(super) fn outcome_of(sides: [Stopper; 2]) -> LoopyOutcome {
    let [left, right] = Player::BOTH.map(|first| {
        let [onside, offside] = sides.map(|side| side.is_won_first_by(first));
        (onside == offside).then_some(if onside { first } else { first.opponent() })
    });
    LoopyOutcome::from_winners(left, right)
}

impl LoopyGame {
    /// The value of `{left | right}`. For options that lead back, see [`LoopyGame::from_graph`].
    ///
    /// # Panics
    /// As the operators do.
    pub fn new(
        left: impl IntoIterator<Item = LoopyGame>,
        right: impl IntoIterator<Item = LoopyGame>,
    ) -> LoopyGame {
        unlimited(|budget| LoopyGame::new_within(left, right, budget))
    }

    /// [`LoopyGame::new`] under a budget.
    ///
    /// # Errors
    /// The budget is spent, or a short option has too many followers.
    pub fn new_within(
        left: impl IntoIterator<Item = LoopyGame>,
        right: impl IntoIterator<Item = LoopyGame>,
        budget: &Budget,
    ) -> Result<LoopyGame> {
        let sides = [Vec::from_iter(left), Vec::from_iter(right)];
        if sides.iter().flatten().all(|option| option.as_short().is_some()) {
            let [left, right] = sides.map(|side| side.into_iter().filter_map(LoopyGame::as_short));
            return Game::new_within(left, right, budget).map(LoopyGame::from);
        }
        let position = sides.map(|side| side.into_iter().map(GraphOption::Value).collect());
        LoopyGame::from_graph(&[position], budget)
    }

    /// `onside & offside`, the game with these sides.
    ///
    /// # Errors
    /// One of them is not a stopper, `onside >= offside` does not hold, or the budget is spent.
    pub fn from_sides(onside: LoopyGame, offside: LoopyGame, budget: &Budget) -> Result<LoopyGame> {
        let sides = [onside.stopper("the onside in `&`")?, offside.stopper("the offside in `&`")?];
        if !onside.compare_within(offside, budget)?.is_some_and(|order| order.is_ge()) {
            return Err(Error::invalid(format_args!(
                "`S & T` needs `S >= T`, and that does not hold for {onside:.40} and {offside:.40}"
            )));
        }
        Ok(LoopyGame(Handle::Sides(sides)))
    }

    /// The short game that this equals, if any.
    pub fn as_short(self) -> Option<Game> {
        self.0.as_stopper()?.as_short()
    }

    /// Who wins. Takes constant time.
    pub fn outcome(self) -> LoopyOutcome {
        match self.0 {
            Handle::Sides(sides) => outcome_of(sides),
            Handle::Unsolved(graph, at) => graph.outcome(at),
        }
    }

    /// The stopper that this game equals when Left wins endless play.
    ///
    /// # Errors
    /// None was found ([`NotSettled`](ErrorKind::NotSettled)). Some games have none.
    pub fn onside(self) -> Result<LoopyGame> {
        self.0.side(Player::Left).map(LoopyGame::from).ok_or_else(|| not_found(Player::Left))
    }

    /// The stopper that this game equals when Right wins endless play.
    ///
    /// # Errors
    /// As [`LoopyGame::onside`].
    pub fn offside(self) -> Result<LoopyGame> {
        self.0.side(Player::Right).map(LoopyGame::from).ok_or_else(|| not_found(Player::Right))
    }

    /// The options of `player` in the canonical form of a stopper. Their order depends only on their
    /// structure, and the short ones come first.
    ///
    /// # Errors
    /// The game is not a stopper, so it has no canonical form.
    pub fn options(self, player: Player) -> Result<impl Iterator<Item = LoopyGame>> {
        self.stopper("a game with canonical options")?;
        Ok(self.0.sorted_options(player).map(LoopyGame))
    }

    /// The number of positions in the canonical form of a stopper, itself included.
    ///
    /// # Errors
    /// The game is not a stopper, a short follower has too many followers, or the budget is spent.
    pub fn follower_count(self, budget: &Budget) -> Result<usize> {
        self.stopper("a game whose followers are counted")?;
        Ok(GameGraph::played(self, &crate::Meter::new(budget, "games"))?.len())
    }

    fn stopper(self, role: &str) -> Result<Stopper> {
        self.0.as_stopper().ok_or_else(|| {
            let found = match self.0 {
                Handle::Sides(_) => "is none",
                Handle::Unsolved(..) => "equals none that was found",
            };
            Error::invalid(format_args!("{role} must be a stopper, and `{self:.40}` {found}"))
        })
    }
}

fn not_found(player: Player) -> Error {
    let side = player.pick("onside", "offside");
    let cause = format!("no stopper was found that is the {side} of this game; it may have none");
    Error::new(ErrorKind::NotSettled, cause)
}

impl From<Stopper> for LoopyGame {
    fn from(stopper: Stopper) -> LoopyGame {
        LoopyGame(Handle::Sides([stopper; 2]))
    }
}

impl From<Game> for LoopyGame {
    fn from(game: Game) -> LoopyGame {
        Stopper::Short(game).into()
    }
}

/// Fails with an error of kind [`Loopy`](ErrorKind::Loopy) unless the value equals a short game.
impl TryFrom<LoopyGame> for Game {
    type Error = Error;

    fn try_from(game: LoopyGame) -> Result<Game> {
        game.as_short().ok_or_else(|| {
            let cause = format!("expected a short game, found the loopy game `{game:.40}`");
            Error::new(ErrorKind::Loopy, cause)
        })
    }
}

/// The value 0.
impl Default for LoopyGame {
    fn default() -> LoopyGame {
        Game::ZERO.into()
    }
}

/// The hash differs from one process to the next. It is that of the sides, so a game whose side
/// exists but was not found hashes apart from its equals.
impl Hash for LoopyGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Player::BOTH.map(|player| self.0.side(player)).hash(state);
    }
}
