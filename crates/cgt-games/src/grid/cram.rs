//! Cram: Domineering in which both players place dominoes either way.

use std::sync::LazyLock;

use cgt_core::{Game, Meter, Player, Result, Ruleset};
use cgt_impartial::Nimber;

use super::bitboard::{DOWN, RIGHT, with_bit_instructions};
use super::board_game::{board_game, domino_board};
use super::{Bitboard, Content, Direction, Domino, Grid, GridRules, Index, Planes, Transform};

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

board_game!(Cram, move: Domino, allowed: [Content::Empty, Content::Blocked], planes: [Content::Empty, Content::LEFT], regions: Cram::regions);
domino_board!(Cram);

impl Cram {
    /// The Grundy value, by a new solver with no budget.
    ///
    /// # Errors
    /// As [`Ruleset::value`].
    pub fn grundy_value(&self) -> Result<Nimber> {
        self.value()?.try_into()
    }

    /// The connected parts that have a move, as they lie on the board. The solver's own have hubs.
    fn regions(&self) -> Vec<Cram> {
        let regions = self.0.regions([DOWN, RIGHT]).into_iter();
        regions.filter(|region| region.rows() * region.cols() > 1).map(Cram).collect()
    }
}

/// The rules, on the empty cells.
/// The planes are the plain cells and the *hubs*. A hub stands for a cell with a dead end beside it,
/// so it may also be covered by itself. Where the dead end lay no longer matters.
///
/// A grid has no pieces, and so starts with no hubs.
struct Rules;

impl GridRules for Rules {
    type Planes<B: Bitboard> = [B; 2];
    type Move = [Index; 2];
    const LETTERS: &str = ".h";
    const SYMMETRIES: &[Transform] = Transform::SQUARE;
    const IS_IMPARTIAL: bool = true;
    const PACKS_OBLONGS: bool = true;

    #[inline]
    fn moves<B: Bitboard>([plain, hubs]: [B; 2], _: Player) -> impl Iterator<Item = [Index; 2]> {
        let all = plain.or(&hubs);
        let dominoes = all.pairs(DOWN).steps(DOWN).chain(all.pairs(RIGHT).steps(RIGHT));
        dominoes.chain(hubs.indices().map(|hub| [hub; 2]))
    }

    #[inline]
    fn play<B: Bitboard>([plain, hubs]: [B; 2], _: Player, [first, second]: [Index; 2]) -> [B; 2] {
        [plain.except(first).except(second), hubs.except(first).except(second)]
    }

    #[inline]
    fn regions<B: Bitboard>(planes: [B; 2], mut found: impl FnMut([B; 2])) {
        with_bit_instructions(
            #[inline(always)]
            || {
                let planes = reduced(planes);
                B::regions(&planes, &[DOWN, RIGHT], &mut found);
                let hubs = &planes[1];
                for hub in hubs.without(&hubs.touching(&planes.union())).indices() {
                    found(B::single(&planes, hub));
                }
            },
        )
    }

    /// Paths and rings in a word or two are left to the transposition table, which is faster.
    #[inline]
    fn closed_form<B: Bitboard>(planes: &[B; 2], _: &mut Meter) -> Result<Option<Game>> {
        if is_mirrored(planes) {
            return Ok(Some(Game::ZERO));
        }
        Ok(if B::IS_COMPACT { None } else { value_of_lines(planes) })
    }

    /// All moves, but first those in the thick of the region. They leave the smallest options, which
    /// the table most often knows.
    #[inline]
    fn sensible_moves<B: Bitboard>(planes: [B; 2], _: Player) -> impl Iterator<Item = [Index; 2]> {
        let ([_, hubs], all) = (planes.clone(), planes.union());
        let [_, _, thick] = with_neighbours(&all);
        let (in_row, in_column) = (thick.pairs(RIGHT), thick.pairs(DOWN));
        let sets = [
            (in_row.clone(), 1),
            (in_column.clone(), all.stride()),
            (all.pairs(RIGHT).without(&in_row), 1),
            (all.pairs(DOWN).without(&in_column), all.stride()),
            (hubs, 0),
        ];
        sets.into_iter()
            .flat_map(|(firsts, step)| firsts.indices().map(move |first| [first, first + step]))
    }

    /// The sizes of the options order them well enough.
    #[inline]
    fn score<B: Bitboard>(_: &[B; 2], _: Player) -> i32 {
        0
    }

    /// The moves, with more weight for hubs and less for those in blocks of 2 by 2. Of the weights
    /// tried, these listed the fewest options: half as many as equal weights, on boards of 35 to 45 cells.
    #[inline]
    fn search_size<B: Bitboard>(planes @ [_, hubs]: &[B; 2]) -> u32 {
        let all = planes.union();
        let (upright, flat) = (all.pairs(DOWN), all.pairs(RIGHT));
        4 * (upright.len() + flat.len()) + 6 * hubs.len() - 3 * upright.pairs(RIGHT).len()
    }

