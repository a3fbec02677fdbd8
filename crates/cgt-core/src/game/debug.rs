//! Debug output.

use std::fmt;

use super::Game;
use crate::Player;

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.as_number_up_star() {
            Some(parts) => write!(f, "{}^{}*{}", parts.number, parts.ups, parts.nimber),
            None => write!(f, "{:?}", Player::BOTH.map(|p| self.options(p).collect::<Vec<_>>())),
        }
    }
}
