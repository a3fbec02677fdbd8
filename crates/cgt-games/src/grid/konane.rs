//! Konane: a stone captures by jumping, once or more, in a straight line.

use std::iter::successors;

use cgt_core::{Game, Parts, Player, Result, Ruleset, Symmetry};

use super::bitboard::{
    Bitboard, DOWN, Index, Links, RIGHT, each, normalize_pieces, push_smallest, sides, union,
};
use super::board_game::{board_game, gain, region_rules};
use super::{Content, Direction, Grid, PieceMove};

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

/// The empty cells, Left's stones and Right's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Region<C>(pub(super) [C; 3]);

/// A board on which the stones' ranges still grow after this many rounds is not split. This keeps
/// the time linear in its area.
const MAX_ROUNDS: usize = 32;

impl<C: Bitboard> Region<C> {
    #[inline]
    fn into_moves(self, player: Player) -> impl Iterator<Item = [Index; 2]> {
        let (empty, (mine, theirs)) = (&self.0[0], sides(&self.0, player));
        let takeoffs = Direction::ORTHOGONAL.map(|direction| {
            let takeoffs = union(&self.0).facing(direction, &theirs.facing(direction, empty));
            (mine.and(&takeoffs), takeoffs, 2 * empty.offset(direction))
        });
        takeoffs.into_iter().flat_map(|(jumpers, takeoffs, hop)| {
            jumpers.indices().flat_map(move |from| {
                let takeoffs = takeoffs.clone();
                let landing = move |cell: Index| cell.wrapping_add_signed(hop);
                successors(Some(landing(from)), move |&at| {
                    takeoffs.contains(at).then(|| landing(at))
                })
                .map(move |to| [from, to])
            })
        })
    }

    #[inline]
    fn after(self, player: Player, [from, to]: [Index; 2]) -> Region<C> {
        let (mine, theirs) = sides(&self.0, player);
        let (mine, mut theirs) = (mine.clone().except(from).with(to), theirs.clone());
        let step = if from.abs_diff(to) < mine.stride() { 1 } else { mine.stride() };
        let mut jumped = from.min(to).saturating_add(step);
        while jumped < from.max(to) && theirs.contains(jumped) {
            (theirs, jumped) = (theirs.except(jumped), jumped + 2 * step);
        }
        let empty = union(&self.0).without(&mine).without(&theirs);
        Region(if player == Player::Left { [empty, mine, theirs] } else { [empty, theirs, mine] })
    }

    /// Joins the three cells of every jump that might ever be made.
    ///
    /// Each plane grows to all cells that might ever hold its content, by making every jump that
    /// the planes allow and taking nothing away. By induction, every follower stays within them.
    #[inline]
    fn links(&self) -> Option<[Links<C>; 2]> {
        let mut ranges = self.0.clone();
        for _ in 0..MAX_ROUNDS {
            let before = ranges.clone();
            let links =
                [(DOWN, jump_along(&mut ranges, DOWN)), (RIGHT, jump_along(&mut ranges, RIGHT))];
            if ranges == before {
                return Some(links);
            }
        }
        None
    }
}

/// Adds to the ranges what jumps along `line` can produce, and returns their links.
#[inline(always)]
fn jump_along<C: Bitboard>([empty, left, right]: &mut [C; 3], line: Direction) -> C {
    #[inline(always)]
    fn jump<C: Bitboard>(empty: &mut C, mine: &mut C, theirs: &C, direction: Direction) -> C {
        let jumped = theirs.facing(direction, empty).facing(-direction, mine);
        let from = mine.facing(direction, &jumped);
        *mine = mine.or(&empty.facing(-direction, &jumped));
        *empty = empty.or(&from).or(&jumped);
        jumped
    }
    let forth = jump(empty, left, right, line).or(&jump(empty, right, left, line));
    let jumped = forth.or(&jump(empty, left, right, -line)).or(&jump(empty, right, left, -line));
    empty.covered(-line, &jumped)
}

impl<C: Bitboard> Ruleset for Region<C> {
    type Move = [Index; 2];

    region_rules!();

    /// Cells that take part in no jump are blocked, and those that no jumps join are independent.
    #[inline]
    fn split(self, parts: &mut Parts<Self>) {
        let Some(links) = self.links() else { return push_smallest!(Region, self.0, parts) };
        let all = union(&self.0);
        let [down, right] = links.each_ref().map(|(line, firsts)| all.covered(*line, firsts));
        let planes = each(&self.0, |plane| plane.and(&down.or(&right)));
        C::regions(&planes, &links, |region| push_smallest!(Region, region, parts));
    }

    #[inline]
    fn normalize(&mut self) -> Symmetry {
        normalize_pieces(&mut self.0)
    }

    /// Prefers moves that leave the opponent few stones that can jump. That search is a tenth the
    /// size of one which weighs both players' jumps alike.
    #[inline]
    fn rank(&self, player: Player, mv: &[Index; 2]) -> i32 {
        let jumpers = |Region(planes): &Self, player| {
            let (mine, theirs) = sides(planes, player);
            let jumpers = |direction| mine.facing(direction, &theirs.facing(direction, &planes[0]));
            jumpers(DOWN).or(&jumpers(-DOWN)).or(&jumpers(RIGHT)).or(&jumpers(-RIGHT)).len() as i32
        };
        gain(self, &self.clone().after(player, *mv), |region| {
            jumpers(region, player) - 8 * jumpers(region, player.opponent())
        })
    }

    /// Each of the opponent's moves takes one of the player's stones.
    #[inline]
    fn bound(&self, player: Player) -> Option<Game> {
        Some(Game::from(player.pick(-1, 1) * sides(&self.0, player).0.len() as i32))
    }

    #[inline]
    fn is_small(&self) -> bool {
        self.0[1].or(&self.0[2]).len() <= 8
    }
}
