//! A board as one player sees it. Everything is stated for Left.
//!
//! The proofs use *hand-tying*: to forbid some of a player's moves never helps that player. A cell
//! is *safe* if it has no empty cell on either side, so that Right can never cover it. To block a
//! safe cell only ties Left's hands.

use cgt_core::Player;

use super::along;
use crate::grid::{Bitboard, Direction};

pub(super) struct Oriented<B> {
    pub(super) empty: B,
    pub(super) safe: B,
    /// The direction of the player's dominoes, and that of the opponent's.
    pub(super) along: Direction,
    pub(super) across: Direction,
}

/// Calls a method of `Oriented` in a branch for each player, so that its shifts are constants.
macro_rules! with_oriented {
    ($empty:expr, $player:expr, $method:path $(, $argument:expr)*) => {
        match $player {
            Player::Left => $method(&Oriented::of($empty, Player::Left) $(, $argument)*),
            Player::Right => $method(&Oriented::of($empty, Player::Right) $(, $argument)*),
        }
    };
}
pub(super) use with_oriented;

impl<B: Bitboard> Oriented<B> {
    #[inline(always)]
    pub(super) fn of(empty: &B, player: Player) -> Oriented<B> {
        let (along, across) = (along(player), along(player.opponent()));
        Oriented { empty: empty.clone(), safe: empty.lone(across), along, across }
    }

    /// The cells that start a run in `direction`.
    #[inline(always)]
    pub(super) fn starts(&self, direction: Direction) -> B {
        self.empty.without(&self.empty.pairs(-direction))
    }

    /// Cells to block with no change in the game tree: the last of each run of three whose ends are both
    /// safe. Either end serves only to pair with the middle, which can be covered once.
    #[inline(always)]
    pub(super) fn spare_cells(&self) -> B {
        let [first, last] = [self.starts(self.along), self.starts(-self.along)];
        let middle = self.empty.facing(-self.along, &first.and(&self.safe));
        last.and(&self.safe).facing(-self.along, &middle)
    }

    /// The first cells of the moves that neither of two theorems shows to be dominated.
    ///
    /// Let a run start with the cells `a`, `b`, and call the move `ab` *free* if the run ends there
    /// or goes on with a safe cell `c`.
    ///
    /// 1. A free `ab` dominates `bc`. After `bc` only Right can use `a`, and after `ab` only Left
    ///    can use `c`, so `G - bc <= G - abc <= G - ab` by hand-tying.
    /// 2. A free move dominates every move `s` on two safe cells. `G - s + 1 <= G`, as Left may
    ///    promise to use these two cells together or not at all. And `G <= G - ab + 1`: by the first
    ///    theorem Left's moves that touch `a` or `b` are worth at most `G - ab`, and all other moves
    ///    in the difference can be copied.
    #[inline(always)]
    pub(super) fn undominated(&self) -> B {
        let Oriented { empty, safe, along, .. } = self;
        let (along, moves) = (*along, empty.pairs(*along));
        let firsts = moves.without(&moves.pairs(-along));
        let lasts = moves.without(&moves.pairs(along));
        let (ends_safe, starts_safe) = (moves.facing(along, safe), moves.and(safe));

        // In a run of three each move may dominate the other, and then the first one stays.
        let by_first = ends_safe.facing(-along, &firsts);
        let by_last = starts_safe.facing(along, &lasts.without(&by_first));
        let moves = moves.without(&by_first.or(&by_last));

        let free = firsts
            .and(&lasts)
            .or(&firsts.facing(along, &by_first))
            .or(&lasts.facing(-along, &by_last));
        let wholly_safe = starts_safe.and(&ends_safe);
        if free.is_empty() {
            moves
        } else {
            moves.without(&wholly_safe).or(&if free.without(&wholly_safe).is_empty() {
                free
            } else {
                free.none()
            })
        }
    }
}
