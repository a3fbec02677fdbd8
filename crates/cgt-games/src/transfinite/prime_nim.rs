//! Prime Nim.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use cgt_core::picture::Scene;
use cgt_core::text::Cursor;
use cgt_core::typeset::Latex;
use cgt_core::{BigUint, Budget, Draw, Error, Meter, Result, whole_number};
use cgt_ordinal::{Dice, Ordinal, TransfiniteRuleset};
use num_traits::{One, Zero};

use super::primes;

/// Prime Nim, on one heap of `n >= 1` tokens: choose a prime that divides `n`, lower its exponent,
/// and change the exponents of the smaller primes at will.
///
/// This is [`ResetNim`](super::ResetNim) on the exponents, so `2^a * 3^b * 5^c * …` has the Grundy
/// value `… + w^2*c + w*b + a`. The rule is a reconstruction: our source keeps only three example
/// moves, from 30 to 32, 80 and 15, and two of its consequences.
///
/// A position holds exponents of any size, by the *rank* of their prime: 2 has the rank 1, and 3
/// the rank 2. It prints as a product, `2^4 * 5`, which can be parsed. A prime above
/// [`MAX_TRIAL_DIVISOR`](Self::MAX_TRIAL_DIVISOR) prints by its rank, as in `p[50847535]`.
///
/// ```
/// use cgt_games::prelude::*;
///
/// let heap = PrimeNim::new(30)?;
/// assert_eq!(heap.grundy_value()?.to_string(), "w^2 + w + 1");
/// assert!(heap.has_option(&"2^1000000000000000000000 * 5".parse()?));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PrimeNim {
    /// Indexed by rank. No exponent is zero.
    exponents: BTreeMap<u64, BigUint>,
}

impl PrimeNim {
    /// The largest prime factor of a heap that is given as a number. Counting the primes up to here
    /// takes seconds.
    pub const MAX_PRIME: u64 = 1_000_000_000_000;

    /// The prime factors above this, in a heap that is given as a number, must together fit in 64
    /// bits.
    pub const MAX_TRIAL_DIVISOR: u64 = 10_000_000;

    /// The heap of this size, which is factored. A large factor `p` costs `O(p^(3/4))` steps.
    ///
    /// # Errors
    /// The heap is less than 1, or exceeds [`MAX_PRIME`](Self::MAX_PRIME) or
    /// [`MAX_TRIAL_DIVISOR`](Self::MAX_TRIAL_DIVISOR).
    pub fn new(heap: impl TryInto<BigUint>) -> Result<PrimeNim> {
        PrimeNim::new_within(heap, &Budget::new())
    }

    /// [`PrimeNim::new`] under a budget.
    ///
    /// # Errors
    /// Those of [`PrimeNim::new`], or the budget is spent.
    pub fn new_within(heap: impl TryInto<BigUint>, budget: &Budget) -> Result<PrimeNim> {
        let heap = whole_number::checked(heap, "a heap")?;
        PrimeNim::from_exponents(factor(&heap, &mut Meter::new(budget, "primes"))?)
    }

    /// The product of prime powers, each given as the rank of the prime and the exponent.
    ///
    /// # Errors
    /// A rank is 0, or an exponent is negative.
    pub fn from_exponents(
        powers: impl IntoIterator<Item = (u64, impl TryInto<BigUint>)>,
    ) -> Result<PrimeNim> {
        let mut exponents = BTreeMap::<u64, BigUint>::new();
        for (rank, exponent) in powers {
            if rank == 0 {
                return Err(Error::invalid(
                    "no prime has the rank 0: the first, 2, has the rank 1",
                ));
            }
            *exponents.entry(rank).or_default() += whole_number::checked(exponent, "an exponent")?;
        }
        exponents.retain(|_, exponent| !exponent.is_zero());
        Ok(PrimeNim { exponents })
    }

    /// The rank and the exponent of each prime factor, from the smallest up.
    pub fn exponents(&self) -> impl DoubleEndedIterator<Item = (u64, &BigUint)> {
        self.exponents.iter().map(|(&rank, exponent)| (rank, exponent))
    }

