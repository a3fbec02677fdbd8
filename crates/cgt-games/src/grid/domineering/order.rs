//! The order in which the search tries moves. It affects only speed.
//!
//! It is Bullock's (2002). A player's *mobility* is the most dominoes that fit, plus the most that
//! fit on safe cells. Moves are ranked by how they change the lead in mobility, and then by place.
//! The changes of all moves are found at once, as sets of their first cells.

use super::oriented::Oriented;
use crate::grid::{Bitboard, Direction, Extent, Index};

/// Ranks the moves of one player on one board.
pub(super) struct Order<B> {
    /// Bit `i` of each move's gain in mobility, plus a constant.
    gain_bits: [B; 4],
    extent: Extent,
    along: Direction,
}

/// The runs of a set along one direction.
struct Runs<B> {
    along: Direction,
    /// The cells just after an odd number of cells of a run, and those just before such.
    after_odd: B,
    before_odd: B,
}

impl<B: Bitboard> Runs<B> {
    #[inline(always)]
    fn of(cells: &B, along: Direction, board: &B) -> Runs<B> {
        let after_odd = cells.without(&cells.seconds(along)).shifted(along, board);
        let before_odd = cells.without(&cells.seconds(-along)).shifted(-along, board);
        Runs { along, after_odd, before_odd }
    }

    /// Where one cell, added to the set or taken from it, changes how many dominoes fit.
    #[inline(always)]
    fn critical(&self) -> B {
        self.after_odd.or(&self.before_odd)
    }

    /// The `moves` that change how many dominoes fit by at least one, and by two. A move adds to
    /// the set, or takes from it, those cells of `changed` that `causes` maps to its own.
    #[inline(always)]
    fn changes(&self, moves: &B, changed: &B, causes: impl Fn(B) -> B) -> [B; 2] {
        let first = moves.and(&causes(changed.and(&self.after_odd)));
        let second = moves.facing(self.along, &causes(changed.and(&self.before_odd)));
        let both = moves.and(&causes(changed.pairs(self.along)));
        [first.or(&second).or(&both), first.and(&second)]
    }
}

impl<B: Bitboard> Oriented<B> {
    #[inline(always)]
    pub(super) fn order(&self) -> Order<B> {
        let Oriented { ref empty, ref safe, along, across } = *self;
        let moves = empty.pairs(along);
        let safe_runs = Runs::of(safe, along, empty);

        // Fewer of the player's dominoes fit, and the move may cover safe cells. The cells beyond
        // the domino's ends may become safe for the opponent.
        let [_, fitting] = Runs::of(empty, along, empty).changes(&moves, empty, |cells| cells);
        let [one_safe, two_safe] = safe_runs.changes(&moves, safe, |cells| cells);
        let useful = Runs::of(&empty.lone(along), across, empty).critical();
        let before = moves.facing(-along, &self.starts(along).and(&useful));
        let after = moves.facing(along, &empty.facing(along, &self.starts(-along).and(&useful)));
        let losses = [fitting, one_safe, two_safe, before, after];

        // Fewer of the opponent's dominoes fit, and the cells beside the domino may become safe.
        let needed = Runs::of(empty, across, empty).critical();
        let beside = |side: Direction| {
            safe_runs.changes(&moves, &self.starts(-side), |cells| empty.facing(side, &cells))
        };
        let ([a, b], [c, d]) = (beside(across), beside(-across));
        let gains = [moves.and(&needed), moves.facing(along, &needed), a, b, c, d];

        // To lose nothing counts as a gain, so that all is added.
        let mut gain_bits = [(); 4].map(|()| empty.none());
        for mut carry in losses.map(|loss| moves.without(&loss)).into_iter().chain(gains) {
            for bit in &mut gain_bits {
                let both = bit.and(&carry);
                (*bit, carry) = (bit.or(&carry).without(&both), both);
            }
        }
        Order { gain_bits, extent: empty.extent(), along }
    }
}

impl<B: Bitboard> Order<B> {
    /// How much the move that starts at `first` raises the player's lead in mobility.
    #[inline(always)]
    fn gain(&self, first: Index) -> i32 {
        let bits = self.gain_bits.iter().rev();
        // Five kinds of loss were counted as gains, and every move leaves one domino fewer that fits.
        bits.fold(0, |gain, bit| 2 * gain + i32::from(bit.contains(first))) - 6
    }

    /// Ties go to the second, fourth, … lane from a side, and then to the places that leave an even
    /// number of cells to the lane's end. The outermost lane comes last.
    #[inline(always)]
    pub(super) fn rank(&self, first: Index) -> i32 {
        let Extent { top, left, rows, cols, .. } = self.extent;
        let cell = self.gain_bits[0].cell(first);
        let [row, col] = [(cell.row as u32 - top, rows), (cell.col as u32 - left, cols)];
        let [(lane, lanes), (at, length)] =
            if self.along.down == 0 { [row, col] } else { [col, row] };
        let [lane, at] = [lane.min(lanes - 1 - lane), at.min(length - 2 - at)].map(|n| n as i32);
        let class = if lane == 0 { 0 } else { 2 - at % 2 + 2 * (lane % 2) };
        512 * self.gain(first) + 100 * class - 10 * lane.min(8) - at.min(9)
    }
}

#[cfg(test)]
mod tests {
    use cgt_core::Player;

    use super::*;
    use crate::grid::bitboard::Bits128;

    fn lead(empty: &Bits128, player: Player) -> i32 {
        let mobility = |player| {
            let Oriented { empty, safe, along, .. } = Oriented::of(empty, player);
            (empty.seconds(along).len() + safe.seconds(along).len()) as i32
        };
        mobility(player) - mobility(player.opponent())
    }

    #[test]
    fn the_gain_of_a_move_is_the_change_in_mobility() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let cells = (0..90).filter(|cell| cell % 10 < 9 && rng.u8(..10) < 7);
            let empty = cells.fold(Bits128::blank(9, 9).unwrap(), Bits128::with);
            for player in Player::BOTH {
                let order = Oriented::of(&empty, player).order();
                for [first, second] in empty.pairs(order.along).steps(order.along) {
                    let after = empty.except(first).except(second);
                    assert_eq!(order.gain(first), lead(&after, player) - lead(&empty, player));
                }
            }
        }
    }
}
