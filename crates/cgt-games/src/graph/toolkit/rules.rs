//! The trait that a game on a graph implements.

use std::fmt::Debug;

use cgt_core::{Game, Meter, Player, Result};

use super::BitGraph;

/// The rules of a game on a graph. A [`GraphGame`](super::GraphGame) plays by them.
///
/// A move deletes vertices and edges, and changes the letters on vertices.
///
/// ```
/// use cgt_games::graph::{BitGraph, GraphGame, GraphRules};
/// use cgt_games::prelude::*;
///
/// /// Delete a vertex of your own that has a neighbour.
/// struct Deletion;
///
/// impl GraphRules for Deletion {
///     type Move = usize;
///     const LETTERS: &str = "LR";
///     const NEGATED: &str = "RL";
///
///     fn moves(graph: &impl BitGraph, player: Player) -> impl Iterator<Item = usize> {
///         let own = graph.marked(player.pick('L', 'R'));
///         own.iter().filter(|&vertex| !graph.neighbours(vertex).is_empty())
///     }
///
///     fn play(graph: &mut impl BitGraph, _: Player, vertex: usize) {
///         graph.delete(vertex);
///     }
/// }
///
/// let path: GraphGame<Deletion> = "LRL; 0-1 1-2".parse()?;
/// assert_eq!(path.value()?.to_string(), "v");
/// assert_eq!(check_hooks(&path, &Budget::new())?, None);
/// # Ok::<(), Error>(())
/// ```
///
/// The solver plays each connected component apart, and renumbers its vertices. So a move must
/// touch and depend on one component only, and the rules must not depend on the numbers. That keeps
/// the game tree, so it serves misère and loopy play too.
///
/// The solver trusts this and all hooks: test them with [`check_hooks`](cgt_core::check_hooks).
pub trait GraphRules: Sized + 'static {
    /// One move, as [`GraphRules::play`] needs it: usually a vertex, or the two ends of an edge.
    type Move: Copy + Debug + Send + Sync + 'static;

    /// The states of a vertex: one to eight ASCII letters or signs, but not `#` or `;`. The vertices
    /// of a bare graph have the first.
    const LETTERS: &str = ".";

    /// The letters that replace the [`LETTERS`](Self::LETTERS) to exchange the players, such as
    /// `".RL"` for `".LR"`. A piece and its negative then share their work. By default there are none.
    const NEGATED: &str = "";

    /// Whether both players always have the same moves.
    const IS_IMPARTIAL: bool = false;

    /// All legal moves of `player`.
    fn moves(graph: &impl BitGraph, player: Player) -> impl Iterator<Item = Self::Move>;

    /// Makes one of `player`'s [moves](Self::moves).
    ///
    /// The solver gains if this also deletes the edges that can no longer matter.
    fn play(graph: &mut impl BitGraph, player: Player, mv: Self::Move);

    /// A move in words. With `None`, which is the default, its name lists what changes.
    fn name_move(mv: Self::Move) -> Option<String> {
        let _ = mv;
        None
    }

    /// Changes the graph and returns a value, whose sum equals the position in normal play. The
    /// graph is then split into its components.
    #[inline]
    fn simplify(graph: &mut impl BitGraph) -> Game {
        let _ = graph;
        Game::ZERO
    }

    /// As [`Ruleset::closed_form`](cgt_core::Ruleset::closed_form). The graph may not be connected.
    ///
    /// # Errors
    /// The budget of `meter` is spent.
    #[inline]
    fn closed_form(graph: &impl BitGraph, meter: &mut Meter) -> Result<Option<Game>> {
        let _ = (graph, meter);
        Ok(None)
    }

    /// As [`Ruleset::sensible_moves`](cgt_core::Ruleset::sensible_moves).
    #[inline]
    fn sensible_moves(graph: &impl BitGraph, player: Player) -> impl Iterator<Item = Self::Move> {
        Self::moves(graph, player)
    }

    /// As [`Ruleset::ranker`](cgt_core::Ruleset::ranker). The default is the gain in the player's
    /// moves less the opponent's, or in an impartial game the loss in the latter.
    #[inline]
    fn ranker(graph: &impl BitGraph, player: Player) -> impl Fn(Self::Move) -> i32 {
        let before = mobility::<Self>(graph, player);
        move |mv| {
            let mut after = graph.clone();
            Self::play(&mut after, player, mv);
            mobility::<Self>(&after, player) - before
        }
    }

    /// As [`Ruleset::is_small`](cgt_core::Ruleset::is_small). The default is true for at most 8 vertices.
    #[inline]
    fn is_small(graph: &impl BitGraph) -> bool {
        graph.vertices().len() <= 8
    }
}

#[inline]
fn mobility<R: GraphRules>(graph: &impl BitGraph, player: Player) -> i32 {
    let count = |player| R::moves(graph, player).count() as i32;
    (if R::IS_IMPARTIAL { 0 } else { count(player) }) - count(player.opponent())
}
