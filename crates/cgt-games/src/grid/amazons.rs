//! Amazons: a piece moves as a queen, and then shoots an arrow that blocks a cell.

use cgt_core::{Game, Meter, Parts, Player, Result, Ruleset, Symmetry};

use super::bitboard::{
    Bitboard, DOWN, Index, RIGHT, normalize_pieces, push_smallest, sides, union,
};
use super::board_game::{board_game, gain, region_rules};
use super::{AmazonMove, Content, Direction, Grid};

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

/// The empty cells, Left's amazons and Right's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Region<C>(pub(super) [C; 3]);

/// Up to this many empty cells, the transposition table is faster than filling a territory.
const MAX_LOOKED_UP: u32 = 6;

const LINES: [Direction; 4] = [DOWN, RIGHT, Direction::DOWN_LEFT, Direction::DOWN_RIGHT];

/// The cells of `empty` that are at most a queen's move from one of `queens`.
#[inline]
fn reach<C: Bitboard>(queens: &C, empty: &C) -> C {
    #[inline(always)]
    fn line<C: Bitboard>(queens: &C, empty: &C, direction: Direction) -> C {
        queens.slide(direction, 1, empty).or(&queens.slide(-direction, 1, empty))
    }
    let straight = line(queens, empty, LINES[0]).or(&line(queens, empty, LINES[1]));
    straight.or(&line(queens, empty, LINES[2])).or(&line(queens, empty, LINES[3])).and(empty)
}

impl<C: Bitboard> Region<C> {
    #[inline]
    fn into_moves(self, player: Player) -> impl Iterator<Item = [Index; 3]> {
        let targets = |from, empty: &C| reach(&empty.none().with(from), empty).indices();
        sides(&self.0, player).0.clone().indices().flat_map(move |from| {
            let vacated = self.0[0].clone().with(from);
            targets(from, &self.0[0]).flat_map(move |to| {
                targets(to, &vacated.clone().except(to)).map(move |arrow| [from, to, arrow])
            })
        })
    }

    #[inline]
    fn after(self, player: Player, [from, to, arrow]: [Index; 3]) -> Region<C> {
        let [empty, left, right] = self.0;
        let empty = empty.with(from).except(to).except(arrow);
        let moved = |amazons: C| amazons.except(from).with(to);
        Region(if player == Player::Left {
            [empty, moved(left), right]
        } else {
            [empty, left, moved(right)]
        })
    }

    /// Whether the amazons of `player` fill every empty cell by single steps: each moves to the
    /// neighbour with the fewest empty neighbours (Warnsdorff's rule), and shoots back.
    fn is_filled_by(&self, player: Player, meter: &mut Meter) -> Result<bool> {
        let mut empty = self.0[0].clone();
        for mut at in sides(&self.0, player).0.clone().indices() {
            loop {
                meter.spend(1)?;
                let neighbours = |cell| {
                    Direction::ALL
                        .map(|direction| empty.step(cell, direction))
                        .into_iter()
                        .flatten()
                };
                let Some(next) = neighbours(at).min_by_key(|&next| neighbours(next).count()) else {
                    break;
                };
                (empty, at) = (empty.except(next), next);
            }
        }
        Ok(empty.is_empty())
    }
}

impl<C: Bitboard> Ruleset for Region<C> {
    type Move = [Index; 3];

    region_rules!();

    /// Regions are joined by a king's steps, also through amazons, as these may move away.
    #[inline]
    fn split(self, parts: &mut Parts<Self>) {
        let open = union(&self.0);
        // `LINES.map` is not inlined here, and this runs after every move.
        let links: [_; 4] = std::array::from_fn(|i| (LINES[i], open.pairs(LINES[i])));
        C::regions(&self.0, &links, |region| {
            if !region[0].is_empty() && !region[1].or(&region[2]).is_empty() {
                push_smallest!(Region, region, parts);
            }
        });
    }

    #[inline]
    fn normalize(&mut self) -> Symmetry {
        normalize_pieces(&mut self.0)
    }

    /// Each move takes one empty cell, so a territory that can be filled is worth as many moves.
    #[inline]
    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
        for player in Player::BOTH {
            if sides(&self.0, player).1.is_empty()
                && self.0[0].len() > MAX_LOOKED_UP
                && self.is_filled_by(player, meter)?
            {
                return Ok(self.bound(player.opponent()));
            }
        }
        Ok(None)
    }

    /// Prefers moves that leave the opponent few cells within one move and within two.
    #[inline]
    fn rank(&self, player: Player, mv: &[Index; 3]) -> i32 {
        gain(self, &self.clone().after(player, *mv), |Region(planes)| {
            let (empty, (mine, theirs)) = (&planes[0], sides(planes, player));
            let near = reach(theirs, empty);
            let far = reach(&near, empty);
            reach(mine, empty).len() as i32 - 2 * (near.len() + far.len()) as i32
        })
    }

    /// The opponent has at most one move for each empty cell.
    #[inline]
    fn bound(&self, player: Player) -> Option<Game> {
        Some(Game::from(player.pick(-1, 1) * self.0[0].len() as i32))
    }

    #[inline]
    fn is_small(&self) -> bool {
        self.0[0].len() <= 7 || self.0[1].is_empty() || self.0[2].is_empty()
    }
}
