//! A lower bound on a player's lead in moves, found by counting. It is stated for Left.
//!
//! The idea is Bullock's (Domineering: Solving Large Combinatorial Search Spaces, 2002): count the
//! moves that Left cannot be denied, and the most that are then left for Right.
//!
//! Call every other cell of each row's runs a *key*: the second, fourth, … cell, counted from
//! either end. Every move of Right covers one key and one other cell, so he makes at most as many
//! moves as there are keys that Left does not cover.
//! A move thus *gains* Left one, and one more for each key in it. If she gains `g` moving second,
//! and there are `k` keys, then she wins `G - (g - k)` moving second, so `G >= g - k`.
//!
//! Left restricts herself to disjoint pairs of cells, her *claims*:
//!
//! | claim | gains | Right spoils it |
//! | --- | --- | --- |
//! | two safe cells | 1 | never |
//! | two keys, which make two cells beside them safe | 4 | at a key |
//! | two keys | 3 | at a key |
//! | a key and another cell | 2 | at either |
//! | two other cells | 1 | at either |
//! | a key in line with a safe claim, which she shifts onto it | 1 more | at the key |
//!
//! She always takes the best claim that Right could still spoil. So for each `t` she takes claims
//! that gain `t` or more for as long as there are any, and her gain is the sum over `t` of how many
//! of these she gets.

use std::sync::LazyLock;

use cgt_core::Game;

use super::oriented::Oriented;
use crate::grid::{Bitboard, Direction};

/// Left's lead in moves is at least this, when she moves first and when she moves second.
#[derive(Clone, Copy)]
struct Lead {
    first: i32,
    second: i32,
}

impl Lead {
    /// One game that encodes both bounds. With `a = first - 1` and `b = second`, we have `a ⧏ G`
    /// and `b <= G`. Every `G^R` is then at least `{b | -m}` for a large `m`, so
    /// `{a || b | -m} <= G`. The search thus sees a win without listing Left's moves.
    #[inline(always)]
    fn into_game(self) -> Game {
        static EDGES: LazyLock<[Game; 5]> = LazyLock::new(|| {
            // This is more than all the moves in a compact region, and its lead.
            let threat = Game::new([Game::ZERO], [Game::from(-256)]);
            [0, 1, 2, 3, 4].map(|tempo| {
                if tempo == 0 { Game::ZERO } else { Game::new([Game::from(tempo - 1)], [threat]) }
            })
        });
        // Moving first takes one more claim of each of the four sizes at most.
        Game::from(self.second) + EDGES[(self.first - self.second) as usize]
    }
}

impl<B: Bitboard> Oriented<B> {
    /// A lower bound on the value, as the player sees it. It is refined only while that may show that
    /// she wins, with `spare` moves elsewhere.
    #[inline(always)]
    pub(super) fn bound(&self, moves_first: bool, spare: i32) -> Game {
        let keys = self.empty.seconds(self.across);
        if const { !B::IS_COMPACT } {
            return Game::from(self.safe.seconds(self.along).len() as i32 - keys.len() as i32);
        }
        // A run of even length has a choice of keys. Taking those in alternate columns lines them up
        // with the keys of other rows.
        let other_keys = self.empty.seconds(-self.across);
        let (forced, free) = (keys.and(&other_keys), keys.or(&other_keys));
        let even = free.alternate(self.across);
        let [one, other] = [forced.or(&even), forced.or(&free.without(&even))];
        let mut lead = Lead { first: i32::MIN, second: i32::MIN };
        let mut is_worth_refining = |more: Lead, hope: i32| {
            lead = Lead { first: lead.first.max(more.first), second: lead.second.max(more.second) };
            let margin = if moves_first { lead.first - 1 } else { lead.second };
            (-hope..0).contains(&margin.saturating_add(spare))
        };
        // The second try seldom adds more than three moves, or the third more than one.
        if is_worth_refining(self.lead_by(&one, self.along), 3)
            && is_worth_refining(self.lead_by(&other, -self.along), 1)
        {
            is_worth_refining(self.lead_by(&other, self.along), 0);
        }
        lead.into_game()
    }

    /// The lead that these keys prove, with claims chosen from the start of each run `along`.
    #[inline(always)]
    fn lead_by(&self, keys: &B, along: Direction) -> Lead {
        let Oriented { ref empty, ref safe, across, .. } = *self;
        // A claim is known by its second cell.
        let cells = |claims: &B| claims.or(&claims.shifted(-along, empty));

        let safes = safe.seconds(along);
        let threes = keys.seconds(along);
        let mut rest = empty.without(&cells(&safes.or(&threes)));

        let (mut fours, mut sheltered) = (threes.none(), threes.none());
        for side in [across, -across] {
            let dead_ends = rest.without(&empty.pairs(side));
            let beside = dead_ends.pairs(-along).facing(-side, &threes.without(&fours));
            fours = fours.or(&threes.facing(side, &beside));
            sheltered = sheltered.or(&beside);
        }
        rest = rest.without(&cells(&sheltered));

        let key_first = rest.facing(-along, &rest.and(keys));
        rest = rest.without(&cells(&key_first));
        let twos = key_first.or(&rest.and(keys).facing(-along, &rest));
        rest = rest.without(&cells(&twos));
        let ones = rest.seconds(along);

        let below = rest.and(keys).facing(-along, &safes);
        let unshifted = safe.facing(along, &safes.without(&safes.facing(along, &below)));
        let shifts = below.or(&rest.and(keys).facing(along, &unshifted));

        // To spoil two claims at once, Right covers a key of one and another cell of the other.
        let claimed_keys = cells(&threes.or(&twos)).and(keys).or(&shifts);
        let open = empty.without(keys).beside(across, &claimed_keys);
        let exposed = open.or(&empty.facing(-along, &open));
        let (n4, n3, n2, n1) = (fours.len(), threes.len(), twos.len(), ones.or(&shifts).len());
        let doubles = twos.and(&exposed).len();
        let sure = safes.len() as i32 - keys.len() as i32;
        let mut lead = Lead { first: sure, second: sure };
        for (claims, doubles) in [
            (n4, 0),
            (n3, 0),
            (n3 + n2, doubles),
            (n3 + n2 + n1, doubles + ones.and(&exposed).len()),
        ] {
            lead.first += if claims == 0 { 0 } else { 1 + share(claims - 1, doubles) as i32 };
            lead.second += share(claims, doubles) as i32;
        }
        lead
    }
}

/// How many of `claims` Left gets moving second, if at most `doubles` of Right's moves spoil two.
///
/// If she gets `n`, Right has had `n + 1` moves, so `claims <= 2n + 1 + min(doubles, n + 1)`.
#[inline(always)]
fn share(claims: u32, doubles: u32) -> u32 {
    (claims.saturating_sub(doubles) / 2).max(claims / 3)
}
