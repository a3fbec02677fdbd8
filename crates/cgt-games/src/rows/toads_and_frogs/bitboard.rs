//! A short strip in two words, with the rules and simplifications of the parent module in bits.

use std::fmt;
use std::hash::{Hash, Hasher};

use cgt_core::{Game, Meter, Parts, Player, Result, Ruleset, Symmetry};

use super::{Cell, ToadsAndFrogs};
use crate::support::bits::{Word, ones};

/// Cell `i` is bit `i`, so toads move up. The bit past the last cell is set in both words.
///
/// ```text
/// T.TF.   toads 100101   frogs 101000
/// ```
#[derive(Clone, Copy)]
pub(super) struct Lane {
    toads: u64,
    frogs: u64,
}

/// A [`Lane`] as the solver keeps it. Most of its time goes to cache misses, so narrow is fast.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Packed<W>([W; 2]);

impl<W: Word> Packed<W> {
    const IS_NARROW: bool = size_of::<Self>() <= size_of::<u64>();

    #[inline]
    fn new(lane: Lane) -> Packed<W> {
        Packed([W::narrow(lane.toads), W::narrow(lane.frogs)])
    }

    #[inline]
    fn lane(self) -> Lane {
        Lane { toads: self.0[0].into(), frogs: self.0[1].into() }
    }
}

impl<W: Word> Hash for Packed<W> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Lane { toads, frogs } = self.lane();
        if Self::IS_NARROW { (toads << 32 | frogs).hash(state) } else { (toads, frogs).hash(state) }
    }
}

/// The bits below bit `count`.
#[inline]
fn below(count: u32) -> u64 {
    (1 << count) - 1
}

impl Lane {
    /// `None` if the strip does not fit. One bit stays free for the carry in `deadlock`.
    pub(super) fn new(cells: &[Cell]) -> Option<Lane> {
        let word = |player| {
            cells.iter().rev().fold(1, |word, cell| word << 1 | u64::from(cell.0 == Some(player)))
        };
        (cells.len() < 63).then(|| Lane { toads: word(Player::Left), frogs: word(Player::Right) })
    }

    /// Pushes the strip in the narrowest words that hold it.
    pub(super) fn push_to(self, parts: &mut Parts<ToadsAndFrogs>) {
        match self.len() < u32::BITS {
            true => parts.push_other(Packed::<u32>::new(self)),
            false => parts.push_other(Packed::<u64>::new(self)),
        }
    }

    #[inline]
    fn wall(self) -> u64 {
        self.toads & self.frogs
    }

    #[inline]
    fn len(self) -> u32 {
        self.wall().trailing_zeros()
    }

    #[inline]
    fn empty(self) -> u64 {
        !(self.toads | self.frogs) & (self.wall() - 1)
    }

    /// The cells before `end`.
    #[inline]
    fn before(self, end: u32) -> Lane {
        Lane {
            toads: self.toads & below(end) | 1 << end,
            frogs: self.frogs & below(end) | 1 << end,
        }
    }

    /// The cells from `start` on.
    #[inline]
    fn from(self, start: u32) -> Lane {
        Lane { toads: self.toads >> start, frogs: self.frogs >> start }
    }

    /// The pieces of `player` that can step, and those that can jump.
    #[inline]
    fn movers(self, player: Player) -> (u64, u64) {
        let (toads, frogs, empty) =
            (self.toads ^ self.wall(), self.frogs ^ self.wall(), self.empty());
        match player {
            Player::Left => (toads & empty >> 1, toads & frogs >> 1 & empty >> 2),
            Player::Right => (frogs & empty << 1, frogs & toads << 1 & empty << 2),
        }
    }

    /// The first cell of the last deadlock, and the cell after it.
    #[inline]
    fn deadlock(self) -> Option<(u32, u32)> {
        let (filled, toads) = (self.toads | self.frogs, self.toads ^ self.wall());
        // A carry runs from each start to the end of its run of filled cells.
        let starts = (toads & self.toads >> 1 | 1) & filled;
        let backed = (filled ^ (filled + starts) | starts) & filled;
        let ends =
            backed & (self.frogs & self.frogs << 1 | self.wall() & backed << 1 | self.frogs & 1);
        let last = ends.checked_ilog2()?;
        let first = u64::BITS - (!backed & below(last)).leading_zeros();
        Some((first, self.len().min(last + 1))).filter(|(first, end)| first < end)
    }

    /// Whether the last piece is not a frog, or the first not a toad.
    #[inline]
    fn has_finished(self) -> bool {
        (self.toads >= self.frogs) | (self.frogs.trailing_zeros() < self.toads.trailing_zeros())
    }

