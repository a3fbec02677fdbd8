//! Stoppers: games with no endless alternating play from any position. One player may circle alone.
//!
//! Every stopper equals exactly one graph with no dominated or reversible option and no two equal
//! positions (Siegel, *Combinatorial Game Theory*, VI.4). Only those are stored, each once, and one
//! with no cycle is a short game. So two stoppers are equal exactly when their handles are.

mod component;
mod cut;
mod fuse;
mod order;
mod simplify;
mod store;
mod workspace;

pub(super) use component::options_in;
pub(super) use cut::Cut;
use store::Node;
pub(super) use workspace::{Id, Options, UNKNOWN, Workspace};

use crate::value::followers::check_expandable;
use crate::{Game, Player, Result};

/// The handle of a stopper in canonical form.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Stopper {
    Short(Game),
    Loopy(Node),
}

impl Stopper {
    /// `on` for Left, and `off` for Right.
    pub(super) fn best_for(player: Player) -> Stopper {
        store::EXTREMES[player as usize]
    }

    pub(super) fn as_short(self) -> Option<Game> {
        match self {
            Stopper::Short(game) => Some(game),
            Stopper::Loopy(_) => None,
        }
    }

    /// The options in an order that depends on what was computed before. It must not reach a user.
    pub(super) fn raw_options(self, player: Player) -> impl Iterator<Item = Stopper> {
        let (short, loopy) = match self {
            Stopper::Short(game) => (Some(game.raw_options(player)), None),
            Stopper::Loopy(node) => (None, Some(node.options(player))),
        };
        short.into_iter().flatten().map(Stopper::Short).chain(loopy.into_iter().flatten())
    }

    /// Refuses a short game with too many followers to visit.
    pub(super) fn check_expandable(self) -> Result<()> {
        self.as_short().map_or(Ok(()), check_expandable)
    }

    /// The Left stops of the game and of its negative.
    pub(super) fn stops(self) -> [Cut; 2] {
        match self {
            Stopper::Short(game) => [game, -game].map(Cut::left_stop),
            Stopper::Loopy(node) => node.member().stops,
        }
    }

    /// Whether `player` wins, moving first. A stopper alone is never drawn.
    pub(super) fn is_won_first_by(self, player: Player) -> bool {
        self.stops()[player as usize] > Cut::left_stop(Game::ZERO)
    }

    /// The most strongly connected components that a play can visit before the game is short.
    pub(super) fn height(self) -> u32 {
        match self {
            Stopper::Short(_) => 0,
            Stopper::Loopy(node) => node.height(),
        }
    }
}
