//! Cram: Domineering in which both players place dominoes either way.

use std::sync::LazyLock;

use cgt_core::{Game, Meter, Parts, Player, Result, Ruleset, Symmetry};
use cgt_impartial::Nimber;

use super::bitboard::{Bitboard, DOWN, Index, RIGHT, least_image, orthogonal_links, push_smallest};
use super::board_game::{board_game, domino_board, gain, region_rules};
use super::{Content, Direction, Domino, Grid};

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

board_game!(Cram, move: Domino, allowed: [Content::Empty, Content::Blocked], planes: [Content::Empty], hooks: {
    fn is_impartial(&self) -> bool {
        true
    }
});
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

/// The empty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Region<C>(pub(super) [C; 1]);

impl<C: Bitboard> Region<C> {
    #[inline]
    fn into_moves(self, _: Player) -> impl Iterator<Item = [Index; 2]> {
        let [empty] = self.0;
        empty.pairs(DOWN).dominoes(DOWN).chain(empty.pairs(RIGHT).dominoes(RIGHT))
    }

    #[inline]
    fn after(self, _: Player, [first, second]: [Index; 2]) -> Region<C> {
        Region(self.0.map(|empty| empty.except(first).except(second)))
    }
}

impl<C: Bitboard> Ruleset for Region<C> {
    type Move = [Index; 2];

    region_rules!();

    /// Of the dead ends beside one cell, at most one is ever covered and it does not matter which.
    /// So all but one are blocked.
    #[inline]
    fn split(self, parts: &mut Parts<Self>) {
        let [mut empty] = self.0;
        let dead_ends = empty.without(&with_neighbours(&empty)[1]);
        let mut served = empty.none();
        for direction in Direction::ORTHOGONAL {
            empty = empty.without(&dead_ends.facing(-direction, &served));
            served = served.or(&empty.facing(direction, &dead_ends));
        }
        let links = orthogonal_links(&empty);
        C::regions(&[empty], &links, |region| push_smallest!(Region, region, parts));
    }

    #[inline]
    fn normalize(&mut self) -> Symmetry {
        self.0 = least_image(&self.0, |image, _| image);
        Symmetry::Same
    }

    #[inline]
    fn closed_form(&self, _: &mut Meter) -> Result<Option<Game>> {
        let [empty] = &self.0;
        if !with_neighbours(empty)[2].is_empty() {
            return Ok(is_mirrored(empty).then_some(Game::ZERO));
        }
        let mut grundy = 0;
        C::regions(&self.0, &orthogonal_links(empty), |[line]| {
            // Every move in a ring leaves the same path.
            let is_ring = with_neighbours(&line)[1] == line;
            grundy ^= if is_ring { u8::from(path(line.len() - 2) == 0) } else { path(line.len()) };
        });
        Ok(Some(NIMBERS[usize::from(grundy)]))
    }

    #[inline]
    fn is_impartial(&self) -> bool {
        true
    }

    /// A move that leaves few replies and small regions is quick to prove or to refute.
    #[inline]
    fn rank(&self, player: Player, mv: &[Index; 2]) -> i32 {
        gain(self, &self.clone().after(player, *mv), |Region(planes)| {
            let links = orthogonal_links(&planes[0]);
            let mut largest = 0;
            C::regions(planes, &links, |[region]| largest = largest.max(region.len()));
            let size = (links[0].1.len() + links[1].1.len() + largest) as i32;
            if is_mirrored(&planes[0]) { 0 } else { -size }
        })
    }

    #[inline]
    fn is_small(&self) -> bool {
        self.0[0].len() <= 12
    }
}

/// The cells with at least one, two and three neighbours.
#[inline(always)]
fn with_neighbours<C: Bitboard>(cells: &C) -> [C; 3] {
    let [up, left, right, down] = Direction::ORTHOGONAL.map(|direction| cells.pairs(direction));
    let (one, both) = ([up.or(&down), left.or(&right)], [up.and(&down), left.and(&right)]);
    let two = one[0].and(&one[1]).or(&both[0]).or(&both[1]);
    [one[0].or(&one[1]), two, both[0].and(&one[1]).or(&both[1].and(&one[0]))]
}

/// Whether the second player wins by answering each move with its image under a half turn. No
/// domino may touch its own image, as one would that covers the centre.
#[inline]
fn is_mirrored<C: Bitboard>(empty: &C) -> bool {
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
