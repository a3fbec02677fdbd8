//! Siegel's simplest form, and the values born by each day.
//!
//! Reversible options are bypassed and dominated ones removed, as in normal play. If an option
//! reverses through an end, a tombstone records that the game must stay strong. It is erased if the
//! game is strong without it. Equal games then have the same form.

use hashbrown::HashSet;

use super::order::Theory;
use super::{GameTree, Universe};
use crate::form::tree::Side;
use crate::{Error, Player, Result, with_stack};

impl Theory<'_> {
    pub(super) fn canonical(&mut self, g: &GameTree) -> Result<GameTree> {
        if let Some(known) = self.memos.canonical.get(g) {
            return Ok(known.clone());
        }
        let mut side = |player| {
            let options = g.options(player).iter().map(|h| with_stack(|| self.canonical(h)));
            let options = options.collect::<Result<_>>()?;
            Result::<_>::Ok(Side { options, tombstone: g.has_tombstone(player) })
        };
        let sides = [side(Player::Left)?, side(Player::Right)?];
        let mut form = self.trees.make(sides)?;
        for player in Player::BOTH {
            form = self.simplify_side(&form, player)?;
        }
        self.trees.meter.insert(&mut self.memos.canonical, g.clone(), form.clone())?;
        Ok(form)
    }

    /// A form equal to `g` in which `player`'s side is canonical. The options of `g` must be.
    fn simplify_side(&mut self, g: &GameTree, player: Player) -> Result<GameTree> {
        let mut pending: Vec<&GameTree> = g.options(player).iter().rev().collect();
        let (mut seen, mut kept) = (HashSet::new(), Vec::new());
        let mut tombstone = g.has_tombstone(player);
        while let Some(option) = pending.pop() {
            if !seen.insert(option) || self.is_dominated(option, &kept, player)? {
                continue;
            }
            if let Some(reply) = self.reversing_reply(g, option, player)? {
                tombstone |= reply.is_end(player);
                pending.extend(reply.options(player));
                continue;
            }
            for rival in std::mem::replace(&mut kept, vec![option.clone()]) {
                if !self.is_as_good(option, &rival, player)? {
                    kept.push(rival);
                }
            }
        }
        let other = Side::of_tree(g, player.opponent());
        let bare = self.trees.make_for(player, Side::of(kept.clone()), other.clone())?;
        if !tombstone || self.is_strong(&bare, player)? {
            return Ok(bare);
        }
        self.trees.make_for(player, Side { options: kept, tombstone }, other)
    }

    /// One game of the universe for each value that has one born by `day`, the earliest first.
    pub(super) fn born_by(&mut self, day: usize) -> Result<Vec<GameTree>> {
        let (universe, last) =
            (self.universe, if self.universe == Universe::Dicot { 3 } else { 2 });
        if day > last {
            return Err(Error::too_large(format_args!(
                "the values of the universe `{universe}` can be listed up to day {last}"
            )));
        }
        let zero = self.trees.heap(0)?;
        let (mut games, mut values) = (vec![zero.clone()], HashSet::<_>::from([zero]));
        for _ in 0..day {
            let sides = self.antichains(&games)?;
            for (left, right) in sides.iter().flat_map(|a| sides.iter().map(move |b| (a, b))) {
                let g = self.trees.make([Side::of(left.clone()), Side::of(right.clone())])?;
                let is_member = Player::BOTH.into_iter().all(|player| universe.allows(&g, player));
                if is_member && values.insert(self.canonical(&g)?) {
                    games.push(g);
                }
            }
        }
        Ok(games)
    }

    /// The sets of `games` in which no two are comparable.
    fn antichains(&mut self, games: &[GameTree]) -> Result<Vec<Vec<GameTree>>> {
        let mut chains = vec![Vec::new()];
        for g in games {
            for mut chain in chains.clone() {
                if !self.is_dominated(g, &chain, Player::Left)?
                    && !self.is_dominated(g, &chain, Player::Right)?
                {
                    chain.push(g.clone());
                    chains.push(chain);
                }
            }
        }
        Ok(chains)
    }
}
