//! A layout for any connected graph, in which distances on the page follow those in the graph.
//!
//! It lowers the stress of Kamada and Kawai by moving one pair of vertices at a time, with ever
//! smaller steps (Zheng, Pawar and Goodman).

use cgt_core::picture::Point;

use crate::graph::Graph;

const PASSES: i32 = 40;
/// The last pass corrects this part of the error in the length of an edge.
const LAST_STEP: f64 = 0.01;

/// The same `seed` always gives the same layout.
pub fn places(graph: &Graph, distances: &[Vec<usize>], mut seed: u64) -> Vec<Point> {
    let mut random = |below: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) as usize % below
    };
    let count = graph.vertices;
    let mut places: Vec<Point> =
        (0..count).map(|v| (v as f64, random(1000) as f64 / 99.0)).collect();
    let mut pairs: Vec<_> = (0..count).flat_map(|b| (0..b).map(move |a| (a, b))).collect();
    let first_step = distances.iter().flatten().max().map_or(1, |diameter| diameter.pow(2)) as f64;
    for pass in 0..=PASSES {
        let step = first_step * (LAST_STEP / first_step).powf(f64::from(pass) / f64::from(PASSES));
        (1..pairs.len()).for_each(|at| pairs.swap(at, random(at + 1)));
        for &(a, b) in &pairs {
            let (dx, dy) = (places[b].0 - places[a].0, places[b].1 - places[a].1);
            let (length, wanted) = (dx.hypot(dy).max(1e-9), distances[a][b] as f64);
            let pull = (step / (wanted * wanted)).min(1.0) * (length - wanted) / (2.0 * length);
            places[a] = (places[a].0 + pull * dx, places[a].1 + pull * dy);
            places[b] = (places[b].0 - pull * dx, places[b].1 - pull * dy);
        }
    }
    upright(graph, places)
}

/// Turns the layout so that most edges lie along the axes, and so that it is wider than high.
fn upright(graph: &Graph, places: Vec<Point>) -> Vec<Point> {
    let slope =
        |(a, b): (usize, usize)| (places[b].1 - places[a].1).atan2(places[b].0 - places[a].0);
    // Four times an angle is the same for all four directions of the axes.
    let (sines, cosines): (Vec<f64>, Vec<f64>) =
        graph.edges().map(|edge| (4.0 * slope(edge)).sin_cos()).unzip();
    let (sine, cosine) = (sines.iter().sum::<f64>().atan2(cosines.iter().sum()) / 4.0).sin_cos();
    let (xs, ys): (Vec<f64>, Vec<f64>) =
        places.iter().map(|&(x, y)| (x * cosine + y * sine, y * cosine - x * sine)).unzip();
    let extent = |all: &[f64]| {
        all.iter().copied().fold(f64::MIN, f64::max) - all.iter().copied().fold(f64::MAX, f64::min)
    };
    let (xs, ys) = if extent(&xs) < extent(&ys) { (ys, xs) } else { (xs, ys) };
    xs.into_iter().zip(ys).collect()
}
