//! Uptimals: sums of the powers of up, each of which is infinitesimal beside the one before.

use std::cmp::Ordering;
use std::fmt;

use num_bigint::{BigInt, BigUint, Sign};

use super::atomic_weight::largest_nimber;
use crate::notation::up_powers::UpSum;
use crate::typeset::Latex;
use crate::value::followers::{signed, unlimited};
use crate::{Budget, Dyadic, Engine, Game, NumberUpStar, Player, Result, whole_number};

/// A number, plus a nimber, plus `d1` copies of `^`, `d2` copies of `^<2>`, and so on.
///
/// Books write it `0.d1d2d3`. A value has at most one such expansion, so `==` is equality of
/// values. It prints as a sum that reads back as a [`Game`].
///
/// ```
/// use cgt_core::{Game, Uptimal};
///
/// let uptimal = Uptimal::new([2, 0, -3]).with_nimber(1);
/// assert_eq!(uptimal.to_string(), "^^* - 3.^<3>");
/// assert_eq!(uptimal.value().as_uptimal(), Some(uptimal));
/// assert_eq!("^[3]".parse::<Game>()?.as_uptimal(), Some(Uptimal::new([1, 1, 1])));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Uptimal {
    number: Dyadic,
    nimber: BigUint,
    /// The last is not 0.
    digits: Vec<BigInt>,
}

impl Uptimal {
    /// The uptimal with these digits, that of `^` first.
    pub fn new(digits: impl IntoIterator<Item = impl Into<BigInt>>) -> Uptimal {
        let mut digits: Vec<BigInt> = digits.into_iter().map(Into::into).collect();
        while digits.pop_if(|digit| *digit == BigInt::ZERO).is_some() {}
        Uptimal { number: Dyadic::ZERO, nimber: BigUint::ZERO, digits }
    }

    /// The same with this number part.
    #[must_use]
    pub fn with_number(self, number: impl Into<Dyadic>) -> Uptimal {
        Uptimal { number: number.into(), ..self }
    }

    /// The same with this nimber part.
    ///
    /// # Panics
    /// If `nimber` is negative. An unsigned argument never panics.
    #[must_use]
    pub fn with_nimber(self, nimber: impl TryInto<BigUint>) -> Uptimal {
        Uptimal { nimber: whole_number::expect(nimber, "a nimber"), ..self }
    }

    /// The number part.
    pub fn number(&self) -> &Dyadic {
        &self.number
    }

    /// The nimber part.
    pub fn nimber(&self) -> &BigUint {
        &self.nimber
    }

    /// The digits, from that of `^` to the last that is not 0.
    pub fn digits(&self) -> &[BigInt] {
        &self.digits
    }

    /// The sum. The depth of its canonical form grows with the digits after the first.
    ///
    /// # Panics
    /// If memory runs out.
    pub fn value(&self) -> Game {
        unlimited(|budget| self.value_within(budget))
    }

    /// [`Uptimal::value`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn value_within(&self, budget: &Budget) -> Result<Game> {
        Engine::run(budget, |engine| {
            let (mut sum, mut earlier) = (Game::ZERO, UpSum::new(1, &1u8.into(), engine)?);
            for digit in self.digits.iter().skip(1) {
                let power = earlier.next_power(engine)?;
                earlier.advance(engine)?;
                let term = engine.times(power, digit)?;
                sum = engine.add(sum, term)?;
            }
            engine.add(sum, self.head())
        })
    }

    /// The part that is a number-up-star.
    fn head(&self) -> Game {
        let ups = self.digits.first().cloned().unwrap_or_default();
        NumberUpStar { number: self.number.clone(), ups, nimber: self.nimber.clone() }.into()
    }
}

impl fmt::Display for Uptimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut started = self.digits.len() <= 1 || self.head() != Game::ZERO;
        if started {
            write!(f, "{}", self.head())?;
        }
        for (power, digit) in (1..).zip(&self.digits).skip(1) {
            f.write_str(match (digit.sign(), started) {
                (Sign::NoSign, _) => continue,
                (Sign::Plus, true) => " + ",
                (Sign::Plus, false) => "",
                (Sign::Minus, true) => " - ",
                (Sign::Minus, false) => "-",
            })?;
            started = true;
            if digit.bits() > 1 {
                write!(f, "{}.", digit.magnitude())?;
            }
            write!(f, "^<{power}>")?;
        }
        Ok(())
    }
}

impl Latex for Uptimal {}

impl Game {
    /// The expansion of this game in powers of up, if it has one. It is found by long division, at
    /// the cost of a few sums for each digit.
    ///
    /// # Panics
    /// If memory runs out.
    pub fn as_uptimal(self) -> Option<Uptimal> {
        unlimited(|budget| self.as_uptimal_within(budget))
    }

    /// [`Game::as_uptimal`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn as_uptimal_within(self, budget: &Budget) -> Result<Option<Uptimal>> {
        if let Some(NumberUpStar { number, ups, nimber }) = self.as_number_up_star() {
            return Ok(Some(Uptimal::new([ups]).with_number(number).with_nimber(nimber)));
        }
        let (number, small) = self.centred();
        Ok(Engine::run(budget, |engine| expand(small, engine))?.map(|u| u.with_number(number)))
    }
}

fn expand(g: Game, engine: &mut Engine) -> Result<Option<Uptimal>> {
    let Some(odd) = largest_nimber(g, engine.meter())? else { return Ok(None) };
    let Some(ups) = g.atomic_weight_within(engine.meter().budget())?.as_integer() else {
        return Ok(None);
    };
    // The higher powers of up are confused with every nimber but 0, so the right choice of the
    // nimber is the one that leaves a remainder comparable with 0.
    for nimber in [&odd - 1u8, odd] {
        let head = NumberUpStar { number: Dyadic::ZERO, ups: ups.clone(), nimber: nimber.clone() };
        let rest = engine.add(g, -Game::from(head))?;
        if rest.partial_cmp(&Game::ZERO).is_some() {
            return Ok(divide(rest, ups, engine)?.map(|uptimal| uptimal.with_nimber(nimber)));
        }
    }
    Ok(None)
}

/// The expansion of `ups` ups plus `rest`, if `rest` is a sum of the powers from `^<2>` on.
fn divide(mut rest: Game, ups: BigInt, engine: &mut Engine) -> Result<Option<Uptimal>> {
    // Each level of the canonical form of an uptimal changes each digit by at most 1, and adds at
    // most one digit. The margin is for the number-up-stars at its leaves.
    let most = i64::from(rest.height()) + 2;
    let (mut digits, mut earlier) = (vec![ups], UpSum::new(1, &1u8.into(), engine)?);
    while rest != Game::ZERO {
        if digits.len() as i64 > most + 1 {
            return Ok(None);
        }
        let power = earlier.next_power(engine)?;
        earlier.advance(engine)?;
        let mut digit = 0i64;
        loop {
            let Some(sign) = rest.partial_cmp(&Game::ZERO).filter(|_| digit.abs() <= most) else {
                return Ok(None);
            };
            let ahead = if sign == Ordering::Less { Player::Right } else { Player::Left };
            // The remainder differs from a multiple of the power by less than half the power.
            let twice = signed(ahead, engine.add(rest, rest)?);
            if engine.le(twice, power)? {
                break;
            }
            if !engine.le(power, twice)? {
                return Ok(None);
            }
            rest = engine.add(rest, -signed(ahead, power))?;
            digit += signed(ahead, 1);
        }
        digits.push(digit.into());
    }
    Ok(Some(Uptimal::new(digits)))
}
