//! Values by the definition, from `moves` and `play` alone.

use std::collections::VecDeque;

use hashbrown::HashMap;

use crate::ruleset::{AnyMove, AnyPosition, Term};
use crate::{Game, Meter, Parts, Player, Result, Ruleset, Sum, with_stack};

/// What a move leaves, and the value of that.
pub(super) type Successor = (Sum, Game);

pub(super) struct Plain {
    /// `None` while the position's followers are being evaluated.
    values: HashMap<AnyPosition, Option<Game>>,
    /// Positions with their values, each after all its followers.
    pub(super) evaluated: VecDeque<(AnyPosition, Game)>,
    pub(super) meter: Meter,
}

impl Plain {
    pub(super) fn new(meter: Meter) -> Plain {
        Plain { values: HashMap::new(), evaluated: VecDeque::new(), meter }
    }

    pub(super) fn value(&mut self, position: &AnyPosition) -> Result<Game> {
        if let Some(known) = self.values.get(position) {
            return known.ok_or_else(|| super::loopy(position));
        }
        self.meter.advance(1)?;
        self.meter.insert(&mut self.values, position.clone(), None)?;
        let mut options =
            |player| with_stack(|| self.successors(position, player, position.moves(player)));
        let sides = [options(Player::Left)?, options(Player::Right)?];
        let [left, right] = sides.map(|side| side.into_iter().map(|(_, value)| value));
        let value = Game::new_within(left, right, self.meter.budget())?;
        self.values.insert(position.clone(), Some(value));
        self.evaluated.push_back((position.clone(), value));
        Ok(value)
    }

    pub(super) fn successors(
        &mut self,
        position: &AnyPosition,
        player: Player,
        moves: impl IntoIterator<Item = AnyMove>,
    ) -> Result<Vec<Successor>> {
        let after = |mv| self.filled(|parts| position.play(player, &mv, parts));
        moves.into_iter().map(after).collect()
    }

    /// The parts that `fill` pushes, and their value.
    pub(super) fn filled(
        &mut self,
        fill: impl FnOnce(&mut Parts<AnyPosition>),
    ) -> Result<Successor> {
        let mut parts = Parts::new();
        fill(&mut parts);
        let positions = parts.positions.into_iter().map(|part| Term::Position(part, Player::Left));
        let sum = Sum::from_terms(positions.chain(parts.others.drain()));
        let mut total = Game::ZERO;
        self.meter.spend(16)?;
        for term in sum.terms() {
            let value = match term {
                Term::Value(value) => *value,
                Term::Position(position, left) => self.value(position)?.seen_by(*left),
            };
            total = total.add_within(value, self.meter.budget())?;
        }
        Ok((sum, total))
    }
}
