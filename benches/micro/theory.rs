//! What the theory of a value costs, beside finding the value.

use std::hint::black_box;

use cgt_games::prelude::*;
use criterion::{Criterion, SamplingMode};

fn domineering(criterion: &mut Criterion) {
    let board = Domineering::new(4, 8).expect("the board is small");
    let value = || Solver::builder().threads(1).build().value(&board).expect("there is no budget");
    let g = value();

    let mut group = criterion.benchmark_group("domineering(4,8)");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    // The store already holds the values from the first run, which only makes this one cheaper.
    group.bench_function("value", |b| b.iter(value));
    group.bench_function("stops", |b| b.iter(|| black_box(g).confusion_interval()));
    group.bench_function("temperature", |b| b.iter(|| black_box(g).temperature()));
    group.bench_function("thermograph", |b| b.iter(|| black_box(g).thermograph()));
    group.bench_function("cool by 1/2", |b| b.iter(|| black_box(g).cool(Dyadic::new(1, 1))));
    group.bench_function("reduced", |b| b.iter(|| black_box(g).reduced()));
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    domineering(&mut criterion);
    criterion.final_summary();
}
