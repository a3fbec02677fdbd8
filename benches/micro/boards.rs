//! Values and winners of the games on a grid, on one thread.
//!
//! Each run has a new solver. The store keeps the values of the first, so a new process is slower.

use cgt_games::prelude::*;
use criterion::{Criterion, SamplingMode};

fn main() -> Result<()> {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let solver = || Solver::builder().threads(1).build();

    let mut group = criterion.benchmark_group("value");
    group.sampling_mode(SamplingMode::Flat);
    for (name, board) in [
        ("domineering 5x5", Sum::of(Domineering::new(5, 5)?)),
        ("domineering 4x7", Sum::of(Domineering::new(4, 7)?)),
        ("domineering 2x18", Sum::of(Domineering::new(2, 18)?)),
        (
            "domineering irregular",
            Sum::of("#....#|......|..#...|.....#|#..#..".parse::<Domineering>()?),
        ),
        ("cram 4x6 less a corner", Sum::of("#.....|......|......|......".parse::<Cram>()?)),
        ("amazons 3x4", Sum::of("x...|....|...o".parse::<Amazons>()?)),
        ("clobber 3x4", Sum::of("xoxo|oxox|xoxo".parse::<Clobber>()?)),
        ("konane 5x5", Sum::of("xoxox|oxoxo|xo..x|oxoxo|xoxox".parse::<Konane>()?)),
    ] {
        group.bench_function(name, |b| b.iter(|| solver().value(&board)));
    }
    group.finish();

    let mut group = criterion.benchmark_group("outcome");
    group.sampling_mode(SamplingMode::Flat);
    for (name, board) in [
        ("domineering 6x6", Sum::of(Domineering::new(6, 6)?)),
        ("domineering 7x7", Sum::of(Domineering::new(7, 7)?)),
        ("cram 5x5", Sum::of(Cram::new(5, 5)?)),
        ("clobber 18 pairs", Sum::of("xo".repeat(18).parse::<Clobber>()?)),
    ] {
        group.bench_function(name, |b| b.iter(|| solver().outcome(&board)));
    }
    group.finish();
    criterion.final_summary();
    Ok(())
}
