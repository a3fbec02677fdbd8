//! Domineering: Left places vertical dominoes, and Right horizontal ones.

mod bound;
mod order;
mod oriented;

use cgt_core::{Game, Meter, Player, Result};

use super::bitboard::{DOWN, RIGHT, with_bit_instructions};
use super::board_game::{board_game, domino_board};
use super::{Bitboard, Content, Direction, Domino, Grid, GridRules, Index, Transform};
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

/// The direction of `player`'s dominoes.
#[inline(always)]
fn along(player: Player) -> Direction {
    player.pick(DOWN, RIGHT)
}

/// The rules, on the empty cells.
struct Rules;

impl GridRules for Rules {
    type Planes<B: Bitboard> = [B; 1];
    type Move = [Index; 2];
    const LETTERS: &str = ".";
    const SYMMETRIES: &[Transform] = Transform::RECTANGLE;
    const EXCHANGES: &[Transform] = &[Transform::Transpose];
    const PACKS_OBLONGS: bool = true;

    #[inline]
    fn moves<B: Bitboard>([empty]: [B; 1], player: Player) -> impl Iterator<Item = [Index; 2]> {
        empty.pairs(along(player)).steps(along(player))
    }

    #[inline]
    fn play<B: Bitboard>([empty]: [B; 1], _: Player, [first, second]: [Index; 2]) -> [B; 1] {
        [empty.except(first).except(second)]
    }

    #[inline]
    fn regions<B: Bitboard>([empty]: [B; 1], found: impl FnMut([B; 1])) {
        let [left, right] =
            [Oriented::of(&empty, Player::Left), Oriented::of(&empty, Player::Right)];
        let empty = empty.without(&left.spare_cells().or(&right.spare_cells()));
        B::regions(&[empty], &[DOWN, RIGHT], found);
    }

    /// Where only one player can move, the value is the most dominoes that fit.
    #[inline]
    fn closed_form<B: Bitboard>([empty]: &[B; 1], _: &mut Meter) -> Result<Option<Game>> {
        Ok(if empty.pairs(DOWN).is_empty() {
            Some(Game::from(-(empty.seconds(RIGHT).len() as i32)))
        } else if empty.pairs(RIGHT).is_empty() {
            Some(Game::from(empty.seconds(DOWN).len()))
        } else {
            None
        })
    }

    #[inline]
    fn sensible_moves<B: Bitboard>(
        [empty]: [B; 1],
        player: Player,
    ) -> impl Iterator<Item = [Index; 2]> {
        with_oriented!(&empty, player, Oriented::undominated).steps(along(player))
    }

    #[inline(always)]
    fn ranker<B: Bitboard>([empty]: &[B; 1], player: Player) -> impl Fn([Index; 2]) -> i32 {
        let order = with_bit_instructions(
            #[inline(always)]
            || with_oriented!(empty, player, Oriented::order),
        );
        move |[first, _]| order.rank(first)
    }

    #[inline]
    fn bound<B: Bitboard>(planes: &[B; 1], player: Player) -> Option<Game> {
        Self::bound_beside(planes, player, player, 0)
    }

    #[inline]
    fn bound_beside<B: Bitboard>(
        [empty]: &[B; 1],
        player: Player,
        first: Player,
        lead: i32,
    ) -> Option<Game> {
        let bound = with_bit_instructions(
            #[inline(always)]
            || with_oriented!(empty, player, Oriented::bound, first == player, lead),
        );
        Some(player.pick(bound, -bound))
    }

    #[inline]
    fn is_small<B: Bitboard>([empty]: &[B; 1]) -> bool {
        empty.len() <= 12
    }
}
