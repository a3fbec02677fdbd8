//! A short strip in two words, with the rules and simplifications of the parent module in bits.

use std::fmt;
use std::hash::{Hash, Hasher};

use cgt_core::picture::Scene;
use cgt_core::{Draw, Game, Meter, Parts, Player, Presentation, Result, Ruleset, Symmetry};

use super::{Cell, ToadsAndFrogs};
use crate::support::bits::{Word, ones};

/// Cell `i` is bit `i`, so toads move up. A sentinel bit past the last cell is set in both words.
///
/// ```text
/// T.TF.   toads 100101   frogs 101000
/// ```
#[derive(Clone, Copy)]
pub(super) struct Strip {
    toads: u64,
    frogs: u64,
}

/// A [`Strip`] as a table key. Cache misses dominate the solver's time, so a smaller key is faster.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Packed<W>([W; 2]);

impl<W: Word> Packed<W> {
    const IS_NARROW: bool = size_of::<Self>() <= size_of::<u64>();

    #[inline]
    fn new(strip: Strip) -> Packed<W> {
        Packed([W::narrow(strip.toads), W::narrow(strip.frogs)])
    }

    #[inline]
    fn strip(self) -> Strip {
        Strip { toads: self.0[0].into(), frogs: self.0[1].into() }
    }
}

impl<W: Word> Hash for Packed<W> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Strip { toads, frogs } = self.strip();
        if Self::IS_NARROW { (toads << 32 | frogs).hash(state) } else { (toads, frogs).hash(state) }
    }
}

/// The bits below bit `count`.
#[inline]
fn below(count: u32) -> u64 {
    (1 << count) - 1
}

impl Strip {
    /// `None` if the strip does not fit. One bit stays free for the carry in `deadlock`.
    pub(super) fn new(cells: &[Cell]) -> Option<Strip> {
        let word = |player| {
            cells.iter().rev().fold(1, |word, cell| word << 1 | u64::from(cell.0 == Some(player)))
        };
        (cells.len() < 63).then(|| Strip { toads: word(Player::Left), frogs: word(Player::Right) })
    }

    /// Pushes the strip in the narrowest words that hold it.
    pub(super) fn push_to(self, parts: &mut Parts<ToadsAndFrogs>) {
        match self.len() < u32::BITS {
            true => parts.push_other(Packed::<u32>::new(self)),
            false => parts.push_other(Packed::<u64>::new(self)),
        }
    }

    #[inline]
    fn sentinel(self) -> u64 {
        self.toads & self.frogs
    }

    #[inline]
    fn len(self) -> u32 {
        self.sentinel().trailing_zeros()
    }

    #[inline]
    fn empty(self) -> u64 {
        !(self.toads | self.frogs) & (self.sentinel() - 1)
    }

    /// The cells before `end`.
    #[inline]
    fn before(self, end: u32) -> Strip {
        Strip {
            toads: self.toads & below(end) | 1 << end,
            frogs: self.frogs & below(end) | 1 << end,
        }
    }

    /// The cells from `start` on.
    #[inline]
    fn from(self, start: u32) -> Strip {
        Strip { toads: self.toads >> start, frogs: self.frogs >> start }
    }

    /// The pieces of `player` that can step, and those that can jump.
    #[inline]
    fn movers(self, player: Player) -> (u64, u64) {
        let (toads, frogs, empty) =
            (self.toads ^ self.sentinel(), self.frogs ^ self.sentinel(), self.empty());
        match player {
            Player::Left => (toads & empty >> 1, toads & frogs >> 1 & empty >> 2),
            Player::Right => (frogs & empty << 1, frogs & toads << 1 & empty << 2),
        }
    }

