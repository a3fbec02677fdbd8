//! Comparisons of games such as `{0 | Tiny(2) + *1000000000}`, whose options are too many to list.
//!
//! Small nimbers that behave alike take the place of the large ones before anything is added to those.

use std::collections::HashMap;

use cgt_games::{Game, Result, with_stack};

use super::syntax::{Id, Term};
use super::{Evaluator, Value};

/// A sum with a larger nimber is not computed as it stands.
const MAX_ADDED: u32 = 64;

impl Evaluator<'_> {
    /// Games that compare as the nodes `roots` do, if a large nimber is added inside braces there.
    pub(super) fn with_small_nimbers(&self, roots: &[Id]) -> Result<Option<Vec<Game>>> {
        let mut marks = HashMap::new();
        for &root in roots {
            self.mark(root, &mut marks)?;
        }
        let mut postponed: Vec<Id> = marks.keys().copied().filter(|id| marks[id]).collect();
        if !postponed.iter().any(|&id| matches!(self.term(id), Term::Braces(_))) {
            return Ok(None);
        }
        // A node comes after its operands.
        postponed.sort_unstable();
        let used = postponed.iter().flat_map(|&id| self.operands(id)).chain(roots.iter().copied());
        let (ready, mut games): (Vec<Id>, _) = (used.filter(|id| !marks[id]).collect(), Vec::new());
        for &id in &ready {
            let Value::Game(game) = self.value(id)? else { return Ok(None) };
            games.push(game);
        }
        let games = Game::shrink_nimbers(&games, self.budget())?;
        let mut small: HashMap<Id, Game> = ready.into_iter().zip(games).collect();
        for id in postponed {
            let side = |ids: &[Id]| ids.iter().map(|id| small[id]).collect::<Vec<_>>();
            let game = match self.term(id) {
                Term::Add(g, h) => small[g].add_within(small[h], self.budget())?,
                Term::Braces(sides) => {
                    let game = Game::new_within(side(&sides[0]), side(&sides[1]), self.budget())?;
                    // A mex is a new nimber, which may be one of those that stand for others.
                    if game.as_number_up_star().is_some_and(|parts| parts.ups == 0.into()) {
                        return Ok(None);
                    }
                    game
                }
                _ => -small[&self.operands(id)[0]],
            };
            small.insert(id, game);
        }
        Ok(Some(roots.iter().map(|root| small[root]).collect()))
    }

    /// Whether the node `id` is or contains a sum with a large nimber. It is noted in `marks`.
    fn mark(&self, id: Id, marks: &mut HashMap<Id, bool>) -> Result<bool> {
        if let Some(&known) = marks.get(&id) {
            return Ok(known);
        }
        self.meter().spend(1)?;
        let (is_sum, mut is_marked) = (matches!(self.term(id), Term::Add(..)), false);
        for operand in self.operands(id) {
            is_marked |= with_stack(|| self.mark(operand, marks))?;
            is_marked |= is_sum && self.is_large_nimber(operand);
        }
        marks.insert(id, is_marked);
        Ok(is_marked)
    }

    fn is_large_nimber(&self, id: Id) -> bool {
        let Term::Literal(game) = self.term(id) else { return false };
        game.as_number_up_star().is_some_and(|parts| parts.nimber > MAX_ADDED.into())
    }

    fn operands(&self, id: Id) -> Vec<Id> {
        match self.term(id) {
            &Term::Add(g, h) => vec![g, h],
            &Term::Negate(g) => vec![g],
            Term::Braces(sides) => sides.concat(),
            _ => Vec::new(),
        }
    }
}
