//! Periods and values of subtraction and octal games.

use cgt_games::prelude::*;
use criterion::{Criterion, criterion_group, criterion_main};

const FREE: &Budget = &Budget::new();

/// A set or a code caches its period, so each run parses a new one.
fn read<T: std::str::FromStr<Err = Error>>(text: &str) -> T {
    text.parse().unwrap()
}

fn periods(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("period");
    group.sample_size(10);
    for set in ["2,4,7", "10,17,31,38,48", "21,32,70,81,102", "250,1000,3001,4001", "1..10000"] {
        group.bench_function(set, |bench| {
            bench.iter(|| read::<SubtractionSet>(set).period(FREE).unwrap())
        });
    }
    for code in ["0.77", "0.16", "0.127"] {
        group.bench_function(code, |bench| {
            bench.iter(|| read::<OctalGame>(code).period(FREE).unwrap())
        });
    }
    group.bench_function("mory", |bench| {
        bench.iter(|| read::<SubtractionSet>("2,13").mory(FREE).nth(11))
    });
    group.bench_function("ward", |bench| bench.iter(|| ward(128, 1, FREE).unwrap()));
}

fn values(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("values");
    group.sample_size(10);
    for count in [100_000, 1_000_000] {
        let (finite, infinite) =
            (read::<SubtractionSet>("3,24,91,112,115"), read::<PeriodicSet>("1,3,4,[6](+4)"));
        group.bench_function(format!("finite/{count}"), |bench| {
            bench.iter(|| finite.values(count, FREE).unwrap())
        });
        group.bench_function(format!("infinite/{count}"), |bench| {
            bench.iter(|| infinite.values(count, FREE).unwrap())
        });
    }
    group.bench_function("grundy", |bench| {
        bench.iter(|| OctalGame::grundys_game().values(50_000, FREE).unwrap())
    });
    group.bench_function("wythoff", |bench| {
        bench.iter(|| Wythoff::new(1000u32, 1000u32).grundy_value().unwrap())
    });
}

criterion_group!(benches, periods, values);
criterion_main!(benches);
