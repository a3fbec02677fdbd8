//! Two positions have the same key just if they are isomorphic.

use std::collections::HashSet;

use cgt_games::graph::{ArcKayles, GraphGame, NodeKayles};
use cgt_games::prelude::*;
use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::random::{self, pairs, relabelled};
use crate::rules::Claim;

fn key(graph: &Graph) -> NodeKayles {
    NodeKayles::new(graph).unwrap().canonical(&Budget::new()).unwrap()
}

fn lettered_key(graph: &Graph, letters: &[char]) -> GraphGame<Claim> {
    let game = GraphGame::with_letters(graph, letters.iter().copied()).unwrap();
    game.canonical(&Budget::new()).unwrap()
}

/// The graph on a 4 by 4 torus with these steps.
fn torus(steps: &[(usize, usize)]) -> Graph {
    let step = |v: usize, (down, right): (usize, usize)| (v / 4 + down) % 4 * 4 + (v + right) % 4;
    Graph::new(16, (0..16).flat_map(|v| steps.iter().map(move |&by| (v, step(v, by))))).unwrap()
}

/// Whether `numbers`, the images of the first vertices, extend to an isomorphism.
fn extends(a: &GraphGame<Claim>, b: &GraphGame<Claim>, numbers: &mut Vec<usize>) -> bool {
    let joins = |game: &GraphGame<Claim>, x: usize, y: usize| {
        game.graph().edges().any(|edge| edge == (x.min(y), x.max(y)))
    };
    let (next, count) = (numbers.len(), a.letters().len());
    next == count
        || (0..count).any(|image| {
            let fits = !numbers.contains(&image)
                && a.letters().as_bytes()[next] == b.letters().as_bytes()[image]
                && (0..next).all(|v| joins(a, v, next) == joins(b, numbers[v], image));
            numbers.push(image);
            let is_found = fits && extends(a, b, numbers);
            numbers.truncate(next);
            is_found
        })
}

/// The counts are A000088 in the OEIS. One key too many or too few would change them.
#[test]
fn all_small_graphs_have_as_many_keys_as_there_are_classes() {
    let mut classes = HashSet::from([key(&Graph::default())]);
    for (last, count) in [1, 2, 4, 11, 34, 156, 1044].into_iter().enumerate() {
        let grown = |smaller: &NodeKayles, set: usize| {
            let new = (0..last).filter(|v| set >> v & 1 == 1).map(|v| (v, last));
            key(&Graph::new(last + 1, smaller.graph().edges().chain(new)).unwrap())
        };
        classes = classes.iter().flat_map(|g| (0..1 << last).map(|set| grown(g, set))).collect();
        assert_eq!(classes.len(), count);
    }
}

/// Refinement tells no two vertices of a regular graph apart, so these need the search.
#[test]
fn regular_graphs_have_one_key_each() {
    let rook = torus(&[(0, 1), (0, 2), (1, 0), (2, 0)]);
    let shrikhande = torus(&[(0, 1), (1, 0), (1, 1)]);
    let cube = Graph::new(128, pairs(128).filter(|(a, b)| (a ^ b).is_power_of_two())).unwrap();
    let petersen = [(8, 1), (8, 2), (8, 3), (10, 2), (10, 3), (24, 5), (64, 7)];
    let petersen = petersen.map(|(n, k)| Graph::petersen(n, k).unwrap());
    let dense = [Graph::complete(40).unwrap(), Graph::complete_bipartite(20, 20).unwrap()];
    let graphs: Vec<Graph> =
        [rook, shrikhande, cube].into_iter().chain(petersen).chain(dense).collect();
    let rng = &mut Rng::with_seed(1);
    for graph in &graphs {
        let expected = key(graph);
        (0..3).for_each(|_| assert_eq!(key(&relabelled(rng, graph).0), expected));
    }
    assert_eq!(graphs.iter().map(key).collect::<HashSet<_>>().len(), graphs.len());
    // Steps of 2 and of 3 are inverse modulo 7, up to sign.
    assert_eq!(key(&Graph::petersen(7, 2).unwrap()), key(&Graph::petersen(7, 3).unwrap()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(96)
    })]

    #[test]
    fn a_relabelled_graph_has_the_same_key(seed: u64, count in 0..=128usize, degree in 1.0..5.0) {
        let rng = &mut Rng::with_seed(seed);
        let graph = random::graph(rng, count, degree / count as f64);
        let (letters, (other, numbers)) = (random::letters(rng, "......LR#", count), relabelled(rng, &graph));
        let mut moved = letters.clone();
        (0..count).for_each(|v| moved[numbers[v]] = letters[v]);
        prop_assert_eq!(key(&graph), key(&other));
        prop_assert_eq!(lettered_key(&graph, &letters), lettered_key(&other, &moved));
    }

    #[test]
    fn a_relabelled_graph_has_the_same_value(seed: u64, count in 0..9usize, chance in 0.1..0.7) {
        let rng = &mut Rng::with_seed(seed);
        let graph = random::graph(rng, count, chance);
        let values = |graph: &Graph| {
            let (node, arc) = (NodeKayles::new(graph)?.value()?, ArcKayles::new(graph)?.value()?);
            Ok::<_, Error>([node, arc, Col::new(graph)?.value()?, Snort::new(graph)?.value()?])
        };
        prop_assert_eq!(values(&graph).unwrap(), values(&relabelled(rng, &graph).0).unwrap());
    }

    /// So graphs that differ never share one.
    #[test]
    fn a_key_is_isomorphic_to_its_graph(seed: u64, count in 0..11usize, chance in 0.1..0.9) {
        let rng = &mut Rng::with_seed(seed);
        let (graph, letters) = (random::graph(rng, count, chance), random::letters(rng, "...LR", count));
        let key = lettered_key(&graph, &letters);
        prop_assert_eq!(key.letters().len(), count);
        prop_assert!(extends(&GraphGame::with_letters(&graph, letters).unwrap(), &key, &mut Vec::new()));
    }
}

#[test]
fn a_spent_budget_ends_the_search_for_a_key() {
    let cancel = Cancel::new();
    cancel.raise();
    let game = NodeKayles::new(&Graph::petersen(64, 7).unwrap()).unwrap();
    assert!(game.canonical(&Budget::new().cancel(cancel)).is_err());
}
