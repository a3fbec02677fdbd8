//! Domineering: Left places vertical dominoes, and Right horizontal ones.

mod bound;
mod oriented;

use cgt_core::{Game, Meter, Parts, Player, Result, Ruleset, Symmetry};

use super::bitboard::{Bitboard, DOWN, Index, RIGHT, least_image, orthogonal_links, push_smallest};
use super::board_game::{board_game, domino_board, region_rules};
use super::{Content, Direction, Domino, Grid};
use oriented::{Oriented, with_oriented};

/// A position of Domineering. Left covers two empty cells in a column, and Right two in a row.
///
/// The text is that of a [`Grid`] of `.` and `#`. A covered cell is blocked.
///
/// ```
/// use cgt_games::prelude::*;
///
/// let board: Domineering = "..#|..#|...".parse()?;
/// assert_eq!(board.value()?.to_string(), "{1/2|-2}");
/// assert_eq!(Domineering::new(5, 5)?.outcome()?, Outcome::Previous);
/// # Ok::<(), Error>(())
/// ```
///
/// The cost is exponential in the size of the largest region. The value of 6 by 6 and the winner
/// of 8 by 8 each take under a minute.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Domineering(Grid);

board_game!(Domineering, move: Domino, allowed: [Content::Empty, Content::Blocked], planes: [Content::Empty]);
domino_board!(Domineering);

/// The empty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Region<C>(pub(super) [C; 1]);

/// The direction of `player`'s dominoes.
#[inline(always)]
fn along(player: Player) -> Direction {
    player.pick(DOWN, RIGHT)
}

/// Bullock's measure of a position, with ties broken by the opponent's number of moves.
#[inline(always)]
fn score<C: Bitboard>(empty: &C, player: Player) -> i32 {
    let lead = Oriented::of(empty, Player::Left).mobility()
        - Oriented::of(empty, Player::Right).mobility();
    let replies = player.pick(empty.pairs(RIGHT), empty.pairs(DOWN));
    4 * player.pick(lead, -lead) - replies.len() as i32
}

impl<C: Bitboard> Region<C> {
    #[inline]
    fn into_moves(self, player: Player) -> impl Iterator<Item = [Index; 2]> {
        self.0[0].pairs(along(player)).dominoes(along(player))
    }

    #[inline]
    fn after(self, _: Player, [first, second]: [Index; 2]) -> Region<C> {
        Region(self.0.map(|empty| empty.except(first).except(second)))
    }
}

impl<C: Bitboard> Ruleset for Region<C> {
    type Move = [Index; 2];

    region_rules!();

    #[inline]
    fn split(self, parts: &mut Parts<Self>) {
        let [empty] = self.0;
        let [left, right] =
            [Oriented::of(&empty, Player::Left), Oriented::of(&empty, Player::Right)];
        let empty = empty.without(&left.spare_cells().or(&right.spare_cells()));
        let links = orthogonal_links(&empty);
        C::regions(&[empty], &links, |region| push_smallest!(Region, region, parts));
    }

    /// Exchanging rows and columns exchanges the players.
    #[inline]
    fn normalize(&mut self) -> Symmetry {
        let transposed;
        (self.0, transposed) = least_image(&self.0, |image, transposed| (image, transposed));
        if transposed { Symmetry::Negative } else { Symmetry::Same }
    }

    /// Where only one player can move, the value is the most dominoes that fit.
    #[inline]
    fn closed_form(&self, _: &mut Meter) -> Result<Option<Game>> {
        let [empty] = &self.0;
        Ok(if empty.pairs(DOWN).is_empty() {
            Some(Game::from(-(empty.seconds(RIGHT).len() as i32)))
        } else if empty.pairs(RIGHT).is_empty() {
            Some(Game::from(empty.seconds(DOWN).len()))
        } else {
            None
        })
    }

    #[inline]
    fn sensible_moves(&self, player: Player) -> impl Iterator<Item = [Index; 2]> {
        with_oriented!(&self.0[0], player, Oriented::undominated).dominoes(along(player))
    }

    /// Inlined, so that the search scores the position itself once for all its moves.
    #[inline(always)]
    fn rank(&self, player: Player, mv: &[Index; 2]) -> i32 {
        let [after] = self.clone().after(player, *mv).0;
        score(&after, player) - score(&self.0[0], player)
    }

    #[inline]
    fn bound(&self, player: Player) -> Option<Game> {
        let bound = with_oriented!(&self.0[0], player, Oriented::bound);
        Some(player.pick(bound, -bound))
    }

    #[inline]
    fn is_small(&self) -> bool {
        self.0[0].len() <= 12
    }
}
