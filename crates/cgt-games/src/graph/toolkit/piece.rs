//! The position that the solver sees: a bare matrix, of the least width that holds it.

use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use cgt_core::{Game, Meter, Parts, Player, Presentation, Result, Ruleset, Symmetry};

use super::bit_graph::Sealed;
use super::canonical::SAME_STATES;
use super::matrix::{MAX_STATES, Matrix, Row};
use super::refinement::StateMap;
use super::{BitGraph, GraphRules, VertexSet};
use crate::graph::picture::DELETED;

pub const MAX_VERTICES: usize = 128;

/// The budget cannot be checked while a piece is normalized, so its search is cut after this many
/// branches. Only graphs that were built to defeat refinement need more.
const MAX_BRANCHES: usize = 2000;

pub struct Piece<R, W, const N: usize>(pub Matrix<W, N>, PhantomData<fn() -> R>);

/// A piece of the greatest width.
pub type Widest<R> = Piece<R, u128, MAX_VERTICES>;

/// Pushes the graph with these letters and edges, which has at most [`MAX_VERTICES`].
pub fn push_graph<R: GraphRules, P>(
    letters: impl Iterator<Item = char>,
    edges: impl Iterator<Item = (usize, usize)>,
    parts: &mut Parts<P>,
) {
    Widest::<R>::from_letters(letters, edges).push_narrowest(parts, Parts::push_other);
}

impl<R: GraphRules, W: Row, const N: usize> Piece<R, W, N> {
    /// The states of the negative. Evaluating it stops the build if the letters are wrong.
    pub const NEGATED: Option<StateMap> = state_map(R::LETTERS.as_bytes(), R::NEGATED.as_bytes());

    #[inline(always)]
    fn of(matrix: Matrix<W, N>) -> Self {
        Piece(matrix, PhantomData)
    }

    pub fn from_letters(
        letters: impl Iterator<Item = char>,
        edges: impl Iterator<Item = (usize, usize)>,
    ) -> Self {
        let mut matrix = Matrix::empty();
        for (vertex, letter) in letters.enumerate().filter(|&(_, letter)| letter != DELETED) {
            matrix.add_vertex(vertex, Self::state_of(letter));
        }
        edges.for_each(|(from, to)| matrix.add_edge(from, to));
        Piece::of(matrix)
    }

    #[inline(always)]
    fn state_of(letter: char) -> u8 {
        match R::LETTERS.bytes().position(|known| char::from(known) == letter) {
            Some(state) => state as u8,
            None => panic!("`{letter}` is not among the `LETTERS` of these rules"),
        }
    }

    /// The connected components, each with its own numbers.
    #[inline(always)]
    pub fn components(&self) -> impl Iterator<Item = Self> {
        self.0.components().map(|vertices| {
            let mut component = self.clone();
            component.0.vertices = vertices;
            component
        })
    }

    /// Pushes the graph in a lesser width if it fits one, and otherwise calls `push_same`.
    fn push_narrowest<P>(self, parts: &mut Parts<P>, push_same: impl FnOnce(&mut Parts<P>, Self)) {
        match self.vertices().len() {
            ..=16 => parts.push_other(Piece::<R, u16, 16>::of(self.0.compacted())),
            17..=32 => parts.push_other(Piece::<R, u32, 32>::of(self.0.compacted())),
            33..=64 if N > 64 => parts.push_other(Piece::<R, u64, 64>::of(self.0.compacted())),
            _ => push_same(parts, self),
        }
    }

    /// Pushes the components among the parts of a public position.
    pub fn push_among<P>(&self, parts: &mut Parts<P>) {
        let components = self.components().filter(Self::has_move);
        components.for_each(|component| component.push_narrowest(parts, Parts::push_other));
    }

    #[inline(always)]
    fn has_move(&self) -> bool {
        R::moves(self, Player::Left).next().is_some()
            || !R::IS_IMPARTIAL && R::moves(self, Player::Right).next().is_some()
    }
}

const fn state_map(letters: &[u8], negated: &[u8]) -> Option<StateMap> {
    const fn position(letters: &[u8], letter: u8) -> usize {
        let mut at = 0;
        while at < letters.len() && letters[at] != letter {
            at += 1;
        }
        at
    }
    assert!(!letters.is_empty() && letters.len() <= MAX_STATES, "`LETTERS` needs 1 to 8 letters");
    assert!(negated.is_empty() || negated.len() == letters.len(), "`NEGATED` needs every letter");
    let (mut map, mut at) = (SAME_STATES, 0);
    while at < letters.len() {
        let letter = letters[at];
        assert!(letter.is_ascii_graphic(), "`LETTERS` must be visible ASCII");
        assert!(!matches!(letter, b'#' | b';' | b'0'..=b'9'), "`LETTERS` has `#`, `;` or a digit");
        assert!(position(letters, letter) == at, "`LETTERS` must not repeat a letter");
        if !negated.is_empty() {
            let image = position(letters, negated[at]);
            assert!(
                image < letters.len() && negated[image] == letter,
                "`NEGATED` must swap letters"
            );
            map[at] = image as u8;
        }
        at += 1;
    }
    if negated.is_empty() { None } else { Some(map) }
}

