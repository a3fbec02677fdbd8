//! A small graph as an adjacency matrix of bits, with a state on each vertex.

use std::hash::{Hash, Hasher};

use num_traits::PrimInt;

/// The bits of a vertex's state.
const STATE_BITS: usize = 3;
pub const MAX_STATES: usize = 1 << STATE_BITS;

/// An unsigned integer as a set of vertices.
pub trait Row: PrimInt + Hash + Into<u128> + Send + Sync + 'static {
    /// The low bits of `set`.
    fn narrow(set: u128) -> Self;

    #[inline(always)]
    fn single(vertex: usize) -> Self {
        Self::one() << vertex
    }

    #[inline(always)]
    fn has(self, vertex: usize) -> bool {
        !(self >> vertex & Self::one()).is_zero()
    }

    /// The members that are greater than `vertex`.
    #[inline(always)]
    fn above(self, vertex: usize) -> Self {
        self & !Self::one() << vertex
    }
}

macro_rules! row {
    ($($word:ty),*) => {$(
        impl Row for $word {
            #[inline(always)]
            fn narrow(set: u128) -> $word {
                set as $word
            }
        }
    )*};
}
row!(u16, u32, u64, u128);

/// The members of a set, least first. It knows its length, so moves are counted without being listed.
#[derive(Clone)]
pub struct Ones<W>(pub W);

impl<W: Row> Iterator for Ones<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0.is_zero() {
            return None;
        }
        let least = self.0.trailing_zeros() as usize;
        self.0 = self.0 & (self.0 - W::one());
        Some(least)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.len()
    }
}

impl<W: Row> ExactSizeIterator for Ones<W> {}

/// Up to `N` vertices, which is the number of bits in `W`. It holds its own edges, so equal pieces
/// of different graphs share a table entry.
///
/// Deleting a vertex only clears its bit in `vertices`, so the other fields are read through that mask.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Matrix<W, const N: usize> {
    pub vertices: W,
    /// Set `k` has the vertices whose state has bit `k`.
    states: [W; STATE_BITS],
    rows: [W; N],
}

impl<W: Row, const N: usize> Matrix<W, N> {
    #[inline(always)]
    pub fn empty() -> Self {
        Matrix { vertices: W::zero(), states: [W::zero(); STATE_BITS], rows: [W::zero(); N] }
    }

    /// Adds a vertex that the graph has never had.
    #[inline(always)]
    pub fn add_vertex(&mut self, vertex: usize, state: u8) {
        self.vertices = self.vertices | W::single(vertex);
        for (bit, set) in self.states.iter_mut().enumerate() {
            *set = *set | W::narrow((state >> bit & 1).into()) << vertex;
        }
    }

    #[inline(always)]
    pub fn add_edge(&mut self, from: usize, to: usize) {
        self.rows[from] = self.rows[from] | W::single(to);
        self.rows[to] = self.rows[to] | W::single(from);
    }

    #[inline(always)]
    pub fn neighbours(&self, vertex: usize) -> W {
        self.rows[vertex] & self.vertices
    }

    #[inline(always)]
    pub fn edges(&self) -> impl Iterator<Item = [usize; 2]> {
        let later = move |from| Ones(self.neighbours(from).above(from)).map(move |to| [from, to]);
        Ones(self.vertices).flat_map(later)
    }

    #[inline(always)]
    pub fn state(&self, vertex: usize) -> u8 {
        self.states.iter().rev().fold(0, |state, set| state << 1 | u8::from(set.has(vertex)))
    }

    #[inline(always)]
    pub fn in_state(&self, state: u8) -> W {
        let agreeing = |(bit, &set): (usize, &W)| if state >> bit & 1 == 1 { set } else { !set };
        self.states.iter().enumerate().map(agreeing).fold(self.vertices, |all, set| all & set)
    }

    #[inline(always)]
    pub fn set_state(&mut self, vertices: W, state: u8) {
        for (bit, set) in self.states.iter_mut().enumerate() {
            *set = if state >> bit & 1 == 1 { *set | vertices } else { *set & !vertices };
        }
    }

    /// Takes `to` out of the rows of `from`. The caller keeps the matrix symmetric.
    #[inline(always)]
    pub fn delete_arcs(&mut self, from: W, to: W) {
        Ones(from & self.vertices).for_each(|vertex| self.rows[vertex] = self.rows[vertex] & !to);
    }

    /// Whether exchanging the two vertices keeps the edges.
    #[inline(always)]
    pub fn are_twins(&self, a: usize, b: usize) -> bool {
        ((self.neighbours(a) ^ self.neighbours(b)) & !(W::single(a) | W::single(b))).is_zero()
    }

    /// The vertices of each connected component.
    #[inline(always)]
    pub fn components(&self) -> impl Iterator<Item = W> {
        let mut rest = self.vertices;
        std::iter::from_fn(move || {
            let before = rest;
            let mut pending = W::single(Ones(rest).next()?);
            rest = rest ^ pending;
            while let Some(vertex) = Ones(pending).next() {
                let reached = self.rows[vertex] & rest;
                (pending, rest) = (pending & (pending - W::one()) | reached, rest ^ reached);
            }
            Some(before ^ rest)
        })
    }

    /// The same graph in another width, with the gaps in its numbers closed. It must fit.
    pub fn compacted<V: Row, const M: usize>(&self) -> Matrix<V, M> {
        let (mut compact, mut numbers) = (Matrix::empty(), [0; N]);
        for (number, vertex) in Ones(self.vertices).enumerate() {
            numbers[vertex] = number;
            compact.add_vertex(number, self.state(vertex));
        }
        self.edges().for_each(|[from, to]| compact.add_edge(numbers[from], numbers[to]));
        compact
    }
}

impl<W: Row, const N: usize> Hash for Matrix<W, N> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.states.iter().for_each(|set| set.hash(state));
        W::hash_slice(&self.rows[..N - self.vertices.leading_zeros() as usize], state);
    }
}
