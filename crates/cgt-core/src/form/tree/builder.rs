//! Making game trees: from options, by name, and as sums and conjugates.

use hashbrown::HashMap;

use super::node::{NODES, Node};
use super::{GameTree, Side};
use crate::form::free_after;
use crate::{Budget, Meter, Player, Result, with_stack};

/// The state of one computation with game trees.
pub(crate) struct Trees {
    pub(crate) meter: Meter,
    sums: HashMap<(GameTree, GameTree), GameTree>,
    conjugates: HashMap<GameTree, GameTree>,
    /// The integers from 0 in each player's favour, and the Nim heaps, as far as they were needed.
    integers: [Vec<GameTree>; 2],
    heaps: Vec<GameTree>,
}

impl Trees {
    pub(crate) fn run<T>(budget: &Budget, work: impl FnOnce(&mut Trees) -> Result<T>) -> Result<T> {
        let (sums, conjugates, integers, heaps) = Default::default();
        let meter = Meter::new(budget, "forms");
        let mut trees = Trees { meter, sums, conjugates, integers, heaps };
        work(&mut trees).inspect_err(|error| {
            free_after(error, trees.sums.len() + trees.conjugates.len(), move || {
                drop(trees);
                NODES.shrink();
            });
        })
    }

    pub(crate) fn make(&mut self, sides: [Side; 2]) -> Result<GameTree> {
        self.meter.advance(1)?;
        self.meter.spend(sides.iter().map(|side| side.options.len() as u64).sum())?;
        Node::intern(sides, &self.meter)
    }

    /// The tree in which `player` has the side `own`, and the opponent `other`.
    pub(crate) fn make_for(&mut self, player: Player, own: Side, other: Side) -> Result<GameTree> {
        self.make(if player == Player::Left { [own, other] } else { [other, own] })
    }

    /// The tree in which both players have these options.
    pub(crate) fn impartial(&mut self, options: Vec<GameTree>) -> Result<GameTree> {
        self.make([Side::of(options.clone()), Side::of(options)])
    }

    pub(crate) fn heap(&mut self, size: usize) -> Result<GameTree> {
        while self.heaps.len() <= size {
            let next = self.impartial(self.heaps.clone())?;
            self.heaps.push(next);
        }
        Ok(self.heaps[size].clone())
    }

    /// The tree in which `player` has `count` moves in a row, and the opponent none.
    pub(super) fn integer(&mut self, player: Player, count: usize) -> Result<GameTree> {
        let side = player as usize;
        while self.integers[side].len() <= count {
            let previous = Side::of(self.integers[side].last().cloned());
            let next = self.make_for(player, previous, Side::default())?;
            self.integers[side].push(next);
        }
        Ok(self.integers[side][count].clone())
    }

    pub(crate) fn conjugate(&mut self, g: &GameTree) -> Result<GameTree> {
        if let Some(known) = if g.is_impartial() { Some(g) } else { self.conjugates.get(g) } {
            return Ok(known.clone());
        }
        let mut side = |player| {
            let options = g.options(player).iter().map(|h| with_stack(|| self.conjugate(h)));
            let options = options.collect::<Result<_>>()?;
            Result::<_>::Ok(Side { options, tombstone: g.has_tombstone(player) })
        };
        let sides = [side(Player::Right)?, side(Player::Left)?];
        let conjugate = self.make(sides)?;
        self.meter.insert(&mut self.conjugates, g.clone(), conjugate.clone())?;
        Ok(conjugate)
    }

    pub(crate) fn sum(&mut self, g: &GameTree, h: &GameTree) -> Result<GameTree> {
        let (g, h) = if g.sort_key() <= h.sort_key() { (g, h) } else { (h, g) };
        if g.birthday() == 0 && !g.holds_tombstone() {
            return Ok(h.clone());
        }
        let key = (g.clone(), h.clone());
        if let Some(sum) = self.sums.get(&key) {
            return Ok(sum.clone());
        }
        self.meter.spend(1)?;
        let left = self.side_of_sum(g, h, Player::Left)?;
        let is_impartial = g.is_impartial() && h.is_impartial();
        let right =
            if is_impartial { left.clone() } else { self.side_of_sum(g, h, Player::Right)? };
        let sum = self.make([left, right])?;
        self.meter.insert(&mut self.sums, key, sum.clone())?;
        Ok(sum)
    }

    fn side_of_sum(&mut self, g: &GameTree, h: &GameTree, player: Player) -> Result<Side> {
        let in_g = g.options(player).iter().map(|option| (option, h));
        let in_h = h.options(player).iter().map(|option| (g, option));
        let options = in_g.chain(in_h).map(|(g, h)| with_stack(|| self.sum(g, h)));
        let is_end = g.is_end(player) && h.is_end(player);
        let tombstone = is_end && (g.has_tombstone(player) || h.has_tombstone(player));
        Ok(Side { options: options.collect::<Result<_>>()?, tombstone })
    }
}
