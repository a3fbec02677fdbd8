//! Colour refinement: vertices are told apart by their states, their neighbours' states, and so on.
//!
//! A colour is a 64-bit hash that does not depend on how the vertices are numbered. A collision could
//! only hide an isomorphism: the result is always the given graph, renumbered.

use smallvec::SmallVec;

use super::matrix::{MAX_STATES, Matrix, Ones, Row};

/// The state that each state is replaced by.
pub type StateMap = [u8; MAX_STATES];

/// A colour for each vertex.
pub type Colours<const N: usize> = [u64; N];

/// The vertices, in the order of their colours.
pub type Order<const N: usize> = [u8; N];

#[inline(always)]
pub fn mix(hash: u64) -> u64 {
    let product = u128::from(hash ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// A graph on the vertices `0..len`, with its edges in a list, so that a round has no branches.
pub struct Refiner<'a, W, const N: usize> {
    matrix: &'a Matrix<W, N>,
    pub len: usize,
    /// The number of each vertex in `matrix`.
    original: [u8; N],
    states: [u8; N],
    edges: SmallVec<[[u8; 2]; 128]>,
}

impl<'a, W: Row, const N: usize> Refiner<'a, W, N> {
    #[inline]
    pub fn new(matrix: &'a Matrix<W, N>) -> Self {
        let (mut original, mut states, mut numbers) = ([0; N], [0; N], [0; N]);
        let (mut edges, mut len, mut earlier) = (SmallVec::new(), 0, W::zero());
        for vertex in Ones(matrix.vertices) {
            (original[len], numbers[vertex]) = (vertex as u8, len as u8);
            states[len] = matrix.state(vertex);
            for other in Ones(matrix.neighbours(vertex) & earlier) {
                edges.push([numbers[other], len as u8]);
            }
            (len, earlier) = (len + 1, earlier | W::single(vertex));
        }
        Refiner { matrix, len, original, states, edges }
    }

    /// The colours that the states give, after one round.
    #[inline]
    pub fn first_colours(&self, map: &StateMap) -> Colours<N> {
        let mut colours = [0; N];
        for (colour, &state) in colours.iter_mut().zip(&self.states[..self.len]) {
            *colour = mix(map[usize::from(state) % MAX_STATES].into());
        }
        self.round(&mut colours, &mut [0; N]);
        colours
    }

    /// A hash of the colours, whatever their order.
    #[inline]
    pub fn total(&self, colours: &Colours<N>) -> u64 {
        colours[..self.len].iter().fold(0, |total, &colour| total.wrapping_add(colour))
    }

    /// Mixes each colour with those of the neighbours. `sums` is scratch space, and stays zero.
    #[inline(always)]
    fn round(&self, colours: &mut Colours<N>, sums: &mut [u64; N]) {
        for edge in &self.edges {
            let [from, to] = edge.map(|end| usize::from(end) % N);
            sums[from] = sums[from].wrapping_add(colours[to]);
            sums[to] = sums[to].wrapping_add(colours[from]);
        }
        for (colour, sum) in colours[..self.len].iter_mut().zip(sums) {
            *colour = mix(colour.rotate_left(23).wrapping_add(std::mem::take(sum)));
        }
    }

    #[inline(always)]
    pub fn are_twins(&self, a: usize, b: usize) -> bool {
        self.matrix.are_twins(self.original[a % N].into(), self.original[b % N].into())
    }

    /// Refines the colours until they tell no more vertices apart.
    ///
    /// It also returns the first class of one colour whose order matters, which is empty if there is
    /// none. The order of twins does not matter.
    pub fn refine(&self, colours: &mut Colours<N>) -> (Order<N>, W) {
        let (mut sums, mut repeats_before) = ([0; N], usize::MAX);
        loop {
            // Sorting costs about two rounds, and a larger graph needs more of them.
            (0..2 + self.len / 16).for_each(|_| self.round(colours, &mut sums));
            let order = self.sorted(colours);
            let (mut repeats, mut tie) = (0, None);
            for pair in order[..self.len].windows(2) {
                let (a, b) = (usize::from(pair[0]) % N, usize::from(pair[1]) % N);
                if colours[a] == colours[b] {
                    repeats += 1;
                    tie = tie.or_else(|| (!self.are_twins(a, b)).then_some(colours[a]));
                }
            }
            let Some(tie) = tie else { return (order, W::zero()) };
            if repeats >= repeats_before {
                let class = (0..self.len).filter(|&vertex| colours[vertex] == tie);
                return (order, class.fold(W::zero(), |class, vertex| class | W::single(vertex)));
            }
            repeats_before = repeats;
        }
    }

    /// Hashes are uniform, so a counting sort by their top bits leaves little for an insertion sort.
    #[inline(always)]
    fn sorted(&self, colours: &Colours<N>) -> Order<N> {
        let bucket = |colour: u64| (colour >> (u64::BITS - N.ilog2())) as usize;
        let (mut starts, mut order, mut total) = ([0u8; N], [0u8; N], 0);
        colours[..self.len].iter().for_each(|&colour| starts[bucket(colour)] += 1);
        starts.iter_mut().for_each(|start| total += std::mem::replace(start, total));
        for (vertex, &colour) in colours[..self.len].iter().enumerate() {
            order[usize::from(starts[bucket(colour)]) % N] = vertex as u8;
            starts[bucket(colour)] += 1;
        }
        let colour = |vertex: u8| colours[usize::from(vertex) % N];
        for mut at in 1..self.len {
            while at > 0 && colour(order[at - 1]) > colour(order[at]) {
                order.swap(at - 1, at);
                at -= 1;
            }
        }
        order
    }

    /// The graph with its vertices in this order, and their states replaced.
    #[inline]
    pub fn renumbered(&self, order: &Order<N>, map: &StateMap) -> Matrix<W, N> {
        let (mut matrix, mut numbers) = (Matrix::empty(), [0u8; N]);
        for (number, &vertex) in order[..self.len].iter().enumerate() {
            let vertex = usize::from(vertex) % N;
            numbers[vertex] = number as u8;
            matrix.add_vertex(number, map[usize::from(self.states[vertex]) % MAX_STATES]);
        }
        for edge in &self.edges {
            let [from, to] = edge.map(|end| usize::from(numbers[usize::from(end) % N]) % N);
            matrix.add_edge(from, to);
        }
        matrix
    }
}
