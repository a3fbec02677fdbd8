//! The colours of edges and dominoes.

use std::ops::Neg;

use cgt_core::{BigInt, Game, Player};

use super::notation::Letter;

/// Who may take an edge or a domino. `-` swaps blue and red.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Colour {
    /// Left's, written `L`, or `B`.
    Blue,
    /// Either player's, written `E`, or `G`.
    Green,
    /// Right's, written `R`.
    Red,
}

impl Colour {
    /// Whether `player` may take a piece of this colour.
    #[inline]
    pub fn is_open_to(self, player: Player) -> bool {
        self != Colour::from(player.opponent())
    }

    /// The only player who may take it.
    pub(crate) fn owner(self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self == player.into())
    }

    /// The value of a heap of `count` such pieces, from which a move takes any number.
    pub(crate) fn heap(self, count: usize) -> Game {
        match self.owner() {
            Some(player) => Game::from(BigInt::from(count) * player.pick(1, -1)),
            None => Game::nimber(count),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.owner().map_or("green", |player| player.pick("blue", "red"))
    }
}

impl From<Player> for Colour {
    #[inline]
    fn from(player: Player) -> Colour {
        player.pick(Colour::Blue, Colour::Red)
    }
}

impl Neg for Colour {
    type Output = Colour;

    #[inline]
    fn neg(self) -> Colour {
        self.owner().map_or(self, |player| player.opponent().into())
    }
}

impl Letter for Colour {
    const LETTERS: &[(char, Colour)] =
        &[('L', Colour::Blue), ('R', Colour::Red), ('E', Colour::Green)];
    const ALIASES: &[(char, char)] = &[('B', 'L'), ('G', 'E')];
}
