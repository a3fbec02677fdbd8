//! The trait that a board game implements.

use std::fmt::Debug;

use cgt_core::{Game, Meter, Outcome, Player, Result};

use super::GridMove;
use crate::grid::bitboard::each;
use crate::grid::{Bitboard, Direction, Planes, Transform};

/// The default hooks count at most this many moves.
const MAX_COUNTED: usize = 256;

/// The rules of a game on a grid, on bitboards. A [`GridGame`](super::GridGame) plays by them.
///
/// Write the moves, and declare which cells interact and which symmetries the game has.
///
/// ```
/// use cgt_games::grid::{Bitboard, GridGame, GridRules, Index, Transform};
/// use cgt_games::prelude::*;
///
/// /// Left covers two cells of a column, and Right two of a row.
/// struct Dominoes;
///
/// impl GridRules for Dominoes {
///     type Planes<B: Bitboard> = [B; 1];
///     type Move = [Index; 2];
///     const LETTERS: &str = ".";
///     const NEIGHBOURS: &[Direction] = &Direction::ORTHOGONAL;
///     const SYMMETRIES: &[Transform] = Transform::RECTANGLE;
///     const EXCHANGES: &[Transform] = &[Transform::Transpose];
///
///     fn moves<B: Bitboard>([empty]: [B; 1], player: Player) -> impl Iterator<Item = [Index; 2]> {
///         let line = player.pick(Direction::DOWN, Direction::RIGHT);
///         empty.pairs(line).steps(line)
///     }
///
///     fn play<B: Bitboard>([empty]: [B; 1], _: Player, [a, b]: [Index; 2]) -> [B; 1] {
///         [empty.except(a).except(b)]
///     }
/// }
///
/// let board: GridGame<Dominoes> = "..#|..#|...".parse()?;
/// assert_eq!(board.value()?.to_string(), "{1/2|-2}");
/// assert_eq!(check_hooks(&board, &Budget::new())?, None);
/// # Ok::<(), Error>(())
/// ```
///
/// The solver crops and moves boards at will. So the rules must not depend on where a cell lies, and
/// must treat the outside of the board as cells that are in no plane, which no move ever fills.
///
/// Regions and symmetries keep the game tree, so they serve misère and loopy play too. The other
/// hooks are those of [`Ruleset`](cgt_core::Ruleset). The solver trusts them all: test them with
/// [`check_hooks`](cgt_core::check_hooks).
pub trait GridRules: Sized + 'static {
    /// `[B; N]`, with one set of cells for each of the [`LETTERS`](Self::LETTERS). No cell is in two.
    type Planes<B: Bitboard>: Planes<B>;

    /// One move, as [`GridRules::play`] needs it: usually an [`Index`](crate::grid::Index), or an array of them.
    type Move: Copy + Debug + Send + Sync + 'static;

    /// The ASCII letter of each plane, such as `".xo"`: empty cells, Left's pieces and Right's.
    ///
    /// Any other letter or digit is another kind of piece. A cell in no plane is blocked, and written
    /// `#`. Leave out `.` if an empty cell is as good as blocked.
    const LETTERS: &str;

    /// The steps, forwards or back, that join cells into regions. No move may touch two regions, or
    /// depend on another. With none, which is the default, a board is never split.
    const NEIGHBOURS: &[Direction] = &[];

    /// The transforms that keep the game. Their products follow.
    const SYMMETRIES: &[Transform] = &[];

    /// The transforms that exchange the players, when the [`OPPOSITES`](Self::OPPOSITES) change
    /// places too. For a game that treats both colours alike, that is [`Transform::Identity`].
    const EXCHANGES: &[Transform] = &[];

    /// Each kind of Left's pieces, with the same kind of Right's. A pair counts only if both are among
    /// the [`LETTERS`](Self::LETTERS).
    const OPPOSITES: &[[u8; 2]] = &[*b"xo"];

    /// Whether both players always have the same moves.
    const IS_IMPARTIAL: bool = false;

    /// Whether to compile the solver once more, for boards of up to 64 cells with a side over 8.
    ///
    /// They are then solved up to twice as fast, in smaller tables. It costs seconds of compiling.
    const PACKS_OBLONGS: bool = false;

    /// All legal moves of `player`.
    fn moves<B: Bitboard>(
        planes: Self::Planes<B>,
        player: Player,
    ) -> impl Iterator<Item = Self::Move>;

    /// The position after one of `player`'s [moves](Self::moves).
    fn play<B: Bitboard>(
        planes: Self::Planes<B>,
        player: Player,
        mv: Self::Move,
    ) -> Self::Planes<B>;

    /// Refuses a board from a user that is not a position of this game.
    ///
    /// # Errors
    /// By default, none.
    fn check<B: Bitboard>(planes: &Self::Planes<B>) -> Result<()> {
        let _ = planes;
        Ok(())
    }

    /// A move in words. The default says how the cells change: `clear 0,0 and put x at 0,1`.
    fn name_move(mv: &GridMove) -> String {
        mv.to_string()
    }

    /// Calls `found` with each component, as in [`split_tree`](cgt_core::Ruleset::split_tree).
    ///
    /// The default gives the regions that the [`NEIGHBOURS`](Self::NEIGHBOURS) join, if anyone can
    /// move in them. For a finer rule, call [`Bitboard::linked_regions`].
    #[inline]
    fn regions<B: Bitboard>(planes: Self::Planes<B>, mut found: impl FnMut(Self::Planes<B>)) {
        let lines = const { &Lines::of(Self::NEIGHBOURS) }.as_slice();
        if lines.is_empty() {
            return found(planes);
        }
        B::regions(&planes, lines, |region| {
            if has_move::<Self, B>(&region) {
                found(region);
            }
        });
        let all = planes.union();
        let lone = lines.iter().fold(all.clone(), |lone, &line| lone.and(&all.lone(line)));
        if !lone.is_empty() && has_move::<Self, B>(&each(&planes, |plane| plane.and(&lone))) {
            lone.indices().for_each(|cell| found(B::single(&planes, cell)));
        }
    }

    /// A position with the same value in normal play, which is then split into its regions.
    #[inline]
    fn simplify<B: Bitboard>(planes: Self::Planes<B>) -> Self::Planes<B> {
        planes
    }

    /// As [`Ruleset::closed_form`](cgt_core::Ruleset::closed_form).
    ///
    /// # Errors
    /// The budget of `meter` is spent.
    #[inline]
    fn closed_form<B: Bitboard>(
        planes: &Self::Planes<B>,
        meter: &mut Meter,
    ) -> Result<Option<Game>> {
        let _ = (planes, meter);
        Ok(None)
    }

    /// As [`Ruleset::known_outcome`](cgt_core::Ruleset::known_outcome).
    #[inline]
    fn known_outcome<B: Bitboard>(planes: &Self::Planes<B>) -> Option<Outcome> {
        let _ = planes;
        None
    }

    /// As [`Ruleset::sensible_moves`](cgt_core::Ruleset::sensible_moves).
    #[inline]
    fn sensible_moves<B: Bitboard>(
        planes: Self::Planes<B>,
        player: Player,
    ) -> impl Iterator<Item = Self::Move> {
        Self::moves(planes, player)
    }

    /// How good the position is for `player`, who has just moved. It affects only speed: the search
    /// first tries the moves that raise it most.
    ///
    /// The default counts the player's moves less the opponent's, or in an impartial game only the latter.
    #[inline]
    fn score<B: Bitboard>(planes: &Self::Planes<B>, player: Player) -> i32 {
        let count = |player| count_moves::<Self, B>(planes, player) as i32;
        (if Self::IS_IMPARTIAL { 0 } else { count(player) }) - count(player.opponent())
    }

    /// As [`Ruleset::ranker`](cgt_core::Ruleset::ranker). The default is the gain in [`score`](Self::score).
    #[inline(always)]
    fn ranker<B: Bitboard>(planes: &Self::Planes<B>, player: Player) -> impl Fn(Self::Move) -> i32 {
        let before = Self::score(planes, player);
        move |mv| Self::score(&Self::play(planes.clone(), player, mv), player) - before
    }

    /// As [`Ruleset::bound`](cgt_core::Ruleset::bound).
    #[inline]
    fn bound<B: Bitboard>(planes: &Self::Planes<B>, player: Player) -> Option<Game> {
        let _ = (planes, player);
        None
    }

    /// As [`Ruleset::bound_beside`](cgt_core::Ruleset::bound_beside).
    #[inline]
    fn bound_beside<B: Bitboard>(
        planes: &Self::Planes<B>,
        player: Player,
        first: Player,
        lead: i32,
    ) -> Option<Game> {
        let _ = (first, lead);
        Self::bound(planes, player)
    }

    /// As [`Ruleset::search_size`](cgt_core::Ruleset::search_size).
    #[inline]
    fn search_size<B: Bitboard>(planes: &Self::Planes<B>) -> u32 {
        count_moves::<Self, B>(planes, Player::Left)
    }

    /// As [`Ruleset::is_small`](cgt_core::Ruleset::is_small). The default is true for at most 10 cells.
    #[inline]
    fn is_small<B: Bitboard>(planes: &Self::Planes<B>) -> bool {
        planes.union().len() <= 10
    }
}

