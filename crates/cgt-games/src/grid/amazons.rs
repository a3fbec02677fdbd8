//! Amazons: a piece moves as a queen, and then shoots an arrow that blocks a cell.

use cgt_core::{Game, Meter, Player, Result};

use super::bitboard::KINGS_LINES as LINES;
use super::board_game::board_game;
use super::{AmazonMove, Bitboard, Content, Direction, Grid, GridRules, Index, Planes, Transform};

/// A position of Amazons. A player moves one of their amazons as a chess queen, over empty cells
/// only. From there she shoots an arrow in the same way, and the cell where it lands is blocked.
///
/// The text is that of a [`Grid`], with any number of amazons.
///
/// ```
/// use cgt_games::prelude::*;
///
/// assert_eq!("x..o".parse::<Amazons>()?.value()?.to_string(), "+-1");
/// assert_eq!("o..|...".parse::<Amazons>()?.value()?, Game::from(-5));
/// # Ok::<(), Error>(())
/// ```
///
/// The cost is exponential in the number of empty cells of the largest contested region. One
/// player's territory takes linear time if it is easy to fill.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Amazons(Grid);

board_game!(Amazons, move: AmazonMove, allowed: Content::ALL, planes: [Content::Empty, Content::LEFT, Content::RIGHT]);

/// Up to this many empty cells, the transposition table is faster than filling a territory.
const MAX_LOOKED_UP: u32 = 6;

/// The cells of `empty` that are at most a queen's move from one of `queens`.
#[inline]
fn reach<B: Bitboard>(queens: &B, empty: &B) -> B {
    #[inline(always)]
    fn line<B: Bitboard>(queens: &B, empty: &B, direction: Direction) -> B {
        queens.slide(direction, 1, empty).or(&queens.slide(-direction, 1, empty))
    }
    let straight = line(queens, empty, LINES[0]).or(&line(queens, empty, LINES[1]));
    straight.or(&line(queens, empty, LINES[2])).or(&line(queens, empty, LINES[3])).and(empty)
}

/// Whether the amazons of `player` fill every empty cell by single steps: each moves to the
/// neighbour with the fewest empty neighbours (Warnsdorff's rule), and shoots back.
fn is_filled_by<B: Bitboard>(planes: &[B; 3], player: Player, meter: &mut Meter) -> Result<bool> {
    let mut empty = planes[0].clone();
    for mut at in planes.sides(player).0.clone().indices() {
        loop {
            meter.spend(1)?;
            let neighbours = |cell| {
                Direction::ALL.map(|direction| empty.step(cell, direction)).into_iter().flatten()
            };
            let Some(next) = neighbours(at).min_by_key(|&next| neighbours(next).count()) else {
                break;
            };
            (empty, at) = (empty.except(next), next);
        }
    }
    Ok(empty.is_empty())
}

/// The rules, on the empty cells, Left's amazons and Right's.
struct Rules;

impl GridRules for Rules {
    type Planes<B: Bitboard> = [B; 3];
    type Move = [Index; 3];
    const LETTERS: &str = ".xo";
    const SYMMETRIES: &[Transform] = Transform::SQUARE;
    const EXCHANGES: &[Transform] = &[Transform::Identity];

    #[inline]
    fn moves<B: Bitboard>(planes: [B; 3], player: Player) -> impl Iterator<Item = [Index; 3]> {
        let targets = |from, empty: &B| reach(&empty.none().with(from), empty).indices();
        planes.sides(player).0.clone().indices().flat_map(move |from| {
            let vacated = planes[0].clone().with(from);
            targets(from, &planes[0]).flat_map(move |to| {
                targets(to, &vacated.clone().except(to)).map(move |arrow| [from, to, arrow])
            })
        })
    }

    #[inline]
    fn play<B: Bitboard>(
        [empty, left, right]: [B; 3],
        player: Player,
        [from, to, arrow]: [Index; 3],
    ) -> [B; 3] {
        let empty = empty.with(from).except(to).except(arrow);
        let moved = |amazons: B| amazons.except(from).with(to);
        if player == Player::Left {
            [empty, moved(left), right]
        } else {
            [empty, left, moved(right)]
        }
    }

    /// Regions are joined by a king's steps, also through amazons, as these may move away.
    #[inline]
    fn regions<B: Bitboard>(planes: [B; 3], mut found: impl FnMut([B; 3])) {
        B::regions(&planes, &LINES, |region| {
            if !region[0].is_empty() && !region[1].or(&region[2]).is_empty() {
                found(region);
            }
        });
    }

    /// Each move takes one empty cell, so a territory that can be filled is worth as many moves.
    #[inline]
    fn closed_form<B: Bitboard>(planes: &[B; 3], meter: &mut Meter) -> Result<Option<Game>> {
        for player in Player::BOTH {
            if planes.sides(player).1.is_empty()
                && planes[0].len() > MAX_LOOKED_UP
                && is_filled_by(planes, player, meter)?
            {
                return Ok(Rules::bound(planes, player.opponent()));
            }
        }
        Ok(None)
    }

    /// Prefers moves that leave the opponent few cells within one move and within two.
    #[inline]
    fn score<B: Bitboard>(planes: &[B; 3], player: Player) -> i32 {
        let (empty, (mine, theirs)) = (&planes[0], planes.sides(player));
        let near = reach(theirs, empty);
        let far = reach(&near, empty);
        reach(mine, empty).len() as i32 - 2 * (near.len() + far.len()) as i32
    }

    /// The opponent has at most one move for each empty cell.
    #[inline]
    fn bound<B: Bitboard>([empty, ..]: &[B; 3], player: Player) -> Option<Game> {
        Some(Game::from(player.pick(-1, 1) * empty.len() as i32))
    }

    #[inline]
    fn is_small<B: Bitboard>([empty, left, right]: &[B; 3]) -> bool {
        empty.len() <= 7 || left.is_empty() || right.is_empty()
    }
}
