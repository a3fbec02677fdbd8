//! The piecewise linear functions that thermographs are made of.

use num_bigint::BigInt;
use smallvec::{SmallVec, smallvec};

use crate::{Dyadic, Meter, Result};

/// A player's score as a function of the tax: continuous, and in each piece either constant or
/// falling at unit rate. Scores are the player's own, so Right's is minus the position of the wall.
///
/// Invariant: the pieces rise in height, and are alternately taxed and not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Trajectory(SmallVec<[Piece; 2]>);

/// From height `from` up to the next piece, the score at `t` is `intercept`, less `t` if `taxed`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Piece {
    from: Dyadic,
    intercept: Dyadic,
    taxed: bool,
}

impl Piece {
    fn at(&self, t: &Dyadic) -> Dyadic {
        if self.taxed { &self.intercept - t } else { self.intercept.clone() }
    }
}

/// A range of heights in which two trajectories are both straight. `to` is `None` in the last.
struct Span<'a> {
    from: &'a Dyadic,
    to: Option<&'a Dyadic>,
    pieces: [&'a Piece; 2],
}

impl Trajectory {
    /// Either wall of 0, from height 0.
    pub(crate) fn vertical() -> Trajectory {
        Trajectory(smallvec![Piece { from: Dyadic::ZERO, intercept: Dyadic::ZERO, taxed: false }])
    }

    /// The Left wall of the number `x`, from height -1.
    ///
    /// At height `-1/2^k` it is at `x` rounded up to a multiple of `1/2^k`, so it turns
    /// wherever the binary digits of `x` change.
    pub(crate) fn of_number(x: &Dyadic, meter: &mut Meter) -> Result<Trajectory> {
        let (numerator, digits) = (x.numerator(), x.exponent());
        let falls = |k: u64| k + 1 == digits || !numerator.bit(digits - k - 1);
        let turns = || (0..digits).filter(|&k| k == 0 || falls(k) != falls(k - 1));
        meter.reserve((turns().count() as u64).saturating_mul(numerator.bits() / 8))?;
        let mut wall = Trajectory(SmallVec::new());
        for k in turns() {
            meter.spend(1 + numerator.bits() / 1024)?;
            let floor: BigInt = &numerator >> (digits - k);
            let intercept = Dyadic::new(floor + u8::from(!falls(k)), k);
            wall.push(&Dyadic::new(-1, k), &intercept, falls(k));
        }
        wall.push(&Dyadic::new(-1, digits), x, false);
        Ok(wall)
    }

    fn push(&mut self, from: &Dyadic, intercept: &Dyadic, taxed: bool) {
        // By continuity, a piece with the slope of the last one only extends it.
        if self.0.last().is_none_or(|last| last.taxed != taxed) {
            self.0.push(Piece { from: from.clone(), intercept: intercept.clone(), taxed });
        }
    }

    /// The work of one pass over the pieces, in the steps of a [`Meter`].
    pub(crate) fn cost(&self) -> u64 {
        self.0.iter().map(|piece| 1 + piece.intercept.exponent() / 1024).sum()
    }

    /// The least height at which the score is known.
    pub(crate) fn start(&self) -> &Dyadic {
        &self.0[0].from
    }

    /// Forgets all but the highest `count` pieces.
    pub(crate) fn keep_top(&mut self, count: usize) {
        self.0.drain(..self.0.len().saturating_sub(count));
    }

    /// The pieces that reach above height `t`.
    fn above(&self, t: &Dyadic) -> &[Piece] {
        &self.0[self.0[1..].partition_point(|piece| piece.from <= *t)..]
    }

    /// The score at `t`, which is not below the start.
    pub(crate) fn at(&self, t: &Dyadic) -> Dyadic {
        self.above(t)[0].at(t)
    }

    /// The height and score at which each piece starts.
    pub(crate) fn corners(&self) -> impl Iterator<Item = (&Dyadic, Dyadic)> {
        self.0.iter().map(|piece| (&piece.from, piece.at(&piece.from)))
    }

    pub(crate) fn shift(&mut self, gain: &Dyadic) {
        for piece in &mut self.0 {
            piece.intercept = &piece.intercept + gain;
        }
    }

    /// The score of a player who pays the tax, gains `gain`, and leaves the opponent to score `self`.
    pub(crate) fn before_move(&self, gain: &Dyadic) -> Trajectory {
        let moved = |piece: &Piece| Piece {
            from: piece.from.clone(),
            intercept: gain - &piece.intercept,
            taxed: !piece.taxed,
        };
        Trajectory(self.0.iter().map(moved).collect())
    }

    /// The better of the two scores at each height.
    pub(crate) fn max(&self, other: &Trajectory) -> Trajectory {
        let mut best = Trajectory(SmallVec::new());
        for Span { from, to, pieces: [a, b] } in self.spans(other) {
            if a.taxed == b.taxed {
                best.push(from, (&a.intercept).max(&b.intercept), a.taxed);
                continue;
            }
            let (falling, level) = if a.taxed { (a, b) } else { (b, a) };
            let crossing = &falling.intercept - &level.intercept;
            if crossing > *from {
                best.push(from, &falling.intercept, true);
            }
            if to.is_none_or(|to| crossing < *to) {
                best.push(from.max(&crossing), &level.intercept, false);
            }
        }
        best
    }

    /// The least height at which the two players' scaffolds meet: their scores add up to 0.
    pub(crate) fn meeting(&self, other: &Trajectory) -> Dyadic {
        let meeting = self.spans(other).find_map(|Span { from, to, pieces: [a, b] }| {
            let gap = &a.intercept + &b.intercept;
            let height = match (a.taxed, b.taxed) {
                (false, false) => return (gap <= Dyadic::ZERO).then(|| from.clone()),
                (true, true) => gap.half(),
                _ => gap,
            };
            to.is_none_or(|to| height <= *to).then(|| height.max(from.clone()))
        });
        meeting.expect("both scaffolds end in a taxed piece")
    }

    /// Turns a scaffold into a wall, which is vertical from height `t` up.
    pub(crate) fn add_mast(&mut self, t: &Dyadic) {
        let score = self.at(t);
        self.0.retain(|piece| piece.from < *t);
        self.push(t, &score, false);
    }

    /// From the lowest height at which both are known.
    fn spans<'a>(&'a self, other: &'a Trajectory) -> impl Iterator<Item = Span<'a>> {
        let mut rest = Some([self.above(other.start()), other.above(self.start())]);
        std::iter::from_fn(move || {
            let [a, b] = rest?;
            let end = |pieces: &'a [Piece]| pieces.get(1).map(|next| &next.from);
            let to = end(a).into_iter().chain(end(b)).min();
            rest = to.map(|to| [a, b].map(|side| &side[usize::from(end(side) == Some(to))..]));
            Some(Span { from: (&a[0].from).max(&b[0].from), to, pieces: [&a[0], &b[0]] })
        })
    }
}