impl<R, W, const N: usize> Sealed for Piece<R, W, N> {}

impl<R: GraphRules, W: Row, const N: usize> BitGraph for Piece<R, W, N> {
    #[inline(always)]
    fn vertices(&self) -> VertexSet {
        VertexSet(self.0.vertices.into())
    }

    #[inline(always)]
    fn neighbours(&self, vertex: usize) -> VertexSet {
        VertexSet(if self.0.vertices.has(vertex) { self.0.neighbours(vertex).into() } else { 0 })
    }

    #[inline(always)]
    fn edges(&self) -> impl Iterator<Item = [usize; 2]> {
        self.0.edges()
    }

    #[inline(always)]
    fn marked(&self, letter: char) -> VertexSet {
        VertexSet(self.0.in_state(Self::state_of(letter)).into())
    }

    #[inline(always)]
    fn letter(&self, vertex: usize) -> char {
        match self.vertices().contains(vertex) {
            true => R::LETTERS.as_bytes()[usize::from(self.0.state(vertex))].into(),
            false => DELETED,
        }
    }

    #[inline(always)]
    fn mark(&mut self, vertices: impl Into<VertexSet>, letter: char) {
        self.0.set_state(W::narrow(vertices.into().0), Self::state_of(letter));
    }

    #[inline(always)]
    fn delete(&mut self, vertices: impl Into<VertexSet>) {
        self.0.vertices = self.0.vertices & !W::narrow(vertices.into().0);
    }

    #[inline(always)]
    fn delete_edges(&mut self, from: impl Into<VertexSet>, to: impl Into<VertexSet>) {
        let (from, to) = (W::narrow(from.into().0), W::narrow(to.into().0));
        self.0.delete_arcs(from, to);
        if from != to {
            self.0.delete_arcs(to, from);
        }
    }
}

impl<R: GraphRules, W: Row, const N: usize> Ruleset for Piece<R, W, N> {
    type Move = R::Move;

    /// A partizan piece of over 32 vertices is seldom within reach, so it is not worth compiling for.
    const IS_SPECIALIZED: bool = N <= if R::IS_IMPARTIAL { 64 } else { 32 };

    fn presentation() -> Presentation<Self> {
        Presentation::debug().with_text().with_picture()
    }

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = R::Move> {
        R::moves(self, player)
    }

    #[inline]
    fn play(&self, player: Player, mv: &R::Move, parts: &mut Parts<Self>) {
        let mut after = self.clone();
        R::play(&mut after, player, *mv);
        parts.push(after);
    }

    #[inline]
    fn split_tree(self, parts: &mut Parts<Self>) {
        for component in self.components().filter(Self::has_move) {
            // A change of width means boxing, which only pays for a piece that is boxed anyway.
            if const { Self::IS_SPECIALIZED } {
                parts.push(component);
            } else {
                component.push_narrowest(parts, Parts::push);
            }
        }
    }

    #[inline]
    fn normalize_tree(&mut self) -> Symmetry {
        let mut branches = 0..MAX_BRANCHES;
        let symmetry;
        (self.0, symmetry) =
            self.0.canonical(Self::NEGATED.as_ref(), &mut || branches.next().is_some());
        symmetry
    }

    #[inline]
    fn split(mut self, parts: &mut Parts<Self>) {
        let value = R::simplify(&mut self);
        if value != Game::ZERO {
            parts.push_value(value);
        }
        self.split_tree(parts);
    }

    /// It also charges the meter for normalizing the piece.
    #[inline]
    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
        meter.spend(N as u64 / 16)?;
        R::closed_form(self, meter)
    }

    #[inline]
    fn is_impartial(&self) -> bool {
        R::IS_IMPARTIAL
    }

    #[inline]
    fn sensible_moves(&self, player: Player) -> impl Iterator<Item = R::Move> {
        R::sensible_moves(self, player)
    }

    #[inline]
    fn rank(&self, player: Player, mv: &R::Move) -> i32 {
        self.ranker(player)(mv)
    }

    #[inline]
    fn ranker(&self, player: Player) -> impl Fn(&R::Move) -> i32 {
        let rank = R::ranker(self, player);
        move |mv| rank(*mv)
    }

    #[inline]
    fn is_small(&self) -> bool {
        R::is_small(self)
    }
}

// Deriving these would demand them of `R`, which is only a name.
impl<R, W: Row, const N: usize> Clone for Piece<R, W, N> {
    #[inline(always)]
    fn clone(&self) -> Self {
        Piece(self.0.clone(), PhantomData)
    }
}

impl<R, W: Row, const N: usize> PartialEq for Piece<R, W, N> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<R, W: Row, const N: usize> Eq for Piece<R, W, N> {}

impl<R, W: Row, const N: usize> Hash for Piece<R, W, N> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}
