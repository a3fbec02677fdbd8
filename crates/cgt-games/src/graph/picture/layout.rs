//! Where the vertices of a connected simple graph go. An edge is about one unit long.
//!
//! A path, a cycle, a grid and a tree are recognised under any numbering.

use std::f64::consts::{PI, TAU};

use cgt_core::picture::Point;

use super::{RADIUS, UNIT, stress};
use crate::graph::Graph;
use crate::graph::edge_list::Adjacency;

/// The least distance between two vertices.
const SPACING: f64 = 2.7 * RADIUS / UNIT;
/// The least distance from an edge to a vertex that it passes.
const CLEARANCE: f64 = 1.3 * RADIUS / UNIT;
/// A layout that must be enlarged by more than this to keep those distances gives way to a circle.
const MAX_SCALE: f64 = 3.0;

pub struct Layout {
    pub places: Vec<Point>,
    /// Whether the vertices lie in order on a circle so large that its short chords graze them.
    bends_chords: bool,
}

impl Layout {
    /// The top left and the bottom right corner.
    pub fn bounds(&self) -> (Point, Point) {
        let fold = |pick: fn(f64, f64) -> f64| {
            let pick = |a: Point, b: Point| (pick(a.0, b.0), pick(a.1, b.1));
            self.places.iter().copied().reduce(pick).unwrap_or_default()
        };
        (fold(f64::min), fold(f64::max))
    }

    /// The control points of an edge that is not straight.
    pub fn bend(&self, from: usize, to: usize) -> Option<[Point; 2]> {
        let is_chord = self.bends_chords && from.abs_diff(to) % (self.places.len() - 1) > 1;
        is_chord.then(|| [from, to].map(|end| scaled(self.places[end], 0.6)))
    }
}

pub fn of(graph: &Graph) -> Layout {
    let (adjacency, count) = (graph.adjacency(), graph.vertices);
    let distances: Vec<Vec<usize>> = (0..count).map(|v| distances(&adjacency, count, v)).collect();
    let places = (grid(graph, &adjacency, &distances))
        .or_else(|| (graph.edges.len() < count).then(|| tree(&adjacency, &distances)))
        .or_else(|| cycle(&adjacency, count))
        .or_else(|| cleared(graph, two_rings(graph)?))
        .or_else(|| {
            // Where most pairs are joined, distances say little.
            let is_sparse = 3 * graph.edges.len() <= count * (count - 1) || count <= 4;
            let mut tries =
                (0..4).filter(|_| is_sparse && graph.edges.len() < count * (count - 1) / 2);
            tries.find_map(|seed| cleared(graph, stress::places(graph, &distances, seed)))
        });
    let bends_chords = places.is_none() && count > 8;
    let circle = || (0..count).map(|v| on_circle(v, count, radius_for(count))).collect();
    Layout { places: places.unwrap_or_else(circle), bends_chords }
}

fn distances(adjacency: &Adjacency, count: usize, start: usize) -> Vec<usize> {
    let mut distances = vec![count; count];
    distances[start] = 0;
    for here in adjacency.flood_fill(start, &mut vec![false; count]) {
        for there in adjacency.neighbours(here) {
            distances[there] = distances[there].min(distances[here] + 1);
        }
    }
    distances
}

/// A rectangle or a path. The distances from two neighbouring corners give the row and the column.
fn grid(graph: &Graph, adjacency: &Adjacency, distances: &[Vec<usize>]) -> Option<Vec<Point>> {
    let count = graph.vertices;
    let least = (0..count).map(|v| adjacency.neighbours(v).len()).min()?;
    let corners: Vec<usize> =
        (0..count).filter(|&v| adjacency.neighbours(v).len() == least).take(4).collect();
    corners[1..].iter().find_map(|&right| {
        let (from_left, from_right) = (&distances[corners[0]], &distances[right]);
        let cols = from_left[right] + 1;
        let cell = |v: usize| {
            let col = (from_left[v] + cols - 1 - from_right[v]) / 2;
            (from_left[v] - col) * cols + col
        };
        let edges = graph.edges().map(|(from, to)| (cell(from), cell(to)));
        let renumbered = Graph::new(count, edges).ok()?.sorted();
        let place = |v| ((cell(v) % cols) as f64, (cell(v) / cols) as f64);
        (renumbered == Graph::grid(count / cols, cols).ok()?.sorted())
            .then(|| (0..count).map(place).collect())
    })
}

