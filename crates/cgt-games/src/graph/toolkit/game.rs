//! The public position of a game on a graph.

use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use cgt_core::{Budget, Error, Meter, Parts, Player, Result, Ruleset};

use super::matrix::Ones;
use super::piece::{MAX_VERTICES, Widest};
use super::{BitGraph, GraphRules};
use crate::graph::Graph;
use crate::graph::edge_list::check_count;
use crate::graph::picture::DELETED;
use crate::support::notation::one_of;
use crate::support::public_ruleset;

/// A position of the game with the rules `R`. It is a [`Ruleset`], and parses, prints, draws, names
/// its moves and is saved. [`GraphRules`] has an example.
///
/// It is written `L.#R; 0-1 1-3`: a letter for each vertex, with `#` for one that is deleted, and
/// then the edges. A [`Graph`] alone is read too. `==` means the same letters and edges under the
/// same numbers; [`canonical`](GraphGame::canonical) compares up to isomorphism.
pub struct GraphGame<R: GraphRules> {
    letters: String,
    /// It is simple, and has no edge at a deleted vertex.
    graph: Graph,
    rules: PhantomData<fn() -> R>,
}

impl<R: GraphRules> GraphGame<R> {
    /// The most vertices of a position. The solver is fastest on components of up to 32, or 64 in an
    /// impartial game.
    pub const MAX_VERTICES: usize = MAX_VERTICES;

    /// The graph with the first of the [`LETTERS`](GraphRules::LETTERS) on each vertex. Parallel
    /// edges count as one.
    ///
    /// # Errors
    /// The graph has a loop, or more than [`GraphGame::MAX_VERTICES`].
    pub fn new(graph: &Graph) -> Result<GraphGame<R>> {
        let letter = R::LETTERS.chars().take(1);
        GraphGame::with_letters(graph, letter.cycle().take(graph.vertex_count()))
    }

    /// The graph with these letters on its vertices. A vertex with `#` is deleted.
    ///
    /// # Errors
    /// As [`GraphGame::new`], or a letter is not of this game, or they are not one for each vertex.
    pub fn with_letters(
        graph: &Graph,
        letters: impl IntoIterator<Item = char>,
    ) -> Result<GraphGame<R>> {
        let _ = const { Widest::<R>::NEGATED };
        let count = graph.vertex_count();
        if count > MAX_VERTICES {
            return Err(Error::too_large(format_args!(
                "the graph has {count} vertices, but this game may have at most {MAX_VERTICES}"
            )));
        }
        let (letters, alphabet): (String, _) =
            (letters.into_iter().take(count + 1).collect(), Self::alphabet());
        if let Some((at, found)) = letters.chars().enumerate().find(|(_, c)| !alphabet.contains(c))
        {
            let cause = format!("expected {}, found `{}`", one_of(&alphabet), found.escape_debug());
            return Err(Error::invalid(cause).at_place(format_args!("vertex {at}")));
        }
        check_count(count, "vertices", letters.len(), "letters")?;
        let piece = Widest::<R>::from_letters(letters.chars(), graph.simple()?.edges());
        Ok(GraphGame::from_piece(&piece, count))
    }

    /// The graph that is left, with its edges sorted. A deleted vertex keeps its number, and has no edges.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The letter of each vertex, with `#` for one that is deleted.
    pub fn letters(&self) -> &str {
        &self.letters
    }

    /// The position without its deleted vertices, in a canonical numbering. Two results are equal
    /// just if the positions are isomorphic, so it serves as a key.
    ///
    /// The numbering may change with a release: do not compare saved keys with new ones.
    ///
    /// ```
    /// use cgt_games::graph::NodeKayles;
    /// use cgt_games::prelude::*;
    ///
    /// let key = |text: &str| text.parse::<NodeKayles>()?.canonical(&Budget::new());
    /// assert_eq!(key("0-1 1-2 2-3")?, key("2-0 0-3 3-1")?);
    /// assert_ne!(key("0-1 1-2 2-3")?, key("0-1 0-2 0-3")?);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// The budget is spent. Most graphs take microseconds, but the worst take exponential time.
    pub fn canonical(&self, budget: &Budget) -> Result<GraphGame<R>> {
        let (mut meter, mut components) = (Meter::new(budget, "numberings"), Vec::new());
        for component in self.piece().components() {
            let mut progress = Ok(());
            let mut may_branch = || {
                if progress.is_ok() {
                    progress = meter.spend(MAX_VERTICES as u64);
                }
                progress.is_ok()
            };
            components.push(component.0.canonical(None, &mut may_branch).0);
            progress?;
        }
        components.sort_unstable();
        let (mut union, mut count) = (Widest::<R>::from_letters("".chars(), [].into_iter()), 0);
        for component in components {
            Ones(component.vertices)
                .for_each(|v| union.0.add_vertex(count + v, component.state(v)));
            component.edges().for_each(|[from, to]| union.0.add_edge(count + from, count + to));
            count += Ones(component.vertices).len();
        }
        Ok(GraphGame::from_piece(&union, count))
    }

    pub(super) fn alphabet() -> Vec<char> {
        R::LETTERS.chars().chain([DELETED]).collect()
    }

    fn piece(&self) -> Widest<R> {
        Widest::from_letters(self.letters.chars(), self.graph.edges())
    }

    pub(super) fn from_piece(piece: &impl BitGraph, vertices: usize) -> GraphGame<R> {
        let edges = piece.edges().map(|edge| edge.map(|end| end as u32)).collect();
        let letters = (0..vertices).map(|vertex| piece.letter(vertex)).collect();
        GraphGame { letters, graph: Graph { vertices, edges }, rules: PhantomData }
    }

    pub(super) fn after(&self, player: Player, mv: R::Move) -> GraphGame<R> {
        let mut piece = self.piece();
        R::play(&mut piece, player, mv);
        GraphGame::from_piece(&piece, self.letters.len())
    }
}

impl<R: GraphRules> Ruleset for GraphGame<R> {
    type Move = R::Move;

    public_ruleset!(Self);

    fn moves(&self, player: Player) -> impl Iterator<Item = R::Move> {
        let moves: Vec<R::Move> = R::moves(&self.piece(), player).collect();
        moves.into_iter()
    }

    fn play(&self, player: Player, mv: &R::Move, parts: &mut Parts<Self>) {
        parts.push(self.after(player, *mv));
    }

    fn split_tree(self, parts: &mut Parts<Self>) {
        self.piece().push_among(parts);
    }

    fn is_impartial(&self) -> bool {
        R::IS_IMPARTIAL
    }
}

// Deriving these would demand them of `R`, which is only a name.
impl<R: GraphRules> Clone for GraphGame<R> {
    fn clone(&self) -> Self {
        GraphGame { letters: self.letters.clone(), graph: self.graph.clone(), ..*self }
    }
}

impl<R: GraphRules> PartialEq for GraphGame<R> {
    fn eq(&self, other: &Self) -> bool {
        (&self.letters, &self.graph) == (&other.letters, &other.graph)
    }
}

impl<R: GraphRules> Eq for GraphGame<R> {}

impl<R: GraphRules> Hash for GraphGame<R> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.letters, &self.graph).hash(state);
    }
}