#[inline(always)]
fn count_moves<R: GridRules, B: Bitboard>(planes: &R::Planes<B>, player: Player) -> u32 {
    let moves = R::moves(planes.clone(), player);
    (if B::IS_COMPACT { moves.count() } else { moves.take(MAX_COUNTED).count() }) as u32
}

#[inline(always)]
fn has_move<R: GridRules, B: Bitboard>(planes: &R::Planes<B>) -> bool {
    R::moves(planes.clone(), Player::Left).next().is_some()
        || !R::IS_IMPARTIAL && R::moves(planes.clone(), Player::Right).next().is_some()
}

/// Directions, with none repeated or reversed.
struct Lines {
    lines: [Direction; 24],
    len: usize,
}

impl Lines {
    const fn of(mut directions: &[Direction]) -> Lines {
        let mut kept = Lines { lines: [Direction::DOWN; 24], len: 0 };
        while let [next, rest @ ..] = directions {
            let mut at = 0;
            while at < kept.len && !next.is_in_line_with(kept.lines[at]) {
                at += 1;
            }
            if at == kept.len {
                assert!(at < kept.lines.len(), "a cell may have at most 48 `NEIGHBOURS`");
                (kept.lines[at], kept.len) = (next.forwards(), at + 1);
            }
            directions = rest;
        }
        kept
    }

    #[inline(always)]
    fn as_slice(&self) -> &[Direction] {
        &self.lines[..self.len]
    }
}