    /// [`str::parse`] under a budget, since the numbers in the text are factored.
    ///
    /// # Errors
    /// The text is no product of powers, a base fails in [`PrimeNim::new`], or the budget is spent.
    pub fn parse_within(text: &str, budget: &Budget) -> Result<PrimeNim> {
        let (mut cursor, mut meter) = (Cursor::new(text), Meter::new(budget, "primes"));
        let mut powers = Vec::new();
        loop {
            cursor.skip_spaces();
            let column = cursor.column();
            let base = read_base(&mut cursor, &mut meter).map_err(|e| e.at_column(column))?;
            let power = if cursor.eat("^") { cursor.whole_number()? } else { BigUint::one() };
            powers.extend(base.into_iter().map(|(rank, exponent)| (rank, &power * exponent)));
            if !["*", "·", "⋅", "×"].iter().any(|times| cursor.eat(times)) {
                cursor.expect_end()?;
                return PrimeNim::from_exponents(powers);
            }
        }
    }

    /// The one position with this value, if there is one.
    fn with_value(value: &Ordinal) -> Option<PrimeNim> {
        let power = |(degree, count): (&Ordinal, &BigUint)| {
            Some((u64::try_from(degree.as_finite()? + 1u8).ok()?, count.clone()))
        };
        Some(PrimeNim { exponents: value.terms().map(power).collect::<Option<_>>()? })
    }
}

fn factor(heap: &BigUint, meter: &mut Meter) -> Result<Vec<(u64, u64)>> {
    if heap.is_zero() {
        return Err(Error::invalid("a heap of Prime Nim has at least 1 token, not 0"));
    }
    primes::ranked_factors(heap, meter)
}

/// The factors of a number, or of `p[rank]`.
fn read_base(cursor: &mut Cursor<'_>, meter: &mut Meter) -> Result<Vec<(u64, u64)>> {
    if !cursor.eat("p[") {
        return factor(&cursor.whole_number()?, meter);
    }
    let rank = u64::try_from(cursor.whole_number()?).ok().filter(|&rank| rank > 0);
    let rank = rank.ok_or_else(|| Error::invalid("the rank of a prime is from 1 to 2^64 - 1"))?;
    cursor.expect("]").map(|()| vec![(rank, 1)])
}

impl TransfiniteRuleset for PrimeNim {
    fn has_option(&self, option: &PrimeNim) -> bool {
        // The largest prime whose exponent changes must be the one that was lowered.
        option.exponents().rev().lt(self.exponents().rev())
    }

    fn random_option(&self, dice: &mut Dice) -> Option<PrimeNim> {
        PrimeNim::with_value(&dice.ordinal_below(&self.grundy_value().ok()?)?)
    }

    fn grundy_value(&self) -> Result<Ordinal> {
        Ordinal::from_terms(self.exponents().rev().map(|(rank, count)| (rank - 1, count.clone())))
    }

    fn option_with_value(&self, value: &Ordinal) -> Result<Option<PrimeNim>> {
        Ok(PrimeNim::with_value(value).filter(|option| self.has_option(option)))
    }
}

/// Reads a number, or a product of powers such as `6^10 * p[100]`.
impl FromStr for PrimeNim {
    type Err = Error;

    fn from_str(text: &str) -> Result<PrimeNim> {
        PrimeNim::parse_within(text, &Budget::new())
    }
}

impl fmt::Display for PrimeNim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.exponents.is_empty() {
            return f.write_str("1");
        }
        let prime = primes::by_rank(self.exponents.keys().copied());
        for (index, (rank, exponent)) in self.exponents().enumerate() {
            f.write_str(if index > 0 { " * " } else { "" })?;
            match prime(rank) {
                Some(prime) => write!(f, "{prime}")?,
                None => write!(f, "p[{rank}]")?,
            }
            if !exponent.is_one() {
                write!(f, "^{exponent}")?;
            }
        }
        Ok(())
    }
}

impl Latex for PrimeNim {
    fn to_latex(&self) -> String {
        let factor = |text: &str| {
            let text = text.replace('[', "_{").replace(']', "}");
            text.split_once('^')
                .map_or(text.clone(), |(prime, power)| format!("{prime}^{{{power}}}"))
        };
        Vec::from_iter(self.to_string().split(" * ").map(factor)).join(r" \cdot ")
    }
}

/// The heap, as its product of primes.
impl Draw for PrimeNim {
    fn to_text(&self) -> String {
        self.to_string()
    }

    fn scene(&self) -> Scene {
        super::row::scene(&[self])
    }
}

impl fmt::Debug for PrimeNim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PrimeNim({self})")
    }
}

cgt_core::serde_as_text!(PrimeNim);
