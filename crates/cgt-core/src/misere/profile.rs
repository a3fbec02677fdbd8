//! The outcomes of a game beside every integer, which refute most comparisons of deep games.
//!
//! Without them, the canonical form of `{{{…}}}` would compare every pair of its followers.

use hashbrown::HashMap;
use num_bigint::BigInt;

use super::GameTree;
use crate::{Meter, Player, Result, with_stack};

/// Shallower games are compared faster than their profiles are made.
const MIN_BIRTHDAY: usize = 32;
/// All profiles of a game of birthday `n` take `n^2 / 4` bytes.
const MAX_BIRTHDAY: usize = 20_000;

/// Indexed by the player who has `k` spare moves, and then by the one who starts. Bit `k` tells
/// whether the latter wins. The bits are constant in the end, as in two's complement.
type Profile = [[BigInt; 2]; 2];

#[derive(Default)]
pub(super) struct Profiles(HashMap<GameTree, Profile>);

impl Profiles {
    /// Whether some integer shows that `g >= h` is false. It may miss one.
    pub(super) fn refute(&mut self, g: &GameTree, h: &GameTree, meter: &mut Meter) -> Result<bool> {
        if !(MIN_BIRTHDAY..=MAX_BIRTHDAY).contains(&g.birthday().max(h.birthday())) {
            return Ok(false);
        }
        self.add(g, meter)?;
        self.add(h, meter)?;
        let is_subset = |a: &BigInt, b: &BigInt| a & b == *a;
        let mut pairs = self.0[g].iter().zip(&self.0[h]);
        Ok(!pairs.all(|(g, h)| is_subset(&h[0], &g[0]) && is_subset(&g[1], &h[1])))
    }

    fn add(&mut self, g: &GameTree, meter: &mut Meter) -> Result<()> {
        if self.0.contains_key(g) {
            return Ok(());
        }
        for option in Player::BOTH.into_iter().flat_map(|player| g.options(player)) {
            meter.spend(4)?;
            with_stack(|| self.add(option, meter))?;
        }
        let profile = Player::BOTH.map(|owner| {
            let by_moving = |player: Player| {
                let replies = |option| &self.0[option][owner as usize][player.opponent() as usize];
                g.options(player).iter().fold(BigInt::ZERO, |won, option| won | !replies(option))
            };
            let other = owner.opponent();
            let other_wins = if g.is_end(other) { BigInt::from(-1) } else { by_moving(other) };
            let by_waiting = !&other_wins << 1u8;
            let wins = by_moving(owner) | by_waiting | BigInt::from(g.is_end(owner));
            if owner == Player::Left { [wins, other_wins] } else { [other_wins, wins] }
        });
        meter.insert(&mut self.0, g.clone(), profile)
    }
}
