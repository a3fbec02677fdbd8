//! A bare value as a position.

use super::{Parts, Ruleset};
use crate::{Game, Meter, Player, Result};

/// A value plays as its canonical form. A move is the option that it leads to.
impl Ruleset for Game {
    type Move = Game;
    const IS_SPECIALIZED: bool = false;

    fn moves(&self, player: Player) -> impl Iterator<Item = Game> {
        self.options(player)
    }

    fn play(&self, _: Player, option: &Game, parts: &mut Parts<Game>) {
        parts.push(*option);
    }

    fn closed_form(&self, _: &mut Meter) -> Result<Option<Game>> {
        Ok(Some(*self))
    }

    fn is_impartial(&self) -> bool {
        self.as_nimber().is_some()
    }

    fn moves_to(&self, _: Player, target: Game, _: &mut Meter) -> Result<Option<Vec<Game>>> {
        let heaps = self.as_nimber().zip(target.as_nimber());
        Ok(heaps.map(|(from, to)| if to < from { vec![target] } else { Vec::new() }))
    }
}
