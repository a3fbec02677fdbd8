//! Konane: a stone captures by jumping, once or more, in a straight line.

use std::iter::successors;

use cgt_core::{Game, Player, Result};

use super::bitboard::{DOWN, RIGHT};
use super::board_game::board_game;
use super::{Bitboard, Content, Direction, Grid, GridRules, Index, PieceMove, Planes, Transform};

/// A position of Konane. A player jumps one of their stones over an adjacent opposing stone, which
/// is removed, to the empty cell behind it. The stone may go on jumping in the same direction,
/// along a row or a column.
///
/// The text is that of a [`Grid`]. The stones need not stand as on a checkerboard.
///
/// ```
/// use cgt_games::prelude::*;
///
/// let board: Konane = "xo.o.".parse()?;
/// let moves: Vec<String> = board.moves(Player::Left).map(|mv| mv.to_string()).collect();
/// assert_eq!(moves, ["move 0,0 to 0,2", "move 0,0 to 0,4"]);
/// assert_eq!(".ox.".parse::<Konane>()?.value()?, Game::STAR);
/// # Ok::<(), Error>(())
/// ```
///
/// The cost is exponential in the number of stones that can interact.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Konane(Grid);

board_game!(Konane, move: PieceMove, allowed: Content::ALL, planes: [Content::Empty, Content::LEFT, Content::RIGHT]);

/// A board on which the stones' ranges still grow after this many rounds is not split. This keeps
/// the time linear in its area.
const MAX_ROUNDS: usize = 32;

/// Joins the three cells of every jump that might ever be made: downwards, and to the right.
///
/// Each plane grows to all cells that might ever hold its content, by making every jump that
/// the planes allow and taking nothing away. By induction, every follower stays within them.
#[inline]
fn links<B: Bitboard>(planes: &[B; 3]) -> Option<[B; 2]> {
    let mut ranges = planes.clone();
    for _ in 0..MAX_ROUNDS {
        let before = ranges.clone();
        let links = [jump_along(&mut ranges, DOWN), jump_along(&mut ranges, RIGHT)];
        if ranges == before {
            return Some(links);
        }
    }
    None
}

/// Adds to the ranges what jumps along `line` can produce, and returns their links.
#[inline(always)]
fn jump_along<B: Bitboard>([empty, left, right]: &mut [B; 3], line: Direction) -> B {
    #[inline(always)]
    fn jump<B: Bitboard>(empty: &mut B, mine: &mut B, theirs: &B, direction: Direction) -> B {
        let jumped = theirs.facing(direction, empty).facing(-direction, mine);
        let from = mine.facing(direction, &jumped);
        *mine = mine.or(&empty.facing(-direction, &jumped));
        *empty = empty.or(&from).or(&jumped);
        jumped
    }
    let forth = jump(empty, left, right, line).or(&jump(empty, right, left, line));
    let jumped = forth.or(&jump(empty, left, right, -line)).or(&jump(empty, right, left, -line));
    jumped.or(&jumped.shifted(-line, empty))
}

/// The rules, on the empty cells, Left's stones and Right's.
struct Rules;

impl GridRules for Rules {
    type Planes<B: Bitboard> = [B; 3];
    type Move = [Index; 2];
    const LETTERS: &str = ".xo";
    const SYMMETRIES: &[Transform] = Transform::SQUARE;
    const EXCHANGES: &[Transform] = &[Transform::Identity];

    #[inline]
    fn moves<B: Bitboard>(planes: [B; 3], player: Player) -> impl Iterator<Item = [Index; 2]> {
        let (empty, (mine, theirs)) = (&planes[0], planes.sides(player));
        let takeoffs = Direction::ORTHOGONAL.map(|direction| {
            let takeoffs = planes.union().facing(direction, &theirs.facing(direction, empty));
            (mine.and(&takeoffs), takeoffs, empty.next(empty.next(0, direction), direction))
        });
        takeoffs.into_iter().flat_map(|(jumpers, takeoffs, hop)| {
            jumpers.indices().flat_map(move |from| {
                let takeoffs = takeoffs.clone();
                let landing = move |cell: Index| cell.wrapping_add(hop);
                successors(Some(landing(from)), move |&at| {
                    takeoffs.contains(at).then(|| landing(at))
                })
                .map(move |to| [from, to])
            })
        })
    }

    #[inline]
    fn play<B: Bitboard>(planes: [B; 3], player: Player, [from, to]: [Index; 2]) -> [B; 3] {
        let (mine, theirs) = planes.sides(player);
        let (mine, mut theirs) = (mine.clone().except(from).with(to), theirs.clone());
        let step = if from.abs_diff(to) < mine.stride() { 1 } else { mine.stride() };
        let mut jumped = from.min(to).saturating_add(step);
        while jumped < from.max(to) && theirs.contains(jumped) {
            (theirs, jumped) = (theirs.except(jumped), jumped + 2 * step);
        }
        let empty = planes.union().without(&mine).without(&theirs);
        if player == Player::Left { [empty, mine, theirs] } else { [empty, theirs, mine] }
    }

    /// Cells that take part in no jump are blocked, and those that no jumps join are independent.
    #[inline]
    fn regions<B: Bitboard>(planes: [B; 3], mut found: impl FnMut([B; 3])) {
        let Some([down, right]) = links(&planes) else { return found(planes) };
        let all = planes.union();
        let used = down.or(&down.shifted(DOWN, &all)).or(&right).or(&right.shifted(RIGHT, &all));
        let planes = <[B; 3]>::from_fn(|i| planes[i].and(&used));
        let links = |line| if line == DOWN { down.clone() } else { right.clone() };
        B::linked_regions(&planes, &[DOWN, RIGHT], links, found);
    }

    /// Prefers moves that leave the opponent few stones that can jump. That search is a tenth the
    /// size of one which weighs both players' jumps alike.
    #[inline]
    fn score<B: Bitboard>(planes: &[B; 3], player: Player) -> i32 {
        let jumpers = |player| {
            let (mine, theirs) = planes.sides(player);
            let jumpers = |direction| mine.facing(direction, &theirs.facing(direction, &planes[0]));
            jumpers(DOWN).or(&jumpers(-DOWN)).or(&jumpers(RIGHT)).or(&jumpers(-RIGHT)).len() as i32
        };
        jumpers(player) - 8 * jumpers(player.opponent())
    }

    /// Each of the opponent's moves takes one of the player's stones.
    #[inline]
    fn bound<B: Bitboard>(planes: &[B; 3], player: Player) -> Option<Game> {
        Some(Game::from(player.pick(-1, 1) * planes.sides(player).0.len() as i32))
    }

    #[inline]
    fn is_small<B: Bitboard>([_, left, right]: &[B; 3]) -> bool {
        left.or(right).len() <= 8
    }
}
