//! The outcomes and the values of all heaps of a partizan subtraction game.

use cgt_core::{BigUint, Error, ErrorKind, Game, Meter, Outcome, Player, Result};
use cgt_impartial::Period;

use super::recurrence::{Sets, Term, Window};

/// Without a period, values are computed for heaps of up to this many times the largest move.
const MAX_WINDOWS: u64 = 1 << 20;
/// Values that are born later than this, and later than twice the largest move, are assumed to grow
/// without bound. The assumption can cause an error, but never a wrong answer.
const LATE_BIRTHDAY: usize = 256;

/// The proved period of the outcomes of a [`PartizanSubtraction`](crate::PartizanSubtraction) game.
///
/// Heaps `n` and `n + period` have the same outcome for all `n >= preperiod`, and both are least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct PartizanPeriod(#[cfg_attr(feature = "serde", serde(with = "fields"))] Period);

impl PartizanPeriod {
    /// The largest move for which a period is sought.
    pub const MAX_MOVE: usize = 1 << 24;

    /// The first heap from which the outcomes repeat.
    pub fn preperiod(&self) -> u64 {
        self.0.preperiod()
    }

    /// The distance at which they repeat.
    pub fn period(&self) -> u64 {
        self.0.period()
    }

    pub(super) fn find(sets: &Sets, meter: &mut Meter) -> Result<PartizanPeriod> {
        let mut behind = Window::<Outcome>::new(sets, meter)?;
        let mut ahead = behind.clone();
        let period = ahead.find_period(u64::MAX, meter, |_, _, _| Ok(()))?;
        let period = period
            .ok_or_else(|| Error::new(ErrorKind::NotSettled, "no period shows in 2^64 heaps"))?;
        let (proved_from, mut preperiod) = (ahead.heap - period, 0);
        ahead = behind.clone();
        ahead.skip(period, meter)?;
        while behind.heap < proved_from {
            if behind.next(meter)? != ahead.next(meter)? {
                preperiod = behind.heap;
            }
        }
        Ok(PartizanPeriod(Period::new(preperiod, period)))
    }
}

/// A [`PartizanPeriod`] is saved as two named fields, whereas a [`Period`] is saved as text.
#[cfg(feature = "serde")]
mod fields {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Period;

    #[derive(Serialize, Deserialize)]
    struct PartizanPeriod<P> {
        preperiod: u64,
        period: P,
    }

    pub(super) fn serialize<S: Serializer>(of: &Period, to: S) -> Result<S::Ok, S::Error> {
        PartizanPeriod { preperiod: of.preperiod(), period: of.period() }.serialize(to)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Period, D::Error> {
        let saved = PartizanPeriod::<std::num::NonZeroU64>::deserialize(from)?;
        Ok(Period::new(saved.preperiod, saved.period.get()))
    }
}

impl Term for Outcome {
    fn from_options<I: Iterator<Item = Self>>(options: [I; 2], _: &mut Meter) -> Result<Self> {
        let [left, right] = options;
        let wins = |player: Player, mut options: I| {
            options.any(|option| option.winner(player.opponent()) == player)
        };
        Ok(Outcome::from_first_moves(wins(Player::Left, left), wins(Player::Right, right)))
    }
}

impl Term for Game {
    fn from_options<I: Iterator<Item = Self>>(options: [I; 2], meter: &mut Meter) -> Result<Self> {
        meter.spend(16)?;
        let [left, right] = options;
        Game::new_within(left, right, meter.budget())
    }
}

pub(super) fn outcome(sets: &Sets, heap: &BigUint, meter: &mut Meter) -> Result<Outcome> {
    Window::new(sets, meter)?.term_of(heap, meter, |_, _, _| Ok(()))
}

pub(super) fn value(sets: &Sets, heap: &BigUint, meter: &mut Meter) -> Result<Game> {
    let largest = sets.iter().flatten().copied().max().unwrap_or(1);
    let needs_period = *heap > BigUint::from(MAX_WINDOWS) * largest;
    Window::new(sets, meter)?.term_of(heap, meter, |heaps, value: Game, meter| {
        if needs_period && value.birthday_within(meter.budget())? > LATE_BIRTHDAY.max(2 * largest).into() {
            let cause = format!(
                "the values of the first {heaps} heaps grow with no sign of a period, so that of a \
                 heap of over {MAX_WINDOWS} largest moves is out of reach; its outcome alone can be found"
            );
            return Err(Error::new(ErrorKind::NotSettled, cause));
        }
        Ok(())
    })
}
