//! Misère play by its definition, from `moves` and `play` alone.

use std::collections::HashMap;

use cgt_games::misere::GameTree;
use cgt_games::prelude::*;

#[derive(Default)]
pub struct Plain {
    wins: HashMap<(Sum, Player), bool>,
}

/// What each of `player`'s moves leaves.
pub fn options(sum: &Sum, player: Player) -> Vec<(SumMove, Sum)> {
    let after = |mv| {
        let mut parts = Parts::new();
        sum.play(player, &mv, &mut parts);
        (mv, parts.positions()[0].clone())
    };
    sum.moves(player).map(after).collect()
}

impl Plain {
    pub fn wins(&mut self, sum: &Sum, player: Player) -> bool {
        if let Some(&known) = self.wins.get(&(sum.clone(), player)) {
            return known;
        }
        let is_end = (0..sum.len()).all(|index| {
            sum.get(index).is_some_and(|tree: &GameTree| tree.has_tombstone(player))
                || sum.component(index).unwrap().moves(player).next().is_none()
        });
        let wins = is_end
            || options(sum, player).iter().any(|(_, after)| !self.wins(after, player.opponent()));
        self.wins.insert((sum.clone(), player), wins);
        wins
    }

    pub fn outcome(&mut self, sum: &Sum) -> Outcome {
        Outcome::from_first_moves(self.wins(sum, Player::Left), self.wins(sum, Player::Right))
    }

    pub fn outcome_beside(&mut self, g: &GameTree, x: &GameTree) -> Outcome {
        self.outcome(&Sum::of(g.clone()).with(x.clone()))
    }
}

/// The tree of a position, with no hook.
pub fn tree(sum: &Sum, known: &mut HashMap<Sum, GameTree>) -> GameTree {
    if let Some(tree) = known.get(sum) {
        return tree.clone();
    }
    let [left, right] = Player::BOTH.map(|player| {
        options(sum, player).iter().map(|(_, after)| tree(after, known)).collect::<Vec<_>>()
    });
    let tree = GameTree::new(left, right, &Budget::new()).unwrap();
    known.insert(sum.clone(), tree.clone());
    tree
}
