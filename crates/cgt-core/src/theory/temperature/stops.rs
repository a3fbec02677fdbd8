//! Adorned stops, the confusion interval, and incentives.

use std::fmt;

use crate::typeset::{Latex, notation_to_latex};
use crate::value::followers::{listed, signed};
use crate::{Budget, Dyadic, Engine, Game, Player, Result, sort_structurally};

/// A stop with its adornment: the number that play reaches, and whose turn it then is.
///
/// Left would rather leave Right to move, so the order puts `x+`, with Right to move, just above
/// the number `x`, and `x-`, with Left to move, just below it. Those are also the printed forms.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AdornedStop {
    number: Dyadic,
    to_move: Player,
}

impl AdornedStop {
    /// The stop without its adornment.
    pub fn number(&self) -> Dyadic {
        self.number.clone()
    }

    /// The player whose turn it is when the number is reached.
    pub fn to_move(&self) -> Player {
        self.to_move
    }
}

impl fmt::Display for AdornedStop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, self.to_move.pick('-', '+'))
    }
}

/// The adornment is a subscript.
impl Latex for AdornedStop {
    fn to_latex(&self) -> String {
        format!("{}_{{{}}}", self.number.to_latex(), self.to_move.pick('-', '+'))
    }
}

/// The numbers that a game is confused with. Prints as `[-1, 0)` or `empty`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ConfusionInterval {
    low: AdornedStop,
    high: AdornedStop,
}

impl ConfusionInterval {
    /// Whether the game is comparable with every number.
    pub fn is_empty(&self) -> bool {
        self.low >= self.high
    }

    /// Whether the game is confused with `x`.
    pub fn contains(&self, x: impl Into<Dyadic>) -> bool {
        let number = x.into();
        let beside = |to_move| AdornedStop { number: number.clone(), to_move };
        self.low <= beside(Player::Left) && beside(Player::Right) <= self.high
    }
}

impl fmt::Display for ConfusionInterval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("empty");
        }
        let (open, close) = (self.low.to_move.pick('[', '('), self.high.to_move.pick(')', ']'));
        write!(f, "{open}{}, {}{close}", self.low.number, self.high.number)
    }
}

impl Latex for ConfusionInterval {
    fn to_latex(&self) -> String {
        if self.is_empty() { r"\emptyset".into() } else { notation_to_latex(&self.to_string()) }
    }
}

impl Game {
    /// The number reached when `player` starts and both play until the game is a number, together
    /// with whose turn it then is. It is stored with the value, so it costs nothing.
    ///
    /// ```
    /// # use cgt_core::{Game, Player};
    /// let g: Game = "{*|-1}".parse()?;
    /// assert_eq!(g.adorned_stop(Player::Left).to_string(), "0-");
    /// assert_eq!(g.adorned_stop(Player::Right).to_move(), Player::Left);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    pub fn adorned_stop(self, player: Player) -> AdornedStop {
        let to_move = if self.favours(player) { player.opponent() } else { player };
        AdornedStop { number: self.stop(player), to_move }
    }

    /// The numbers confused with this game: those between its two adorned stops.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// let interval = "{*|-1}".parse::<Game>()?.confusion_interval();
    /// assert_eq!(interval.to_string(), "[-1, 0)");
    /// assert!(interval.contains(-1) && !interval.contains(0));
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    pub fn confusion_interval(self) -> ConfusionInterval {
        let [high, low] = Player::BOTH.map(|player| self.adorned_stop(player));
        ConfusionInterval { low, high }
    }

    /// What `player` gains by each move of the canonical form: `G^L - G` for Left, `G - G^R` for
    /// Right. No option is dominated, so all of them are maximal. Each costs one subtraction.
    ///
    /// ```
    /// # use cgt_core::{Game, Player};
    /// assert_eq!(Game::UP.incentives(Player::Right)?, [Game::UP + Game::STAR]);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The game is a number plus a nimber above `*100000`.
    pub fn incentives(self, player: Player) -> Result<Vec<Game>> {
        self.incentives_within(player, &Budget::new())
    }

    /// [`Game::incentives`] under a budget.
    ///
    /// # Errors
    /// Those of [`Game::incentives`], or the budget is spent.
    pub fn incentives_within(self, player: Player, budget: &Budget) -> Result<Vec<Game>> {
        let mut incentives = Engine::run(budget, |engine| {
            let gain = |option| {
                engine.meter().spend(1)?;
                Ok(signed(player, engine.add(option, -self)?))
            };
            listed(self, player)?.into_iter().map(gain).collect::<Result<Vec<_>>>()
        })?;
        sort_structurally(&mut incentives);
        Ok(incentives)
    }
}
