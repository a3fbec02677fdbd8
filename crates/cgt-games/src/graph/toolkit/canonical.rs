//! The canonical numbering of a graph, by individualization and refinement (McKay).
//!
//! Where refinement leaves a tie, each tied vertex in turn gets a colour of its own, and refinement
//! goes on. The leaves of this search are numberings. Isomorphic graphs have the same tree, so the
//! least leaf is canonical. Two equal leaves reveal an automorphism, whose images need no search.

use std::cmp::Ordering;

use cgt_core::{Symmetry, with_stack};
use smallvec::SmallVec;

use super::matrix::{Matrix, Ones, Row};
use super::refinement::{Colours, Order, Refiner, StateMap, mix};

pub const SAME_STATES: StateMap = [0, 1, 2, 3, 4, 5, 6, 7];

/// The vertices that were singled out on the way to a node.
type Path = SmallVec<[u8; 16]>;

impl<W: Row, const N: usize> Matrix<W, N> {
    /// The graph in its canonical numbering. With `negated`, it is that of the graph or of its
    /// negative, so that both give the same.
    ///
    /// Once `may_branch` says no, the best numbering so far is taken, which may not be canonical.
    pub fn canonical(
        &self,
        negated: Option<&StateMap>,
        may_branch: &mut dyn FnMut() -> bool,
    ) -> (Self, Symmetry) {
        let graph = Refiner::new(self);
        let mut colours = graph.first_colours(&SAME_STATES);
        let changes = |map: &&StateMap| {
            (0..).zip(*map).any(|(old, &new)| old != new && !self.in_state(old).is_zero())
        };
        let Some(negated) = negated.filter(changes) else {
            return (least_leaf(&graph, &mut colours, &SAME_STATES, may_branch), Symmetry::Same);
        };
        let mut opposite = graph.first_colours(negated);
        let mut leaf = |colours: &mut _, map| least_leaf(&graph, colours, map, may_branch);
        match graph.total(&colours).cmp(&graph.total(&opposite)) {
            Ordering::Less => (leaf(&mut colours, &SAME_STATES), Symmetry::Same),
            Ordering::Greater => (leaf(&mut opposite, negated), Symmetry::Negative),
            Ordering::Equal => {
                match (leaf(&mut colours, &SAME_STATES), leaf(&mut opposite, negated)) {
                    (same, negative) if same <= negative => (same, Symmetry::Same),
                    (_, negative) => (negative, Symmetry::Negative),
                }
            }
        }
    }
}

#[inline]
fn least_leaf<W: Row, const N: usize>(
    graph: &Refiner<'_, W, N>,
    colours: &mut Colours<N>,
    map: &StateMap,
    may_branch: &mut dyn FnMut() -> bool,
) -> Matrix<W, N> {
    let (order, tie) = graph.refine(colours);
    if tie.is_zero() {
        return graph.renumbered(&order, map);
    }
    let (path, totals, automorphisms) = Default::default();
    let mut search = Search { graph, map, may_branch, path, totals, best: None, automorphisms };
    search.branch(colours, tie);
    search.best.expect("the first branch always reaches a leaf").matrix
}

struct Leaf<W, const N: usize> {
    matrix: Matrix<W, N>,
    order: Order<N>,
    path: Path,
}

struct Search<'a, W, const N: usize> {
    graph: &'a Refiner<'a, W, N>,
    map: &'a StateMap,
    may_branch: &'a mut dyn FnMut() -> bool,
    path: Path,
    /// The total of the colours at each node on the way to the best leaf. Leaves are compared by
    /// these first, so a node with a greater total is cut off.
    totals: SmallVec<[u64; 8]>,
    best: Option<Leaf<W, N>>,
    automorphisms: SmallVec<[[u8; N]; 2]>,
}

impl<W: Row, const N: usize> Search<'_, W, N> {
    /// Singles out each vertex of `tie`. It may return the depth that the search jumps back to.
    fn branch(&mut self, colours: &Colours<N>, tie: W) -> Option<usize> {
        let (depth, mut tried) = (self.path.len(), W::zero());
        for vertex in Ones(tie) {
            if !tried.is_zero() && (self.is_image(vertex, tried) || !(self.may_branch)()) {
                continue;
            }
            tried = tried | W::single(vertex);
            let mut colours = *colours;
            colours[vertex] = mix(!colours[vertex]);
            self.path.push(vertex as u8);
            let jump = with_stack(|| self.visit(&mut colours));
            self.path.pop();
            if jump.is_some_and(|target| target < depth) {
                return jump;
            }
        }
        None
    }

    fn visit(&mut self, colours: &mut Colours<N>) -> Option<usize> {
        let (order, tie) = self.graph.refine(colours);
        let (level, total) = (self.path.len() - 1, self.graph.total(colours));
        match self.totals.get(level).map_or(Ordering::Less, |best| total.cmp(best)) {
            Ordering::Greater => return None,
            Ordering::Equal => {}
            Ordering::Less => {
                self.totals.truncate(level);
                self.totals.push(total);
                self.best = None;
            }
        }
        if !tie.is_zero() {
            return self.branch(colours, tie);
        }
        let matrix = self.graph.renumbered(&order, self.map);
        match &self.best {
            Some(best) if best.matrix == matrix => {
                let mut images = [0; N];
                (0..self.graph.len).for_each(|at| images[usize::from(order[at])] = best.order[at]);
                self.automorphisms.push(images);
                // From where the two paths part, this branch is an image of one that is done.
                return Some(self.path.iter().zip(&best.path).take_while(|(a, b)| a == b).count());
            }
            Some(best) if best.matrix < matrix => {}
            _ => self.best = Some(Leaf { matrix, order, path: self.path.clone() }),
        }
        None
    }

    /// Whether a known automorphism that fixes the path takes one of `tried` to `vertex`.
    fn is_image(&self, vertex: usize, tried: W) -> bool {
        let fixes_path = |images: &&[u8; N]| self.path.iter().all(|&v| images[usize::from(v)] == v);
        let (mut orbit, mut before) = (tried, W::zero());
        while orbit != before {
            before = orbit;
            for images in self.automorphisms.iter().filter(fixes_path) {
                orbit = Ones(orbit).fold(orbit, |orbit, v| orbit | W::single(images[v].into()));
            }
        }
        Ones(orbit).any(|other| self.graph.are_twins(other, vertex))
    }
}
