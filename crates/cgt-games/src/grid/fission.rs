//! Fission: a stone splits into two.

use cgt_core::Player;

use super::bitboard::{DOWN, RIGHT};
use super::{Bitboard, Direction, GridGame, GridMove, GridRules, Index, Transform};

/// A position of Fission. Left replaces a stone by two, in the empty cells above and below it.
/// Right does so to the left and the right of it.
///
/// The text is that of a [`Grid`](super::Grid) of `.`, `#` and `x`. The stones belong to neither player.
///
/// ```
/// use cgt_games::grid::Fission;
/// use cgt_games::prelude::*;
///
/// let board: Fission = "...|.x.|...".parse()?;
/// let mv = board.moves(Player::Left).next().unwrap();
/// assert_eq!(board.name_move(Player::Left, &mv), "split 1,1");
/// // Whoever splits the stone gives the other two free moves.
/// assert_eq!(board.value()?, Game::ZERO);
/// # Ok::<(), Error>(())
/// ```
///
/// The cost is exponential in the size of the largest region.
pub type Fission = GridGame<FissionRules>;

/// The rules of [`Fission`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FissionRules;

/// The stones of `stones` that can split along `line`.
#[inline(always)]
fn unstable<B: Bitboard>(stones: &B, empty: &B, line: Direction) -> B {
    stones.facing(line, empty).facing(-line, empty)
}

impl GridRules for FissionRules {
    type Planes<B: Bitboard> = [B; 2];
    type Move = Index;
    const LETTERS: &str = ".x";
    const NEIGHBOURS: &[Direction] = &Direction::ORTHOGONAL;
    const SYMMETRIES: &[Transform] = Transform::RECTANGLE;
    const EXCHANGES: &[Transform] = &[Transform::Transpose];

    #[inline]
    fn moves<B: Bitboard>([empty, stones]: [B; 2], player: Player) -> impl Iterator<Item = Index> {
        unstable(&stones, &empty, player.pick(DOWN, RIGHT)).indices()
    }

    #[inline]
    fn play<B: Bitboard>([empty, stones]: [B; 2], player: Player, stone: Index) -> [B; 2] {
        let line = player.pick(DOWN, RIGHT);
        let [one, other] = [stones.next(stone, line), stones.next(stone, -line)];
        [empty.with(stone).except(one).except(other), stones.except(stone).with(one).with(other)]
    }

    fn name_move(mv: &GridMove) -> String {
        mv.cells_with('.').map(|cell| format!("split {cell}")).collect()
    }
}
