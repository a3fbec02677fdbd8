//! A path, a cycle, a grid and a tree are recognised under any numbering.

use std::collections::BTreeSet;

use cgt_games::prelude::*;
use fastrand::Rng;

use crate::random::{self, relabelled};
use crate::read;

/// The centres of the vertices of a connected graph, in their order.
fn centres(graph: &Graph) -> Vec<(f64, f64)> {
    let svg = Col::new(graph).unwrap().to_svg();
    let number = |circle: &str, name: &str| -> f64 {
        circle.split_once(name).unwrap().1.split('"').nth(1).unwrap().parse().unwrap()
    };
    svg.split("<circle").skip(1).map(|rest| (number(rest, "cx="), number(rest, "cy="))).collect()
}

fn distance(a: (f64, f64), b: (f64, f64)) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

fn has_equal_edges(graph: &Graph, at: &[(f64, f64)]) -> bool {
    graph.edges().all(|(from, to)| (distance(at[from], at[to]) - 60.0).abs() < 0.5)
}

#[test]
fn a_path_is_a_line_and_a_grid_a_rectangle() {
    let rng = &mut Rng::with_seed(6);
    for (rows, cols) in [(1, 2), (1, 7), (2, 2), (2, 5), (3, 3), (4, 6)] {
        let graph = relabelled(rng, &Graph::grid(rows, cols).unwrap()).0;
        let at = centres(&graph);
        let (xs, ys): (BTreeSet<i64>, BTreeSet<i64>) =
            at.iter().map(|&(x, y)| (x.round() as i64, y.round() as i64)).unzip();
        assert_eq!(xs.len() * ys.len(), rows * cols);
        assert!(has_equal_edges(&graph, &at), "{graph}");
    }
}

#[test]
fn a_cycle_is_a_regular_polygon() {
    let rng = &mut Rng::with_seed(7);
    for count in [3, 5, 12] {
        let graph = relabelled(rng, &Graph::cycle(count).unwrap()).0;
        let at = centres(&graph);
        let share = 1.0 / count as f64;
        let middle =
            at.iter().fold((0.0, 0.0), |sum, p| (sum.0 + share * p.0, sum.1 + share * p.1));
        let radius = distance(at[0], middle);
        assert!(at.iter().all(|&point| (distance(point, middle) - radius).abs() < 0.5));
        assert!(has_equal_edges(&graph, &at));
    }
}

#[test]
fn a_tree_hangs_in_levels_without_crossings() {
    let rng = &mut Rng::with_seed(8);
    let tree = Graph::new(25, (1..25).map(|v| (rng.usize(..v), v))).unwrap();
    let at = centres(&tree);
    let downwards =
        |(a, b): (usize, usize)| if at[a].1 < at[b].1 { [at[a], at[b]] } else { [at[b], at[a]] };
    for [top, bottom] in tree.edges().map(downwards) {
        assert!(top.1 < bottom.1);
        for [other_top, other_bottom] in tree.edges().map(downwards).filter(|e| e[0].1 == top.1) {
            assert_eq!(bottom.1, other_bottom.1);
            assert!((top.0 - other_top.0) * (bottom.0 - other_bottom.0) >= 0.0);
        }
    }
}

#[test]
fn vertices_never_overlap() {
    let rng = &mut Rng::with_seed(9);
    for count in 0..24 {
        let chance = rng.f64().powi(2);
        let at = centres(&random::graph(rng, count, chance));
        assert_eq!(at.len(), count);
        assert!(random::pairs(count).all(|(a, b)| distance(at[a], at[b]) > 32.0));
    }
}

#[test]
fn the_text_lists_letters_and_neighbours() {
    assert_eq!(read::<Snort>("L<.; 0-1").to_text(), "0 [L] -- 1\n1 [<] -- 0\n2 [.]");
}