/// A tree hangs from its centre. Each leaf has a column, and a parent is midway above its children.
fn tree(adjacency: &Adjacency, distances: &[Vec<usize>]) -> Vec<Point> {
    let root = (0..distances.len()).min_by_key(|&v| distances[v].iter().max()).unwrap_or_default();
    let depths = &distances[root];
    let children = |v: usize| adjacency.neighbours(v).filter(move |&end| depths[end] > depths[v]);
    let (mut preorder, mut pending) = (Vec::new(), vec![root]);
    while let Some(vertex) = pending.pop() {
        preorder.push(vertex);
        pending.extend(children(vertex));
    }
    // Backwards, children come before their parent, and the least child first.
    let (mut places, mut leaves) = (vec![(0.0, 0.0); distances.len()], 0.0);
    for &vertex in preorder.iter().rev() {
        let ends = children(vertex).next().zip(children(vertex).last());
        let x = ends.map_or(0.8 * leaves, |(first, last)| (places[first].0 + places[last].0) / 2.0);
        leaves += if ends.is_none() { 1.0 } else { 0.0 };
        places[vertex] = (x, depths[vertex] as f64);
    }
    // The edges of a wide fan would graze the children next to their ends.
    let reach = |v: usize| children(v).map(|end| places[end].0 - places[v].0).fold(0.0, f64::max);
    let height =
        (0..places.len()).filter(|&v| children(v).count() > 2).map(reach).fold(2.0, f64::max);
    places.iter().map(|&(x, y)| (x, y * height / 2.0)).collect()
}

fn cycle(adjacency: &Adjacency, count: usize) -> Option<Vec<Point>> {
    if (0..count).any(|v| adjacency.neighbours(v).len() != 2) {
        return None;
    }
    let (mut places, mut before, mut here) = (vec![(0.0, 0.0); count], 0, 0);
    for at in 0..count {
        places[here] = on_circle(at, count, radius_for(count));
        (before, here) = (here, adjacency.neighbours(here).find(|&next| next != before)?);
    }
    Some(places)
}

/// A generalised Petersen graph in its usual numbering.
fn two_rings(graph: &Graph) -> Option<Vec<Point>> {
    let n = graph.vertices / 2;
    (1..n).find(|&k| Graph::petersen(n, k).is_ok_and(|family| family.sorted() == *graph))?;
    let inner = radius_for(n);
    Some((0..2 * n).map(|v| on_circle(v, n, if v < n { inner + 0.9 } else { inner })).collect())
}

/// The radius of a regular polygon with sides of one unit.
fn radius_for(corners: usize) -> f64 {
    0.5 / (PI / corners as f64).sin()
}

/// Clockwise from the top.
fn on_circle(at: usize, count: usize, radius: f64) -> Point {
    let (sine, cosine) = (TAU * at as f64 / count as f64).sin_cos();
    (radius * sine, -radius * cosine)
}

fn scaled((x, y): Point, scale: f64) -> Point {
    (scale * x, scale * y)
}

/// The layout, enlarged until no vertex touches another or an edge that passes it.
fn cleared(graph: &Graph, places: Vec<Point>) -> Option<Vec<Point>> {
    let mut scale = 1.0f64;
    for (vertex, &(x, y)) in places.iter().enumerate() {
        for other in &places[..vertex] {
            scale = scale.max(SPACING / (other.0 - x).hypot(other.1 - y));
        }
        for (from, to) in graph.edges().filter(|&(from, to)| from != vertex && to != vertex) {
            let (a, b) = (places[from], places[to]);
            let (dx, dy) = (b.0 - a.0, b.1 - a.1);
            let along = (((x - a.0) * dx + (y - a.1) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
            scale = scale.max(CLEARANCE / (a.0 + along * dx - x).hypot(a.1 + along * dy - y));
        }
    }
    (scale <= MAX_SCALE).then(|| places.into_iter().map(|place| scaled(place, scale)).collect())
}
