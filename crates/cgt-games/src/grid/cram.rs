//! Cram: Domineering in which both players place dominoes either way.

use std::sync::LazyLock;

use cgt_core::{Game, Meter, Player, Result, Ruleset};
use cgt_impartial::Nimber;

use super::bitboard::{DOWN, RIGHT};
use super::board_game::{board_game, domino_board};
use super::{Bitboard, Content, Direction, Domino, Grid, GridRules, Index, Transform};

/// A position of Cram, an impartial game. A move covers two adjacent empty cells.
///
/// The text is that of a [`Grid`] of `.` and `#`. A covered cell is blocked.
///
/// ```
/// use cgt_games::prelude::*;
///
/// assert_eq!(Cram::new(3, 6)?.value()?, Game::nimber(4));
/// assert_eq!(Cram::new(100, 100)?.outcome()?, Outcome::Previous);
/// # Ok::<(), Error>(())
/// ```
///
/// Paths, rings and most boards with a centre of symmetry take linear time. Otherwise the cost is
/// exponential in the size of the largest region.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cram(Grid);

board_game!(Cram, move: Domino, allowed: [Content::Empty, Content::Blocked], planes: [Content::Empty]);
domino_board!(Cram);

impl Cram {
    /// The Grundy value, by a new solver with no budget.
    ///
    /// # Errors
    /// As [`Ruleset::value`].
    pub fn grundy_value(&self) -> Result<Nimber> {
        self.value()?.try_into()
    }
}

/// The rules, on the empty cells.
struct Rules;

impl GridRules for Rules {
    type Planes<B: Bitboard> = [B; 1];
    type Move = [Index; 2];
    const LETTERS: &str = ".";
    const SYMMETRIES: &[Transform] = Transform::SQUARE;
    const IS_IMPARTIAL: bool = true;

    #[inline]
    fn moves<B: Bitboard>([empty]: [B; 1], _: Player) -> impl Iterator<Item = [Index; 2]> {
        empty.pairs(DOWN).steps(DOWN).chain(empty.pairs(RIGHT).steps(RIGHT))
    }

    #[inline]
    fn play<B: Bitboard>([empty]: [B; 1], _: Player, [first, second]: [Index; 2]) -> [B; 1] {
        [empty.except(first).except(second)]
    }

    /// Of the dead ends beside one cell, at most one is ever covered and it does not matter which.
    /// So all but one are blocked.
    #[inline]
    fn regions<B: Bitboard>([mut empty]: [B; 1], found: impl FnMut([B; 1])) {
        let dead_ends = empty.without(&with_neighbours(&empty)[1]);
        let mut served = empty.none();
        for direction in Direction::ORTHOGONAL {
            empty = empty.without(&dead_ends.facing(-direction, &served));
            served = served.or(&empty.facing(direction, &dead_ends));
        }
        B::regions(&[empty], &[DOWN, RIGHT], found);
    }

    #[inline]
    fn closed_form<B: Bitboard>(planes @ [empty]: &[B; 1], _: &mut Meter) -> Result<Option<Game>> {
        if !with_neighbours(empty)[2].is_empty() {
            return Ok(is_mirrored(empty).then_some(Game::ZERO));
        }
        let mut grundy = 0;
        B::regions(planes, &[DOWN, RIGHT], |[line]| {
            // Every move in a ring leaves the same path.
            let is_ring = with_neighbours(&line)[1] == line;
            grundy ^= if is_ring { u8::from(path(line.len() - 2) == 0) } else { path(line.len()) };
        });
        Ok(Some(NIMBERS[usize::from(grundy)]))
    }

    /// A move that leaves few replies and small regions is quick to prove or to refute.
    #[inline]
    fn score<B: Bitboard>(planes @ [empty]: &[B; 1], _: Player) -> i32 {
        let mut largest = 0;
        B::regions(planes, &[DOWN, RIGHT], |[region]| largest = largest.max(region.len()));
        let size = (empty.pairs(DOWN).len() + empty.pairs(RIGHT).len() + largest) as i32;
        if is_mirrored(empty) { 0 } else { -size }
    }

    #[inline]
    fn is_small<B: Bitboard>([empty]: &[B; 1]) -> bool {
        empty.len() <= 12
    }
}

/// The cells with at least one, two and three neighbours.
#[inline(always)]
fn with_neighbours<B: Bitboard>(cells: &B) -> [B; 3] {
    let [up, left, right, down] = Direction::ORTHOGONAL.map(|direction| cells.pairs(direction));
    let (one, both) = ([up.or(&down), left.or(&right)], [up.and(&down), left.and(&right)]);
    let two = one[0].and(&one[1]).or(&both[0]).or(&both[1]);
    [one[0].or(&one[1]), two, both[0].and(&one[1]).or(&both[1].and(&one[0]))]
}

/// Whether the second player wins by answering each move with its image under a half turn. No
/// domino may touch its own image, as one would that covers the centre.
#[inline]
fn is_mirrored<B: Bitboard>(empty: &B) -> bool {
    let extent = empty.extent();
    let empty = empty.cropped(extent);
    let has_corner_at_centre = extent.rows.is_multiple_of(2) && extent.cols.is_multiple_of(2);
    empty.turned(extent) == empty
        && (has_corner_at_centre
            || !empty.contains(extent.rows / 2 * empty.stride() + extent.cols / 2))
}

/// The Grundy value of a path. That is Dawson's Kayles, whose values have the period 34 from 53 on
/// (Guy and Smith, 1956).
fn path(cells: u32) -> u8 {
    const START: usize = 53;
    const PERIOD: usize = 34;
    static VALUES: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let mut values = vec![0, 0];
        for rest in 0..START + PERIOD - 2 {
            let options =
                (0..=rest).fold(0u32, |seen, i| seen | 1 << (values[i] ^ values[rest - i]));
            values.push(options.trailing_ones() as u8);
        }
        values
    });
    let cells = cells as usize;
    VALUES[if cells < START { cells } else { START + (cells - START) % PERIOD }]
}

/// Enough for any sum of paths, whose values are at most 9.
static NIMBERS: LazyLock<[Game; 16]> = LazyLock::new(|| std::array::from_fn(Game::nimber));
