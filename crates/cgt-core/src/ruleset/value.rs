//! A bare value as a position.

use super::{NameMoves, Parts, Presentation, Ruleset};
use crate::{Game, Meter, Outcome, Player, Result};

/// A value plays as its canonical form. A move is the option that it leads to.
///
/// On a `&Game`, `.outcome()` finds the method of this trait, which returns a `Result`. Like
/// `.value()`, it starts no solver and never fails.
impl Ruleset for Game {
    type Move = Game;
    const IS_SPECIALIZED: bool = false;

    fn moves(&self, player: Player) -> impl Iterator<Item = Game> {
        self.options(player)
    }

    fn play(&self, _: Player, option: &Game, parts: &mut Parts<Game>) {
        parts.push(*option);
    }

    fn presentation() -> Presentation<Game> {
        Presentation::debug().with_text().with_move_names()
    }

    fn allows_move(&self, player: Player, option: &Game, meter: &mut Meter) -> Result<bool> {
        // Only a number plus a nimber can have too many options to list.
        let ((number, rest), (option_number, option_rest)) = (self.centred(), option.centred());
        match rest.as_nimber() {
            Some(_) if rest != Game::ZERO => Ok(number == option_number
                && rest.moves_to(player, option_rest, meter)?.is_some_and(|to| !to.is_empty())),
            _ => Ok(self.options(player).any(|other| other == *option)),
        }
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

    fn value(&self) -> Result<Game> {
        Ok(*self)
    }

    fn outcome(&self) -> Result<Outcome> {
        Ok(Game::outcome(*self))
    }
}

impl NameMoves for Game {
    fn name_move(&self, _: Player, option: &Game) -> String {
        format!("move to {option}")
    }
}
