//! Rulesets: the rules of a game, and optional hooks that speed up the solver.

mod dispatch;
mod erased;
mod form;
mod parts;
mod play;
mod presentation;
mod sum;
mod value;

use std::fmt::Debug;
use std::hash::Hash;

pub(crate) use erased::{AnyMove, AnyPosition};
pub use parts::Parts;
pub use play::{Play, is_listed};
pub use presentation::{NameMoves, Presentation};
pub(crate) use sum::Term;
pub use sum::{Sum, SumMove};

use crate::{Game, Meter, Outcome, Player, Result, Symmetry};

/// The default hooks count at most this many moves, so that they are quick on a heap of any size.
const MAX_COUNTED: usize = 256;

/// A position of a short game under normal play: the player who cannot move loses.
///
/// Write down the rules in [`moves`](Ruleset::moves) and [`play`](Ruleset::play), and the position
/// has a value, a winner and winning moves, alone or in a [`Sum`]. `==` means the same state.
///
/// ```
/// use cgt_core::{Game, Parts, Player, Ruleset};
///
/// /// Left takes one counter and Right takes two.
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Heap(u32);
///
/// impl Ruleset for Heap {
///     type Move = u32;
///
///     fn moves(&self, player: Player) -> impl Iterator<Item = u32> {
///         Some(player.pick(1, 2)).into_iter().filter(|&taken| taken <= self.0)
///     }
///
///     fn play(&self, _: Player, taken: &u32, parts: &mut Parts<Heap>) {
///         parts.push(Heap(self.0 - taken));
///     }
/// }
///
/// assert_eq!(Heap(2).value()?, Game::new([Game::ONE], [Game::ZERO]));
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Hooks
/// The other methods are optional. Most are hooks, which make the solver faster. After each move it
/// [splits](Ruleset::split) what is left, [normalizes](Ruleset::normalize) each piece, asks for its
/// [closed form](Ruleset::closed_form), and then looks it up in a table keyed by the position
/// itself, so a small `Copy` type is fastest. The solver trusts every hook, and a wrong one gives
/// wrong answers: test them with [`check_hooks`](crate::check_hooks).
///
/// Most hooks state facts of normal play. [`split_tree`](Ruleset::split_tree) and
/// [`normalize_tree`](Ruleset::normalize_tree) keep the game tree, so they hold in misère and loopy
/// play too. State regions and symmetries there: `split` and `normalize` default to them.
pub trait Ruleset: Clone + Eq + Hash + Debug + Send + Sync + 'static {
    /// One move, as [`Ruleset::play`] needs it.
    type Move: Clone + Debug + Send + Sync + 'static;

    /// Whether the solver is monomorphised for this type; otherwise positions are boxed.
    ///
    /// Boxing is about three times slower but saves seconds of compiling, so turn this off for a type
    /// that only [splits](Ruleset::split) into others, or that always has a closed form.
    const IS_SPECIALIZED: bool = true;

    /// All legal moves of `player`.
    fn moves(&self, player: Player) -> impl Iterator<Item = Self::Move>;

    /// Pushes what is left after `mv`, which is one of `player`'s [moves](Ruleset::moves).
    ///
    /// Several parts are played as a sum, and none means that the game is over.
    ///
    /// # Panics
    /// It may, if the move is not legal. Give a move from a user to [`Play::checked`] instead.
    fn play(&self, player: Player, mv: &Self::Move, parts: &mut Parts<Self>);

    /// How positions of this type print, draw and name their moves inside a [`Sum`].
    ///
    /// The default uses `Debug`. With `Display`, [`NameMoves`] and [`Draw`](crate::Draw), return
    /// [`Presentation::full`].
    fn presentation() -> Presentation<Self> {
        Presentation::debug()
    }

    /// Whether `mv` is one of `player`'s moves. Only [`Play::checked`] asks.
    ///
    /// The default lists the moves and compares their `Debug` text. Override it if they can be too
    /// many to list, or if different moves print alike.
    ///
    /// # Errors
    /// The budget of `meter` is spent.
    fn allows_move(&self, player: Player, mv: &Self::Move, meter: &mut Meter) -> Result<bool> {
        is_listed(self.moves(player), mv, meter)
    }

    /// Pushes independent components, whose sum has the game tree of this position.
    ///
    /// Trees are the same if every option of each is the same as some option of the other, for the
    /// same player. Repeated options do not matter, and play need not end.
    ///
    /// It may drop parts in which nobody can move, and push positions of a cheaper type, but no bare
    /// value. Pieces of this type are not split again.
    #[inline]
    fn split_tree(self, parts: &mut Parts<Self>) {
        parts.push(self);
    }

    /// Replaces the position by one representative of all its symmetric images.
    ///
    /// The new position must have the same [game tree](Ruleset::split_tree), or that tree with the
    /// players exchanged, and the result says which.
    #[inline]
    fn normalize_tree(&mut self) -> Symmetry {
        Symmetry::Same
    }

    /// Pushes parts whose sum has the value of this position. The default is
    /// [`split_tree`](Ruleset::split_tree).
    ///
    /// It may drop parts of value 0, and push values or positions of a cheaper type. Pieces of this
    /// type are not split again.
    #[inline]
    fn split(self, parts: &mut Parts<Self>) {
        self.split_tree(parts);
    }

    /// Replaces the position by one with the same value or its negative, and says which. The default
    /// is [`normalize_tree`](Ruleset::normalize_tree).
    #[inline]
    fn normalize(&mut self) -> Symmetry {
        self.normalize_tree()
    }

    /// The value, if a theorem gives it.
    ///
    /// # Errors
    /// The budget of `meter` is spent.
    #[inline]
    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
        let _ = meter;
        Ok(None)
    }

    /// Who wins this position when it is played alone, if a theorem says.
    ///
    /// # Errors
    /// The budget of `meter` is spent.
    #[inline]
    fn known_outcome(&self, meter: &mut Meter) -> Result<Option<Outcome>> {
        let _ = meter;
        Ok(None)
    }

    /// Whether both players have the same moves, here and in every follower.
    ///
    /// The solver then asks for Left's moves only, and takes the mex.
    #[inline]
    fn is_impartial(&self) -> bool {
        false
    }

    /// The moves of `player`, leaving out any that are dominated by one that is kept.
    #[inline]
    fn sensible_moves(&self, player: Player) -> impl Iterator<Item = Self::Move> {
        self.moves(player)
    }

    /// How promising a move is. The search tries high ranks first, across all parts.
    ///
    /// It affects only speed. The default is the gain in mobility.
    ///
    /// # Panics
    /// As [`Ruleset::play`].
    fn rank(&self, player: Player, mv: &Self::Move) -> i32 {
        let mut parts = Parts::new();
        self.play(player, mv, &mut parts);
        let after: i32 = parts.positions().iter().map(|part| mobility(part, player)).sum();
        let others = if parts.others().is_empty() { 0 } else { mobility(parts.others(), player) };
        after + others - mobility(self, player)
    }

    /// [`Ruleset::rank`] as a function of the move. The search calls this, once for all moves.
    ///
    /// It affects only speed. Override it if the moves share work, such as the score of this position.
    #[inline(always)]
    fn ranker(&self, player: Player) -> impl Fn(&Self::Move) -> i32 {
        move |mv| self.rank(player, mv)
    }

    /// A bound on the value: `bound <= self` for Left, and `self <= bound` for Right.
    #[inline]
    fn bound(&self, player: Player) -> Option<Game> {
        let _ = player;
        None
    }

    /// A [bound](Ruleset::bound) for one question: does `player` win beside games that give that
    /// player a lead of about `lead` moves, if `first` starts?
    ///
    /// Override it if a bound can be refined at a cost, and stop once it is good enough or hopeless.
    /// The question is only a hint: the bound must hold whatever is asked.
    #[inline]
    fn bound_beside(&self, player: Player, first: Player, lead: i32) -> Option<Game> {
        let _ = (first, lead);
        self.bound(player)
    }

    /// Whether the search should replace this part by its value, found from all its followers.
    ///
    /// It affects only speed. The default is true for a position with at most 10 moves in all.
    fn is_small(&self) -> bool {
        self.moves(Player::Left).chain(self.moves(Player::Right)).nth(10).is_none()
    }

    /// How large an impartial position is, in any unit. The search first tries the options whose
    /// unsolved parts have the least sum of squared sizes, and breaks ties by [rank](Ruleset::rank).
    ///
    /// It affects only speed. The default is the number of moves.
    #[inline]
    fn search_size(&self) -> u32 {
        let moves = self.moves(Player::Left);
        let count = match moves.size_hint() {
            (least, Some(most)) if least == most => least,
            _ => moves.take(MAX_COUNTED).count(),
        };
        count.min(MAX_COUNTED) as u32
    }

    /// For an impartial position, all moves to the nimber `target`, if they can be found without
    /// listing the others. It may stop after [`Meter::moves_per_value`] of them.
    ///
    /// # Errors
    /// The budget of `meter` is spent.
    fn moves_to(
        &self,
        player: Player,
        target: Game,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Self::Move>>> {
        let _ = (player, target, meter);
        Ok(None)
    }

    /// The value, by a new [`Solver`](crate::Solver) with no budget. Keep a solver to ask several
    /// questions.
    ///
    /// # Errors
    /// As [`Solver::value`](crate::Solver::value).
    fn value(&self) -> Result<Game> {
        dispatch::value(self)
    }

    /// Who wins, by a new solver with no budget. It does not find the value first.
    ///
    /// # Errors
    /// As [`Solver::outcome`](crate::Solver::outcome).
    fn outcome(&self) -> Result<Outcome> {
        dispatch::outcome(self)
    }
}

/// The moves of `player` minus the opponent's. In an impartial game that is always 0, so only the
/// opponent's count: fewer replies are quicker to refute.
fn mobility(position: &impl Ruleset, player: Player) -> i32 {
    let count = |player: Player| position.moves(player).take(MAX_COUNTED).count() as i32;
    (if position.is_impartial() { 0 } else { count(player) }) - count(player.opponent())
}
