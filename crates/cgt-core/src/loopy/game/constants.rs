//! The loopy games that have names.

use std::sync::LazyLock;

use super::{Handle, LoopyGame};
use crate::loopy::stopper::Stopper;
use crate::notation::loops::GraphOption::{Position, Value};
use crate::value::followers::unlimited;
use crate::{Game, Player};

/// `{option | pass}`, or `{pass | option}` if Left is to `pass`.
fn with_pass(passer: Player, option: Game) -> LoopyGame {
    let sides =
        Player::BOTH.map(|p| vec![if p == passer { Position(0) } else { Value(option.into()) }]);
    unlimited(|budget| LoopyGame::from_graph(&[sides], budget))
}

impl LoopyGame {
    /// `on = {pass|}`, which is above every other game.
    pub fn on() -> LoopyGame {
        Stopper::best_for(Player::Left).into()
    }

    /// `off = {|pass}`, which is below every other game.
    pub fn off() -> LoopyGame {
        Stopper::best_for(Player::Right).into()
    }

    /// `dud = {pass|pass}`, a draw whatever is added to it.
    pub fn dud() -> LoopyGame {
        LoopyGame(Handle::Sides(Player::BOTH.map(Stopper::best_for)))
    }

    /// `over = {0|pass}`, above every short infinitesimal and below every positive number.
    pub fn over() -> LoopyGame {
        static OVER: LazyLock<LoopyGame> = LazyLock::new(|| with_pass(Player::Right, Game::ZERO));
        *OVER
    }

    /// `upon = {pass|*}`, the limit of [`Game::up_sum`].
    pub fn upon() -> LoopyGame {
        static UPON: LazyLock<LoopyGame> = LazyLock::new(|| with_pass(Player::Left, Game::STAR));
        *UPON
    }
}
