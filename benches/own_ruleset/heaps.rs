//! Heap games, each as a function for the library and as a plain loop over an array.

use cgt_games::heap::HeapGame;
use cgt_games::{Budget, Error, Result};

/// The value of the heap `size`, and the sum of the values up to it.
pub fn answer(game: &str, method: &str, size: &str) -> Result<String> {
    let count = size.parse::<usize>().map_err(Error::invalid)? + 1;
    let by_function = |game: HeapGame| game.values(count, &Budget::new());
    let values = match (game, method) {
        ("squares", "function") => by_function(HeapGame::new(game, |n, options| {
            for root in 1..n.isqrt() + 1 {
                options.push([n - root * root]);
            }
        }))?,
        ("squares", "loop") => by_loop(count, |n, values, seen| {
            for root in 1..n.isqrt() + 1 {
                seen[values[n - root * root] as usize] = n as u32;
            }
        }),
        ("kayles", "function") => by_function(HeapGame::new(game, |n, options| {
            for left in n.saturating_sub(2)..n {
                for part in 0..left / 2 + 1 {
                    options.push([part, left - part]);
                }
            }
        }))?,
        ("kayles", "loop") => by_loop(count, |n, values, seen| {
            for left in n.saturating_sub(2)..n {
                for part in 0..left / 2 + 1 {
                    seen[(values[part] ^ values[left - part]) as usize] = n as u32;
                }
            }
        }),
        ("three-moves", "function") => by_function(HeapGame::new(game, |n, options| {
            for taken in [2, 4, 7].into_iter().filter(|&taken| taken <= n) {
                options.push([n - taken]);
            }
        }))?,
        _ => return Err(Error::invalid(format_args!("no heap game `{game} {method}`"))),
    };
    Ok(format!("{} {}", values[count - 1], values.iter().map(|&g| u64::from(g)).sum::<u64>()))
}

/// `mark` writes the size of the heap at the value of each option, so nothing is cleared.
fn by_loop(count: usize, mark: impl Fn(usize, &[u32], &mut [u32])) -> Vec<u32> {
    let (mut values, mut seen) = (vec![0; count], vec![0; 1 << 12]);
    for n in 1..count {
        mark(n, &values, &mut seen);
        values[n] = seen.iter().take_while(|&&last| last == n as u32).count() as u32;
    }
    values
}
