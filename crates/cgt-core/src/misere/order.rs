//! The order of games in a universe, decided from their options alone.
//!
//! `G >= H` just if two rules and their mirror images hold (Siegel; Larsson, Nowakowski and Santos):
//!
//! 1. For each `H^L`, some `G^L >= H^L`, or `G >=` some `H^LR`.
//! 2. If `H` is a Left end, `G` is *Left strong*: Left, moving first, wins `G + X` for every Left end
//!    `X` of the universe.
//!
//! The rules are written for a `player`, and `is_as_good(g, h, Right)` means `g <= h`.

use hashbrown::HashMap;

use super::profile::Profiles;
use super::{GameTree, Universe};
use crate::form::free_after;
use crate::form::tree::Trees;
use crate::{Budget, Player, Result, with_stack};

/// The state of one computation in a universe.
pub(super) struct Theory<'a> {
    pub(super) trees: &'a mut Trees,
    pub(super) universe: Universe,
    pub(super) memos: Memos,
}

#[derive(Default)]
pub(super) struct Memos {
    /// Whether the first is at least the second.
    order: HashMap<(GameTree, GameTree), bool>,
    survivals: HashMap<(GameTree, Player), bool>,
    profiles: Profiles,
    pub(super) canonical: HashMap<GameTree, GameTree>,
}

/// Why `player` does not do as well with one game as with another.
pub(super) enum Failure<'a> {
    /// Rule 1: this option of the other game has no answer.
    Unanswered(&'a GameTree),
    /// Rule 2.
    NotStrong,
}

impl Theory<'_> {
    pub(super) fn run<T>(
        universe: Universe,
        budget: &Budget,
        work: impl FnOnce(&mut Theory<'_>) -> Result<T>,
    ) -> Result<T> {
        Trees::run(budget, |trees| {
            let mut theory = Theory { trees, universe, memos: Memos::default() };
            let (result, memos) = (work(&mut theory), theory.memos);
            let count = memos.order.len() + memos.canonical.len();
            result.inspect_err(|error| free_after(error, count, || drop(memos)))
        })
    }

    /// Whether `player` does at least as well with `g` as with `h`, beside any game of the universe.
    pub(super) fn is_as_good(
        &mut self,
        g: &GameTree,
        h: &GameTree,
        player: Player,
    ) -> Result<bool> {
        let (g, h) = player.pick((g, h), (h, g));
        self.trees.meter.spend(1)?;
        let (left, right) = (Player::Left, Player::Right);
        if g == h || h.wins(left) && !g.wins(left) || g.wins(right) && !h.wins(right) {
            return Ok(g == h);
        }
        let key = (g.clone(), h.clone());
        if let Some(&known) = self.memos.order.get(&key) {
            return Ok(known);
        }
        // Integers are not dicots.
        if self.universe != Universe::Dicot
            && self.memos.profiles.refute(g, h, &mut self.trees.meter)?
        {
            return Ok(false);
        }
        let holds = with_stack(|| {
            Result::<_>::Ok(
                self.failure(g, h, left)?.is_none() && self.failure(h, g, right)?.is_none(),
            )
        })?;
        self.trees.meter.insert(&mut self.memos.order, key, holds)?;
        Ok(holds)
    }

    /// The first of the two rules for `player` that `g` and `h` break.
    pub(super) fn failure<'h>(
        &mut self,
        g: &GameTree,
        h: &'h GameTree,
        player: Player,
    ) -> Result<Option<Failure<'h>>> {
        if h.is_end(player) && !self.is_strong(g, player)? {
            return Ok(Some(Failure::NotStrong));
        }
        for option in h.options(player) {
            if !self.is_dominated(option, g.options(player), player)?
                && self.reversing_reply(g, option, player)?.is_none()
            {
                return Ok(Some(Failure::Unanswered(option)));
            }
        }
        Ok(None)
    }

    /// Whether one of `rivals` is at least as good for `player` as `option`.
    pub(super) fn is_dominated(
        &mut self,
        option: &GameTree,
        rivals: &[GameTree],
        player: Player,
    ) -> Result<bool> {
        self.trees.meter.spend(rivals.len() as u64 / 16)?;
        if rivals.contains(option) {
            return Ok(true);
        }
        for rival in rivals {
            if self.is_as_good(rival, option, player)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A reply to `player`'s move to `option` that leaves them no better off than in `g`.
    pub(super) fn reversing_reply<'o>(
        &mut self,
        g: &GameTree,
        option: &'o GameTree,
        player: Player,
    ) -> Result<Option<&'o GameTree>> {
        for reply in option.options(player.opponent()) {
            if self.is_as_good(g, reply, player)? {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }

    pub(super) fn is_strong(&mut self, g: &GameTree, player: Player) -> Result<bool> {
        Ok(match self.universe {
            Universe::Dicot => g.wins(player),
            Universe::DeadEnding => g.wins(player) && self.survives(g, player)?,
            Universe::All => g.is_end(player),
        })
    }

    /// Whether `player`, moving first, wins `g` beside a supply of waiting moves that the opponent
    /// may give up at any turn. That is the worst dead end, and this test builds no sum with it.
    fn survives(&mut self, g: &GameTree, player: Player) -> Result<bool> {
        self.trees.meter.spend(1)?;
        if g.is_end(player) {
            return Ok(true);
        }
        let key = (g.clone(), player);
        if let Some(&known) = self.memos.survivals.get(&key) {
            return Ok(known);
        }
        let mut survives = false;
        for option in g.options(player).iter().filter(|option| option.wins(player)) {
            let mut replies = [option].into_iter().chain(option.options(player.opponent()));
            survives = survives
                || replies.try_fold(true, |so_far, reply| {
                    Result::<_>::Ok(so_far && with_stack(|| self.survives(reply, player))?)
                })?;
        }
        self.trees.meter.insert(&mut self.memos.survivals, key, survives)?;
        Ok(survives)
    }
}
