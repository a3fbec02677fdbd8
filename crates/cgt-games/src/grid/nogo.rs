//! NoGo: Go in which no move may capture.

use cgt_core::{Error, Player, Result};

use super::bitboard::{DOWN, RIGHT};
use super::{Bitboard, GridGame, GridRules, Index, Planes, Transform};

/// A position of NoGo. A player places a stone so that every group, of either colour, still has a
/// liberty: an empty cell beside it.
///
/// The text is that of a [`Grid`](super::Grid). A board on which a group has no liberty is refused,
/// and so is one of more than 4,096 cells.
///
/// ```
/// use cgt_games::grid::NoGo;
/// use cgt_games::prelude::*;
///
/// assert_eq!("..#|.o.|.x.".parse::<NoGo>()?.value()?.to_string(), "+-1");
/// assert_eq!(NoGo::new(1, 4)?.outcome()?, Outcome::Previous);
/// let error = "xo|oo".parse::<NoGo>().unwrap_err();
/// assert_eq!(error.to_string(), "the group at 0,0 has no liberty");
/// # Ok::<(), Error>(())
/// ```
///
/// The cost is exponential in the number of empty cells of the largest region.
pub type NoGo = GridGame<NoGoRules>;

/// The rules of [`NoGo`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct NoGoRules;

/// Listing the moves takes a pass over the board for each stone, and is not interrupted.
const MAX_CELLS: u32 = 4096;

/// The liberties of the groups that have just one, and those of the other groups.
#[inline(always)]
fn liberties<B: Bitboard>(stones: &B, empty: &B) -> (B, B) {
    let (mut rest, mut last, mut spare) = (stones.clone(), empty.none(), empty.none());
    while let Some(seed) = rest.first() {
        let group = rest.none().with(seed).flood(&rest);
        let liberties = empty.touching(&group);
        let kind = if liberties.len() == 1 { &mut last } else { &mut spare };
        *kind = kind.or(&liberties);
        rest = rest.without(&group);
    }
    (last, spare)
}

/// The cells where Left can move, and those where Right can.
#[inline(always)]
fn legal<B: Bitboard>([empty, left, right]: &[B; 3]) -> [B; 2] {
    let (open, left, right) =
        (empty.touching(empty), liberties(left, empty), liberties(right, empty));
    [open.or(&left.1).without(&right.0), open.or(&right.1).without(&left.0)]
}

/// The stones without their dead ends. A stone that has no liberty of its own, and just one neighbour
/// in its group, neither gives that group a liberty nor holds it together.
#[inline(always)]
fn pruned<B: Bitboard>(mut stones: B, empty: &B) -> B {
    let mut enclosed = stones.without(&stones.touching(empty));
    while !enclosed.is_empty() {
        let between = |line| enclosed.facing(line, &stones).facing(-line, &stones);
        let corners = enclosed.beside(DOWN, &stones).beside(RIGHT, &stones);
        let links = corners.or(&between(DOWN)).or(&between(RIGHT));
        if links == enclosed {
            break;
        }
        (stones, enclosed) = (stones.without(&enclosed).or(&links), links);
    }
    stones
}

impl GridRules for NoGoRules {
    type Planes<B: Bitboard> = [B; 3];
    type Move = Index;
    const LETTERS: &str = ".xo";
    const SYMMETRIES: &[Transform] = Transform::SQUARE;
    const EXCHANGES: &[Transform] = &[Transform::Identity];

    #[inline]
    fn moves<B: Bitboard>(planes: [B; 3], player: Player) -> impl Iterator<Item = Index> {
        let [left, right] = legal(&planes);
        player.pick(left, right).indices()
    }

    #[inline]
    fn play<B: Bitboard>([empty, left, right]: [B; 3], player: Player, cell: Index) -> [B; 3] {
        let empty = empty.except(cell);
        if player == Player::Left {
            [empty, left.with(cell), right]
        } else {
            [empty, left, right.with(cell)]
        }
    }

    fn check<B: Bitboard>(planes @ [empty, left, right]: &[B; 3]) -> Result<()> {
        let extent = planes.union().extent();
        if extent.rows * extent.cols > MAX_CELLS {
            let cause = format!("a board of NoGo may have at most {MAX_CELLS} cells");
            return Err(Error::too_large(cause));
        }
        let captured = |stones: &B| stones.without(&stones.touching(empty).flood(stones));
        captured(left).or(&captured(right)).first().map_or(Ok(()), |stone| {
            Err(Error::invalid(format_args!("the group at {} has no liberty", empty.cell(stone))))
        })
    }

    /// Stones of opposite colours interact only through a liberty that they share.
    #[inline]
    fn regions<B: Bitboard>(planes: [B; 3], found: impl FnMut([B; 3])) {
        let [empty, left, right] = &planes;
        let (left, right) = (left.or(empty), right.or(empty));
        B::linked_regions(
            &planes,
            &[DOWN, RIGHT],
            |line| left.pairs(line).or(&right.pairs(line)),
            found,
        );
    }

    #[inline]
    fn simplify<B: Bitboard>([empty, left, right]: [B; 3]) -> [B; 3] {
        let (left, right) = (pruned(left, &empty), pruned(right, &empty));
        [empty, left, right]
    }

    #[inline]
    fn score<B: Bitboard>(planes: &[B; 3], player: Player) -> i32 {
        let [left, right] = legal(planes).map(|cells| cells.len() as i32);
        player.pick(left - right, right - left)
    }

    #[inline]
    fn is_small<B: Bitboard>([empty, ..]: &[B; 3]) -> bool {
        empty.len() <= 6
    }
}
