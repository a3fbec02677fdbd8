//! Random boards, as text. Each cell is drawn from a string of letters.

use fastrand::Rng;

/// Sizes on both sides of what one word holds, and of what two hold.
pub const BORDERS: [(usize, usize); 9] =
    [(8, 8), (8, 9), (9, 8), (10, 11), (11, 10), (11, 11), (3, 39), (3, 40), (40, 3)];

pub fn board(rows: usize, cols: usize, mut letter: impl FnMut(usize, usize) -> char) -> String {
    let rows: Vec<String> =
        (0..rows).map(|row| (0..cols).map(|col| letter(row, col)).collect()).collect();
    rows.join("|")
}

pub fn letter(rng: &mut Rng, letters: &str) -> char {
    rng.choice(letters.bytes()).unwrap().into()
}

/// A board of nearly `cells` cells, of any shape up to 5 rows or columns.
pub fn small(rng: &mut Rng, cells: usize, letters: &str) -> String {
    let short = rng.usize(1..=5);
    let long = (cells / short).min(12);
    let (rows, cols) = if rng.bool() { (short, long) } else { (long, short) };
    board(rows, cols, |_, _| letter(rng, letters))
}

/// A blocked board with a patch in each of two opposite corners: wide, but with few followers.
pub fn corners(
    rng: &mut Rng,
    (rows, cols): (usize, usize),
    patch: (usize, usize),
    letters: &str,
) -> String {
    let (is_mirrored, open) = (rng.bool(), letters.replace('#', ""));
    let patch = if rng.bool() { patch } else { (patch.1, patch.0) };
    board(rows, cols, |row, col| {
        let col = if is_mirrored { cols - 1 - col } else { col };
        let from_corners = [(row, col), (rows - 1 - row, cols - 1 - col)];
        match from_corners.into_iter().find(|&(row, col)| row < patch.0 && col < patch.1) {
            Some((0, 0)) => letter(rng, &open),
            Some(_) => letter(rng, letters),
            None => '#',
        }
    })
}

/// One winding region from corner to corner, with a few cells beside it.
pub fn winding(rng: &mut Rng, (rows, cols): (usize, usize), letters: &str) -> String {
    let mut steps = [vec![(1, 0); rows - 1], vec![(0, 1); cols - 1]].concat();
    rng.shuffle(&mut steps);
    let mut cells = vec![(0, 0)];
    for (at, (down, right)) in steps.into_iter().enumerate() {
        cells.push((cells[at].0 + down, cells[at].1 + right));
    }
    for _ in 0..3 {
        let (row, col) = cells[rng.usize(..cells.len())];
        cells.push((row + 1, col));
    }
    board(
        rows,
        cols,
        |row, col| if cells.contains(&(row, col)) { letter(rng, letters) } else { '#' },
    )
}
