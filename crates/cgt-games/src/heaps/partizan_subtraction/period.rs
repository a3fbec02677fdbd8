//! The outcomes and the values of all heaps of a partizan subtraction game.

use cgt_core::{BigUint, Error, ErrorKind, Game, Meter, Outcome, Player, Result};

use super::recurrence::{Run, Term};

/// Without a period, values are followed to a heap of at most so many largest moves.
const MAX_RUN: u64 = 1 << 20;
/// Values that are born later than this, and later than twice the largest move, are taken to grow
/// without end. That only ever leads to a refusal.
const LATE_BIRTHDAY: usize = 256;

/// The proved period of the outcomes of a [`PartizanSubtraction`](crate::PartizanSubtraction) game.
///
/// Heaps `n` and `n + period` have the same outcome for all `n >= preperiod`, and both are least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PartizanPeriod {
    preperiod: u64,
    period: std::num::NonZeroU64,
}

impl PartizanPeriod {
    /// The largest move for which a period is sought.
    pub const MAX_MOVE: usize = 1 << 24;

    /// The first heap from which the outcomes repeat.
    pub fn preperiod(&self) -> u64 {
        self.preperiod
    }

    /// The distance at which they repeat.
    pub fn period(&self) -> u64 {
        self.period.get()
    }

    pub(super) fn find(sets: &[Vec<usize>; 2], meter: &mut Meter) -> Result<PartizanPeriod> {
        let mut behind = Run::<Outcome>::new(sets, meter)?;
        let mut run = behind.clone();
        let period =
            run.find_period(u64::MAX, meter, |_, _, _| Ok(()))?.and_then(std::num::NonZeroU64::new);
        let period = period
            .ok_or_else(|| Error::new(ErrorKind::NotSettled, "no period shows in 2^64 heaps"))?;
        let (proved_from, mut preperiod) = (run.heap - period.get(), 0);
        run = behind.clone();
        run.skip(period.get(), meter)?;
        while behind.heap < proved_from {
            if behind.next(meter)? != run.next(meter)? {
                preperiod = behind.heap;
            }
        }
        Ok(PartizanPeriod { preperiod, period })
    }
}

impl Term for Outcome {
    fn from_options<I: Iterator<Item = Outcome>>(
        left: I,
        right: I,
        _: &mut Meter,
    ) -> Result<Outcome> {
        let wins = |player: Player, mut options: I| {
            options.any(|option| option.winner(player.opponent()) == player)
        };
        Ok(Outcome::from_first_moves(wins(Player::Left, left), wins(Player::Right, right)))
    }
}

impl Term for Game {
    fn from_options<I: Iterator<Item = Game>>(
        left: I,
        right: I,
        meter: &mut Meter,
    ) -> Result<Game> {
        meter.spend(16)?;
        Game::new_within(left, right, meter.budget())
    }
}

pub(super) fn outcome(
    sets: &[Vec<usize>; 2],
    heap: &BigUint,
    meter: &mut Meter,
) -> Result<Outcome> {
    Run::new(sets, meter)?.term_of(heap, meter, |_, _, _| Ok(()))
}

pub(super) fn value(sets: &[Vec<usize>; 2], heap: &BigUint, meter: &mut Meter) -> Result<Game> {
    let largest = sets.iter().flatten().copied().max().unwrap_or(1);
    let needs_period = *heap > BigUint::from(MAX_RUN) * largest;
    Run::new(sets, meter)?.term_of(heap, meter, |heaps, value: Game, meter| {
        if needs_period && value.birthday_within(meter.budget())? > LATE_BIRTHDAY.max(2 * largest).into() {
            let cause = format!(
                "the values of the first {heaps} heaps grow with no sign of a period, so that of a \
                 heap of over {MAX_RUN} largest moves is out of reach; its outcome alone can be found"
            );
            return Err(Error::new(ErrorKind::NotSettled, cause));
        }
        Ok(())
    })
}
