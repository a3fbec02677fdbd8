//! The trait for impartial rulesets, and the solver and checker that use it.

mod p_positions;
mod partizan;
mod sprague_grundy;

use std::fmt::Debug;
use std::hash::Hash;

use cgt_core::{Meter, Outcome, Parts, Presentation, Result, is_listed};
pub use p_positions::{PPositionFault, check_p_positions};
pub use partizan::Partizan;
pub use sprague_grundy::SpragueGrundy;

use crate::nimber::Nimber;

/// A position of a short game in which both players have the same moves.
///
/// Write down the rules in [`moves`](Self::moves) and [`play`](Self::play), and [`SpragueGrundy`]
/// finds its value and winning moves under normal play. Wrapped in [`Partizan`](crate::Partizan),
/// it can be added to any other game. `==` means the same state.
///
/// ```
/// use cgt_core::Parts;
/// use cgt_impartial::{ImpartialRuleset, Nimber};
///
/// /// Take at most half of the heap.
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Heap(u32);
///
/// impl ImpartialRuleset for Heap {
///     type Move = u32;
///
///     fn moves(&self) -> impl Iterator<Item = u32> {
///         1..=self.0 / 2
///     }
///
///     fn play(&self, taken: &u32, parts: &mut Parts<Heap>) {
///         parts.push(Heap(self.0 - taken));
///     }
/// }
///
/// assert_eq!(Heap(10).grundy_value()?, Nimber::new(5));
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Hooks
/// The other methods are optional. Most are hooks, which make the solver faster. It does not verify
/// them, as with those of [`Ruleset`](cgt_core::Ruleset). [`split_tree`](Self::split_tree) and
/// [`normalize_tree`](Self::normalize_tree) hold under every convention, and the rest in normal play.
pub trait ImpartialRuleset: Clone + Eq + Hash + Debug + Send + Sync + 'static {
    /// One move, as [`ImpartialRuleset::play`] needs it.
    type Move: Clone + Debug + Send + Sync + 'static;

    /// As [`Ruleset::IS_SPECIALIZED`](cgt_core::Ruleset::IS_SPECIALIZED).
    const IS_SPECIALIZED: bool = true;

    /// All legal moves.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Pushes what is left after `mv`, which is one of the [moves](Self::moves).
    ///
    /// Several parts are played as a sum, and none means that the game is over.
    ///
    /// # Panics
    /// It may, if the move is not legal. Give a user's move to [`cgt_core::Play::checked`] instead.
    fn play(&self, mv: &Self::Move, parts: &mut Parts<Self>);

    /// How positions print, draw and name their moves inside a [`Sum`](cgt_core::Sum).
    ///
    /// The default uses `Debug`. With `Display`, [`NameImpartialMoves`] and
    /// [`Draw`](cgt_core::Draw), return [`Presentation::full`].
    fn presentation() -> Presentation<Partizan<Self>> {
        Presentation::debug()
    }

    /// Whether `mv` is legal, as in [`Ruleset::allows_move`](cgt_core::Ruleset::allows_move).
    ///
    /// # Errors
    /// The budget is spent.
    fn allows_move(&self, mv: &Self::Move, meter: &mut Meter) -> Result<bool> {
        is_listed(self.moves(), mv, meter)
    }

    /// Pushes independent components, whose sum has the game tree of this position, as in
    /// [`Ruleset::split_tree`](cgt_core::Ruleset::split_tree).
    #[inline]
    fn split_tree(self, parts: &mut Parts<Self>) {
        parts.push(self);
    }

    /// Replaces the position by a representative of its symmetric images, with the same game tree.
    #[inline]
    fn normalize_tree(&mut self) {}

    /// Pushes parts whose sum has the value of this position. The default is
    /// [`split_tree`](Self::split_tree).
    ///
    /// It may drop dead parts, and push nimbers or impartial positions of a cheaper type. Pieces of
    /// this type are not split again.
    #[inline]
    fn split(self, parts: &mut Parts<Self>) {
        self.split_tree(parts);
    }

    /// Replaces the position by one with the same value. The default is
    /// [`normalize_tree`](Self::normalize_tree).
    #[inline]
    fn normalize(&mut self) {
        self.normalize_tree();
    }

    /// The Grundy value, if a theorem or a faster method gives it.
    ///
    /// # Errors
    /// The budget is spent. A long computation should charge `meter`, and return its error.
    #[inline]
    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Nimber>> {
        let _ = meter;
        Ok(None)
    }

    /// Whether the player to move loses, if a theorem decides it.
    ///
    /// # Errors
    /// The budget is spent. A long computation should charge `meter`, and return its error.
    #[inline]
    fn is_p_position(&self, meter: &mut Meter) -> Result<Option<bool>> {
        let _ = meter;
        Ok(None)
    }

    /// All moves to the value `target`, if they can be found without listing the others.
    ///
    /// # Errors
    /// The budget is spent. A long computation should charge `meter`, and return its error.
    fn moves_to(&self, target: &Nimber, meter: &mut Meter) -> Result<Option<Vec<Self::Move>>> {
        let _ = (target, meter);
        Ok(None)
    }

    /// How promising a move is: the search for the winner tries high ranks first.
    ///
    /// Any answer is sound. The default prefers a move that leaves few replies.
    ///
    /// # Panics
    /// As [`ImpartialRuleset::play`].
    fn rank(&self, mv: &Self::Move) -> i32 {
        let count = |position: &Self| position.moves().take(256).count() as i32;
        let mut parts = Parts::new();
        self.play(mv, &mut parts);
        count(self) - parts.positions().iter().map(count).sum::<i32>()
    }

    /// Whether the search for the winner should replace this part of a sum by its value.
    ///
    /// Any answer is sound. The default is true for a position with at most 4 moves.
    fn is_small(&self) -> bool {
        self.moves().nth(4).is_none()
    }

    /// The Grundy value, by a new solver with no budget.
    ///
    /// # Errors
    /// As [`SpragueGrundy::value`].
    fn grundy_value(&self) -> Result<Nimber> {
        SpragueGrundy::new().value(self)
    }
}

/// Gives every [`ImpartialRuleset`] the method `outcome`.
///
/// Import it by name. As a method of that trait, `outcome` would be ambiguous on a type that is also
/// a [`Ruleset`](cgt_core::Ruleset).
pub trait ImpartialOutcome: ImpartialRuleset {
    /// [`SpragueGrundy::outcome`], by a new solver with no budget.
    ///
    /// # Errors
    /// As [`SpragueGrundy::value`].
    fn outcome(&self) -> Result<Outcome> {
        SpragueGrundy::new().outcome(self)
    }
}

impl<P: ImpartialRuleset> ImpartialOutcome for P {}

/// An impartial ruleset that can describe its moves in words.
pub trait NameImpartialMoves: ImpartialRuleset {
    /// What the player does, such as `take 3 from heap 1`.
    ///
    /// # Panics
    /// It may, if the move is not legal.
    fn name_move(&self, mv: &Self::Move) -> String;
}
