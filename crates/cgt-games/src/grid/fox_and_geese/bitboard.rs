//! Fox and Geese in one word, with a bit for each square of the pieces' colour.
//!
//! Rows are padded to an odd width `2k + 1` and the cells numbered in order, so one colour has the
//! even numbers and the other the odd ones. Halving them gives the bits. A diagonal step then adds or
//! subtracts `k` or `k + 1`, and one that leaves the side of the board meets the padding:
//!
//! ```text
//! 0 . 1 . (2)
//! . 3 . 4  .
//! 5 . 6 . (7)
//! ```

use std::hash::{Hash, Hasher};

use cgt_core::{Parts, Player, Ruleset, Symmetry};

use super::{FoxAndGeese, GOOSE};
use crate::grid::Cell;
use crate::support::bits::ones;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Squares {
    geese: u64,
    board: u64,
    fox: u8,
    cols: u8,
    /// Whether the squares have the odd numbers.
    parity: u8,
    reach: u8,
}

/// All positions in which the fox has escaped.
const ESCAPED: Squares = Squares { geese: 0, board: 0, fox: 0, cols: 0, parity: 0, reach: 0 };

/// The board is left out, as it is the same for all followers of a position.
impl Hash for Squares {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.geese, self.fox).hash(state);
    }
}

#[inline]
fn padded(cols: usize) -> usize {
    (cols + 1) | 1
}

impl Squares {
    /// The position, if it fits.
    pub(super) fn new(position: &FoxAndGeese) -> Option<Squares> {
        if position.has_escaped() {
            return Some(ESCAPED);
        }
        let (grid, width) = (&position.grid, padded(position.grid.cols()));
        if grid.rows() * width > 2 * u64::BITS as usize {
            return None;
        }
        let number = |cell: Cell| cell.row * width + cell.col;
        let parity = number(position.fox) % 2;
        let bit = |cell: Cell| u64::from(number(cell) % 2 == parity) << (number(cell) / 2);
        Some(Squares {
            geese: grid.cells_with(GOOSE).map(bit).sum(),
            board: grid.cells().map(bit).sum(),
            fox: (number(position.fox) / 2) as u8,
            cols: grid.cols() as u8,
            parity: parity as u8,
            reach: position.reach.min(grid.rows()) as u8,
        })
    }

    #[inline]
    fn row_and_col(&self, bit: u8) -> (u8, u8) {
        let (number, width) = (2 * bit + self.parity, padded(self.cols.into()) as u8);
        (number / width, number % width)
    }

    #[inline]
    fn mirrored(&self, bit: u8) -> u8 {
        bit + self.cols / 2 - self.row_and_col(bit).1
    }

    /// The squares that the fox can move to.
    #[inline]
    fn fox_targets(&self, steps: [usize; 2], empty: u64) -> u64 {
        let mut targets = 0;
        for step in steps {
            let (mut up, mut down) = (1u64 << self.fox, 1u64 << self.fox);
            for _ in 0..self.reach {
                (up, down) = (up >> step & empty, down << step & empty);
                targets |= up | down;
            }
        }
        targets
    }
}

impl Ruleset for Squares {
    /// The bit that a piece leaves, and the one that it moves to.
    type Move = [u8; 2];
    const IS_SPECIALIZED: bool = false;

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = [u8; 2]> {
        let step = padded(self.cols.into()) / 2;
        let empty = self.board & !self.geese & !(1 << self.fox);
        let targets = match player {
            Player::Left => [step, step + 1].map(|step| self.geese << step & empty),
            Player::Right if self.geese == 0 => [1 << self.fox, 0],
            Player::Right => [self.fox_targets([step, step + 1], empty), 0],
        };
        let fox = self.fox;
        let moves = move |targets: u64, step: usize| {
            ones(targets).map(move |to| [player.pick(to.wrapping_sub(step) as u8, fox), to as u8])
        };
        moves(targets[0], step).chain(moves(targets[1], step + 1))
    }

    #[inline]
    fn play(&self, player: Player, &[from, to]: &[u8; 2], parts: &mut Parts<Squares>) {
        let after = match player {
            Player::Left => Squares { geese: self.geese ^ 1 << from ^ 1 << to, ..*self },
            Player::Right => Squares { fox: to, ..*self },
        };
        let row = |bit: u8| after.row_and_col(bit).0;
        let is_held = after.geese != 0 && row(after.geese.trailing_zeros() as u8) < row(after.fox);
        parts.push(if is_held { after } else { ESCAPED });
    }

    /// A mirror keeps the colours only if the columns are odd in number.
    #[inline]
    fn normalize_tree(&mut self) -> Symmetry {
        if self.cols % 2 == 1 {
            let geese = ones(self.geese).map(|bit| 1 << self.mirrored(bit as u8)).sum();
            (self.geese, self.fox) = (self.geese, self.fox).min((geese, self.mirrored(self.fox)));
        }
        Symmetry::Same
    }
}
