//! Values of the partizan games on rows and graphs, and growth with the size of a Hackenbush tree.
//!
//! Each run has a new solver, but the store keeps the values of earlier runs.

use cgt_games::prelude::*;
use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};

fn values(criterion: &mut Criterion) {
    let (square, oblong) = (Graph::grid(4, 4).unwrap(), Graph::grid(3, 6).unwrap());
    let strip = |text: &str| Sum::of(text.parse::<ToadsAndFrogs>().unwrap());
    let positions = [
        ("toads and frogs, regular", strip("TTTTT.....FFFFF")),
        ("toads and frogs, irregular", strip("TT.TF.T.T.FF.TF.F")),
        ("snort 4x4", Sum::of(Snort::new(&square).unwrap())),
        ("snort 3x6", Sum::of(Snort::new(&oblong).unwrap())),
        ("col 4x4", Sum::of(Col::new(&square).unwrap())),
        ("toppling dominoes", Sum::of("LRRELRLLERRLRELLRLER".parse::<TopplingDominoes>().unwrap())),
    ];
    let mut group = criterion.benchmark_group("value");
    for (name, position) in positions {
        group.bench_function(name, |bencher| bencher.iter(|| position.value().unwrap()));
    }
}

fn growth(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("hackenbush");
    for edges in [100_000, 1_000_000] {
        let mut rng = fastrand::Rng::with_seed(1);
        let colours: Vec<Colour> =
            (0..edges).map(|_| if rng.bool() { Colour::Blue } else { Colour::Red }).collect();
        // Each vertex stands on one of the few before it, so the tree is tall and its value long.
        let tall = (1..=edges).map(|top: usize| (rng.usize(top.saturating_sub(3)..top), top));
        let graphs = [("stalk", Graph::path(edges + 1)), ("tree", Graph::new(edges + 1, tall))];
        group.sample_size(10).throughput(Throughput::Elements(edges as u64));
        for (name, graph) in graphs {
            let picture = Hackenbush::new(&graph.unwrap(), colours.clone()).unwrap();
            group.bench_function(BenchmarkId::new(name, edges), |bencher| {
                bencher.iter(|| picture.value().unwrap())
            });
        }
    }
}

criterion_group!(benches, values, growth);
criterion_main!(benches);
