//! Graphs to test on.

use cgt_games::Graph;
use fastrand::Rng;

pub fn pairs(vertices: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..vertices).flat_map(|to| (0..to).map(move |from| (from, to)))
}

/// Each edge is there with this chance.
pub fn graph(rng: &mut Rng, vertices: usize, chance: f64) -> Graph {
    Graph::new(vertices, pairs(vertices).filter(|_| rng.f64() < chance)).unwrap()
}

pub fn letters(rng: &mut Rng, alphabet: &str, count: usize) -> Vec<char> {
    (0..count).map(|_| char::from(*rng.choice(alphabet.as_bytes()).unwrap())).collect()
}

/// The graph under a random numbering, and the new number of each vertex.
pub fn relabelled(rng: &mut Rng, graph: &Graph) -> (Graph, Vec<usize>) {
    let mut numbers: Vec<usize> = (0..graph.vertex_count()).collect();
    rng.shuffle(&mut numbers);
    let edges = graph.edges().map(|(from, to)| (numbers[from], numbers[to]));
    (Graph::new(numbers.len(), edges).unwrap(), numbers)
}