    /// Pushes the stretches between the deadlocks, and the free moves.
    #[inline(never)]
    fn simplify<W: Word>(mut self, parts: &mut Parts<Packed<W>>) {
        let mut free_moves = 0;
        while let Some((first, end)) = self.deadlock() {
            free_moves += self.from(end).push_unfinished(parts);
            self = self.before(first);
        }
        free_moves += self.push_unfinished(parts);
        if free_moves != 0 {
            parts.push_value(Game::from(free_moves));
        }
    }

    /// Pushes a strip without its finished pieces, and returns their free moves, Right's negative.
    #[inline]
    fn push_unfinished<W: Word>(mut self, parts: &mut Parts<Packed<W>>) -> i64 {
        let (wall, empty) = (self.wall(), self.empty());
        let (toads, frogs) = (self.toads ^ wall, self.frogs ^ wall);
        let done_toads = toads & !below(u64::BITS - frogs.leading_zeros());
        let done_frogs = frogs & !toads & toads.wrapping_sub(1);
        let left: u32 = ones(done_toads).map(|at| (empty >> at).count_ones()).sum();
        let right: u32 = ones(done_frogs).map(|at| (empty & below(at as u32)).count_ones()).sum();
        if done_toads != toads {
            if done_toads | done_frogs != 0 {
                let wall = wall >> done_toads.count_ones();
                self = Lane { toads: toads ^ done_toads | wall, frogs: frogs ^ done_frogs | wall }
                    .from(done_frogs.count_ones());
            }
            parts.push(Packed::new(self));
        }
        i64::from(left) - i64::from(right)
    }
}

impl<W: Word> Ruleset for Packed<W> {
    /// The cell of the piece.
    type Move = usize;

    const IS_SPECIALIZED: bool = Self::IS_NARROW;

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        let (steps, jumps) = self.lane().movers(player);
        ones(steps | jumps)
    }

    #[inline]
    fn play(&self, player: Player, &from: &usize, parts: &mut Parts<Self>) {
        let (piece, mut lane) = (1u64 << from, self.lane());
        let [step, jump] = [1, 2].map(|distance| player.pick(piece << distance, piece >> distance));
        let to = if step & (lane.toads | lane.frogs) == 0 { step } else { jump };
        *player.pick(&mut lane.toads, &mut lane.frogs) ^= piece | to;
        parts.push(Packed::new(lane));
    }

    #[inline]
    fn split(self, parts: &mut Parts<Self>) {
        let lane = self.lane();
        if lane.has_finished() || lane.deadlock().is_some() {
            lane.simplify(parts)
        } else {
            parts.push(self)
        }
    }

    #[inline]
    fn normalize(&mut self) -> Symmetry {
        let lane = self.lane();
        let (wall, len) = (lane.wall(), lane.len());
        let mirrored = if Self::IS_NARROW {
            // One reversal turns both words round and swaps them.
            let both = ((lane.toads ^ wall) << 32 | lane.frogs ^ wall).reverse_bits() >> (32 - len);
            Lane { toads: both >> 32 | wall, frogs: both & below(32) | wall }
        } else {
            let mirror = |word: u64| word.reverse_bits() >> 1 >> (63 - len) | wall;
            Lane { toads: mirror(lane.frogs), frogs: mirror(lane.toads) }
        };
        let is_less = (mirrored.toads < lane.toads)
            | (mirrored.toads == lane.toads) & (mirrored.frogs < lane.frogs);
        *self = Packed::new(std::hint::select_unpredictable(is_less, mirrored, lane));
        if is_less { Symmetry::Negative } else { Symmetry::Same }
    }

    /// Erickson's death leap principle: if every move is a jump into an isolated empty cell, the
    /// second player steps into the cell just left, and the same holds again. So the value is 0.
    #[inline]
    fn closed_form(&self, _: &mut Meter) -> Result<Option<Game>> {
        let lane = self.lane();
        let steps = lane.movers(Player::Left).0 | lane.movers(Player::Right).0;
        Ok((steps == 0 && lane.empty() & lane.empty() >> 1 == 0).then_some(Game::ZERO))
    }

    /// A search meets each strip again beside many values, since free moves pile up in every order.
    /// With five toads and four frogs on 13 cells it played four times the moves that the value
    /// takes, under the best order of moves that was found.
    fn is_small(&self) -> bool {
        true
    }
}

impl<W: Word> fmt::Debug for Packed<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lane = self.lane();
        let cell = |at| {
            Player::BOTH
                .into_iter()
                .find(|player| player.pick(lane.toads, lane.frogs) >> at & 1 == 1)
        };
        ToadsAndFrogs::new((0..lane.len()).map(cell)).fmt(f)
    }
}
