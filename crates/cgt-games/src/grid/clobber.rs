//! Clobber: a stone moves onto an adjacent stone of the other colour, and removes it.

use std::sync::LazyLock;

use cgt_core::{Dyadic, Game, Meter, Parts, Player, Result, Ruleset, Symmetry};

use super::bitboard::{
    Bitboard, DOWN, Index, RIGHT, normalize_pieces, orthogonal_links, push_smallest, sides, union,
};
use super::board_game::{board_game, gain, region_rules};
use super::{Content, Direction, Grid, PieceMove};

/// A position of Clobber. A player moves one of their stones onto an opposing stone above, below or
/// beside it, which is removed.
///
/// The text is that of a [`Grid`]. Every value is all-small.
///
/// ```
/// use cgt_games::prelude::*;
///
/// assert_eq!("xxo".parse::<Clobber>()?.value()?, Game::UP);
/// assert_eq!("xox|oxo".parse::<Clobber>()?.outcome()?, Outcome::Previous);
/// # Ok::<(), Error>(())
/// ```
///
/// The cost is exponential in the size of the largest group of stones.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clobber(Grid);

board_game!(Clobber, move: PieceMove, allowed: Content::ALL, planes: [Content::LEFT, Content::RIGHT]);

/// Left's stones and Right's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Region<C>(pub(super) [C; 2]);

impl<C: Bitboard> Region<C> {
    #[inline]
    fn into_moves(self, player: Player) -> impl Iterator<Item = [Index; 2]> {
        let (mine, theirs) = sides(&self.0, player);
        let attackers =
            Direction::ORTHOGONAL.map(|direction| (mine.facing(direction, theirs), direction));
        attackers.into_iter().flat_map(|(stones, direction)| stones.dominoes(direction))
    }

    #[inline]
    fn after(self, player: Player, [from, to]: [Index; 2]) -> Region<C> {
        let (mine, theirs) = sides(&self.0, player);
        let (mine, theirs) = (mine.clone().except(from).with(to), theirs.clone().except(to));
        Region(if player == Player::Left { [mine, theirs] } else { [theirs, mine] })
    }

    /// The stones of `player` that have a move.
    #[inline]
    fn attackers(&self, player: Player) -> C {
        let (mine, theirs) = sides(&self.0, player);
        mine.beside(DOWN, theirs).or(&mine.beside(RIGHT, theirs))
    }
}

impl<C: Bitboard> Ruleset for Region<C> {
    type Move = [Index; 2];

    region_rules!();

    /// No stone ever enters an empty cell, and a group of one colour has no move.
    #[inline]
    fn split(self, parts: &mut Parts<Self>) {
        C::regions(&self.0, &orthogonal_links(&union(&self.0)), |group| {
            if !group.iter().any(C::is_empty) {
                push_smallest!(Region, group, parts);
            }
        });
    }

    #[inline]
    fn normalize(&mut self) -> Symmetry {
        normalize_pieces(&mut self.0)
    }

    /// A row of `n` stones that ends in one opposing stone is `{0 | the same for n - 1}`, which is
    /// `n - 1` ups and `n` stars. Short rows are left to the transposition table, which is faster.
    #[inline]
    fn closed_form(&self, _: &mut Meter) -> Result<Option<Game>> {
        if C::IS_COMPACT {
            return Ok(None);
        }
        let stones = union(&self.0);
        let is_row = stones.without(&stones.pairs(RIGHT)).len() == 1;
        Ok(Player::BOTH.into_iter().find_map(|player| {
            let (mine, theirs) = sides(&self.0, player);
            (is_row && theirs.len() == 1 && self.attackers(player).len() == 1).then(|| {
                let length = i64::from(mine.len());
                Game::ups(player.pick(1, -1) * (length - 1)) + Game::nimber(mine.len() % 2)
            })
        }))
    }

    /// Stones are safer beside their own colour than beside the other.
    #[inline]
    fn rank(&self, player: Player, mv: &[Index; 2]) -> i32 {
        let safety = |region: &Self, player| {
            let (mine, _) = sides(&region.0, player);
            (mine.pairs(DOWN).len() + mine.pairs(RIGHT).len()) as i32
                - 2 * region.attackers(player).len() as i32
        };
        gain(self, &self.clone().after(player, *mv), |region| {
            safety(region, player) - safety(region, player.opponent())
        })
    }

    /// An all-small game lies between any two numbers on either side of zero.
    #[inline]
    fn bound(&self, player: Player) -> Option<Game> {
        static SMALL: LazyLock<Game> = LazyLock::new(|| Dyadic::new(1, 20).into());
        Some(player.pick(-*SMALL, *SMALL))
    }

    #[inline]
    fn is_small(&self) -> bool {
        union(&self.0).len() <= 10
    }
}