    /// The first cell of the last deadlock, and the cell after it.
    #[inline]
    fn deadlock(self) -> Option<(u32, u32)> {
        let (filled, toads) = (self.toads | self.frogs, self.toads ^ self.sentinel());
        // A carry runs from each start to the end of its run of filled cells.
        let starts = (toads & self.toads >> 1 | 1) & filled;
        let backed = (filled ^ (filled + starts) | starts) & filled;
        let ends = backed
            & (self.frogs & self.frogs << 1 | self.sentinel() & backed << 1 | self.frogs & 1);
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
        let (sentinel, empty) = (self.sentinel(), self.empty());
        let (toads, frogs) = (self.toads ^ sentinel, self.frogs ^ sentinel);
        let done_toads = toads & !below(u64::BITS - frogs.leading_zeros());
        let done_frogs = frogs & !toads & toads.wrapping_sub(1);
        let left: u32 = ones(done_toads).map(|at| (empty >> at).count_ones()).sum();
        let right: u32 = ones(done_frogs).map(|at| (empty & below(at as u32)).count_ones()).sum();
        if done_toads != toads {
            if done_toads | done_frogs != 0 {
                let sentinel = sentinel >> done_toads.count_ones();
                self = Strip {
                    toads: toads ^ done_toads | sentinel,
                    frogs: frogs ^ done_frogs | sentinel,
                }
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

    fn presentation() -> Presentation<Self> {
        Presentation::debug().with_text().with_picture()
    }

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        let (steps, jumps) = self.strip().movers(player);
        ones(steps | jumps)
    }

    #[inline]
    fn play(&self, player: Player, &from: &usize, parts: &mut Parts<Self>) {
        let (piece, mut strip) = (1u64 << from, self.strip());
        let [step, jump] = [1, 2].map(|distance| player.pick(piece << distance, piece >> distance));
        let to = if step & (strip.toads | strip.frogs) == 0 { step } else { jump };
        *player.pick(&mut strip.toads, &mut strip.frogs) ^= piece | to;
        parts.push(Packed::new(strip));
    }

    #[inline]
    fn split(self, parts: &mut Parts<Self>) {
        let strip = self.strip();
        if strip.has_finished() || strip.deadlock().is_some() {
            strip.simplify(parts)
        } else {
            parts.push(self)
        }
    }

    #[inline]
    fn normalize(&mut self) -> Symmetry {
        let strip = self.strip();
        let (sentinel, len) = (strip.sentinel(), strip.len());
        let mirrored = if Self::IS_NARROW {
            // One reversal turns both words round and swaps them.
            let both = ((strip.toads ^ sentinel) << 32 | strip.frogs ^ sentinel).reverse_bits()
                >> (32 - len);
            Strip { toads: both >> 32 | sentinel, frogs: both & below(32) | sentinel }
        } else {
            let mirror = |word: u64| word.reverse_bits() >> 1 >> (63 - len) | sentinel;
            Strip { toads: mirror(strip.frogs), frogs: mirror(strip.toads) }
        };
        let is_less = (mirrored.toads < strip.toads)
            | (mirrored.toads == strip.toads) & (mirrored.frogs < strip.frogs);
        *self = Packed::new(std::hint::select_unpredictable(is_less, mirrored, strip));
        if is_less { Symmetry::Negative } else { Symmetry::Same }
    }

    /// Erickson's death leap principle: if every move is a jump into an isolated empty cell, the
    /// second player steps into the cell just left, and the same holds again. So the value is 0.
    #[inline]
    fn closed_form(&self, _: &mut Meter) -> Result<Option<Game>> {
        let strip = self.strip();
        let steps = strip.movers(Player::Left).0 | strip.movers(Player::Right).0;
        Ok((steps == 0 && strip.empty() & strip.empty() >> 1 == 0).then_some(Game::ZERO))
    }

    /// A search revisits each strip beside many values, since free moves accumulate in every order.
    /// With five toads and four frogs on 13 cells it played four times the moves that the value
    /// takes, under the best order of moves that was found.
    fn is_small(&self) -> bool {
        true
    }
}

impl<W: Word> Packed<W> {
    fn unpacked(&self) -> ToadsAndFrogs {
        let strip = self.strip();
        let cell = |at| {
            Player::BOTH
                .into_iter()
                .find(|player| player.pick(strip.toads, strip.frogs) >> at & 1 == 1)
        };
        ToadsAndFrogs::new((0..strip.len()).map(cell))
    }
}

impl<W: Word> fmt::Debug for Packed<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.unpacked(), f)
    }
}

impl<W: Word> fmt::Display for Packed<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.unpacked(), f)
    }
}

impl<W: Word> Draw for Packed<W> {
    fn to_text(&self) -> String {
        self.unpacked().to_text()
    }

    fn scene(&self) -> Scene {
        self.unpacked().scene()
    }
}
