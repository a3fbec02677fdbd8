//! Clobber: a stone moves onto an adjacent stone of the other colour, and removes it.

use std::sync::LazyLock;

use cgt_core::{Dyadic, Game, Meter, Player, Result};

use super::bitboard::{DOWN, RIGHT};
use super::board_game::board_game;
use super::{Bitboard, Content, Direction, Grid, GridRules, Index, PieceMove, Planes, Transform};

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

/// The stones of `player` that have a move.
#[inline]
fn attackers<B: Bitboard>(planes: &[B; 2], player: Player) -> B {
    let (mine, theirs) = planes.sides(player);
    mine.touching(theirs)
}

/// The rules, on Left's stones and Right's.
struct Rules;

impl GridRules for Rules {
    type Planes<B: Bitboard> = [B; 2];
    type Move = [Index; 2];
    const LETTERS: &str = "xo";
    const SYMMETRIES: &[Transform] = Transform::SQUARE;
    const EXCHANGES: &[Transform] = &[Transform::Identity];
    const PACKS_OBLONGS: bool = true;

    #[inline]
    fn moves<B: Bitboard>(planes: [B; 2], player: Player) -> impl Iterator<Item = [Index; 2]> {
        let (mine, theirs) = planes.sides(player);
        let attackers =
            Direction::ORTHOGONAL.map(|direction| (mine.facing(direction, theirs), direction));
        attackers.into_iter().flat_map(|(stones, direction)| stones.steps(direction))
    }

    #[inline]
    fn play<B: Bitboard>(planes: [B; 2], player: Player, [from, to]: [Index; 2]) -> [B; 2] {
        let (mine, theirs) = planes.sides(player);
        let (mine, theirs) = (mine.clone().except(from).with(to), theirs.clone().except(to));
        if player == Player::Left { [mine, theirs] } else { [theirs, mine] }
    }

    /// No stone ever enters an empty cell, and a group of one colour has no move.
    #[inline]
    fn regions<B: Bitboard>(planes: [B; 2], mut found: impl FnMut([B; 2])) {
        B::regions(&planes, &[DOWN, RIGHT], |group| {
            if !group.iter().any(B::is_empty) {
                found(group);
            }
        });
    }

    /// A row of `n` stones that ends in one opposing stone is `{0 | the same for n - 1}`, which is
    /// `n - 1` ups and `n` stars. Short rows are left to the transposition table, which is faster.
    #[inline]
    fn closed_form<B: Bitboard>(planes: &[B; 2], _: &mut Meter) -> Result<Option<Game>> {
        if B::IS_COMPACT {
            return Ok(None);
        }
        let stones = planes.union();
        let is_row = stones.without(&stones.pairs(RIGHT)).len() == 1;
        Ok(Player::BOTH.into_iter().find_map(|player| {
            let (mine, theirs) = planes.sides(player);
            (is_row && theirs.len() == 1 && attackers(planes, player).len() == 1).then(|| {
                let length = i64::from(mine.len());
                Game::ups(player.pick(1, -1) * (length - 1)) + Game::nimber(mine.len() % 2)
            })
        }))
    }

    /// Stones are safer beside their own colour than beside the other.
    #[inline]
    fn score<B: Bitboard>(planes: &[B; 2], player: Player) -> i32 {
        let safety = |player| {
            let (mine, _) = planes.sides(player);
            (mine.pairs(DOWN).len() + mine.pairs(RIGHT).len()) as i32
                - 2 * attackers(planes, player).len() as i32
        };
        safety(player) - safety(player.opponent())
    }

    /// An all-small game lies between any two numbers on either side of zero.
    #[inline]
    fn bound<B: Bitboard>(_: &[B; 2], player: Player) -> Option<Game> {
        static SMALL: LazyLock<Game> = LazyLock::new(|| Dyadic::new(1, 10).into());
        Some(player.pick(-*SMALL, *SMALL))
    }
}