    #[inline]
    fn is_small<B: Bitboard>(_: &[B; 2]) -> bool {
        false
    }
}

/// The same game on fewer cells. Each step leaves every move with a counterpart.
///
/// 1. A plain cell with one neighbour is a dead end. It goes, and the neighbour becomes a hub.
/// 2. Two plain cells in opposite corners of a 2 by 2 block, with no neighbours outside it, are
///    twins. Each of the other two cells can always be covered with a twin, and it does not matter
///    with which. So the twins go, and those cells become hubs.
/// 3. A plain cell with only hubs beside it goes. To cover it with a hub is to cover that hub alone,
///    but for the cell itself, which by induction makes no difference.
///
/// All that goes lies beside hubs only, so no plain cell loses a neighbour, and one pass is enough.
#[inline(always)]
fn reduced<B: Bitboard>([plain, hubs]: [B; 2]) -> [B; 2] {
    let all = plain.or(&hubs);
    let [up, left, right, down] = [
        plain.facing(-DOWN, &all),
        plain.facing(-RIGHT, &all),
        plain.facing(RIGHT, &all),
        plain.facing(DOWN, &all),
    ];
    let [only_up, only_down] = [up.without(&down), down.without(&up)];
    let [only_left, only_right] = [left.without(&right), right.without(&left)];
    let in_column = only_up.or(&only_down).without(&left.or(&right));
    let in_row = only_left.or(&only_right).without(&up.or(&down));
    // Of the two dead ends of a lone domino, one stays as a hub.
    let dead_ends = in_column.or(&in_row).without(&in_column.pairs(DOWN).or(&in_row.pairs(RIGHT)));

    let falling =
        only_down.and(&only_right).facing(Direction::DOWN_RIGHT, &only_up.and(&only_left));
    let rising = only_down.and(&only_left).facing(Direction::DOWN_LEFT, &only_up.and(&only_right));
    // A lone block has two pairs of twins, of which one stays as hubs.
    let rising = rising.without(&falling.shifted(RIGHT, &all));
    let lower_twins = falling
        .shifted(Direction::DOWN_RIGHT, &all)
        .or(&rising.shifted(Direction::DOWN_LEFT, &all));

    let gone = dead_ends.or(&falling).or(&rising).or(&lower_twins);
    let hubs = hubs.or(&all.touching(&gone));
    let plain = plain.without(&gone.or(&hubs));
    [plain.touching(&plain), hubs]
}

/// The value, if all regions are paths and rings once the dead ends are put back.
fn value_of_lines<B: Bitboard>(planes @ [_, hubs]: &[B; 2]) -> Option<Game> {
    let [one, two, three] = with_neighbours(&planes.union());
    if !three.or(&two.and(hubs)).is_empty() {
        return None;
    }
    let mut grundy = (hubs.without(&one).len() % 2) as u8;
    B::regions(planes, &[DOWN, RIGHT], |line| {
        let (cells, dead_ends) = (line.union(), line[1].len());
        // Every move in a ring leaves the same path.
        grundy ^= match with_neighbours(&cells)[1] == cells {
            true => u8::from(path(cells.len() - 2) == 0),
            false => path(cells.len() + dead_ends),
        };
    });
    Some(Game::nimber(grundy))
}

/// The cells with at least one, two and three neighbours.
#[inline(always)]
fn with_neighbours<B: Bitboard>(cells: &B) -> [B; 3] {
    let [up, left, right, down] =
        [cells.pairs(-DOWN), cells.pairs(-RIGHT), cells.pairs(RIGHT), cells.pairs(DOWN)];
    let (one, both) = ([up.or(&down), left.or(&right)], [up.and(&down), left.and(&right)]);
    let two = one[0].and(&one[1]).or(&both[0]).or(&both[1]);
    [one[0].or(&one[1]), two, both[0].and(&one[1]).or(&both[1].and(&one[0]))]
}

/// Whether the second player wins by answering each move with its image under a half turn. No
/// domino may touch its own image, as one would that covers the centre.
#[inline]
fn is_mirrored<B: Bitboard>(planes @ [_, hubs]: &[B; 2]) -> bool {
    let all = planes.union();
    let extent = all.extent();
    let [all, hubs] = [all.cropped(extent), hubs.cropped(extent)];
    let has_corner_at_centre = extent.rows.is_multiple_of(2) && extent.cols.is_multiple_of(2);
    all.turned(extent) == all
        && hubs.turned(extent) == hubs
        && (has_corner_at_centre || !all.contains(extent.rows / 2 * all.stride() + extent.cols / 2))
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
