//! A strip of up to 64 cells, with cell `i` at bit `i`.

use cgt_core::{Parts, Player, Ruleset};

use crate::support::bits::ones;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Strip {
    /// The toads and the frogs.
    pieces: (u64, u64),
    empty: u64,
}

impl Strip {
    /// The strip of these cells, if it fits.
    pub(super) fn new(cells: &[Option<Player>]) -> Option<Strip> {
        let holding = |content: Option<Player>| {
            cells.iter().rev().fold(0, |set, &cell| set << 1 | u64::from(cell == content))
        };
        (cells.len() <= u64::BITS as usize).then(|| Strip {
            pieces: (holding(Some(Player::Left)), holding(Some(Player::Right))),
            empty: holding(None),
        })
    }
}

impl Ruleset for Strip {
    /// The two cells that change.
    type Move = u64;
    const IS_SPECIALIZED: bool = false;

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = u64> {
        let Strip { pieces: (toads, frogs), empty } = *self;
        // Each move is marked at the lower of its two cells.
        let own = player.pick(toads, frogs);
        let steps = own & empty >> 1 | empty & own >> 1;
        let jumps = player.pick(toads & frogs >> 1 & empty >> 2, empty & toads >> 1 & frogs >> 2);
        ones(steps).map(|at| 0b11 << at).chain(ones(jumps).map(|at| 0b101 << at))
    }

    #[inline]
    fn play(&self, player: Player, &cells: &u64, parts: &mut Parts<Strip>) {
        let (toads, frogs) = self.pieces;
        let pieces = player.pick((toads ^ cells, frogs), (toads, frogs ^ cells));
        parts.push(Strip { pieces, empty: self.empty ^ cells });
    }
}
