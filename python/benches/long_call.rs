//! The Rust side of the long call in `overhead.py`: prints the seconds that it takes.

use std::time::Instant;

use cgt_games::{Domineering, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers: Vec<usize> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let [rows, cols, threads] = numbers[..] else {
        return Err("expected the rows, the columns and the number of threads".into());
    };
    let (board, start) = (Domineering::new(rows, cols)?, Instant::now());
    Solver::builder().threads(threads).build().outcome(&board)?;
    println!("{}", start.elapsed().as_secs_f64());
    Ok(())
}
