//! A lead that a player is sure of, found by counting. The comments speak for Left.
//!
//! The idea is Bullock's (Domineering: Solving Large Combinatorial Search Spaces, 2002): count the
//! moves that Left cannot be denied, and the most that are then left for Right.
//!
//! Call the second, fourth, … cell of each row's runs a *key*. Every move of Right covers one key
//! and one other cell, so he makes at most as many moves as there are keys that Left does not cover.
//! A move thus *gains* Left one, and one more for each key in it. If she gains `g` moving second,
//! and there are `k` keys, then she wins `G - (g - k)` moving second, so `G >= g - k`.
//!
//! Left ties her hands to disjoint *claims*:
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

use super::lanes::Lanes;
use crate::boards::cells::Cells;

impl<C: Cells> Lanes<C> {
    /// The player's lead in moves, when the opponent starts, is at least this.
    #[inline(always)]
    pub(super) fn sure_lead(&self) -> i32 {
        let keys = self.empty.seconds(self.across);
        if const { !C::IS_COMPACT } {
            return self.safe.seconds(self.along).len() as i32 - keys.len() as i32;
        }
        let lead = self.lead_by(keys);
        // Keys counted from the other side do as well, and save a sixth of the search.
        if const { C::SIDE.is_some() } {
            lead.max(self.lead_by(self.empty.seconds(-self.across)))
        } else {
            lead
        }
    }

    #[inline(always)]
    fn lead_by(&self, keys: C) -> i32 {
        let Lanes { ref empty, ref safe, along, across } = *self;
        // A claim is known by its second cell.
        let cells = |claims: &C| empty.covered(-along, claims);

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

        let key_first = rest.facing(-along, &rest.and(&keys));
        rest = rest.without(&cells(&key_first));
        let twos = key_first.or(&rest.and(&keys).facing(-along, &rest));
        rest = rest.without(&cells(&twos));
        let ones = rest.seconds(along);

        let below = rest.and(&keys).facing(-along, &safes);
        let unshifted = safe.facing(along, &safes.without(&safes.facing(along, &below)));
        let shifts = below.or(&rest.and(&keys).facing(along, &unshifted));

        // To spoil two claims at once, Right covers a key of one and another cell of the other.
        let claimed_keys = cells(&threes.or(&twos)).and(&keys).or(&shifts);
        let exposed = |claims: &C| {
            let open = cells(claims).without(&keys).beside(across, &claimed_keys);
            claims.and(&open).or(&claims.facing(-along, &open)).len()
        };
        let [n4, n3, n2, n1] = [&fours, &threes, &twos, &ones].map(C::len);
        let doubles = exposed(&twos);
        let gain = safes.len()
            + share(n4, 0)
            + share(n3, 0)
            + share(n3 + n2, doubles)
            + share(n3 + n2 + n1 + shifts.len(), doubles + exposed(&ones));
        gain as i32 - keys.len() as i32
    }
}

/// How many of `claims` Left gets moving second, if at most `doubles` of Right's moves spoil two.
///
/// If she gets `n`, Right has had `n + 1` moves, so `claims <= 2n + 1 + min(doubles, n + 1)`.
#[inline(always)]
fn share(claims: u32, doubles: u32) -> u32 {
    (claims.saturating_sub(doubles) / 2).max(claims / 3)
}
