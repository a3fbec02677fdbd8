//! A game tree as a position.

use super::GameTree;
use crate::{Game, Meter, NameMoves, Parts, Player, Presentation, Result, Ruleset};

/// A tree plays as it is written. A move is the option that it leads to.
impl Ruleset for GameTree {
    type Move = GameTree;

    const IS_SPECIALIZED: bool = false;

    fn moves(&self, player: Player) -> impl Iterator<Item = GameTree> {
        self.options(player).iter().cloned()
    }

    fn play(&self, _: Player, option: &GameTree, parts: &mut Parts<GameTree>) {
        parts.push(option.clone());
    }

    fn presentation() -> Presentation<GameTree> {
        Presentation::debug().with_text().with_move_names()
    }

    fn allows_move(&self, player: Player, option: &GameTree, _: &mut Meter) -> Result<bool> {
        Ok(self.options(player).contains(option))
    }

    /// It is here that normal play refuses a tombstone.
    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
        self.to_form(meter.budget())?.value_within(meter.budget()).map(Some)
    }

    fn is_impartial(&self) -> bool {
        GameTree::is_impartial(self)
    }
}

impl NameMoves for GameTree {
    fn name_move(&self, _: Player, option: &GameTree) -> String {
        format!("move to {option:?}")
    }
}
